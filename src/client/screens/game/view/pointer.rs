//! What the pointer does on the board.

use egui::{Id, PointerButton, Pos2, Response, Ui};
use rules::{Cell, Edge, SeatId};

use crate::client::board::Camera;
use crate::client::board::Canvas;
use crate::client::keys::Command;
use crate::table::player::scene::board::Target;
use crate::table::player::{PastMove, Phase, Play, Tool};

/// How near an edge, as a share of a cell, the Devil's click casts an illusion and not a step.
const EDGE_REACH: f32 = 0.17;

/// What a click at a point would mean.
enum Aim {
    Cell(Cell),
    Edge(Edge),
    Target(SeatId),
}

fn aim(canvas: &Canvas, play: &Play, point: Pos2) -> Option<Aim> {
    let editor = play
        .visible_editor()
        .filter(|editor| play.phase == Phase::Plan(editor.seat))?;
    let casts = play.race.is_devil(editor.seat) && play.race.public.turn.illusions.get() > 0;
    let edge = canvas.edge_near(point, EDGE_REACH).filter(|_| casts);
    match editor.tool {
        Tool::Edge(..) => canvas.edge_near(point, 0.5).map(Aim::Edge),
        Tool::Swap => pawn_at(canvas, play, point)
            .map(Aim::Target)
            .or(edge.map(Aim::Edge)),
        Tool::Walk => edge.map(Aim::Edge).or(canvas.cell_at(point).map(Aim::Cell)),
    }
}

fn pawn_at(canvas: &Canvas, play: &Play, point: Pos2) -> Option<SeatId> {
    let pawns = play.race.public.turn.pawns.iter();
    canvas.pawn_at(pawns.map(|pawn| pawn.cell), point)
}

/// The latest move of the rival that is pointed at.
pub fn studied(canvas: &Canvas, response: &Response, play: &Play) -> Option<PastMove> {
    let swapping = play
        .editor
        .as_ref()
        .is_some_and(|editor| editor.tool == Tool::Swap);
    let covered = matches!(play.phase, Phase::Cover(_));
    let seat = pawn_at(
        canvas,
        play,
        response.hover_pos().filter(|_| !swapping && !covered)?,
    )?;
    let round = play.race.public.reveals.len().checked_sub(1)?;
    (play.phase != Phase::Plan(seat)).then_some(PastMove { round, seat })
}

/// What a click would pick.
pub fn pointed(canvas: &Canvas, response: &Response, play: &Play) -> Option<Target> {
    match aim(canvas, play, response.hover_pos()?)? {
        Aim::Cell(cell) => Some(Target::Cell(cell)),
        Aim::Edge(edge) => Some(Target::Edge(edge)),
        Aim::Target(_) => None,
    }
}

pub fn act(
    ui: &Ui,
    camera: &mut Camera,
    canvas: &Canvas,
    response: &Response,
    play: &mut Play,
    now: f64,
) {
    let Some(point) = response.interact_pointer_pos() else {
        return;
    };
    if response.clicked() && play.playback.is_some() {
        play.command(Command::Skip, now);
    } else if response.secondary_clicked() {
        if let Some(edge) = canvas.edge_near(point, 0.5) {
            play.mark(edge);
        }
    } else if response.clicked() {
        match aim(canvas, play, point) {
            Some(Aim::Cell(cell)) => play.point_at(cell),
            Some(Aim::Edge(edge)) => play.mark(edge),
            Some(Aim::Target(seat)) => play.name_target(seat),
            None => {}
        }
    } else if response.dragged_by(PointerButton::Primary) {
        drag(ui, camera, canvas, response, play, point);
    }
}

/// A drag that begins on or beside the plan draws it; any other moves the board.
fn drag(
    ui: &Ui,
    camera: &mut Camera,
    canvas: &Canvas,
    response: &Response,
    play: &mut Play,
    point: Pos2,
) {
    let drawing = Id::new("drawing a plan");
    if response.drag_started() {
        let origin = ui.input(|input| input.pointer.press_origin());
        let plan = play
            .visible_editor()
            .filter(|editor| editor.tool == Tool::Walk);
        let plan = plan.map(|editor| editor.draft.cells()).unwrap_or_default();
        let first = origin.and_then(|origin| canvas.cell_at(origin));
        let first = first.filter(|first| plan.iter().any(|cell| cell.manhattan(*first) <= 1));
        ui.data_mut(|data| data.insert_temp(drawing, first.is_some()));
        if let Some(first) = first {
            play.point_at(first);
        }
    }
    if !ui.data(|data| data.get_temp(drawing)).unwrap_or(false) {
        camera.pan(response.drag_delta());
    } else if let Some(cell) = canvas
        .cell_at(point)
        .filter(|_| play.visible_editor().is_some())
    {
        play.point_at(cell);
    }
}
