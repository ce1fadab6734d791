use egui::Key;

use super::*;
use crate::client::harness::{Harness, tap};
use crate::client::screen::Network;

/// Types orders into a lesson, and gives the screen and what the coach said before each.
fn attempt(index: usize, orders: &[String]) -> (Harness, AppState, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let mut shared = AppState::new(
        crate::store::Home::at(folder.path()),
        Network::Loopback(Vec::new()),
    );
    let (mut screen, mut harness) = (LessonScreen::new(index, 0.0), Harness::default());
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
        said.extend(screen.play.coach.clone());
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
    shared.preferences.keep();
    (harness, shared, said)
}

#[test]
fn each_solution_passes_and_meets_the_lessons_point() {
    assert_eq!(Lesson::all().len(), 5);
    for (index, lesson) in Lesson::all().iter().enumerate() {
        let (harness, shared, said) = attempt(index, &lesson.solution);
        assert!(
            harness.shows(&lesson.won),
            "{}: {:?}",
            lesson.id,
            harness.text
        );
        assert_eq!(shared.preferences.settings.lessons, [&*lesson.id]);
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
    for (index, walk) in [(1, "WWS"), (2, "EESSS"), (3, "SSEE")] {
        let (harness, shared, _) = attempt(index, &vec![walk.to_owned(); 3]);
        assert!(harness.shows("Try again"), "lesson {index}");
        assert!(shared.preferences.settings.lessons.is_empty());
    }
}
