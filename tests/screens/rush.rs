//! Rush, from its first step to its high score.

use devils_labyrinth::client::{Harness, Route};
use egui::Key;
use rules::{Direction, Seed};
use table::profile::Walls;

use crate::{Computer, TITLE};

/// Starts a run, and takes the shortest way through this many of its mazes.
fn clear(computer: &Computer, mazes: usize) -> Harness {
    let seed = Seed::from("rush");
    let mut window = computer.open(Route::Rush(Some(seed.clone())));
    for maze in &ai::rush_ladder(&seed)[..mazes] {
        for way in maze.shortest_route() {
            window.tap(match way {
                Direction::North => Key::ArrowUp,
                Direction::East => Key::ArrowRight,
                Direction::South => Key::ArrowDown,
                Direction::West => Key::ArrowLeft,
            });
        }
    }
    window
}

fn let_time_run_out(window: &mut Harness) {
    window.now += 20.0;
    window.wait_for("You cleared");
}

#[test]
fn only_a_better_run_is_kept_as_the_high_score() {
    let computer = Computer::new();
    for (mazes, verdict, best) in [
        (2, "A new best!", 2),
        (1, "Time is up", 2),
        (3, "A new best!", 3),
    ] {
        let mut window = clear(&computer, mazes);
        assert!(window.has(&format!("Cleared {mazes}")));
        let_time_run_out(&mut window);
        assert!(window.has(verdict) && window.has(&format!("Best {best}")));
        let kept = computer.profile();
        assert_eq!(
            (
                kept.best_run(Walls::Invisible),
                kept.best_run(Walls::Visible)
            ),
            (best, 0)
        );
    }
}

#[test]
fn the_clock_waits_for_the_first_step_and_a_new_run_resets_it() {
    let computer = Computer::new();
    let mut window = clear(&computer, 0);
    window.now += 60.0;
    assert!(
        window
            .wait_for("The clock starts when you do.")
            .has("20.0 s")
    );
    assert!(!window.tap(Key::ArrowUp).tap(Key::ArrowUp).has("20.0 s"));
    let_time_run_out(&mut window);
    assert!(window.tap(Key::Enter).has("20.0 s") && !window.shows("You cleared"));
    assert!(window.tap(Key::Escape).shows(TITLE));
}

#[test]
fn visible_walls_start_a_new_run_with_a_score_of_their_own() {
    let computer = Computer::new();
    let mut window = clear(&computer, 1);
    let_time_run_out(&mut window);
    window.click("Visible walls");
    assert!(window.has("Cleared 0") && window.has("Best 0"));
    assert!(window.click("Invisible walls").has("Best 1"));
}
