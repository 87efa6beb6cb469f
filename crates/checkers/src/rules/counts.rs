//! Endings that a federation calls drawn unless they are won within a few moves, whatever is moved.

use super::{Position, Side};

/// An ending, by what the attacker and the defender have. Each has a king.
#[derive(Debug)]
pub struct CountedEnding {
    /// The attacker has at most this many pieces.
    attackers: u32,
    /// At least this many of them are kings.
    attacking_kings: u32,
    /// The defender has at most this many pieces.
    defenders: u32,
    /// Whether the count runs only while the defender stays on the long diagonal.
    on_long_diagonal: bool,
    /// The moves that each side has.
    pub moves: usize,
}

const TWO_PIECES: CountedEnding =
    CountedEnding { attackers: 2, attacking_kings: 1, defenders: 1, on_long_diagonal: false, moves: 5 };
const LONG_DIAGONAL: CountedEnding = CountedEnding { attackers: 3, on_long_diagonal: true, ..TWO_PIECES };

/// The FMJD's.
pub const INTERNATIONAL: &[CountedEnding] =
    &[TWO_PIECES, CountedEnding { attackers: 3, moves: 16, ..TWO_PIECES }];

/// Articles 7.2.8, 7.2.7 and 7.2.4 of the FMJD's rules for 64 squares.
pub const RUSSIAN: &[CountedEnding] = &[
    TWO_PIECES,
    LONG_DIAGONAL,
    CountedEnding { attackers: u32::MAX, attacking_kings: 3, moves: 15, ..TWO_PIECES },
];

/// The Brazilian confederation's.
pub const BRAZILIAN: &[CountedEnding] =
    &[TWO_PIECES, LONG_DIAGONAL, CountedEnding { attacking_kings: 2, defenders: 2, ..TWO_PIECES }];

/// The American Pool Checker Association's.
pub const POOL: &[CountedEnding] =
    &[CountedEnding { attackers: 3, attacking_kings: 3, moves: 13, ..TWO_PIECES }];

impl CountedEnding {
    /// Whether a position is of this ending.
    pub fn covers(&self, position: &Position) -> bool {
        Side::BOTH.into_iter().any(|defender| {
            position.count(defender) <= self.defenders
                && position.count_kings(defender) > 0
                && position.count(defender.other()) <= self.attackers
                && position.count_kings(defender.other()) >= self.attacking_kings
                && (!self.on_long_diagonal || is_on_long_diagonal(position, defender))
        })
    }
}

fn is_on_long_diagonal(position: &Position, side: Side) -> bool {
    let variant = position.variant();
    let cell = variant.cell(variant.square_of_bit(position.pieces(side).lowest()));
    cell.file == cell.rank
}
