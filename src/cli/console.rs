//! Windows gives a windowed program no console, not even that of the terminal that started it.

#![allow(unsafe_code, reason = "the standard library has neither call")]

use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Prints to the terminal that started the program, if one did.
pub fn attach() {
    let given = [
        (STD_OUTPUT_HANDLE, io::stdout().as_raw_handle()),
        (STD_ERROR_HANDLE, io::stderr().as_raw_handle()),
    ];
    // SAFETY: it takes no pointer, and changes nothing if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    // Attaching may replace even those streams that were redirected.
    for (stream, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
        // SAFETY: the handle was this stream's own, and is still open.
        unsafe { SetStdHandle(stream, handle) };
    }
}

/// After a double-click there is nowhere to print an error, so it goes in a box.
pub fn show_if_unseen(error: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
        let (text, title) = (wide(error), wide("Devil's Labyrinth"));
        // SAFETY: both texts end in a nul, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
