//! Which control of a Linux joystick device is which button, by its place on the pad.
//!
//! The kernel numbers a device's buttons and axes in the order of their codes, and lists those codes in the
//! device's `uevent`. Its drivers for Xbox, PlayStation and Switch pads disagree on two codes, and a pad
//! without a driver of its own just counts its buttons. The orders here agree with SDL's controller database,
//! which no crate offers without libudev's development package.

use crate::input::Button::{self, *};

// From `linux/input-event-codes.h`.
const BTN_JOYSTICK: usize = 0x120;
const BTN_SOUTH: usize = 0x130;
const BTN_EAST: usize = 0x131;
/// No pad has this button, so a device that lists it is counting.
const BTN_C: usize = 0x132;
/// The top button, except on Xbox pads, where it is the left one.
const BTN_NORTH: usize = 0x133;
const BTN_WEST: usize = 0x134;
const BTN_TL: usize = 0x136;
const BTN_START: usize = 0x13B;
const BTN_DPAD_UP: usize = 0x220;
const BTN_DPAD_RIGHT: usize = 0x223;
/// A wireless Xbox 360 pad's cross.
const BTN_TRIGGER_HAPPY1: usize = 0x2C0;
const BTN_TRIGGER_HAPPY4: usize = 0x2C3;
const ABS_X: usize = 0x00;
const ABS_Y: usize = 0x01;
const ABS_Z: usize = 0x02;
const ABS_RZ: usize = 0x05;
const ABS_GAS: usize = 0x09;
const ABS_BRAKE: usize = 0x0A;
const ABS_HAT0X: usize = 0x10;
const ABS_HAT0Y: usize = 0x11;

const MICROSOFT: u16 = 0x045E;
const SONY: u16 = 0x054C;
const NINTENDO: u16 = 0x057E;

/// What an axis does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Axis {
    StickX,
    StickY,
    Trigger(Button),
    /// One direction of the cross, with the buttons at its two ends.
    Hat(Button, Button),
}

/// The meaning of each button and axis, by the number that its events carry.
pub(super) struct Layout {
    pub buttons: Vec<Option<Button>>,
    pub axes: Vec<Option<Axis>>,
}

impl Layout {
    /// The layout of the device with this `uevent`. Motion sensors and some mice are joysticks but no pads.
    pub fn of(uevent: &str) -> Option<Self> {
        let field = |name| uevent.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
        let vendor = field("PRODUCT=").split('/').nth(1).and_then(|id| u16::from_str_radix(id, 16).ok());
        Self::new(vendor.unwrap_or(0), &codes(field("KEY=")), &codes(field("ABS=")))
    }

    /// The layout of a wired Xbox pad, which is assumed of a device that does not describe itself.
    pub fn usual() -> Option<Self> {
        let keys = [0, 1, 3, 4, 6, 7, 10, 11].map(|offset| BTN_SOUTH + offset);
        Self::new(MICROSOFT, &keys, &[0, 1, 2, 3, 4, 5, ABS_HAT0X, ABS_HAT0Y])
    }

    fn new(vendor: u16, keys: &[usize], axes: &[usize]) -> Option<Self> {
        // Lower codes are numbered last or not at all, and none of them is needed.
        let keys: Vec<_> = keys.iter().copied().filter(|&code| code >= BTN_JOYSTICK).collect();
        let has_pedals = axes.contains(&ABS_GAS) && axes.contains(&ABS_BRAKE);
        let counted: &[Button] = match (*keys.first()?, vendor) {
            (BTN_JOYSTICK, _) => &[Y, B, A, X, L1, R1, L2, R2, Select, Start],
            (BTN_SOUTH, _) if !keys.contains(&BTN_C) || has_pedals => &[],
            (BTN_SOUTH, MICROSOFT) => &[A, B, X, Y, L1, R1, Select, Start],
            (BTN_SOUTH, NINTENDO) => &[A, B, X, Y, L1, R1, L2, R2, Select, Start],
            // The PlayStation Classic's pad has ten buttons, and its cross is the only stick.
            (BTN_SOUTH, SONY) if keys.len() == 10 => &[Y, B, A, X, L2, R2, L1, R1, Select, Start],
            (BTN_SOUTH, SONY) => &[X, A, B, Y, L1, R1, L2, R2, Select, Start],
            (BTN_SOUTH, _) => &[],
            _ => return None,
        };
        let buttons: Vec<_> = if counted.is_empty() {
            keys.iter().map(|&code| button(code, vendor)).collect()
        } else {
            counted.iter().copied().map(Some).collect()
        };
        // Where the triggers are elsewhere, Z and RZ are the right stick.
        let has_z_triggers = !has_pedals && !buttons.contains(&Some(L2));
        let axis = |&code: &usize| match code {
            ABS_X => Some(Axis::StickX),
            ABS_Y => Some(Axis::StickY),
            ABS_Z if has_z_triggers => Some(Axis::Trigger(L2)),
            ABS_RZ if has_z_triggers => Some(Axis::Trigger(R2)),
            ABS_BRAKE => Some(Axis::Trigger(L2)),
            ABS_GAS => Some(Axis::Trigger(R2)),
            ABS_HAT0X => Some(Axis::Hat(Left, Right)),
            ABS_HAT0Y => Some(Axis::Hat(Up, Down)),
            _ => None,
        };
        Some(Self { buttons, axes: axes.iter().map(axis).collect() })
    }
}

fn button(code: usize, vendor: u16) -> Option<Button> {
    let goes_by_compass = vendor == SONY || vendor == NINTENDO;
    Some(match code {
        BTN_SOUTH => A,
        BTN_EAST => B,
        BTN_NORTH if goes_by_compass => Y,
        BTN_WEST if goes_by_compass => X,
        BTN_NORTH => X,
        BTN_WEST => Y,
        BTN_TL..=BTN_START => [L1, R1, L2, R2, Select, Start][code - BTN_TL],
        BTN_DPAD_UP..=BTN_DPAD_RIGHT => [Up, Down, Left, Right][code - BTN_DPAD_UP],
        BTN_TRIGGER_HAPPY1..=BTN_TRIGGER_HAPPY4 => [Left, Right, Up, Down][code - BTN_TRIGGER_HAPPY1],
        _ => return None,
    })
}

/// The bits that are set in a list of machine words in hex, of which the highest comes first.
fn codes(words: &str) -> Vec<usize> {
    let mut codes = Vec::new();
    for (index, word) in words.split(' ').rev().enumerate() {
        let word = usize::from_str_radix(word, 16).unwrap_or(0);
        let width = usize::BITS as usize;
        codes.extend((0..width).filter(|bit| word >> bit & 1 == 1).map(|bit| index * width + bit));
    }
    codes
}

#[cfg(test)]
#[cfg(target_pointer_width = "64")]
mod tests {
    use super::*;

    /// The controls that give A, B, X, Y, L1, R1, L2, R2, Select and Start, in the notation of SDL's database.
    fn controls(product: &str, keys: &str, axes: &str) -> String {
        let layout = Layout::of(&format!("PRODUCT={product}\nKEY={keys} 0 0 0 0\nABS={axes}\n")).unwrap();
        let control = |button: &Button| {
            let axis = layout.axes.iter().position(|axis| *axis == Some(Axis::Trigger(*button)));
            let key = layout.buttons.iter().position(|other| *other == Some(*button));
            axis.map(|axis| format!("a{axis}")).or(key.map(|key| format!("b{key}"))).unwrap()
        };
        Button::ALL[..10].iter().map(control).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_kind_of_pad_has_each_button_in_the_same_place() {
        for (pad, product, keys, axes, expected) in [
            ("Xbox, wired", "3/45e/2d1/101", "7cdb000000000000", "3003f", "b0 b1 b2 b3 b4 b5 a2 a5 b6 b7"),
            (
                "Xbox, Bluetooth",
                "5/45e/b13/507",
                "7fff000000000000",
                "30627",
                "b0 b1 b3 b4 b6 b7 a5 a4 b10 b11",
            ),
            (
                "Xbox, early Bluetooth",
                "5/45e/2e0/903",
                "3ff000000000000",
                "3003f",
                "b0 b1 b2 b3 b4 b5 a2 a5 b6 b7",
            ),
            ("PlayStation", "3/54c/ba0/8111", "7fdb000000000000", "3003f", "b0 b1 b3 b2 b4 b5 b6 b7 b8 b9"),
            (
                "PlayStation, no driver",
                "3/54c/ba0/111",
                "3fff000000000000",
                "3003f",
                "b1 b2 b0 b3 b4 b5 b6 b7 b8 b9",
            ),
            ("PlayStation Classic", "3/54c/cda/111", "3ff000000000000", "3", "b2 b1 b3 b0 b6 b7 b4 b5 b8 b9"),
            ("Switch", "3/57e/2009/8111", "7ffb000000000000", "3001b", "b0 b1 b3 b2 b5 b6 b7 b8 b9 b10"),
            (
                "Switch, no driver",
                "5/57e/2009/1",
                "ffff000000000000",
                "3001b",
                "b0 b1 b2 b3 b4 b5 b6 b7 b8 b9",
            ),
        ] {
            assert_eq!(controls(product, keys, axes), expected, "{pad}");
        }
    }

    #[test]
    fn a_motion_sensor_or_a_mouse_is_no_pad() {
        assert!(Layout::of("PRODUCT=3/54c/ce6/8111\nABS=3f\n").is_none());
        assert!(Layout::of("PRODUCT=3/80ee/21/110\nKEY=1f0000 0 0 0 0\nABS=3\n").is_none());
    }
}
