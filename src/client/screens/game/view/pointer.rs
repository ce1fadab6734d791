//! What the pointer does on the board.

use egui::{Id, PointerButton, Pos2, Response, Ui};
use rules::SeatId;

use super::Out;
use crate::client::board::{Camera, Canvas};
use crate::table::player::scene::board::Target;
use crate::table::player::scene::{Aim, Clicks};
use crate::table::player::{Command, KeyCommand};

/// How near an edge, as a share of a cell, the Devil's click casts an illusion and not a step.
const EDGE_REACH: f32 = 0.17;

/// What a click at a point would mean.
fn click_at(canvas: &Canvas, clicks: &Clicks, point: Pos2) -> Option<Command> {
    let edge = |reach| canvas.edge_near(point, reach).map(Command::Edge);
    let cast = edge(EDGE_REACH).filter(|_| clicks.casts);
    match clicks.aim.as_ref()? {
        Aim::Edge => edge(0.5),
        Aim::Pawn => pawn_at(canvas, clicks, point).map(Command::Pawn).or(cast),
        Aim::Cell(_) => cast.or(canvas.cell_at(point).map(Command::Cell)),
    }
}

fn pawn_at(canvas: &Canvas, clicks: &Clicks, point: Pos2) -> Option<SeatId> {
    canvas.pawn_at(clicks.pawns.iter().map(|&(cell, _)| cell), point)
}

/// Notes the pawn that is pointed at, and gives what a click would pick.
pub fn hover(
    canvas: &Canvas,
    response: &Response,
    clicks: &Clicks,
    out: &mut Out,
) -> Option<Target> {
    let point = response.hover_pos()?;
    out.point(pawn_at(canvas, clicks, point).and_then(|seat| clicks.pawns[seat.index()].1));
    match click_at(canvas, clicks, point)? {
        Command::Cell(cell) => Some(Target::Cell(cell)),
        Command::Edge(edge) => Some(Target::Edge(edge)),
        _ => None,
    }
}

pub fn act(
    ui: &Ui,
    camera: &mut Camera,
    canvas: &Canvas,
    response: &Response,
    clicks: &Clicks,
) -> Vec<Command> {
    let Some(point) = response.interact_pointer_pos() else {
        return Vec::new();
    };
    let mut commands = Vec::new();
    if response.clicked() && clicks.skip {
        commands.push(Command::Key(KeyCommand::Skip));
    } else if response.secondary_clicked() {
        commands.extend(canvas.edge_near(point, 0.5).map(Command::Edge));
    } else if response.clicked() {
        commands.extend(click_at(canvas, clicks, point));
    } else if response.dragged_by(PointerButton::Primary) {
        // A drag that begins on or beside the plan draws it; any other moves the board.
        let drawing = Id::new("drawing a plan");
        if response.drag_started() {
            let origin = ui.input(|input| input.pointer.press_origin());
            let first = origin.and_then(|origin| canvas.cell_at(origin));
            let first = first.filter(|first| match &clicks.aim {
                Some(Aim::Cell(plan)) => plan.iter().any(|cell| cell.manhattan(*first) <= 1),
                _ => false,
            });
            ui.data_mut(|data| data.insert_temp(drawing, first.is_some()));
            commands.extend(first.map(Command::Cell));
        }
        if ui.data(|data| data.get_temp(drawing)).unwrap_or(false) {
            commands.extend(canvas.cell_at(point).map(Command::Cell));
        } else {
            camera.pan(response.drag_delta());
        }
    }
    commands
}
