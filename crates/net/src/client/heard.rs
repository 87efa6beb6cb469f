//! Letting a view hear each event once, however often its tick is run again.

use crate::Online;

/// The predicted events that have been heard and are not confirmed yet. Each stands in for the next such event
/// that is, however long that takes: late news may only have put it off, and an answer may wait for minutes.
pub(super) struct Heard<R: Online>(Vec<R::Event>);

impl<R: Online> Heard<R> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Of the events that have just been confirmed, those that were not foreseen.
    pub fn confirm(&mut self, mut events: Vec<R::Event>) -> Vec<R::Event> {
        events.retain(|event| {
            let index = self.0.iter().position(|heard| R::is_same_event(heard, event));
            index.map(|index| self.0.remove(index)).is_none()
        });
        events
    }

    /// Of all the events after the confirmed tick, those that are new.
    pub fn predict(&mut self, events: Vec<R::Event>) -> Vec<R::Event> {
        let new = Self(self.0.clone()).confirm(events);
        self.0.extend_from_slice(&new);
        new
    }
}
