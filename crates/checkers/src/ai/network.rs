//! The evaluation network: its shape, its file, and its heads.
//!
//! Each piece on a square, as the side to move sees it, adds a row of weights to the [`WIDTH`] sums of each
//! bank. The sums are clipped and multiplied in pairs, and the products feed one of [`PHASES`] small heads. A
//! plain worth for each piece is added to the head's output, which keeps lopsided positions in order.

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use super::bank::{Bank, Change, Row, feed};
use super::score::MAN;
use crate::rules::Variant;

/// The inputs for the largest board.
pub const MOST_FEATURES: usize = features(Variant::International);
/// The sums in a bank of the first layer. A file has as many banks as its length allows.
pub const WIDTH: usize = 256;
/// The products that a head reads from a bank.
pub const PAIRS: usize = WIDTH / 2;
/// The units in a head.
pub const UNITS: usize = 8;
/// The heads, one for each stage of the game.
pub const PHASES: usize = 4;

/// What 1.0 is in the first layer, where sums are clipped to it.
pub const SUM_ONE: i16 = 128;
/// What 1.0 is in a head's weights.
pub const WEIGHT_ONE: i32 = 64;
/// What 1.0 is in a head's biases, units and output weights.
pub const UNIT_ONE: i32 = 4096;

/// How many inputs there are: own men, own kings, enemy men and enemy kings, on each square.
pub const fn features(variant: Variant) -> usize {
    4 * variant.square_count() as usize
}

/// The head that judges a position with this many pieces.
pub const fn phase(pieces: u32, variant: Variant) -> usize {
    match if variant.size() > 8 { pieces * 3 / 5 } else { pieces } {
        0..=8 => 0,
        9..=12 => 1,
        13..=17 => 2,
        _ => 3,
    }
}

/// A feature's worth by material alone, with a king at 1.3 men, or at 2.5 if it flies.
pub const fn material(feature: usize, variant: Variant) -> i32 {
    let king = if variant.rules().kings_fly { MAN * 5 / 2 } else { MAN * 13 / 10 };
    [MAN, king, -MAN, -king][feature / variant.square_count() as usize % 4]
}

macro_rules! weights {
    ($file:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/checkers/", $file))
    };
}

/// The name of a kind's file of weights in `assets/checkers`, and its bytes.
pub fn file(variant: Variant) -> (&'static str, &'static [u8]) {
    match variant {
        Variant::American => ("network.bin", weights!("network.bin")),
        Variant::International => ("network-international.bin", weights!("network-international.bin")),
        // Pool differs from Russian draughts in one rare move.
        Variant::Russian | Variant::Pool => ("network-russian.bin", weights!("network-russian.bin")),
        Variant::Brazilian => ("network-brazilian.bin", weights!("network-brazilian.bin")),
    }
}

struct Head {
    biases: [i16; UNITS],
    outputs: [i16; UNITS],
    offset: i16,
}

/// The weights.
pub struct Network {
    pub(super) banks: Vec<Bank>,
    pub(super) worths: [i16; MOST_FEATURES],
    variant: Variant,
    heads: Vec<Head>,
}

impl Network {
    /// The fitted network that the game plays a kind of draughts with.
    pub fn fitted(variant: Variant) -> Arc<Self> {
        static FITTED: [OnceLock<Arc<Network>>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        FITTED[variant as usize].get_or_init(|| Arc::new(Self::from_bytes(file(variant).1, variant))).clone()
    }

    /// A network that counts material and knows nothing else.
    pub fn material_alone(variant: Variant) -> Self {
        let worths = from_fn(|feature| material(feature, variant) as i16);
        Self { worths, ..Self::from_bytes(&[], variant) }
    }

    /// Reads a file. For each bank it holds as bytes each feature's row, the biases and each head's weights;
    /// then, as little-endian pairs, the worths and each head's biases, outputs and offset. What is missing is zero.
    pub fn from_bytes(bytes: &[u8], variant: Variant) -> Self {
        fn take<const N: usize>(numbers: &mut impl Iterator<Item = i16>) -> [i16; N] {
            from_fn(|_| numbers.next().unwrap_or(0))
        }
        let banks = bytes.chunks_exact((features(variant) + 1) * WIDTH + PHASES * UNITS * PAIRS);
        let wide = &mut banks.remainder().as_chunks().0.iter().copied().map(i16::from_le_bytes);
        let bank = |bytes: &[u8]| {
            let narrow = &mut bytes.iter().map(|byte| byte.cast_signed().into());
            Bank {
                rows: (0..features(variant)).map(|_| Row(take(narrow))).collect(),
                biases: Row(take(narrow)),
                weights: from_fn(|_| from_fn(|_| Row(take(narrow).map(|weight| weight << 8)))),
            }
        };
        let worths = take(&mut wide.take(features(variant)));
        let head = |_| Head { biases: take(wide), outputs: take(wide), offset: wide.next().unwrap_or(0) };
        Self { banks: banks.map(bank).collect(), worths, variant, heads: (0..PHASES).map(head).collect() }
    }

    /// Brings each bank's sums up to date, and returns what the upper layers add to the pieces' worths.
    #[inline]
    pub(super) fn judge(&self, sums: &mut [Row<WIDTH>], changes: &[Change], pieces: u32) -> i32 {
        let phase = phase(pieces, self.variant);
        let head = &self.heads[phase];
        let mut units = head.biases.map(i32::from);
        for (bank, sums) in self.banks.iter().zip(sums) {
            for (unit, share) in units.iter_mut().zip(feed(bank, sums, changes, phase)) {
                *unit += i32::from(share);
            }
        }
        let mut output = i64::from(head.offset) * i64::from(UNIT_ONE);
        for (unit, weight) in units.into_iter().zip(head.outputs) {
            output += i64::from(unit.max(0)) * i64::from(weight);
        }
        (output * i64::from(MAN) / i64::from(UNIT_ONE * UNIT_ONE)) as i32
    }
}

const _: () = assert!((SUM_ONE as i32).pow(2) * (WEIGHT_ONE << 8) == UNIT_ONE << 16);
