//! Sound, synthesised from note data in `assets/`. Scenes name sounds; a platform plays the samples.

mod effect;
mod mixer;
mod synth;
mod tune;
#[cfg(not(any(silent, target_arch = "wasm32")))]
mod voices;

pub use effect::{Sound, Sounds};
pub(crate) use mixer::{Cue, Mixer};
#[cfg(not(silent))]
pub(crate) use synth::{RATE, wav};
pub(crate) use tune::Rendering;
pub use tune::Tune;
#[cfg(not(any(silent, target_arch = "wasm32")))]
pub(crate) use voices::{CHANNELS, Voices};

/// The sounds of menus and dialogs.
pub(crate) const UI: Sounds = Sounds::new(crate::asset!("engine/sounds.ron"));

/// The loudest sample of a tune. The output is not limited, so this and [`EFFECTS_AT_ONCE`] times
/// [`EFFECT_PEAK`] must stay below 1 together.
const TUNE_PEAK: f32 = 0.36;
const EFFECT_PEAK: f32 = 0.2;
const EFFECTS_AT_ONCE: usize = 3;
