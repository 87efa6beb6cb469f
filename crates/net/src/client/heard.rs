//! Letting a view hear each event once, however often its tick is run again.

use crate::{Online, limits};

/// The predicted events that have been heard and are not confirmed yet, each with the tick of its hearing.
pub(super) struct Heard<R: Online>(Vec<(u32, R::Event)>);

impl<R: Online> Heard<R> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Of the events that have just been confirmed, up to `tick`, those that were not foreseen.
    pub fn confirm(&mut self, mut events: Vec<R::Event>, tick: u32) -> Vec<R::Event> {
        events.retain(|event| {
            let index = self.0.iter().position(|(_, heard)| R::is_same_event(heard, event));
            index.map(|index| self.0.remove(index)).is_none()
        });
        // What never happened is kept for a moment, in case late news has only put it off.
        self.0.retain(|(heard_at, _)| heard_at + limits::LEAD_TICKS >= tick);
        events
    }

    /// Counts all as heard at `tick`, since the turns that they come from are still unanswered.
    pub fn keep(&mut self, tick: u32) {
        for (heard_at, _) in &mut self.0 {
            *heard_at = tick;
        }
    }

    /// Of all the events between the confirmed tick and `tick`, those that are new.
    pub fn predict(&mut self, mut events: Vec<R::Event>, tick: u32) -> Vec<R::Event> {
        let mut unmatched: Vec<_> = self.0.iter().map(|(_, heard)| heard).collect();
        events.retain(|event| {
            let index = unmatched.iter().position(|heard| R::is_same_event(heard, event));
            index.map(|index| unmatched.remove(index)).is_none()
        });
        self.0.extend(events.iter().map(|event| (tick, event.clone())));
        events
    }
}
