//! A game's part of the daily challenge.

use std::rc::Rc;

use crate::{Launch, RunResult};

/// What a game asks of everyone on one day.
#[derive(Clone)]
#[allow(dead_code)]
pub struct Challenge {
    pub(crate) title: String,
    pub(crate) launch: Launch,
    pub(crate) is_met: Rc<dyn Fn(&RunResult) -> bool>,
}

impl Challenge {
    /// A challenge that is met when the first seat wins. Its title says what to do, in at most 32 characters.
    pub fn new(title: impl Into<String>, launch: Launch) -> Self {
        Self { title: title.into(), launch, is_met: Rc::new(RunResult::is_won) }
    }

    /// The same, met by another test of the run's last result, as for a mode that cannot be won.
    pub fn met_when(self, is_met: impl Fn(&RunResult) -> bool + 'static) -> Self {
        Self { is_met: Rc::new(is_met), ..self }
    }
}
