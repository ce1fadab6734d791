use std::collections::HashSet;

use ai::logic::{Clue, Step};
use ai::riddle::Riddle;
use ai::{Arena, Bot, Rung, Strength};
use rules::{Game, Order, SeatId, Seed};

use super::circle::Idea;
use super::*;
use crate::language::{Language, Phrase};
use crate::player::{Command, KeyCommand, names};
use crate::protocol::Occupant;
use crate::riddle::{RiddleTry, Work};
use crate::setup::Setup;

fn challenges() -> impl Iterator<Item = Stop> {
    Circle::all().iter().flat_map(Circle::challenges)
}

fn races() -> impl Iterator<Item = &'static Trial> {
    Circle::all().iter().flat_map(|circle| &circle.race)
}

/// Each seat's, with Bayes Star for the player.
fn strengths(setup: &Setup) -> Vec<Strength> {
    let strength = |occupant: &Occupant| match *occupant {
        Occupant::Bot(strength) => strength,
        _ => Rung::BayesStar.spot(),
    };
    let players = setup.players().iter();
    players.map(|player| strength(&player.occupant)).collect()
}

fn run(race: &Trial, deal: u32) -> Game {
    let setup = race.setup();
    let seed = Seed::from(&*format!("{} {deal}", race.id));
    let maze = ai::choose_maze(&setup.maze, &seed).maze;
    let mut game = Game::new(setup.rules.clone(), maze, seed.clone());
    let bot = |strength| Bot::new(strength, seed.child("bots"));
    let mut bots: Vec<_> = strengths(&setup).into_iter().map(bot).collect();
    while game.ending().is_none() {
        let seats = setup.rules.seats.ids().zip(&mut bots);
        let orders = seats.map(|(seat, bot)| bot.order(&game.view(seat)));
        game.resolve(orders.collect()).unwrap();
    }
    game
}

fn stars_of(race: &Trial, game: &Game, hinted: bool) -> u8 {
    race.stars(&game.record().unwrap(), &game.public().reveals, hinted)
}

/// Plays a challenge as well as it can be played, and gives its stars.
fn play(challenge: Stop) -> u8 {
    let passed = match challenge {
        Stop::Lesson(Lesson {
            scenario, solution, ..
        }) => {
            let mut game = scenario.position.clone();
            for own in solution {
                let own: Order = own.replace("swap", "swap 1").parse().unwrap();
                let others = scenario.scripts.iter().map(|s| s.order(game.public()));
                let orders = [own].into_iter().chain(others).collect();
                game.resolve(orders).unwrap();
            }
            scenario.aim.is_met(game.ending().unwrap())
        }
        Stop::Riddle(chosen) => {
            let mut attempt = RiddleTry::new(chosen.code, Work::default());
            for step in Riddle::new(chosen.code).way() {
                attempt.command(Command::Key(KeyCommand::Step(step)));
            }
            attempt.walk();
            return attempt.solved().unwrap().stars;
        }
        Stop::Race(race) => (0..200).any(|deal| stars_of(race, &run(race, deal), false) == 3),
    };
    Stars::FULL * u8::from(passed)
}

#[test]
fn the_whole_descent_can_be_played_in_order_for_every_star() {
    let mut stars = Stars::default();
    for circle in Circle::all() {
        assert_eq!(Circle::reached(&stars).depth, circle.depth);
        while let Some(next) = circle.next(&stars) {
            let below = Circle::all().get(circle.depth + 1);
            assert!(circle.depth == 0 || below.is_none_or(|below| !below.is_open(&stars)));
            for other in circle.challenges() {
                let early = matches!(other, Stop::Race(_)) && other.id() != next.id();
                assert_eq!(circle.offers(other, &stars), !early);
            }
            stars.earn(&next.id(), play(next));
            assert!(next.earned(&stars) > 0, "{}", next.id());
        }
        assert_eq!(circle.earned(&stars), circle.worth());
    }
    assert_eq!(races().count(), 9);
}

#[test]
fn every_challenge_has_its_own_id_and_every_lesson_a_place() {
    let ids: HashSet<_> = challenges().map(Stop::id).collect();
    assert_eq!(ids.len(), challenges().count());
    assert!(Lesson::all().iter().all(|lesson| ids.contains(&lesson.id)));
}

#[test]
fn every_circle_and_challenge_has_words_of_its_own() {
    let circle = |it: &Circle| [it.name(), it.teaches(), it.greeting(), it.farewell()];
    let mut keys = Vec::from_iter(Circle::all().iter().flat_map(circle));
    for challenge in challenges() {
        match challenge {
            Stop::Lesson(it) => {
                keys.extend([it.title(), it.blurb(), it.won(), it.lost()]);
                keys.extend(it.coach.iter().map(|&moment| it.advice(moment)));
            }
            Stop::Riddle(it) => keys.extend([it.name(), it.words()]),
            Stop::Race(it) => keys.extend([it.coach(), it.won(), it.lost()]),
        }
    }
    let mut used = Vec::from_iter(keys.iter().map(|key| key.0));
    let lines = Language::ENGLISH.source().lines();
    let ids = lines.filter_map(|line| Some(line.split_once(" = ")?.0));
    let is_ours = |id: &&str| id.starts_with("circle-") || id.starts_with("lesson-");
    let mut written = Vec::from_iter(ids.filter(is_ours));
    used.sort();
    written.sort();
    assert_eq!(used, written);
}

#[test]
fn rivals_are_named_in_the_language_that_is_spoken() {
    let named = |depth: usize| Stop::Race(Circle::all()[depth].race.as_ref().unwrap()).name();
    assert_eq!(
        [1, 8, 9].map(named),
        [
            "Race the Cartographer",
            "Race the Pilgrim",
            "Race Foresight"
        ]
    );
    let seats = |setup: &Setup, own| names(setup.players(), setup.rules.seats.devil(), &[own]);
    let lesson = |lesson: &Lesson| seats(&lesson.scenario.setup, SeatId::FIRST);
    let rivals = ["rivals", "devil", "snare"].map(|id| lesson(Lesson::named(id).unwrap()));
    assert_eq!(
        rivals.map(|names| Phrase::all(names).to_string()),
        [
            "You, the Cartographer and the Gambler",
            "You and the Devil",
            "You and the Pilgrim"
        ]
    );
    let of_races = races().flat_map(|race| seats(&race.setup(), race.seat()));
    for name in of_races.chain(Lesson::all().iter().flat_map(lesson)) {
        assert!(matches!(name, Phrase::Message(..)), "{name}");
    }
}

#[test]
fn a_races_aims_make_a_sentence() {
    assert_eq!(
        races().next().unwrap().terms().to_string(),
        "A star for each: win, at most 2 bumps, never bump."
    );
}

#[test]
fn the_threshold_can_be_skipped() {
    let mut stars = Stars::default();
    assert!(Circle::all()[1].is_open(&stars));
    stars.earn(&Circle::all()[1].next(&stars).unwrap().id(), 3);
    assert_eq!(Circle::reached(&stars).depth, 1);
}

#[test]
fn each_riddles_proof_uses_its_idea_and_none_that_comes_later() {
    for challenge in challenges() {
        let Stop::Riddle(chosen) = challenge else {
            continue;
        };
        let steps = Riddle::new(chosen.code).deductions().concat();
        let count = |is: fn(&Step) -> bool| steps.iter().filter(|step| is(step)).count();
        let zeros = count(|step| matches!(step.clue, Clue::Rune(_, 0)));
        let others = count(|step| matches!(step.clue, Clue::Rune(_, 1..)));
        let corners = count(|step| matches!(step.clue, Clue::Corner(_)));
        let tracks = count(|step| matches!(step.clue, Clue::Track(_)));
        let supposed = count(|step| step.refutes);
        let fits = match chosen.needs {
            Idea::Zeros => zeros >= 2 * others && corners + tracks + supposed == 0,
            Idea::Chain => others >= 2 * zeros && corners + tracks + supposed == 0,
            Idea::Corner => corners > 0 && tracks + supposed == 0,
            Idea::Track => tracks > 0 && supposed == 0,
            Idea::Supposition => supposed > 0,
        };
        assert!(fits, "{} needs no {:?}", chosen.code, chosen.needs);
    }
}

#[test]
fn no_track_is_shown_before_tracks_are_taught() {
    let chosen = challenges().filter_map(|challenge| match challenge {
        Stop::Riddle(chosen) => Some(chosen),
        _ => None,
    });
    for chosen in chosen.take_while(|chosen| !matches!(chosen.needs, Idea::Track)) {
        assert_eq!(Riddle::new(chosen.code).tracks(), [], "{}", chosen.code);
    }
}

#[test]
fn a_race_gives_stars_by_its_rule() {
    let race = races().nth(2).unwrap();
    let mut seen = HashSet::new();
    for game in (0..40).map(|deal| run(race, deal)) {
        let bumps = game.rounds().iter().filter(|r| r.walks[0].bumped).count();
        let due = match bumps {
            _ if !game.ending().unwrap().winners.contains(&race.seat()) => 0,
            0..=1 => 3,
            2..=3 => 2,
            _ => 1,
        };
        assert_eq!(stars_of(race, &game, false), due);
        assert_eq!(stars_of(race, &game, true), due.min(1));
        seen.insert(due);
    }
    assert_eq!(seen.len(), 4);
}

#[test]
#[ignore = "plays 5,400 games"]
fn each_race_is_harder_than_the_last() {
    let odds = |race: &Trial| {
        let setup = race.setup();
        let strengths = strengths(&setup);
        let arena = Arena::new(setup.rules, setup.maze, Seed::from("descent"));
        let tally = arena.play_strengths(&strengths, 600).unwrap();
        let wins = tally.wins(race.seat()).mean;
        println!("{}: {:.0}%", race.id, 100.0 * wins);
        wins
    };
    let odds: Vec<_> = races().map(odds).collect();
    assert!(odds[0] >= 0.9 && (0.15..=0.35).contains(&odds[8]));
    assert!(odds.is_sorted_by(|above, below| above > below));
}
