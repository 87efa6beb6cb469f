//! What a player's game counts, for its result.

use serde::{Deserialize, Serialize};
use sim::{RunResult, TICKS_PER_SECOND};

use super::scoring::{Clear, Spin};

/// The lines from one split to the next.
pub const SPLIT_LINES: u32 = 10;
/// Enough splits for the longest mode that has an end.
const MOST_SPLITS: usize = 15;

/// The counts behind the result page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    /// The time played.
    pub ticks: u32,
    /// The blocks locked.
    pub pieces: u32,
    /// Every key press. A repeat is not one.
    pub keys: u32,
    /// The moves and turns pressed beyond the fewest that would have placed each block.
    pub wasted: u32,
    /// The clears of four lines.
    pub tetrises: u32,
    /// The T-spins that cleared lines, minis too.
    pub spins: u32,
    /// The longest combo.
    pub best_combo: u8,
    /// The rows that clears were worth in Versus, whether they cancelled or were sent.
    pub attack: u32,
    /// The garbage rows cleared.
    pub dug: u32,
    /// The blocks that cleared lines.
    pub clears: u32,
    /// The full T-spins that cleared one, two and three lines.
    pub full_spins: [u32; 3],
    pub perfect_clears: u32,
    /// The back-to-back clears since the last plain one, and the most that there have been.
    pub chain: u32,
    pub best_chain: u32,
    /// The ticks at which the first few hundred blocks with wasted presses locked.
    pub fault_ticks: Vec<u32>,
    /// The time and the score at every [`SPLIT_LINES`].
    pub splits: Vec<(u32, u64)>,
}

impl Stats {
    /// Counts a lock, which has brought the game to `lines` and `score`.
    pub(super) fn count(&mut self, clear: Clear, lines: u32, score: u64) {
        self.pieces = self.pieces.saturating_add(1);
        if clear.lines == 0 {
            return;
        }
        self.clears += 1;
        self.tetrises += u32::from(clear.lines == 4);
        self.spins += u32::from(clear.spin != Spin::None);
        if let (Spin::Full, 1..=3) = (clear.spin, clear.lines) {
            self.full_spins[usize::from(clear.lines - 1)] += 1;
        }
        self.perfect_clears += u32::from(clear.perfect);
        self.best_combo = self.best_combo.max(clear.combo);
        self.chain = if clear.back_to_back { self.chain + 1 } else { 0 };
        self.best_chain = self.best_chain.max(self.chain);
        // A save from before splits were kept has none, and the later ones alone would be misread.
        let passed = (lines / SPLIT_LINES) as usize;
        if passed == self.splits.len() + 1 && passed <= MOST_SPLITS {
            self.splits.push((self.ticks, score));
        }
    }

    /// Blocks a second, in hundredths.
    pub fn pace(&self) -> u64 {
        hundredths(u64::from(self.pieces) * u64::from(TICKS_PER_SECOND), self.ticks)
    }

    /// In hundredths.
    pub fn keys_a_piece(&self) -> u64 {
        hundredths(self.keys.into(), self.pieces)
    }

    /// In hundredths.
    pub fn attack_a_minute(&self) -> u64 {
        hundredths(u64::from(self.attack) * u64::from(60 * TICKS_PER_SECOND), self.ticks)
    }

    /// Adds the counts to a result, under their stored names.
    pub(super) fn add_to(&self, result: RunResult) -> RunResult {
        result
            .with_figure("ticks", self.ticks)
            .with_figure("pieces", self.pieces)
            .with_figure("keys", self.keys)
            .with_figure("wasted", self.wasted)
            .with_figure("tetrises", self.tetrises)
            .with_figure("spins", self.spins)
            .with_figure("spin-singles", self.full_spins[0])
            .with_figure("spin-doubles", self.full_spins[1])
            .with_figure("spin-triples", self.full_spins[2])
            .with_figure("perfect-clears", self.perfect_clears)
            .with_figure("best-combo", self.best_combo)
            .with_figure("best-back-to-back", self.best_chain)
            .with_figure("attack", self.attack)
            .with_figure("dug", self.dug)
            .with_figure("pace", self.pace())
            .with_figure("keys-a-piece", self.keys_a_piece())
            .with_figure("attack-a-minute", self.attack_a_minute())
    }
}

fn hundredths(count: u64, per: u32) -> u64 {
    (count * 100).checked_div(per.into()).unwrap_or(0)
}
