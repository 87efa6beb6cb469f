//! What the page tells the program, and asks of it.

use super::Site;
use crate::input::{Device, Key, Phase, Pointer, Source};
use crate::platform::pads::Reading;

impl Site {
    /// Acts on a message, and returns the reply to one that asks. One that is not understood is ignored.
    pub(super) fn receive(&mut self, words: &str, bytes: Vec<u8>) -> Option<String> {
        let (kind, rest) = words.split_once(' ').unwrap_or((words, ""));
        let numbers: Vec<f32> = rest.split(' ').filter_map(|word| word.parse().ok()).collect();
        let text = || String::from_utf8_lossy(&bytes).into_owned();
        let event = match (kind, &numbers[..]) {
            ("down", _) => Device::Down(Source::Key(Key::named(rest)?)),
            ("up", _) => Device::Up(Source::Key(Key::named(rest)?)),
            ("type" | "repeat", _) => {
                Device::Typed { character: rest.chars().next()?, is_repeat: kind == "repeat" }
            }
            ("press" | "move" | "release", &[x, y, finger]) => {
                let phase = match kind {
                    "press" => Phase::Pressed,
                    "move" => Phase::Moved,
                    _ => Phase::Released,
                };
                Device::Pointer(Pointer {
                    phase,
                    at: self.viewport.to_canvas(x, y),
                    finger: (finger >= 0.0).then_some(finger as u32),
                })
            }
            ("scroll", &[notches]) => Device::Scrolled(notches as i32),
            ("paste", _) => Device::Pasted(text()),
            ("notice", _) => Device::Notice(text()),
            ("open", _) => Device::Dropped { name: rest.into(), bytes },
            ("photo", _) => {
                self.app.open_photo(&crate::gfx::Photo::from_bytes(&bytes)?);
                return None;
            }
            ("blur", _) => Device::Blurred,
            _ => return self.command(kind, &numbers),
        };
        self.app.queue(event);
        None
    }

    fn command(&mut self, kind: &str, numbers: &[f32]) -> Option<String> {
        match (kind, numbers) {
            ("pad", &[device, ref state @ ..]) => {
                let reading = if let &[buttons, x, y] = state {
                    Some(Reading { buttons: buttons as u16, stick: (x, y) })
                } else {
                    None
                };
                self.pads.read(device as u32, reading, |event| self.app.queue(event));
            }
            ("gesture", _) => self.allow_sound(),
            ("fullscreen", &[is_on]) => self.app.context.outbox_mut().note_fullscreen(is_on != 0.0),
            ("suspend", _) => {
                self.app.queue(Device::Blurred);
                self.app.suspend();
            }
            // A browser lets a page copy, paste or pick a file only while it handles the gesture that asked.
            ("flush", _) => {
                self.app.take_events();
                self.serve();
            }
            ("text", _) => return Some(self.app.text()),
            ("state", _) => return Some(self.app.report().unwrap_or_default().to_string()),
            ("load", _) => {
                return Some(format!(
                    "frames={}\nticks={}\nthought={}\n",
                    self.frames,
                    self.app.context.time().ticks(),
                    self.thought
                ));
            }
            _ => {}
        }
        None
    }
}
