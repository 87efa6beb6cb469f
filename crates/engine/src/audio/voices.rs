//! Adding up the samples of all that sounds, for an output with a short buffer.

use std::sync::Arc;

use super::{EFFECTS_AT_ONCE, Sound};

/// A frame has a sample for each ear, and the two are equal.
pub(crate) const CHANNELS: usize = 2;
/// A volume moves by this much in a frame, so that a stop or a change takes 3 ms and does not click.
const FADE: f32 = 1.0 / 128.0;
/// Nothing fades away while there is no device, so at this many the stopped ones are dropped.
const MOST_VOICES: usize = 4 * EFFECTS_AT_ONCE;

/// The effects and the tune that are sounding.
#[derive(Default)]
pub(crate) struct Voices(Vec<Voice>);

struct Voice {
    /// `None` for a tune, which loops.
    effect: Option<Sound>,
    samples: Arc<[f32]>,
    position: usize,
    volume: f32,
    /// The volume that it is on its way to. A voice ends when both are 0.
    wanted: f32,
}

impl Voices {
    pub fn start_effect(&mut self, effect: Sound, samples: Arc<[f32]>, volume: f32) {
        self.add(Voice { effect: Some(effect), samples, position: 0, volume, wanted: volume });
    }

    /// Fades from the tune that is playing to this one. If it `carries_on`, it starts as far into its loop.
    pub fn start_tune(&mut self, samples: Arc<[f32]>, volume: f32, carries_on: bool) {
        let playing = self.0.iter().find(|voice| carries_on && voice.effect.is_none() && voice.wanted > 0.0);
        let part = playing.map_or(0.0, |old| old.position as f64 / old.samples.len() as f64);
        self.fade(None, 0.0);
        let position = (part * samples.len() as f64) as usize;
        self.add(Voice { effect: None, samples, position, volume: 0.0, wanted: volume });
    }

    fn add(&mut self, voice: Voice) {
        if self.0.len() >= MOST_VOICES {
            self.0.retain(|voice| voice.wanted > 0.0);
        }
        self.0.push(voice);
    }

    /// Changes the volume of an effect, or with `None` of the tune. A volume of 0 stops it.
    pub fn fade(&mut self, effect: Option<Sound>, volume: f32) {
        for voice in &mut self.0 {
            if voice.effect == effect && voice.wanted > 0.0 {
                voice.wanted = volume;
            }
        }
    }

    /// Forgets the effects that were asked for while no device could play them.
    pub fn drop_effects(&mut self) {
        self.0.retain(|voice| voice.effect.is_none() && voice.wanted > 0.0);
    }

    /// Writes the next frames.
    pub fn fill(&mut self, output: &mut [f32]) {
        for frame in output.chunks_mut(CHANNELS) {
            let sum: f32 = self.0.iter_mut().map(Voice::next).sum();
            frame.fill(sum.clamp(-1.0, 1.0));
        }
        self.0.retain(|voice| !voice.has_ended());
    }
}

impl Voice {
    fn next(&mut self) -> f32 {
        let Some(&sample) = self.samples.get(self.position) else { return 0.0 };
        self.position += 1;
        if self.effect.is_none() && self.position == self.samples.len() {
            self.position = 0;
        }
        self.volume += (self.wanted - self.volume).clamp(-FADE, FADE);
        sample * self.volume
    }

    fn has_ended(&self) -> bool {
        self.position >= self.samples.len() || (self.wanted == 0.0 && self.volume == 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::UI;

    /// The left channel of so many frames, asked for in chunks.
    fn play(voices: &mut Voices, frames: usize, chunk: usize) -> Vec<f32> {
        let mut output = vec![0.0; frames * CHANNELS];
        for part in output.chunks_mut(chunk * CHANNELS) {
            voices.fill(part);
        }
        output.into_iter().step_by(CHANNELS).collect()
    }

    fn ramp(length: usize) -> Arc<[f32]> {
        (0..length).map(|index| index as f32 / length as f32).collect()
    }

    fn largest_step(samples: &[f32]) -> f32 {
        samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn a_loop_has_no_seam_whatever_chunks_the_device_asks_for() {
        for chunk in [1, 37, 176, 513, 4096] {
            let mut voices = Voices::default();
            voices.start_tune(ramp(300), 1.0, false);
            assert_eq!(play(&mut voices, 1500, chunk)[300..], ramp(300).repeat(4), "{chunk}");
        }
    }

    #[test]
    fn an_effect_starts_in_the_next_frame_and_plays_once() {
        let mut voices = Voices::default();
        voices.start_effect(UI.get("move"), [0.5, 0.25].into(), 0.5);
        let mut stereo = [9.0; 6];
        voices.fill(&mut stereo);
        assert_eq!(stereo, [0.25, 0.25, 0.125, 0.125, 0.0, 0.0]);
        assert!(voices.0.is_empty());
    }

    #[test]
    fn a_quicker_version_of_a_tune_carries_on_from_the_same_bar() {
        let mut voices = Voices::default();
        voices.start_tune(ramp(2000), 1.0, false);
        play(&mut voices, 1000, 100);
        voices.start_tune(ramp(1000), 1.0, true);
        assert_eq!(play(&mut voices, 201, 100)[200], 0.7);
    }

    #[test]
    fn a_stop_fades_and_a_later_volume_does_not_revive_it() {
        let mut voices = Voices::default();
        voices.start_tune([0.5; 10].into(), 0.81, false);
        play(&mut voices, 200, 50);
        voices.fade(None, 0.0);
        voices.fade(None, 1.0);
        let samples = play(&mut voices, 200, 50);
        assert!(samples[0] > 0.4 && largest_step(&samples) < 0.005);
        assert!(voices.0.is_empty());
    }
}
