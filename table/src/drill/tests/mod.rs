mod retry;

use std::sync::Arc;

use ai::{Blunder, Bot, Review, Strength};
use rules::{Action, Game, Order, SeatId, Seed};

use super::*;
use crate::player::scene::{KeyNames, Scene, Stage};
use crate::player::{Command, KeyCommand, Leave};
use crate::profile::{JudgedGame, PastGame, Profile};
use crate::protocol::{Name, Occupant, Player};
use crate::setup::Setup;
use crate::setup::presets::Preset;
use crate::stored::{ProfileV1, pack, unpack};

struct Pupil {
    drill: Drill,
    now: f64,
    earned: Vec<Outcome>,
    left: bool,
}

impl Pupil {
    fn new(exercise: Exercise) -> Self {
        let mut pupil = Self {
            drill: Drill::new(exercise, 0.0).unwrap(),
            now: 0.0,
            earned: Vec::new(),
            left: false,
        };
        pupil.wait();
        pupil
    }

    fn wait(&mut self) {
        for _ in 0..3 {
            self.now += 5.0;
            self.drill.client.think();
            self.earned.extend(self.drill.tick(self.now));
        }
    }

    fn ask(&mut self, command: Command) {
        self.left |= self.drill.client.command(command, self.now) == Some(Leave::Table);
        self.wait();
    }

    fn draft(&self) -> Order {
        self.drill
            .client
            .play
            .as_ref()
            .unwrap()
            .editor
            .as_ref()
            .unwrap()
            .draft
            .order()
    }

    fn give(&mut self, order: &Order) {
        while self.draft().action != Order::stand().action {
            self.ask(Command::Key(KeyCommand::Undo));
        }
        match &order.action {
            Action::Swap(_) => self.ask(Command::Key(KeyCommand::Swap)),
            walk => walk
                .steps()
                .iter()
                .for_each(|&way| self.ask(Command::Key(KeyCommand::Step(way)))),
        }
        order
            .snare
            .into_iter()
            .for_each(|cell| self.ask(Command::Snare(cell)));
        self.ask(Command::Seal);
        if self
            .drill
            .client
            .play
            .iter()
            .flat_map(|play| &play.editor)
            .any(|editor| editor.queried)
        {
            self.ask(Command::Seal);
        }
    }

    fn coach(&self) -> String {
        self.drill
            .client
            .play
            .as_ref()
            .unwrap()
            .coach
            .clone()
            .unwrap_or_default()
    }

    fn scene(&self) -> Scene {
        let scene = self.drill.client.scene(&KeyNames::default(), self.now);
        scene.unwrap()
    }

    fn moral(&self) -> Option<String> {
        match self.scene().stage {
            Stage::Over(end) => Some(end.award?.words),
            Stage::Race(_) => None,
        }
    }
}

/// Gives orders until the lesson ends, and tells what the coach said before each.
fn attempt(lesson: &'static Lesson, orders: &[String]) -> (Pupil, Vec<String>) {
    let (mut pupil, mut said) = (Pupil::new(Exercise::Lesson(lesson)), Vec::new());
    for order in orders {
        if pupil.moral().is_none() {
            said.push(pupil.coach());
            pupil.give(&order.replace("swap", "swap 1").parse().unwrap());
        }
    }
    (pupil, said)
}

fn stars(lesson: &Lesson, stars: u8) -> [Outcome; 1] {
    [Outcome::Stars {
        challenge: lesson.id.clone(),
        stars,
    }]
}

#[test]
fn each_solution_passes_and_meets_the_lessons_point() {
    for lesson in Lesson::all() {
        let (pupil, said) = attempt(lesson, &lesson.solution);
        assert_eq!(pupil.moral(), Some(lesson.won().into()));
        assert_eq!(pupil.earned, stars(lesson, 3));
        assert!(
            said.contains(&lesson.advice(*lesson.coach.last().unwrap()).into()),
            "{}",
            lesson.id
        );
        assert!(
            lesson.scenario.position.maze().keeps_corner_rule(),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn heading_blindly_for_the_gate_passes_none_of_the_puzzles() {
    for (id, walk) in [
        ("corners", "WWS"),
        ("rivals", "EESSS"),
        ("swaps", "SSEE"),
        ("zeros", "EEES"),
        ("chain", "SEEN"),
        ("dodging", "EEE"),
        ("key", "EEE"),
        ("snare", "SE@B2"),
    ] {
        let lesson = Lesson::named(id).unwrap();
        let (mut pupil, _) = attempt(lesson, &vec![walk.to_owned(); 3]);
        assert_eq!(pupil.earned, stars(lesson, 0));
        pupil.ask(Command::Rematch);
        assert_eq!(
            (pupil.moral(), pupil.coach()),
            (None, lesson.advice(lesson.coach[0]).into())
        );
    }
}

#[test]
fn a_lesson_that_runs_out_of_rounds_names_nobody_as_the_nearest() {
    let (pupil, _) = attempt(Lesson::named("zeros").unwrap(), &vec!["EEES".into(); 3]);
    assert!(pupil.moral().is_some());
    assert_eq!(pupil.scene().caption.text, "");
}

#[test]
fn the_word_on_a_bump_goes_after_a_clean_walk() {
    let lesson = Lesson::named("walking").unwrap();
    let (_, said) = attempt(lesson, &lesson.solution);
    let bumps = Vec::from_iter(said.iter().map(|words| words.starts_with("Bump!")));
    assert_eq!(bumps, [false, true, false]);
}

#[test]
fn every_kind_of_error_has_a_lesson() {
    use Blunder::*;
    let ids = [Wall, Risk, Detour, Stop, Swap].map(|kind| &Lesson::against(kind).id);
    assert!(itertools::Itertools::all_unique(&mut ids.iter()));
}

/// A weak player's game alone, as it is recorded.
fn blundered(seed: &str, ended: i64) -> (Outcome, Review) {
    let (mut setup, seed) = (
        Setup::new(vec![Player::new(Occupant::Person)], None).unwrap(),
        Seed::from(seed),
    );
    Preset::all()[0].apply(&mut setup, None);
    let maze = setup.recipe().unwrap().generate(&mut seed.stream("maze"));
    let (mut bot, mut game) = (
        Bot::new(Strength::clamped(40), seed.clone()),
        Game::new(setup.rules.clone(), maze, seed),
    );
    while game.ending().is_none() {
        game.resolve(vec![bot.order(&game.view(SeatId::FIRST))])
            .unwrap();
    }
    let (review, past) = (
        Review::of(&game).unwrap(),
        Arc::new(PastGame {
            setup,
            record: game.record().unwrap(),
        }),
    );
    let orders = Vec::from_iter(review.judgements().flatten().flatten());
    let judged = JudgedGame {
        ended,
        ..JudgedGame::new(&past, SeatId::FIRST, orders.iter().enumerate().collect())
    };
    (
        Outcome::Judged {
            game: past.id(),
            judged,
        },
        review,
    )
}

fn profile(outcome: &Outcome) -> Profile {
    let mut profile = Profile {
        name: Name::new("Zoë"),
        ..Profile::default()
    };
    profile.record(outcome.clone());
    profile
}

#[test]
fn a_mistake_waits_until_it_is_put_right_without_a_hint() {
    let (judged, review) = blundered("careless", 1);
    let mut profile = profile(&judged);
    let (chances, waiting) = (profile.todays_chances(), profile.second_chances().count());
    assert_eq!(chances.len(), 3);
    let mut pupil = Pupil::new(Exercise::Retry(chances.clone()));
    for (place, chance) in chances.iter().enumerate() {
        assert!(
            pupil
                .coach()
                .contains(&format!("round {} ", chance.moment + 1))
        );
        pupil.give(&chance.game.record.rounds[chance.moment].orders[0]);
        assert!(pupil.coach().starts_with("Try again."), "{}", pupil.coach());
        if place == 1 {
            pupil.ask(Command::Key(KeyCommand::Undo));
            pupil.ask(Command::Key(KeyCommand::Hint));
        }
        pupil.give(
            &review
                .insight(chance.seat, chance.moment)
                .judged
                .unwrap()
                .0
                .advised,
        );
        assert_eq!(pupil.coach().starts_with("Solved!"), place != 1);
        pupil.ask(Command::Key(KeyCommand::Confirm));
    }
    assert!(pupil.left);
    let unsolved = profile.clone();
    pupil
        .earned
        .into_iter()
        .for_each(|outcome| profile.record(outcome));
    profile.record(judged);
    profile.absorb(unsolved);
    assert_eq!(profile.second_chances().count(), waiting - 2);
    assert_eq!(profile.todays_chances()[0], chances[1]);
}

#[test]
fn mistakes_are_stored_whole_and_only_the_latest_games_are_kept() {
    let mut kept = profile(&blundered("careless", 1000).0);
    let reopened = unpack::<ProfileV1>(&pack(&ProfileV1::from(&kept)))
        .unwrap()
        .open();
    assert_eq!(reopened.as_ref(), Ok(&kept));
    let early = kept.clone();
    for ended in 990..1050 {
        kept.record(Outcome::Judged {
            game: ended.to_string(),
            judged: JudgedGame {
                ended,
                ..JudgedGame::default()
            },
        });
    }
    assert_eq!(
        kept.judged.values().map(|game| game.ended).min(),
        Some(1010)
    );
    let before = kept.clone();
    kept.absorb(early);
    assert_eq!(kept, before);
}
