//! Gamepads, from whatever a platform reads to presses and releases.

use crate::input::{Button, Device, Source};

/// A stick presses a direction beyond the first tilt and lets go below the second, so it does not flutter.
const TILTS: (f32, f32) = (0.55, 0.35);

/// What one gamepad's controls are doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Reading {
    /// A bit for each of [`Button::ALL`].
    pub buttons: u16,
    /// The left stick, from -1 to 1, with right and down positive.
    pub stick: (f32, f32),
}

impl Reading {
    pub fn bit(button: Button) -> u16 {
        1 << button as u16
    }
}

/// Which buttons of each gamepad are down. A gamepad takes the lowest free number when it is first read.
#[derive(Default)]
pub(super) struct Pads(Vec<Option<(u32, u16)>>);

impl Pads {
    /// Reports what has changed on the device that the platform calls `device`. `None` means it is gone.
    pub fn read(&mut self, device: u32, reading: Option<Reading>, mut report: impl FnMut(Device)) {
        let known = self.0.iter().position(|pad| pad.is_some_and(|(other, _)| other == device));
        let number = known.or(self.0.iter().position(Option::is_none)).unwrap_or(self.0.len());
        self.0.resize(self.0.len().max(number + 1), None);
        let before = self.0[number].map_or(0, |(_, buttons)| buttons);
        let Reading { mut buttons, stick: (x, y) } = reading.unwrap_or_default();
        for (button, tilt) in [(Button::Left, -x), (Button::Right, x), (Button::Up, -y), (Button::Down, y)] {
            let bit = Reading::bit(button);
            buttons |= if tilt > (if before & bit == 0 { TILTS.0 } else { TILTS.1 }) { bit } else { 0 };
        }
        for button in Button::ALL.into_iter().filter(|&button| (before ^ buttons) & Reading::bit(button) != 0)
        {
            let source = Source::Pad(number as u8, button);
            report(if buttons & Reading::bit(button) == 0 {
                Device::Up(source)
            } else {
                Device::Down(source)
            });
        }
        self.0[number] = reading.map(|_| (device, buttons));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(pads: &mut Pads, device: u32, reading: Option<Reading>) -> String {
        let mut events = Vec::new();
        pads.read(device, reading, |event| events.push(event));
        format!("{events:?}")
    }

    #[test]
    fn a_stick_presses_a_direction_without_fluttering() {
        let mut pads = Pads::default();
        let events = [0.5, 0.6, 0.4, 0.6, 0.3]
            .map(|x| read(&mut pads, 7, Some(Reading { buttons: 0, stick: (x, 0.0) })));
        assert_eq!(events, ["[]", "[Down(Pad(0, Right))]", "[]", "[]", "[Up(Pad(0, Right))]"]);
    }

    #[test]
    fn an_unplugged_pad_lets_go_and_frees_its_number() {
        let (mut pads, a) =
            (Pads::default(), Some(Reading { buttons: Reading::bit(Button::A), stick: (0.0, 0.0) }));
        assert_eq!(read(&mut pads, 7, a), "[Down(Pad(0, A))]");
        assert_eq!(read(&mut pads, 8, a), "[Down(Pad(1, A))]");
        assert_eq!(read(&mut pads, 7, None), "[Up(Pad(0, A))]");
        assert_eq!(read(&mut pads, 9, a), "[Down(Pad(0, A))]");
    }
}
