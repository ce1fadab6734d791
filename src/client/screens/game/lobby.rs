//! The page of a LAN table: who has which seat, the invite, the rules and the chat.

use egui::{Align, Align2, Layout, RichText, Sense, Ui, vec2};
use table::language::Phrase;
use table::player::scene::{SeatScene, SpectatorScene, TableScene};
use table::player::{Control, TableStatus};
use table::protocol::TableCode;
use table::{phrase, say};

use super::code;
use super::view::{CODE_HINT, ChatBox, seat_card};
use crate::client::open_table::OpenTable;
use crate::client::screen::{Navigate, Route};
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{
    Button, Page, Pen, Plate, escape, full_row, heading, is_low, note, paragraph, scrolling,
    section, within,
};
use crate::driver::Hosted;
use crate::net::Invite;

/// With `covering`, it has been opened over a game or a television's lobby.
pub fn show(
    ui: &mut Ui,
    table: &mut OpenTable,
    chat: &mut ChatBox,
    covering: bool,
) -> Option<Navigate> {
    let scene = TableScene::new(&table.client.status, ui.input(|input| input.time))?;
    let (typing, web, status) = (chat.is_typing(), table.page(), &mut table.client.status);
    let password = status.lobby.as_ref()?.password;
    let page = Page::new(
        ui,
        if covering {
            say!("party-table")
        } else {
            say!("party-lobby")
        },
    );
    let (left, right) = page.columns(if page.narrow { 0.66 } else { 0.55 });
    let game = |ui: &mut Ui| {
        section(ui, say!("party-game"), |ui| {
            (scene.standing.iter().chain(&scene.rules)).for_each(|words| paragraph(ui, words))
        });
    };
    let chat_alone = page.narrow || is_low(ui);
    scrolling(ui, left, "seats", |ui| {
        if let Some(Hosted {
            invite,
            lan_options,
            ..
        }) = table.connection.hosted()
        {
            let code = lan_options.code;
            section(ui, say!("party-invite"), |ui| {
                invitation(ui, invite, password, code)
            });
        }
        heading(ui, say!("party-souls"));
        for (index, seat) in scene.seats.iter().enumerate() {
            ui.push_id(index, |ui| seat_row(ui, status, seat));
        }
        spectators(ui, status, &scene.spectators);
        // The footer has the first.
        if let Some(others @ [_, ..]) = scene.controls.get(1..) {
            let row = full_row(ui, 44.0);
            within(ui, row, |ui| {
                buttons(ui, status, say!("party-evening"), others, false)
            });
        }
        if chat_alone || web.is_some() {
            game(ui);
        }
    });
    let rest = within(ui, right, |ui| {
        match web {
            Some(ref web) => {
                let room = full_row(ui, right.height() * 0.55);
                code::show(ui, room, web.clone(), password);
            }
            None if chat_alone => {}
            None => game(ui),
        }
        heading(ui, say!("party-chat"));
        ui.available_rect_before_wrap()
    });
    Plate::card().paint(ui.painter(), rest);
    chat.show(ui, rest.shrink(12.0), &scene.chat);
    chat.said.take().inspect(|words| status.chat.say(words));

    let back = if table.client.play.is_some() {
        say!("party-back-to-game")
    } else {
        say!("widget-back")
    };
    let next = match covering {
        true => (page.action(ui, Button::new(back)).clicked()).then_some(Navigate::Back),
        false => footer(ui, &page, status, &scene),
    };
    let enlarge = Button::new(say!("party-enlarge")).hint(CODE_HINT);
    let slot = page.header.with_min_x(page.header.right() - 190.0);
    let enlarged = web.is_some() && enlarge.at(ui, slot).clicked();
    let escaped = escape(ui) && !typing && (covering || may_escape(status));
    next.or(enlarged.then_some(Navigate::To(Route::Code)))
        .or(escaped.then_some(Navigate::Back))
}

/// Guests would lose their lobby, or their own seat, to a stray key.
pub fn may_escape(status: &TableStatus) -> bool {
    match status.is_hosting() {
        true => status.guests_seated() == 0,
        false => !status.holds_a_guests_seat(),
    }
}

pub fn press(status: &mut TableStatus, control: &Control, pressed: bool) {
    if pressed {
        status.command(control.command.clone());
    }
}

fn invitation(ui: &mut Ui, invite: &Invite, password: bool, code: Option<TableCode>) {
    let (now, id) = (ui.input(|input| input.time), ui.id().with("copied"));
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let copied_at = ui.data(|data| data.get_temp::<f64>(id));
            let copied = copied_at.is_some_and(|at| now - at < 2.0);
            let copy = Button::new(if copied {
                say!("party-copied")
            } else {
                say!("party-copy")
            });
            let width = (Button::new(say!("party-copy")).natural_size(ui).x).max(130.0);
            if copy.size(vec2(width, 32.0)).clicked(ui) {
                ui.ctx().copy_text(invite.to_string());
                ui.data_mut(|data| data.insert_temp(id, now));
            }
            let (rect, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
            let (address, ink) = (invite.typed_address(), palette().bone);
            Pen::new(ui.painter(), bold(20.0), ink).fitted(rect, Align2::LEFT_CENTER, &address);
        });
    });
    let link = RichText::new(invite.to_string()).font(sans(12.0));
    ui.add(egui::Label::new(link.color(palette().smoke)).truncate());
    let needed = match code.filter(|_| !password) {
        Some(code) => phrase!("party-need-code", code = code.to_string()),
        None => phrase!("party-need-password"),
    };
    note(
        ui,
        Phrase::sentences([phrase!("party-how-to-join"), needed]),
    );
}

fn seat_row(ui: &mut Ui, status: &mut TableStatus, seat: &SeatScene) {
    let ends = width_of(ui, &seat.controls) + if seat.ready { 40.0 } else { 0.0 };
    // Buttons that would leave the name no room go beneath it.
    let beneath = ui.available_width() - ends < 200.0;
    let (rect, mut painter) = (full_row(ui, 54.0), ui.painter().clone());
    painter.set_opacity(if seat.vacant || seat.away { 0.6 } else { 1.0 });
    seat_card(
        &painter,
        rect,
        seat.look,
        seat.yours,
        (&seat.name, &seat.state),
        if beneath {
            46.0
        } else {
            (ends + 11.0).max(46.0)
        },
    );
    let row = if beneath {
        full_row(ui, 32.0)
    } else {
        rect.shrink(11.0)
    };
    within(ui, row, |ui| {
        buttons(ui, status, &seat.title, &seat.controls, seat.ready)
    });
}

/// The width that [`buttons`] takes.
fn width_of(ui: &Ui, all: &[Control]) -> f32 {
    let width = |control| Button::from(control).natural_size(ui).x + 6.0;
    all.iter().map(width).sum()
}

/// A row's controls, at its right-hand end.
fn buttons(ui: &mut Ui, status: &mut TableStatus, whose: &str, all: &[Control], ready: bool) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for control in all.iter().rev() {
            let name = say!("widget-named", subject = whose, name = &control.label);
            let button = Button::from(control).named(name);
            press(status, control, button.clicked(ui));
        }
        if ready {
            tick(ui);
        }
    });
}

/// A ready mark.
fn tick(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(34.0, 32.0), Sense::hover());
    let points = [vec2(-9.0, 0.0), vec2(-3.0, 7.0), vec2(9.0, -8.0)];
    let points = points.map(|point| rect.center() + point);
    ui.painter().line(points.into(), (3.0, palette().gold));
}

fn spectators(ui: &mut Ui, status: &mut TableStatus, spectators: &[SpectatorScene]) {
    if spectators.is_empty() {
        return;
    }
    ui.add_space(6.0);
    section(ui, say!("party-spectators"), |ui| {
        for SpectatorScene {
            name,
            state,
            controls,
        } in spectators
        {
            let (row, ink) = (full_row(ui, 32.0), palette().bone);
            let room = row.with_max_x(row.right() - width_of(ui, controls));
            let beneath = room.width() < 120.0;
            let room = if beneath { row } else { room };
            Pen::new(ui.painter(), sans(15.0), ink).fitted(
                room,
                Align2::LEFT_CENTER,
                &format!("{name} · {state}"),
            );
            let row = if beneath { full_row(ui, 32.0) } else { row };
            within(ui, row, |ui| buttons(ui, status, name, controls, false));
        }
    });
}

fn footer(
    ui: &mut Ui,
    page: &Page,
    status: &mut TableStatus,
    scene: &TableScene,
) -> Option<Navigate> {
    let mut used = page.back_slot();
    let label = if scene.leave.selected {
        &scene.leave.label
    } else {
        say!("party-leave")
    };
    let leave = Button::new(label)
        .confirming(scene.leave.selected)
        .at(ui, used)
        .clicked();
    let asks = status.holds_a_guests_seat();
    press(status, &scene.leave, leave && asks);
    let mut next = (leave && !asks).then_some(Navigate::Back);
    if status.is_hosting() && status.lobby.as_ref()?.in_lobby() {
        used = page.after(used, 200.0);
        if Button::new(say!("party-change")).at(ui, used).clicked() {
            next = Some(Navigate::To(Route::Rearrange));
        }
    }
    if let Some(control) = scene.controls.first() {
        press(status, control, page.action(ui, control.into()).clicked());
    }
    let (words, ink) = match &scene.notice {
        Some(notice) => (notice, palette().ember),
        None => (&scene.awaited, palette().ash),
    };
    page.remark(ui, [used, page.action_slot()], words, ink);
    next
}
