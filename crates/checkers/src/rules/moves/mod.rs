//! Move generation: one trait, a general generator for every kind of draughts, and a faster American one.

mod american;
mod general;

use serde::{Deserialize, Serialize};

pub use american::American;
pub use general::General;

use super::{Bitboard, Position, Route, Square};

/// Whether a player who can capture has to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Capturing {
    /// The standard rule.
    #[default]
    Compulsory,
    /// The house rule. A jump that is begun must still be finished.
    Optional,
}

/// A move's effect in one word, for searches. From the bottom: the pieces that it takes (49 bits, as none is
/// ever on the last row), its two ends (6 bits each), and whether it crowns a man in passing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move(u64);

impl Move {
    const ENDS: u32 = 49;
    const CROWNS: u64 = 1 << (Self::ENDS + 12);

    #[inline]
    const fn new(from: u32, to: u32, captured: Bitboard) -> Self {
        Self(captured.0 | (from as u64) << Self::ENDS | (to as u64) << (Self::ENDS + 6))
    }

    #[inline]
    const fn crowning(self, crowns: bool) -> Self {
        Self(if crowns { self.0 | Self::CROWNS } else { self.0 & !Self::CROWNS })
    }

    #[inline]
    const fn crowns_in_passing(self) -> bool {
        self.0 & Self::CROWNS != 0
    }

    /// The bit of the square that the piece leaves.
    #[inline]
    pub const fn origin(self) -> u32 {
        (self.0 >> Self::ENDS) as u32 & 63
    }

    /// The bit of the square that it ends on.
    #[inline]
    pub const fn landing(self) -> u32 {
        (self.0 >> (Self::ENDS + 6)) as u32 & 63
    }

    /// Both ends as one number below 4096.
    #[inline]
    pub const fn ends(self) -> u16 {
        (self.0 >> Self::ENDS) as u16 & 0xFFF
    }

    /// The pieces that it takes.
    #[inline]
    pub const fn captured(self) -> Bitboard {
        Bitboard(self.0 & ((1 << Self::ENDS) - 1))
    }
}

/// How positions of some kinds of draughts are played. Code that must be fast is generic over this; the rest
/// calls the methods of [`Position`], which choose the generator.
pub trait Generator {
    /// The pieces that can capture.
    fn jumpers(position: &Position) -> Bitboard;

    /// Whether the side to move has a step, be it allowed or not.
    fn can_step(position: &Position) -> bool;

    /// How many steps the side to move has, be they allowed or not.
    fn count_steps(position: &Position) -> u32;

    /// Visits every step, whether or not a capture forbids it.
    fn for_each_step(position: &Position, visit: impl FnMut(Move));

    /// Visits every allowed capture by the given [`jumpers`](Self::jumpers). In American checkers each path
    /// counts; elsewhere, captures with the same ends and pieces are one.
    fn for_each_jump(position: &Position, jumpers: Bitboard, visit: impl FnMut(Move));

    /// Visits every path of every allowed capture.
    fn for_each_jump_route(position: &Position, jumpers: Bitboard, visit: impl FnMut(Route));

    /// The position after a legal move.
    fn after(position: &Position, played: Move) -> Position;

    /// A hash whose bits are all well mixed, and the same on every platform.
    fn key(position: &Position) -> u64;
}

/// Mixes two words as SplitMix64 does.
#[inline]
fn mix(first: u64, second: u64) -> u64 {
    let first = first.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (first ^ first >> 32).wrapping_add(second.wrapping_mul(0x94D0_49BB_1331_11EB));
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed ^ mixed >> 32
}

/// Visits every legal move that a generator finds, with its whole path.
pub fn for_each_route<G: Generator>(position: &Position, capturing: Capturing, mut visit: impl FnMut(Route)) {
    let (jumpers, variant) = (G::jumpers(position), position.variant);
    G::for_each_jump_route(position, jumpers, &mut visit);
    if jumpers.is_empty() || capturing == Capturing::Optional {
        G::for_each_step(position, |step| {
            visit(Route::hop(variant.square_of_bit(step.origin()), variant.square_of_bit(step.landing())));
        });
    }
}

impl Position {
    /// Whether the side to move can capture.
    pub fn can_capture(&self) -> bool {
        !General::jumpers(self).is_empty()
    }

    /// Whether the side to move has any move.
    pub fn can_move(&self) -> bool {
        General::can_step(self) || self.can_capture()
    }

    /// See [`Generator::key`].
    pub fn key(&self) -> u64 {
        if self.variant.is_american() { American::key(self) } else { General::key(self) }
    }

    /// Visits every legal move, with its whole path.
    pub fn for_each_route(&self, capturing: Capturing, visit: impl FnMut(Route)) {
        if self.variant.is_american() {
            for_each_route::<American>(self, capturing, visit);
        } else {
            for_each_route::<General>(self, capturing, visit);
        }
    }

    /// Every legal move, with its whole path.
    pub fn routes(&self, capturing: Capturing) -> Vec<Route> {
        let mut routes = Vec::new();
        self.for_each_route(capturing, |route| routes.push(route));
        routes
    }

    /// The legal moves that differ in their effect, each by the first of its paths.
    pub fn distinct_routes(&self, capturing: Capturing) -> Vec<Route> {
        let (mut routes, mut effects) = (Vec::new(), Vec::new());
        self.for_each_route(capturing, |route| {
            let effect = self.effect(route);
            if !effects.contains(&effect) {
                effects.push(effect);
                routes.push(route);
            }
        });
        routes
    }

    /// The enemy piece that a hop passes over.
    pub fn jumped(&self, from: Square, to: Square) -> Option<Square> {
        let passed = self.variant.between(from, to)? & self.enemy;
        passed.bits().next().map(|bit| self.variant.square_of_bit(bit))
    }

    /// What a legal move, or the beginning of one, does.
    pub fn effect(&self, route: Route) -> Move {
        let (variant, mut captured, mut landings) = (self.variant, Bitboard::EMPTY, Bitboard::EMPTY);
        for (from, to) in route.hops() {
            captured |= variant.between(from, to).unwrap_or_default() & self.enemy;
            landings |= variant.mask(to);
        }
        let (from, to) = (variant.bit(route.first()), variant.bit(route.last()));
        let is_man_passing =
            !self.kings.has(from) && !captured.is_empty() && landings.meets(self.far_row(self.turn));
        Move::new(from, to, captured).crowning(self.rules().crowns_in_passing && is_man_passing)
    }

    /// The position after a legal move.
    pub fn after(&self, route: Route) -> Self {
        General::after(self, self.effect(route))
    }

    /// The board in the middle of a capture: the pieces jumped so far are gone, and the turn has not passed.
    pub fn during(&self, begun: Route) -> Self {
        let played = self.effect(begun);
        let mut board = General::after(self, played).with_turn(self.turn);
        if !self.kings.has(played.origin()) && !played.crowns_in_passing() {
            board.kings &= !Bitboard::at(played.landing());
        }
        board
    }

    /// Whether a legal move takes a piece or moves a man, so that no earlier position can return.
    #[inline]
    pub fn is_progress(&self, played: Move) -> bool {
        !played.captured().is_empty() || !self.kings.has(played.origin())
    }
}
