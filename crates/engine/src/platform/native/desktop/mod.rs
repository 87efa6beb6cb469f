//! What macroquad does not tell or do, and each system must be asked for directly.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod x11_drops;

use std::path::PathBuf;

const WANTED: (i32, i32) = (1280, 720);

/// The window system. The defaults are for one on which macroquad needs no help.
pub(super) trait Desktop {
    /// The room that there is for a window.
    fn size(&self) -> Option<(i32, i32)> {
        None
    }

    /// Called in the window's first frame.
    fn window_opened(&mut self) {}

    /// Called whenever the window gets the focus.
    fn window_focused(&mut self) {}

    fn set_fullscreen(&mut self, is_on: bool) {
        macroquad::miniquad::window::set_fullscreen(is_on);
    }

    /// The PC scan code of the key that has just typed a character, where miniquad's code does not tell.
    fn key_typing(&self, _character: char) -> Option<u8> {
        None
    }

    fn is_key_down(&self, _scan_code: u8) -> bool {
        false
    }

    /// Whether Caps Lock is on, where it is reported as a switch and never as a key.
    fn caps_lock(&self) -> Option<bool> {
        None
    }

    /// Where in the window the pointer is, if its button is up and miniquad may never say so.
    fn released_pointer(&self) -> Option<(f32, f32)> {
        None
    }

    /// A file that has been dropped since the last call, and that miniquad does not report.
    fn dropped_file(&mut self) -> Option<PathBuf> {
        None
    }
}

/// A desktop that cannot be asked anything.
#[cfg(not(any(windows, target_os = "macos")))]
struct Unknown;

#[cfg(not(any(windows, target_os = "macos")))]
impl Desktop for Unknown {}

pub(super) fn connect() -> Box<dyn Desktop> {
    #[cfg(target_os = "linux")]
    if let Some(x11) = x11::X11::connect() {
        return Box::new(x11);
    }
    cfg_select! {
        windows => Box::new(windows::Windows::default()),
        target_os = "macos" => Box::new(macos::MacOs),
        _ => Box::new(Unknown),
    }
}

/// Lets a program that has no console of its own print to the one that started it. Call it first in `main`.
///
/// On Windows, `#![windows_subsystem = "windows"]` keeps a double click from opening a console, and this
/// keeps the tools printing. Elsewhere it does nothing.
pub fn attach_console() {
    #[cfg(windows)]
    windows::attach_console();
}

/// Shows why the program cannot start, if standard error leads nowhere.
pub(super) fn show_failure(_message: &str) {
    #[cfg(windows)]
    if !windows::has_standard_error() {
        rfd::MessageDialog::new().set_title("Arcade").set_description(_message).show();
    }
}

/// The window's first size: 1280×720, or nine tenths of the largest picture that a smaller desktop holds.
pub(super) fn window_size(desktop: &dyn Desktop) -> (i32, i32) {
    desktop.size().map_or(WANTED, fitted)
}

fn fitted((width, height): (i32, i32)) -> (i32, i32) {
    if width >= WANTED.0 && height >= WANTED.1 {
        return WANTED;
    }
    let unit = ((width / 16).min(height / 9) * 9 / 10).max(10);
    (16 * unit, 9 * unit)
}

/// Makes freed tunes and tables go back to the system. glibc would raise its threshold and keep them.
pub(super) fn release_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the allocator's C interface")]
    // SAFETY: this sets one of the allocator's parameters, and is called before any thread starts.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

/// Makes the calling thread give way to frames and sound. Windows and macOS favour those by themselves.
pub(super) fn work_in_background() {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "the standard library has no thread priorities")]
    // SAFETY: the call takes no pointer. On Linux it concerns the calling thread alone.
    unsafe {
        libc::nice(5);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_is_smaller_only_where_it_would_not_fit() {
        assert_eq!(
            [(1920, 1080), (1280, 720), (1024, 768), (1366, 700)].map(fitted),
            [WANTED, WANTED, (912, 513), (1104, 621)]
        );
    }
}
