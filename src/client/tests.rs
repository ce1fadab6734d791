//! The whole window's screens together, with no display.

use std::fs;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Vec2, pos2, vec2};
use tempfile::TempDir;

use super::app::{App, AppState};
use super::testing::{Easel, press, tap};
use super::{Start, theme};
use crate::store::Home;
use crate::store::settings::SettingsFile;

struct Desktop {
    app: App,
    easel: Easel,
    home: TempDir,
}

impl Desktop {
    fn open(settings: &str, pixels: Vec2) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        let app = App::new(Start::Title, AppState::new(Home::at(home.path())));
        let mut desktop = Self {
            app,
            easel: Easel::new(),
            home,
        };
        desktop.easel.resize(pixels);
        desktop.frames(Vec::new());
        desktop
    }

    /// These events, and then time for any scrolling to settle.
    fn frames(&mut self, events: Vec<Event>) {
        for events in [events].into_iter().chain(vec![Vec::new(); 6]) {
            self.easel.whole_frame(events, |ctx| self.app.frame(ctx));
        }
    }

    fn has(&self, label: &str) -> bool {
        self.easel.text.iter().any(|(_, text)| text == label)
    }

    /// Scrolls the window from corner to corner until the label shows, and clicks it.
    fn click(&mut self, label: &str) {
        let sweeps = [
            vec2(0.0, -1.0),
            vec2(-1.0, 0.0),
            vec2(0.0, 1.0),
            vec2(1.0, 0.0),
        ];
        for way in sweeps.into_iter().cycle().take(5).flat_map(|way| [way; 6]) {
            if !self.has(label) {
                let (unit, delta, modifiers) = (MouseWheelUnit::Point, way * 90.0, Modifiers::NONE);
                self.frames(vec![
                    Event::PointerMoved(pos2(3.0, 3.0)),
                    Event::MouseWheel {
                        unit,
                        delta,
                        modifiers,
                    },
                ]);
            }
        }
        let at = self.easel.find(label);
        self.frames(vec![Event::PointerMoved(at)]);
        self.frames(
            [true, false]
                .map(|down| press(at, PointerButton::Primary, down))
                .into(),
        );
    }

    fn wait_for(&mut self, label: &str) {
        for _ in 0..1000 {
            if !self.easel.shows(label) {
                std::thread::sleep(std::time::Duration::from_millis(10));
                self.frames(Vec::new());
            }
        }
        assert!(
            self.easel.shows(label),
            "no {label} in {:?}",
            self.easel.text
        );
    }

    /// Quits, and gives the settings file.
    fn close(self) -> (TempDir, SettingsFile) {
        drop(self.app);
        let file = SettingsFile::of(&Home::at(self.home.path()));
        (self.home, file)
    }
}

#[test]
fn six_seats_can_be_set_up_and_played_on_a_laptop_at_any_scale() {
    for scale in [100, 150, 200] {
        let mut desktop = Desktop::open(&format!("window.scale = {scale}"), vec2(1366.0, 768.0));
        assert_eq!(theme::scale(vec2(1366.0, 768.0)), scale as f32 / 100.0);
        desktop.click("Play against AI");
        for _ in 0..3 {
            desktop.click("Add a seat");
        }
        desktop.click("Begin the race");
        desktop.wait_for("Round 1");
        desktop.click("Seal the order");
        desktop.click("Stand still");
        desktop.click("Menu");
        desktop.click("Leave the game");
        let (_home, file) = desktop.close();
        assert_eq!(
            file.load().0.last_setup["ai"].setup.players().len(),
            6,
            "at {scale}%"
        );
    }
}

#[test]
fn a_setting_changed_on_screen_applies_at_once_and_is_kept() {
    let mut desktop = Desktop::open("# mine\nversion = 1\n", vec2(1280.0, 800.0));
    desktop.click("Settings");
    desktop.click("Reduced");
    desktop.click("X");
    desktop.frames(tap(Key::Z));
    desktop.click("Done");
    desktop.click("How to play");
    assert!(desktop.has("Z") && !desktop.has("X"));
    let (_home, file) = desktop.close();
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
    let mut desktop = Desktop::open(text, vec2(1280.0, 800.0));
    assert!(desktop.easel.shows("settings.toml, line 3"));
    desktop.click("Hot-seat");
    desktop.click("Begin the race");
    desktop.wait_for("Take the screen");
    assert!(desktop.has("李明🙂") && desktop.has("Дима"));
    let (_home, file) = desktop.close();
    assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
}

#[test]
fn the_first_start_offers_the_lessons_until_one_is_done() {
    let offer = "New here? Learn by playing, in two minutes";
    let mut desktop = Desktop::open("version = 1", vec2(800.0, 600.0));
    desktop.click(offer);
    assert!(desktop.easel.shows("Plan three steps"));
    assert!(!Desktop::open("lessons = [\"walking\"]", vec2(800.0, 600.0)).has(offer));
}
