//! What the page tells the program, and asks of it.

use super::Site;
use crate::gfx::Point;
use crate::input::{Device, Key, Phase, Pointer, Source};
use crate::platform::pads::Reading;

impl Site {
    /// Acts on a message, and returns the reply to one that asks. One that is not understood is ignored.
    pub(super) fn receive(&mut self, words: &str, bytes: Vec<u8>) -> Option<String> {
        let (kind, rest) = words.split_once(' ').unwrap_or((words, ""));
        let numbers: Vec<f32> = rest.split(' ').filter_map(|word| word.parse().ok()).collect();
        let text = || String::from_utf8_lossy(&bytes).into_owned();
        let event = match (kind, &numbers[..]) {
            ("down", _) => return self.press(rest, text().chars().next()),
            ("up", _) => {
                let place = Key::named(rest)?;
                let index = self.keys_down.iter().position(|&(other, _)| other == place)?;
                Device::Up(Source::Key(self.keys_down.remove(index).1))
            }
            ("copied", _) => {
                self.app.say_copied(&text());
                return None;
            }
            ("game", _) if self.app.depth() == 1 => {
                super::open_game(&mut self.app, rest);
                return None;
            }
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

    /// Takes a press, given as the key's place and `+shift` or `+control` if those are down. It replies
    /// "taken", unless the browser should act on the key.
    fn press(&mut self, words: &str, typed: Option<char>) -> Option<String> {
        let place = Key::named(words.split(' ').next()?)?;
        let key = self.layout.key(place, typed, words.contains("+shift"));
        let is_bound = self.app.is_bound(key);
        // Reloading, pasting and the like stay the browser's, unless the player has bound both keys.
        let is_shortcut = words.contains("+control")
            && matches!(key, Key::Char(_) | Key::PageUp | Key::PageDown | Key::Tab)
            && !(is_bound && self.app.is_bound(Key::Control));
        if is_shortcut {
            return None;
        }
        self.keys_down.retain(|&(other, _)| other != place);
        self.keys_down.push((place, key));
        self.app.queue(Device::Down(Source::Key(key)));
        // Tab is the keyboard's way out of the page.
        (key != Key::Tab || is_bound).then(|| "taken".into())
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
            // A screen reader's click, in the canvas's own pixels.
            ("click", &[x, y]) => {
                let (at, finger) = (Point::new(x as i32, y as i32), self.app.keeps_touch.then_some(0));
                for phase in [Phase::Pressed, Phase::Released] {
                    self.app.queue(Device::Pointer(Pointer { phase, at, finger }));
                }
            }
            ("back", &[depth]) => self.app.go_back_to(depth as usize),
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
            ("outline", _) => return Some(self.app.outline()),
            ("state", _) => return Some(self.app.report().unwrap_or_default().to_string()),
            ("load", _) => {
                let crate::gfx::Rect { w, h, .. } = self.app.context.screen().bounds();
                return Some(format!(
                    "frames={}\nticks={}\nthought={}\nwidth={w}\nheight={h}\n",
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
