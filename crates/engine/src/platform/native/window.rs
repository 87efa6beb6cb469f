//! The window and its loop.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window;
use macroquad::prelude as quad;

use super::cli::Failure;
use super::gamepad::Gamepads;
use super::keyboard::Listener;
use super::{DROP_A_FILE, Start, desktop, log, sound};
use crate::app::App;
use crate::context::Request;
use crate::input::Device;
use crate::platform::picture::{self, Picture};
use crate::{Program, Progress, Searches};
use sim::internal::Job;

const NO_WINDOW: &str = "no window could be opened. Arcade needs a display with OpenGL; on Linux that is X11 or \
    XWayland (is DISPLAY set?) with libGL, libX11, libXi and libxkbcommon. Without one, \
    `cargo xtask web --serve` runs it in a browser.";
/// Without vertical sync, a frame that has no tick waits this long instead of spinning.
const IDLE: Duration = Duration::from_millis(4);

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Runs the program until its window closes.
pub(super) fn run(program: Program, start: Start) -> Result<(), Failure> {
    desktop::release_large_blocks();
    super::signal::listen(|| {});
    // miniquad and quad-snd report a missing display or sound device by panicking.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !sound::notice_failure(panic) && HAS_OPENED.load(Ordering::SeqCst) {
            usual(panic);
        }
    }));
    let conf = picture::conf(program.title, desktop::window_size(), start.fullscreen);
    match panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, frames(program, start))
    })) {
        Ok(()) => Ok(()),
        Err(panic) if HAS_OPENED.load(Ordering::SeqCst) => panic::resume_unwind(panic),
        Err(_) => Err(Failure::Input(NO_WINDOW.into())),
    }
}

async fn frames(program: Program, start: Start) {
    HAS_OPENED.store(true, Ordering::SeqCst);
    // Closing the window, and Cmd+Q, now reach the loop, which saves first.
    quad::prevent_quit();
    quad::simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let mut app = App::new(program, start.host(|cache| Searches::spawned(cache, spawn)));
    let (mut picture, mut listener) = (Picture::default(), Listener::new(picture::fit(&mut app)));
    picture.show(&mut app, true);
    quad::next_frame().await;
    let (speaker, mut gamepads, mut last_frame) = (sound::start(), Gamepads::new(), Instant::now());
    loop {
        listener.viewport = picture::fit(&mut app);
        repeat_all_miniquad_input(&mut listener, subscriber);
        listener
            .events
            .drain(..)
            .chain(quad::get_dropped_files().into_iter().map(dropped))
            .for_each(|event| app.queue(event));
        gamepads.poll(|event| app.queue(event));
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        let ticks = app.frame(elapsed.as_secs_f64());
        let is_closing = app.has_ended()
            || super::signal::is_stopped()
            || listener.wants_to_quit
            || quad::is_quit_requested();
        if is_closing {
            app.suspend();
        }
        serve(&mut app, &start);
        if is_closing {
            return;
        }
        app.context.audio_mut().take_cues().into_iter().for_each(|cue| _ = speaker.send(cue));
        picture.show(&mut app, ticks > 0);
        if ticks == 0 && elapsed < IDLE {
            std::thread::sleep(IDLE);
        }
        quad::next_frame().await;
    }
}

fn spawn(mut job: Job) {
    // If the system has no thread to give, the search never answers, and play goes on without it.
    drop(std::thread::Builder::new().spawn(move || while job() == Progress::Working {}));
}

fn dropped(file: macroquad::DroppedFile) -> Device {
    let name = file
        .path
        .as_deref()
        .and_then(|path| path.file_name())
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let read = || super::folder::read_path(file.path.as_ref()?, sim::internal::MOST_RECORD_BYTES).ok();
    match file.bytes.or_else(read) {
        Some(bytes) => Device::Dropped { name, bytes },
        None => Device::Notice(format!("{name} cannot be read, or is larger than 64 MB")),
    }
}

fn serve(app: &mut App, start: &Start) {
    for request in app.context.outbox_mut().take_requests() {
        match request {
            Request::Fullscreen(is_on) => window::set_fullscreen(is_on),
            Request::Copy(text) | Request::Share(text) => window::clipboard_set(&text),
            Request::Paste => app.queue(Device::Pasted(window::clipboard_get().unwrap_or_default())),
            Request::PickFile => app.context.notify(DROP_A_FILE),
            Request::Export { name, bytes } => start.export(&name, &bytes, &mut app.context),
            Request::Log(notice) => log(notice),
        }
    }
}
