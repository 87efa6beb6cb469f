//! Gamepads on Linux, through the kernel's joystick devices.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::input::{Button, Device};
use crate::platform::pads::{Pads, Reading};

const SCAN_EVERY: Duration = Duration::from_secs(1);
const DEVICES: u32 = 8;
/// The kernel's codes for the buttons and axes of an Xbox pad, in order: assumed if a device gives none.
const USUAL_BUTTONS: [u16; 11] =
    [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B, 0x13C, 0x13D, 0x13E];
const USUAL_AXES: [u8; 8] = [0, 1, 2, 3, 4, 5, 0x10, 0x11];

pub(in crate::platform::native) struct Gamepads {
    folder: PathBuf,
    joysticks: Vec<Joystick>,
    next_scan: Instant,
    pads: Pads,
}

struct Joystick {
    number: u32,
    file: File,
    button_codes: [u16; 512],
    axis_codes: [u8; 64],
    reading: Reading,
}

impl Gamepads {
    /// Watches `/dev/input`, or the folder in `ARCADE_JOYSTICKS`, where a pipe can stand in for a device.
    pub fn new() -> Self {
        let folder = std::env::var_os("ARCADE_JOYSTICKS").map_or_else(|| "/dev/input".into(), PathBuf::from);
        Self { folder, joysticks: Vec::new(), next_scan: Instant::now(), pads: Pads::default() }
    }

    /// Reports every press and release since the last call.
    pub fn poll(&mut self, mut report: impl FnMut(Device)) {
        if Instant::now() >= self.next_scan {
            self.next_scan = Instant::now() + SCAN_EVERY;
            for number in 0..DEVICES {
                if self.joysticks.iter().all(|joystick| joystick.number != number) {
                    self.joysticks.extend(Joystick::open(&self.folder, number));
                }
            }
        }
        self.joysticks.retain_mut(|joystick| {
            let mut event = [0; 8];
            loop {
                match joystick.file.read(&mut event) {
                    Ok(8) => joystick.apply(event),
                    Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {
                        return true;
                    }
                    _ => break,
                }
                self.pads.read(joystick.number, Some(joystick.reading), &mut report);
            }
            self.pads.read(joystick.number, None, &mut report);
            false
        });
    }
}

impl Joystick {
    #[expect(unsafe_code, reason = "the kernel gives a device's layout only through ioctl")]
    fn open(folder: &std::path::Path, number: u32) -> Option<Self> {
        let file = File::options()
            .read(true)
            .custom_flags(libc::O_NONBLOCK)
            .open(folder.join(format!("js{number}")))
            .ok()?;
        let mut button_codes = std::array::from_fn(|index| USUAL_BUTTONS.get(index).copied().unwrap_or(0));
        let mut axis_codes = std::array::from_fn(|index| USUAL_AXES.get(index).copied().unwrap_or(u8::MAX));
        // SAFETY: JSIOCGBTNMAP and JSIOCGAXMAP write at most the size that their request names, which is
        // the size of each array.
        unsafe {
            libc::ioctl(file.as_raw_fd(), libc::_IOR::<[u16; 512]>(b'j'.into(), 0x34), &raw mut button_codes);
            libc::ioctl(file.as_raw_fd(), libc::_IOR::<[u8; 64]>(b'j'.into(), 0x32), &raw mut axis_codes);
        }
        // Accelerometers and some mice appear as joysticks too.
        let is_gamepad =
            [0x120, 0x130].iter().any(|first| button_codes[..USUAL_BUTTONS.len()].contains(first));
        is_gamepad.then_some(Self { number, file, button_codes, axis_codes, reading: Reading::default() })
    }

    /// An event is a time, a value, a kind (1 for a button, 2 for an axis) and the control's index.
    fn apply(&mut self, [.., low, high, kind, index]: [u8; 8]) {
        let value = f32::from(i16::from_ne_bytes([low, high])) / f32::from(i16::MAX);
        let mut set = |button, is_down: bool| {
            self.reading.buttons =
                self.reading.buttons & !Reading::bit(button) | if is_down { Reading::bit(button) } else { 0 };
        };
        match (kind & 0x7F, self.axis_codes.get(usize::from(index))) {
            (1, _) => button(self.button_codes[usize::from(index)])
                .into_iter()
                .for_each(|button| set(button, value != 0.0)),
            (2, Some(0)) => self.reading.stick.0 = value,
            (2, Some(1)) => self.reading.stick.1 = value,
            (2, Some(2)) => set(Button::L2, value > 0.5),
            (2, Some(5)) => set(Button::R2, value > 0.5),
            (2, Some(&hat @ (0x10 | 0x11))) => {
                set(if hat == 0x10 { Button::Left } else { Button::Up }, value < -0.5);
                set(if hat == 0x10 { Button::Right } else { Button::Down }, value > 0.5);
            }
            _ => {}
        }
    }
}

/// The button for a code of `linux/input-event-codes.h`. Plain USB pads count theirs from 0x120.
fn button(code: u16) -> Option<Button> {
    Some(match code {
        0x130 | 0x122 => Button::A,
        0x131 | 0x121 => Button::B,
        0x133 | 0x123 => Button::X,
        0x134 | 0x120 => Button::Y,
        0x136 | 0x124 => Button::L1,
        0x137 | 0x125 => Button::R1,
        0x138 | 0x126 => Button::L2,
        0x139 | 0x127 => Button::R2,
        0x13A | 0x128 => Button::Select,
        0x13B | 0x129 => Button::Start,
        0x220 => Button::Up,
        0x221 => Button::Down,
        0x222 => Button::Left,
        0x223 => Button::Right,
        _ => return None,
    })
}
