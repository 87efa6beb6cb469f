//! Playing cues through quad-snd.

use quad_snd::{AudioContext, PlaySoundParams};

use crate::audio::{Cue, Rendering, wav};
use crate::{Sound, Tune};

pub(super) struct Speaker {
    output: AudioContext,
    effects: Vec<(Sound, quad_snd::Sound)>,
    /// Effects, with their volumes, that wait for the browser to decode them.
    waiting: Vec<(Sound, f32)>,
    music: Option<Music>,
}

struct Music {
    tune: Tune,
    volume: f32,
    stage: Stage,
}

enum Stage {
    Rendering(Rendering),
    Decoding(quad_snd::Sound),
    Playing(quad_snd::Sound),
}

impl Speaker {
    pub fn open() -> Self {
        Self { output: AudioContext::new(), effects: Vec::new(), waiting: Vec::new(), music: None }
    }

    /// Follows a cue. A sound with a mistake in it stays silent; scripts and tests report those.
    pub fn follow(&mut self, cue: Cue) {
        match cue {
            Cue::Play(sound, volume) => {
                if self.effect(sound).is_none()
                    && let Ok(samples) = sound.render()
                {
                    self.effects.push((sound, quad_snd::Sound::load(&self.output, &wav(&samples))));
                }
                self.waiting.push((sound, volume));
            }
            Cue::Stop(sound) => {
                self.waiting.retain(|&(other, _)| other != sound);
                self.effect(sound).into_iter().for_each(|effect| effect.stop(&self.output));
            }
            Cue::Music(tune, volume) => self.change_music(tune, volume),
        }
        self.start_decoded();
    }

    /// Synthesises a little of the tune. Returns whether there was any to do.
    pub fn work(&mut self) -> bool {
        let Some(Music { stage, .. }) = &mut self.music else { return false };
        let Stage::Rendering(rendering) = stage else { return false };
        if let Some(bytes) = rendering.step().map(|samples| wav(&samples)) {
            *stage = Stage::Decoding(quad_snd::Sound::load(&self.output, &bytes));
            self.start_decoded();
        }
        true
    }

    /// Starts whatever has been decoded since it was asked for.
    pub fn start_decoded(&mut self) {
        for (sound, volume) in std::mem::take(&mut self.waiting) {
            match self.effect(sound) {
                Some(effect) if is_decoded(effect) => {
                    _ = effect.play(&self.output, PlaySoundParams { looped: false, volume })
                }
                Some(_) => self.waiting.push((sound, volume)),
                None => {}
            }
        }
        self.music = self.music.take().map(|music| match music.stage {
            Stage::Decoding(sound) if is_decoded(&sound) => {
                sound.play(&self.output, PlaySoundParams { looped: true, volume: music.volume });
                Music { stage: Stage::Playing(sound), ..music }
            }
            _ => music,
        });
    }

    fn effect(&self, sound: Sound) -> Option<&quad_snd::Sound> {
        self.effects.iter().find(|(other, _)| *other == sound).map(|(_, effect)| effect)
    }

    fn change_music(&mut self, tune: Option<Tune>, volume: f32) {
        // Only one tune is kept: each takes 11 MB in the mixer.
        let old = self.music.take_if(|music| Some(music.tune) != tune);
        if let Some(Music { stage: Stage::Decoding(sound) | Stage::Playing(sound), .. }) = old {
            sound.delete(&self.output);
        }
        match &mut self.music {
            Some(music) => {
                music.volume = volume;
                if let Stage::Playing(sound) = &music.stage {
                    sound.set_volume(&self.output, volume);
                }
            }
            None => {
                self.music = tune.and_then(|tune| {
                    Some(Music { tune, volume, stage: Stage::Rendering(Rendering::new(tune).ok()?) })
                })
            }
        }
    }
}

#[cfg(target_arch = "wasm32")]
fn is_decoded(sound: &quad_snd::Sound) -> bool {
    sound.is_loaded()
}

#[cfg(not(target_arch = "wasm32"))]
fn is_decoded(_: &quad_snd::Sound) -> bool {
    true
}
