//! Where a board's cells and edges lie on the screen.

use egui::{Painter, Pos2, Rect, Stroke, Vec2, vec2};
use rules::{Cell, Direction, Edge, Size};

use crate::client::art::{self, Mark};
use crate::client::preferences;

pub struct Canvas {
    /// Clipped to the frame.
    pub(super) painter: Painter,
    /// For the frame, its labels and light that spills over it.
    pub(super) outside: Painter,
    pub size: Size,
    /// The part of the screen that shows cells.
    pub window: Rect,
    origin: Pos2,
    /// A cell's side.
    pub(super) side: f32,
}

impl Canvas {
    /// The gap between the cells and the frame.
    pub const FRAME: f32 = 10.0;

    pub(super) fn new(
        painter: &Painter,
        size: Size,
        window: Rect,
        origin: Pos2,
        side: f32,
    ) -> Self {
        Self {
            painter: painter.with_clip_rect(window.expand(Self::FRAME - 1.0)),
            outside: painter.clone(),
            size,
            window,
            origin,
            side,
        }
    }

    /// Moves all that is painted from now on.
    pub(super) fn shake(&mut self, by: Vec2) {
        if !preferences::motion().reduced {
            self.origin += by;
        }
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.origin + (vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5)) * self.side
    }

    /// A cell's stone, without the mortar round it.
    pub(super) fn tile(&self, cell: Cell) -> Rect {
        let mortar = (self.side * 0.06).max(1.0);
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.side - mortar))
    }

    /// The ends of one side of a cell.
    pub(super) fn side_ends(&self, cell: Cell, way: Direction) -> [Pos2; 2] {
        let out = art::heading(way) * self.side;
        let middle = self.centre(cell) + out * 0.5;
        let along = vec2(out.y.abs(), out.x.abs()) * 0.47;
        [middle - along, middle + along]
    }

    pub(super) fn ends(&self, edge: Edge) -> [Pos2; 2] {
        self.side_ends(edge.cell(), edge.side())
    }

    /// The centres of the two cells that an edge parts.
    pub(super) fn span(&self, edge: Edge) -> [Pos2; 2] {
        edge.cells().map(|cell| self.centre(cell))
    }

    pub(super) fn mark(&self, edge: Edge, mark: Mark) {
        mark.paint(&self.painter, self.ends(edge));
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
        self.window.expand(self.side).contains(self.centre(cell))
    }

    pub(super) fn on_shown_edges<'a, T>(
        &self,
        all: &'a [(Edge, T)],
    ) -> impl Iterator<Item = &'a (Edge, T)> {
        all.iter().filter(|(edge, _)| self.shows(edge.cell()))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = (point - self.origin) / self.side;
        let cell = Cell::new(place.x as u8, place.y as u8);
        (self.window.contains(point) && self.size.contains(cell)).then_some(cell)
    }

    /// The inner edge nearest a point, if it is within `reach`, a share of a cell's side.
    pub fn edge_near(&self, point: Pos2, reach: f32) -> Option<Edge> {
        let cell = self.cell_at(point)?;
        let offset = (point - self.centre(cell)) / self.side;
        let gaps = self.size.crossings(cell);
        let gaps = gaps.map(|(way, edge, _)| (0.5 - offset.dot(art::heading(way)), edge));
        let (gap, edge) = gaps.min_by(|one, other| one.0.total_cmp(&other.0))?;
        (gap <= reach).then_some(edge)
    }
}
