//! Boxes in the side panel: the connection, guests who are away, the latest news, and tips.

use egui::{Color32, Frame, Rect, Ui};

use super::chat::ChatBox;
use crate::client::theme::palette;
use crate::client::widgets::{Button, note, paragraph};
use crate::table::player::{Race, TableStatus};
use crate::table::protocol::{Manage, Presence};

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
        let headless = status.lobby.as_ref().is_some_and(|room| room.headless);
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
                ui.horizontal(|ui| absence_buttons(ui, status, seat, Button::pointer_only));
            }
        });
    } else {
        return false;
    }
    true
}

/// Puts the chat at the foot of what room is left in a panel, and gives the room above it.
pub fn chat(
    ui: &mut Ui,
    room: Rect,
    chat: &mut ChatBox,
    status: &mut TableStatus,
    now: f64,
) -> Rect {
    let room = room.with_min_y(room.top().round());
    match status.is_lan() {
        true => chat.dock(ui, room, status.chat.lines.make_contiguous(), now),
        false => room,
    }
}

pub fn absence_buttons(
    ui: &mut Ui,
    status: &mut TableStatus,
    seat: rules::SeatId,
    style: fn(Button) -> Button,
) {
    for action in status.absence_actions(seat) {
        if style(manage_button(&action, status.is_armed(&action))).clicked(ui) {
            status.manage(action);
        }
    }
}

/// The button for something that the hosting player does about a guest.
pub fn manage_button(action: &Manage, armed: bool) -> Button {
    match action {
        _ if armed => Button::new("Are you sure?").selected(true),
        Manage::StandIn(_) => Button::new("Stand-in")
            .hint("A bot plays until they are back, and spends no swap or illusion"),
        Manage::Wait(_) => Button::new("Wait for them").hint("Take the bot out"),
        Manage::Remove(_) => Button::new("Remove pawn"),
        _ => Button::new("Send away"),
    }
}
