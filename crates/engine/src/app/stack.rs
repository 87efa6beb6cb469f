//! The running application. A platform queues device events, calls `tick`, and shows what `draw` gives.

use std::collections::VecDeque;
use std::rc::Rc;

use super::cheers::Cheers;
use super::chrome::Chrome;
use super::fade::Fade;
use super::photos::{self, PhotoOpener};
use super::{Pacer, Program};
use crate::context::{Context, Host, Request, Scene, Transition};
use crate::gfx::{Canvas, Label, Photo, Sprite};
use crate::input::{Action, Device, Event, Key, Phase, Source};
use crate::play::progress::backup::EXTENSION as BACKUP_EXTENSION;
use crate::store::archive::is_archive;
use crate::{FileError, Report, decode_text};
use sim::internal::MOST_RECORD_BYTES;

pub(crate) struct App {
    pub context: Context,
    /// Whether the screen stays laid out for touch when a key or the mouse is used, as on a phone.
    pub keeps_touch: bool,
    /// Whether the next drawing also collects the screen's outline.
    pub wants_outline: bool,
    pub(super) title: &'static str,
    pub(super) scenes: Vec<Box<dyn Scene>>,
    chrome: Chrome,
    cheers: Cheers,
    fade: Fade,
    queue: VecDeque<Device>,
    photos: PhotoOpener,
    pacer: Pacer,
    pub(super) canvas: Canvas,
}

impl App {
    pub fn new(program: Program, host: Host) -> Self {
        let mut app = Self {
            context: Context::new(host, Rc::new(program.games)),
            keeps_touch: false,
            wants_outline: false,
            title: program.title,
            scenes: Vec::new(),
            chrome: Chrome::default(),
            cheers: Cheers::default(),
            fade: Fade::default(),
            queue: VecDeque::new(),
            photos: PhotoOpener::default(),
            pacer: Pacer::default(),
            canvas: Canvas::new(0, 0),
        };
        app.context.place_mut().let_home_fill_screen(program.fills_screen);
        for open in program.openings {
            app.open(open);
        }
        app
    }

    /// Opens what `open` pushes, over whatever is showing.
    pub fn open(&mut self, open: impl FnOnce(&mut Context) -> Transition) {
        let transition = open(&mut self.context);
        self.follow(transition);
        self.settle();
    }

    /// Lays the screen out for touch for good, and leaves large tables until help is asked for.
    pub fn become_phone(&mut self) {
        self.keeps_touch = true;
        self.context.devices_mut().set_touch(true);
        self.context.searches_mut().make_frugal();
    }

    /// Whether the last scene has closed.
    pub fn has_ended(&self) -> bool {
        self.scenes.is_empty()
    }

    pub fn top(&mut self) -> Option<&mut dyn Scene> {
        self.scenes.last_mut().map(|scene| &mut **scene)
    }

    pub fn queue(&mut self, event: Device) {
        self.queue.push_back(event);
    }

    /// Runs the ticks that are due after a frame of `seconds`, and returns how many they were.
    pub fn frame(&mut self, seconds: f64) -> u32 {
        self.context.time_mut().begin_frame();
        let due = self.pacer.ticks(seconds);
        for _ in 0..due {
            self.tick();
        }
        due
    }

    /// Opens a photo that has been decoded.
    pub fn open_photo(&mut self, photo: &Photo) {
        self.open(|context| photos::open(photo, context));
    }

    pub fn tick(&mut self) {
        match self.photos.take_decoded() {
            Some(Ok(photo)) => self.open_photo(&photo),
            Some(Err(error)) => self.context.notify(error),
            None => {}
        }
        self.take_events();
        if let Some(source) = self.context.devices_mut().held_mut().tick() {
            self.dispatch(Event::Repeated(source));
        }
        if let Some(scene) = self.scenes.last_mut() {
            let transition = scene.tick(&mut self.context);
            self.follow(transition);
        }
        self.context.deliver_scores();
        self.context.time_mut().tick();
        self.context.guard_mut().tick();
        self.chrome.tick();
        self.cheers.tick();
        self.settle();
    }

    /// Hands the queued events to the scenes, without letting time pass.
    pub fn take_events(&mut self) {
        while let Some(event) = self.queue.pop_front() {
            if self.context.guard_mut().admits(&event) {
                self.receive(event);
            }
        }
        self.settle();
    }

    pub fn draw(&mut self) -> &Canvas {
        self.draw_scene();
        // Drawing may be the first to read a file, and find it damaged.
        self.settle();
        self.cheers.draw(&mut self.canvas, &self.context);
        self.chrome.draw(&mut self.canvas, &self.context);
        &self.canvas
    }

    /// Draws the scene without the notices and the buttons that stand over it.
    pub fn draw_scene(&mut self) -> &Canvas {
        let bounds = self.context.screen().bounds();
        if self.canvas.bounds() != bounds {
            self.canvas = Canvas::new(bounds.w, bounds.h);
        }
        self.canvas.begin_frame();
        if std::mem::take(&mut self.wants_outline) {
            self.canvas.begin_outline();
        }
        if let Some(scene) = self.scenes.last() {
            scene.draw(&mut self.canvas, &self.context);
        }
        &self.canvas
    }

    /// Draws what a window shows, in which one screen dissolves into the next.
    pub fn picture(&mut self) -> &Sprite {
        self.fade.keep(&self.canvas, &self.context);
        self.draw();
        self.fade.draw(&mut self.canvas, &self.context);
        self.canvas.image()
    }

    /// Each string on the screen, as a line of `X Y W H<TAB>string`.
    pub fn text(&mut self) -> String {
        let line = |Label { area, text, .. }: &Label| {
            format!("{} {} {} {}\t{text}\n", area.x, area.y, area.w, area.h)
        };
        self.draw().labels().iter().map(line).collect()
    }

    /// The state of the topmost game.
    pub fn report(&self) -> Option<Report> {
        self.scenes.iter().rev().find_map(|scene| scene.report())
    }

    /// Stores all that closing the window would lose. The application can go on afterwards.
    pub fn suspend(&mut self) {
        self.take_events();
        for scene in &mut self.scenes {
            scene.suspend(&mut self.context);
        }
        self.context.store().flush();
        self.settle();
    }

    fn receive(&mut self, event: Device) {
        let context = &mut self.context;
        match event {
            Device::Down(source) if context.devices_mut().press(source) => {
                context.devices_mut().set_touch(self.keeps_touch);
                self.dispatch(Event::Pressed(source));
            }
            Device::Up(source) if context.devices_mut().held_mut().release(source) => {
                self.dispatch(Event::Released(source))
            }
            Device::Typed { character, is_repeat }
                if !is_repeat || !context.devices().held().sources().is_empty() =>
            {
                self.dispatch(Event::Typed(character));
            }
            Device::Down(_) | Device::Up(_) | Device::Typed { .. } => {}
            Device::Pointer(pointer) => {
                context.devices_mut().point(pointer);
                self.dispatch(Event::Pointer(pointer));
                // The layout changes only after a release, so that a press lands on what was seen.
                if pointer.phase == Phase::Released {
                    self.context.devices_mut().finish_click(self.keeps_touch || pointer.finger.is_some());
                }
            }
            Device::Scrolled(notches) => self.dispatch(Event::Scrolled(notches)),
            Device::Pasted(text) => {
                match crate::screens::open_link(&text, self.scenes.last_mut().map(Box::as_mut), context) {
                    Some(transition) => {
                        self.receive(Device::Blurred);
                        self.follow(transition);
                    }
                    None => self.dispatch(Event::Pasted(text)),
                }
            }
            Device::Dropped { .. } if context.online().is_in_room() => {
                context.notify("Leave the room to open a file.")
            }
            Device::Dropped { name, bytes } => match self.read_file(&name, bytes) {
                Ok(transition) => {
                    self.receive(Device::Blurred);
                    self.follow(transition);
                }
                Err(error) => self.context.notify(error),
            },
            Device::Blurred => {
                context.devices_mut().held_mut().clear();
                self.dispatch(Event::Blurred);
            }
            Device::Notice(text) => context.notify(text),
        }
    }

    fn dispatch(&mut self, event: Event) {
        let Some(scene) = self.scenes.last_mut() else { return };
        let Some(input) = self.chrome.filter(&self.context.input(event), &self.context) else {
            return;
        };
        // Back always leads to another screen, even if that is of the same scene.
        if matches!(input.event, Event::Pressed(Source::Screen(name)) if name == Action::BACK.name) {
            self.context.guard_mut().change_screen();
        }
        let is_alt_down = self.context.devices().held().sources().contains(&Source::Key(Key::Alt));
        match input.event {
            Event::Pressed(Source::Key(Key::F(11))) => self.context.outbox_mut().toggle_fullscreen(),
            Event::Pressed(Source::Key(Key::Enter)) if is_alt_down => {
                self.context.outbox_mut().toggle_fullscreen()
            }
            Event::Pressed(Source::Screen(_)) if input.pressed(Action::MUTE) => self.context.toggle_sound(),
            _ if input.pressed(Action::MUTE) && !scene.is_typing(&input) => self.context.toggle_sound(),
            _ => {
                let transition = scene.handle(&input, &mut self.context);
                self.follow(transition);
            }
        }
    }

    fn read_file(&mut self, name: &str, bytes: Vec<u8>) -> Result<Transition, FileError> {
        if bytes.len() > MOST_RECORD_BYTES {
            return Err(FileError::too_large(name, MOST_RECORD_BYTES));
        }
        if is_archive(&bytes) || name.to_lowercase().ends_with(&format!(".{BACKUP_EXTENSION}")) {
            return crate::screens::restore_backup(name, &bytes, &mut self.context);
        }
        if Photo::is_meant(name, &bytes) {
            return self.photos.start(name, bytes, &mut self.context);
        }
        let text = decode_text(&bytes);
        drop(bytes);
        if name.to_lowercase().ends_with(".ron") || sim::internal::Header::peek(&text).version.is_some() {
            return crate::screens::viewer(name, &text, &mut self.context);
        }
        let opened = self
            .context
            .games()
            .to_vec()
            .iter()
            .find_map(|game| game.open_file(name, &text, &mut self.context));
        opened.unwrap_or_else(|| Err(FileError::new(name, "not a record, nor a file that a game here opens")))
    }

    fn follow(&mut self, transition: Transition) {
        let (closes, next) = match transition {
            Transition::Stay => return,
            Transition::Push(scene) => (false, Some(scene)),
            // A page has nowhere to close to.
            Transition::Pop if cfg!(target_arch = "wasm32") && self.scenes.len() == 1 => return,
            Transition::Pop => (true, None),
            Transition::Replace(scene) => (true, Some(scene)),
        };
        // A covered scene stores its game too, since it gets no tick in which to do so later.
        if let Some(scene) = self.scenes.last_mut() {
            scene.suspend(&mut self.context);
        }
        self.scenes.truncate(self.scenes.len().saturating_sub(closes.into()));
        self.scenes.extend(next);
        self.fade.note_new_scene();
        self.cheers.clear();
        let theme = self.scenes.iter().rev().find_map(|scene| self.context.theme_of(scene.game()?));
        self.context.change_scene(theme, self.scenes.len() > 1);
        if let Some(scene) = self.scenes.last_mut() {
            scene.shown(&mut self.context);
        }
    }

    /// Brings the music and the notices up to date.
    fn settle(&mut self) {
        let context = &mut self.context;
        let mut tune = None;
        for scene in &self.scenes {
            if let Some(game) = scene.game().and_then(|name| context.game_named(name)) {
                tune = game.music();
            }
            tune = scene.music(tune);
        }
        let (volume, now) = (context.settings().music, context.time().ticks());
        context.audio_mut().set_music(tune, volume, now);
        self.cheers.collect(context);
        for notice in context.store().take_notices() {
            context.notify(&notice);
            context.outbox_mut().request(Request::Log(notice));
        }
        for notice in context.outbox_mut().take_notices() {
            self.chrome.notify(&notice);
        }
    }
}
