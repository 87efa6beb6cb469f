//! Sound on the desktop. One thread follows cues and synthesises; another feeds the device, and looks for
//! one again whenever it is missing.
//!
//! Each system has a few lines of its own. cpal cannot serve: it and quad-snd both claim the ALSA library, so
//! cargo refuses to have them in one workspace.

#[cfg(all(target_os = "linux", not(silent)))]
mod alsa;
#[cfg(all(target_os = "linux", not(silent)))]
mod buffer;
#[cfg(all(target_os = "macos", not(silent)))]
mod core_audio;
#[cfg(not(silent))]
mod player;
#[cfg(all(windows, not(silent)))]
mod wasapi;

use std::panic::PanicHookInfo;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use super::log;
use crate::audio::Cue;

/// Set when quad-snd's own thread has panicked, which is its only way to report a missing device.
static QUAD_SND_HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Starts the threads.
pub(super) fn start() -> Sender<Cue> {
    let (sender, cues) = mpsc::channel();
    #[cfg(not(silent))]
    drop(std::thread::Builder::new().spawn(move || player::follow(&cues)));
    #[cfg(silent)]
    {
        drop(cues);
        log("This build has no sound, because ALSA (libasound2) was not found when it was made.");
    }
    sender
}

/// Whether a panic is quad-snd's report of a missing or lost device.
pub(super) fn notice_failure(panic: &PanicHookInfo) -> bool {
    let is_ours = panic.location().is_some_and(|place| place.file().contains("quad-snd"));
    if is_ours {
        QUAD_SND_HAS_FAILED.store(true, Ordering::SeqCst);
        tell_of_silence();
    }
    is_ours
}

fn tell_of_silence() {
    static TOLD: Once = Once::new();
    TOLD.call_once(|| log("No sound device could be opened; playing on in silence."));
}
