//! Looping music.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::TUNE_PEAK;
use super::synth::{RATE, Tone, Wave, peak, pitch};
use crate::{FileError, parse_ron};

/// quad-snd's mixer garbles a loop's seam unless its length is a multiple of its buffer.
const MIXER_FRAMES: usize = 4096;
/// A tune shorter than this tires the ear, and a second of one takes 350 KB of memory.
const SECONDS: std::ops::RangeInclusive<f32> = 30.0..=40.0;
const URGENT_TEMPO: f32 = 1.25;

/// A loop of 30 to 40 seconds, as RON: its `bpm`, its `steps` in a beat, and its `voices`.
///
/// A voice has a `volume` up to 100, named `patterns`, and the `order` in which it plays them; a voice that
/// is shorter than the longest repeats. A pattern is notes such as `C#5:2`, where the number is a length in
/// steps that holds until the next one. `-` is a rest, `C4+E4+G4` a chord, and `|` is ignored. `k`, `s`,
/// `h` and `o` are the kick, the snare and the closed and open hi-hat.
///
/// A voice may also have a `wave` (as in [`Sounds`](crate::Sounds)), a `decay` (the half-life in ms, 200
/// unless given) towards a `sustain` (percent, 40), a `gate` (the percentage of a note's length that sounds,
/// 90), a `vibrato` (cents), an `echo` (its delay in steps) and a `transpose` (semitones).
/// `assets/launcher/music.ron` is an example.
///
/// A voice with `heard: Urgent` plays only while the tune is [urgent](Self::urgent), and one with `heard: Calm`
/// only while it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    pub(crate) name: &'static str,
    source: &'static str,
    pub(crate) is_urgent: bool,
}

impl Tune {
    /// The tune in this RON text. A script's `sounds` step prints `name` when it starts.
    pub const fn new(name: &'static str, source: &'static str) -> Self {
        Self { name, source, is_urgent: false }
    }

    /// The same while the player is in danger, if `is_urgent`: a quarter faster, and with its urgent voices.
    /// It calms down three seconds after this was last asked for, so a danger may flicker.
    pub const fn urgent(self, is_urgent: bool) -> Self {
        Self { is_urgent, ..self }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    bpm: u16,
    steps: u8,
    voices: Vec<Voice>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Voice {
    wave: Wave,
    volume: u8,
    decay: u16,
    sustain: u8,
    gate: u8,
    vibrato: u8,
    echo: u8,
    transpose: i8,
    heard: Heard,
    patterns: BTreeMap<String, String>,
    order: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
enum Heard {
    Always,
    Calm,
    Urgent,
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            wave: Wave::Triangle,
            volume: 50,
            decay: 200,
            sustain: 40,
            gate: 90,
            vibrato: 0,
            echo: 0,
            transpose: 0,
            heard: Heard::Always,
            patterns: BTreeMap::new(),
            order: String::new(),
        }
    }
}

impl Voice {
    /// Every note with its length in steps, in playing order.
    fn notes(&self) -> Result<Vec<(&str, usize)>, String> {
        let mut notes = Vec::new();
        for name in self.order.split_whitespace() {
            let pattern = self.patterns.get(name).ok_or_else(|| format!("there is no pattern {name}"))?;
            let mut steps = 1;
            for word in pattern.split_whitespace().filter(|&word| word != "|") {
                let (note, length) =
                    word.split_once(':').map_or((word, None), |(note, length)| (note, Some(length)));
                steps = length.map_or(Ok(steps), str::parse).map_err(|_| format!("{word} has no length"))?;
                notes.push((note, steps));
            }
        }
        Ok(notes)
    }

    fn tones(&self, note: &str, frames: f32) -> Result<Vec<Tone>, String> {
        let volume = f32::from(self.volume) / 100.0;
        let drum = |wave, hz, ms: usize, level: f32| {
            Tone::plucked(wave, hz, ms * RATE as usize / 1000, volume * level)
        };
        Ok(match note {
            "-" => Vec::new(),
            "k" => vec![drum(Wave::Sine, (150.0, 38.0), 130, 1.7)],
            "s" => vec![
                drum(Wave::Noise, (900.0, 500.0), 120, 0.8),
                drum(Wave::Triangle, (220.0, 140.0), 70, 0.7),
            ],
            "h" => vec![drum(Wave::Noise, (2700.0, 2700.0), 30, 0.35)],
            "o" => vec![drum(Wave::Noise, (2700.0, 2200.0), 150, 0.35)],
            _ => {
                let hz = pitch(note).ok_or_else(|| format!("{note} is not a note"))?;
                let hz = hz * 2f32.powf(f32::from(self.transpose) / 12.0);
                vec![Tone {
                    wave: self.wave,
                    hz: (hz, hz),
                    frames: (frames * f32::from(self.gate) / 100.0) as usize,
                    volume,
                    half_life: f32::from(self.decay) * RATE / 1000.0,
                    sustain: f32::from(self.sustain) / 100.0,
                    vibrato: 2f32.powf(f32::from(self.vibrato) / 1200.0) - 1.0,
                }]
            }
        })
    }
}

/// A tune being synthesised, a tone at a time so that the browser can do it between frames.
pub(crate) struct Rendering {
    tones: Vec<(usize, Tone)>,
    frames: usize,
    samples: Vec<f32>,
}

impl Rendering {
    /// Reads and checks the tune. Nothing is synthesised yet.
    pub fn new(tune: Tune) -> Result<Self, FileError> {
        let piece: Piece = parse_ron(tune.name, tune.source)?;
        Self::arrange(&piece, tune.is_urgent).map_err(|cause| FileError::new(tune.name, cause))
    }

    fn arrange(piece: &Piece, is_urgent: bool) -> Result<Self, String> {
        let parts = piece.voices.iter().map(Voice::notes).collect::<Result<Vec<_>, _>>()?;
        let lengths: Vec<usize> = parts.iter().map(|notes| notes.iter().map(|note| note.1).sum()).collect();
        let steps = lengths.iter().copied().max().unwrap_or(0);
        let seconds = steps as f32 * 60.0 / (f32::from(piece.bpm) * f32::from(piece.steps));
        if !SECONDS.contains(&seconds) {
            return Err(format!("it lasts {seconds:.1} s, outside {SECONDS:?}"));
        }
        let (seconds, silent) =
            if is_urgent { (seconds / URGENT_TEMPO, Heard::Calm) } else { (seconds, Heard::Urgent) };
        // The tempo bends by at most 0.3% to end on the mixer's boundary.
        let frames = ((seconds * RATE) as usize).next_multiple_of(MIXER_FRAMES);
        let frame_of = |step: usize| (step as u64 * frames as u64 / steps as u64) as usize;
        let mut tones = Vec::new();
        for (index, voice) in piece.voices.iter().enumerate() {
            if lengths[index] == 0 || !steps.is_multiple_of(lengths[index]) {
                return Err(format!(
                    "voice {} has {} steps, which do not divide {steps}",
                    index + 1,
                    lengths[index]
                ));
            }
            if voice.heard == silent {
                continue;
            }
            let mut step = 0;
            for &(chord, length) in
                parts[index].iter().cycle().take(parts[index].len() * (steps / lengths[index]))
            {
                for note in chord.split('+') {
                    for tone in voice.tones(note, frame_of(length) as f32)? {
                        tones.push((frame_of(step), tone));
                        if voice.echo > 0 {
                            tones.push((
                                frame_of(step + usize::from(voice.echo)),
                                Tone { volume: tone.volume * 0.3, ..tone },
                            ));
                        }
                    }
                }
                step += length;
            }
        }
        Ok(Self { tones, frames, samples: Vec::new() })
    }

    /// Synthesises one tone. Returns the finished loop once there is none left.
    pub fn step(&mut self) -> Option<Vec<f32>> {
        self.samples.resize(self.frames, 0.0);
        if let Some((start, tone)) = self.tones.pop() {
            tone.add_to(&mut self.samples, start);
            return None;
        }
        let gain = TUNE_PEAK / peak(&self.samples).max(f32::EPSILON);
        for sample in &mut self.samples {
            *sample *= gain;
        }
        Some(std::mem::take(&mut self.samples))
    }
}
