//! Sound, which the player can turn off.

use crate::audio::{Cue, Mixer};
use crate::{Sound, Tune};

pub(crate) struct Audio {
    mixer: Mixer,
    is_muted: bool,
}

impl Audio {
    pub fn new(is_muted: bool) -> Self {
        Self { mixer: Mixer::default(), is_muted }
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

    /// Says which tune should be playing now, at a volume in percent.
    pub fn set_music(&mut self, tune: Option<Tune>, volume: u8) {
        self.mixer.set_music(tune.filter(|_| !self.is_muted), volume);
    }

    /// The orders for the platform's speaker since it last asked.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.mixer.cues)
    }
}
