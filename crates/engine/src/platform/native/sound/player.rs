//! Turning cues into voices, and keeping a device playing them.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::alsa as device;
#[cfg(target_os = "macos")]
use super::core_audio as device;
#[cfg(windows)]
use super::wasapi as device;
use super::{QUAD_SND_HAS_FAILED, tell_of_silence};
use crate::audio::{Cue, Rendering, Voices};
use crate::platform::speaker::Speaker;
use crate::{Sound, Tune};

/// How often a missing device is looked for.
const RETRY: Duration = Duration::from_secs(1);

/// Why a device is not playing.
pub(super) enum Silence {
    NoDevice,
    /// It played, and was then unplugged.
    Lost,
    /// There is a device, but it refuses our format or a short buffer.
    Refused,
}

/// The voices, which the player changes while the device reads them.
#[derive(Clone, Default)]
pub(super) struct SharedVoices(Arc<Mutex<Voices>>);

impl SharedVoices {
    pub fn lock(&self) -> MutexGuard<'_, Voices> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
struct Player {
    voices: SharedVoices,
    effects: Vec<(Sound, Arc<[f32]>)>,
    tune: Option<Tune>,
    volume: f32,
    /// The name of the tune that is heard. An old one plays on until the new one is ready.
    playing: Option<&'static str>,
    /// The tune, until all of it has been synthesised.
    rendering: Option<Rendering>,
}

/// Plays cues until the window has closed.
pub(super) fn follow(cues: &Receiver<Cue>) {
    let mut player = Player::default();
    loop {
        let voices = player.voices.clone();
        let Ok(output) = thread::Builder::new().spawn(move || keep_playing(&voices)) else { return };
        while !output.is_finished() {
            match cues.recv_timeout(if player.rendering.is_some() { Duration::ZERO } else { RETRY }) {
                Ok(cue) => player.follow(cue),
                Err(RecvTimeoutError::Timeout) => player.synthesise(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
        let Some(music) = follow_with_quad_snd(cues, Cue::Music(player.tune, player.volume)) else { return };
        thread::sleep(RETRY);
        player = Player::default();
        player.follow(music);
    }
}

/// Returns only if a device refuses.
fn keep_playing(voices: &SharedVoices) {
    loop {
        match device::play(voices) {
            Silence::NoDevice => tell_of_silence(),
            Silence::Lost => {}
            Silence::Refused => return,
        }
        thread::sleep(RETRY);
    }
}

/// Plays with quad-snd's long buffer until its device is lost, and returns the last cue about the music.
fn follow_with_quad_snd(cues: &Receiver<Cue>, mut music: Cue) -> Option<Cue> {
    QUAD_SND_HAS_FAILED.store(false, Ordering::SeqCst);
    let mut speaker = Speaker::open();
    // A failure shows within this time, and quad-snd prints a line for every later call.
    thread::sleep(Duration::from_millis(60));
    let mut next = Some(music);
    while !QUAD_SND_HAS_FAILED.load(Ordering::SeqCst) {
        if let Some(cue) = next {
            speaker.follow(cue);
        }
        next = match cues.recv_timeout(if speaker.work() { Duration::ZERO } else { RETRY }) {
            Err(RecvTimeoutError::Disconnected) => return None,
            received => received.ok(),
        };
        if let Some(cue @ Cue::Music(..)) = next {
            music = cue;
        }
    }
    Some(music)
}

impl Player {
    /// A sound with a mistake in it stays silent; scripts and tests report those.
    fn follow(&mut self, cue: Cue) {
        match cue {
            Cue::Play(sound, volume) => {
                if let Some(samples) = self.samples_of(sound) {
                    self.voices.lock().start_effect(sound, samples, volume);
                }
            }
            Cue::Stop(sound) => self.voices.lock().fade(Some(sound), 0.0),
            Cue::Music(tune, volume) if tune == self.tune => {
                self.volume = volume;
                self.voices.lock().fade(None, volume);
            }
            Cue::Music(tune, volume) => {
                if tune.is_none() {
                    self.voices.lock().fade(None, 0.0);
                }
                self.tune = tune;
                self.volume = volume;
                self.rendering = tune.and_then(|tune| Rendering::new(tune).ok());
            }
        }
    }

    fn samples_of(&mut self, sound: Sound) -> Option<Arc<[f32]>> {
        if let Some((_, samples)) = self.effects.iter().find(|(other, _)| *other == sound) {
            return Some(Arc::clone(samples));
        }
        let samples: Arc<[f32]> = sound.render().ok()?.into();
        self.effects.push((sound, Arc::clone(&samples)));
        Some(samples)
    }

    /// Synthesises one tone of the tune, so that no effect waits long, and starts it after the last.
    fn synthesise(&mut self) {
        if let Some(samples) = self.rendering.as_mut().and_then(Rendering::step) {
            self.rendering = None;
            let samples = samples.into();
            let name = self.tune.map(|tune| tune.name);
            self.voices.lock().start_tune(samples, self.volume, name == self.playing);
            self.playing = name;
        }
    }
}
