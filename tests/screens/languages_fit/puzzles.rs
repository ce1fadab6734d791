//! The Descent, its lessons, riddles, the day's challenges and Rush.

use ai::riddle::{Code, Grade, Riddle};
use devils_labyrinth::client::{Harness, Jobs, RiddleVisit, Route};
use egui::Key;
use rules::Direction::{East, North, South};
use rules::Seed;
use table::daily::{Day, RaceResult, RiddleResult, Stride};
use table::descent::{Circle, Lesson, Stop};
use table::profile::{Exercise, Outcome};
use table::say;

use super::guide::{Tour, in_every_language};
use super::untranslated::SEED;
use crate::Computer;
use crate::riddles::draw;

fn lesson(computer: &Computer, lesson: &'static Lesson) -> Harness {
    computer.open_smallest(Route::Drill(Exercise::Lesson(lesson)), Jobs::Inline)
}

#[test]
fn the_descent_and_its_lessons() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let mut window = computer.open_smallest(Route::Descent(None), Jobs::Inline);
        window.look().press(&Circle::all()[1].title()).look();
        for circle in Circle::all() {
            window
                .tap(Key::Escape)
                .glance()
                .press(say!("title-descent"))
                .glance();
            for challenge in circle.challenges().map(Stop::id) {
                computer.record(Outcome::Stars {
                    challenge,
                    stars: 3,
                });
            }
        }
        window.tap(Key::Escape).press(say!("title-descent"));
        for circle in Circle::all() {
            window.press(&circle.title()).glance();
            for stop in circle
                .challenges()
                .filter(|stop| matches!(stop, Stop::Lesson(_)))
            {
                window.press(&stop.name()).look().press(say!("drill-leave"));
            }
        }
        window.tap(Key::Escape).look();

        let mut window = lesson(&computer, Lesson::named("zeros").unwrap());
        draw(
            window.reach(say!("control-seal-order")),
            &[South, East, East, East],
        );
        window
            .look()
            .tap(Key::Enter)
            .watch(8)
            .reach(say!("drill-next-lesson"))
            .look();
    });
}

#[test]
fn riddles() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let code = |grade| Code::new(grade, "5x5".parse().unwrap(), &SEED.into()).unwrap();
        let mut window = computer.open_smallest(Route::Riddles, Jobs::Inline);
        let (field, tricky) = (say!("puzzles-code-hint"), code(Grade::Tricky));
        window.look().type_in(field, "5").tap(Key::Enter).look();
        window
            .press(field)
            .tap(Key::Backspace)
            .type_in(field, &tricky.to_string());
        window.tap(Key::Enter).reach(say!("riddle-hint")).look();
        for _ in 0..8 {
            window.tap(Key::H).glance();
        }
        window.press(say!("widget-back")).look();

        let mut stops = Circle::all().iter().flat_map(Circle::challenges);
        let set = stops.find_map(|stop| match stop {
            Stop::Riddle(riddle) => Some(riddle),
            _ => None,
        });
        let set = set.unwrap();
        let visit = RiddleVisit {
            title: Some(set.name().into()),
            words: Some(set.words().into()),
            is_set: true,
            ..set.code.into()
        };
        let mut window = computer.open_smallest(Route::Riddle(visit), Jobs::Inline);
        draw(window.look(), &Riddle::new(set.code).way());
        window
            .look()
            .tap(Key::Enter)
            .watch(5)
            .reach(say!("widget-continue"))
            .look();
    });
}

#[test]
fn today_and_rush() {
    in_every_language(|| {
        let (computer, day) = (Computer::abroad(), Day(Harness::DATE));
        let mut window = computer.open_smallest(Route::Daily, Jobs::Inline);
        window
            .look()
            .press(say!("day-race-begin"))
            .reach(say!("control-seal-order"))
            .look();
        let yesterday = Day(day.0.pred_opt().unwrap());
        for (day, late) in [(day, false), (yesterday, true)] {
            let result = RiddleResult {
                stars: 2,
                seconds: 671,
            };
            computer.record(Outcome::DayRiddleBegun { day, late });
            computer.record(Outcome::Riddle {
                code: day.riddle(),
                result,
            });
            let result = RaceResult {
                rounds: vec![Stride::Bump; 14],
                escaped: !late,
            };
            computer.record(Outcome::DayRaceBegun { day, late });
            computer.record(Outcome::DayRace { day, result });
        }
        let mut window = computer.open_smallest(Route::Daily, Jobs::Inline);
        window
            .look()
            .press(&say!("day-unlit", date = yesterday.with_weekday()))
            .look();

        let mut window = computer.open_smallest(Route::Rush(Some(Seed::from(SEED))), Jobs::Inline);
        draw(window.look(), &[North]);
        window.now += 20.0;
        window.look();
    });
}
