//! One circle: what it teaches, what the Devil says of it, and its challenges.

use egui::{Align2, Rect, Ui, vec2};
use table::descent::{Circle, Stars, Stop};
use table::say;

use crate::client::art::{self, Look};
use crate::client::theme::{italic, palette, serif};
use crate::client::widgets::{self, Button, Pen, Plate, devil_beside, is_low, portrait};

/// The most challenges that a circle has.
const ROWS: f32 = 5.0;
/// A row lower than this has no room for a second line.
const TWO_LINES: f32 = 46.0;

/// Gives the challenge that was pressed.
pub fn show(ui: &mut Ui, room: Rect, circle: &'static Circle, stars: &Stars) -> Option<Stop> {
    let (painter, colours, low) = (ui.painter().clone(), palette(), is_low(ui));
    Plate::card().paint(&painter, room);
    let room = room.shrink(if low { 6.0 } else { 16.0 });
    let unit = room.height() / 9.0;
    let (head, rest) = room.split_top_bottom_at_y(room.top() + 1.25 * unit);
    let (name, teaches) = head.split_top_bottom_at_fraction(0.56);
    let (middle, letters) = (Align2::CENTER_CENTER, (0.56 * unit).clamp(19.0, 34.0));
    Pen::new(&painter, serif(letters), colours.bone).fitted(name, middle, &circle.title());
    let font = italic((0.6 * letters).max(14.0));
    Pen::new(&painter, font, colours.gold).fitted(
        teaches,
        Align2::CENTER_TOP,
        circle.teaches().text(),
    );

    let count = circle.challenges().count() as f32;
    let pitch = (ROWS * unit / count).min(1.1 * unit);
    let (stage, list) = rest.split_top_bottom_at_y(rest.bottom() - pitch * count);
    let stage = stage.shrink2(vec2(0.0, 0.12 * unit));
    devil_beside(&painter, stage, mood(circle, stars), circle.words(stars));
    let mut picked = None;
    for (place, challenge) in circle.challenges().enumerate() {
        let corner = list.min + vec2(0.0, pitch * place as f32 + 0.1 * unit);
        let slot = Rect::from_min_size(corner, vec2(list.width(), pitch - 0.1 * unit));
        if row(ui, slot, circle, challenge, stars) {
            picked = Some(challenge);
        }
    }
    picked
}

fn mood(circle: &'static Circle, stars: &Stars) -> &'static str {
    match circle.is_open(stars) {
        false => "devil-laughing",
        true if circle.is_passed(stars) => "devil-furious",
        true => "devil-scheming",
    }
}

fn row(ui: &mut Ui, slot: Rect, circle: &'static Circle, challenge: Stop, stars: &Stars) -> bool {
    let (open, colours) = (circle.offers(challenge, stars), palette());
    let is_next = open && circle.next(stars).map(Stop::id) == Some(challenge.id());
    let button = Button::new("")
        .named(challenge.name())
        .hint(challenge.rule());
    let pressed = button.enabled(open).selected(is_next).at(ui, slot);

    let (painter, inside) = (ui.painter(), slot.shrink2(vec2(10.0, 4.0)));
    let inside = inside.translate(vec2(0.0, -1.5));
    let (badge, rest) = inside.split_left_right_at_x(inside.left() + inside.height());
    let width = (2.2 * inside.height()).min(84.0);
    let (words, prize) = rest.split_left_right_at_x(rest.right() - width);
    match challenge {
        Stop::Lesson(_) => art::sprite(painter, "candle", badge.expand(badge.width() * 0.55)),
        Stop::Riddle(_) => art::sprite(painter, "wax", badge.shrink(badge.width() * 0.06)),
        Stop::Race(race) => {
            let niche = badge.shrink2(vec2(badge.width() * 0.08, 0.0));
            portrait(painter, niche, Look::Mortal(race.rival()));
        }
    }
    if open {
        let size = vec2(width, width / 3.0);
        let prize = Rect::from_center_size(prize.center(), size);
        widgets::stars(painter, prize, challenge.earned(stars));
    } else {
        art::sprite(painter, "badge-lock", prize.shrink(prize.height() * 0.16));
    }
    let (words, name) = (words.with_min_x(words.left() + 10.0), challenge.name());
    let ink = if open { colours.bone } else { colours.ash };
    if slot.height() < TWO_LINES {
        Pen::new(painter, serif(16.0), ink).fitted(words, Align2::LEFT_CENTER, &name);
    } else {
        let blurb = match open || !circle.is_open(stars) {
            true => challenge.blurb(),
            false => say!("descent-race-waits").into(),
        };
        let (upper, lower) = words.split_top_bottom_at_y(words.center().y + 3.0);
        Pen::new(painter, serif(21.0), ink).fitted(upper, Align2::LEFT_BOTTOM, &name);
        Pen::new(painter, italic(15.0), colours.ash).fitted(lower, Align2::LEFT_TOP, &blurb);
    }
    pressed.clicked()
}
