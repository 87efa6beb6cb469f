//! Gamepads on Windows and macOS, through gilrs.

use gilrs::{Axis, Button::*, Gilrs};

use crate::input::Device;
use crate::platform::pads::{Pads, Reading};

/// gilrs's names for [`Button::ALL`](crate::input::Button::ALL).
const BUTTONS: [gilrs::Button; 14] = [
    South,
    East,
    West,
    North,
    LeftTrigger,
    RightTrigger,
    LeftTrigger2,
    RightTrigger2,
    Select,
    Start,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
];

pub(in crate::platform::native) struct Gamepads {
    gilrs: Option<Gilrs>,
    pads: Pads,
}

impl Gamepads {
    pub fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), pads: Pads::default() }
    }

    /// Reports every press and release since the last call.
    pub fn poll(&mut self, mut report: impl FnMut(Device)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(event) = gilrs.next_event() {
            let reading = gilrs.connected_gamepad(event.id).map(|pad| Reading {
                buttons: BUTTONS
                    .iter()
                    .enumerate()
                    .map(|(bit, &button)| u16::from(pad.is_pressed(button)) << bit)
                    .sum(),
                stick: (pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)),
            });
            self.pads.read(usize::from(event.id) as u32, reading, &mut report);
        }
    }
}
