//! A whole rune game at the default table.

use std::time::{Duration, Instant};

use devils_labyrinth::client::{Harness, Jobs, Route};
use egui::{Event, Key, WidgetType};

use crate::Computer;
use crate::menus::click;

/// Draws frames until `seen` holds. The table and the hint have threads of their own.
#[track_caller]
fn wait(window: &mut Harness, seen: impl Fn(&Harness) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !seen(window) {
        assert!(Instant::now() < deadline, "stuck at {:?}", window.text);
        std::thread::sleep(Duration::from_millis(2));
        window.frame(Vec::new());
    }
}

fn can_undo_a_mark(window: &Harness) -> bool {
    window.widget(WidgetType::Button, "Undo mark").info.enabled
}

#[test]
fn a_rune_game_is_played_from_the_title_to_the_end_with_the_pencil_and_hints() {
    let computer = Computer::new();
    let mut window = computer.open_with(Route::Title, Jobs::Threaded);
    click(&mut window, "Play against AI");
    click(&mut window, "More");
    click(&mut window, "random");
    window.frame(vec![Event::Text("candle".into())]);
    click(&mut window, "Begin the race");
    window.wait_for("A rune counts the hidden walls");

    assert!(!can_undo_a_mark(&window));
    let far = [Key::ArrowDown; 6];
    for key in [&[Key::E][..], &far, &[Key::Enter, Key::Escape]].concat() {
        window.tap(key);
    }
    assert!(can_undo_a_mark(&window));
    assert!(!can_undo_a_mark(window.tap(Key::Z)));

    let (mut round, mut proofs) = (1, 0);
    while !window.has("Rematch") {
        let before = window.text.clone();
        let is_reason = |text: &str| text.len() > 20 && before.iter().all(|(_, old)| old != text);
        window.tap(Key::H);
        wait(&mut window, |w| {
            w.text.iter().any(|(_, text)| is_reason(text))
        });
        if window.has("Why?") {
            assert!(window.tap(Key::H).shows("Proof 1 of "));
            window.tap(Key::Escape);
            proofs += 1;
        }
        if window.tap(Key::Enter).shows("No steps are planned") {
            window.tap(Key::Enter);
        }
        round += 1;
        let next = format!("Round {round}");
        wait(&mut window, |w| {
            w.has(&next) && w.has("Hint") || w.has("Rematch")
        });
    }
    assert!(proofs > 0 && window.shows("reached the gate"));
}
