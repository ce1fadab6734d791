//! The controls and text that every screen is made of.

mod access;
mod button;
mod choice;
mod language;
mod layout;
mod legend;
mod page;
mod pen;
mod plate;
mod portrait;
mod stars;
mod text;

pub use access::{Described, about, describe, described_in};
pub use button::{Button, confirmed};
pub use choice::{choice, dial, slider, stepper, text_field, toggle};
pub use language::language_button;
pub use layout::{
    card, confirm, dialog, even_slots, framed, full_row, row, scrolling, section, slots, within,
};
pub use legend::legend;
pub use page::{Column, Page, is_low};
pub use pen::Pen;
pub use plate::{Plate, chamfered, ornament, parchment};
pub use portrait::{devil_beside, devil_says, face_above, portrait};
pub use stars::stars;
pub use text::{ago, heading, note, paragraph, placeholder, quoted, saying};

use egui::{Key, Response, Ui};

/// Escape always goes back.
pub fn escape(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Escape))
}

/// Whether Enter ended the typing in a field.
pub fn entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Keeps a control in sight when the keyboard reaches it.
fn follow_focus(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
