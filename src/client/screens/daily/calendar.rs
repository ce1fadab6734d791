//! A month of days with their candles, and the streak.

use chrono::{Datelike, Months, NaiveDate};
use egui::{Align2, Painter, Rect, Ui, Vec2, vec2};
use table::daily::{Day, Diary, Entry, Today};
use table::say;

use crate::client::art;
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, Pen, Plate, stars};

const MONTH: Months = Months::new(1);

pub struct Calendar {
    pub chosen: Day,
    /// The first day of the month that is shown.
    month: NaiveDate,
    today: Day,
}

impl Calendar {
    pub fn on(today: Day) -> Self {
        let month = today.0.with_day(1).expect("every month has a first day");
        Self {
            chosen: today,
            month,
            today,
        }
    }

    /// Follows the date, unless a past day is being looked at, and says whether it has turned.
    pub fn turn_to(&mut self, today: Day) -> bool {
        let yesterday = std::mem::replace(&mut self.today, today);
        if yesterday != today && self.chosen == yesterday {
            *self = Self::on(today);
        }
        yesterday != today
    }

    pub fn show(&mut self, ui: &mut Ui, room: Rect, diary: &Diary, today: Today) {
        Plate::card().paint(ui.painter(), room);
        let inside = room.shrink(room.width() / 36.0);
        let (head, rest) = inside.split_top_bottom_at_fraction(0.105);
        self.turn_pages(ui, head, today);
        let (names, rest) = rest.split_top_bottom_at_fraction(0.08);
        let (grid, key) = rest.split_top_bottom_at_y(rest.bottom() - names.height().max(23.0));
        let (middle, ash) = (Align2::CENTER_CENTER, palette().ash);
        let words = say!("day-calendar-key");
        Pen::new(ui.painter(), sans(12.0), ash).fitted(key, Align2::CENTER_BOTTOM, words);

        let blanks = self.month.weekday().num_days_from_monday();
        let days = u32::from(self.month.num_days_in_month());
        let pitch = grid.size() / vec2(7.0, (blanks + days).div_ceil(7) as f32);
        for (column, name) in Day::columns().into_iter().enumerate() {
            let left = names.left() + pitch.x * column as f32;
            let slot = Rect::from_x_y_ranges(left..=left + pitch.x, names.y_range());
            Pen::new(ui.painter(), sans(12.0), ash).fitted(slot, middle, name.text());
        }
        for (place, date) in (blanks..blanks + days).zip(self.month.iter_days()) {
            let corner = grid.min + pitch * vec2((place % 7) as f32, (place / 7) as f32);
            let slot = Rect::from_min_size(corner, pitch).shrink(pitch.x / 28.0);
            self.day(ui, slot, Day(date), &diary.on(Day(date)), today);
        }
    }

    fn turn_pages(&mut self, ui: &mut Ui, head: Rect, today: Today) {
        let (name, font) = (
            Day(self.month).month_and_year(),
            serif(9.0 + head.height() * 0.28),
        );
        Pen::new(ui.painter(), font, palette().bone).fitted(head, Align2::CENTER_CENTER, &name);
        let later = self.month.checked_add_months(MONTH);
        let turns = [
            (
                "‹",
                say!("day-month-before"),
                Align2::LEFT_CENTER,
                self.month.checked_sub_months(MONTH),
            ),
            (
                "›",
                say!("day-month-after"),
                Align2::RIGHT_CENTER,
                later.filter(|&first| first <= today.day.0),
            ),
        ];
        for (sign, name, side, month) in turns {
            let slot = side.align_size_within_rect(vec2(1.3, 1.0) * head.height().min(40.0), head);
            let button = Button::new(sign).named(name).enabled(month.is_some());
            if button.at(ui, slot).clicked() {
                self.month = month.unwrap_or(self.month);
            }
        }
    }

    fn day(&mut self, ui: &mut Ui, slot: Rect, day: Day, entry: &Entry, today: Today) {
        let played = entry.riddle_result().is_some() || entry.race_result().is_some();
        let date = day.with_weekday();
        let name = match (entry.is_lit(), played) {
            (true, _) => say!("day-lit", date),
            (false, true) => say!("day-unlit", date),
            (false, false) => date.into(),
        };
        let open = day <= today.day || *entry != Entry::default();
        if open && Button::new("").named(name).at(ui, slot).clicked() {
            self.chosen = day;
        }
        let (painter, colours) = (ui.painter(), palette());
        if entry.is_lit() {
            Plate::flat(5.0, colours.ember.gamma_multiply(0.3)).paint(painter, slot.shrink(1.5));
        }
        if day == self.chosen {
            let ring = Plate::flat(6.0, egui::Color32::TRANSPARENT).rimmed(2.0, colours.ember);
            ring.paint(painter, slot.shrink(1.0));
        }
        let ink = match open {
            _ if day == today.day => colours.gold,
            true => colours.bone,
            false => colours.ash.gamma_multiply(0.6),
        };
        let (upper, lower) = slot.shrink(3.0).split_top_bottom_at_fraction(0.6);
        let mut number = if played { upper } else { slot };
        if entry.is_lit() {
            let (left, right) = upper.split_left_right_at_fraction(0.62);
            candle(
                painter,
                right.center() - vec2(1.0, 0.0),
                upper.height() * 0.8,
            );
            number = left.expand(2.0);
        }
        let font = serif((slot.width() * 0.32).max(14.0));
        Pen::new(painter, font, ink).line(number, Align2::CENTER_CENTER, &day.0.day().to_string());
        results(painter, lower, entry);
    }
}

fn results(painter: &Painter, room: Rect, entry: &Entry) {
    let (left, right) = room.split_left_right_at_fraction(0.56);
    let colours = palette();
    if let Some(riddle) = entry.riddle_result() {
        stars(painter, left, riddle.stars);
    }
    if let Some(race) = entry.race_result() {
        let rounds = if race.escaped {
            race.rounds.len().to_string()
        } else {
            "–".into()
        };
        let font = sans((room.width() * 0.22).max(10.0));
        let pen = Pen::new(painter, font, colours.bone);
        pen.line(right.expand(2.0), Align2::CENTER_CENTER, &rounds);
    }
}

fn candle(painter: &Painter, centre: egui::Pos2, height: f32) {
    art::sprite(
        painter,
        "candle",
        Rect::from_center_size(centre - vec2(0.0, height * 0.1), Vec2::splat(height * 2.2)),
    );
}

/// The days in a row, at the right of the page's header.
pub fn streak(ui: &Ui, room: Rect, diary: &Diary, today: Today) {
    let (days, best) = (diary.streak(today), diary.best_streak());
    let (painter, colours, side) = (ui.painter(), palette(), Align2::RIGHT_CENTER);
    let mut end = room.right_center();
    if best > days {
        let words = say!("day-best-streak", days = best);
        end.x = painter
            .text(end, side, words, sans(14.0), colours.ash)
            .left()
            - 12.0;
    }
    let (words, ink) = match days {
        0 => (say!("day-no-streak").to_owned(), colours.ash),
        _ => (say!("day-streak", days), colours.gold),
    };
    let written = painter.text(end, side, words, serif(room.height() * 0.56), ink);
    if days > 0 {
        let centre = written.left_center() - vec2(room.height() * 0.45, 0.0);
        candle(painter, centre, room.height() * 0.8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_turns_with_the_date_unless_a_past_day_is_chosen() {
        let [past, eve, morning] =
            ["2027-02-01", "2027-02-28", "2027-03-01"].map(|date| Day(date.parse().unwrap()));
        for (chosen, after) in [(eve, morning), (past, past)] {
            let mut calendar = Calendar {
                chosen,
                ..Calendar::on(eve)
            };
            assert_eq!(
                [eve, morning, morning].map(|today| calendar.turn_to(today)),
                [false, true, false]
            );
            assert_eq!((calendar.chosen, calendar.month), (after, after.0));
        }
    }
}
