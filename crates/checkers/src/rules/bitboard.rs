//! A set of squares in one word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// A set of squares. A spare bit follows every two rows, which makes each diagonal step the same shift from
/// any square, and sends a step over the edge to a bit that is never a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No squares.
    pub const EMPTY: Self = Self(0);

    /// One bit alone.
    #[inline]
    pub const fn at(bit: u32) -> Self {
        Self(1 << bit)
    }

    /// Whether a bit is set.
    #[inline]
    pub const fn has(self, bit: u32) -> bool {
        self.0 >> bit & 1 == 1
    }

    /// Whether no bit is set.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a square.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How many bits are set.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The number of the lowest set bit.
    #[inline]
    pub const fn lowest(self) -> u32 {
        self.0.trailing_zeros()
    }

    /// Every square moved one step along a diagonal, which is given as a rotation to the left.
    #[inline]
    pub const fn along(self, diagonal: u32) -> Self {
        Self(self.0.rotate_left(diagonal))
    }

    /// Every square moved one step the opposite way.
    #[inline]
    pub const fn against(self, diagonal: u32) -> Self {
        Self(self.0.rotate_right(diagonal))
    }

    /// The numbers of the set bits, lowest first.
    #[inline]
    pub fn bits(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.lowest());
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitAndAssign for Bitboard {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Bitboard {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
