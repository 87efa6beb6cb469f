//! The window and its loop.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::prelude as quad;

use super::cli::Failure;
use super::desktop::{self, Desktop};
use super::exchange::{self, Exchange};
use super::gamepad::Gamepads;
use super::listener::{Heard, Listener};
use super::{Start, log, sound};
use crate::app::App;
use crate::context::Request;
use crate::input::{Device, Key, Source};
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
    let desktop = desktop::connect();
    let conf = picture::conf(program.title, desktop::window_size(&*desktop), start.fullscreen);
    match panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, frames(program, start, desktop))
    })) {
        Ok(()) => Ok(()),
        Err(panic) if HAS_OPENED.load(Ordering::SeqCst) => panic::resume_unwind(panic),
        Err(_) => {
            desktop::show_failure(NO_WINDOW);
            Err(Failure::Input(NO_WINDOW.into()))
        }
    }
}

async fn frames(program: Program, start: Start, mut desktop: Box<dyn Desktop>) {
    HAS_OPENED.store(true, Ordering::SeqCst);
    desktop.window_opened();
    // Closing the window, and Cmd+Q, now reach the loop, which saves first.
    quad::prevent_quit();
    quad::simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let mut app = App::new(program, start.host(|cache| Searches::spawned(cache, spawn)));
    let (mut picture, mut listener) = (Picture::default(), Listener::new(picture::fit(&mut app)));
    picture.show(&mut app, true);
    quad::next_frame().await;
    let (speaker, mut gamepads, mut exchange) = (sound::start(), Gamepads::new(), Exchange::default());
    let mut last_frame = Instant::now();
    loop {
        listener.viewport = picture::fit(&mut app);
        repeat_all_miniquad_input(&mut listener, subscriber);
        let mut wants_to_quit = false;
        for heard in listener.take(&mut *desktop) {
            // A player who has bound both keys means the game's actions.
            let is_free = |key| !(app.is_bound(Key::Control) && app.is_bound(key));
            match heard {
                Heard::Shortcut(key @ Key::Char('Q')) if is_free(key) => wants_to_quit = true,
                Heard::Shortcut(key @ Key::Char('V')) if is_free(key) => app.queue(exchange.paste()),
                Heard::Shortcut(key) => app.queue(Device::Down(Source::Key(key))),
                Heard::Event(event) => app.queue(event),
            }
        }
        let dropped = quad::get_dropped_files().into_iter().find_map(|file| file.path);
        if let Some(path) = dropped.or(desktop.dropped_file()) {
            app.queue(exchange::read(&path));
        }
        if let Some(event) = exchange.answer() {
            app.queue(event);
        }
        gamepads.poll(|event| app.queue(event));
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        let ticks = app.frame(elapsed.as_secs_f64());
        let is_closing =
            app.has_ended() || super::signal::is_stopped() || wants_to_quit || quad::is_quit_requested();
        if is_closing {
            app.suspend();
        }
        serve(&mut app, &start, &mut *desktop, &mut exchange);
        if is_closing {
            return;
        }
        for cue in app.context.audio_mut().take_cues() {
            // Without its thread, play goes on in silence.
            let _ = speaker.send(cue);
        }
        picture.show(&mut app, ticks > 0);
        if ticks == 0 && elapsed < IDLE {
            std::thread::sleep(IDLE);
        }
        quad::next_frame().await;
    }
}

pub(super) fn spawn(mut job: Job) {
    // If the system has no thread to give, the search never answers, and play goes on without it.
    drop(std::thread::Builder::new().spawn(move || {
        desktop::work_in_background();
        while job() == Progress::Working {}
    }));
}

fn serve(app: &mut App, start: &Start, desktop: &mut dyn Desktop, exchange: &mut Exchange) {
    for request in app.context.outbox_mut().take_requests() {
        match request {
            Request::Fullscreen(is_on) => desktop.set_fullscreen(is_on),
            Request::Copy(text) | Request::Share(text) => exchange.copy(&text, app),
            Request::Paste => app.queue(exchange.paste()),
            Request::PickFile => exchange.pick_file(),
            Request::Export { name, bytes } => {
                start.export(&name, &bytes, &mut app.context);
                exchange.offer_copy(name, bytes);
            }
            Request::Log(notice) => log(notice),
        }
    }
}
