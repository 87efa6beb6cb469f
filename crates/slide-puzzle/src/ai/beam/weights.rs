//! What the beam search cares about, as numbers that `cargo xtask tune slide-puzzle` fits.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::Size;

/// The terms of a board's untidiness. The unit is a hundredth of one tile's one move.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// These are for boards with no more cells than a square with this side.
    pub up_to: usize,
    /// For each tile that is not home.
    pub away: f32,
    /// More for such a tile, the farther its home is from the gap's: the gap would have to come back for it.
    pub straggler: f32,
    /// For the square of a tile's straight-line distance from home: far tiles set the pace.
    pub far: f32,
    /// For each step that a tile can take either way, across or down: the gap follows a staircase cheaply.
    pub diagonal: f32,
    /// The percentage by which a tile counts more if its home is in the corner opposite the gap's.
    pub corner: f32,
    /// The percentage by which a tile counts more if its home is in the top row or the left column.
    pub edge: f32,
    /// For two tiles that are in their home row or column, but the wrong way round.
    pub conflict: f32,
    /// For two neighbours that are not neighbours in the same way at home.
    pub strangers: f32,
    /// For the root of the distance by which their homes miss being so.
    pub strain: f32,
    /// For two neighbours that must pass each other.
    pub crossing: f32,
    /// The percentage by which a pair counts more if its homes are in the corner opposite the gap's.
    pub pair_corner: f32,
    /// For each step from the gap to the most remote cell that is wrong.
    pub there: f32,
    /// For each step from that cell to the gap's home.
    pub back: f32,
}

impl Weights {
    /// The fitted weights for a size.
    pub fn for_size(size: Size) -> Self {
        static FITTED: LazyLock<Vec<Weights>> = LazyLock::new(|| {
            let text = sim::asset!("slide-puzzle/beam.ron");
            sim::parse_ron("beam.ron", text).expect("the embedded weights are valid")
        });
        FITTED.iter().find(|weights| size.cells() <= weights.up_to.pow(2)).copied().unwrap_or_default()
    }
}
