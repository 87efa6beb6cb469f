//! Windows: the console, drops, the pointer outside the window, and coming back from full screen.

#![expect(unsafe_code, reason = "the system's C interface")]

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, GetWindowRect, SM_CXFULLSCREEN, SM_CYFULLSCREEN, WM_DROPFILES, WM_LBUTTONDOWN,
    WM_LBUTTONUP,
};

use super::Desktop;

/// The longest path that Windows has, in UTF-16 units.
const LONGEST_PATH: usize = 32_768;

thread_local! {
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

#[derive(Default)]
pub(super) struct Windows {
    window: HWND,
    /// The window's corner and inner size from before full screen. miniquad forgets both.
    windowed: Option<((i32, i32), (i32, i32))>,
}

impl Desktop for Windows {
    fn size(&self) -> Option<(i32, i32)> {
        // SAFETY: the calls take no pointer. They give the inside of a maximised window.
        let (width, height) =
            unsafe { (GetSystemMetrics(SM_CXFULLSCREEN), GetSystemMetrics(SM_CYFULLSCREEN)) };
        (width > 0).then_some((width, height))
    }

    fn window_opened(&mut self) {
        // miniquad forces the input method open, and then letter keys never arrive. Our fonts have none of
        // the scripts that need one.
        window::set_ime_enabled(false);
        // SAFETY: a frame is being drawn, so the current context is that of this thread's window.
        unsafe {
            self.window = WindowFromDC(wglGetCurrentDC());
            SetWindowSubclass(self.window, Some(before_miniquad), 0, 0);
        }
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        window::set_fullscreen(is_on);
        if is_on {
            let mut frame = RECT::default();
            // SAFETY: the pointer is to a `RECT` that outlives the call.
            unsafe { GetWindowRect(self.window, &raw mut frame) };
            let (width, height) = window::screen_size();
            self.windowed = Some(((frame.left, frame.top), (width as i32, height as i32)));
        } else {
            // A program that started in full screen has no earlier place.
            let ((x, y), (width, height)) = self.windowed.unwrap_or(((40, 40), super::window_size(self)));
            window::set_window_size(width.cast_unsigned(), height.cast_unsigned());
            window::set_window_position(x.cast_unsigned(), y.cast_unsigned());
        }
    }

    fn dropped_file(&mut self) -> Option<PathBuf> {
        DROPPED.take()
    }
}

/// Sees the window's messages first.
unsafe extern "system" fn before_miniquad(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: Windows calls this with a live window, and with a drop's handle in `first` for that message.
    // The buffer is as long as the call is told.
    unsafe {
        match message {
            // A window that holds the pointer is told of a release anywhere.
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            // miniquad would not report the drop, and would panic on a folder.
            WM_DROPFILES => {
                let (drop, mut path) = (first as HDROP, vec![0; LONGEST_PATH]);
                let length = DragQueryFileW(drop, 0, path.as_mut_ptr(), LONGEST_PATH as u32);
                DROPPED.set(Some(OsString::from_wide(&path[..length as usize]).into()));
                DragFinish(drop);
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, first, second)
    }
}

/// Output that is redirected stays so. The call fails after a double click, when there is no console.
pub(super) fn attach_console() {
    // SAFETY: the call takes no pointer.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub(super) fn has_standard_error() -> bool {
    // SAFETY: the call takes no pointer.
    !unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null()
}
