//! Sound, which the player can turn off.

use crate::audio::{Cue, Mixer};
use crate::{Sound, Tune};

/// How long a tune stays urgent after its danger has passed.
const CALMING_TICKS: u32 = 3 * crate::TICKS_PER_SECOND;

pub(crate) struct Audio {
    mixer: Mixer,
    is_muted: bool,
    /// The tune that was last asked for as urgent, and the tick of that.
    danger: Option<(&'static str, u32)>,
}

impl Audio {
    pub fn new(is_muted: bool) -> Self {
        Self { mixer: Mixer::default(), is_muted, danger: None }
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted
    }

    pub fn set_muted(&mut self, is_muted: bool) {
        self.is_muted = is_muted;
        self.mixer.stop_effects();
    }

    /// Starts an effect at a volume in percent.
    pub fn play(&mut self, sound: Sound, volume: u8) {
        if !self.is_muted {
            self.mixer.play(sound, volume);
        }
    }

    /// Says which tune should be playing at the tick `now`, at a volume in percent.
    pub fn set_music(&mut self, tune: Option<Tune>, volume: u8, now: u32) {
        self.danger = match tune {
            Some(tune) if tune.is_urgent => Some((tune.name, now)),
            Some(tune) => self
                .danger
                .filter(|&(name, then)| name == tune.name && now.wrapping_sub(then) < CALMING_TICKS),
            None => None,
        };
        let tune = tune.map(|tune| tune.urgent(self.danger.is_some()));
        self.mixer.set_music(tune.filter(|_| !self.is_muted), volume);
    }

    /// The orders for the platform's speaker since it last asked.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.mixer.cues)
    }
}
