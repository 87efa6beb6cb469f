//! Reading a file's games as its text arrives, in memory that does not grow with the file.

use super::kind::{SAMPLED_BYTES, guess_variant};
use super::replay::Bookmark;
use super::{MOST_GAME_BYTES, Replay, Replays};
use crate::rules::Variant;

/// A game is only read with this much text after its start, so that none within the limit is cut short.
const LOOKAHEAD: usize = SAMPLED_BYTES + MOST_GAME_BYTES;

/// The games of a text that comes in pieces of any size, with `\n` for line ends.
pub struct Stream<I> {
    /// `None` once they have run out.
    pieces: Option<I>,
    window: String,
    place: Bookmark,
    variant: Option<Variant>,
}

impl<E, I: Iterator<Item = Result<String, E>>> Stream<I> {
    /// Games that do not name their rules are read by `variant`, or else by the rules that fit the first best.
    pub fn new(pieces: I, variant: Option<Variant>) -> Self {
        Self { pieces: Some(pieces), window: String::new(), place: Bookmark::default(), variant }
    }

    /// Drops the text that has been read, and takes more if little is left.
    fn fill(&mut self) -> Result<(), E> {
        if self.pieces.is_none() || self.window.len() - self.place.at > LOOKAHEAD {
            return Ok(());
        }
        self.window.drain(..std::mem::take(&mut self.place.at));
        while self.window.len() < 2 * LOOKAHEAD
            && let Some(pieces) = &mut self.pieces
        {
            match pieces.next() {
                Some(piece) => self.window.push_str(&piece?),
                None => self.pieces = None,
            }
        }
        Ok(())
    }
}

impl<E, I: Iterator<Item = Result<String, E>>> Iterator for Stream<I> {
    type Item = Result<Replay, E>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Err(error) = self.fill() {
                return Some(Err(error));
            }
            let variant = *self.variant.get_or_insert_with(|| guess_variant(&self.window));
            let limit = if self.pieces.is_some() { self.window.len() - LOOKAHEAD } else { usize::MAX };
            let mut replays = Replays { text: &self.window, variant, place: self.place, limit };
            let game = replays.next();
            self.place = replays.place;
            if game.is_some() || self.pieces.is_none() {
                return game.map(Ok);
            }
        }
    }
}
