//! The title, the forms, and the screens that keep a person's things.

use std::fs;

use devils_labyrinth::client::{Jobs, Route};
use egui::Key;
use rules::Seed;
use table::language::Language;
use table::profile::{Outcome, Walls};
use table::setup::presets::Preset;
use table::{phrase, say};

use super::guide::{Tour, in_every_language};
use super::untranslated::{LONG_NAME, SEED};
use crate::Computer;
use crate::records::duel;
use crate::review::stubborn;

#[test]
fn the_title_and_its_small_screens() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let mut window = computer.open_smallest(Route::Title, Jobs::Inline);
        window
            .look()
            .press(Language::spoken().name())
            .watch(2)
            .tap(Key::Escape);
        window.press(say!("title-help")).look().tap(Key::Escape);
        window.press(say!("title-settings")).look();
        window
            .press(say!("options-floor"))
            .press(say!("options-export"))
            .look();
        window
            .press(&say!("options-playing", name = phrase!("name-you")))
            .look();
        window
            .type_in(say!("people-new-hint"), LONG_NAME)
            .tap(Key::Enter)
            .look();
        window
            .press(&say!("options-playing", name = LONG_NAME))
            .look();
        window
            .press(say!("people-edit"))
            .look()
            .press(say!("people-remove"))
            .look();
        window
            .tap(Key::Escape)
            .tap(Key::Escape)
            .tap(Key::Escape)
            .look();
    });
}

#[test]
fn the_set_up_forms() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let mut window = computer.open_smallest(Route::AgainstAi, Jobs::Threaded);
        window
            .look()
            .press(say!("setup-more"))
            .look()
            .press(say!("setup-less"));
        for preset in Preset::all() {
            window.press(preset.name().text()).glance();
        }
        window.press(Preset::named("caverns").unwrap().name().text());
        window
            .press(say!("setup-more"))
            .look()
            .tap(Key::Escape)
            .tap(Key::Escape);
        window
            .press(say!("title-hot-seat"))
            .press(say!("setup-handicaps"))
            .look();
        window.tap(Key::Escape).press(say!("title-host")).look();
        window
            .press(say!("setup-bot"))
            .press(say!("setup-add-seat"))
            .look();
    });
}

#[test]
fn the_workshop() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let mut window = computer.open_smallest(Route::Workshop, Jobs::Inline);
        window
            .press(say!("workshop-clear"))
            .look()
            .press(say!("workshop-watch"))
            .watch(1);
        window
            .tap(Key::Escape)
            .type_in(say!("workshop-usual-name"), SEED);
        window.press(say!("workshop-save")).look();
        window.press(say!("workshop-open")).look().tap(Key::Escape);
        window
            .press(say!("workshop-tool-exit"))
            .press(say!("workshop-board"))
            .look();
        window
            .press(say!("workshop-tool-lock"))
            .press(say!("workshop-board"))
            .look();
        window
            .press(say!("widget-back"))
            .reach(say!("workshop-stay"))
            .look();
        let mut window = computer.open_smallest(Route::Workshop, Jobs::Threaded);
        window
            .press(say!("workshop-clear"))
            .press(say!("workshop-play-devil"))
            .look();
    });
}

#[test]
fn the_records() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let (home, mut window) = (
            computer.home(),
            computer.open_smallest(Route::Records, Jobs::Inline),
        );
        window
            .look()
            .press(say!("rating-as-devil"))
            .look()
            .tap(Key::Escape);
        for (strength, won) in [(0, true), (50, false), (100, true)] {
            let seed = Seed::from(SEED).child(&strength.to_string());
            home.keep_finished(&duel(strength, won, seed)).unwrap();
        }
        home.keep_finished(&stubborn(3)).unwrap();
        let evening = include_bytes!("../../samples/0.2.0/evening.save");
        fs::write(home.path().join("games/1-1.save"), evening).unwrap();
        computer.record(Outcome::Rush {
            walls: Walls::Invisible,
            cleared: 12,
        });
        window.press(say!("title-records")).look();
    });
}
