//! Sound effects.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::EFFECT_PEAK;
use super::synth::{RATE, Tone, Wave, peak, pitch};
use crate::{FileError, parse_ron};

/// A game's effects: a RON map from each name to its layers.
///
/// A layer has a `wave` (`Pulse(DUTY)`, `Triangle`, `Saw`, `Sine` or `Noise`), a length in `ms` and a
/// `volume` up to 100. It either glides between two `hz` or plays `notes` evenly, and may start `at` a
/// later millisecond. It dies away to `sustain` percent of its volume, which is 0 unless given.
///
/// ```
/// const SOUNDS: engine::Sounds = engine::Sounds::new(r#"{
///     "coin": [(wave: Pulse(25), notes: "B5 E6", ms: 160, volume: 60)],
///     "thud": [(wave: Sine, hz: (160, 50), ms: 90, volume: 90), (wave: Noise, hz: (400, 90), ms: 60, volume: 40)],
/// }"#);
/// let coin = SOUNDS.get("coin");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sounds(&'static str);

/// One effect, for [`Context::play`](crate::Context::play). A script fails on one that its bank lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub(crate) name: &'static str,
    bank: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layer {
    wave: Wave,
    ms: u16,
    volume: u8,
    hz: Option<(u16, u16)>,
    notes: Option<String>,
    #[serde(default)]
    at: u16,
    #[serde(default)]
    sustain: u8,
}

impl Sounds {
    /// The effects in this RON text.
    pub const fn new(source: &'static str) -> Self {
        Self(source)
    }

    /// The effect with this name.
    pub const fn get(self, name: &'static str) -> Sound {
        Sound { name, bank: self.0 }
    }
}

impl Sound {
    /// The effect's samples, no louder than its share of the output.
    pub(crate) fn render(self) -> Result<Vec<f32>, FileError> {
        let fault = |cause: &str| FileError::new(format!("sound {}", self.name), cause);
        let bank: BTreeMap<String, Vec<Layer>> = parse_ron("sounds", self.bank)?;
        let layers = bank.get(self.name).ok_or_else(|| fault("there is none of that name"))?;
        let frames = |ms: u16| (f32::from(ms) * RATE / 1000.0) as usize;
        let mut samples =
            vec![0.0; layers.iter().map(|layer| frames(layer.at) + frames(layer.ms)).max().unwrap_or(0)];
        for layer in layers {
            let glides: Vec<(f32, f32)> = match (&layer.notes, layer.hz) {
                (Some(notes), None) => {
                    let steady =
                        |note| pitch(note).map(|hz| (hz, hz)).ok_or_else(|| fault("a note is misspelt"));
                    notes.split_whitespace().map(steady).collect::<Result<_, _>>()?
                }
                (None, Some((from @ 1.., to @ 1..))) => vec![(from.into(), to.into())],
                _ => return Err(fault("a layer needs either notes or hz")),
            };
            let each = frames(layer.ms) / glides.len().max(1);
            for (index, &hz) in glides.iter().enumerate() {
                let tone = Tone::plucked(layer.wave, hz, each, f32::from(layer.volume) / 100.0);
                Tone { sustain: f32::from(layer.sustain) / 100.0, ..tone }
                    .add_to(&mut samples, frames(layer.at) + index * each);
            }
        }
        let gain = EFFECT_PEAK / peak(&samples).max(1.0);
        for sample in &mut samples {
            *sample *= gain;
        }
        Ok(samples)
    }
}
