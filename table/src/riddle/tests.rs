use ai::riddle::Grade;
use rules::Seed;

use super::*;
use crate::player::scene::KeyNames;
use crate::player::{Command, KeyCommand, Pencil};

fn attempt(grade: Grade, seed: u32) -> RiddleTry {
    let seed = Seed::from(seed.to_string().as_str());
    let code = Code::new(grade, "6x6".parse().unwrap(), &seed).unwrap();
    RiddleTry::new(code, Work::default())
}

fn press(attempt: &mut RiddleTry, key: KeyCommand) {
    attempt.command(Command::Key(key));
}

fn scene(attempt: &RiddleTry) -> RiddleScene {
    attempt.scene(&KeyNames::default())
}

fn walk(attempt: &mut RiddleTry, way: Vec<Direction>) {
    attempt.command(Command::Cell(attempt.riddle.maze().start()));
    way.into_iter()
        .for_each(|step| press(attempt, KeyCommand::Step(step)));
    press(attempt, KeyCommand::Confirm);
    press(attempt, KeyCommand::Skip);
}

fn walk_proved_way(attempt: &mut RiddleTry) -> Solved {
    walk(attempt, attempt.riddle.way());
    attempt.solved().unwrap()
}

#[test]
fn a_proved_way_earns_three_stars_and_a_lucky_one_none() {
    let mut lucky = 0;
    for seed in 0..20 {
        assert_eq!(walk_proved_way(&mut attempt(Grade::Easy, seed)).stars, 3);
        let mut attempt = attempt(Grade::Easy, seed);
        let shortest = attempt.riddle.maze().shortest_route();
        walk(&mut attempt, shortest);
        let proved = attempt.riddle.proved();
        let gambled = attempt.way.edges().any(|edge| !proved.is_open(edge));
        assert_eq!(attempt.solved().unwrap().stars == 0, gambled);
        assert_eq!(scene(&attempt).caption.text.contains("lucky"), gambled);
        lucky += u32::from(gambled);
    }
    assert!(lucky > 0);
}

#[test]
fn each_bump_puts_out_a_candle_and_after_the_last_one_star_is_left() {
    let mut attempt = attempt(Grade::Tricky, 1);
    for (candles, stars) in [(2, 2), (1, 1), (0, 1)] {
        attempt.command(Command::Cell(attempt.certain.size.last_cell()));
        press(&mut attempt, KeyCommand::Confirm);
        assert_eq!(
            scene(&attempt).candles,
            candles + 1,
            "shown before the pawn gets there"
        );
        press(&mut attempt, KeyCommand::Skip);
        let shown = scene(&attempt);
        assert_eq!(
            (shown.candles, shown.stars, shown.dark),
            (candles, stars, candles == 0)
        );
        assert!(shown.board.walls.is_empty());
    }
    press(&mut attempt, KeyCommand::Confirm);
    assert_eq!(scene(&attempt).candles, 3);
    let solved = walk_proved_way(&mut attempt);
    assert_eq!((solved.stars, solved.bumps), (1, 3));
}

#[test]
fn half_a_way_is_not_walked() {
    let mut attempt = attempt(Grade::Easy, 0);
    walk(&mut attempt, vec![Direction::East; 4]);
    assert!(attempt.work().struck.is_empty() && attempt.solved().is_none());
}

#[test]
fn a_hint_points_out_a_wrong_mark_before_a_guess_and_asking_again_is_free() {
    let mut attempt = attempt(Grade::Tricky, 2);
    let blank = |proved| {
        let mut edges = attempt.certain.size.edges();
        edges.find(|&e| attempt.certain.is_wall(e).is_none() && attempt.proved.edge(e) == proved)
    };
    let [wrong, guess, right] = [Some(false), None, Some(true)].map(|it| blank(it).unwrap());
    for edge in [wrong, guess, right] {
        attempt.command(Command::Edge(edge));
    }
    for amiss in [wrong, guess] {
        for key in [KeyCommand::Hint, KeyCommand::Back, KeyCommand::Hint] {
            press(&mut attempt, key);
        }
        assert_eq!(scene(&attempt).board.proof.unwrap().given, [amiss]);
        press(&mut attempt, KeyCommand::Hint);
    }
    assert_eq!(attempt.work().marks, [(right, Pencil::Wall)]);
    assert_eq!(attempt.work().hints, 2);
}

#[test]
fn a_chosen_track_shows_the_paths_that_fit_the_marks() {
    let mut attempt = attempt(Grade::Tricky, 1);
    let paths = |attempt: &RiddleTry| scene(attempt).board.tracks[0].paths.clone();
    assert_eq!(paths(&attempt), None);
    press(&mut attempt, KeyCommand::Study);
    let before = paths(&attempt).unwrap().len();
    for wall in attempt.riddle.maze().walls().collect::<Vec<_>>() {
        attempt.command(Command::Edge(wall));
    }
    assert!((1..before).contains(&paths(&attempt).unwrap().len()));
}

#[test]
fn the_clock_skips_a_sleep_and_stops_at_the_gate() {
    let mut attempt = attempt(Grade::Easy, 0);
    for now in [100.0, 102.0, 9000.0] {
        attempt.tick(now, Motion::default());
    }
    assert_eq!(walk_proved_way(&mut attempt).seconds, 7);
    attempt.tick(9003.0, Motion::default());
    assert_eq!(scene(&attempt).seconds, 7);
}

#[test]
fn a_clicked_way_keeps_no_dead_end() {
    for seed in 0..10 {
        let mut attempt = attempt(Grade::Easy, seed);
        for click in 0..40 {
            let cell = Cell::new((click * 5 + seed as u8) % 6, (click * 3 / 2) % 6);
            attempt.command(Command::Cell(cell));
            let cells = attempt.way.cells();
            assert_eq!(cells.last(), Some(&cell));
            assert_eq!(BTreeSet::from_iter(&cells).len(), cells.len());
        }
    }
}

#[test]
fn a_click_on_the_gate_follows_the_pencil_across_a_gap() {
    for seed in 0..10 {
        let mut attempt = attempt(Grade::Easy, seed);
        let (size, start) = (attempt.certain.size, attempt.riddle.maze().start());
        let mut proved = Draft::unlimited(size, start);
        (attempt.riddle.way().into_iter()).for_each(|step| proved.step(step));
        let unknown = |edge: &Edge| attempt.certain.is_wall(*edge).is_none();
        let marked: Vec<_> = proved.edges().filter(unknown).skip(1).collect();
        attempt.sheet = marked.iter().map(|&edge| (edge, Pencil::Open)).collect();
        attempt.command(Command::Cell(size.last_cell()));
        let is_guess = |edge: &Edge| attempt.sheet.reads(&attempt.certain, *edge).is_none();
        assert!(attempt.way_is_whole() && attempt.way.edges().filter(is_guess).count() <= 1);
    }
}

#[test]
fn a_hint_is_paid_for_once_even_after_leaving() {
    let mut first = attempt(Grade::Tricky, 1);
    press(&mut first, KeyCommand::Hint);
    let mut again = RiddleTry::new(first.riddle.code(), first.work());
    press(&mut again, KeyCommand::Hint);
    assert!(again.hint.is_some());
    assert_eq!((again.hints, again.hint), (1, first.hint));
}
