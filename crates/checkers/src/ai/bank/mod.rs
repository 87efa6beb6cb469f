//! A bank of the network's first layer, and its arithmetic, which is where a search spends most of its time.

#[cfg(target_arch = "wasm32")]
mod browser;

#[cfg(target_arch = "wasm32")]
pub(super) use browser::feed;

use super::network::{PAIRS, PHASES, UNITS, WIDTH};

/// Numbers that start on a cache line, so that vector instructions can read them in place.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<const N: usize>(pub [i16; N]);

/// An input that has come on, with the sign 1, or gone off, with −1.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub feature: u16,
    pub sign: i16,
}

/// The weights into [`WIDTH`] sums, and from their products into each head's units.
pub(super) struct Bank {
    pub rows: Vec<Row<WIDTH>>,
    pub biases: Row<WIDTH>,
    /// Moved up by a byte, so that the upper half of a product with one is in the scale of a unit.
    pub weights: [[Row<PAIRS>; UNITS]; PHASES],
}

/// Brings a bank's sums up to date, and returns what they give to each unit of a head.
#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn feed(bank: &Bank, sums: &mut Row<WIDTH>, changes: &[Change], phase: usize) -> [i16; UNITS] {
    use super::network::SUM_ONE;

    // Half of the sums fit in the processor's registers, and stay there for all the changes.
    for (half, stored) in sums.0.as_chunks_mut::<PAIRS>().0.iter_mut().enumerate() {
        let mut held = *stored;
        for change in changes {
            let weights = &bank.rows[usize::from(change.feature)].0.as_chunks::<PAIRS>().0[half];
            for (sum, &weight) in held.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(weight.wrapping_mul(change.sign));
            }
        }
        *stored = held;
    }
    let mut products = Row([0; PAIRS]);
    for (pair, product) in products.0.iter_mut().enumerate() {
        *product = sums.0[pair].clamp(0, SUM_ONE) * sums.0[pair + PAIRS].clamp(0, SUM_ONE);
    }
    // If the compiler knows that no product is negative, it misses the one instruction for an upper half.
    let products = std::hint::black_box(&products);
    let mut units = [0_i16; UNITS];
    for (pair, &product) in products.0.iter().enumerate() {
        for (unit, weights) in units.iter_mut().zip(&bank.weights[phase]) {
            *unit = unit.wrapping_add(((i32::from(product) * i32::from(weights.0[pair])) >> 16) as i16);
        }
    }
    units
}
