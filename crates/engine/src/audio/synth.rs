//! Oscillators, pitches and the WAV container.

use serde::Deserialize;

/// Frames a second. quad-snd resamples any other rate badly.
pub(crate) const RATE: f32 = 44_100.0;
/// Every tone fades in and out over this many frames, so that it does not click.
const RAMP: f32 = 110.0;

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) enum Wave {
    /// A pulse that is high for this percentage of its period.
    Pulse(u8),
    Triangle,
    Saw,
    Sine,
    /// A new random level sixteen times a period, so that it too has a pitch.
    Noise,
}

/// One sound of one oscillator.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    pub wave: Wave,
    /// The pitch glides from the first to the second.
    pub hz: (f32, f32),
    pub frames: usize,
    pub volume: f32,
    /// The frames in which the level falls by half of its way to `sustain`.
    pub half_life: f32,
    pub sustain: f32,
    /// The vibrato's depth, as a part of the pitch.
    pub vibrato: f32,
}

impl Tone {
    /// A tone that dies away over its length.
    pub fn plucked(wave: Wave, hz: (f32, f32), frames: usize, volume: f32) -> Self {
        Self { wave, hz, frames, volume, half_life: frames as f32 / 3.0, sustain: 0.0, vibrato: 0.0 }
    }

    /// Adds the tone to `output` from frame `start`. What passes the end goes on at the beginning, as a
    /// loop needs.
    pub fn add_to(&self, output: &mut [f32], start: usize) {
        let glide = (self.hz.1 / self.hz.0).powf(1.0 / self.frames.max(1) as f32);
        let decay = 0.5f32.powf(1.0 / self.half_life.max(1.0));
        let (mut step, mut phase, mut level) = (self.hz.0 / RATE, 0.0f32, 1.0 - self.sustain);
        let (mut noise, mut grain) = (0x2545_F491u32, 0.0);
        let (before, after) = output.split_at_mut(start % output.len().max(1));
        for (frame, sample) in after.iter_mut().chain(before).take(self.frames).enumerate() {
            let time = frame as f32;
            let value = match self.wave {
                Wave::Pulse(duty) => {
                    let duty = f32::from(duty) / 100.0;
                    saw(wrap(phase + duty), step) - saw(phase, step)
                }
                Wave::Saw => saw(phase, step),
                Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                Wave::Sine => sine(phase),
                Wave::Noise => {
                    grain += step * 16.0;
                    if grain >= 1.0 {
                        grain = wrap(grain);
                        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    }
                    noise.cast_signed() as f32 / i32::MAX as f32
                }
            };
            let edge = (time.min(self.frames as f32 - time) / RAMP).min(1.0);
            *sample += value * (level + self.sustain) * edge * self.volume;
            // Vibrato is 5.5 Hz, and sets in over a quarter of a second as a player's would.
            let wobble = self.vibrato * (time * (4.0 / RATE)).min(1.0) * sine(wrap(time * (5.5 / RATE)));
            phase = wrap(phase + step * (1.0 + wobble));
            // The floor keeps the level out of the denormal range, where arithmetic is slow.
            (step, level) = (step * glide, (level * decay).max(1e-6));
        }
    }
}

fn wrap(phase: f32) -> f32 {
    phase - phase as i32 as f32
}

/// Two parabolas, which the ear takes for a sine.
fn sine(phase: f32) -> f32 {
    let x = 2.0 * phase - 1.0;
    4.0 * x * (x.abs() - 1.0)
}

/// A sawtooth whose jump is rounded over one frame each way (PolyBLEP), which removes most aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

/// The frequency of a note such as `A4`, `F#3` or `Bb5`.
pub(super) fn pitch(note: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *note.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&name| name == letter)? as i32 + accidental;
    let octave = char::from(octave).to_digit(10)? as i32;
    Some(440.0 * 2f32.powf((12 * (octave - 4) + semitone - 9) as f32 / 12.0))
}

/// The loudest sample's size.
pub(super) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Samples as a mono, 16-bit WAV file, which is what quad-snd loads.
pub(crate) fn wav(samples: &[f32]) -> Vec<u8> {
    let (length, rate) = (samples.len() as u32 * 2, RATE as u32);
    let mut bytes = Vec::with_capacity(44 + length as usize);
    let [riff, wave, format, data] = [b"RIFF", b"WAVE", b"fmt ", b"data"].map(|tag| u32::from_le_bytes(*tag));
    // After the format's length: PCM in one channel, the two rates, and two bytes of 16 bits a frame.
    let header =
        [riff, 36 + length, wave, format, 16, 1 | 1 << 16, rate, rate * 2, 2 | 16 << 16, data, length];
    bytes.extend(header.iter().flat_map(|word| word.to_le_bytes()));
    bytes.extend(samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()));
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_in_equal_temperament() {
        assert_eq!(pitch("A4"), Some(440.0));
        assert_eq!(pitch("C4").map(f32::round), Some(262.0));
        assert_eq!(pitch("F#3"), pitch("Gb3"));
        assert_eq!(pitch("H2"), None);
    }

    #[test]
    fn every_wave_sounds_at_its_pitch_without_an_offset() {
        for wave in [Wave::Pulse(25), Wave::Triangle, Wave::Saw, Wave::Sine] {
            let mut second = vec![0.0; RATE as usize];
            Tone::plucked(wave, (440.0, 440.0), second.len(), 1.0).add_to(&mut second, 0);
            let rises = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((439..=441).contains(&rises), "{wave:?} has {rises} periods");
            assert!((second.iter().sum::<f32>() / RATE).abs() < 0.01, "{wave:?}");
        }
    }
}
