//! Where a board's cells and edges lie on the screen.

use egui::{Painter, Pos2, Rect, Stroke, Vec2, vec2};
use rules::{Cell, Direction, Edge, Size};

use crate::client::art::{self, Mark, MarkArt, Pose, Stamps};
use crate::client::preferences;

/// A cell at its widest, in the units of the drawings.
pub const SLAB: Vec2 = vec2(88.0, 78.0);

/// Cells less high than this get plainer shapes, which stay readable and quick to draw.
const DETAILED: f32 = 24.0;

pub struct Canvas {
    /// Clipped to the cells, and to the frame where the whole board shows.
    pub(super) painter: Painter,
    /// For the frame, its labels and light that spills over it.
    pub(super) outside: Painter,
    pub size: Size,
    /// The part of the screen that shows cells.
    pub window: Rect,
    origin: Pos2,
    /// From one cell to the next.
    pub(super) pitch: Vec2,
    /// A cell's height.
    pub(super) side: f32,
    /// The frame's thickness.
    pub(super) frame: f32,
}

impl Canvas {
    pub(super) fn new(
        painter: &Painter,
        size: Size,
        window: Rect,
        origin: Pos2,
        pitch: Vec2,
        frame: f32,
    ) -> Self {
        let all = vec2(size.width().into(), size.height().into()) * pitch;
        let whole = (all - window.size()).max_elem() < 1.0;
        Self {
            painter: painter.with_clip_rect(window.expand(if whole { frame } else { 2.0 })),
            outside: painter.clone(),
            size,
            window,
            origin,
            pitch,
            side: pitch.y,
            frame,
        }
    }

    /// Moves all that is painted from now on.
    pub(super) fn shake(&mut self, by: Vec2) {
        if !preferences::motion().reduced {
            self.origin += by;
        }
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.point(vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5))
    }

    /// Where a place lies that is given in cells from the board's top left corner.
    pub(super) fn point(&self, place: Vec2) -> Pos2 {
        self.origin + place * self.pitch
    }

    /// The inverse of [`point`](Self::point).
    pub(super) fn place(&self, point: Pos2) -> Vec2 {
        (point - self.origin) / self.pitch
    }

    /// Points to a unit of the drawings.
    pub(super) fn unit(&self) -> f32 {
        self.side / SLAB.y
    }

    /// A point that is given in the drawings' units from a cell's centre.
    pub(super) fn within(&self, cell: Cell, offset: Vec2) -> Pos2 {
        self.centre(cell) + offset * self.pitch / SLAB
    }

    pub(super) fn detailed(&self) -> bool {
        self.side >= DETAILED
    }

    pub(super) fn stamps(&self) -> Stamps<'_> {
        Stamps::new(&self.painter, self.unit())
    }

    /// The face of a cell's stone.
    pub(super) fn tile(&self, cell: Cell) -> Rect {
        let mortar = (self.side * 0.06).max(1.0);
        Rect::from_center_size(self.centre(cell), self.pitch - Vec2::splat(mortar))
    }

    /// The ends of one side of a cell.
    pub(super) fn side_ends(&self, cell: Cell, way: Direction) -> [Pos2; 2] {
        let out = art::heading(way);
        let middle = self.centre(cell) + out * self.pitch * 0.5;
        let along = out.abs().yx() * self.pitch * 0.47;
        [middle - along, middle + along]
    }

    pub(super) fn middle(&self, edge: Edge) -> Pos2 {
        self.centre(edge.cell()) + art::heading(edge.side()) * self.pitch * 0.5
    }

    /// The place for a drawing that leads across an edge.
    pub(super) fn across(&self, edge: Edge) -> Pose {
        Pose::from(self.middle(edge)).facing(art::heading(edge.side()))
    }

    pub(super) fn ends(&self, edge: Edge) -> [Pos2; 2] {
        self.side_ends(edge.cell(), edge.side())
    }

    /// The centres of the two cells that an edge parts.
    pub(super) fn span(&self, edge: Edge) -> [Pos2; 2] {
        edge.cells().map(|cell| self.centre(cell))
    }

    pub(super) fn mark(&self, edge: Edge, mark: Mark) {
        mark.paint_sized(&self.painter, self.ends(edge), self.side);
    }

    /// A line through cells, set off from their centres by `lane`, a share of a cell's side.
    pub(super) fn path(&self, cells: &[Cell], lane: f32, stroke: Stroke) {
        // One polyline would throw a spike wherever a walk doubles back.
        for pair in cells.array_windows() {
            let [from, to] = pair.map(|cell| self.centre(cell) + Vec2::splat(lane * self.side));
            let cap = (to - from).normalized() * stroke.width / 2.0;
            self.painter.line_segment([from - cap, to - cap], stroke);
        }
    }

    pub(super) fn shows(&self, cell: Cell) -> bool {
        self.window.expand2(self.pitch).contains(self.centre(cell))
    }

    pub(super) fn on_shown_edges<'a, T>(
        &self,
        all: &'a [(Edge, T)],
    ) -> impl Iterator<Item = &'a (Edge, T)> {
        all.iter().filter(|(edge, _)| self.shows(edge.cell()))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = self.place(point);
        let cell = Cell::new(place.x as u8, place.y as u8);
        (self.window.contains(point) && self.size.contains(cell)).then_some(cell)
    }

    /// The inner edge nearest a point, if it is within `reach`, a share of a cell's side.
    pub fn edge_near(&self, point: Pos2, reach: f32) -> Option<Edge> {
        let cell = self.cell_at(point)?;
        let offset = (point - self.centre(cell)) / self.pitch;
        let gaps = self.size.crossings(cell);
        let gaps = gaps.map(|(way, edge, _)| (0.5 - offset.dot(art::heading(way)), edge));
        let (gap, edge) = gaps.min_by(|one, other| one.0.total_cmp(&other.0))?;
        (gap <= reach).then_some(edge)
    }
}

/// Whether an edge runs from left to right.
pub fn is_level(edge: Edge) -> bool {
    edge.side().offset().0 == 0
}
