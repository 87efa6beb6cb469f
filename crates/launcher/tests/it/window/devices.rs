//! Keyboard layouts, the pointer outside the window, and gamepads.

use std::fs::File;
use std::io::Write;

use super::Pair;
use crate::desk::{Desk, until};
use crate::write;

/// X11's codes for the places where a US keyboard has these keys.
pub const THREE: u8 = 12;
pub const P: u8 = 33;
pub const A: u8 = 38;
pub const SEMICOLON: u8 = 47;
pub const M: u8 = 58;
const Q: u8 = 24;
const CAPS_LOCK: u8 = 66;

pub fn desk_with_layout(layout: &str) -> Desk {
    let desk = Desk::new(1400, 900);
    desk.tool(&format!("setxkbmap {layout}"));
    assert!(desk.tool("setxkbmap -query").contains(layout));
    desk
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_go_by_place_on_a_russian_layout_and_by_their_letters_on_a_french_one() {
    for (layout, mute, quit) in [("ru", M, Q), ("fr", SEMICOLON, A)] {
        let mut pair = Pair::open(desk_with_layout(layout));
        pair.click("Sliding Puzzle").key_at(mute, "m").shows_label("Sound off");
        pair.key_at(mute, "m")
            .key_at(THREE, "3")
            .key_at(P, "p")
            .shows_label("Resume")
            .shows_label("Sound on");
        pair.desk.tool(&format!("xdotool keydown Control_L key {quit} keyup Control_L"));
        assert!(until("Ctrl+Q quits", || pair.window.0.try_wait().unwrap()).success(), "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn caps_lock_can_be_bound_and_keys_count_under_ctrl_and_shift() {
    let settings = r#"bindings: (keys: {"mute": [CapsLock, Char('M')]})"#;
    let mut pair = Pair::open_by(Desk::new(1400, 900), settings, |desk| desk.start(&[]));
    pair.key_at(CAPS_LOCK, "CapsLock").shows_label("Sound off");
    pair.desk.tool("xdotool keydown Control_L keydown Shift_L");
    pair.key_at(M, "m").shows_label("Sound on");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_button_that_is_released_outside_the_window_is_released() {
    Pair::open(Desk::new(1400, 900)).click("Tetris").click("Settings").release_outside("Close");
}

/// The kinds of the kernel's joystick events.
const BUTTON: u8 = 1;
const AXIS: u8 = 2;
/// All pads agree on these two buttons.
const BOTTOM: (u8, u8) = (BUTTON, 0);
const RIGHT: (u8, u8) = (BUTTON, 1);

/// What a pad's driver says of it, and the kind and number of some of its controls.
struct Pad {
    uevent: &'static str,
    left: u8,
    top: u8,
    left_trigger: (u8, u8),
    right_stick: u8,
    cross_down: u8,
}

const PADS: [Pad; 4] = [
    // Xbox, by wire and by Bluetooth.
    Pad {
        uevent: "PRODUCT=3/45e/28e/114\nKEY=7cdb000000000000 0 0 0 0\nABS=3003f\n",
        left: 2,
        top: 3,
        left_trigger: (AXIS, 2),
        right_stick: 3,
        cross_down: 7,
    },
    Pad {
        uevent: "PRODUCT=5/45e/b13/507\nKEY=7fff000000000000 0 0 0 0\nABS=30627\n",
        left: 3,
        top: 4,
        left_trigger: (AXIS, 5),
        right_stick: 2,
        cross_down: 7,
    },
    // PlayStation.
    Pad {
        uevent: "PRODUCT=5/54c/ce6/8100\nKEY=7fdb000000000000 0 0 0 0\nABS=3003f\n",
        left: 3,
        top: 2,
        left_trigger: (BUTTON, 6),
        right_stick: 3,
        cross_down: 7,
    },
    // Switch.
    Pad {
        uevent: "PRODUCT=3/57e/2009/8111\nKEY=7ffb000000000000 0 0 0 0\nABS=3001b\n",
        left: 3,
        top: 2,
        left_trigger: (BUTTON, 7),
        right_stick: 2,
        cross_down: 5,
    },
];

#[test]
#[ignore = "needs Xvfb"]
fn xbox_playstation_and_switch_pads_have_the_same_action_in_the_same_place() {
    // Only the left button and the left trigger switch the sound.
    let settings = r#"bindings: (buttons: {"mute": [X, L2]})"#;
    let mut pair = Pair::open_by(Desk::new(1400, 900), settings, |desk| desk.start(&[]));
    pair.click("Tetris");
    for (number, pad) in PADS.iter().enumerate() {
        pair.click("Settings").shows_the_same();
        write(&pair.desk.path(&format!("sys/js{number}/device")), "uevent", pad.uevent);
        let mut device =
            File::options().read(true).write(true).open(pair.desk.pipe(&format!("js{number}"))).unwrap();
        let mut push = |controls: &[(u8, u8)], steps: &str| {
            for &(kind, control) in controls {
                for value in [if kind == AXIS { i16::MAX } else { 1 }, 0] {
                    device
                        .write_all(&[&[0; 4][..], &value.to_ne_bytes(), &[kind, control]].concat())
                        .unwrap();
                }
            }
            pair.twin.run(steps);
            pair.shows_the_same();
        };
        let down = (AXIS, pad.cross_down);
        push(&[(BUTTON, pad.top), down], "key PadDown");
        push(&[(AXIS, pad.right_stick), down], "key PadDown");
        push(&[(BUTTON, pad.left)], "key PadX; expect Sound off");
        push(&[pad.left_trigger], "key PadL2; expect Sound on");
        push(&[BOTTOM], "key PadA");
        push(&[RIGHT], "key PadB");
    }
}
