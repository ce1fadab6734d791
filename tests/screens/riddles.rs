//! Riddles, from the chooser to the gate.

use std::fs;

use ai::riddle::{Code, Grade, Riddle};
use devils_labyrinth::client::{Harness, RiddleVisit, Route};
use egui::{Key, WidgetType, vec2};
use rules::{Direction, Distances};
use table::player::Pencil;
use table::profile::PersonId;
use table::riddle::Work;

use crate::reflow::assert_fits;
use crate::{Computer, TITLE, type_into};

fn code(grade: Grade, size: &str) -> Code {
    Code::new(grade, size.parse().unwrap(), &"screens".into()).unwrap()
}

/// As the Descent would set it.
fn set(code: Code) -> Route {
    Route::Riddle(RiddleVisit {
        words: Some("A zero has no walls, and a lesson has many words. Read them all.".into()),
        is_set: true,
        ..code.into()
    })
}

pub fn draw(window: &mut Harness, way: &[Direction]) {
    for &step in way {
        window.tap(
            [
                Key::ArrowUp,
                Key::ArrowRight,
                Key::ArrowDown,
                Key::ArrowLeft,
            ][step as usize],
        );
    }
}

#[test]
fn following_hints_alone_solves_a_riddle_of_each_grade() {
    for code in Grade::ALL
        .into_iter()
        .flat_map(|grade| ["4x4", "7x6"].map(|s| code(grade, s)))
    {
        let (computer, route) = (Computer::new(), set(code));
        let mut window = computer.open(route);
        let done = (0..400).any(|_| window.tap(Key::H).shows("Your marks already prove a way"));
        assert!(done, "{code}");
        // The way is read off the player's own sheet and the zeros, and not off the answer.
        let work = computer
            .home()
            .riddle_file(code, &[PersonId::first()], true)
            .load()
            .unwrap();
        let (size, runes) = (code.size(), Riddle::new(code).runes().to_vec());
        let open = |edge: rules::Edge| {
            let beside_zero = edge.cells().iter().any(|&cell| runes.contains(&(cell, 0)));
            beside_zero || work.marks.contains(&(edge, Pencil::Open))
        };
        let distances = Distances::measure(size, &[size.last_cell()], open);
        draw(&mut window, &distances.route(rules::Cell::new(0, 0), open));
        window.click("Walk it");
        let solved = computer.profile().riddles[&code.to_string()].first;
        assert!(work.struck.is_empty() && work.hints > 0, "{work:?}");
        assert_eq!(u32::from(solved.stars), 3 - work.hints.min(2));
        window.wait_for("Every step was proved").click("Continue");
        assert!(window.shows(TITLE));
        assert_eq!(
            computer
                .home()
                .riddle_file(code, &[PersonId::first()], true)
                .load(),
            Ok(Work::default())
        );
    }
}

#[test]
fn a_result_is_offered_until_it_is_stored_and_the_work_stays_till_then() {
    let (computer, code) = (Computer::new(), code(Grade::Easy, "4x4"));
    let (mut window, way) = (computer.open(set(code)), Riddle::new(code).way());
    let obstacle = computer.0.path().join("people");
    std::fs::create_dir(&obstacle).unwrap();
    draw(&mut window, &way);
    window.tap(Key::Enter).wait_for("not saved yet");
    let kept = || {
        computer
            .home()
            .riddle_file(code, &[PersonId::first()], true)
            .load()
            .unwrap()
            .way
    };
    assert_eq!(kept(), way);
    std::fs::remove_dir(obstacle).unwrap();
    window.wait_for("saved now").frame(Vec::new());
    assert!(kept().is_empty());
    assert_eq!(computer.profile().riddles[&code.to_string()].first.stars, 3);
}

#[test]
fn an_unfinished_riddle_outlives_a_kill_and_is_listed() {
    let (computer, code) = (Computer::new(), code(Grade::Hard, "5x5"));
    let mut window = computer.open(Route::Riddle(code.into()));
    window.tap(Key::H);
    draw(
        &mut window,
        &[[Direction::East; 4], [Direction::South; 4]].concat(),
    );
    window
        .tap(Key::Enter)
        .operate(WidgetType::Button, "Hide the clock");
    // A killed program drops nothing.
    std::mem::forget(window);
    let work = computer
        .home()
        .riddle_file(code, &[], false)
        .load()
        .unwrap();
    assert_eq!((work.hints, work.struck.len()), (1, 1));

    let mut window = computer.open(Route::Riddles);
    window
        .click(&format!("Hard 5×5 · {code} · just now"))
        .wait_for("Walk it");
    let drawings = window.picture.drawings();
    assert!(window.has("Clock") && drawings.iter().any(|name| name.contains("candle-out")));
}

#[test]
fn a_disk_that_refuses_is_told_of_and_play_goes_on() {
    let (computer, code) = (Computer::new(), code(Grade::Easy, "4x4"));
    let mut window = computer.open(Route::Riddle(code.into()));
    let obstacle = computer.0.path().join("riddles");
    fs::write(&obstacle, "").unwrap();
    window.tap(Key::ArrowRight).wait_for("cannot be written");
    fs::remove_file(obstacle).unwrap();
    window.tap(Key::ArrowDown).tap(Key::Escape);
    let work = computer
        .home()
        .riddle_file(code, &[], false)
        .load()
        .unwrap();
    assert_eq!(work.way, [Direction::East, Direction::South]);
}

#[test]
fn a_file_that_cannot_be_used_is_told_of_and_set_aside() {
    let code = code(Grade::Easy, "4x4");
    let stored = |walls: &str, way: &str| {
        let rest = r#""open":[],"struck":[],"hints":0,"seconds":0"#;
        let body = format!(r#"{{"code":"{code}","walls":[{walls}],"way":[{way}],{rest}}}"#);
        table::stored::seal("riddle", 1, body.as_bytes())
    };
    for (bytes, cause) in [
        (table::stored::seal("riddle", 2, b"{}"), "newer version"),
        (stored("", "")[..50].to_vec(), "damaged"),
        (stored(r#""H8E""#, ""), "an edge off the board"),
        (stored("", r#""N""#), "a way off the board"),
    ] {
        let computer = Computer::new();
        let path = computer.0.path().join(format!("riddles/{code}.riddle"));
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, &bytes).unwrap();
        let mut window = computer.open(Route::Riddle(code.into()));
        assert!(window.shows(cause), "{cause}");
        window.tap(Key::ArrowRight);
        assert_eq!(fs::read(path.with_added_extension("kept1")).unwrap(), bytes);
    }
}

#[test]
fn a_mistyped_code_gets_its_cause_and_a_pasted_one_opens() {
    let code = code(Grade::Tricky, "5x5").to_string();
    for (typed, shown) in [
        (
            code.replacen('T', "H", 1),
            "a character of the code is mistyped",
        ),
        (code.replacen("5x5", "3x5", 1), "from 4x4 to 12x12"),
        ("hello".into(), "seven letters or digits"),
        (format!(" {} ", code.to_lowercase()), "Tricky 5×5"),
        (
            format!("{}Try {code}!", "A well-made one. ".repeat(20)),
            "Tricky 5×5",
        ),
    ] {
        let mut window = Computer::new().open(Route::Riddles);
        type_into(&mut window, "Type or paste a code", &typed);
        window.tap(Key::Enter).wait_for(shown);
    }
}

#[test]
fn every_unfinished_riddle_is_listed_and_can_be_reached_in_the_smallest_window() {
    let computer = Computer::new();
    let sizes = (4..=8).flat_map(|width| (4..=7).map(move |height| format!("{width}x{height}")));
    for size in sizes {
        let file = computer
            .home()
            .riddle_file(code(Grade::Easy, &size), &[], false);
        file.keep(&Work::default()).unwrap();
    }
    let mut window = computer.open(Route::Riddles);
    window.resize(vec2(640.0, 400.0));
    let mut unseen = computer.home().unfinished_riddles();
    assert_eq!(unseen.len(), 20);
    for _ in 0..60 {
        window.tap(Key::Tab).frame(Vec::new());
        assert_fits(&window, "New riddle");
        let in_sight = window.widgets.iter().filter(|widget| widget.in_sight);
        for name in in_sight.filter_map(|widget| widget.info.label.as_ref()) {
            unseen.retain(|(code, _)| !name.contains(&code.to_string()));
        }
    }
    assert_eq!(unseen, []);
}

#[test]
fn the_chooser_remembers_its_grade() {
    let computer = Computer::new();
    let mut window = computer.open(Route::Riddles);
    window
        .click("Hard")
        .click("New riddle")
        .wait_for("Hard 5×5");
    computer
        .open(Route::Riddles)
        .tap(Key::Enter)
        .wait_for("Hard 5×5");
}

#[test]
fn the_largest_riddle_fits_every_window() {
    let computer = Computer::new();
    let mut window = computer.open(set(code(Grade::Tricky, "12x12")));
    for size in [
        vec2(640.0, 400.0),
        vec2(700.0, 1000.0),
        vec2(3840.0, 2160.0),
    ] {
        window.resize(size);
        window.frame(Vec::new());
        assert_fits(&window, "Walk it");
        assert!(window.shows("A zero has no walls"));
    }
}

/// Pencils a wall east of this cell of the top row.
fn pencil(window: &mut Harness, column: u8) {
    window.wait_for("Walk it").tap(Key::E);
    (0..column).for_each(|_| _ = window.tap(Key::ArrowRight));
    window.tap(Key::Enter).tap(Key::E);
}

#[test]
fn a_second_window_loses_no_work_and_a_reopened_riddle_can_be_undone() {
    let (computer, code) = (Computer::new(), code(Grade::Easy, "12x4"));
    // The sides of a zero take no pencil.
    let runes = Riddle::new(code).runes().to_vec();
    let is_free = |&x: &u8| {
        [x, x + 1]
            .iter()
            .all(|&x| !runes.contains(&(rules::Cell::new(x, 0), 0)))
    };
    let free = Vec::from_iter((0..11).filter(is_free));
    let work = || {
        computer
            .home()
            .riddle_file(code, &[], false)
            .load()
            .unwrap()
    };
    let open = || computer.open(Route::Riddle(code.into()));
    let mut first = open();
    pencil(&mut first, free[0]);
    let mut idle = open();
    idle.wait_for("Walk it");
    pencil(&mut first, free[1]);
    idle.step = 4.0;
    (0..10).for_each(|_| idle.frame(Vec::new()));
    assert_eq!(work().marks.len(), 2);
    pencil(&mut idle, free[2]);
    pencil(&mut first, free[3]);
    drop((first, idle));
    assert_eq!(work().marks.len(), 4);

    let mut reopened = open();
    for left in (0..4).rev() {
        reopened.wait_for("Walk it").tap(Key::Z);
        assert_eq!(work().marks.len(), left);
    }
}

#[test]
fn the_clock_stops_while_the_window_is_out_of_focus() {
    let mut window = Computer::new().open(set(code(Grade::Easy, "4x4")));
    window.wait_for("0:00");
    (window.step, window.focused) = (1.0, false);
    (0..30).for_each(|_| window.frame(Vec::new()));
    assert!(window.shows("0:00"));
    window.focused = true;
    (0..3).for_each(|_| window.frame(Vec::new()));
    assert!(window.shows("0:03"));
}

#[test]
fn hints_taken_by_a_riddles_code_still_count_where_it_is_set() {
    let (computer, code) = (Computer::new(), code(Grade::Easy, "4x4"));
    computer
        .open(Route::Riddle(code.into()))
        .wait_for("Walk it")
        .tap(Key::H);
    let mut window = computer.open(set(code));
    draw(window.wait_for("Walk it"), &Riddle::new(code).way());
    window.click("Walk it");
    assert_eq!(computer.profile().riddles[&code.to_string()].first.stars, 2);
}

#[test]
fn a_slower_second_solving_is_shown_the_best_time() {
    let (computer, code) = (Computer::new(), code(Grade::Easy, "4x4"));
    let solve_after = |seconds| {
        let mut window = computer.open(set(code));
        window.wait_for("0:00").step = 1.0;
        (0..seconds).for_each(|_| window.frame(Vec::new()));
        draw(&mut window, &Riddle::new(code).way());
        window.tap(Key::Enter).wait_for("Every step was proved");
        (
            window.shows("Best 0:"),
            window.shows("Your best! Usually 0:"),
        )
    };
    assert_eq!(
        [10, 70, 0].map(solve_after),
        [(false, false), (true, false), (false, true)]
    );
}
