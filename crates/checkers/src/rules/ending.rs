//! The ways in which a game ends.

use serde::{Deserialize, Serialize};

use super::{Notation, Side};

/// How a game ended. Each side named is the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It had no move on its turn.
    NoMove(Side),
    /// It resigned.
    Resigned(Side),
    /// Its clock ran out.
    OutOfTime(Side),
    /// Its opponent found the whole of a puzzle's solution.
    Solved(Side),
    /// The players agreed a draw.
    Agreed,
    /// A position stood for the third time.
    Repetition,
    /// Too many moves passed with no capture and no man moved: forty each, in American checkers.
    FortyMoves,
    /// The defender held out for as long as the rules ask in such an ending.
    HeldOut,
}

impl Ending {
    /// Who won, unless it is a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::NoMove(loser) | Self::Resigned(loser) | Self::OutOfTime(loser) | Self::Solved(loser) => {
                Some(loser.other())
            }
            Self::Agreed | Self::Repetition | Self::FortyMoves | Self::HeldOut => None,
        }
    }

    /// The sign: `Black wins` or `Draw`.
    pub fn headline(self, notation: Notation) -> String {
        self.winner().map_or("Draw".into(), |side| format!("{} wins", notation.side(side)))
    }

    /// The reason, as a phrase to go under the sign.
    pub fn reason(self, notation: Notation) -> String {
        match self {
            Self::NoMove(side) => format!("{} has no move", notation.side(side)),
            Self::Resigned(side) => format!("{} resigned", notation.side(side)),
            Self::OutOfTime(side) => format!("{} ran out of time", notation.side(side)),
            Self::Solved(_) => "Puzzle solved".into(),
            Self::Agreed => "By agreement".into(),
            Self::Repetition => "Third repetition".into(),
            Self::FortyMoves => {
                format!("{} moves with no capture and no man moved", notation.variant.rules().quiet_moves)
            }
            Self::HeldOut => "Not won in the moves allowed".into(),
        }
    }
}
