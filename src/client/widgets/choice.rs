//! Controls that edit a value.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{
    Align, Align2, Layout, Margin, Response, Sense, Slider, TextEdit, Ui, WidgetInfo, WidgetType,
    vec2,
};
use table::say;

use super::access::subject;
use super::{Button, Pen, Plate, describe, follow_focus};
use crate::client::theme::{HANDLE_ASPECT, bold, palette, sans};

const GAP: f32 = 4.0;

/// A row of buttons, one of them chosen. Tells whether the choice changed.
pub fn choice<T: PartialEq + Clone>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) -> bool {
    let before = value.clone();
    let button = |label: &str| Button::new(label).role(WidgetType::RadioButton);
    let wanted: f32 = options
        .iter()
        .map(|(_, label)| button(label).natural_size(ui).x)
        .sum();
    let room = ui.available_width() - GAP * (options.len() - 1) as f32;
    let squeeze = vec2((room / wanted).clamp(0.6, 1.0), 1.0);
    side_by_side(ui, |ui| {
        for (option, label) in options {
            let size = (button(label).natural_size(ui) * squeeze).floor();
            if button(label)
                .size(size)
                .selected(option == value)
                .clicked(ui)
            {
                *value = option.clone();
            }
        }
    });
    before != *value
}

pub fn toggle(ui: &mut Ui, label: &str, hint: &str, on: &mut bool) -> bool {
    let button = Button::new(label).role(WidgetType::Checkbox);
    let pressed = button.hint(hint).selected(*on).clicked(ui);
    *on ^= pressed;
    pressed
}

/// A number between a minus and a plus.
pub fn stepper<T: Numeric>(
    ui: &mut Ui,
    value: T,
    range: RangeInclusive<T>,
    label: impl ToString,
) -> T {
    let mut number = value.to_f64();
    side_by_side(ui, |ui| {
        // Never disabled at the ends, since a disabled button would drop the keyboard's focus.
        let step = |ui: &mut Ui, sign, name| {
            Button::new(sign)
                .named(name)
                .size(vec2(30.0, 32.0))
                .clicked(ui)
        };
        number -= f64::from(step(ui, "−", say!("widget-less")));
        let ink = palette().bone;
        let text = ui
            .painter()
            .layout_no_wrap(label.to_string(), bold(15.0), ink);
        let size = vec2((text.size().x + 12.0).max(40.0), 32.0);
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        Plate::socket().paint(ui.painter(), rect.shrink2(vec2(0.0, 2.0)));
        let place = Align2::CENTER_CENTER.align_size_within_rect(text.size(), rect);
        ui.painter().galley(place.min, text, ink);
        number += f64::from(step(ui, "+", say!("widget-more")));
    });
    T::from_f64(number.clamp(range.start().to_f64(), range.end().to_f64()))
}

pub fn slider<T: Numeric>(
    ui: &mut Ui,
    value: &mut T,
    range: RangeInclusive<T>,
    width: f32,
) -> Response {
    ui.spacing_mut().slider_width = width;
    let ends = range.start().to_f64()..=range.end().to_f64();
    let mut response = ui.add(Slider::new(value, range).show_value(false).smart_aim(false));
    if let Some(share) = tapped_share(ui, &response) {
        let tapped = egui::lerp(ends, f64::from(share));
        *value = T::from_f64(if T::INTEGRAL { tapped.round() } else { tapped });
        response.mark_changed();
        ui.ctx().request_repaint();
    }
    let name = subject(ui).unwrap_or_default();
    describe(
        ui,
        &response,
        WidgetInfo::slider(true, value.to_f64(), name),
    );
    follow_focus(&response);
    response
}

/// How far along a slider it was clicked, if the click was over within one frame, as a touchpad's
/// is. egui takes that for no drag at all.
fn tapped_share(ui: &Ui, slider: &Response) -> Option<f32> {
    let at = ui.input(|input| {
        let instant = input.pointer.primary_pressed() && input.pointer.primary_released();
        input.pointer.interact_pos().filter(|_| instant)
    })?;
    // The handle's middle stops short of each end by as much as egui makes half its width.
    let track = slider
        .rect
        .x_range()
        .shrink(slider.rect.height() / 2.5 * HANDLE_ASPECT);
    let hit = slider.enabled() && slider.contains_pointer();
    hit.then(|| egui::remap_clamp(at.x, track, 0.0..=1.0))
}

/// A stepper for fine changes, and a slider across the rest of the row for coarse ones.
pub fn dial<T: Numeric>(
    ui: &mut Ui,
    value: T,
    range: RangeInclusive<T>,
    label: impl ToString,
) -> T {
    let mut value = stepper(ui, value, range.clone(), label);
    slider(ui, &mut value, range, ui.available_width());
    value
}

pub fn text_field(ui: &mut Ui, text: &mut String, hint: &str, most: usize, width: f32) -> Response {
    let name = subject(ui).unwrap_or_else(|| hint.to_owned());
    let size = Pen::new(ui.painter(), sans(15.0), palette().ash).size_for(width - 18.0, hint);
    let hint = egui::RichText::new(hint).size(size).color(palette().ash);
    let field = TextEdit::singleline(text).hint_text(hint).char_limit(most);
    let response = ui.add(
        field
            .margin(Margin::symmetric(9, 6))
            .desired_width(width - 18.0),
    );
    let info = WidgetInfo {
        current_text_value: Some(text.clone()),
        ..WidgetInfo::labeled(WidgetType::TextEdit, true, name)
    };
    describe(ui, &response, info);
    follow_focus(&response);
    response
}

fn side_by_side(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(0.0, 32.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            add(ui);
        },
    );
}

#[cfg(test)]
mod tests {
    use egui::{Event, PointerButton, pos2};

    use super::*;
    use crate::client::harness::{Harness, press};

    /// The value after a click at `x` that comes in frames of so many events.
    fn clicked(x: f32, events_a_frame: usize) -> u32 {
        let (mut harness, mut value, at) = (Harness::default(), 50, pos2(x, 12.0));
        let [down, up] = [true, false].map(|down| press(at, PointerButton::Primary, down));
        let events = [Event::PointerMoved(at), down, up];
        for events in [&[][..]].into_iter().chain(events.chunks(events_a_frame)) {
            harness.paint(events.to_vec(), |ui| {
                drop(slider(ui, &mut value, 0..=100, 200.0))
            });
        }
        value
    }

    #[test]
    fn an_instant_click_moves_a_slider_as_a_slow_one_does() {
        for x in [10.0, 47.0, 160.0, 198.0] {
            assert_ne!(clicked(x, 3), 50);
            assert_eq!(clicked(x, 3), clicked(x, 1), "at {x}");
        }
        assert_eq!(clicked(260.0, 3), 50);
    }
}
