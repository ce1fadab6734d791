//! Every menu fits the smallest window, and the most enlarged interface.

use std::collections::HashSet;
use std::fs;

use devils_labyrinth::client::{Harness, Jobs, Route};
use egui::{Key, WidgetType, vec2};

use crate::Computer;

/// The buttons that lead from the title to a screen, and that screen's main action.
const SCREENS: &[(&[&str], &str)] = &[
    (&[], "The Descent"),
    (&["Play against AI"], "Begin the race"),
    (&["Play against AI", "More"], "Begin the race"),
    (&["Hot-seat"], "Begin the race"),
    (&["Host"], "Open the table"),
    (&["Host", "Open the table"], "Begin the race"),
    (
        &["Host", "Open the table", "Change the table"],
        "Make the change",
    ),
    (&["Party"], "Start"),
    (&["Party", "Guests"], "Back"),
    (&["Party", "Guests", "Enlarge the code"], "Back"),
    (&["Join"], "Take a seat"),
    (&["The Descent"], "Begin"),
    (&["How to play"], "Understood"),
    (&["Settings"], "Done"),
    (&["Records"], "Play against AI"),
    (&["Today"], "Solve the riddle"),
    (&["Rush"], "Run again"),
    (&["Workshop"], "Play it"),
    (&["Workshop", "Play it"], "Begin the race"),
    (&["Play against AI", "Begin the race", "Menu"], "Resume"),
];

/// Draws frames until this button is there and, if it is to be pressed, until it can be.
fn reach(window: &mut Harness, name: &str, pressed: bool) {
    window.wait_for(name);
    while pressed && !window.widget(WidgetType::Button, name).info.enabled {
        window.wait_for("Shortest path");
    }
}

/// Scrolling is only ever downwards, so whatever lies past the sides is out of reach.
#[track_caller]
pub fn assert_fits(window: &Harness, action: &str) {
    let main = window.widget(WidgetType::Button, action);
    assert!(main.in_sight, "{main:?} in {}", window.size);
    for (index, widget) in window.widgets.iter().enumerate() {
        let across = widget.rect.x_range();
        assert!(
            across.min >= 0.0 && across.max <= window.size.x,
            "{widget:?}"
        );
        let name = widget.info.label.as_deref().unwrap_or_default();
        assert!(name.contains(char::is_alphabetic), "{widget:?} has no name");
        for other in window.widgets[..index]
            .iter()
            .filter(|other| other.in_sight)
        {
            let overlap = widget.in_sight && other.rect.intersects(widget.rect.shrink(1.0));
            assert!(!overlap, "{widget:?} lies over {other:?}");
        }
    }
}

fn visit_every_screen(scale: u16, width: f32, height: f32) {
    for &(path, action) in SCREENS {
        let computer = Computer::new();
        let settings = format!("window.scale = {scale}");
        fs::write(computer.0.path().join("settings.toml"), settings).unwrap();
        let mut window = Harness::open(Route::Title, &computer.home(), Jobs::Threaded);
        window.resize(vec2(width, height));
        for label in path {
            reach(&mut window, label, true);
            assert!(window.widget(WidgetType::Button, label).in_sight, "{label}");
            window.operate(WidgetType::Button, label);
        }
        reach(&mut window, action, false);
        assert_fits(&window, action);
    }
}

#[test]
fn every_menu_fits_the_smallest_window() {
    visit_every_screen(100, 640.0, 400.0);
}

#[test]
fn every_menu_fits_at_double_size_on_a_full_hd_screen() {
    visit_every_screen(200, 1920.0, 1080.0);
}

#[test]
fn every_menu_fits_at_one_and_a_half_times_its_size_on_a_laptop() {
    visit_every_screen(150, 1280.0, 800.0);
}

#[test]
fn every_menu_fits_the_narrowest_window_that_has_two_columns() {
    visit_every_screen(100, 940.0, 600.0);
}

#[test]
fn the_keyboard_brings_each_control_of_a_long_form_into_sight() {
    let mut window = Computer::new().open(Route::Settings);
    window.resize(vec2(640.0, 400.0));
    window.frame(Vec::new());
    let hidden = window.widgets.iter().filter(|w| !w.in_sight).count();
    assert!(hidden > 10, "the form is too short to show anything");
    let mut reached = HashSet::new();
    // The scrolling area and its bar each take a turn too.
    for _ in 0..window.widgets.len() + 2 {
        window.tap(Key::Tab);
        (0..7).for_each(|_| window.frame(Vec::new()));
        for (index, widget) in window.widgets.iter().enumerate().filter(|(_, w)| w.focused) {
            assert!(widget.in_sight, "{widget:?}");
            reached.insert(index);
        }
    }
    assert_eq!(reached.len(), window.widgets.len());
}

#[test]
fn escape_closes_more_before_it_leaves_the_set_up() {
    let mut window = Computer::new().open_with(Route::AgainstAi, Jobs::Threaded);
    assert!(window.has("Classic") && !window.has("Seed"));
    assert!(window.click("More").has("Seed") && !window.has("Classic"));
    assert!(window.tap(Key::Escape).has("Classic"));
    assert!(window.tap(Key::Escape).shows(crate::TITLE));
}
