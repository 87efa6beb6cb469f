//! What is held down, and the repeating of a held key in menus.

use super::Source;

const FIRST_REPEAT_TICKS: u32 = 22;
const REPEAT_TICKS: u32 = 4;

/// The sources that were pressed in the current scene and are still down.
#[derive(Default)]
pub(crate) struct Held {
    down: Vec<Source>,
    pub is_mouse_down: bool,
    pub fingers: Vec<u32>,
    /// The newest of them, and for how many ticks it has been down.
    newest: Option<(Source, u32)>,
}

impl Held {
    /// Returns whether this is news.
    pub fn press(&mut self, source: Source) -> bool {
        let is_new = !self.down.contains(&source);
        if is_new {
            self.down.push(source);
            self.newest = Some((source, 0));
        }
        is_new
    }

    /// Returns whether this is news.
    pub fn release(&mut self, source: Source) -> bool {
        let was_down = self.down.contains(&source);
        self.down.retain(|&held| held != source);
        self.newest.take_if(|(newest, _)| *newest == source);
        was_down
    }

    /// Forgets everything, so that a key must be pressed afresh to count.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn sources(&self) -> &[Source] {
        &self.down
    }

    /// Lets a tick pass, and returns the source that repeats on it.
    pub fn tick(&mut self) -> Option<Source> {
        let (source, ticks) = self.newest.as_mut()?;
        *ticks = ticks.saturating_add(1);
        ticks.checked_sub(FIRST_REPEAT_TICKS)?.is_multiple_of(REPEAT_TICKS).then_some(*source)
    }
}
