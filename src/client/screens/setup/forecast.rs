//! How long this very table's game will take and the Devil's odds, from games played meanwhile.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use ai::{Estimate, FairPace, Forecast, Rung, Strength};
use egui::{Align, Layout, Ui};
use rules::{MazeSource, Pace, Rules};
use table::language::Phrase;
use table::protocol::Occupant;
use table::say;
use table::setup::Setup;

use crate::client::job::Job;
use crate::client::widgets::{Button, note, paragraph};
use crate::driver::fresh_seed;

const BATCH: Duration = Duration::from_millis(250);
/// The trials stop at whichever of these comes first.
const ENOUGH_GAMES: u32 = 600;
const LONG_ENOUGH: Duration = Duration::from_secs(8);
/// A dragged slider would otherwise start trials on every frame.
const SETTLE: Duration = Duration::from_millis(150);

/// All that the odds depend on. The table's seed is no part of it, so they cannot betray its maze.
#[derive(Clone, PartialEq)]
struct Subject {
    rules: Rules,
    mazes: MazeSource,
    strengths: Vec<Strength>,
}

enum Finding {
    Estimate(Estimate),
    Fair(Pace),
}

#[derive(Default)]
pub struct ForecastForm {
    /// The trial games being played, and what for.
    trials: Option<(Subject, Job<Finding>)>,
    estimate: Option<Estimate>,
    balancing: bool,
}

impl ForecastForm {
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup) {
        self.keep_up(setup);
        paragraph(ui, self.words(setup.rules.pace()));
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let fair = Button::new(say!("setup-fair")).selected(self.balancing);
                let fair = fair.hint(say!("setup-fair-hint"));
                if setup.rules.seats.devil().is_some() && fair.clicked(ui) {
                    self.begin(Subject::of(setup), !self.balancing);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let source = match self.estimate {
                        Some(Estimate { games, .. }) => say!("setup-trials", games),
                        None => say!("setup-trials-to-come").into(),
                    };
                    note(ui, source);
                });
            });
        });
    }

    fn keep_up(&mut self, setup: &mut Setup) {
        let subject = Subject::of(setup);
        let Some((_, trials)) = self.trials.as_ref().filter(|(tried, _)| *tried == subject) else {
            return self.begin(subject, false);
        };
        match trials.drain().last() {
            Some(Finding::Estimate(estimate)) => self.estimate = Some(estimate),
            Some(Finding::Fair(pace)) => {
                setup.rules.devil_pace = Some(pace);
                self.begin(Subject::of(setup), false);
            }
            None => {}
        }
    }

    fn begin(&mut self, subject: Subject, balancing: bool) {
        let tried = subject.clone();
        let trials = Job::stream(move |report, cancel| {
            thread::sleep(SETTLE);
            let work = if balancing {
                Subject::balance
            } else {
                Subject::forecast
            };
            work(tried, cancel, report);
        });
        self.trials = Some((subject, trials));
        (self.estimate, self.balancing) = (None, balancing);
    }

    fn words(&self, pace: Pace) -> String {
        let Some(estimate) = self.estimate else {
            let doing = if self.balancing {
                say!("setup-balancing")
            } else {
                say!("setup-trying")
            };
            return doing.into();
        };
        let rounds = Phrase::decimal(estimate.rounds.mean, 0);
        match estimate.devil_wins {
            Some(wins) => {
                let percent = Phrase::decimal(100.0 * wins.mean, 0);
                say!("setup-forecast-devil", rounds, pace, percent)
            }
            None => say!("setup-forecast", rounds),
        }
    }
}

impl Subject {
    fn of(setup: &Setup) -> Self {
        let strength = |occupant: &Occupant| match occupant {
            Occupant::Bot(strength) => *strength,
            _ => Rung::BayesStar.spot(),
        };
        Self {
            rules: setup.rules.clone(),
            mazes: setup.maze.clone(),
            strengths: setup
                .players()
                .iter()
                .map(|player| strength(&player.occupant))
                .collect(),
        }
    }

    fn forecast(self, cancel: &AtomicBool, report: &Sender<Finding>) {
        let mut forecast = Forecast::new(self.rules, self.mazes, &self.strengths, fresh_seed());
        in_batches(cancel, || {
            let estimate = forecast.refine(BATCH, cancel);
            let _ = estimate.map(|estimate| report.send(Finding::Estimate(estimate)));
            estimate.map_or(0, |estimate| estimate.games)
        });
    }

    fn balance(self, cancel: &AtomicBool, report: &Sender<Finding>) {
        let mut pace = self.rules.pace();
        if let Some(mut search) =
            FairPace::new(self.rules, self.mazes, &self.strengths, fresh_seed())
        {
            in_batches(cancel, || {
                pace = search.refine(BATCH, cancel);
                search.games()
            });
        }
        let _ = report.send(Finding::Fair(pace));
    }
}

/// Repeats `batch`, which gives the games played so far, until there have been enough.
fn in_batches(cancel: &AtomicBool, mut batch: impl FnMut() -> u32) {
    let began = Instant::now();
    while !cancel.load(Ordering::Relaxed) {
        let games = batch();
        if games >= ENOUGH_GAMES || (games > 0 && began.elapsed() > LONG_ENOUGH) {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::SeatId;
    use table::protocol::Player;

    use super::*;
    use crate::client::job::{JOBS, Jobs};

    #[test]
    fn balancing_slows_a_devil_who_always_wins() {
        let players = vec![Player::new(Occupant::Bot(Rung::AStar.spot())); 2];
        let mut setup = Setup::new(players, Some(SeatId(1))).unwrap();
        setup.rules.devil_pace = Some(Pace::clamped(600));
        JOBS.set(Jobs::Inline);
        let mut form = ForecastForm::default();
        form.begin(Subject::of(&setup), true);
        // The first takes the fair pace, and the second the forecast at that pace.
        form.keep_up(&mut setup);
        form.keep_up(&mut setup);
        assert!(setup.rules.pace().get() < 200, "{}", setup.rules.pace());
        let (pace, said) = (setup.rules.pace(), form.words(setup.rules.pace()));
        assert!(said.contains(&format!("at pace {pace} the Devil wins")));
    }
}
