//! The evaluation network: its shape, its file, and the integer arithmetic of its upper layers.
//!
//! Each piece on a square, as the side to move sees it, adds a row of weights to [`WIDTH`] sums. The sums
//! are clipped and multiplied in pairs, and the products feed one of [`PHASES`] small heads. A plain worth
//! for each piece is added to the head's output, which keeps lopsided positions in order.

use std::sync::{Arc, OnceLock};

use super::score::MAN;
use crate::rules::Variant;

/// The inputs for the largest board.
pub const MOST_FEATURES: usize = features(Variant::International);
/// The sums of the first layer.
pub const WIDTH: usize = 256;
/// The products that a head reads.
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

/// Numbers that start on a cache line, so that vector instructions can read them in place.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<const N: usize>(pub [i16; N]);

struct Head {
    /// Moved up by a byte, so that the upper half of a product with one is in the scale of a unit.
    weights: [Row<PAIRS>; UNITS],
    biases: [i16; UNITS],
    outputs: [i16; UNITS],
    offset: i16,
}

/// The weights.
pub struct Network {
    pub(super) rows: Vec<Row<WIDTH>>,
    pub(super) biases: Row<WIDTH>,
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
        let worths = std::array::from_fn(|feature| material(feature, variant) as i16);
        Self { worths, ..Self::from_bytes(&[], variant) }
    }

    /// Reads a file. In order, it holds as bytes each feature's row, the biases and each head's weights; then
    /// as little-endian pairs the worths and each head's biases, outputs and offset. What is missing is zero.
    pub fn from_bytes(bytes: &[u8], variant: Variant) -> Self {
        fn take<const N: usize>(numbers: &mut impl Iterator<Item = i16>) -> [i16; N] {
            std::array::from_fn(|_| numbers.next().unwrap_or(0))
        }
        let narrow_count = (features(variant) + 1) * WIDTH + PHASES * UNITS * PAIRS;
        let (narrow, wide) = bytes.split_at(narrow_count.min(bytes.len()));
        let narrow = &mut narrow.iter().map(|byte| byte.cast_signed().into());
        let wide = &mut wide.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        let rows = (0..features(variant)).map(|_| Row(take(narrow))).collect();
        let (biases, worths) = (Row(take(narrow)), take(&mut wide.take(features(variant))));
        let head = |_| Head {
            weights: std::array::from_fn(|_| Row(take(narrow).map(|weight| weight << 8))),
            biases: take(wide),
            outputs: take(wide),
            offset: wide.next().unwrap_or(0),
        };
        Self { rows, biases, worths, variant, heads: (0..PHASES).map(head).collect() }
    }

    /// What the upper layers add to the pieces' worths, given the first layer's sums.
    #[inline]
    pub(super) fn judge(&self, sums: &Row<WIDTH>, pieces: u32) -> i32 {
        let head = &self.heads[phase(pieces, self.variant)];
        let mut products = Row([0; PAIRS]);
        for (pair, product) in products.0.iter_mut().enumerate() {
            *product = sums.0[pair].clamp(0, SUM_ONE) * sums.0[pair + PAIRS].clamp(0, SUM_ONE);
        }
        let mut output = i64::from(head.offset) * i64::from(UNIT_ONE);
        for unit in 0..UNITS {
            let sum = i32::from(dot(&products, &head.weights[unit]));
            output += i64::from((sum + i32::from(head.biases[unit])).max(0)) * i64::from(head.outputs[unit]);
        }
        (output * i64::from(MAN) / i64::from(UNIT_ONE * UNIT_ONE)) as i32
    }
}

const _: () = assert!((SUM_ONE as i32).pow(2) * (WEIGHT_ONE << 8) == UNIT_ONE << 16);

/// The sum of the upper halves of the products. Every processor's basic vector set does eight at once, and
/// the compiler finds that only while this is a function of its own.
#[inline(never)]
fn dot(left: &Row<PAIRS>, right: &Row<PAIRS>) -> i16 {
    let upper_half = |(&left, &right): (&i16, &i16)| ((i32::from(left) * i32::from(right)) >> 16) as i16;
    left.0.iter().zip(&right.0).map(upper_half).fold(0, i16::wrapping_add)
}
