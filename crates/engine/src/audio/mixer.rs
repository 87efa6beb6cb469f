//! Deciding what sounds: muting, volumes, and keeping the sum of everything below clipping.

use std::collections::VecDeque;

use super::{EFFECTS_AT_ONCE, Sound, Tune};

/// An order to the platform's speaker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// Starts an effect at a volume from 0 to 1.
    Play(Sound, f32),
    Stop(Sound),
    /// Loops this tune, or none, at a volume from 0 to 1. The tune that is playing plays on.
    Music(Option<Tune>, f32),
}

#[derive(Default)]
pub(crate) struct Mixer {
    pub cues: Vec<Cue>,
    /// The effects that may still be sounding, oldest first.
    recent: VecDeque<Sound>,
    music: Option<(Tune, u8)>,
}

impl Mixer {
    /// Starts an effect at a volume in percent. It replaces its own last start, or else the oldest effect.
    pub fn play(&mut self, sound: Sound, volume: u8) {
        let is_starting = self
            .cues
            .iter()
            .rev()
            .take(2 * EFFECTS_AT_ONCE)
            .any(|cue| matches!(cue, Cue::Play(other, _) if *other == sound));
        if volume == 0 || (is_starting && self.recent.back() == Some(&sound)) {
            return;
        }
        let full = (self.recent.len() == EFFECTS_AT_ONCE).then_some(0);
        let replaced = self.recent.iter().position(|&other| other == sound).or(full);
        self.cues.extend(replaced.and_then(|index| self.recent.remove(index)).map(Cue::Stop));
        self.recent.push_back(sound);
        self.cues.push(Cue::Play(sound, gain(volume)));
    }

    /// Says which tune should be playing now, at a volume in percent.
    pub fn set_music(&mut self, tune: Option<Tune>, volume: u8) {
        let music = tune.filter(|_| volume > 0).map(|tune| (tune, volume));
        if music.map(|(tune, volume)| (tune.name, tune.is_urgent, volume))
            != self.music.map(|(tune, volume)| (tune.name, tune.is_urgent, volume))
        {
            self.music = music;
            self.cues.push(Cue::Music(music.map(|music| music.0), gain(volume)));
        }
    }

    pub fn stop_effects(&mut self) {
        self.cues.extend(self.recent.drain(..).map(Cue::Stop));
    }
}

/// The ear hears a square law as even steps.
fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{EFFECT_PEAK, TUNE_PEAK, UI};

    #[test]
    fn the_sum_of_all_that_sounds_cannot_clip() {
        let (mut mixer, mut rng) = (Mixer::default(), crate::Rng::new(1));
        for _ in 0..500 {
            mixer.play(UI.get(["move", "select", "back", "hint", "pause"][rng.below(5) as usize]), 100);
        }
        let mut sounding = Vec::new();
        for cue in mixer.cues {
            match cue {
                Cue::Play(sound, _) => sounding.push(sound),
                Cue::Stop(sound) => sounding.retain(|&other| other != sound),
                Cue::Music(..) => {}
            }
            assert!(TUNE_PEAK + sounding.len() as f32 * EFFECT_PEAK < 1.0);
        }
    }
}
