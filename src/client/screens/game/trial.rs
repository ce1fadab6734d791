//! A race of the Descent: the ordinary game, with advice at its start and stars at its end.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::game_view::GameView;
use crate::client::art;
use crate::client::screen::{AppState, Navigate, Route};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, escape, line, saying, stars};
use crate::table::descent::{Challenge, Circle, Trial};
use crate::table::player::{Command, Leave, Play, TableStatus};

const GAP: f32 = 6.0;

/// What a game is played for, and by whom.
pub struct Stakes {
    circle: &'static Circle,
    race: &'static Trial,
    person: String,
    won: bool,
}

impl Stakes {
    pub fn of(play: &Play) -> Option<Self> {
        let attempt = play.attempt.as_ref()?;
        let (circle, Challenge::Race(race)) = Circle::find(&attempt.challenge)? else {
            return None;
        };
        let mut endings = play.finale.iter().map(|f| &f.result.record.ending);
        Some(Self {
            circle,
            race,
            person: attempt.person.clone(),
            won: endings.any(|ending| ending.winners.contains(&race.seat())),
        })
    }

    /// To the map, and after a win to the circle below.
    pub fn way_back(&self) -> Navigate {
        let depth = self.circle.depth + usize::from(self.won);
        Navigate::Instead(Route::Descent(Some(depth)))
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        view: &mut GameView,
        play: &mut Play,
        status: &mut TableStatus,
        shared: &mut AppState,
    ) -> Option<Leave> {
        let Some(room) = view.unveil(ui, play, &self.circle.title()) else {
            if play.race.public.reveals.is_empty() {
                play.coach.get_or_insert_with(|| self.race.coach.clone());
            }
            return view.show(ui, play, status, &mut shared.tips);
        };
        let (record, reveals) = (
            &play.finale.as_ref()?.result.record,
            &play.race.public.reveals,
        );
        let earned = self.race.stars(record, reveals, play.hinted);
        shared.ledger.earn(&self.person, &self.race.id, earned);

        let unit = (room.height() / 13.0).min(44.0);
        let (verdict, rest) = room.split_top_bottom_at_y(room.top() + 5.0 * unit);
        let (devil, buttons) = rest.split_top_bottom_at_y(rest.bottom() - 2.4 * unit);
        self.verdict(
            ui,
            verdict,
            earned,
            self.race.met(record, reveals, play.hinted),
        );
        let words = match self.won {
            false => &self.race.lost,
            true if play.hinted => "With hints? Then one star is all that I shall part with.",
            true => &self.race.won,
        };
        self.devil(ui, devil.shrink(GAP), words);
        let command = self.buttons(ui, buttons)?;
        play.command(command, status, ui.input(|input| input.time))
    }

    fn verdict(&self, ui: &Ui, room: Rect, earned: u8, met: [bool; 3]) {
        let (painter, colours, unit) = (ui.painter(), palette(), room.height() / 5.0);
        let row = |from: f32, height: f32| {
            let corner = room.min + vec2(0.0, from * unit);
            Rect::from_min_size(corner, vec2(room.width(), height * unit))
        };
        let words = if self.won { "You win" } else { "Not this time" };
        let (middle, font) = (Align2::CENTER_CENTER, serif(0.85 * unit));
        line(painter, row(0.0, 1.2), middle, words, font, colours.bone);
        let size = vec2(4.2, 1.4) * unit;
        let won = Rect::from_center_size(row(1.2, 1.4).center(), size);
        stars(painter, won, earned);
        for (place, (aim, met)) in self.race.aims().iter().zip(met).enumerate() {
            let (mark, ink) = match met {
                true => ("done", colours.gold),
                false => ("–", colours.ash),
            };
            let room = row(2.8 + 0.7 * place as f32, 0.7).shrink2(vec2(0.5 * unit, 0.0));
            line(painter, room, Align2::LEFT_CENTER, aim, sans(15.0), ink);
            line(painter, room, Align2::RIGHT_CENTER, mark, sans(15.0), ink);
        }
    }

    fn devil(&self, ui: &Ui, room: Rect, words: &str) {
        let scrap = room.with_min_y(room.bottom() - (room.height() * 0.5).min(110.0));
        let above = room.with_max_y(scrap.top());
        let side = above.size().min_elem();
        let face = Align2::CENTER_BOTTOM.align_size_within_rect(Vec2::splat(side), above);
        let blaze = palette().devil.gamma_multiply(0.35);
        art::glow(ui.painter(), face.center(), face.size() * 0.6, blaze);
        let mood = match self.won {
            true => "devil-furious",
            false => "devil-laughing",
        };
        art::sprite(ui.painter(), mood, face);
        saying(ui.painter(), scrap, None, words, 19.0);
    }

    fn buttons(&self, ui: &mut Ui, room: Rect) -> Option<Command> {
        let (upper, lower) = room.split_top_bottom_at_fraction(0.56);
        let (left, right) = lower.split_left_right_at_fraction(0.5);
        let mut choices = [
            ("Race again", Command::Rematch),
            ("To the map", Command::Leave(Leave::Table)),
            ("Review", Command::Leave(Leave::Review)),
        ];
        choices.swap(0, usize::from(self.won));
        let mut chosen = escape(ui).then_some(Command::Leave(Leave::Table));
        for (slot, (label, command)) in [upper, left, right].into_iter().zip(choices) {
            let button = Button::new(label);
            let button = if slot == upper { button.main() } else { button };
            if button.at(ui, slot.shrink(GAP / 2.0)).clicked() {
                chosen = Some(command);
            }
        }
        chosen
    }
}
