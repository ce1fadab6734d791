use egui::Key;

use super::*;
use crate::client::harness::{Harness, tap};
use crate::client::screen::Network;

/// Types orders into a lesson, and gives the screen and what the coach said before each.
fn attempt(lesson: &'static Lesson, orders: &[String]) -> (Harness, AppState, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let mut shared = AppState::new(
        crate::store::Home::at(folder.path()),
        Network::Loopback(Vec::new()),
    );
    let (mut screen, mut harness) = (LessonScreen::new(lesson, 0.0), Harness::default());
    let mut frames = |screen: &mut LessonScreen, keys: Vec<Key>| {
        for events in keys.into_iter().map(tap).chain(vec![Vec::new(); 30]) {
            harness.paint(events, |ui| assert!(screen.show(ui, &mut shared).is_none()));
        }
    };
    frames(&mut screen, Vec::new());
    let mut said = Vec::new();
    for order in orders {
        if !screen.host.snapshot().is_under_way() {
            break;
        }
        said.extend(screen.client.play.as_ref().unwrap().coach.clone());
        let step = |letter| match letter {
            'N' => Key::ArrowUp,
            'E' => Key::ArrowRight,
            'S' => Key::ArrowDown,
            _ => Key::ArrowLeft,
        };
        let keys: Vec<_> = if order == "swap" {
            vec![Key::X]
        } else {
            order.chars().map(step).collect()
        };
        frames(&mut screen, [keys, vec![Key::Enter]].concat());
    }
    (harness, shared, said)
}

#[test]
fn each_solution_passes_and_meets_the_lessons_point() {
    for lesson in Lesson::all() {
        let (harness, shared, said) = attempt(lesson, &lesson.solution);
        assert!(
            harness.shows(&lesson.won),
            "{}: {:?}",
            lesson.id,
            harness.text
        );
        assert_eq!(shared.ledger.borrow().profile().stars.of(&lesson.id), 3);
        assert!(
            said.contains(&lesson.coach.last().unwrap().text),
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
        ("dodging", "EEE"),
        ("key", "EEE"),
    ] {
        let (harness, shared, _) = attempt(Lesson::named(id).unwrap(), &vec![walk.to_owned(); 3]);
        assert!(harness.shows("Try again"), "{id}");
        assert_eq!(shared.ledger.borrow().profile().stars.of(id), 0);
    }
}
