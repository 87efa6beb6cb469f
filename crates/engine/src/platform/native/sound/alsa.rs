//! The sound device on Linux, through ALSA's runtime library.

#![expect(unsafe_code, reason = "ALSA's C interface")]

use std::ffi::{CStr, c_char, c_int};
use std::time::{Duration, Instant};

use quad_alsa_sys as alsa;

use super::buffer::BufferLength;
use super::player::{SharedVoices, Silence};
use crate::audio::{CHANNELS, RATE};

/// A device that takes nothing for this long is gone. An idle sound server can need two seconds to wake.
const PATIENCE_MS: c_int = 5000;

/// An open device.
struct Pcm(*mut alsa::snd_pcm_t);

/// Plays on the default device for as long as it is there.
pub(super) fn play(voices: &SharedVoices) -> Silence {
    hush();
    let Some(pcm) = Pcm::open(c"default").or_else(|| Pcm::open(c"pipewire")) else {
        return Silence::NoDevice;
    };
    voices.lock().drop_effects();
    let mut length = BufferLength::new(Instant::now());
    loop {
        let Some(period) = pcm.configure(length.milliseconds()) else { return Silence::Refused };
        if pcm.feed(voices, period, &mut length).is_none() {
            return Silence::Lost;
        }
    }
}

impl Pcm {
    fn open(name: &CStr) -> Option<Self> {
        let mut handle = std::ptr::null_mut();
        // SAFETY: both pointers outlive the call, and the handle is used only if it succeeds.
        let status =
            unsafe { alsa::snd_pcm_open(&raw mut handle, name.as_ptr(), alsa::SND_PCM_STREAM_PLAYBACK, 0) };
        (status >= 0).then(|| Self(handle))
    }

    /// Asks for a buffer of about this length, and returns the frames that the device takes at a time.
    fn configure(&self, milliseconds: u32) -> Option<usize> {
        let (format, access) = (alsa::SND_PCM_FORMAT_FLOAT_LE, alsa::SND_PCM_ACCESS_RW_INTERLEAVED);
        let (mut buffer, mut period) = (0, 0);
        // SAFETY: the handle is open, and the two pointers outlive the call.
        let is_set = unsafe {
            alsa::snd_pcm_drop(self.0);
            alsa::snd_pcm_set_params(
                self.0,
                format,
                access,
                CHANNELS as u32,
                RATE as u32,
                1,
                milliseconds * 1000,
            ) >= 0
                && alsa::snd_pcm_get_params(self.0, &raw mut buffer, &raw mut period) >= 0
        };
        (is_set && period > 0).then_some(period as usize)
    }

    /// Keeps the buffer full. Returns `None` if the device is lost, and `Some` when another length is due.
    fn feed(&self, voices: &SharedVoices, period: usize, length: &mut BufferLength) -> Option<()> {
        let mut samples = vec![0.0; period * CHANNELS];
        let period_time = Duration::from_secs_f64(period as f64 / f64::from(RATE));
        let mut due = Instant::now();
        while !length.adjust(Instant::now()) {
            // Mixing comes after the wait, so that it has the newest effects.
            let mut status = self.wait()?;
            if status >= 0 {
                voices.lock().fill(&mut samples);
                status = self.write(&samples);
            }
            if status < 0 {
                self.recover(status)?;
                length.note_gap(Instant::now());
            } else if self.holds_nothing() {
                // A device with no clock, such as `null` or a file, would take all as fast as it is mixed.
                // After a hold-up it catches up by no more than a buffer, as a card would.
                due = (due + period_time).max(Instant::now() - 3 * period_time);
                std::thread::sleep(due.saturating_duration_since(Instant::now()));
            }
        }
        Some(())
    }

    /// Waits for room for a period, and returns ALSA's status unless none comes.
    fn wait(&self) -> Option<c_int> {
        // SAFETY: the handle is open.
        let status = unsafe { alsa::snd_pcm_wait(self.0, PATIENCE_MS) };
        (status != 0).then_some(status)
    }

    fn write(&self, samples: &[f32]) -> c_int {
        // SAFETY: the handle is open, and the slice holds as many frames as the call is told.
        unsafe {
            alsa::snd_pcm_writei(self.0, samples.as_ptr().cast(), (samples.len() / CHANNELS) as _) as c_int
        }
    }

    /// Starts again after a gap or the machine's sleep. Any other fault is for good.
    fn recover(&self, status: c_int) -> Option<()> {
        // SAFETY: the handle is open.
        (unsafe { alsa::snd_pcm_recover(self.0, status, 1) } >= 0).then_some(())
    }

    fn holds_nothing(&self) -> bool {
        let mut frames = 0;
        // SAFETY: the handle is open, and the pointer outlives the call.
        unsafe { alsa::snd_pcm_delay(self.0, &raw mut frames) >= 0 && frames == 0 }
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { alsa::snd_pcm_close(self.0) };
    }
}

/// Stops ALSA from printing a screenful about its configuration when there is no device.
fn hush() {
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }
    // SAFETY: ALSA passes further arguments, which the caller cleans up and the handler never reads.
    unsafe { snd_lib_error_set_handler(ignore) };
}
