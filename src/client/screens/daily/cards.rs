//! One day's two challenges: what each is, and how it went.

use ai::riddle::Code;
use egui::{Align2, Painter, Rect, Ui, Vec2, vec2};
use rules::Size;
use table::daily::{Day, Entry, RaceResult, Stride, Today};
use table::say;
use table::stored::Save;
use table::words::clock;

use crate::client::art::{self, Sprite, Stamps};
use crate::client::theme::{bold, italic, palette, sans, serif};
use crate::client::widgets::{Button, Pen, Plate, is_low, stars};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offering {
    Riddle,
    Race,
}

pub struct Cards {
    day: Day,
    entry: Entry,
    code: Code,
    size: Size,
    par: u32,
    /// The rounds that the race's save holds, if there is one.
    saved: Option<usize>,
}

/// The parts of one card.
struct Slots {
    picture: Rect,
    title: Rect,
    about: Rect,
    marks: Rect,
    verdict: Rect,
    button: Rect,
    /// How much larger than in the smallest window.
    scale: f32,
}

impl Slots {
    fn new(card: Rect) -> Self {
        let scale = (card.size() / vec2(320.0, 128.0))
            .min_elem()
            .clamp(1.0, 1.5);
        let inside = card.shrink(8.0 * scale * scale);
        let side = inside.height().min(inside.width() * 0.3 * (scale - 0.45));
        let text = inside.with_min_x(inside.left() + side + 9.0 * scale * scale);
        let band = |from: f32, to: f32| {
            Rect::from_min_max(
                text.lerp_inside(vec2(0.0, from)),
                text.lerp_inside(vec2(1.0, to)),
            )
        };
        let result = band(0.42, 0.66);
        let (marks, verdict) = match scale > 1.2 {
            true => (band(0.38, 0.55), band(0.56, 0.72)),
            false => result.split_left_right_at_fraction(0.3),
        };
        Self {
            picture: inside.with_max_x(inside.left() + side),
            title: band(0.0, 0.2),
            about: band(0.21, 0.38),
            marks,
            verdict,
            button: text.with_min_y(text.bottom() - 32.0 * scale),
            scale,
        }
    }

    fn write(&self, painter: &Painter, title: &str, about: &str, late: bool) {
        let (colours, left, scale) = (palette(), Align2::LEFT_CENTER, self.scale);
        Pen::new(painter, serif(20.0 * scale), colours.bone).fitted(self.title, left, title);
        Pen::new(painter, sans(8.0 + 5.0 * scale), colours.ash).fitted(self.about, left, about);
        if late {
            let font = italic(14.0 * scale);
            let pen = Pen::new(painter, font, colours.smoke);
            pen.fitted(self.title, Align2::RIGHT_CENTER, say!("day-late"));
        }
    }

    fn judge(&self, painter: &Painter, verdict: &str) {
        let font = bold(5.0 + 8.0 * self.scale);
        Pen::new(painter, font, palette().gold).fitted(self.verdict, Align2::LEFT_CENTER, verdict);
    }

    fn invite(&self, painter: &Painter, words: &str) {
        let (room, font) = (self.marks.union(self.verdict), italic(14.5 * self.scale));
        Pen::new(painter, font, palette().gold).fitted(room, Align2::LEFT_CENTER, words);
    }
}

impl Cards {
    pub fn new(day: Day, entry: Entry, saved: Option<Save>) -> Self {
        let race = day.race();
        Self {
            day,
            entry,
            code: day.riddle(),
            size: race.setup.size(),
            par: race.par,
            saved: saved.and_then(|save| Some(save.table.game?.rounds().len())),
        }
    }

    pub fn has_result(&self) -> bool {
        self.entry.riddle_result().is_some() || self.entry.race_result().is_some()
    }

    /// What is left to play, a race in progress first.
    pub fn next(&self) -> Option<Offering> {
        match (self.entry.riddle_result(), self.entry.race_result()) {
            (None, None) if self.saved.is_some() => Some(Offering::Race),
            (None, _) => Some(Offering::Riddle),
            (_, None) => Some(Offering::Race),
            _ => None,
        }
    }

    pub fn advice(&self, today: Today) -> &'static str {
        self.entry.advice(self.day, today)
    }

    /// Tells which was asked for.
    pub fn show(&self, ui: &mut Ui, room: Rect, today: Today) -> Option<Offering> {
        let (letters, gap) = if is_low(ui) { (17.0, 3.0) } else { (26.0, 7.0) };
        let (head, rest) = room.split_top_bottom_at_y(room.top() + letters * 1.5);
        let date = self.day.heading(today);
        Pen::new(ui.painter(), serif(letters), palette().gold).fitted(
            head,
            Align2::LEFT_TOP,
            &date,
        );
        let (upper, lower) = rest.split_top_bottom_at_fraction(0.5);
        let places = [
            (Offering::Riddle, upper.with_max_y(upper.bottom() - gap)),
            (Offering::Race, lower.with_min_y(lower.top() + gap)),
        ];
        let mut wanted = None;
        for (challenge, card) in places {
            Plate::card().paint(ui.painter(), card);
            let slots = Slots::new(card);
            let blaze = palette().ember.gamma_multiply(0.25);
            art::glow(
                ui.painter(),
                slots.picture.center(),
                slots.picture.size() * 0.6,
                blaze,
            );
            let button = match challenge {
                Offering::Riddle => self.riddle(ui.painter(), &slots),
                Offering::Race => self.race(ui.painter(), &slots),
            };
            let button = if self.next() == Some(challenge) {
                button.main()
            } else {
                button
            };
            if button.at(ui, slots.button).clicked() {
                wanted = Some(challenge);
            }
        }
        wanted
    }

    fn riddle(&self, painter: &Painter, slots: &Slots) -> Button {
        runes(painter, slots.picture);
        let (first, side) = (self.entry.riddle.as_ref(), self.code.size().width());
        let about = say!(
            "day-riddle-about",
            side,
            grade = self.code.grade().to_string()
        );
        slots.write(
            painter,
            say!("day-riddle"),
            &about,
            first.is_some_and(|first| first.late),
        );
        let Some(result) = self.entry.riddle_result() else {
            slots.invite(painter, say!("day-riddle-invite"));
            return Button::new(if first.is_some() {
                say!("day-riddle-go-on")
            } else {
                say!("day-riddle-begin")
            });
        };
        let width = slots.marks.width().min(slots.marks.height() * 3.3) - 4.0;
        stars(
            painter,
            slots.marks.with_max_x(slots.marks.left() + width),
            result.stars,
        );
        let time = clock(result.seconds);
        let verdict = match result.stars {
            0 => say!("day-riddle-guessed", time),
            _ => say!("day-riddle-solved", time),
        };
        slots.judge(painter, &verdict);
        Button::new(say!("day-riddle-again")).hint(say!("day-riddle-again-hint"))
    }

    fn race(&self, painter: &Painter, slots: &Slots) -> Button {
        art::sprite(painter, "gate", slots.picture);
        let (first, side) = (self.entry.race.as_ref(), self.size.width());
        let about = say!("day-race-about", side, par = self.par);
        slots.write(
            painter,
            say!("day-race"),
            &about,
            first.is_some_and(|first| first.late),
        );
        if let Some(result) = self.entry.race_result() {
            strides(painter, slots.marks, result);
            slots.judge(painter, &result.verdict(self.par));
            return Button::new(say!("day-race-review")).enabled(self.saved.is_some());
        }
        let Some(rounds) = self.saved else {
            slots.invite(painter, say!("day-race-invite"));
            return Button::new(say!("day-race-begin"));
        };
        slots.invite(painter, &say!("day-race-round", round = rounds + 1));
        Button::new(say!("day-race-go-on"))
    }
}

fn runes(painter: &Painter, room: Rect) {
    let mut stamps = Stamps::new(painter, room.width() / 84.0);
    for (count, place) in [
        (0, vec2(-0.22, -0.34)),
        (2, vec2(0.24, 0.0)),
        (1, vec2(-0.16, 0.36)),
    ] {
        stamps.put(
            Sprite("rune-awake", Some(count)),
            room.center() + place * room.width(),
        );
    }
}

/// A tile for each round. One that ended in a bump is red, and crossed.
fn strides(painter: &Painter, room: Rect, result: &RaceResult) {
    let pitch = ((room.width() - 6.0) / result.rounds.len() as f32).min(room.height() * 0.8);
    for (round, &stride) in result.rounds.iter().enumerate() {
        let centre = room.left_center() + vec2(pitch * (round as f32 + 0.45), 0.0);
        let tile = Rect::from_center_size(centre, Vec2::splat(pitch * 0.84));
        let colours = palette();
        let ink = if stride == Stride::Bump {
            colours.devil
        } else {
            colours.gold
        };
        Plate::flat(pitch * 0.15, ink).paint(painter, tile);
        if stride == Stride::Bump {
            let (cross, stroke) = (tile.shrink(pitch * 0.22), (pitch * 0.1, colours.night));
            painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
            painter.line_segment([cross.left_bottom(), cross.right_top()], stroke);
        }
    }
}
