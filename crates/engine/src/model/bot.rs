//! The contract of an AI player, which is also the coach.

use super::{Rules, Searches, Seat};

/// An AI for a rule set. It plays a seat, coaches a person and drives attract mode.
///
/// Both methods are called once a tick and must return at once: long thinking goes to [`Searches`]. A bot
/// is never stored. It may meet any state at any time (after an undo, a take-over or a person's own move),
/// and must notice when its plan no longer fits.
pub trait Bot<R: Rules>: 'static {
    /// The AI's choice in a form that the view can mark: a placement, a tile, a move, a column.
    type Advice: Clone;

    /// What the AI would do in this seat now, or `None` while it thinks or has nothing to decide.
    fn advise(&mut self, rules: &R, seat: Seat, searches: &Searches) -> Option<Self::Advice>;

    /// Adds this tick's commands for the seat, at a pace that a person can follow.
    fn play(&mut self, rules: &R, seat: Seat, searches: &Searches, commands: &mut Vec<R::Command>);
}
