//! Joining sequences of moves.

use crate::rules::Way;

/// The same moves without those that the next one takes straight back.
pub(super) fn tidy(moves: impl IntoIterator<Item = Way>) -> Vec<Way> {
    let mut kept = Vec::new();
    for way in moves {
        if kept.pop_if(|last| *last == way.opposite()).is_none() {
            kept.push(way);
        }
    }
    kept
}

/// The moves that take these back.
pub(super) fn backwards(moves: &[Way]) -> impl Iterator<Item = Way> {
    moves.iter().rev().map(|way| way.opposite())
}
