//! Evaluating one position after another, paying only for what differs between them.

use std::sync::Arc;

use super::bank::{Change, Row};
use super::network::{MOST_FEATURES, Network, WIDTH};
use super::score::MAN;
use crate::rules::{Bitboard, Position, Side};

/// No estimate is further from level than this, so that none is taken for a proof.
const LIMIT: i32 = 40 * MAN;
/// How many recent scores are remembered. The leaves of a search transpose often.
const MEMO: usize = 1 << 14;

/// The first layer's state for the last position that was evaluated with one side to move.
#[derive(Clone)]
struct Accumulator {
    sums: Vec<Row<WIDTH>>,
    planes: [u64; 4],
    worth: i32,
}

/// Runs a [`Network`].
pub struct Evaluator {
    network: Arc<Network>,
    accumulators: [Accumulator; 2],
    /// Room for the list of what differs from one position to the next.
    changes: [Change; MOST_FEATURES],
    /// The upper 48 bits of a key, and its score.
    memo: Vec<u64>,
}

/// A bitboard without its spare bits, so that square 1 is bit 0. It has `PAIRS` pairs of rows.
#[inline]
fn packed<const PAIRS: u32>(board: Bitboard) -> u64 {
    let (width, mut packed) = (2 * PAIRS, 0);
    for pair in 0..PAIRS {
        packed |= board.0 >> pair & ((1 << width) - 1) << (pair * width);
    }
    packed
}

/// The own men, own kings, enemy men and enemy kings, a bit for each square. On a small board, a side's men
/// and kings share a word.
#[inline]
fn planes(position: &Position) -> [u64; 4] {
    let (own, enemy, kings) = (position.own(), position.enemy(), position.kings());
    if position.variant().size() > 8 {
        let (own, enemy, kings) = (packed::<5>(own), packed::<5>(enemy), packed::<5>(kings));
        [own & !kings, own & kings, enemy & !kings, enemy & kings]
    } else {
        let (own, enemy, kings) = (packed::<4>(own), packed::<4>(enemy), packed::<4>(kings));
        [own & !kings | (own & kings) << 32, enemy & !kings | (enemy & kings) << 32, 0, 0]
    }
}

/// The network's input for a bit of a plane. Red sees the board turned round.
#[inline]
fn feature(turn: Side, plane: usize, bit: u32, is_large: bool) -> usize {
    match (is_large, turn) {
        (false, _) => plane * 64 + (bit as usize ^ (31 * turn.index())),
        (true, Side::Black) => plane * 50 + bit as usize,
        (true, Side::Red) => plane * 50 + 49 - bit as usize,
    }
}

impl Evaluator {
    /// An evaluator that has seen nothing yet.
    pub fn new(network: Arc<Network>) -> Self {
        let sums = network.banks.iter().map(|bank| bank.biases).collect();
        let accumulator = Accumulator { sums, planes: [0; 4], worth: 0 };
        let changes = [Change { feature: 0, sign: 0 }; MOST_FEATURES];
        Self { network, accumulators: [accumulator.clone(), accumulator], changes, memo: vec![0; MEMO] }
    }

    /// The network's inputs that are on in a position.
    pub fn features(position: &Position) -> impl Iterator<Item = usize> {
        let (turn, planes) = (position.turn(), planes(position));
        let is_large = position.variant().size() > 8;
        (0..4).flat_map(move |plane| {
            Bitboard(planes[plane]).bits().map(move |bit| feature(turn, plane, bit, is_large))
        })
    }

    /// The worth to the side to move of a position, whose key is given, with no capture due.
    #[inline]
    pub fn evaluate(&mut self, position: &Position, key: u64) -> i32 {
        let slot = key as usize % MEMO;
        if (self.memo[slot] ^ key) >> 16 != 0 {
            self.memo[slot] = key & !0xFFFF | u64::from(self.compute_for_board(position) as u16);
        }
        (self.memo[slot] as i16).into()
    }

    #[inline]
    fn compute_for_board(&mut self, position: &Position) -> i32 {
        if position.variant().size() > 8 { self.compute::<4>(position) } else { self.compute::<2>(position) }
    }

    fn compute<const PLANES: usize>(&mut self, position: &Position) -> i32 {
        let (network, turn, planes) = (&*self.network, position.turn(), planes(position));
        let accumulator = &mut self.accumulators[turn.index()];
        let before = std::mem::replace(&mut accumulator.planes, planes);
        let mut count = 0;
        for (plane, now) in planes.into_iter().enumerate().take(PLANES) {
            for bit in Bitboard(now ^ before[plane]).bits() {
                // Multiplying by the sign costs less than guessing which way a branch goes.
                let (feature, sign) =
                    (feature(turn, plane, bit, PLANES == 4), (now >> bit & 1) as i16 * 2 - 1);
                accumulator.worth += i32::from(network.worths[feature] * sign);
                self.changes[count] = Change { feature: feature as u16, sign };
                count += 1;
            }
        }
        let judged = network.judge(&mut accumulator.sums, &self.changes[..count], position.total());
        (accumulator.worth + judged).clamp(-LIMIT, LIMIT)
    }
}
