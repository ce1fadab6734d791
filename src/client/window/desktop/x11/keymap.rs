//! The keyboard's layout, as the server's XKB extension describes it.

use std::collections::HashMap;

use anyhow::{Context, Result};
use macroquad::miniquad::KeyCode;
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{
    ConnectionExt, EventType, GetMapRequest, ID, KeySymMap, KeyType, MapPart, PerClientFlag,
    SelectEventsAux, SelectEventsAuxStateNotify, StatePart,
};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::client::window::keyboard;

/// What each key types on its own, by its scan code.
pub type Letters = HashMap<u8, char>;

/// X11 numbers a key this much above its scan code.
const SCAN_CODE_OFFSET: u8 = 8;
/// Where a key event's state says which of the layouts is in use.
const GROUP_SHIFT: u16 = 13;
const CAPS_LOCK: u16 = 1 << 1;

/// Asks to be told of a change of layout, and for a held key to repeat without being released.
pub fn subscribe(server: &RustConnection) -> Result<()> {
    server.xkb_use_extension(1, 0)?.reply()?;
    let (keyboard, none) = (ID::USE_CORE_KBD.into(), Default::default());
    let repeat = PerClientFlag::DETECTABLE_AUTO_REPEAT;
    server
        .xkb_per_client_flags(keyboard, repeat, repeat, none, none, none)?
        .reply()?;
    let group = SelectEventsAux::new().state_notify(SelectEventsAuxStateNotify {
        affect_state: StatePart::GROUP_STATE,
        state_details: StatePart::GROUP_STATE,
    });
    let (maps, part) = (
        EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY,
        MapPart::KEY_SYMS,
    );
    server
        .xkb_select_events(keyboard, EventType::default(), maps, part, part, &group)?
        .check()?;
    Ok(())
}

pub struct Keymap {
    types: Vec<KeyType>,
    keys: Vec<KeySymMap>,
    first_key: u8,
    /// Which of the layouts is in use.
    group: u8,
}

impl Keymap {
    pub fn fetch(server: &RustConnection) -> Result<Self> {
        let keyboard = ID::USE_CORE_KBD.into();
        let request = GetMapRequest {
            device_spec: keyboard,
            full: MapPart::KEY_TYPES | MapPart::KEY_SYMS,
            ..GetMapRequest::default()
        };
        let reply = server.send_trait_request_with_reply(request)?.reply()?;
        Ok(Self {
            types: reply.map.types_rtrn.context("no key types")?,
            keys: reply.map.syms_rtrn.context("no key symbols")?,
            first_key: reply.first_key_sym,
            group: server.xkb_get_state(keyboard)?.reply()?.group.into(),
        })
    }

    /// What a key stands for under the modifiers and the layout in an event's `state`.
    pub fn symbol(&self, code: u8, state: u16) -> Keysym {
        self.look_up(code, state).unwrap_or(Keysym::NoSymbol)
    }

    fn look_up(&self, code: u8, state: u16) -> Option<Keysym> {
        let key = self
            .keys
            .get(usize::from(code.checked_sub(self.first_key)?))?;
        let groups = usize::from(key.group_info & 0xf);
        let group = usize::from(state >> GROUP_SHIFT & 3).checked_rem(groups)?;
        let kind = self.types.get(usize::from(key.kt_index[group]))?;
        let heeded = u16::from(kind.mods_mask);
        let mut entries = kind.map.iter().filter(|entry| entry.active);
        let entry = entries.find(|entry| u16::from(entry.mods_mask) == state & heeded);
        let level = entry.map_or(0, |entry| usize::from(entry.level));
        let symbol = Keysym::new(*key.syms.get(group * usize::from(key.width) + level)?);
        // Caps Lock also raises letters on keys that do not heed it, such as the French é.
        let letter = symbol.key_char().filter(|c| c.is_lowercase());
        let raised = letter.filter(|_| state & !heeded & CAPS_LOCK != 0);
        let raised = raised.and_then(|letter| letter.to_uppercase().next());
        Some(raised.map_or(symbol, Keysym::from_char))
    }

    pub fn letters(&self) -> Letters {
        let state = u16::from(self.group) << GROUP_SHIFT;
        let letter = |code| {
            Some((
                code - SCAN_CODE_OFFSET,
                self.symbol(code, state).key_char()?,
            ))
        };
        (SCAN_CODE_OFFSET..=u8::MAX).filter_map(letter).collect()
    }
}

/// A key that types goes by its place. The others go by what the player has made them.
pub fn key(code: u8, symbol: Keysym) -> KeyCode {
    match symbol {
        Keysym::Up | Keysym::KP_Up => KeyCode::Up,
        Keysym::Down | Keysym::KP_Down => KeyCode::Down,
        Keysym::Left | Keysym::KP_Left => KeyCode::Left,
        Keysym::Right | Keysym::KP_Right => KeyCode::Right,
        Keysym::KP_8 => KeyCode::Kp8,
        Keysym::KP_2 => KeyCode::Kp2,
        Keysym::KP_4 => KeyCode::Kp4,
        Keysym::KP_6 => KeyCode::Kp6,
        Keysym::Return | Keysym::KP_Enter => KeyCode::Enter,
        Keysym::Escape => KeyCode::Escape,
        Keysym::space => KeyCode::Space,
        Keysym::Tab | Keysym::ISO_Left_Tab => KeyCode::Tab,
        Keysym::BackSpace => KeyCode::Backspace,
        Keysym::Insert | Keysym::KP_Insert => KeyCode::Insert,
        Keysym::Delete | Keysym::KP_Delete => KeyCode::Delete,
        Keysym::Home | Keysym::KP_Home => KeyCode::Home,
        Keysym::End | Keysym::KP_End => KeyCode::End,
        Keysym::Prior | Keysym::KP_Prior => KeyCode::PageUp,
        Keysym::Next | Keysym::KP_Next => KeyCode::PageDown,
        Keysym::F2 => KeyCode::F2,
        Keysym::Shift_L | Keysym::Shift_R => KeyCode::LeftShift,
        Keysym::Control_L | Keysym::Control_R => KeyCode::LeftControl,
        Keysym::Alt_L | Keysym::Alt_R | Keysym::Meta_L | Keysym::Meta_R => KeyCode::LeftAlt,
        _ => {
            let mut places = keyboard::places();
            let place = places.find(|place| place.scan_code + SCAN_CODE_OFFSET == code);
            place.map_or(KeyCode::Unknown, |place| place.key)
        }
    }
}
