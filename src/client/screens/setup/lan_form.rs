//! The part of the set-up that only a LAN table has.

use egui::Ui;
use table::host::LanOptions;
use table::protocol::Timer;

use crate::client::widgets::{choice, row, section, text_field, toggle};

/// A table that `is_open` has its sockets already.
pub fn show(ui: &mut Ui, lan_options: &mut LanOptions, is_open: bool) {
    section(ui, "The table", |ui| {
        let hint = "The time to plan a round, after which a seat stands still";
        row(ui, "Timer", hint, |ui| {
            let timer = |seconds| Timer::try_from(seconds).ok();
            let timers = [
                (None, "None"),
                (timer(15), "15 s"),
                (timer(30), "30 s"),
                (timer(60), "1 min"),
                (timer(120), "2 min"),
            ];
            choice(ui, &mut lan_options.timer, &timers);
        });
        row(ui, "Password", "What guests must give to get in", |ui| {
            let most = LanOptions::MAX_PASSWORD_CHARS;
            text_field(ui, &mut lan_options.password, "none", most, 220.0);
        });
        if !is_open {
            let hint = "Guests scan a code and play in a browser. That traffic is not encrypted";
            row(ui, "Phones", hint, |ui| {
                toggle(ui, "Let phones join", hint, &mut lan_options.phones)
            });
        }
    });
}
