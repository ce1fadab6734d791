//! Dead keys and the Compose key, by the system's own tables.

#![allow(unsafe_code, reason = "xkbcommon is a C library")]

use std::env;
use std::ffi::CString;
use std::ptr::NonNull;

use xkbcommon_dl::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_status::{XKB_COMPOSE_COMPOSED, XKB_COMPOSE_COMPOSING};
use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES;
use xkbcommon_dl::xkb_log_level::XKB_LOG_LEVEL_CRITICAL;
use xkbcommon_dl::{xkb_compose_state, xkbcommon_compose_handle, xkbcommon_handle};
use xkeysym::Keysym;

/// One lasts as long as the program, and is never freed. With no table, keys type one by one.
pub struct Composer(Option<NonNull<xkb_compose_state>>);

impl Composer {
    pub fn for_locale() -> Self {
        let chosen = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .flat_map(env::var);
        // A locale that has no table of its own composes as English does.
        let mut locales = chosen
            .filter(|name| !name.is_empty())
            .chain(["en_US.UTF-8".into()]);
        Self(locales.find_map(|locale| state(&CString::new(locale).ok()?)))
    }

    /// The text that a key types, which is none in the middle of a sequence.
    pub fn feed(&mut self, symbol: Keysym) -> String {
        let alone = symbol.key_char().into_iter().collect();
        let Some(state) = self.0.filter(|_| !symbol.is_modifier_key()) else {
            return alone;
        };
        let (compose, state, mut text) = (xkbcommon_compose_handle(), state.as_ptr(), [0_u8; 64]);
        // SAFETY: the state is alive and ours alone, and the library is told the buffer's size.
        unsafe {
            (compose.xkb_compose_state_feed)(state, symbol.raw());
            match (compose.xkb_compose_state_get_status)(state) {
                XKB_COMPOSE_COMPOSING => return String::new(),
                XKB_COMPOSE_COMPOSED => {}
                _ => return alone,
            }
            (compose.xkb_compose_state_get_utf8)(state, text.as_mut_ptr().cast(), text.len());
        }
        String::from_utf8_lossy(&text).replace('\0', "")
    }
}

fn state(locale: &CString) -> Option<NonNull<xkb_compose_state>> {
    let (common, compose) = (xkbcommon_handle(), xkbcommon_compose_handle());
    // SAFETY: each pointer is checked before it is passed on.
    unsafe {
        let context =
            NonNull::new((common.xkb_context_new)(XKB_CONTEXT_NO_DEFAULT_INCLUDES))?.as_ptr();
        (common.xkb_context_set_log_level)(context, XKB_LOG_LEVEL_CRITICAL);
        let (locale, flags) = (locale.as_ptr(), XKB_COMPOSE_COMPILE_NO_FLAGS);
        let table = NonNull::new((compose.xkb_compose_table_new_from_locale)(
            context, locale, flags,
        ))?;
        NonNull::new((compose.xkb_compose_state_new)(
            table.as_ptr(),
            XKB_COMPOSE_STATE_NO_FLAGS,
        ))
    }
}
