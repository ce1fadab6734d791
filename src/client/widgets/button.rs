use egui::{
    Align2, Color32, CursorIcon, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    Widget, vec2,
};

use crate::client::theme::{palette, sans, serif};
use crate::table::player::Control;

#[must_use]
pub struct Button {
    label: String,
    hint: Option<String>,
    size: Option<Vec2>,
    main: bool,
    selected: bool,
    enabled: bool,
    focusable: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            hint: None,
            size: None,
            main: false,
            selected: false,
            enabled: true,
            focusable: true,
        }
    }

    /// The screen's main action. It takes the focus whenever nothing else has it.
    pub fn main(mut self) -> Self {
        self.main = true;
        self
    }

    /// Shown when it is pointed at.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    pub fn size(mut self, size: Vec2) -> Self {
        self.size = Some(size);
        self
    }

    pub fn selected(mut self, selected: bool) -> Self {
        self.selected = selected;
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    /// For a screen where the arrows and Enter play the game: it never takes the focus.
    pub fn pointer_only(mut self) -> Self {
        self.focusable = false;
        self
    }

    /// Adds it to the layout, and tells whether it was pressed.
    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    /// Shows it at a fixed place.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let place = (rect.min - ui.max_rect().min).round();
        let id = ui.id().with((place.x as i32, place.y as i32));
        let response = ui.interact(rect, id, self.sense());
        self.finish(ui, response)
    }

    fn sense(&self) -> Sense {
        match (self.enabled, self.focusable) {
            (false, _) => Sense::hover(),
            (true, false) => Sense::CLICK,
            (true, true) => Sense::click(),
        }
    }

    fn font(&self) -> FontId {
        if self.main { serif(20.0) } else { sans(15.0) }
    }

    fn finish(self, ui: &Ui, mut response: Response) -> Response {
        let unclaimed = ui.memory(|memory| memory.focused().is_none());
        if self.main && self.enabled && self.focusable && unclaimed {
            response.request_focus();
        } else {
            super::follow_focus(&response);
        }
        self.paint(ui, &response);
        if self.enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        match self.hint {
            Some(hint) => response.on_hover_text(hint),
            None => response,
        }
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let colours = palette();
        let (fill, border, ink) = if !self.enabled {
            (
                colours.panel,
                colours.stone,
                colours.ash.gamma_multiply(0.55),
            )
        } else if self.main {
            (colours.ember, colours.ember, colours.night)
        } else if self.selected {
            let warm = colours.stone.lerp_to_gamma(colours.ember, 0.26);
            (warm, colours.ember, colours.bone)
        } else {
            (colours.stone, colours.line, colours.bone)
        };
        let lift = if self.enabled && response.hovered() {
            0.1
        } else {
            0.0
        };
        let fill = fill.lerp_to_gamma(Color32::WHITE, lift);
        let (painter, rect) = (ui.painter(), response.rect);
        let border = Stroke::new(if self.selected { 2.0 } else { 1.0 }, border);
        painter.rect(rect, 8, fill, border, StrokeKind::Inside);
        if response.has_focus() {
            painter.rect_stroke(
                rect.expand(1.5),
                9,
                (1.5, colours.gold),
                StrokeKind::Outside,
            );
        }
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            &self.label,
            self.font(),
            ink,
        );
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let size = self.size.unwrap_or_else(|| {
            let text = ui
                .painter()
                .layout_no_wrap(self.label.clone(), self.font(), palette().bone);
            vec2(text.size().x + 22.0, 32.0)
        });
        let response = ui.allocate_response(size, self.sense());
        self.finish(ui, response)
    }
}

impl From<&Control> for Button {
    fn from(control: &Control) -> Self {
        Self {
            hint: control.hint.clone(),
            main: control.main,
            selected: control.selected,
            enabled: control.enabled,
            ..Self::new(&control.label)
        }
    }
}
