//! The sound device on Windows, through WASAPI. Its shortest shared buffer holds about 20 ms.

use std::time::{Duration, Instant};

use wasapi::{AudioClient, DeviceEnumerator, Direction, SampleType, StreamMode, WasapiError, WaveFormat};

use super::player::{SharedVoices, Silence};
use crate::audio::{CHANNELS, RATE};

/// A device that takes nothing for this long is gone.
const PATIENCE_MS: u32 = 2000;
/// How often it looks whether another device has become the default, as headphones do when plugged in.
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// Plays on the default device for as long as it is there, and is the default.
pub(super) fn play(voices: &SharedVoices) -> Silence {
    // A second call does nothing, and after a failure no device is found.
    let _ = wasapi::initialize_mta();
    let Ok((name, mut client)) = open() else { return Silence::NoDevice };
    let format = WaveFormat::new(32, 32, &SampleType::Float, RATE as usize, CHANNELS, None);
    let shortest = StreamMode::EventsShared { autoconvert: true, buffer_duration_hns: 0 };
    if client.initialize_client(&format, &Direction::Render, &shortest).is_err() {
        return Silence::Refused;
    }
    voices.lock().drop_effects();
    let _ = feed(&client, &name, voices);
    Silence::Lost
}

fn default_device() -> Result<wasapi::Device, WasapiError> {
    DeviceEnumerator::new()?.get_default_device(&Direction::Render)
}

fn open() -> Result<(String, AudioClient), WasapiError> {
    let device = default_device()?;
    Ok((device.get_id()?, device.get_iaudioclient()?))
}

fn feed(client: &AudioClient, name: &str, voices: &SharedVoices) -> Result<(), WasapiError> {
    let (has_room, output) = (client.set_get_eventhandle()?, client.get_audiorenderclient()?);
    let mut samples = Vec::new();
    client.start_stream()?;
    loop {
        let looked = Instant::now();
        while looked.elapsed() < LOOK_EVERY {
            has_room.wait_for_event(PATIENCE_MS)?;
            let frames = client.get_available_space_in_frames()? as usize;
            samples.resize(frames * CHANNELS, 0.0);
            voices.lock().fill(&mut samples);
            output.write_to_device(frames, bytemuck::cast_slice(&samples), None)?;
        }
        if default_device()?.get_id()? != name {
            return Ok(());
        }
    }
}
