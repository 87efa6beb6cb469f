//! The game's effects and tunes.

use engine::{Sounds, Tune, asset};

pub(super) const SOUNDS: Sounds = Sounds::new(asset!("invaders/sounds.ron"));
pub(super) const THEME: Tune = Tune::new("invaders-theme", asset!("invaders/music/theme.ron"));
