//! The pit, cut in half: a terrace for each circle, narrowing towards the fire.

use std::f32::consts::PI;

use egui::{
    Align2, Color32, CursorIcon, Mesh, Painter, Pos2, Rect, Sense, Shape, Ui, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};
use rules::SeatId;
use table::descent::{Circle, Stars};

use crate::client::art::{self, Look};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{self, Pen, describe};

/// The width of the lowest terrace, as a share of the highest's.
const NARROWEST: f32 = 0.5;
/// How far a terrace's far side rises, as a share of its radius.
const TILT: f32 = 0.13;
/// The stones of one course. Each is one straight piece of the curve.
const STONES: u32 = 14;
const COURSES: u32 = 3;

/// The far half of a round wall, with a ledge at its foot.
struct Terrace {
    /// The middle of its upper rim.
    centre: Pos2,
    radius: f32,
    height: f32,
    /// From 0 at the threshold to 1 at the bottom.
    heat: f32,
}

/// Gives the depth of the circle that was pressed.
pub fn show(ui: &mut Ui, room: Rect, chosen: &Circle, stars: &Stars) -> Option<usize> {
    let (count, widest) = (Circle::all().len() as f32, room.width() / 2.0);
    let height = (room.height() - widest * TILT) / (count + 0.35);
    let terrace = |circle: &Circle| {
        let heat = circle.depth as f32 / (count - 1.0);
        let down = widest * TILT + height * (circle.depth as f32 + 0.2);
        Terrace {
            centre: room.center_top() + vec2(0.0, down),
            radius: widest * (1.0 - (1.0 - NARROWEST) * heat),
            height,
            heat,
        }
    };
    let (painter, mut pressed) = (ui.painter().clone(), None);
    let fire = room.center_bottom() - vec2(0.0, height);
    let blaze = palette().ember.gamma_multiply(0.55);
    art::glow(&painter, fire, vec2(widest, 3.0 * height), blaze);
    for circle in Circle::all() {
        let (terrace, is_chosen) = (terrace(circle), circle.depth == chosen.depth);
        let id = ui.id().with(("circle", circle.depth));
        let response = ui.interact(terrace.face(), id, Sense::click());
        let info = WidgetInfo::selected(WidgetType::Button, true, is_chosen, circle.title());
        describe(ui, &response, info);
        let light = match circle.is_open(stars) {
            true => 1.0,
            false => 0.45,
        };
        let pointed = response.hovered() || response.has_focus();
        terrace.masonry(&painter, light + if pointed { 0.3 } else { 0.0 });
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            pressed = Some(circle.depth);
        }
    }
    terrace(chosen).outline(&painter);
    for circle in Circle::all() {
        terrace(circle).inscribe(&painter, circle, stars);
        terrace(circle).people(&painter, circle, stars);
    }
    pressed
}

impl Terrace {
    /// A point of the wall, from 0 to 1 round it from the left and down it.
    fn at(&self, round: f32, down: f32) -> Pos2 {
        let out = Vec2::angled(PI * (1.0 + round)) * vec2(1.0, TILT);
        self.centre + out * self.radius + vec2(0.0, down * self.height)
    }

    /// The middle of the wall, where it is nearly flat.
    fn face(&self) -> Rect {
        let middle = self.at(0.5, 0.54);
        Rect::from_center_size(middle, vec2(1.4 * self.radius, self.height))
    }

    fn curve(&self, down: f32) -> impl DoubleEndedIterator<Item = Pos2> {
        (0..=2 * STONES).map(move |step| self.at(step as f32 / (2 * STONES) as f32, down))
    }

    fn masonry(&self, painter: &Painter, light: f32) {
        let colours = palette();
        let cold = colours.stone.lerp_to_gamma(colours.ash, 0.3);
        let hot = colours.ember.lerp_to_gamma(colours.devil, 0.5);
        let stone = cold.lerp_to_gamma(hot, 0.1 + 0.8 * self.heat);
        let lit = |share: f32| colours.night.lerp_to_gamma(stone, (0.75 * share).min(1.0));
        let (mut mesh, mut joints) = (Mesh::default(), Vec::new());
        for (course, step) in (0..COURSES).flat_map(|c| (0..2 * STONES).map(move |s| (c, s))) {
            let [left, right] = [step, step + 1].map(|s| s as f32 / (2 * STONES) as f32);
            let [top, foot] = [course, course + 1].map(|c| c as f32 / COURSES as f32);
            let number = (self.heat * 900.0) as u32 + 31 * course + (step + course) / 2;
            let grain = light * (0.8 + 0.3 * art::noise(number));
            let first = mesh.vertices.len() as u32;
            for (round, down) in [(left, top), (right, top), (right, foot), (left, foot)] {
                let shade = (0.55 + 0.45 * (PI * round).sin()) * (0.6 + 0.5 * down);
                mesh.colored_vertex(self.at(round, down), lit(grain * shade));
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
            if (step + course) % 2 == 0 {
                joints.push(vec![self.at(left, top), self.at(left, foot)]);
            }
        }
        painter.add(mesh);
        joints.extend((1..COURSES).map(|c| self.curve(c as f32 / COURSES as f32).collect()));
        let mortar = (1.0, Color32::from_black_alpha(70));
        painter.extend(joints.into_iter().map(|joint| Shape::line(joint, mortar)));
        let ledge = lit(1.5 * light).lerp_to_gamma(colours.bone, 0.12 * light);
        let rim = (1.5, colours.night);
        painter.add(Shape::convex_polygon(self.curve(1.0).collect(), ledge, rim));
        painter.add(Shape::line(self.curve(0.0).collect(), rim));
    }

    fn outline(&self, painter: &Painter) {
        let gold = palette().gold;
        let reach = vec2(self.radius, 0.8 * self.height);
        art::glow(
            painter,
            self.face().center(),
            reach,
            gold.gamma_multiply(0.25),
        );
        let rim = self.curve(0.0).chain(self.curve(1.0).rev());
        painter.add(Shape::closed_line(rim.collect(), (2.2, gold)));
    }

    /// Its name, and beside it the stars or a lock.
    fn inscribe(&self, painter: &Painter, circle: &'static Circle, stars: &Stars) {
        let (colours, open) = (palette(), circle.is_open(stars));
        let letters = (0.4 * self.height)
            .clamp(13.0, 24.0)
            .min(0.13 * self.radius + 3.0);
        let name = painter.layout_no_wrap(circle.title(), serif(letters), colours.bone);
        let prize = vec2(if open { 2.5 } else { 0.9 }, 0.9) * letters;
        let size = vec2(name.size().x + 0.4 * letters + prize.x, self.height);
        let room = Rect::from_center_size(self.face().center(), size);
        let ink = if open { colours.bone } else { colours.ash };
        for (down, ink) in [(1.5, Color32::BLACK), (0.0, ink)] {
            let (room, font) = (room.translate(vec2(0.0, down)), serif(letters));
            Pen::new(painter, font, ink).fitted(room, Align2::LEFT_CENTER, &circle.title());
        }
        let prize = Align2::RIGHT_CENTER.align_size_within_rect(prize, room);
        if open {
            let thirds = u32::from(Stars::FULL) * circle.earned(stars) / circle.worth();
            widgets::stars(painter, prize, thirds as u8);
        } else {
            art::sprite(painter, "badge-lock", prize);
        }
    }

    /// The player on the left if they have come this far, and on the right whoever waits there.
    fn people(&self, painter: &Painter, circle: &'static Circle, stars: &Stars) {
        let side = (1.15 * self.height).min(0.36 * self.radius);
        let stand = |across: f32, sprite| {
            let foot = self.centre + vec2(across * (self.radius - 0.3 * side), self.height);
            let middle = pos2(foot.x, foot.y - 0.45 * side);
            art::sprite(
                painter,
                sprite,
                Rect::from_center_size(middle, Vec2::splat(side)),
            );
        };
        if Circle::reached(stars).depth == circle.depth {
            stand(-1.0, Look::Mortal(SeatId::FIRST).sprite());
        } else if circle.is_passed(stars) {
            stand(-1.0, "candle");
        }
        match &circle.race {
            None => stand(1.0, "gate"),
            Some(_) if circle.depth + 1 == Circle::all().len() => stand(1.0, "devil"),
            Some(race) => stand(1.0, Look::Mortal(race.rival()).sprite()),
        }
    }
}
