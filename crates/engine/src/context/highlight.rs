//! What a run has changed, as the player is told of it.

use crate::Medal;

/// One piece of news: a personal best, a goal, a rating or the daily challenge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Highlight {
    pub badge: Badge,
    pub title: String,
    pub text: String,
}

/// The picture beside a highlight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Badge {
    Record,
    /// A result that is no record, beside the best.
    Best,
    Earned(Medal),
    /// A goal that is this many percent done.
    Next(Medal, u32),
    Streak,
    Day,
    RatingUp,
    RatingDown,
}

impl Highlight {
    pub fn new(badge: Badge, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { badge, title: title.into(), text: text.into() }
    }

    /// Whether it deserves a fanfare.
    pub fn is_feat(&self) -> bool {
        matches!(self.badge, Badge::Record | Badge::Earned(_))
    }

    /// Whether it is worth showing where there is no result dialog to hold it.
    pub fn is_news(&self) -> bool {
        !matches!(self.badge, Badge::Best | Badge::Next(..))
    }
}
