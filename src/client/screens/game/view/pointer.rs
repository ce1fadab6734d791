//! What the pointer does on the board.

use egui::{Id, PointerButton, Pos2, Response, Ui};
use rules::{Cell, Edge, SeatId};
use table::player::scene::board::Target;
use table::player::scene::{Aim, Clicks};
use table::player::{Command, KeyCommand, Pencil, Stroke};

use super::Out;
use crate::client::board::{Camera, Canvas};

/// How near an edge, as a share of a cell, the Devil's click casts an illusion and not a step.
const EDGE_REACH: f32 = 0.17;

/// The same for a mortal's click, which pencils it.
const PENCIL_REACH: f32 = 0.1;

/// Further than this from every edge, the pencil is on the cell's rune.
const RUNE_MARGIN: f32 = 0.27;

/// What a click at a point would mean.
fn click_at(canvas: &Canvas, clicks: &Clicks, point: Pos2) -> Option<Command> {
    let edge = |reach| canvas.edge_near(point, reach).map(Command::Edge);
    let cast = edge(EDGE_REACH).filter(|_| clicks.casts);
    let mark = edge(PENCIL_REACH).filter(|_| clicks.pencils);
    match clicks.aim.as_ref()? {
        Aim::Edge => pencil_at(canvas, clicks, point),
        Aim::Pawn => pawn_at(canvas, clicks, point).map(Command::Pawn).or(cast),
        Aim::Cell(_) if clicks.snares => cast.or(canvas.cell_at(point).map(Command::Snare)),
        Aim::Cell(_) => cast.or(mark).or(canvas.cell_at(point).map(Command::Cell)),
    }
}

/// What a right-click would mean, or any click with the pencil in hand.
fn pencil_at(canvas: &Canvas, clicks: &Clicks, point: Pos2) -> Option<Command> {
    let reach = if clicks.pencils { RUNE_MARGIN } else { 0.5 };
    let edge = canvas.edge_near(point, reach).map(Command::Edge);
    edge.or(canvas.cell_at(point).map(Command::Rune))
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
        Command::Cell(cell) | Command::Rune(cell) | Command::Snare(cell) => {
            Some(Target::Cell(cell))
        }
        Command::Edge(edge) => {
            if let Some((_, note)) = clicks.edge_notes.iter().find(|(noted, _)| *noted == edge) {
                response.clone().on_hover_text_at_pointer(note);
            }
            Some(Target::Edge(edge))
        }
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
    if response.clicked() && clicks.skip {
        return vec![Command::Key(KeyCommand::Skip)];
    } else if response.secondary_clicked() {
        return Vec::from_iter(pencil_at(canvas, clicks, point));
    } else if response.clicked() {
        return Vec::from_iter(click_at(canvas, clicks, point));
    }
    let secondary = response.dragged_by(PointerButton::Secondary);
    if !secondary && !response.dragged_by(PointerButton::Primary) {
        return Vec::new();
    }
    let id = Id::new("the drag on the board");
    let origin = ui.input(|input| input.pointer.press_origin());
    let mut drag = match origin.filter(|_| response.drag_started()) {
        Some(origin) => Drag::begin(canvas, clicks, origin, secondary),
        None => ui.data(|data| data.get_temp(id)).unwrap_or(Drag::Pan),
    };
    let commands = match &mut drag {
        Drag::Pan => {
            camera.pan(response.drag_delta());
            Vec::new()
        }
        Drag::Plan(first) => {
            let cells = first.take().into_iter().chain(canvas.cell_at(point));
            cells.map(Command::Cell).collect()
        }
        Drag::Pencil(line) => line.draw_to(canvas, point),
    };
    ui.data_mut(|data| data.insert_temp(id, drag));
    commands
}

#[derive(Clone)]
enum Drag {
    Pan,
    /// Draws the walk, from this cell if that is yet to be sent.
    Plan(Option<Cell>),
    Pencil(Line),
}

impl Drag {
    fn begin(canvas: &Canvas, clicks: &Clicks, origin: Pos2, secondary: bool) -> Self {
        let beside = |plan: &[Cell], first: &Cell| plan.iter().any(|c| c.manhattan(*first) <= 1);
        match &clicks.aim {
            aim if clicks.pencils && (secondary || *aim == Some(Aim::Edge)) => Self::Pencil(Line {
                pencil: Pencil::of(canvas.edge_near(origin, RUNE_MARGIN).is_some()),
                reached: origin,
                last: None,
            }),
            Some(Aim::Cell(plan)) if !secondary => {
                let first = canvas.cell_at(origin).filter(|first| beside(plan, first));
                first.map_or(Self::Pan, |first| Self::Plan(Some(first)))
            }
            _ => Self::Pan,
        }
    }
}

/// A pencil line. Begun on an edge it draws walls, and begun inside a cell an open way.
#[derive(Clone)]
struct Line {
    pencil: Pencil,
    reached: Pos2,
    last: Option<Edge>,
}

impl Line {
    /// Marks the edges all along the way, however far the pointer jumped.
    fn draw_to(&mut self, canvas: &Canvas, point: Pos2) -> Vec<Command> {
        let from = std::mem::replace(&mut self.reached, point);
        let samples = (from.distance(point) / 2.0).ceil().max(1.0);
        let mut commands = Vec::new();
        for sample in 0..=samples as u16 {
            let edge = touched(canvas, from.lerp(point, f32::from(sample) / samples));
            if let Some(edge) = edge.filter(|&edge| self.last != Some(edge)) {
                let (pencil, first) = (self.pencil, self.last.replace(edge).is_none());
                commands.push(Command::Stroke(Stroke {
                    edge,
                    pencil,
                    first,
                }));
            }
        }
        commands
    }
}

/// The edge whose middle a point is near. Near its ends, a line would catch the edges across it.
fn touched(canvas: &Canvas, point: Pos2) -> Option<Edge> {
    let edge = canvas.edge_near(point, RUNE_MARGIN)?;
    let [one, other] = edge.cells().map(|cell| canvas.centre(cell));
    (point.distance(one.lerp(other, 0.5)) <= 0.3 * one.distance(other)).then_some(edge)
}
