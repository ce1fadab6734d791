//! A race of the Descent: the ordinary game, with advice at its start and stars at its end.

use egui::Ui;
use table::descent::{Challenge, Circle, Trial};
use table::player::{Client, Command, Leave, Play};

use super::game_view::GameView;
use super::verdict::Verdict;
use crate::client::screen::{AppState, Navigate, Route};
use crate::client::widgets::escape;

const HINTED: &str = "With hints? Then one star is all that I shall part with.";

/// What a game is played for.
pub struct Stakes {
    circle: &'static Circle,
    race: &'static Trial,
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
        client: &mut Client,
        shared: &mut AppState,
    ) -> Option<Leave> {
        let Some(room) = view.unveil(ui, client, &self.circle.title()) else {
            let play = client.play.as_mut()?;
            if play.race.public.reveals.is_empty() {
                play.coach.get_or_insert_with(|| self.race.advice());
            }
            return view.show(ui, client, &mut shared.tips);
        };
        let play = client.play.as_ref()?;
        let (record, reveals) = (
            &play.finale.as_ref()?.result.record,
            &play.race.public.reveals,
        );
        let earned = self.race.stars(record, reveals, play.hinted);

        let (title, face, words) = match self.won {
            false => ("Not this time", "devil-laughing", &*self.race.lost),
            true if play.hinted => ("You win", "devil-scheming", HINTED),
            true => ("You win", "devil-furious", &*self.race.won),
        };
        let met = self.race.met(record, reveals, play.hinted);
        let verdict = Verdict {
            title,
            stars: earned,
            aims: self.race.aims().into_iter().zip(met).collect(),
            face,
            words,
        };
        let mut choices = [
            ("Race again", Command::Rematch),
            ("To the map", Command::Leave(Leave::Table)),
            ("Review", Command::Leave(Leave::Review)),
        ];
        choices.swap(0, usize::from(self.won));
        let escaped = escape(ui).then_some(Command::Leave(Leave::Table));
        let command = verdict.show(ui, room, &choices).or(escaped)?;
        client.command(command, ui.input(|input| input.time))
    }
}
