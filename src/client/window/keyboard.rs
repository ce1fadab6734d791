//! What a key means, whatever the layout. A key is named for its place on a US keyboard.

use egui::Event;
use macroquad::miniquad::{KeyCode, KeyMods};

use crate::client::keys::KeyLabels;

/// A key that types.
pub struct KeyPlace {
    pub scan_code: u8,
    pub key: KeyCode,
    /// What a US keyboard has there.
    pub name: char,
}

pub fn places() -> impl Iterator<Item = KeyPlace> {
    use KeyCode::*;
    const DIGITS: &[KeyCode] = &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0];
    const ROWS: [(u8, &str, &[KeyCode]); 4] = [
        (0x02, "1234567890", DIGITS),
        (0x10, "QWERTYUIOP", &[Q, W, E, R, T, Y, U, I, O, P]),
        (0x1e, "ASDFGHJKL", &[A, S, D, F, G, H, J, K, L]),
        (
            0x2c,
            "ZXCVBNM,./",
            &[Z, X, C, V, B, N, M, Comma, Period, Slash],
        ),
    ];
    ROWS.into_iter().flat_map(|(first, names, keys)| {
        let place = |((scan_code, name), &key)| KeyPlace {
            scan_code,
            key,
            name,
        };
        (first..).zip(names.chars()).zip(keys).map(place)
    })
}

/// The layout that has these letters on the keys with these scan codes.
pub fn layout(letter: impl Fn(u8) -> Option<char>) -> KeyLabels {
    // Every layout has the digits printed on their keys, even if they need Shift.
    let lettered = places().filter(|place| !place.name.is_ascii_digit());
    let printed =
        |place: KeyPlace| Some((place.name, letter(place.scan_code)?.to_uppercase().next()?));
    lettered.filter_map(printed).collect()
}

#[derive(Debug, PartialEq)]
pub enum Meaning {
    Key(KeyCode),
    /// One that egui-miniquad cannot make, or would take to its own clipboard.
    Event(Event),
    Paste,
}

/// `typing` is whether a text field has the keyboard.
pub fn meaning(key: KeyCode, mods: KeyMods, layout: &KeyLabels, typing: bool) -> Meaning {
    let command = if cfg!(target_os = "macos") {
        mods.logo
    } else {
        mods.ctrl
    };
    Meaning::Key(match if command { by_letter(key, layout) } else { key } {
        KeyCode::V if command => return Meaning::Paste,
        KeyCode::Insert if mods.shift => return Meaning::Paste,
        KeyCode::C | KeyCode::Insert if command => return Meaning::Event(Event::Copy),
        KeyCode::X if command => return Meaning::Event(Event::Cut),
        KeyCode::F2 => return Meaning::Event(tapped(egui::Key::F2)),
        KeyCode::KpEnter => KeyCode::Enter,
        KeyCode::Kp8 if !typing => KeyCode::Up,
        KeyCode::Kp6 if !typing => KeyCode::Right,
        KeyCode::Kp2 if !typing => KeyCode::Down,
        KeyCode::Kp4 if !typing => KeyCode::Left,
        other => other,
    })
}

/// Ctrl+Z is wherever the layout has its Z. A layout with no Latin letters keeps the US places.
fn by_letter(key: KeyCode, layout: &KeyLabels) -> KeyCode {
    let latin = || {
        let letter = layout.get(&places().find(|place| place.key == key)?.name)?;
        let place = places().find(|place| place.name == *letter);
        letter
            .is_ascii()
            .then(|| place.map_or(KeyCode::Unknown, |place| place.key))
    };
    latin().unwrap_or(key)
}

fn tapped(key: egui::Key) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    }
}

/// The modifiers that hold once a key has gone down or up.
pub fn modifiers(key: KeyCode, down: bool, mut mods: KeyMods) -> KeyMods {
    // X11 reports them as they were before the key.
    match key {
        KeyCode::LeftShift | KeyCode::RightShift => mods.shift = down,
        KeyCode::LeftControl | KeyCode::RightControl => mods.ctrl = down,
        KeyCode::LeftAlt | KeyCode::RightAlt => mods.alt = down,
        KeyCode::LeftSuper | KeyCode::RightSuper => mods.logo = down,
        _ => {}
    }
    // Windows reports AltGr as Ctrl with Alt.
    mods.ctrl &= !mods.alt;
    mods
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: KeyMods = KeyMods {
        shift: false,
        ctrl: false,
        alt: false,
        logo: false,
    };
    const COMMAND: KeyMods = KeyMods {
        ctrl: true,
        logo: true,
        ..NONE
    };

    #[test]
    fn a_step_goes_by_its_place_and_a_ctrl_shortcut_by_its_latin_letter() {
        let french = layout(|scan_code| (scan_code == 0x11).then_some('z'));
        let russian = layout(|scan_code| (scan_code == 0x2f).then_some('м'));
        let dvorak = KeyLabels::from([('V', 'K'), ('.', 'V')]);
        let means = |key, mods, layout| meaning(key, mods, layout, false);
        assert_eq!(means(KeyCode::W, NONE, &french), Meaning::Key(KeyCode::W));
        assert_eq!(
            means(KeyCode::W, COMMAND, &french),
            Meaning::Key(KeyCode::Z)
        );
        assert_eq!(means(KeyCode::V, COMMAND, &russian), Meaning::Paste);
        assert_eq!(means(KeyCode::Period, COMMAND, &dvorak), Meaning::Paste);
        assert_eq!(
            means(KeyCode::V, COMMAND, &dvorak),
            Meaning::Key(KeyCode::K)
        );
    }

    #[test]
    fn alt_gr_as_windows_reports_it_is_no_ctrl() {
        let alt_gr = KeyMods {
            ctrl: true,
            alt: true,
            ..NONE
        };
        for key in [KeyCode::A, KeyCode::C, KeyCode::V, KeyCode::X, KeyCode::Z] {
            let mods = modifiers(key, true, alt_gr);
            assert!(!mods.ctrl);
            assert_eq!(
                meaning(key, mods, &KeyLabels::new(), true),
                Meaning::Key(key)
            );
        }
    }

    #[test]
    fn the_keypad_steps_unless_it_types_digits_into_a_field() {
        let means = |typing| meaning(KeyCode::Kp4, NONE, &KeyLabels::new(), typing);
        assert_eq!(means(false), Meaning::Key(KeyCode::Left));
        assert_eq!(means(true), Meaning::Key(KeyCode::Kp4));
    }
}
