//! A move as people write it: the squares that the piece visits.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Refusal, Square, read_move};

/// A piece can reach only nine squares to jump over, and each is jumped once at most.
const MOST_SQUARES: usize = 10;

/// The squares that a piece visits, legal or not. It displays and is stored as `11-15` or `9x18x25`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Route {
    squares: [Square; MOST_SQUARES],
    len: u8,
}

impl Route {
    /// A route that has not left its first square yet.
    pub fn at(square: Square) -> Self {
        let mut squares = [Square::default(); MOST_SQUARES];
        squares[0] = square;
        Self { squares, len: 1 }
    }

    /// One step or one jump.
    pub fn hop(from: Square, to: Square) -> Self {
        let mut route = Self::at(from);
        route.squares[1] = to;
        route.len = 2;
        route
    }

    /// The route with one more square, unless no move could be that long.
    pub fn then(mut self, square: Square) -> Option<Self> {
        *self.squares.get_mut(usize::from(self.len))? = square;
        self.len += 1;
        Some(self)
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
    pub fn hops(&self) -> impl Iterator<Item = (Square, Square)> {
        self.squares().windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// The squares that are jumped over, in order.
    pub fn jumped(&self) -> impl Iterator<Item = Square> {
        self.hops().filter_map(|(from, to)| from.jumped_towards(to))
    }

    /// Whether it jumps over anything.
    pub fn is_jump(&self) -> bool {
        self.jumped().next().is_some()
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

    /// The route by files and ranks, as in `c3-d4` or `c3xe5`.
    pub fn by_cells(&self) -> String {
        let cells: Vec<_> = self.squares().iter().map(|square| square.cell().to_string()).collect();
        cells.join(self.separator())
    }

    fn separator(&self) -> &'static str {
        if self.is_jump() { "x" } else { "-" }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let separator = self.separator();
        write!(formatter, "{}", self.first())?;
        for square in &self.squares()[1..] {
            write!(formatter, "{separator}{square}")?;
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

    fn try_from(text: String) -> Result<Self, Refusal> {
        read_move(&text)
    }
}
