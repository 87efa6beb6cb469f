//! Saying what to do, in the words of the device in hand.

use crate::Context;
use crate::input::Action;

/// A sentence with a wording for keys and one for fingers.
///
/// ```
/// use engine::input::Action;
/// use engine::ui::Words;
///
/// const MOVE: Words =
///     Words::new("Press {} or {} to move.", &[Action::LEFT, Action::RIGHT], "Drag sideways to move.");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Words {
    keys: &'static str,
    pad: &'static str,
    touch: &'static str,
    pub(crate) actions: &'static [Action],
}

impl Words {
    /// In `keys`, each `{}` stands for the next of `actions`: its key as the player has bound it, or its
    /// button while a gamepad is in use. `touch` is for a touch screen, and names no key.
    pub const fn new(keys: &'static str, actions: &'static [Action], touch: &'static str) -> Self {
        Self { keys, pad: keys, touch, actions }
    }

    /// A sentence that suits every device.
    pub const fn plain(text: &'static str) -> Self {
        Self::new(text, &[], text)
    }

    /// The same, with another wording for a gamepad: where the first speaks of the mouse or of typing.
    pub const fn by_pad(self, pad: &'static str) -> Self {
        Self { pad, ..self }
    }

    /// The sentence for the device that was used last.
    pub fn say(&self, context: &Context) -> String {
        let pattern = match (context.devices().uses_pad(), context.screen().is_touch()) {
            (true, _) => self.pad,
            (false, true) => self.touch,
            (false, false) => self.keys,
        };
        let mut parts = pattern.split("{}");
        let mut sentence = parts.next().unwrap_or_default().to_owned();
        for (index, part) in parts.enumerate() {
            if let Some(&action) = self.actions.get(index) {
                sentence +=
                    &context.key_name(action).unwrap_or_else(|| format!("{} (not bound)", action.label));
            }
            sentence += part;
        }
        sentence
    }
}
