//! The end of a game: the verdict, the places, the running score and the rematch.

use egui::{Align, Align2, Event, Layout, Rect, Sense, Ui, vec2};
use rules::{Ending, Finish, Place, SeatId};

use super::legend::{self, Sign};
use super::{Frames, GameView, header, notices, seat_cards};
use crate::client::art::Mark;
use crate::client::board::{self, Camera};
use crate::client::keys::{self, Command};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, escape, heading, line, note, plural, within};
use crate::table::player::scene::board::Occasion;
use crate::table::player::scene::end_board;
use crate::table::player::{Finale, Leave, Play, Race, TableStatus};
use crate::table::protocol::{Manage, Presence, Request};

const SETTLE_SECONDS: f64 = 1.5;

pub fn show(
    ui: &mut Ui,
    frames: &Frames,
    view: &mut GameView,
    play: &mut Play,
    status: &mut TableStatus,
) -> Option<Leave> {
    let now = ui.input(|input| input.time);
    let typing = view.chat.is_typing();
    if !typing {
        settle(ui, play.finale.as_ref()?);
    }
    let room = panel(ui, frames);
    let (race, finale) = (&play.race, play.finale.as_mut()?);
    let (chosen, top) = within(ui, room, |ui| {
        let chosen = places(ui, race, status, &finale.result.record.ending);
        notices::show(ui, race, status, now);
        (chosen, ui.cursor().top())
    });
    let mut room = room.with_min_y(top);
    let (rematch, leave) = buttons(ui, &mut room, race, status, finale);
    notices::chat(ui, room, &mut view.chat, status, now);

    let (title, story) = verdict(race, &finale.result.record.ending);
    let commands = ui.input(keys::commands).into_iter().filter(|_| !typing);
    stage(
        ui,
        frames,
        &mut view.camera,
        play,
        chosen,
        (title, &story),
        commands.collect(),
    );
    if rematch {
        play.rematch();
    }
    leave.or((escape(ui) && !typing && !status.is_hosting()).then_some(Leave::Table))
}

/// Shows a finished game under another title, and gives the empty panel.
pub fn unveil(ui: &mut Ui, camera: &mut Camera, play: &mut Play, title: &str) -> Option<Rect> {
    settle(ui, play.finale.as_ref()?);
    let frames = Frames::of(ui.max_rect());
    stage(ui, &frames, camera, play, None, (title, ""), Vec::new());
    Some(panel(ui, &frames))
}

/// At first the keyboard is ignored: what it sends was meant for a round that never came.
fn settle(ui: &Ui, finale: &Finale) {
    if ui.input(|input| input.time) - finale.began < SETTLE_SECONDS {
        ui.input_mut(|input| {
            input
                .events
                .retain(|event| !matches!(event, Event::Key { .. }))
        });
        ui.memory_mut(|memory| memory.stop_text_input());
    }
}

fn panel(ui: &Ui, frames: &Frames) -> Rect {
    let signs = [
        (Sign::Path, "true path"),
        (Sign::Mark(Mark::Illusion), "illusion"),
    ];
    legend::paint(ui.painter(), frames.panel(ui), &signs)
}

/// The unveiled board, between a title and a line of story.
fn stage(
    ui: &mut Ui,
    frames: &Frames,
    camera: &mut Camera,
    play: &mut Play,
    chosen: Option<SeatId>,
    (title, story): (&str, &str),
    mut commands: Vec<Command>,
) {
    let now = ui.input(|input| input.time);
    within(ui, frames.header, |ui| {
        let zoom = |ui: &mut Ui| header::zoom_buttons(ui, camera);
        commands.extend(
            ui.with_layout(Layout::right_to_left(Align::Center), zoom)
                .inner,
        );
    });
    commands.retain(|command| matches!(command, Command::ZoomIn | Command::ZoomOut));
    for zoom in commands {
        play.command(zoom, now);
    }
    let Some(scene) = end_board(play, chosen, now) else {
        return;
    };
    if matches!(scene.occasion, Occasion::End { progress: ..1.0 }) {
        ui.ctx().request_repaint();
    }
    let area = frames.board.with_max_y(frames.bar.top() + 14.0);
    let (mut canvas, response) = camera.view(ui, area, play.race.board().size);
    board::paint(&mut canvas, &scene);
    if response.dragged_by(egui::PointerButton::Primary) {
        camera.pan(response.drag_delta());
    }
    let (painter, middle) = (ui.painter(), Align2::CENTER_CENTER);
    line(
        painter,
        frames.header,
        middle,
        title,
        serif(36.0),
        palette().gold,
    );
    let foot = frames.bar.with_min_y(area.bottom());
    line(painter, foot, middle, story, sans(16.0), palette().bone);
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
fn places(ui: &mut Ui, race: &Race, status: &TableStatus, ending: &Ending) -> Option<SeatId> {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        heading(ui, "The places");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            note(ui, "games won")
        });
    });
    let crowded = status.is_lan() && ending.places.len() > 4;
    let (height, gap) = if crowded { (42.0, 5.0) } else { (52.0, 8.0) };
    ui.spacing_mut().item_spacing.y = gap;
    let mut pointed = None;
    for place in &ending.places {
        let (seat, size) = (place.seat, vec2(ui.available_width(), height));
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let won = ending.winners.contains(&seat);
        let name = match status.presence(seat) {
            Presence::Here => race.name(seat).to_owned(),
            Presence::Ready => format!("{} · ready", race.name(seat)),
            Presence::Vacant => format!("{} · gone", race.name(seat)),
            Presence::Away | Presence::StoodIn => format!("{} · away", race.name(seat)),
        };
        let text = (&*name, &*standing(race, place, won));
        seat_cards::card(ui.painter(), rect, race.look(seat), won, text);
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
    if !crowded {
        note(ui, "Point at a soul to see its path alone.");
    }
    pointed
}

fn standing(race: &Race, place: &Place, won: bool) -> String {
    let rank = ["1st", "2nd", "3rd", "4th", "5th", "6th"][usize::from(place.rank.clamp(1, 6)) - 1];
    match place.distance {
        _ if race.public.turn.pawn(place.seat).resigned => "resigned".into(),
        Some(0) if won => format!("{rank} · through the gate"),
        Some(0) => format!("{rank} · at the gate, just too late"),
        Some(steps) => format!("{rank} · {} to go", plural(steps, "step")),
        None => format!("{rank} · locked in"),
    }
}

/// Takes the foot of the room. Tells whether a rematch is asked for, and where else to go.
fn buttons(
    ui: &mut Ui,
    room: &mut Rect,
    race: &Race,
    status: &mut TableStatus,
    finale: &mut Finale,
) -> (bool, Option<Leave>) {
    let row = room
        .with_min_y(room.bottom() - 36.0)
        .translate(vec2(0.0, -4.0));
    let (left, right) = row.split_left_right_at_fraction(0.5);
    let review = Button::new("Review").hint("Go over the game, and tell mistakes from bad luck");
    let review = review.at(ui, left.with_max_x(left.right() - 4.0));
    let leave = Button::new("Leave the table").at(ui, right.with_min_x(right.left() + 4.0));
    let leave =
        (leave.clicked().then_some(Leave::Table)).or(review.clicked().then_some(Leave::Review));
    room.max.y = row.top() - 8.0;
    let mut place = |button: Button, height: f32| {
        let slot = room.with_min_y(room.bottom() - height);
        room.max.y -= height + 8.0;
        button.at(ui, slot).clicked()
    };
    let headless = status.lobby.as_ref().is_some_and(|room| room.headless);
    let (label, enabled, decides) = match status.own_readiness() {
        _ if status.closed => ("The table has closed", false, false),
        _ if !status.is_lan() || status.is_hosting() => ("Rematch", true, true),
        None => return (false, leave),
        Some(false) => ("Ready for a rematch", true, headless),
        Some(true) if headless => ("Waiting for the others", false, false),
        Some(true) => ("Waiting for the host", false, false),
    };
    let change =
        Button::new("Change the table").hint("Back to the lobby, with the same guests and score");
    if status.is_hosting() && !status.closed && place(change, 36.0) {
        status.ask(Request::Manage(Manage::ReopenLobby));
    }
    if decides && race.rules().seats.devil().is_some() {
        let pass = Button::new("Pass the Devil on").selected(finale.pass_devil);
        finale.pass_devil ^= place(pass.hint("The next seat is the Devil in the rematch"), 36.0);
    }
    (
        place(Button::new(label).main().enabled(enabled), 46.0),
        leave,
    )
}
