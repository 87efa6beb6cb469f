//! The generator for American checkers alone, whose board and rules are constants here.

use super::{Generator, Move, mix};
use crate::rules::{Bitboard, Geometry, Position, Route, Side, Variant};

const DIAGONALS: [u32; 4] = Geometry::SMALL.diagonals;
/// The width of a bitboard of eight rows.
const BITS: u32 = 35;

/// The fast generator. It must only be given American positions.
pub struct American;

#[inline]
fn vacant(position: &Position) -> Bitboard {
    Geometry::SMALL.squares ^ (position.own | position.enemy)
}

/// For each diagonal, the pieces of the side to move that may go that way.
#[inline]
fn movers(position: &Position) -> [Bitboard; 4] {
    let (own, kings) = (position.own, position.own & position.kings);
    let (up, down) = if position.turn == Side::Black { (own, kings) } else { (kings, own) };
    [up, up, down, down]
}

/// The pieces that can step by 4 bits, and those that can by 5. Nothing steps up from the last row or down
/// from the first, so those that step down fit in the same word, 27 bits higher.
#[inline]
fn steppers(position: &Position) -> [Bitboard; 2] {
    let (movers, vacant) = (movers(position), vacant(position));
    let stepping = |way: usize| movers[way] & vacant.against(DIAGONALS[way]);
    [0, 1].map(|way| stepping(way) | Bitboard(stepping(way + 2).0 << 27))
}

impl Generator for American {
    #[inline]
    fn jumpers(position: &Position) -> Bitboard {
        let (vacant, mut jumpers) = (vacant(position), Bitboard::EMPTY);
        for (movers, diagonal) in movers(position).into_iter().zip(DIAGONALS) {
            jumpers |= movers & (vacant.against(diagonal) & position.enemy).against(diagonal);
        }
        jumpers
    }

    #[inline]
    fn can_step(position: &Position) -> bool {
        let [by_4, by_5] = steppers(position);
        !(by_4 | by_5).is_empty()
    }

    #[inline]
    fn count_steps(position: &Position) -> u32 {
        let [by_4, by_5] = steppers(position);
        by_4.count() + by_5.count()
    }

    #[inline]
    fn for_each_step(position: &Position, mut visit: impl FnMut(Move)) {
        let [by_4, by_5] = steppers(position);
        // One loop for each pair of opposite diagonals is easier on the branch predictor than four.
        for (pieces, stride) in [(by_4, 4), (by_5, 5)] {
            for bit in pieces.bits() {
                let (from, to) = if bit < 31 { (bit, bit + stride) } else { (bit - 27, bit - 27 - stride) };
                visit(Move::new(from, to, Bitboard::EMPTY));
            }
        }
    }

    #[inline]
    fn for_each_jump(position: &Position, jumpers: Bitboard, mut visit: impl FnMut(Move)) {
        for from in jumpers.bits() {
            let mut finish = |(), to, captured| visit(Move::new(from, to, captured));
            Jumper::new(position, from).follow(from, Bitboard::EMPTY, (), &|(), _| (), &mut finish);
        }
    }

    fn for_each_jump_route(position: &Position, jumpers: Bitboard, mut visit: impl FnMut(Route)) {
        let extend = |route: Route, to| route.then(Variant::American.square_of_bit(to)).unwrap_or(route);
        for from in jumpers.bits() {
            let start = Route::at(Variant::American.square_of_bit(from)).jumping(true);
            let mut finish = |route, _, _| visit(route);
            Jumper::new(position, from).follow(from, Bitboard::EMPTY, start, &extend, &mut finish);
        }
    }

    #[inline]
    fn after(position: &Position, played: Move) -> Position {
        let (from, to) = (Bitboard::at(played.origin()), Bitboard::at(played.landing()));
        let carried = Bitboard(u64::from(position.kings.has(played.origin())) << played.landing());
        let crowned = to & Geometry::SMALL.far_rows[position.turn.index()];
        Position {
            own: position.enemy & !played.captured(),
            enemy: position.own & !from | to,
            kings: position.kings & !(from | played.captured()) | carried | crowned,
            turn: position.turn.other(),
            variant: Variant::American,
        }
    }

    #[inline]
    fn key(position: &Position) -> u64 {
        // The three bitboards and the turn fit in two words.
        let (own, enemy, kings) = (position.own.0, position.enemy.0, position.kings.0);
        mix(own | kings << BITS, enemy | (kings >> (64 - BITS)) << BITS | (position.turn as u64) << 48)
    }
}

/// A piece in the middle of its jumps. A man stays a man until the move is over, so the far row stops it.
struct Jumper {
    /// For each diagonal, the pieces that it may take going that way.
    prey: [Bitboard; 4],
    /// It includes the starting square, to which a king may return.
    vacant: Bitboard,
}

impl Jumper {
    #[inline]
    fn new(position: &Position, from: u32) -> Self {
        let prey_if = |side| {
            if position.kings.has(from) || position.turn == side { position.enemy } else { Bitboard::EMPTY }
        };
        let (up, down) = (prey_if(Side::Black), prey_if(Side::Red));
        Self { prey: [up, up, down, down], vacant: vacant(position) | Bitboard::at(from) }
    }

    /// Follows every path from the bit `at`. `extend` adds each landing to the `trail`.
    fn follow<T: Copy>(
        &self,
        at: u32,
        captured: Bitboard,
        trail: T,
        extend: &impl Fn(T, u32) -> T,
        finish: &mut impl FnMut(T, u32, Bitboard),
    ) {
        for over in self.victims(at, captured).bits() {
            let (landing, captured) = (2 * over - at, captured | Bitboard::at(over));
            let trail = extend(trail, landing);
            if self.victims(landing, captured).is_empty() {
                finish(trail, landing, captured);
            } else {
                self.follow(landing, captured, trail, extend, finish);
            }
        }
    }

    /// The pieces that it can take next from the bit `at`.
    #[inline]
    fn victims(&self, at: u32, captured: Bitboard) -> Bitboard {
        let victim = |way: usize| {
            self.prey[way] & self.vacant.against(DIAGONALS[way]) & Bitboard::at(at).along(DIAGONALS[way])
        };
        (victim(0) | victim(1) | victim(2) | victim(3)) & !captured
    }
}
