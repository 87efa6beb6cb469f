//! Evaluating one position after another, paying only for what differs between them.

use std::sync::Arc;

use super::network::{Network, Row, WIDTH};
use super::score::MAN;
use crate::rules::{Position, Side, bits, packed};

/// No estimate is further from level than this, so that none is taken for a proof.
const LIMIT: i32 = 40 * MAN;
/// How many recent scores are remembered. The leaves of a search transpose often.
const MEMO: usize = 1 << 14;

/// The first layer's state for the last position that was evaluated with one side to move.
#[derive(Clone)]
struct Accumulator {
    sums: Row<WIDTH>,
    planes: [u64; 2],
    worth: i32,
}

/// Runs a [`Network`].
pub struct Evaluator {
    network: Arc<Network>,
    accumulators: [Accumulator; 2],
    /// The upper 48 bits of a key, and its score.
    memo: Vec<u64>,
}

/// The own pieces and the enemy's: a bit for a man on each of the 32 squares, then one for a king.
fn planes(position: &Position) -> [u64; 2] {
    let [own, enemy, kings] = [position.own(), position.enemy(), position.kings()].map(packed);
    [own, enemy].map(|pieces| pieces & !kings | (pieces & kings) << 32)
}

/// The network's input for a bit of a plane. Red sees the board turned round.
fn feature(turn: Side, plane: usize, bit: u32) -> usize {
    plane * 64 + (bit as usize ^ (31 * turn.index()))
}

impl Evaluator {
    /// An evaluator that has seen nothing yet.
    pub fn new(network: Arc<Network>) -> Self {
        let accumulator = Accumulator { sums: network.biases, planes: [0; 2], worth: 0 };
        Self { network, accumulators: [accumulator.clone(), accumulator], memo: vec![0; MEMO] }
    }

    /// The network's inputs that are on in a position.
    pub fn features(position: &Position) -> impl Iterator<Item = usize> {
        let (turn, planes) = (position.turn(), planes(position));
        (0..2).flat_map(move |plane| bits(planes[plane]).map(move |bit| feature(turn, plane, bit)))
    }

    /// The worth to the side to move of a position, whose key is given, with no capture due.
    #[inline]
    pub fn evaluate(&mut self, position: &Position, key: u64) -> i32 {
        let slot = key as usize % MEMO;
        if (self.memo[slot] ^ key) >> 16 != 0 {
            self.memo[slot] = key & !0xFFFF | u64::from(self.compute(position) as u16);
        }
        (self.memo[slot] as i16).into()
    }

    fn compute(&mut self, position: &Position) -> i32 {
        let (network, turn, planes) = (&*self.network, position.turn(), planes(position));
        let accumulator = &mut self.accumulators[turn.index()];
        let before = std::mem::replace(&mut accumulator.planes, planes);
        for (plane, now) in planes.into_iter().enumerate() {
            for bit in bits(now ^ before[plane]) {
                // Multiplying by the sign costs less than guessing which way a branch goes.
                let (feature, sign) = (feature(turn, plane, bit), (now >> bit & 1) as i16 * 2 - 1);
                accumulator.worth += i32::from(network.worths[feature] * sign);
                add_row(&mut accumulator.sums, &network.rows[feature], sign);
            }
        }
        (accumulator.worth + network.judge(&accumulator.sums, position.total())).clamp(-LIMIT, LIMIT)
    }
}

#[inline(never)]
fn add_row(sums: &mut Row<WIDTH>, row: &Row<WIDTH>, sign: i16) {
    for (sum, &weight) in sums.0.iter_mut().zip(&row.0) {
        *sum = sum.wrapping_add(weight.wrapping_mul(sign));
    }
}
