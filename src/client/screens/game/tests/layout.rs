//! The screen in windows of every shape.

use egui::{Rect, Vec2, WidgetType, vec2};

use super::*;
use crate::client::widgets::Described;

const WINDOWS: [Vec2; 6] = [
    vec2(640.0, 400.0),
    vec2(640.0, 1000.0),
    vec2(800.0, 600.0),
    vec2(1024.0, 768.0),
    vec2(1280.0, 800.0),
    vec2(1920.0, 800.0),
];

/// Every button is whole on the screen and clear of the others, and these texts are there too.
#[track_caller]
fn assert_usable(room: &mut Room, texts: &[String]) {
    for size in WINDOWS {
        room.harness.size = size;
        room.frame(Vec::new());
        room.frame(Vec::new());
        let screen = Rect::from_min_size(Pos2::ZERO, size);
        let widgets = room.harness.widgets.iter();
        let buttons: Vec<_> = widgets
            .filter(|w| w.info.typ == WidgetType::Button)
            .collect();
        for (index, button) in buttons.iter().enumerate() {
            let (rect, label) = (button.rect, &button.info.label);
            assert!(
                screen.contains_rect(rect),
                "{label:?} is at {rect} in {size}"
            );
            let covered = buttons[..index]
                .iter()
                .any(|other| other.rect.intersects(rect));
            assert!(!covered, "{label:?} lies on another button in {size}");
        }
        for text in texts {
            let at = room.harness.find(text);
            let hidden =
                |b: &&Described| b.rect.contains(at) && b.info.label.as_ref() != Some(text);
            assert!(
                screen.contains(at) && !buttons.iter().any(hidden),
                "{text} in {size}"
            );
        }
    }
}

#[test]
fn every_seat_and_button_is_in_reach_in_any_window() {
    for (seats, devil) in [(2, None), (3, Some(2)), (6, None), (6, Some(5))] {
        let mut room = Room::new(seats, devil, Sharing::Open, &[]);
        let with = |more: &[&str]| -> Vec<String> {
            let names = (1..=seats).map(|seat| format!("Player {seat}"));
            names.chain(more.iter().map(|&text| text.into())).collect()
        };
        room.coach = Some("A lesson may have a good deal to say. ".repeat(8));
        assert_usable(
            &mut room,
            &with(&["Round 1", "Menu", "Pencil", "Undo", "Seal order"]),
        );

        (0..seats as u8).for_each(|seat| room.resign(SeatId(seat)));
        room.watch();
        room.go_on();
        room.watch();
        assert_usable(&mut room, &with(&["Rematch", "Review", "Leave the table"]));
    }
}
