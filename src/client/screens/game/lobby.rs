//! The page of a LAN table: who has which seat, the invite, the rules and the chat.

use egui::{Align, Align2, Layout, RichText, Sense, Ui, vec2};
use rules::SeatId;

use super::summary;
use super::view::{ChatBox, seat_card};
use crate::client::art::Look;
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{
    Button, Page, Plate, card, escape, heading, is_low, line, note, paragraph, scrolling, within,
};
use crate::net::Invite;
use crate::table::player::{Command, Control, TableStatus};
use crate::table::protocol::{Lobby, Manage, Occupant, Presence, Request};

pub enum Wish {
    Back,
    Rearrange,
}

/// With `over_game`, it has been opened from the pause menu.
pub fn show(
    ui: &mut Ui,
    status: &mut TableStatus,
    chat: &mut ChatBox,
    invite: Option<&Invite>,
    over_game: bool,
) -> Option<Wish> {
    let lobby = status.lobby.clone()?;
    let typing = chat.is_typing();
    let page = Page::new(ui, if over_game { "The table" } else { "Lobby" });
    let (left, right) = page.columns(if page.narrow { 0.66 } else { 0.55 });
    let game = |ui: &mut Ui| {
        heading(ui, "The game");
        card(ui, |ui| game_summary(ui, &lobby));
    };
    let chat_alone = page.narrow || is_low(ui);
    scrolling(ui, left, "seats", |ui| {
        if let Some(invite) = invite {
            heading(ui, "The invite");
            card(ui, |ui| invitation(ui, invite, &lobby));
        }
        heading(ui, "The souls");
        for seat in lobby.rules.seats.ids() {
            ui.push_id(seat, |ui| seat_row(ui, status, &lobby, seat));
        }
        spectators(ui, status, &lobby);
        if chat_alone {
            game(ui);
        }
    });
    let rest = within(ui, right, |ui| {
        if !chat_alone {
            game(ui);
        }
        heading(ui, "Chat");
        ui.available_rect_before_wrap()
    });
    Plate::card().paint(ui.painter(), rest);
    chat.show(ui, rest.shrink(12.0), status.chat.lines.make_contiguous());
    chat.said.take().inspect(|words| status.chat.say(words));

    let wish = match over_game {
        true => page
            .action(ui, Button::new("Back to the game"))
            .clicked()
            .then_some(Wish::Back),
        false => footer(ui, &page, status, &lobby),
    };
    // Guests would lose their lobby to a stray key.
    let escapable = over_game || !status.is_hosting() || status.guests_seated() == 0;
    wish.or((escape(ui) && !typing && escapable).then_some(Wish::Back))
}

fn invitation(ui: &mut Ui, invite: &Invite, lobby: &Lobby) {
    let (now, id) = (ui.input(|input| input.time), ui.id().with("copied"));
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let copied_at = ui.data(|data| data.get_temp::<f64>(id));
            let copied = copied_at.is_some_and(|at| now - at < 2.0);
            let copy = Button::new(if copied { "Copied" } else { "Copy the invite" });
            if copy.size(vec2(130.0, 32.0)).clicked(ui) {
                ui.ctx().copy_text(invite.to_string());
                ui.data_mut(|data| data.insert_temp(id, now));
            }
            let (rect, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
            let (address, ink) = (invite.typed_address(), palette().bone);
            line(
                ui.painter(),
                rect,
                Align2::LEFT_CENTER,
                &address,
                bold(20.0),
                ink,
            );
        });
    });
    let link = RichText::new(invite.to_string()).font(sans(12.0));
    ui.add(egui::Label::new(link.color(palette().smoke)).truncate());
    let password = if lobby.password {
        " They need your password."
    } else {
        ""
    };
    note(
        ui,
        format!("Friends press Join, and pick this table or give its address.{password}"),
    );
}

fn seat_row(ui: &mut Ui, status: &mut TableStatus, lobby: &Lobby, seat: SeatId) {
    let (player, presence) = (&lobby.players[seat.index()], lobby.presence_of(seat));
    let mut facts = vec![
        match (&player.occupant, presence) {
            (_, Presence::Vacant) => "waiting for a guest",
            (_, Presence::Away) => "away",
            (_, Presence::StoodIn) => "away, with a stand-in",
            (_, Presence::Ready) => "ready",
            (Occupant::Guest, _) if lobby.in_lobby => "not ready yet",
            (Occupant::Guest, _) => "guest",
            (Occupant::Person, _) => "at the host’s computer",
            _ => "bot",
        }
        .to_owned(),
    ];
    let devil = lobby.rules.seats.devil();
    if devil != Some(seat) {
        let steps = player.handicap.get();
        facts.extend((steps != 0).then(|| format!("{steps:+} steps")));
        facts.extend(player.lantern.then(|| "lantern".to_owned()));
    }
    let name = match presence {
        Presence::Vacant => "An empty seat",
        _ => status.name(seat),
    };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
    let mut painter = ui.painter().clone();
    let present = matches!(presence, Presence::Here | Presence::Ready);
    painter.set_opacity(if present { 1.0 } else { 0.6 });
    let (look, own) = (Look::of(seat, devil), lobby.yours.contains(&seat));
    seat_card(&painter, rect, look, own, (name, &facts.join(" · ")));

    within(ui, rect.shrink(11.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let seated = player.occupant == Occupant::Guest && presence != Presence::Vacant;
            if !present && !lobby.in_lobby {
                for control in status.absence_controls(seat) {
                    manage(ui, status, control);
                }
            } else if seated && status.is_hosting() {
                manage(
                    ui,
                    status,
                    status.control("Send away", Manage::Kick(player.name.clone())),
                );
            }
            if presence == Presence::Ready {
                tick(ui);
            }
        });
    });
}

fn manage(ui: &mut Ui, status: &mut TableStatus, control: Control) {
    if let (true, Command::Manage(action)) = (Button::from(&control).clicked(ui), control.command) {
        status.manage(action);
    }
}

/// A ready mark.
fn tick(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(34.0, 32.0), Sense::hover());
    let points = [vec2(-9.0, 0.0), vec2(-3.0, 7.0), vec2(9.0, -8.0)];
    let points = points.map(|point| rect.center() + point);
    ui.painter().line(points.into(), (3.0, palette().gold));
}

fn spectators(ui: &mut Ui, status: &mut TableStatus, lobby: &Lobby) {
    if lobby.spectators.is_empty() {
        return;
    }
    ui.add_space(6.0);
    heading(ui, "Watching");
    card(ui, |ui| {
        for name in &lobby.spectators {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(200.0, 32.0), Sense::hover());
                line(
                    ui.painter(),
                    rect,
                    Align2::LEFT_CENTER,
                    name.as_str(),
                    sans(15.0),
                    palette().bone,
                );
                if status.is_hosting() {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        manage(
                            ui,
                            status,
                            status.control("Send away", Manage::Kick(name.clone())),
                        );
                    });
                }
            });
        }
    });
}

fn game_summary(ui: &mut Ui, lobby: &Lobby) {
    let (width, height) = (lobby.size.width(), lobby.size.height());
    let time = match lobby.timer {
        Some(timer) => format!("{} seconds", u16::from(timer)),
        None => "all the time you need".to_owned(),
    };
    paragraph(
        ui,
        format!("{width} × {height} cells, and {time} for each round."),
    );
    summary::race(ui, &lobby.rules, lobby.size);
}

fn footer(ui: &mut Ui, page: &Page, status: &mut TableStatus, lobby: &Lobby) -> Option<Wish> {
    let mut used = page.back_slot();
    let leave = Button::new("Leave").at(ui, used).clicked();
    let mut wish = leave.then_some(Wish::Back);
    let awaited = awaited(status, lobby);
    if status.is_hosting() && lobby.in_lobby {
        used = page.after(used, 200.0);
        if Button::new("Change the table").at(ui, used).clicked() {
            wish = Some(Wish::Rearrange);
        }
        if page
            .action(ui, Button::new("Begin the race").enabled(awaited.is_none()))
            .clicked()
        {
            status.ask(Request::Manage(Manage::Start));
        }
    } else if let Some(ready) = status.own_readiness().filter(|_| lobby.in_lobby) {
        let button = Button::new(if ready { "Wait, not yet" } else { "I am ready" });
        if page
            .action(ui, button.enabled(status.lost.is_none()))
            .clicked()
        {
            status.ask(Request::Ready(!ready));
        }
    }

    let trouble = status
        .lost
        .as_ref()
        .map(|why| format!("{why} Trying again…"));
    let trouble = trouble.or(status.bulletin(ui.input(|i| i.time)).map(str::to_owned));
    let (words, ink) = match (trouble, awaited) {
        (Some(trouble), _) => (trouble, palette().ember),
        _ if !lobby.in_lobby => ("You are in the next game.".to_owned(), palette().ash),
        (None, Some(awaited)) => (awaited, palette().ash),
        (None, None) if status.is_hosting() => ("Everyone is ready.".to_owned(), palette().gold),
        (None, None) => ("Waiting for the host to begin…".to_owned(), palette().ash),
    };
    page.remark(ui, [used, page.action_slot()], &words, ink);
    wish
}

/// What keeps the game from beginning.
fn awaited(status: &TableStatus, lobby: &Lobby) -> Option<String> {
    let guests = SeatId::zip(&lobby.players).filter(|(_, p)| p.occupant == Occupant::Guest);
    let unready = guests.filter(|&(seat, _)| lobby.presence_of(seat) != Presence::Ready);
    let is_vacant = |seat: &SeatId| lobby.presence_of(*seat) == Presence::Vacant;
    let (vacant, slow): (Vec<_>, Vec<_>) = unready.map(|(seat, _)| seat).partition(is_vacant);
    let slow: Vec<_> = slow.into_iter().map(|seat| status.name(seat)).collect();
    match vacant.len() {
        0 if slow.is_empty() => None,
        0 => Some(format!("Not ready yet: {}.", slow.join(", "))),
        1 => Some("Waiting for a guest…".to_owned()),
        count => Some(format!("Waiting for {count} guests…")),
    }
}
