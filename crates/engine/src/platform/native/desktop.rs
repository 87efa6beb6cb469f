//! What macroquad does not tell or set: the size of the desktop, and how memory goes back to the system.

#![expect(unsafe_code, reason = "the systems' C interfaces")]

const WANTED: (i32, i32) = (1280, 720);

/// The window's first size: 1280×720, or nine tenths of the largest picture that a smaller desktop holds.
pub(super) fn window_size() -> (i32, i32) {
    size().map_or(WANTED, fitted)
}

fn fitted((width, height): (i32, i32)) -> (i32, i32) {
    if width >= WANTED.0 && height >= WANTED.1 {
        return WANTED;
    }
    let unit = ((width / 16).min(height / 9) * 9 / 10).max(10);
    (16 * unit, 9 * unit)
}

#[cfg(target_os = "linux")]
fn size() -> Option<(i32, i32)> {
    use std::ffi::{CStr, c_char, c_int, c_void};
    use std::mem::transmute;

    type Display = *mut c_void;
    // SAFETY: Xlib is loaded as miniquad loads it, each function is found before it is called with its
    // documented signature, and the display is used only if it opened.
    unsafe {
        let xlib = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        let find = |name: &CStr| {
            Some(xlib)
                .filter(|xlib| !xlib.is_null())
                .map(|xlib| libc::dlsym(xlib, name.as_ptr()))
                .filter(|found| !found.is_null())
        };
        let ask = |name| Some(transmute::<*mut c_void, extern "C" fn(Display, c_int) -> c_int>(find(name)?));
        let (width, height) = (ask(c"XDisplayWidth")?, ask(c"XDisplayHeight")?);
        // This must be Xlib's first call, and miniquad's would come too late.
        transmute::<*mut c_void, extern "C" fn() -> c_int>(find(c"XInitThreads")?)();
        let display = transmute::<*mut c_void, extern "C" fn(*const c_char) -> Display>(find(
            c"XOpenDisplay",
        )?)(std::ptr::null());
        // A server resets when its last client leaves, so the connection stays until the program ends.
        (!display.is_null()).then(|| (width(display, 0), height(display, 0)))
    }
}

#[cfg(target_os = "windows")]
fn size() -> Option<(i32, i32)> {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetSystemMetrics(index: i32) -> i32;
    }
    // SM_CXFULLSCREEN and SM_CYFULLSCREEN: the inside of a maximised window.
    Some((GetSystemMetrics(16), GetSystemMetrics(17))).filter(|&(width, _)| width > 0)
}

#[cfg(target_os = "macos")]
fn size() -> Option<(i32, i32)> {
    #[link(name = "CoreGraphics", kind = "framework")]
    unsafe extern "C" {
        safe fn CGMainDisplayID() -> u32;
        safe fn CGDisplayPixelsWide(display: u32) -> usize;
        safe fn CGDisplayPixelsHigh(display: u32) -> usize;
    }
    // The menu bar and the window's title take some of the height.
    Some((CGDisplayPixelsWide(CGMainDisplayID()) as i32, CGDisplayPixelsHigh(CGMainDisplayID()) as i32 - 66))
}

#[cfg(not(any(target_os = "linux", target_os = "windows", target_os = "macos")))]
fn size() -> Option<(i32, i32)> {
    None
}

/// Makes freed tunes and tables go back to the system. glibc would raise its threshold and keep them.
pub(super) fn release_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this sets one of the allocator's parameters, and is called before any thread starts.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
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
