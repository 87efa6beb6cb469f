//! The browser's side of the platform. `web` holds the page that it talks to.

mod message;
mod network;
mod page;
mod storage;

use std::cell::RefCell;
use std::sync::Arc;

use macroquad::miniquad;

use super::keys::Layout;
use super::pads::Pads;
use super::picture::{self, Picture};
use super::speaker::Speaker;
use super::viewport::Viewport;
use crate::app::App;
use crate::audio::Cue;
use crate::context::{Host, Request};
use crate::input::Key;
use crate::store::disk::Disk;
use crate::{Program, Searches};

/// The page is told what the screen says this often, and at once when a scene opens or closes.
const OUTLINE_TICKS: u32 = 6;

/// The running program. It lives outside the loop of frames, because a hidden or closing tab gets no more
/// of them and must still be able to save.
struct Site {
    app: App,
    viewport: Viewport,
    pads: Pads,
    layout: Layout,
    /// The place of each key that is down, with the key that it went down as.
    keys_down: Vec<(Key, Key)>,
    /// The tick and the depth of scenes at the last outline.
    outlined: (u32, usize),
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

/// Acts on the site, unless it has not started or is itself waiting for the page.
fn with_site<T: Default>(act: impl FnOnce(&mut Site) -> T) -> T {
    SITE.with(|site| match site.try_borrow_mut().as_deref_mut() {
        Ok(Some(site)) => act(site),
        _ => T::default(),
    })
}

/// Runs the program in the page's canvas.
pub fn run_in_browser(program: Program) {
    let conf = miniquad::conf::Conf { high_dpi: true, icon: None, ..Default::default() };
    macroquad::Window::from_config(conf, frames(program));
}

async fn frames(program: Program) {
    let mut app = start(program);
    SITE.set(Some(Site {
        viewport: picture::fit(&mut app),
        app,
        pads: Pads::default(),
        layout: Layout::default(),
        keys_down: Vec::new(),
        outlined: (0, 0),
        speaker: None,
        music: None,
        thought: 0.0,
        frames: 0,
    }));
    let mut picture = Picture::default();
    let mut last_frame = page::seconds();
    loop {
        page::request("pads", &[]);
        let now = page::seconds();
        with_site(|site| {
            site.viewport = picture::fit(&mut site.app);
            let ticks = site.app.frame(now - last_frame);
            site.serve();
            site.show(&mut picture, ticks > 0);
            site.frames += 1;
        });
        last_frame = now;
        page::request("drawn", &[]);
        macroquad::window::next_frame().await;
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
        online: network::online(),
    };
    let mut app = App::new(program, host);
    if is_phone {
        app.become_phone();
    }
    if ask("has-fullscreen").is_none() {
        app.context.outbox_mut().note_no_fullscreen();
    }
    app.context
        .outbox_mut()
        .note_page(ask("address").unwrap_or_default(), is_phone && ask("sheet").is_some());
    open_link(&mut app, ask("link"));
    open_game(&mut app, &ask("game").unwrap_or_default());
    open_link(&mut app, ask("room"));
    app
}

/// Opens a link from the page's address, if it has one.
fn open_link(app: &mut App, link: Option<String>) {
    if let Some(link) = link {
        app.open(|context| {
            crate::screens::open_link(&link, None, context).unwrap_or(crate::Transition::Stay)
        });
    }
}

/// Opens a game's first page, if there is a game of that name.
fn open_game(app: &mut App, name: &str) {
    if let Some(game) = app.context.game_named(name) {
        app.open(|_| crate::screens::first_page(&game));
    }
}

impl Site {
    /// Shows the picture, and now and then tells the page where the player is and what the screen says.
    fn show(&mut self, picture: &mut Picture, has_changed: bool) {
        let (ticks, depth) = (self.app.context.time().ticks(), self.app.depth());
        let is_due = ticks.wrapping_sub(self.outlined.0) >= OUTLINE_TICKS || depth != self.outlined.1;
        self.app.wants_outline = is_due;
        picture.show(&mut self.app, has_changed || is_due);
        if let Some(outline) = self.app.take_outline() {
            self.outlined = (ticks, depth);
            page::request(
                &format!("screen {depth} {}", self.app.game().unwrap_or_default()),
                outline.as_bytes(),
            );
        }
    }

    /// Does what the application has asked of its platform.
    fn serve(&mut self) {
        for request in self.app.context.outbox_mut().take_requests() {
            match request {
                Request::Fullscreen(is_on) => {
                    page::request(if is_on { "fullscreen on" } else { "fullscreen off" }, &[])
                }
                Request::Copy(text) => page::request("copy", text.as_bytes()),
                Request::Share(text) => page::request("share", text.as_bytes()),
                Request::Paste => page::request("paste", &[]),
                Request::DecodePhoto => page::request(&format!("photo {}", crate::gfx::Photo::SIDE), &[]),
                Request::PickFile => page::request("pick", &[]),
                Request::Export { name, bytes } => {
                    self.app.context.notify(format!("Saved as the download {name}"));
                    page::request(&format!("download {name}"), &bytes)
                }
                Request::Log(_) => None,
            };
        }
        for cue in self.app.context.audio_mut().take_cues() {
            match &mut self.speaker {
                Some(speaker) => speaker.follow(cue),
                None if matches!(cue, Cue::Music(..)) => self.music = Some(cue),
                None => {}
            }
        }
        if let Some(speaker) = &mut self.speaker {
            speaker.start_decoded();
        }
    }

    fn allow_sound(&mut self) {
        let speaker = self.speaker.get_or_insert_with(Speaker::open);
        if let Some(cue) = self.music.take() {
            speaker.follow(cue);
        }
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
