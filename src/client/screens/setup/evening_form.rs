//! The evening of the people round one screen: its points, its match, and a fresh start.

use egui::Ui;
use table::player::scene::Scoreboard;
use table::protocol::Evening;
use table::protocol::evening::Match;
use table::say;
use table::setup::Setup;

use crate::client::preferences;
use crate::client::widgets::{Button, confirmed, note, section, toggle};

pub fn show(ui: &mut Ui, evening: &mut Evening, setup: &mut Setup) {
    let mut named = setup.clone();
    preferences::in_force(|settings| settings.name_people(&mut named));
    if let Some(next) = evening.next_devil(named.players(), &[], setup.rules.seats.devil()) {
        setup.give_devil(next);
    }
    let devil = setup.rules.seats.devil();
    let Some(board) = Scoreboard::new(evening, named.players(), devil) else {
        return;
    };
    let mut words = board.words();
    if words.is_empty() {
        words.push(say!("setup-evening-note").into());
    }
    section(ui, say!("setup-evening"), |ui| {
        note(ui, words.join("\n"));
        ui.horizontal(|ui| {
            let running = evening.running_match();
            if running.is_some_and(|running| !running.devils.is_empty()) {
                if confirmed(
                    ui,
                    Button::new(say!("setup-match-off")).hint(say!("setup-match-off-hint")),
                ) {
                    evening.latest_match = None;
                }
            } else {
                let mut on = running.is_some();
                if (on || devil.is_some())
                    && toggle(ui, say!("setup-match"), Scoreboard::MATCH.text(), &mut on)
                {
                    evening.latest_match = on.then(Match::default);
                }
            }
            let has_points = !evening.points.0.is_empty();
            if has_points
                && confirmed(
                    ui,
                    Button::new(say!("setup-evening-new")).hint(say!("setup-evening-new-hint")),
                )
            {
                *evening = Evening::default();
            }
        });
    });
}
