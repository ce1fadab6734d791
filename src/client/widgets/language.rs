//! The way to the chooser of languages.

use egui::{Rect, Ui, Vec2, vec2};
use table::language::Language;

use super::Button;
use crate::client::art;

const GLOBE: f32 = 18.0;

/// A globe, which needs no reading, and the name of the language being spoken. Tells whether it was
/// pressed.
pub fn language_button(ui: &mut Ui) -> bool {
    let response = ui.add(Button::new(Language::spoken().name()).indent(GLOBE + 2.0));
    let centre = response.rect.left_center() + vec2(GLOBE / 2.0 + 8.0, -1.5);
    art::sprite(
        ui.painter(),
        "globe",
        Rect::from_center_size(centre, Vec2::splat(GLOBE)),
    );
    response.clicked()
}
