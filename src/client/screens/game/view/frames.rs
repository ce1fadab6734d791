//! Where the parts of the screen go, in a window of any shape.

use egui::{Painter, Rect, vec2};

use crate::client::theme::palette;
use crate::client::widgets::Plate;

const LEGEND: f32 = 26.0;
/// Between the panel's edge and its text.
pub const INSET: f32 = 16.0;

/// How much height the panel has to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Tight,
    Snug,
    Roomy,
}

pub struct Panes {
    pub fit: Fit,
    /// The board with its caption and legend.
    pub stage: Rect,
    pub board: Rect,
    pub caption: Rect,
    pub legend: Option<Rect>,
    pub header: Rect,
    /// The column that ends in the tray of buttons.
    pub column: Rect,
    /// In an upright window the panel lies under the board, and the seats have a column of their own.
    gallery: Option<Rect>,
    panel: Rect,
}

/// The heights that the panel's parts ask for.
pub struct Needs {
    /// The seats at their smallest, in comfort, and at their largest.
    pub seats: [f32; 3],
    /// Notices and the chat, which must be seen.
    pub words: f32,
    /// The log, which may give way.
    pub log: f32,
    pub tray: f32,
}

/// The panel's parts.
pub struct Shares {
    pub seats: Rect,
    pub words: Rect,
    pub tray: Rect,
}

impl Panes {
    pub fn of(screen: Rect) -> Self {
        let upright = screen.height() > screen.width().max(640.0);
        let (header, stage, panel, column, gallery);
        if upright {
            let (top, rest) = screen.split_top_bottom_at_y(screen.top() + 52.0);
            let height = (rest.height() - screen.width() - 40.0).clamp(300.0, 520.0);
            (stage, panel) = rest.split_top_bottom_at_y(rest.bottom() - height);
            let (left, right) =
                (panel.with_min_y(panel.top() + 8.0)).split_left_right_at_fraction(0.5);
            (header, column, gallery) = (top, right, Some(left.with_max_y(left.bottom() - 6.0)));
        } else {
            let width = (screen.width() * 0.31).clamp(288.0, 420.0).round();
            (stage, panel) = screen.split_left_right_at_x(screen.right() - width);
            let inside = panel.with_min_x(panel.left() + 5.0);
            let height = (screen.height() * 0.075).clamp(38.0, 58.0).round();
            (header, column) = inside.split_top_bottom_at_y(panel.top() + height);
            gallery = None;
        }
        let fit = match column.height() + gallery.map_or(0.0, |gallery: Rect| gallery.height()) {
            ..480.0 => Fit::Tight,
            ..700.0 => Fit::Snug,
            _ => Fit::Roomy,
        };
        let legend = (stage.height() >= 520.0).then(|| stage.with_min_y(stage.bottom() - LEGEND));
        let foot = legend.map_or(stage.bottom() - 2.0, |legend| legend.top());
        let lines = if stage.width() < 700.0 { 48.0 } else { 36.0 };
        let (board, caption) = stage.with_max_y(foot).split_top_bottom_at_y(foot - lines);
        Self {
            fit,
            stage,
            board,
            caption: caption.shrink2(vec2(10.0, 0.0)),
            legend,
            header: header.shrink2(vec2(INSET - 4.0, 0.0)),
            column,
            gallery,
            panel,
        }
    }

    /// Takes from the board whatever more a caption of this height needs.
    pub fn fit_caption(&mut self, height: f32) {
        self.caption.min.y = self.caption.top().min(self.caption.bottom() - height);
        self.board.max.y = self.caption.top();
    }

    /// The seats keep their size while a notice comes and goes, if the log has room to lend it.
    pub fn share(&self, needs: &Needs) -> Shares {
        let (above, tray) = (self.column).split_top_bottom_at_y(self.column.bottom() - needs.tray);
        let [least, comfortable, most] = needs.seats;
        let height = (above.height() - needs.log).clamp(comfortable, most);
        let height = height.min(above.height() - needs.words).max(least);
        let (seats, words) = match self.gallery {
            Some(gallery) => (gallery, above),
            None => above.split_top_bottom_at_y(above.top() + height.floor()),
        };
        Shares {
            seats,
            words: words.shrink2(vec2(INSET - 4.0, 0.0)),
            tray: tray.shrink(6.0),
        }
    }

    /// The width that [`Shares::words`] will have.
    pub fn words_width(&self) -> f32 {
        self.column.width() - 2.0 * (INSET - 4.0)
    }

    pub fn paint_panel(&self, painter: &Painter) {
        let (colours, panel) = (palette(), self.panel);
        let shade = colours.night.gamma_multiply(0.7);
        painter.rect_filled(self.stage.with_min_y(self.caption.top()), 0, shade);
        let plate = Plate {
            shades: [
                colours.night.lerp_to_gamma(colours.panel, 0.6),
                colours.panel,
            ],
            ..Plate::flat(0.0, colours.night)
        };
        plate.paint(painter, panel);
        for (inward, stroke) in [(0.0, (1.5, colours.brass)), (4.0, (1.0, colours.line))] {
            match self.gallery {
                Some(_) => painter.hline(panel.x_range(), panel.top() + inward, stroke),
                None => painter.vline(panel.left() + inward, panel.y_range(), stroke),
            };
        }
    }
}
