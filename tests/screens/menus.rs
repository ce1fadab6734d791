//! The title, set-up and settings screens together, in small windows too.

use std::fs;

use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::store::settings::SettingsFile;
use egui::{Event, Key, Modifiers, MouseWheelUnit, Vec2, pos2, vec2};

use crate::Computer;

impl Computer {
    /// Starts the program with this settings file, in a window of this many pixels.
    fn start(&self, settings: &str, pixels: Vec2) -> Harness {
        fs::write(self.0.path().join("settings.toml"), settings).unwrap();
        let mut window = Harness::open(Route::Title, &self.home(), Jobs::Threaded);
        window.resize(pixels);
        settle(&mut window);
        window
    }

    fn quit(&self, window: Harness) -> SettingsFile {
        drop(window);
        SettingsFile::of(&self.home())
    }
}

/// Gives any scrolling the time to end.
fn settle(window: &mut Harness) {
    (0..6).for_each(|_| window.frame(Vec::new()));
}

/// Scrolls down until the label shows, and clicks it.
pub fn click(window: &mut Harness, label: &str) {
    for _ in 0..20 {
        if window.has(label) {
            break;
        }
        let (unit, delta, modifiers) = (MouseWheelUnit::Point, vec2(0.0, -90.0), Modifiers::NONE);
        window.frame(vec![
            Event::PointerMoved(pos2(0.55 * window.size.x, 0.5 * window.size.y)),
            Event::MouseWheel {
                unit,
                delta,
                modifiers,
            },
        ]);
        settle(window);
    }
    settle(window.click(label));
}

#[test]
fn six_seats_can_be_set_up_and_played_on_a_laptop_at_any_scale() {
    for scale in [100, 150, 200] {
        let computer = Computer::new();
        let mut window = computer.start(&format!("window.scale = {scale}"), vec2(1366.0, 768.0));
        assert_eq!(
            window.size.y,
            (768.0 / (scale as f32 / 100.0)).max(768.0 / 1.9)
        );
        click(&mut window, "Play against AI");
        for _ in 0..3 {
            click(&mut window, "Add a seat");
        }
        click(&mut window, "Begin the race");
        window.wait_for("Round 1");
        click(&mut window, "Seal order");
        click(&mut window, "Stand still");
        click(&mut window, "Menu");
        click(&mut window, "Leave the game");
        let file = computer.quit(window);
        assert_eq!(
            file.load().0.last_setup["ai"].setup.players().len(),
            6,
            "at {scale}%"
        );
    }
}

#[test]
fn a_setting_changed_on_screen_applies_at_once_and_is_kept() {
    let computer = Computer::new();
    let mut window = computer.start("# mine\nversion = 1\n", vec2(1280.0, 800.0));
    click(&mut window, "Settings");
    click(&mut window, "Reduced");
    click(&mut window, "X");
    window.tap(Key::J);
    click(&mut window, "Done");
    click(&mut window, "How to play");
    assert!(window.has("J") && !window.has("X"));
    let file = computer.quit(window);
    assert!(file.load().0.motion.reduced);
    assert!(
        fs::read_to_string(file.path())
            .unwrap()
            .starts_with("# mine\n")
    );
}

#[test]
fn a_mistake_is_told_at_the_start_and_playing_does_not_touch_the_file() {
    let text = "names = [\"李明\\u001b🙂\", \"Дима\"]\n[sound]\nvolume = loud\n";
    let computer = Computer::new();
    let mut window = computer.start(text, vec2(1280.0, 800.0));
    assert!(window.shows("settings.toml, line 3"));
    click(&mut window, "Hot-seat");
    click(&mut window, "Begin the race");
    window.wait_for("Take the screen");
    assert!(window.has("李明🙂") && window.has("Дима"));
    let file = computer.quit(window);
    assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
}
