//! Gamepads on Linux, through the kernel's joystick devices.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::layout::{Axis, Layout};
use crate::input::{Button, Device};
use crate::platform::pads::{Pads, Reading};

const SCAN_EVERY: Duration = Duration::from_secs(1);
const DEVICES: u32 = 8;

pub(in crate::platform::native) struct Gamepads {
    /// Where the devices are, and where each has its `device/uevent`.
    devices: PathBuf,
    descriptions: PathBuf,
    joysticks: Vec<Joystick>,
    next_scan: Instant,
    pads: Pads,
}

struct Joystick {
    number: u32,
    file: File,
    layout: Layout,
    reading: Reading,
}

impl Gamepads {
    /// Watches the system's folders, or the one that `ARCADE_JOYSTICKS` names, where a pipe can stand in for a
    /// device and `sys` for the kernel's descriptions.
    pub fn new() -> Self {
        let (devices, descriptions) = match std::env::var_os("ARCADE_JOYSTICKS").map(PathBuf::from) {
            Some(folder) => (folder.clone(), folder.join("sys")),
            None => ("/dev/input".into(), "/sys/class/input".into()),
        };
        Self {
            devices,
            descriptions,
            joysticks: Vec::new(),
            next_scan: Instant::now(),
            pads: Pads::default(),
        }
    }

    fn open(&self, number: u32) -> Option<Joystick> {
        let path = self.devices.join(format!("js{number}"));
        let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path).ok()?;
        let layout =
            match std::fs::read_to_string(self.descriptions.join(format!("js{number}/device/uevent"))) {
                Ok(uevent) => Layout::of(&uevent)?,
                Err(_) => Layout::usual()?,
            };
        Some(Joystick { number, file, layout, reading: Reading::default() })
    }

    /// Reports every press and release since the last call.
    pub fn poll(&mut self, mut report: impl FnMut(Device)) {
        if Instant::now() >= self.next_scan {
            self.next_scan = Instant::now() + SCAN_EVERY;
            for number in 0..DEVICES {
                if self.joysticks.iter().all(|joystick| joystick.number != number) {
                    let joystick = self.open(number);
                    self.joysticks.extend(joystick);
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
    /// An event is a time, a value, a kind (1 for a button, 2 for an axis) and the control's number.
    fn apply(&mut self, [.., low, high, kind, number]: [u8; 8]) {
        let (value, number) =
            (f32::from(i16::from_ne_bytes([low, high])) / f32::from(i16::MAX), usize::from(number));
        let button = self.layout.buttons.get(number).copied().flatten();
        let axis = self.layout.axes.get(number).copied().flatten();
        // The top bit marks the events that give the state at the start.
        match (kind & 0x7F, button, axis) {
            (1, Some(button), _) => self.set(button, value != 0.0),
            (2, _, Some(Axis::StickX)) => self.reading.stick.0 = value,
            (2, _, Some(Axis::StickY)) => self.reading.stick.1 = value,
            (2, _, Some(Axis::Trigger(button))) => self.set(button, value > 0.5),
            (2, _, Some(Axis::Hat(low, high))) => {
                self.set(low, value < -0.5);
                self.set(high, value > 0.5);
            }
            _ => {}
        }
    }

    fn set(&mut self, button: Button, is_down: bool) {
        if is_down {
            self.reading.buttons |= Reading::bit(button);
        } else {
            self.reading.buttons &= !Reading::bit(button);
        }
    }
}
