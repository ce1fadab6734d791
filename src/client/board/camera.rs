//! Which part of a board is shown, and how large.

use egui::{Rect, Response, Sense, Ui, Vec2, vec2};
use rules::{Cell, Size};

use super::Canvas;

/// Room for the row numbers and column letters, and the frame inside them.
const MARGIN: f32 = 34.0;
const LARGEST_CELL: f32 = 120.0;
/// A board whose cells would be smaller than this opens zoomed in.
const LEGIBLE_CELL: f32 = 30.0;

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// A cell's side, or `None` to show the whole board.
    side: Option<f32>,
    /// The point looked at, in cells.
    centre: Vec2,
    /// The middle of what was shown in the last frame, which stops short of the rim.
    shown: Vec2,
    /// A cell's side when the whole board shows, as of the last frame.
    fitted: f32,
    /// A cell to bring into sight on the next frame.
    wanted: Option<Cell>,
}

impl Camera {
    /// What one press of a key zooms by.
    pub const ZOOM_STEP: f32 = 1.3;

    /// A camera close enough to plan on, looking at this cell.
    pub fn on(cell: Cell) -> Self {
        Self {
            side: Some(LEGIBLE_CELL),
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
        self.shown -= by / self.side();
        self.centre = self.shown;
    }

    /// Whether the board is large enough for zooming to be of use.
    pub fn can_zoom(&self) -> bool {
        self.fitted < 1.5 * LEGIBLE_CELL
    }

    fn side(&self) -> f32 {
        self.side.unwrap_or(0.0).max(self.fitted).max(1.0)
    }

    /// Lays the board out in `area`, and answers the wheel and drags with the middle button.
    pub fn view(&mut self, ui: &Ui, area: Rect, size: Size) -> (Canvas, Response) {
        let cells = vec2(size.width().into(), size.height().into());
        let mut room = area.shrink2(vec2(MARGIN, 0.0));
        room.min.y += MARGIN;
        room.max.y -= Canvas::FRAME;
        self.fitted = (room.size() / cells).min_elem().min(LARGEST_CELL);

        let response = ui.interact(room, ui.id().with("board"), Sense::CLICK | Sense::DRAG);
        if let Some(pointer) = response.hover_pos().filter(|_| self.can_zoom()) {
            let wheel = ui.input(|input| input.smooth_scroll_delta.y);
            if wheel != 0.0 {
                let before = self.side();
                self.zoom((wheel / 200.0).exp());
                self.centre =
                    self.shown + (pointer - room.center()) * (1.0 / before - 1.0 / self.side());
            }
        }
        if response.dragged_by(egui::PointerButton::Middle) {
            self.pan(response.drag_delta());
        }

        let side = self.side();
        let window = Rect::from_center_size(room.center(), room.size().min(cells * side));
        let half = (window.size() / side / 2.0).min(cells / 2.0);
        if let Some(cell) = self.wanted.take().map(middle_of) {
            let slack = (half - Vec2::splat(1.5)).max(Vec2::ZERO);
            self.centre = self.centre.clamp(cell - slack, cell + slack);
        }
        // The point looked at is kept until the board is dragged, so that a smaller window still shows it.
        self.shown = self.centre.clamp(half, cells - half);
        let origin = window.center() - self.shown * side;
        let canvas = Canvas::new(ui.painter(), size, window, origin, side);
        (canvas, response)
    }
}

fn middle_of(cell: Cell) -> Vec2 {
    vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5)
}
