//! How hard each wave is. Toughness and sinking have no limit that a run can reach, so every run ends.

use super::SECTOR_WAVES;
use crate::rules::battle::{Difficulty, Tempo};

/// The second sector's enemies have this percentage of the first's health. Each later step is larger again.
const TOUGHNESS_GROWTH: u32 = 150;
const GROWTH_STEP: u32 = 10;

/// The enemy's timing in a wave.
pub(super) fn tempo(wave: u32, difficulty: Difficulty) -> Tempo {
    let (past, base) = (wave - 1, difficulty.tempo());
    Tempo {
        interval: (base.interval * 7 / (7 + past)).max(6),
        boss_interval: (base.boss_interval * 44 / (40 + past)).max(30),
        warning: base.warning * 100u32.saturating_sub(past).max(65) / 100,
        speed: base.speed * (100 + past.min(60) as i32) / 100,
    }
}

/// The health of a wave's enemies, in percent. Upgrades multiply one another, so it grows by a factor too.
/// A boss's grows less, since most upgrades do more against a crowd than against one enemy.
pub(super) fn toughness(wave: u32) -> u32 {
    let sector = (wave - 1) / SECTOR_WAVES;
    if wave.is_multiple_of(SECTOR_WAVES) {
        return 65 + 30 * sector + 10 * sector * sector + 2 * sector.min(100).pow(3);
    }
    let mut percent = 100;
    for step in 0..sector.min(13) {
        percent = percent * (TOUGHNESS_GROWTH + step * GROWTH_STEP) / 100;
    }
    percent
}

/// The pixels a second by which a wave's formations sink.
pub(super) fn sink(wave: u32) -> i32 {
    2 + (wave / 7).min(40) as i32
}
