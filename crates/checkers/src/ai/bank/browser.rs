//! A bank's arithmetic in WebAssembly's vectors. The site is compiled for size, which leaves plain loops slow.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_mut, cast_ref};

use super::{Bank, Change, Row};
use crate::ai::network::{PAIRS, SUM_ONE, UNITS, WIDTH};

/// The vectors in half of a bank's sums.
const HALF: usize = PAIRS / 8;

/// Brings a bank's sums up to date, and returns what they give to each unit of a head.
#[target_feature(enable = "simd128")]
pub fn feed(bank: &Bank, sums: &mut Row<WIDTH>, changes: &[Change], phase: usize) -> [i16; UNITS] {
    let sums: &mut [v128; 2 * HALF] = cast_mut(&mut sums.0);
    for change in changes {
        let row: &[v128; 2 * HALF] = cast_ref(&bank.rows[usize::from(change.feature)].0);
        for part in 0..2 * HALF {
            sums[part] = i16x8_add(sums[part], i16x8_mul(row[part], i16x8_splat(change.sign)));
        }
    }
    let (zero, one) = (i16x8_splat(0), i16x8_splat(SUM_ONE));
    let (mut products, mut units) = ([zero; HALF], [0; UNITS]);
    for part in 0..HALF {
        let left = i16x8_min(i16x8_max(sums[part], zero), one);
        products[part] = i16x8_mul(left, i16x8_min(i16x8_max(sums[part + HALF], zero), one));
    }
    for (unit, weights) in units.iter_mut().zip(&bank.weights[phase]) {
        let (weights, mut total): (&[v128; HALF], _) = (cast_ref(&weights.0), zero);
        for part in 0..HALF {
            // Only the odd lanes count: they add up the products' upper halves.
            total = i16x8_add(total, i32x4_extmul_low_i16x8(products[part], weights[part]));
            total = i16x8_add(total, i32x4_extmul_high_i16x8(products[part], weights[part]));
        }
        let [_, a, _, b, _, c, _, d]: [i16; 8] = cast(total);
        *unit = a.wrapping_add(b).wrapping_add(c).wrapping_add(d);
    }
    units
}
