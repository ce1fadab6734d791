//! Which part of a board is shown, and how large.

use egui::{Rect, Response, Sense, Ui, Vec2, vec2};
use rules::{Cell, Size};

use super::Canvas;
use super::canvas::SLAB;

const LARGEST_CELL: f32 = 120.0;
/// A board whose cells would be smaller than this opens zoomed in.
const LEGIBLE_CELL: f32 = 30.0;
/// It opens with cells of this height, at which a pawn's face and a digit beside it can be read.
const CLOSE_CELL: f32 = 44.0;

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// A cell's height, or `None` to show the whole board.
    side: Option<f32>,
    /// Whether the next frame is to zoom in, if the whole board would not be legible.
    opening: bool,
    /// The point looked at, in cells.
    centre: Vec2,
    /// The middle of what was shown in the last frame, which stops short of the rim.
    shown: Vec2,
    /// A cell's side when the whole board shows, as of the last frame.
    fitted: f32,
    /// How much wider than high a cell was in the last frame, as a share of its height.
    widening: f32,
    /// A cell to bring into sight on the next frame.
    wanted: Option<Cell>,
}

impl Camera {
    /// What one press of a key zooms by.
    pub const ZOOM_STEP: f32 = 1.3;

    /// A camera close enough to plan on, looking at this cell.
    pub fn on(cell: Cell) -> Self {
        Self {
            opening: true,
            centre: middle_of(cell),
            ..Self::default()
        }
    }

    pub fn centre_on(&mut self, cell: Cell) {
        self.centre = middle_of(cell);
    }

    /// Moves just far enough to show the cell and its neighbours.
    pub fn keep_in_sight(&mut self, cell: Cell) {
        self.wanted = Some(cell);
    }

    pub fn zoom(&mut self, factor: f32) {
        let side = (self.side() * factor).min(LARGEST_CELL);
        self.side = (side > self.fitted).then_some(side);
    }

    pub fn pan(&mut self, by: Vec2) {
        self.shown -= by / self.pitch();
        self.centre = self.shown;
    }

    /// Whether the board is large enough for zooming to be of use.
    pub fn can_zoom(&self) -> bool {
        self.fitted < 1.5 * LEGIBLE_CELL
    }

    fn side(&self) -> f32 {
        self.side.unwrap_or(0.0).max(self.fitted).max(1.0)
    }

    fn pitch(&self) -> Vec2 {
        vec2(1.0 + self.widening, 1.0) * self.side()
    }

    /// Lays the board out in `area`, and answers the wheel and drags with the middle button.
    pub fn view(&mut self, ui: &Ui, area: Rect, size: Size) -> (Canvas, Response) {
        let cells = vec2(size.width().into(), size.height().into());
        let frame = (area.size().min_elem() / 25.0).clamp(18.0, 30.0);
        let room = (area.size() - Vec2::splat(2.0 * frame)).max(cells);
        let room = Rect::from_center_size(area.center(), room);
        let most = room.size() / cells;
        self.fitted = most.min_elem().min(LARGEST_CELL);
        self.widening = (most.x / self.fitted).clamp(1.0, SLAB.x / SLAB.y) - 1.0;

        if std::mem::take(&mut self.opening) && self.fitted < LEGIBLE_CELL {
            self.side = Some(CLOSE_CELL);
        }

        let response = ui.interact(room, ui.id().with("board"), Sense::CLICK | Sense::DRAG);
        if let Some(pointer) = response.hover_pos().filter(|_| self.can_zoom()) {
            let wheel = ui.input(|input| input.smooth_scroll_delta.y);
            if wheel != 0.0 {
                let (before, aside) = (self.pitch(), pointer - room.center());
                self.zoom((wheel / 200.0).exp());
                self.centre = self.shown + aside / before - aside / self.pitch();
            }
        }
        if response.dragged_by(egui::PointerButton::Middle) {
            self.pan(response.drag_delta());
        }

        let pitch = self.pitch();
        let window = Rect::from_center_size(room.center(), room.size().min(cells * pitch));
        let half = (window.size() / pitch / 2.0).min(cells / 2.0);
        if let Some(cell) = self.wanted.take().map(middle_of) {
            let slack = (half - Vec2::splat(1.5)).max(Vec2::ZERO);
            self.centre = self.centre.clamp(cell - slack, cell + slack);
        }
        // The point looked at is kept until the board is dragged, so that a smaller window still shows it.
        self.shown = self.centre.clamp(half, cells - half);
        let origin = window.center() - self.shown * pitch;
        let canvas = Canvas::new(ui.painter(), size, window, origin, pitch, frame);
        (canvas, response)
    }
}

fn middle_of(cell: Cell) -> Vec2 {
    vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5)
}
