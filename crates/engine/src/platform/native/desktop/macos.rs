//! macOS, where only the size of the screen has to be asked for.

#![expect(unsafe_code, reason = "the system's C interface")]

use super::Desktop;

/// The height of the menu bar and the window's title.
const BARS: i32 = 66;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

pub(super) struct MacOs;

impl Desktop for MacOs {
    fn size(&self) -> Option<(i32, i32)> {
        let display = CGMainDisplayID();
        Some((CGDisplayPixelsWide(display) as i32, CGDisplayPixelsHigh(display) as i32 - BARS))
    }
}
