//! A line of play: a position and legal moves from it.

use serde::{Deserialize, Serialize};

use super::counts::CountedEnding;
use super::{Capturing, Position, Refusal, Route, Variant};

/// A start and legal moves from it, with every position on the way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "WrittenLine", try_from = "WrittenLine")]
pub struct Line {
    capturing: Capturing,
    moves: Vec<Route>,
    /// One more than the moves.
    positions: Vec<Position>,
    /// What each side has taken by the end. Every frame asks for it.
    taken: [Captures; 2],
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
        Self { capturing, moves: Vec::new(), positions: vec![start], taken: Default::default() }
    }

    /// The usual start of a kind of draughts.
    pub fn starting(variant: Variant) -> Self {
        Self::new(Position::start(variant), Capturing::Compulsory)
    }

    /// Adds a whole move, or refuses an illegal one.
    pub fn push(&mut self, route: Route) -> Result<(), Refusal> {
        let legal = self.end().routes(self.capturing).into_iter().find(|&other| other == route);
        let refusal = || Refusal::Other(format!("{route} is not a legal move in {}", self.end()));
        self.push_legal(legal.ok_or_else(refusal)?);
        Ok(())
    }

    /// Adds a move that the generator has given for the last position.
    pub(crate) fn push_legal(&mut self, route: Route) {
        let (before, after) = (self.end(), self.end().after(route));
        count_captures(&mut self.taken, &before, &after);
        self.positions.push(after);
        self.moves.push(route);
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
        Self { capturing: self.capturing, moves, positions, taken: self.captures(plies) }
    }

    /// The same moves under a capture rule that allows them, as the house rule allows any.
    pub fn under(self, capturing: Capturing) -> Self {
        Self { capturing: if capturing == Capturing::Optional { capturing } else { self.capturing }, ..self }
    }

    /// The kind of draughts.
    pub fn variant(&self) -> Variant {
        self.start().variant()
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

    /// The number, from 1, of the move that a ply counted from 0 belongs to. The first mover's ply opens a move.
    pub fn move_number(&self, ply: usize) -> usize {
        (ply + usize::from(self.start().turn() != self.variant().rules().first)) / 2 + 1
    }

    /// The positions since the last capture or move of a man, ending with the present one.
    pub fn since_progress(&self) -> &[Position] {
        let is_progress = |ply: &usize| {
            let (position, route) = (self.positions[*ply], self.moves[*ply]);
            position.is_progress(position.effect(route))
        };
        &self.positions[(0..self.moves.len()).rfind(is_progress).map_or(0, |ply| ply + 1)..]
    }

    /// How many plies have passed with no capture and no man moved.
    pub fn quiet_plies(&self) -> usize {
        self.since_progress().len() - 1
    }

    /// The plies left until the game is drawn for want of progress.
    pub fn quiet_plies_left(&self) -> usize {
        (2 * self.variant().rules().quiet_moves).saturating_sub(self.quiet_plies())
    }

    /// The plies left until the defender has held out, in an ending that the rules give only so many moves.
    pub fn counted_plies_left(&self) -> Option<usize> {
        let left = |ending: &CountedEnding| {
            let positions = self.positions.iter().rev().take_while(|position| ending.covers(position));
            Some((2 * ending.moves).saturating_sub(positions.count().checked_sub(1)?))
        };
        self.variant().rules().counted_endings.iter().filter_map(left).min()
    }

    /// How often the last position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        self.since_progress().iter().filter(|&&position| position == self.end()).count()
    }

    /// What each side has taken in the first `plies` moves, by [`Side::index`](super::Side::index).
    pub fn captures(&self, plies: usize) -> [Captures; 2] {
        if plies >= self.moves.len() {
            return self.taken;
        }
        let mut captures = [Captures::default(); 2];
        for pair in self.positions.windows(2).take(plies) {
            count_captures(&mut captures, &pair[0], &pair[1]);
        }
        captures
    }
}

/// Updates the captures for a move, or the beginning of one, that leads from one board to another.
pub(super) fn count_captures(captures: &mut [Captures; 2], before: &Position, after: &Position) {
    let (side, enemy) = (before.turn(), before.turn().other());
    let taken = before.count(enemy) - after.count(enemy);
    captures[side.index()].captures += taken;
    captures[side.index()].pile += taken + before.count_kings(enemy) - after.count_kings(enemy);
    let pile = &mut captures[enemy.index()].pile;
    *pile = pile.saturating_sub(after.count_kings(side) - before.count_kings(side));
}

impl Default for Line {
    fn default() -> Self {
        Self::new(Position::START, Capturing::Compulsory)
    }
}

/// A [`Line`] without what follows from it. Reading one checks its moves.
#[derive(Serialize, Deserialize)]
struct WrittenLine {
    #[serde(default, skip_serializing_if = "Variant::is_american")]
    variant: Variant,
    capturing: Capturing,
    /// A FEN.
    start: String,
    moves: Vec<Route>,
}

impl From<Line> for WrittenLine {
    fn from(line: Line) -> Self {
        Self {
            variant: line.variant(),
            capturing: line.capturing,
            start: line.start().to_string(),
            moves: line.moves,
        }
    }
}

impl TryFrom<WrittenLine> for Line {
    type Error = Refusal;

    fn try_from(stored: WrittenLine) -> Result<Self, Refusal> {
        let start = Position::from_fen(&stored.start, stored.variant)
            .map_err(|error| Refusal::Other(error.to_string()))?;
        let mut line = Self::new(start, stored.capturing);
        line.push_all(&stored.moves)?;
        Ok(line)
    }
}
