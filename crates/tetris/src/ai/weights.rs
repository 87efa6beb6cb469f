//! What the AI looks at, by name, and the trained weight of each.

use std::sync::LazyLock;

use serde::Deserialize;

/// Something that the AI counts about a move, or about the field that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Feature {
    /// The row of the piece's middle.
    Landing,
    /// Lines cleared times the piece's own squares in them.
    Eroded,
    /// The rows that the clear would send.
    Attack,
    /// Lines cleared other than by four at once or a T-spin.
    Burned,
    /// Such a clear ended a back-to-back run.
    Broke,
    /// A full T-spin cleared one line.
    SpinSingle,
    /// A mini cleared lines.
    Mini,
    /// A T was placed without a T-spin.
    WastedT,
    /// Changes between filled and empty along rows, the walls being filled.
    RowChanges,
    /// Runs of empty cells under a filled one.
    Gaps,
    /// Empty cells under a filled one.
    Holes,
    /// Filled cells above a hole.
    Cover,
    /// Rows with a hole.
    HoleRows,
    /// d(d+1)/2 for each column that lies d below both neighbours.
    Wells,
    /// How many of the steps −2…2 occur between neighbouring columns.
    Variety,
    /// The steps between neighbouring columns, passing over the lowest.
    Bumps,
    /// The squares of those steps.
    Cliffs,
    /// The highest column.
    Height,
    /// The square of the rows by which the stack, with waiting garbage, passes half the field.
    Danger,
    /// The rows, up to four, that an upright I in the lowest column would clear.
    Ready,
    /// How far the lowest column is from a wall, up to three.
    Inland,
    /// A slot for a T-spin that would clear no line.
    Slot0,
    /// The same, clearing one.
    Slot1,
    /// The same, clearing two.
    Slot2,
    /// The next difficult clear would be back-to-back.
    Charged,
    /// A T is in the hold.
    HeldT,
    /// An I is in the hold.
    HeldI,
    /// The rows that the walls of a combo will send. With this, `combo` judges the field, and counts holes and
    /// steps in the walls alone, and height in the well alone.
    Promise,
    /// The height of the well's floor.
    Floor,
    /// The cells by which one wall outweighs the other.
    Lean,
    /// The walls' cells above their whole rows.
    Unfinished,
    /// How far the loose cells in the well are from three.
    Loose,
    /// They are a multiple of four.
    Loose0,
    /// They are one more than that.
    Loose1,
    /// Two more.
    Loose2,
    /// Three more.
    Loose3,
    /// The kinds of block that would end the combo.
    Misfits,
    /// The held block is one of those.
    HeldMisfit,
}

/// A weight for each [`Feature`].
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Vec<(Feature, f32)>")]
pub struct Weights([f32; Feature::HeldMisfit as usize + 1]);

impl From<Vec<(Feature, f32)>> for Weights {
    fn from(named: Vec<(Feature, f32)>) -> Self {
        let mut weights = Self([0.0; _]);
        for (feature, weight) in named {
            weights.0[feature as usize] = weight;
        }
        weights
    }
}

impl Weights {
    /// For staying alive and clearing lines.
    pub fn survival() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(sim::asset!("tetris/weights-survival.ron")));
        &WEIGHTS
    }

    /// For T-spins, four lines at once and back-to-back.
    pub fn attack() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(sim::asset!("tetris/weights-attack.ron")));
        &WEIGHTS
    }

    /// For a long combo in a well four wide.
    pub fn combo() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(sim::asset!("tetris/weights-combo.ron")));
        &WEIGHTS
    }

    fn read(text: &str) -> Self {
        sim::parse_ron("weights", text).expect("the embedded weights are checked by a test")
    }

    /// The worth of so much of a feature.
    #[inline]
    pub fn of(&self, feature: Feature, amount: impl Into<i32>) -> f32 {
        self.0[feature as usize] * amount.into() as f32
    }

    /// Whether a feature counts at all.
    #[inline]
    pub fn uses(&self, feature: Feature) -> bool {
        self.0[feature as usize] != 0.0
    }
}
