use egui::PointerButton::Primary;
use egui::{
    Align2, Color32, CursorIcon, FontId, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, Widget,
    WidgetInfo, WidgetType, vec2,
};
use table::player::{Command, Control};
use table::say;

use super::access::{describe, full_name};
use super::{Pen, Plate, chamfered};
use crate::client::art::glow;
use crate::client::theme::{italic, palette, serif, speech};

/// How far a button stands out of its background.
const DEPTH: f32 = 3.0;

/// The least room on each side of a label.
const MARGIN: f32 = 4.0;

/// The least height that holds both a label and a detail.
const TWO_LINES: f32 = 52.0;

#[must_use]
pub struct Button {
    label: String,
    name: Option<String>,
    role: WidgetType,
    detail: Option<String>,
    hint: Option<String>,
    indent: f32,
    size: Option<Vec2>,
    main: bool,
    selected: bool,
    enabled: bool,
    focusable: bool,
    /// Whether it confirms something, which the second half of a double click must not.
    confirms: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            role: WidgetType::Button,
            detail: None,
            hint: None,
            indent: 0.0,
            size: None,
            main: false,
            selected: false,
            enabled: true,
            focusable: true,
            confirms: false,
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

    /// A quieter line beneath the label. A button too low for it shows it when pointed at.
    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.detail = Some(detail.into());
        self
    }

    /// What a screen reader calls it, if its label is only a sign or a picture.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    pub fn role(mut self, role: WidgetType) -> Self {
        self.role = role;
        self
    }

    /// Leaves room left of the label, for a picture that the caller paints.
    pub fn indent(mut self, indent: f32) -> Self {
        self.indent = indent;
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

    /// It stands where the first press asked whether the player is sure.
    pub fn confirming(self, confirms: bool) -> Self {
        Self {
            confirms,
            ..self.selected(confirms)
        }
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
        let response = ui.interact(rect, id, self.sense(ui));
        self.finish(ui, response)
    }

    fn sense(&self, ui: &Ui) -> Sense {
        let hasty = || {
            ui.input(|input| {
                input.pointer.button_double_clicked(Primary)
                    || input.pointer.button_triple_clicked(Primary)
            })
        };
        match (self.enabled && !(self.confirms && hasty()), self.focusable) {
            (false, _) => Sense::hover(),
            (true, false) => Sense::CLICK,
            (true, true) => Sense::click(),
        }
    }

    /// The letters grow with the button, and shrink if the label would not fit.
    fn font(&self, ui: &Ui, room: Vec2) -> FontId {
        let largest = (room.y * 0.42).clamp(if self.main { 19.0 } else { 16.0 }, 27.0);
        // A lone sign is drawn much smaller than a letter.
        let largest = if matches!(&*self.label, "+" | "−" | "×") {
            24.0
        } else {
            largest
        };
        let fitting = largest * room.x / self.width(ui, largest).max(1.0);
        // Below this it is better in two lines, which the pen sees to.
        serif(if fitting < 12.0 {
            largest
        } else {
            fitting.floor().min(largest)
        })
    }

    fn width(&self, ui: &Ui, size: f32) -> f32 {
        Pen::new(ui.painter(), serif(size), Color32::WHITE).width(&self.label)
    }

    /// The size that it takes if it is given none.
    pub fn natural_size(&self, ui: &Ui) -> Vec2 {
        let text = self.width(ui, if self.main { 19.0 } else { 16.0 });
        vec2(text + self.indent + 22.0, 32.0)
    }

    /// The narrowest that it can be, with its label in one line.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        let pen = Pen::new(ui.painter(), serif(16.0), Color32::WHITE);
        pen.least_width(&self.label) + self.indent + 2.0 * MARGIN + 2.0
    }

    fn info(&self, ui: &Ui) -> WidgetInfo {
        let name = full_name(ui, self.name.as_ref().unwrap_or(&self.label));
        let can_be_chosen = self.selected || self.role != WidgetType::Button;
        WidgetInfo {
            selected: can_be_chosen.then_some(self.selected),
            ..WidgetInfo::labeled(self.role, self.enabled, name)
        }
    }

    fn finish(self, ui: &Ui, mut response: Response) -> Response {
        let unclaimed = ui.memory(|memory| memory.focused().is_none());
        if self.main && self.enabled && self.focusable && unclaimed {
            response.request_focus();
        } else {
            super::follow_focus(&response);
        }
        describe(ui, &response, self.info(ui));
        self.paint(ui, &response);
        if self.enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        let unseen = self.detail.filter(|_| response.rect.height() < TWO_LINES);
        match self.hint.or(unseen) {
            Some(hint) => response.on_hover_text(hint),
            None => response,
        }
    }

    /// Its face, the colour of its lower edge, and its letters' colour.
    fn materials(&self, cut: f32) -> (Plate, Color32, Color32) {
        let colours = palette();
        let plate = |top, foot, width, rim| Plate {
            cut,
            shades: [top, foot],
            rim: Stroke::new(width, rim),
        };
        let ember = |other, share| colours.ember.lerp_to_gamma(other, share);
        let shadow = Color32::from_rgb(7, 4, 4);
        if !self.enabled {
            let face = plate(colours.panel, colours.panel, 1.0, colours.line);
            (face, shadow, colours.ash.gamma_multiply(0.55))
        } else if self.main {
            let (top, foot) = (ember(colours.gold, 0.6), ember(Color32::DARK_RED, 0.26));
            let face = plate(top, foot, 1.2, ember(colours.bone, 0.8));
            (face, ember(colours.ink, 0.88), colours.night)
        } else if self.selected {
            let (top, foot) = (ember(colours.night, 0.72), ember(colours.stone, 0.6));
            (plate(top, foot, 2.0, colours.gold), shadow, Color32::WHITE)
        } else {
            let top = colours.stone.lerp_to_gamma(colours.ash, 0.16);
            let foot = colours.stone.lerp_to_gamma(colours.night, 0.15);
            (plate(top, foot, 1.2, colours.brass), shadow, colours.bone)
        }
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (painter, whole) = (ui.painter(), response.rect.shrink(0.5));
        let cut = (whole.size().min_elem() * 0.2).min(9.0);
        let (mut plate, edge, ink) = self.materials(cut);
        if self.enabled && self.main {
            let reach = whole.size() * 0.62 + Vec2::splat(22.0);
            glow(
                painter,
                whole.center(),
                reach,
                palette().ember.gamma_multiply(0.4),
            );
        }
        if self.enabled && response.hovered() {
            plate.shades = plate
                .shades
                .map(|shade| shade.lerp_to_gamma(Color32::WHITE, 0.1));
        }
        let raised = whole.with_max_y(whole.bottom() - DEPTH);
        let pressed = self.enabled && response.is_pointer_button_down_on();
        let face = raised.translate(vec2(0.0, if pressed { DEPTH - 1.0 } else { 0.0 }));
        Plate::flat(cut, edge).paint(painter, raised.translate(vec2(0.0, DEPTH)));
        plate.paint(painter, face);
        if response.has_focus() {
            let ring = chamfered(whole.expand(2.5), cut + 1.5);
            painter.add(Shape::closed_line(ring, (1.5, palette().bone)));
        }
        let room = face
            .with_min_x(face.left() + self.indent)
            .shrink2(vec2(MARGIN, -0.4));
        let pen = Pen::new(
            painter,
            self.font(ui, vec2(room.width(), face.height())),
            ink,
        );
        let tall = response.rect.height() >= TWO_LINES;
        let Some(detail) = self.detail.as_ref().filter(|_| tall) else {
            pen.fitted(room, Align2::CENTER_CENTER, &self.label);
            return;
        };
        let (upper, lower) = room.split_top_bottom_at_y(room.center().y + 4.0);
        pen.fitted(upper, Align2::CENTER_BOTTOM, &self.label);
        let (font, ink) = match self.main {
            true => (speech(17.0), palette().ink),
            false => (italic(16.0), ink.gamma_multiply(0.8)),
        };
        Pen::new(painter, font, ink).fitted(lower, Align2::CENTER_TOP, detail);
    }
}

/// Adds a button that must be pressed twice, with no other click between, and says if it has been.
pub fn confirmed(ui: &mut Ui, mut button: Button) -> bool {
    // It is disarmed by being off the screen, so the next person's button is not.
    let (id, pass) = (
        ui.next_auto_id().with("armed"),
        ui.ctx().cumulative_pass_nr(),
    );
    let armed = ui.data(|data| data.get_temp(id)) == Some(pass);
    if armed {
        button.label = say!("widget-sure").into();
    }
    let response = ui.add(button.confirming(armed));
    let pressed = response.clicked();
    if pressed != armed && !response.clicked_elsewhere() {
        ui.data_mut(|data| data.insert_temp(id, pass + 1));
    }
    pressed && armed
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let size = self.size.unwrap_or_else(|| self.natural_size(ui));
        let response = ui.allocate_response(size, self.sense(ui));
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
            confirms: control.selected && matches!(control.command, Command::Ask(_)),
            ..Self::new(&control.label)
        }
    }
}
