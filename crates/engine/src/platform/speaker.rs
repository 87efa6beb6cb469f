//! Playing cues through quad-snd: in the browser, and on a desktop that gives no short buffer.

use quad_snd::{AudioContext, PlaySoundParams};

use crate::audio::{Cue, RATE, Rendering, wav};
use crate::{Sound, Tune};

pub(super) struct Speaker {
    output: AudioContext,
    effects: Vec<(Sound, quad_snd::Sound)>,
    /// Effects, with their volumes, that wait for the browser to decode them.
    waiting: Vec<(Sound, f32)>,
    music: Option<Music>,
    /// The tune that is heard. An old one plays on until the new one is ready.
    playing: Option<Playing>,
}

/// The tune that has been asked for.
struct Music {
    tune: Tune,
    volume: f32,
    stage: Stage,
}

enum Stage {
    Rendering(Rendering),
    Decoding(Playing),
    Started,
}

struct Playing {
    name: &'static str,
    sound: quad_snd::Sound,
    /// The length of the loop, and a time at which it began, in seconds.
    length: f64,
    began: f64,
}

impl Speaker {
    pub fn open() -> Self {
        Self {
            output: AudioContext::new(),
            effects: Vec::new(),
            waiting: Vec::new(),
            music: None,
            playing: None,
        }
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
                if let Some(effect) = self.effect(sound) {
                    effect.stop(&self.output);
                }
            }
            Cue::Music(tune, volume) => self.change_music(tune, volume),
        }
        self.start_decoded();
    }

    /// Synthesises a little of the tune. Returns whether there was any to do.
    pub fn work(&mut self) -> bool {
        let Some(Music { stage, tune, .. }) = &mut self.music else { return false };
        let Stage::Rendering(rendering) = stage else { return false };
        if let Some(mut samples) = rendering.step() {
            // Another version of the same tune carries on from the same bar. quad-snd starts only at the
            // beginning, so the loop is turned.
            let now = macroquad::miniquad::date::now();
            let same = self.playing.as_ref().filter(|old| old.name == tune.name);
            let part = same.map_or(0.0, |old| ((now - old.began) / old.length).rem_euclid(1.0));
            let (start, length) = (part * samples.len() as f64, samples.len() as f64 / f64::from(RATE));
            samples.rotate_left(start as usize);
            let sound = quad_snd::Sound::load(&self.output, &wav(&samples));
            *stage = Stage::Decoding(Playing { name: tune.name, sound, length, began: now - part * length });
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
        if let Some(music) = &mut self.music
            && matches!(&music.stage, Stage::Decoding(new) if is_decoded(&new.sound))
            && let Stage::Decoding(new) = std::mem::replace(&mut music.stage, Stage::Started)
        {
            new.sound.play(&self.output, PlaySoundParams { looped: true, volume: music.volume });
            if let Some(old) = self.playing.replace(new) {
                old.sound.delete(&self.output);
            }
        }
    }

    fn effect(&self, sound: Sound) -> Option<&quad_snd::Sound> {
        self.effects.iter().find(|(other, _)| *other == sound).map(|(_, effect)| effect)
    }

    fn change_music(&mut self, tune: Option<Tune>, volume: f32) {
        // No tune is kept for later: each takes 11 MB in the mixer.
        let old = self.music.take_if(|music| Some(music.tune) != tune);
        if let Some(Music { stage: Stage::Decoding(unheard), .. }) = old {
            unheard.sound.delete(&self.output);
        }
        if let Some(old) = self.playing.take_if(|_| tune.is_none()) {
            old.sound.delete(&self.output);
        }
        if let Some(playing) = &self.playing {
            playing.sound.set_volume(&self.output, volume);
        }
        if let Some(music) = &mut self.music {
            music.volume = volume;
        } else if let Some(tune) = tune
            && let Ok(rendering) = Rendering::new(tune)
        {
            self.music = Some(Music { tune, volume, stage: Stage::Rendering(rendering) });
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
