//! The browser's side of the platform. `xtask/web` holds the page that it talks to.

mod display;
mod message;
mod page;
mod storage;

use std::cell::RefCell;
use std::sync::Arc;

use display::Display;
use macroquad::miniquad;

use super::pads::Pads;
use super::speaker::Speaker;
use super::viewport::Viewport;
use crate::app::{App, Host, Request};
use crate::audio::Cue;
use crate::store::disk::Disk;
use crate::{Cache, Program, Searches};

/// The running program. It lives outside the loop of frames, because a hidden or closing tab gets no more
/// of them and must still be able to save.
struct Site {
    app: App,
    viewport: Viewport,
    pads: Pads,
    /// Browsers allow sound only after a first gesture.
    speaker: Option<Speaker>,
    /// The last word about the music before that gesture.
    music: Option<Cue>,
    /// The seconds spent on searches and synthesis.
    thought: f64,
    frames: u32,
}

thread_local! {
    static SITE: RefCell<Option<Site>> = const { RefCell::new(None) };
}

fn with_site<T: Default>(act: impl FnOnce(&mut Site) -> T) -> T {
    SITE.with(|site| {
        site.try_borrow_mut().ok().and_then(|mut site| site.as_mut().map(act)).unwrap_or_default()
    })
}

/// Runs the program in the page's canvas.
pub fn run_in_browser(program: Program) {
    let conf = miniquad::conf::Conf { high_dpi: true, icon: None, ..Default::default() };
    miniquad::start(conf, || {
        let mut app = start(program);
        let (viewport, pads) = (display::fit(&mut app), Pads::default());
        SITE.set(Some(Site { app, viewport, pads, speaker: None, music: None, thought: 0.0, frames: 0 }));
        Box::new(Frames { display: Display::new(), last: page::seconds() })
    });
}

/// What the browser's animation frames drive.
struct Frames {
    display: Display,
    /// When the last one began, in seconds.
    last: f64,
}

impl miniquad::EventHandler for Frames {
    fn update(&mut self) {
        page::request("pads", &[]);
    }

    fn draw(&mut self) {
        let before = std::mem::replace(&mut self.last, page::seconds());
        with_site(|site| {
            site.viewport = display::fit(&mut site.app);
            let ticks = site.app.frame(self.last - before);
            site.serve();
            self.display.show(&mut site.app, ticks > 0);
            site.frames += 1;
        });
        page::request("drawn", &[]);
    }
}

/// Starts the application as the page's address and device ask.
fn start(program: Program) -> App {
    let ask = |question| page::request(question, &[]).and_then(|answer| String::from_utf8(answer).ok());
    let number = |question| ask(question)?.parse().ok();
    let is_phone = ask("phone").is_some();
    let disk: Arc<dyn Disk> = Arc::new(storage::Storage);
    let host = Host {
        searches: Searches::sliced(crate::store::disk::cache_on(Arc::clone(&disk)), is_phone),
        disk,
        clock: Box::new(miniquad::date::now),
        is_paced: true,
        entropy: number("entropy").unwrap_or(0),
        seed: number("seed"),
        muted: false,
        fullscreen: false,
    };
    let mut app = App::new(program, host);
    (app.keeps_touch, app.context.screen.touch) = (is_phone, is_phone);
    if let Some(game) = ask("game").and_then(|name| app.context.game_named(&name)) {
        app.open(|_| crate::screens::first_page(&game));
    }
    app
}

impl Site {
    /// Does what the application has asked of its platform.
    fn serve(&mut self) {
        for request in std::mem::take(&mut self.app.context.requests) {
            match request {
                Request::Fullscreen(is_on) => {
                    page::request(if is_on { "fullscreen on" } else { "fullscreen off" }, &[])
                }
                Request::Copy(text) => page::request("copy", text.as_bytes()),
                Request::Paste => page::request("paste", &[]),
                Request::PickFile => page::request("pick", &[]),
                Request::Export { name, bytes } => {
                    self.app.context.notify(format!("Saved as the download {name}"));
                    page::request(&format!("download {name}"), &bytes)
                }
                Request::Log(_) => None,
            };
        }
        for cue in self.app.context.mixer.cues.drain(..) {
            match &mut self.speaker {
                Some(speaker) => speaker.follow(cue),
                None if matches!(cue, Cue::Music(..)) => self.music = Some(cue),
                None => {}
            }
        }
        self.speaker.iter_mut().for_each(Speaker::start_decoded);
    }

    fn allow_sound(&mut self) {
        let speaker = self.speaker.get_or_insert_with(Speaker::open);
        self.music.take().into_iter().for_each(|cue| speaker.follow(cue));
    }

    /// Synthesises and searches for about `seconds`. Returns whether there is more to do.
    fn think(&mut self, seconds: f64) -> bool {
        let start = page::seconds();
        let mut is_busy = true;
        while is_busy && page::seconds() - start < seconds {
            is_busy = self.speaker.as_mut().is_some_and(Speaker::work) | self.app.context.searches().pump();
        }
        self.thought += page::seconds() - start;
        is_busy
    }
}
