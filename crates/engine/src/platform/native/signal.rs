//! Ctrl+C and the system's request to end, which close the program as closing its window does.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use super::script::Line;

/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

static IS_STOPPED: AtomicBool = AtomicBool::new(false);

/// Makes [`is_stopped`] hold after a signal, and then calls `wake`. A second signal ends the program at once.
pub(super) fn listen(mut wake: impl FnMut() + Send + 'static) {
    // Without a handler a signal ends the program as a kill does, which loses a few seconds at most.
    let _ = ctrlc::set_handler(move || {
        if IS_STOPPED.swap(true, Ordering::SeqCst) {
            std::process::exit(INTERRUPTED);
        }
        wake();
    });
}

pub(super) fn is_stopped() -> bool {
    IS_STOPPED.load(Ordering::SeqCst)
}

/// A script's lines, which end early at a signal. They are read on a thread, since reading may wait for ever.
pub(super) fn until_stopped<Lines: Iterator<Item = Line>>(
    lines: impl FnOnce() -> Lines + Send + 'static,
) -> Box<dyn Iterator<Item = Line>> {
    let (sender, receiver) = mpsc::sync_channel(64);
    let waker = sender.clone();
    listen(move || drop(waker.try_send(None)));
    thread::spawn(move || {
        // Comments need not cross to the other thread.
        let steps = lines().filter(|line| !matches!(line, Ok((_, text)) if text.starts_with('#')));
        for line in steps.map(Some).chain([None]) {
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    Box::new(receiver.into_iter().map_while(|line| line.filter(|_| !is_stopped())))
}
