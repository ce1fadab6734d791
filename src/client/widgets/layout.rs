//! Frames that screens are laid out in.

use egui::{
    Align, Align2, Color32, Frame, Layout, Margin, Rect, RichText, ScrollArea, Sense, Shape, Ui,
    UiBuilder, vec2,
};
use table::player::Control;

use super::{Button, Pen, Plate, about, escape, heading, paragraph};
use crate::client::theme::{palette, sans, serif};

/// Lays widgets out from the top of a rectangle.
pub fn within<T>(ui: &mut Ui, rect: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    let place = UiBuilder::new()
        .max_rect(rect)
        .layout(Layout::top_down(Align::Min));
    add(&mut ui.new_child(place))
}

/// Like [`within`], for widgets that may not fit. `name` tells a screen's columns apart.
pub fn scrolling(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name);
    // The margin keeps a focus ring at the edge from being clipped.
    let inside = |ui: &mut Ui| {
        Frame::NONE
            .inner_margin(Margin::symmetric(0, 2))
            .show(ui, add)
    };
    within(ui, rect, |ui| area.show(ui, inside));
}

/// Takes a row of the layout, at its whole width, to paint in.
pub fn full_row(ui: &mut Ui, height: f32) -> Rect {
    let size = vec2(ui.available_width(), height);
    ui.allocate_exact_size(size, Sense::hover()).0
}

/// Shares a row among labelled buttons by their weights. If that would leave one too narrow, each
/// gets what its label needs first.
pub fn slots(ui: &Ui, mut row: Rect, gap: f32, buttons: &[(f32, &str)]) -> Vec<Rect> {
    let weights: f32 = buttons.iter().map(|(weight, _)| weight).sum();
    let need = |label: &str| Button::new(label).least_width(ui) + gap;
    let whole = row.width() + gap;
    let is_short = |&(weight, label): &(f32, &str)| whole * weight / weights < need(label);
    let is_tight = buttons.iter().any(is_short);
    let needs: f32 = buttons.iter().map(|(_, label)| need(label)).sum();
    let take = |&(weight, label): &(f32, &str)| {
        let pitch = match is_tight {
            false => whole * weight / weights,
            true if needs > whole => whole * need(label) / needs,
            true => need(label) + (whole - needs) * weight / weights,
        };
        let slot = row.with_max_x(row.left() + pitch - gap);
        row.min.x += pitch;
        slot
    };
    buttons.iter().map(take).collect()
}

/// The same for controls of one weight, each with its slot.
pub fn even_slots<'a>(
    ui: &Ui,
    row: Rect,
    gap: f32,
    controls: impl IntoIterator<Item = &'a Control>,
) -> Vec<(&'a Control, Rect)> {
    let controls = Vec::from_iter(controls);
    let labels = Vec::from_iter(controls.iter().map(|control| (1.0, &*control.label)));
    let slots = slots(ui, row, gap, &labels);
    controls.into_iter().zip(slots).collect()
}

/// A panel as wide as there is room for.
pub fn card<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    framed(ui, Plate::card(), add)
}

/// A card under a heading.
pub fn section<T>(ui: &mut Ui, title: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    heading(ui, title);
    card(ui, add)
}

/// Lays widgets out on a plate that grows to hold them.
pub fn framed<T>(ui: &mut Ui, plate: Plate, add: impl FnOnce(&mut Ui) -> T) -> T {
    let beneath = ui.painter().add(Shape::Noop);
    let shown = Frame::NONE.inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        add(ui)
    });
    ui.painter()
        .set(beneath, plate.shape(shown.response.rect.shrink(1.0)));
    shown.inner
}

/// A box of centred widgets in the middle of an area.
pub fn dialog<T>(ui: &mut Ui, rect: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    let (painter, colours) = (ui.painter(), palette());
    Plate::flat(14.0, Color32::from_black_alpha(90)).paint(painter, rect.expand(5.0));
    Plate::card()
        .rimmed(1.6, colours.brass)
        .paint(painter, rect);
    let inlay = Plate::flat(8.0, Color32::TRANSPARENT).rimmed(1.0, colours.line);
    inlay.paint(painter, rect.shrink(5.0));
    within(ui, rect.shrink(24.0), |ui| ui.vertical_centered(add).inner)
}

/// Asks before something that cannot be undone. Enter and Escape both decline.
pub fn confirm(ui: &mut Ui, (title, detail): (&str, &str), no: &str, yes: &str) -> Option<bool> {
    let rect = Rect::from_center_size(ui.max_rect().center(), vec2(460.0, 250.0));
    let asked = ui.push_id("confirm", |ui| {
        dialog(ui, rect, |ui| {
            ui.label(RichText::new(title).font(serif(30.0)));
            paragraph(ui, detail);
            ui.add_space(12.0);
            let size = vec2(240.0, 44.0);
            let declined = Button::new(no).main().size(size).clicked(ui) || escape(ui);
            let sure = Button::new(yes).size(size).clicked(ui);
            (declined || sure).then_some(sure)
        })
    });
    asked.inner
}

/// A setting: its name, which explains itself when pointed at, and then its controls. They go
/// beneath it in a narrow column.
pub fn row<T>(ui: &mut Ui, name: &str, hint: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let label = |ui: &mut Ui, size| {
        let (rect, label) = ui.allocate_exact_size(size, Sense::hover());
        Pen::new(ui.painter(), sans(15.0), palette().bone).fitted(rect, Align2::LEFT_CENTER, name);
        label.on_hover_text(hint);
    };
    if ui.available_width() < 340.0 {
        label(ui, vec2(ui.available_width(), 14.0));
        return about(ui, name, add);
    }
    about(ui, name, |ui| {
        label(ui, vec2(112.0, 32.0));
        add(ui)
    })
}
