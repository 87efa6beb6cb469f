//! A move as people write it: the squares that the piece visits.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Refusal, Square, Variant, read_move};

/// Only the 32 inner squares of the largest board can be jumped over, and no capture takes more than 19.
const MOST_SQUARES: usize = 22;

/// The squares that a piece visits, legal or not. It displays and is stored as `11-15` or `9x18x25`. Routes
/// through the same squares are equal, whichever sign they were written with.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Route {
    squares: [Square; MOST_SQUARES],
    len: u8,
    is_jump: bool,
}

impl Route {
    /// A route that has not left its first square yet.
    pub fn at(square: Square) -> Self {
        let mut squares = [Square::default(); MOST_SQUARES];
        squares[0] = square;
        Self { squares, len: 1, is_jump: false }
    }

    /// One step or one jump.
    pub fn hop(from: Square, to: Square) -> Self {
        let mut route = Self::at(from);
        route.squares[1] = to;
        route.len = 2;
        route
    }

    /// The route through some squares, unless there are none, or more than any move has.
    pub fn through(squares: &[Square]) -> Option<Self> {
        let mut route = Self::at(*squares.first()?);
        route.squares.get_mut(..squares.len())?.copy_from_slice(squares);
        route.len = squares.len() as u8;
        Some(route)
    }

    /// The route with one more square, unless no move could be that long.
    pub fn then(mut self, square: Square) -> Option<Self> {
        *self.squares.get_mut(usize::from(self.len))? = square;
        self.len += 1;
        Some(self)
    }

    /// The route, going on by another that starts where it ends.
    pub fn joined(mut self, rest: Self) -> Option<Self> {
        if rest.first() != self.last() {
            return None;
        }
        for &square in &rest.squares()[1..] {
            self = self.then(square)?;
        }
        Some(self)
    }

    /// The same squares, written as a capture or as a step.
    pub fn jumping(self, is_jump: bool) -> Self {
        Self { is_jump, ..self }
    }

    /// The route without the squares between its ends.
    pub fn shortened(self) -> Self {
        Self::hop(self.first(), self.last()).jumping(self.is_jump)
    }

    /// The squares in order; never empty.
    pub fn squares(&self) -> &[Square] {
        &self.squares[..self.len.into()]
    }

    /// Where the piece starts.
    pub fn first(&self) -> Square {
        self.squares[0]
    }

    /// Where the piece ends.
    pub fn last(&self) -> Square {
        self.squares[usize::from(self.len) - 1]
    }

    /// Each step or jump, as its two ends.
    pub fn hops(&self) -> impl ExactSizeIterator<Item = (Square, Square)> {
        self.squares().windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// Whether it is a capture. For a route that the rules did not give, this is only how it was written.
    pub fn is_jump(&self) -> bool {
        self.is_jump
    }

    /// How many pieces it takes, if the rules gave it.
    pub fn captures(&self) -> u32 {
        if self.is_jump { u32::from(self.len) - 1 } else { 0 }
    }

    /// Whether `start` is this route or its beginning.
    pub fn starts_with(&self, start: &Self) -> bool {
        self.squares().starts_with(start.squares())
    }

    /// Whether `short` is this route with any of the squares between its ends left out.
    pub fn is_shortened_to(&self, short: &Self) -> bool {
        let ([first, middle @ .., last], [start, stops @ .., end]) = (self.squares(), short.squares()) else {
            return false;
        };
        let mut middle = middle.iter();
        first == start && last == end && stops.iter().all(|stop| middle.any(|square| square == stop))
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.squares == other.squares
    }
}

impl Eq for Route {}

impl Hash for Route {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.squares().hash(state);
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.is_jump { 'x' } else { '-' };
        write!(formatter, "{}", self.first())?;
        for square in &self.squares()[1..] {
            write!(formatter, "{sign}{square}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.to_string()
    }
}

impl TryFrom<String> for Route {
    type Error = Refusal;

    /// Numbers mean the same on any board; files and ranks are taken to be American.
    fn try_from(text: String) -> Result<Self, Refusal> {
        read_move(&text, Variant::American).or_else(|_| read_move(&text, Variant::International))
    }
}
