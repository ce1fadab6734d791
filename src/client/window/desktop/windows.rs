//! Windows, where miniquad already names keys by their places.

#![allow(unsafe_code, reason = "the system's functions are C functions")]

use egui::{Vec2, vec2};
use windows_sys::Win32::Foundation::{HWND, LPARAM};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, GetQueueStatus, GetSystemMetrics, QS_KEY, QS_MOUSE, QS_POSTMESSAGE,
    QS_SENDMESSAGE, SM_CXSCREEN, SM_CYSCREEN,
};

use super::Desktop;

pub struct Windows;

impl Windows {
    /// miniquad reads whatever is dropped on the window, and aborts on a folder. The game takes no
    /// drops, so they are refused.
    pub fn attach() -> Self {
        extern "system" fn refuse_drops(window: HWND, _: LPARAM) -> i32 {
            // SAFETY: the system has just named this window.
            unsafe { DragAcceptFiles(window, 0) };
            1
        }
        // SAFETY: the callback has the signature asked for, and reads no data.
        unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(refuse_drops), 0) };
        Self
    }
}

impl Desktop for Windows {
    fn letter(&self, scan_code: u8) -> Option<char> {
        // SAFETY: it takes and gives plain numbers.
        let map = |code, how| unsafe { MapVirtualKeyW(code, how) };
        let letter = map(map(scan_code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR);
        // The top bit marks a dead key.
        char::from_u32(letter & 0xffff).filter(|&letter| letter != '\0')
    }

    fn screen(&self) -> Option<Vec2> {
        // SAFETY: it takes and gives plain numbers.
        let side = |which| unsafe { GetSystemMetrics(which) } as f32;
        Some(vec2(side(SM_CXSCREEN), side(SM_CYSCREEN)))
    }

    fn has_input(&self) -> bool {
        // SAFETY: it takes and gives plain numbers.
        let status = unsafe { GetQueueStatus(QS_KEY | QS_MOUSE | QS_POSTMESSAGE | QS_SENDMESSAGE) };
        status >> 16 != 0
    }
}
