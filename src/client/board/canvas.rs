//! Where a board's cells and edges lie on the screen.

use egui::{Color32, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};
use rules::{Cell, Direction, Edge, Size};

use crate::client::art::{self, Mark};
use crate::client::preferences;

pub struct Canvas {
    /// Clipped to the frame.
    pub painter: Painter,
    /// For the frame, its labels and light that spills over it.
    pub(super) outside: Painter,
    pub size: Size,
    /// The part of the screen that shows cells.
    pub window: Rect,
    origin: Pos2,
    /// A cell's side.
    pub side: f32,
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
    pub fn shake(&mut self, by: Vec2) {
        if !preferences::motion().reduced {
            self.origin += by;
        }
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.origin + (vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5)) * self.side
    }

    /// A cell's stone, without the mortar round it.
    pub fn tile(&self, cell: Cell) -> Rect {
        let mortar = (self.side * 0.06).max(1.0);
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.side - mortar))
    }

    /// The ends of one side of a cell.
    pub fn side_ends(&self, cell: Cell, way: Direction) -> [Pos2; 2] {
        let out = art::heading(way) * self.side;
        let middle = self.centre(cell) + out * 0.5;
        let along = vec2(out.y.abs(), out.x.abs()) * 0.47;
        [middle - along, middle + along]
    }

    pub fn ends(&self, edge: Edge) -> [Pos2; 2] {
        self.side_ends(edge.cell(), edge.side())
    }

    /// The centres of the two cells that an edge parts.
    pub fn span(&self, edge: Edge) -> [Pos2; 2] {
        edge.cells().map(|cell| self.centre(cell))
    }

    pub fn mark(&self, edge: Edge, mark: Mark) {
        mark.paint(&self.painter, self.ends(edge));
    }

    /// Rings an edge that is about to be picked.
    pub fn outline(&self, edge: Edge, colour: Color32) {
        let ([one, other], gap) = (self.ends(edge), self.side * 0.09);
        let ring = Rect::from_two_pos(one, other).expand(gap);
        self.painter
            .rect_stroke(ring, gap, (2.0, colour), StrokeKind::Middle);
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.window.expand(self.side).contains(self.centre(cell))
    }

    /// The point of the frame nearest a cell that is out of sight.
    pub fn beacon(&self, cell: Cell) -> Option<Pos2> {
        let centre = self.centre(cell);
        (!self.window.contains(centre)).then(|| self.window.clamp(centre))
    }

    pub fn cells_in_sight(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.shows(cell))
    }

    pub fn edges_in_sight(&self) -> impl Iterator<Item = Edge> {
        self.size.edges().filter(|edge| self.shows(edge.cell()))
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
