//! macOS, where the size of the screen and Caps Lock have to be asked for.

#![expect(unsafe_code, reason = "the system's C interface")]

use super::Desktop;

/// The height of the menu bar and the window's title.
const BARS: i32 = 66;
// From `CGEventTypes.h`.
const COMBINED_SESSION_STATE: i32 = 0;
const FLAG_MASK_ALPHA_SHIFT: u64 = 1 << 16;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
    safe fn CGEventSourceFlagsState(state: i32) -> u64;
}

pub(super) struct MacOs;

impl Desktop for MacOs {
    fn size(&self) -> Option<(i32, i32)> {
        let display = CGMainDisplayID();
        Some((CGDisplayPixelsWide(display) as i32, CGDisplayPixelsHigh(display) as i32 - BARS))
    }

    fn caps_lock(&self) -> Option<bool> {
        Some(CGEventSourceFlagsState(COMBINED_SESSION_STATE) & FLAG_MASK_ALPHA_SHIFT != 0)
    }
}
