//! The thread that synthesises and plays, and carrying on in silence when it cannot.

use std::panic::PanicHookInfo;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use super::log;
use crate::audio::Cue;

/// Set once quad-snd's own thread has panicked, which is its only way to report a missing device.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Starts the thread. Cues that are sent after it has ended go nowhere.
pub(super) fn start() -> Sender<Cue> {
    let (sender, cues) = mpsc::channel();
    drop(std::thread::Builder::new().spawn(move || play(&cues)));
    sender
}

/// Whether a panic is quad-snd's report of a missing or lost device. If so the player is told, once.
pub(super) fn notice_failure(panic: &PanicHookInfo) -> bool {
    let is_ours = panic.location().is_some_and(|place| place.file().contains("quad-snd"));
    if is_ours && !HAS_FAILED.swap(true, Ordering::SeqCst) {
        log("No sound device could be opened; playing on in silence.");
    }
    is_ours
}

#[cfg(silent)]
fn play(_: &Receiver<Cue>) {
    log("This build has no sound, because ALSA (libasound2) was not found when it was made.");
}

#[cfg(not(silent))]
fn play(cues: &Receiver<Cue>) {
    hush_alsa();
    let mut speaker = crate::platform::speaker::Speaker::open();
    // A missing device shows within this time, and quad-snd prints a line for every later call.
    std::thread::sleep(std::time::Duration::from_millis(60));
    let mut is_busy = false;
    loop {
        let cue = if is_busy { cues.try_recv().ok() } else { cues.recv().ok() };
        match cue {
            _ if HAS_FAILED.load(Ordering::SeqCst) => return,
            Some(cue) => speaker.follow(cue),
            None if is_busy => {}
            None => return,
        }
        is_busy = speaker.work();
    }
}

/// Stops ALSA from printing a screenful about its configuration when there is no device.
#[cfg(not(silent))]
#[cfg_attr(target_os = "linux", expect(unsafe_code, reason = "ALSA's C interface"))]
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_char, c_int};

        type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
        extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}
        unsafe extern "C" {
            fn snd_lib_error_set_handler(handler: Handler) -> c_int;
        }
        // SAFETY: quad-snd links the library. ALSA passes further arguments, which the caller cleans up
        // and the handler never reads.
        unsafe { snd_lib_error_set_handler(ignore) };
    }
}
