//! Move generation.

use serde::{Deserialize, Serialize};

use super::square::{BITS, bits};
use super::{Position, Route, Side, Square};

/// Whether a player who can capture has to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Capturing {
    /// The standard rule.
    #[default]
    Compulsory,
    /// The house rule. A jump that is begun must still be finished.
    Optional,
}

/// A move's effect in one word, for searches: the bitboard of its captures, then its two ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move(u64);

impl Move {
    const fn new(from: u32, to: u32, captured: u64) -> Self {
        Self(captured | (from as u64) << 40 | (to as u64) << 46)
    }

    /// The bit of the square that the piece leaves.
    pub const fn origin(self) -> u32 {
        (self.0 >> 40) as u32 & 63
    }

    /// The bit of the square that it ends on.
    pub const fn landing(self) -> u32 {
        (self.0 >> 46) as u32 & 63
    }

    /// Both ends as one number below 4096.
    pub const fn ends(self) -> u16 {
        (self.0 >> 40) as u16 & 0xFFF
    }

    /// The bitboard of the pieces that it takes.
    pub const fn captured(self) -> u64 {
        self.0 & ((1 << BITS) - 1)
    }
}

impl From<Route> for Move {
    fn from(route: Route) -> Self {
        let captured = route.jumped().fold(0, |board, square| board | square.mask());
        Self::new(route.first().bit(), route.last().bit(), captured)
    }
}

/// The four diagonals as left rotations of a bitboard: two towards Red's side, then two towards Black's.
const DIAGONALS: [u32; 4] = [4, 5, 64 - 4, 64 - 5];

/// The bit one step along a diagonal.
const fn along(bit: u32, diagonal: u32) -> u32 {
    (bit + diagonal) % 64
}

impl Position {
    /// For each diagonal, the pieces of the side to move that may go that way.
    #[inline]
    fn movers(&self) -> [u64; 4] {
        let kings = self.own & self.kings;
        let (up, down) = if self.turn == Side::Black { (self.own, kings) } else { (kings, self.own) };
        [up, up, down, down]
    }

    /// For each diagonal, the pieces that can step that way.
    #[inline]
    fn steppers(&self) -> [u64; 4] {
        let (movers, vacant) = (self.movers(), self.vacant());
        std::array::from_fn(|way| movers[way] & vacant.rotate_right(DIAGONALS[way]))
    }

    /// The bitboard of the pieces that can capture.
    #[inline]
    pub fn jumpers(&self) -> u64 {
        let (movers, vacant) = (self.movers(), self.vacant());
        let prey = |diagonal| (vacant.rotate_right(diagonal) & self.enemy).rotate_right(diagonal);
        (0..4).fold(0, |jumpers, way| jumpers | movers[way] & prey(DIAGONALS[way]))
    }

    /// Whether the side to move has a step, be it allowed or not.
    #[inline]
    pub fn can_step(&self) -> bool {
        self.steppers().into_iter().fold(0, |all, pieces| all | pieces) != 0
    }

    /// Whether the side to move has any move.
    pub fn can_move(&self) -> bool {
        self.can_step() || self.jumpers() != 0
    }

    /// How many steps the side to move has, be they allowed or not.
    #[inline]
    pub fn count_steps(&self) -> u32 {
        let [up_4, up_5, down_4, down_5] = self.steppers();
        // Nothing steps up from the last row or down from the first, so two bitboards fit in a word.
        (up_4 | down_4 << 27).count_ones() + (up_5 | down_5 << 27).count_ones()
    }

    /// Visits every step, whether or not a capture forbids it.
    #[inline]
    pub fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        let [up_4, up_5, down_4, down_5] = self.steppers();
        // One loop for each pair of opposite diagonals is easier on the branch predictor than four.
        for (pieces, stride) in [(up_4 | down_4 << 27, 4), (up_5 | down_5 << 27, 5)] {
            for bit in bits(pieces) {
                let (from, to) = if bit < 31 { (bit, bit + stride) } else { (bit - 27, bit - 27 - stride) };
                visit(Move::new(from, to, 0));
            }
        }
    }

    /// Visits every whole jump by the given [`jumpers`](Self::jumpers), once for each path.
    #[inline]
    pub fn for_each_jump(&self, jumpers: u64, mut visit: impl FnMut(Move)) {
        for from in bits(jumpers) {
            let mut finish = |(), to, captured| visit(Move::new(from, to, captured));
            self.jumper(from).go_on(from, 0, (), &|(), _| (), &mut finish);
        }
    }

    /// Visits every legal move, with its whole path.
    pub fn for_each_route(&self, capturing: Capturing, mut visit: impl FnMut(Route)) {
        let jumpers = self.jumpers();
        let extend = |route: Route, to| route.then(Square::at_bit(to)).unwrap_or(route);
        for from in bits(jumpers) {
            let start = Route::at(Square::at_bit(from));
            self.jumper(from).go_on(from, 0, start, &extend, &mut |route, _, _| visit(route));
        }
        if jumpers == 0 || capturing == Capturing::Optional {
            self.for_each_step(|step| {
                visit(Route::hop(Square::at_bit(step.origin()), Square::at_bit(step.landing())));
            });
        }
    }

    /// Every legal move, with its whole path.
    pub fn routes(&self, capturing: Capturing) -> Vec<Route> {
        let mut routes = Vec::new();
        self.for_each_route(capturing, |route| routes.push(route));
        routes
    }

    /// The position after a legal move.
    #[inline]
    pub fn after(&self, played: impl Into<Move>) -> Self {
        let played = played.into();
        let (from, to) = (1 << played.origin(), 1 << played.landing());
        let crown = (self.kings >> played.origin() & 1) << played.landing() | to & self.turn.far_row();
        Self {
            own: self.enemy & !played.captured(),
            enemy: self.own & !from | to,
            kings: self.kings & !(from | played.captured()) | crown,
            turn: self.turn.other(),
        }
    }

    /// Whether a legal move takes a piece or moves a man, so that no earlier position can return.
    #[inline]
    pub fn is_progress(&self, played: Move) -> bool {
        played.captured() != 0 || self.kings >> played.origin() & 1 == 0
    }

    #[inline]
    fn jumper(&self, from: u32) -> Jumper {
        let all_if = |allowed: bool| if allowed { self.enemy } else { 0 };
        let king = self.kings >> from & 1 == 1;
        let (up, down) = (all_if(king || self.turn == Side::Black), all_if(king || self.turn == Side::Red));
        Jumper { prey: [up, up, down, down], vacant: self.vacant() | 1 << from }
    }
}

/// A piece in the middle of its jumps. A man stays a man until the move is over, so the far row stops it.
struct Jumper {
    /// For each diagonal, the pieces that it may take going that way.
    prey: [u64; 4],
    /// It includes the starting square, to which a king may return.
    vacant: u64,
}

impl Jumper {
    /// Follows every path on from the bit `at`. `extend` adds each landing to the `trail`.
    fn go_on<T: Copy>(
        &self,
        at: u32,
        captured: u64,
        trail: T,
        extend: &impl Fn(T, u32) -> T,
        finish: &mut impl FnMut(T, u32, u64),
    ) {
        for over in bits(self.victims(at, captured)) {
            let (landing, captured) = (2 * over - at, captured | 1 << over);
            let trail = extend(trail, landing);
            if self.victims(landing, captured) == 0 {
                finish(trail, landing, captured);
            } else {
                self.go_on(landing, captured, trail, extend, finish);
            }
        }
    }

    /// The bitboard of the pieces that it can take next from the bit `at`.
    #[inline]
    fn victims(&self, at: u32, captured: u64) -> u64 {
        let victim = |way: usize| {
            self.prey[way] & self.vacant.rotate_right(DIAGONALS[way]) & 1 << along(at, DIAGONALS[way])
        };
        (victim(0) | victim(1) | victim(2) | victim(3)) & !captured
    }
}
