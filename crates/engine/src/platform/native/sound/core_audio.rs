//! The sound device on macOS, through Core Audio. Its usual buffer holds 512 frames, or 12 ms.

use std::time::Duration;

use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::macos_helpers::get_default_device_id;
use coreaudio::audio_unit::render_callback::{Args, data};
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};

use super::player::{SharedVoices, Silence};
use crate::audio::{CHANNELS, RATE};

/// Plays for as long as there is a device. The system itself follows a change of the default one.
pub(super) fn play(voices: &SharedVoices) -> Silence {
    let has_device = || get_default_device_id(false).is_some_and(|device| device != 0);
    if !has_device() {
        return Silence::NoDevice;
    }
    voices.lock().drop_effects();
    let Ok(_playing) = start(voices.clone()) else { return Silence::Refused };
    while has_device() {
        std::thread::sleep(Duration::from_secs(1));
    }
    Silence::Lost
}

fn start(voices: SharedVoices) -> Result<AudioUnit, coreaudio::Error> {
    let mut unit = AudioUnit::new(IOType::DefaultOutput)?;
    let format = StreamFormat {
        sample_rate: RATE.into(),
        sample_format: SampleFormat::F32,
        flags: LinearPcmFlags::IS_FLOAT | LinearPcmFlags::IS_PACKED,
        channels: CHANNELS as u32,
    };
    unit.set_stream_format(format, Scope::Input, Element::Output)?;
    unit.set_render_callback(move |wanted: Args<data::Interleaved<f32>>| {
        voices.lock().fill(wanted.data.buffer);
        Ok(())
    })?;
    unit.start()?;
    Ok(unit)
}
