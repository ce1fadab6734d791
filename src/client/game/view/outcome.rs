//! The end of a game: the verdict, the places, the running score and the rematch.

use egui::{Align, Align2, Layout, Rect, Sense, Ui, vec2};
use rules::{Ending, Finish, Place, SeatId};

use super::legend::{self, Sign};
use super::{Frames, header, souls, unveiling};
use crate::client::art::Mark;
use crate::client::game::play::{Finale, Leave, Play};
use crate::client::game::race::Race;
use crate::client::keys::{self, Command};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, escape, heading, line, note, plural, within};

/// A key pressed to skip the last reveal must not start the next game.
const SETTLE_SECONDS: f32 = 1.5;

pub fn show(ui: &mut Ui, frames: &Frames, play: &mut Play) -> Option<Leave> {
    let now = ui.input(|input| input.time);
    let mut commands = ui.input(keys::commands);
    within(ui, frames.header, |ui| {
        let zoom = |ui: &mut Ui| header::zoom_buttons(ui, play);
        commands.extend(
            ui.with_layout(Layout::right_to_left(Align::Center), zoom)
                .inner,
        );
    });
    for zoom in commands
        .into_iter()
        .filter(|c| matches!(c, Command::ZoomIn | Command::ZoomOut))
    {
        play.command(zoom, now);
    }
    let (race, finale) = (&play.race, play.finale.as_mut()?);
    let age = (now - finale.began) as f32;
    if age < unveiling::SECONDS {
        ui.ctx().request_repaint();
    }

    let signs = [
        (Sign::Path, "true path"),
        (Sign::Mark(Mark::Illusion), "illusion"),
    ];
    let room = legend::paint(ui.painter(), frames.panel(ui), &signs);
    let chosen = within(ui, room, |ui| places(ui, race, &finale.epilogue.ending));
    let (rematch, leave) = buttons(ui, room, race, finale);

    let area = frames.board.with_max_y(frames.bar.top() + 14.0);
    let (canvas, response) = play.camera.view(ui, area, race.board().size);
    unveiling::paint(&canvas, race, finale, chosen, age);
    if response.dragged_by(egui::PointerButton::Primary) {
        play.camera.pan(response.drag_delta());
    }
    let (verdict, story) = verdict(race, &finale.epilogue.ending);
    line(
        ui.painter(),
        frames.header,
        Align2::CENTER_CENTER,
        verdict,
        serif(36.0),
        palette().gold,
    );
    let foot = frames.bar.with_min_y(area.bottom());
    line(
        ui.painter(),
        foot,
        Align2::CENTER_CENTER,
        &story,
        sans(16.0),
        palette().bone,
    );

    if rematch && (age > SETTLE_SECONDS || ui.input(|input| input.pointer.any_click())) {
        play.rematch();
    }
    (leave || escape(ui)).then_some(Leave::Table)
}

fn verdict(race: &Race, ending: &Ending) -> (&'static str, String) {
    let mortals = ending
        .winners
        .iter()
        .filter(|&&seat| !race.is_devil(seat))
        .count();
    let verdict = match (ending.winners.len(), mortals) {
        (0, _) => "Nobody gets out",
        (_, 0) => "All souls are damned",
        (_, 1) => "A soul is saved",
        _ => "Souls are saved",
    };
    let names: Vec<_> = ending.winners.iter().map(|&seat| race.name(seat)).collect();
    let (names, round) = (names.join(" and "), ending.round);
    let story = match ending.finish {
        Finish::Exit => format!("{names} reached the gate in round {round}."),
        Finish::RoundLimit => format!("{names} stood nearest the gate after round {round}."),
        Finish::NoMortalLeft => format!("No mortal was left in the race after round {round}."),
    };
    (verdict, story)
}

/// Gives the seat that is pointed at.
fn places(ui: &mut Ui, race: &Race, ending: &Ending) -> Option<SeatId> {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        heading(ui, "The places");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            note(ui, "games won")
        });
    });
    let mut pointed = None;
    for place in &ending.places {
        let (seat, size) = (place.seat, vec2(ui.available_width(), 52.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let won = ending.winners.contains(&seat);
        let text = (race.name(seat), &*standing(race, place, won));
        souls::card(ui.painter(), rect, race.look(seat), won, text);
        let (wins, ink) = (race.score.0[seat.index()].to_string(), palette().gold);
        let slot = rect.with_min_x(rect.right() - 48.0);
        line(
            ui.painter(),
            slot,
            Align2::CENTER_CENTER,
            &wins,
            serif(26.0),
            ink,
        );
        pointed = pointed.or(response.hovered().then_some(seat));
    }
    note(ui, "Point at a soul to see its path alone.");
    pointed
}

fn standing(race: &Race, place: &Place, won: bool) -> String {
    let rank = ["1st", "2nd", "3rd", "4th", "5th", "6th"][usize::from(place.rank.clamp(1, 6)) - 1];
    match place.distance {
        _ if race.public.turn.pawn(place.seat).resigned => "resigned".into(),
        Some(0) if won => format!("{rank} · through the gate"),
        Some(0) => format!("{rank} · at the gate, just too late"),
        Some(steps) => format!("{rank} · {} from the gate", plural(steps, "step")),
        None => format!("{rank} · locked in"),
    }
}

/// Tells whether a rematch is asked for, and whether the table is left.
fn buttons(ui: &mut Ui, room: Rect, race: &Race, finale: &mut Finale) -> (bool, bool) {
    let mut bottom = room.bottom() - 4.0;
    let mut place = |button: Button, height: f32| {
        let slot = room.with_max_y(bottom).with_min_y(bottom - height);
        bottom -= height + 8.0;
        button.at(ui, slot).clicked()
    };
    let leave = place(Button::new("Leave the table"), 36.0);
    if race.rules().seats.devil().is_some() {
        let pass = Button::new("Pass the Devil on").selected(finale.pass_devil);
        finale.pass_devil ^= place(pass.hint("The next seat is the Devil in the rematch"), 36.0);
    }
    (place(Button::new("Rematch").main(), 46.0), leave)
}
