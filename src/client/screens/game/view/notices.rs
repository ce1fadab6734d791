//! Boxes in the side panel: the connection, guests who are away, the latest news, and tips.

use egui::{Color32, Frame, Rect, Ui};

use crate::client::screens::game::race::Race;
use crate::client::screens::game::status::TableStatus;
use crate::client::theme::palette;
use crate::client::widgets::{Button, note, paragraph};
use crate::table::protocol::Presence;

pub fn boxed(ui: &mut Ui, ink: Color32, add: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.fill(ink.gamma_multiply(0.07));
    let frame = frame
        .stroke((1.0, ink.gamma_multiply(0.5)))
        .corner_radius(8);
    frame.inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        add(ui);
    });
}

/// Shows the most pressing one, and tells whether there was any.
pub fn show(ui: &mut Ui, race: &Race, status: &mut TableStatus, now: f64) -> bool {
    let colours = palette();
    let racers = race.public.turn.racers().filter(|_| !race.public.is_over());
    let racers: Vec<_> = racers.map(|(seat, _)| seat).collect();
    let first = |wanted| {
        racers
            .iter()
            .copied()
            .find(|&s| status.presence(s) == wanted)
    };
    let stood_in = first(Presence::StoodIn).filter(|_| status.is_hosting());
    let (away, bulletin) = (first(Presence::Away), status.bulletin(now));
    if let Some(why) = &status.lost {
        boxed(ui, colours.ember, |ui| {
            paragraph(ui, format!("{why} Trying again…"));
            note(ui, "Your seat is kept, and so is an order that you seal.");
        });
    } else if let Some(news) = bulletin.filter(|_| away.is_none()) {
        boxed(ui, colours.smoke, |ui| paragraph(ui, news));
    } else if let Some(seat) = away.or(stood_in) {
        let name = race.name(seat);
        let headless = status.room.as_ref().is_some_and(|room| room.headless);
        let words = match away {
            None => format!("A stand-in plays for {name}."),
            Some(_) if race.sealed[seat.index()] => {
                format!("{name} is away, but this round does not wait for them.")
            }
            Some(_) if headless => format!("{name} is away. After a minute, a stand-in plays."),
            Some(_) => format!("{name} is away, and the game waits."),
        };
        boxed(ui, colours.smoke, |ui| {
            paragraph(ui, words);
            if status.is_hosting() {
                ui.horizontal(|ui| status.absence_buttons(ui, seat, Button::pointer_only));
            }
        });
    } else {
        return false;
    }
    true
}

/// Puts the chat at the foot of what room is left in a panel, and gives the room above it.
pub fn chat(ui: &mut Ui, room: Rect, status: &mut TableStatus, now: f64) -> Rect {
    let room = room.with_min_y(room.top().round());
    match status.is_lan() {
        true => status.chat.dock(ui, room, now),
        false => room,
    }
}
