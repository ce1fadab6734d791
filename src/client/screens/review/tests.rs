use std::time::{Duration, Instant};

use egui::{Event, Key, PointerButton, vec2};
use rules::Direction::{East, South};
use rules::{Cell, EdgeKind, Game, Layout, Order, Seed, Size};

use super::*;
use crate::client::testing::{Easel, press, tap};
use crate::table::host::Snapshot;
use crate::table::protocol::Player;

/// A screen on an easel, for the tests of the review and of the records.
pub struct Visit {
    pub screen: Box<dyn Screen>,
    pub shared: AppState,
    pub easel: Easel,
    pub left: bool,
    _folder: tempfile::TempDir,
}

impl Visit {
    pub fn to(screen: impl Screen + 'static) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            screen: Box::new(screen),
            shared: AppState::new(Home::at(folder.path())),
            _folder: folder,
            easel: Easel::new(),
            left: false,
        }
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        self.easel
            .frame(events, |ui| match self.screen.show(ui, &mut self.shared) {
                Some(Navigate::To(next)) => self.screen = next,
                Some(_) => self.left = true,
                None => {}
            });
    }

    pub fn wait_for(&mut self, words: &str) {
        let began = Instant::now();
        self.frame(vec![]);
        while !self.easel.shows(words) {
            assert!(
                began.elapsed().as_secs() < 30,
                "no {words:?} in {:?}",
                self.easel.text
            );
            std::thread::sleep(Duration::from_millis(2));
            self.frame(vec![]);
        }
    }

    pub fn key(&mut self, key: Key, then: &str) {
        self.frame(tap(key));
        self.wait_for(then);
    }

    pub fn click_at(&mut self, at: egui::Pos2) {
        self.frame(vec![Event::PointerMoved(at)]);
        for down in [true, false] {
            self.frame(vec![press(at, PointerButton::Primary, down)]);
        }
    }

    pub fn click(&mut self, label: &str, then: &str) {
        self.click_at(self.easel.find(label));
        self.wait_for(then);
    }
}

pub fn save(setup: Setup, game: Game) -> Save {
    let mut table = Snapshot::new(setup, None, None);
    table.game = Some(game);
    Save::new(table, None)
}

fn two_people() -> Setup {
    let mut setup = Setup::new(vec![Player::new(Occupant::Person); 2], None).unwrap();
    setup.rules.die = "4".parse().unwrap();
    setup.rules.swaps = rules::SwapTokens::clamped(0);
    setup
}

/// The first player walks twice into the only wall, while the second goes round it and wins.
fn stubborn(rounds: usize) -> Save {
    let size = Size::new(7, 7).unwrap();
    let mut layout = Layout::open(size);
    layout.edges[size.edge(Cell::new(0, 0), East).unwrap()] = EdgeKind::Wall;
    let setup = two_people();
    let mut game = Game::new(
        setup.rules.clone(),
        layout.try_into().unwrap(),
        Seed::from("ember"),
    );
    let (blocked, free) = (
        Order::walk([East, South, East, South]),
        Order::walk([South, East, South, East]),
    );
    for first in [&blocked, &blocked, &free].into_iter().take(rounds) {
        game.resolve(vec![first.clone(), free.clone()]).unwrap();
    }
    save(setup, game)
}

#[test]
fn the_keyboard_alone_tells_bad_luck_from_a_mistake() {
    let mut visit = Visit::to(ReviewScreen::of_save(stubborn(3)));
    visit.wait_for("Bad luck: no steps");
    assert!(visit.easel.shows("Round 1 of 3") && !visit.easel.shows("Mistake"));
    visit.key(Key::ArrowRight, "Player 2 got from A1 to C3");
    assert!(visit.easel.shows("Mistake") && visit.easel.shows("no bad luck"));
    visit.key(Key::ArrowDown, "Player 2: C3 to E5.");
    visit.key(Key::Space, "The board as Player 2 knew it");
    visit.key(Key::End, "The end");
    visit.key(Key::ArrowUp, "as Player 1 knew");
    visit.key(
        Key::Tab,
        "rolled 12 where 12.0 is usual, and in 3 orders made 1 mistake",
    );
    visit.key(Key::Enter, "Round 1 of 3");
    visit.key(Key::Enter, "Round 2 of 3");
    visit.frame(tap(Key::Tab));
    visit.key(
        Key::Tab,
        "--seats human,human --die 4 --swaps 0 --seed ember",
    );
    visit.key(Key::C, "Copied");
    visit.frame(tap(Key::Escape));
    assert!(visit.left);
}

#[test]
fn the_mouse_alone_steps_scrubs_and_jumps() {
    let mut visit = Visit::to(ReviewScreen::of_save(stubborn(3)));
    visit.wait_for("Round 1 of 3");
    visit.click("Next", "Round 2 of 3");
    visit.click_at(visit.easel.find("Prev") - vec2(45.0, 0.0));
    visit.wait_for("Player 2 reached the gate.");
    visit.click("Summary", "Round 1 · Bad luck");
    visit.click("Player 2", "Player 2 rolled");
    visit.click("Player 1", "Player 1 rolled");
    visit.click("Turning point", "Round 1 of 3");
    visit.click("As known", "likely wall");
    visit.click_at(visit.easel.find("Back"));
    assert!(visit.left);
}

#[test]
fn a_game_that_is_not_over_shows_nothing() {
    let mut visit = Visit::to(ReviewScreen::of_save(stubborn(2)));
    visit.wait_for("This game is not over");
    assert!(!visit.easel.shows("ember") && !visit.easel.shows("Round"));
}

#[test]
fn an_epilogue_is_checked_and_only_its_host_has_the_command() {
    let (save, folder) = (stubborn(3), tempfile::tempdir().unwrap());
    let (game, home) = (save.table.game.as_ref().unwrap(), Home::at(folder.path()));
    let visit = |rounds: usize| {
        let mut record = game.record().unwrap();
        record.rounds.truncate(rounds);
        let result = GameResult {
            record,
            recipe: None,
            score: save.table.score.clone(),
        };
        let (rules, names) = (game.rules().clone(), seat_names(&save.table.setup));
        Visit::to(ReviewScreen::of_result(
            result,
            rules,
            names,
            Some(SeatId(1)),
            home.clone(),
        ))
    };
    visit(2).wait_for("does not add up");
    for offer in ["not kept on this computer", "Copy the command"] {
        let mut visit = visit(3);
        visit.wait_for("Player 2: A1 to C3.");
        visit.click("Share", offer);
        home.keep_finished(&save).unwrap();
    }
}
