//! A line of play: a position and legal moves from it.

use serde::{Deserialize, Serialize};

use super::{Capturing, Position, Refusal, Route, Side};

/// Forty moves each with no capture and no man moved are a draw.
pub const QUIET_PLIES_FOR_DRAW: usize = 80;

/// A start and legal moves from it, with every position on the way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "WrittenLine", try_from = "WrittenLine")]
pub struct Line {
    capturing: Capturing,
    moves: Vec<Route>,
    /// One more than the moves.
    positions: Vec<Position>,
}

/// What one side has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Captures {
    /// How many pieces it has captured. This never drops.
    pub captures: u32,
    /// How many of the opponent's discs lie in its pile. A king brings two, and one goes back for each crown.
    pub pile: u32,
}

impl Line {
    /// A line with no moves yet.
    pub fn new(start: Position, capturing: Capturing) -> Self {
        Self { capturing, moves: Vec::new(), positions: vec![start] }
    }

    /// Adds a whole move, or refuses an illegal one.
    pub fn push(&mut self, route: Route) -> Result<(), Refusal> {
        let mut legal = false;
        self.end().for_each_route(self.capturing, |other| legal |= other == route);
        if !legal {
            return Err(Refusal::Setup(format!("{route} is not a legal move in {}", self.end())));
        }
        self.positions.push(self.end().after(route));
        self.moves.push(route);
        Ok(())
    }

    /// Adds moves up to the first illegal one, which it refuses.
    pub fn push_all(&mut self, routes: &[Route]) -> Result<(), Refusal> {
        for &route in routes {
            self.push(route)?;
        }
        Ok(())
    }

    /// The line's first `plies` moves, or all of them.
    pub fn until(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        let (moves, positions) = (self.moves[..plies].to_vec(), self.positions[..=plies].to_vec());
        Self { capturing: self.capturing, moves, positions }
    }

    /// The rule that its moves follow.
    pub fn capturing(&self) -> Capturing {
        self.capturing
    }

    /// The moves in order.
    pub fn moves(&self) -> &[Route] {
        &self.moves
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The number, from 1, of the move that a ply counted from 0 belongs to. Black's ply opens a move.
    pub fn move_number(&self, ply: usize) -> usize {
        (ply + self.start().turn().index()) / 2 + 1
    }

    /// The positions since the last capture or move of a man, ending with the present one.
    pub fn since_progress(&self) -> &[Position] {
        let is_progress = |ply: &usize| self.positions[*ply].is_progress(self.moves[*ply].into());
        &self.positions[(0..self.moves.len()).rfind(is_progress).map_or(0, |ply| ply + 1)..]
    }

    /// How many plies have passed with no capture and no man moved.
    pub fn quiet_plies(&self) -> usize {
        self.since_progress().len() - 1
    }

    /// How often the last position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        self.since_progress().iter().filter(|&&position| position == self.end()).count()
    }

    /// What each side has taken in the first `plies` moves, by [`Side::index`].
    pub fn captures(&self, plies: usize) -> [Captures; 2] {
        let mut captures = [Captures::default(); 2];
        for (position, &route) in self.positions.iter().zip(&self.moves).take(plies) {
            collect(&mut captures, position, route);
        }
        captures
    }
}

/// Updates the captures for a move, or the beginning of one, that is made in `position`.
pub(super) fn collect(captures: &mut [Captures; 2], position: &Position, route: Route) {
    let side: Side = position.turn();
    for victim in route.jumped().filter_map(|square| position.piece_at(square)) {
        captures[side.index()].captures += 1;
        captures[side.index()].pile += 1 + u32::from(victim.king);
    }
    if crowns(position, route) {
        let pile = &mut captures[side.other().index()].pile;
        *pile = pile.saturating_sub(1);
    }
}

/// Whether a move takes a man to its far row.
pub(super) fn crowns(position: &Position, route: Route) -> bool {
    position.kings() & route.first().mask() == 0 && position.turn().far_row() & route.last().mask() != 0
}

impl Default for Line {
    fn default() -> Self {
        Self::new(Position::START, Capturing::Compulsory)
    }
}

/// A [`Line`] without what follows from it. Reading one checks its moves.
#[derive(Serialize, Deserialize)]
struct WrittenLine {
    capturing: Capturing,
    start: Position,
    moves: Vec<Route>,
}

impl From<Line> for WrittenLine {
    fn from(line: Line) -> Self {
        Self { capturing: line.capturing, start: line.start(), moves: line.moves }
    }
}

impl TryFrom<WrittenLine> for Line {
    type Error = Refusal;

    fn try_from(stored: WrittenLine) -> Result<Self, Refusal> {
        let mut line = Self::new(stored.start, stored.capturing);
        line.push_all(&stored.moves)?;
        Ok(line)
    }
}
