//! The part of the set-up that only a LAN table has.

use egui::Ui;
use table::host::LanOptions;
use table::protocol::Timer;
use table::say;

use crate::client::widgets::{choice, row, section, text_field, toggle};

/// A table that `is_open` has its sockets already.
pub fn show(ui: &mut Ui, lan_options: &mut LanOptions, is_open: bool) {
    section(ui, say!("setup-table"), |ui| {
        let hint = say!("setup-timer-hint");
        row(ui, say!("setup-timer"), hint, |ui| {
            let timer = |seconds| Timer::try_from(seconds).ok();
            let [short, half] = [15, 30].map(|seconds: u8| say!("setup-timer-seconds", seconds));
            let [minute, long] = [1, 2].map(|minutes: u8| say!("setup-timer-minutes", minutes));
            let timers = [
                (None, say!("setup-timer-none")),
                (timer(15), &short),
                (timer(30), &half),
                (timer(60), &minute),
                (timer(120), &long),
            ];
            choice(ui, &mut lan_options.timer, &timers);
        });
        row(
            ui,
            say!("setup-password"),
            say!("setup-password-hint"),
            |ui| {
                let most = LanOptions::MAX_PASSWORD_CHARS;
                text_field(
                    ui,
                    &mut lan_options.password,
                    say!("setup-password-none"),
                    most,
                    220.0,
                );
            },
        );
        if !is_open {
            let hint = say!("setup-phones-hint");
            row(ui, say!("setup-phones"), hint, |ui| {
                toggle(
                    ui,
                    say!("setup-phones-allow"),
                    hint,
                    &mut lan_options.phones,
                )
            });
        }
    });
}
