//! The game's effects and tunes.

use engine::{Sounds, Tune, asset};

use crate::rules::battle::Backdrop;

pub(super) const SOUNDS: Sounds = Sounds::new(asset!("invaders/sounds.ron"));
pub(super) const THEME: Tune = Tune::new("invaders-theme", asset!("invaders/music/theme.ron"));
pub(super) const BOSS: Tune = Tune::new("invaders-boss", asset!("invaders/music/boss.ron"));
pub(super) const AFTERGLOW: Tune = Tune::new("invaders-afterglow", asset!("invaders/music/afterglow.ron"));
pub(super) const REDLINE: Tune = Tune::new("invaders-redline", asset!("invaders/music/redline.ron"));

/// The tune of a backdrop's stages.
pub(super) const fn tune_of(backdrop: Backdrop) -> Tune {
    match backdrop {
        Backdrop::Orbit => Tune::new("invaders-orbit", asset!("invaders/music/orbit.ron")),
        Backdrop::Belt => Tune::new("invaders-belt", asset!("invaders/music/belt.ron")),
        Backdrop::Hive => Tune::new("invaders-hive", asset!("invaders/music/hive.ron")),
    }
}
