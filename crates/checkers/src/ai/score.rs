//! What a position is worth.

use std::fmt;

use crate::rules::Side;

/// About what an extra man is worth. The network is fitted so that `tanh(score / MAN)` is the expected
/// result, from −1 to 1.
pub const MAN: i32 = 200;
/// The score of a win on the spot. Each ply until the win takes one off.
pub const WIN: i32 = 30_000;
/// Scores beyond this are proved wins.
pub const PROVED: i32 = WIN - 1000;

/// A position's worth to one side. It displays in men, as `+0.35`, or as `win in 7` or `loss in 7` moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    /// The same worth for `viewer`, if this is the worth for `owner`.
    pub fn seen_by(self, viewer: Side, owner: Side) -> Self {
        if viewer == owner { self } else { -self }
    }

    /// The plies until the game ends, if a win or a loss is proved.
    pub fn plies_to_end(self) -> Option<u32> {
        (self.0.abs() > PROVED).then(|| WIN.abs_diff(self.0.abs()))
    }

    /// The expected result, from −1 for a loss to 1 for a win: the height of a bar or a graph.
    pub fn expectation(self) -> f32 {
        // A rational stand-in for tanh, which is within 0.025 of it and the same on every platform.
        let men = (self.0 as f32 / MAN as f32).clamp(-3.0, 3.0);
        men * (27.0 + men * men) / (27.0 + 9.0 * men * men)
    }
}

impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let hundredths = self.0.abs() * 100 / MAN;
        let (word, sign) = if self.0 > 0 { ("win", "+") } else { ("loss", "-") };
        match self.plies_to_end() {
            Some(0) => formatter.write_str(word),
            Some(plies) => write!(formatter, "{word} in {}", plies.div_ceil(2)),
            None if hundredths == 0 => formatter.write_str("0.00"),
            None => write!(formatter, "{sign}{}.{:02}", hundredths / 100, hundredths % 100),
        }
    }
}
