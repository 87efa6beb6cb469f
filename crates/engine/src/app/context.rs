//! What a scene may ask of the world around it.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::{Game, Transition};
use crate::audio::Mixer;
use crate::gfx::{Color, Point, palette};
use crate::input::{Action, Bindings, Event, Held, Input};
use crate::store::disk::Disk;
use crate::store::{Settings, Store};
use crate::ui::Screen;
use crate::{FileError, Options, Rng, Scoreboard, Searches, Sound, decode_text};

/// What a platform gives the application at its start.
pub(crate) struct Host {
    pub disk: Arc<dyn Disk>,
    pub searches: Searches,
    /// Seconds since 1970.
    pub clock: Box<dyn Fn() -> f64>,
    /// Whether frames have a deadline. Scripts have none, so that they do the same on every machine.
    pub is_paced: bool,
    /// Differs on every start.
    pub entropy: u64,
    /// The seed of the first run, if one was asked for.
    pub seed: Option<u64>,
    pub muted: bool,
    pub fullscreen: bool,
}

/// Something that only the platform can do.
#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    Fullscreen(bool),
    Copy(String),
    Paste,
    PickFile,
    Export {
        name: String,
        bytes: Vec<u8>,
    },
    /// A notice about storage, which is also worth a line on standard error.
    Log(String),
}

/// The screen, the sound, storage and searches, as scenes and views see them.
pub struct Context {
    pub(crate) host: Host,
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) screen: Screen,
    pub(crate) held: Held,
    pub(crate) pointer: Option<Point>,
    /// Whether a gamepad was used more recently than the keyboard.
    pub(crate) uses_pad: bool,
    pub(crate) mixer: Mixer,
    pub(crate) requests: Vec<Request>,
    pub(crate) notices: Vec<String>,
    pub(crate) games: Vec<Rc<dyn Game>>,
    pub(crate) game: Option<Rc<dyn Game>>,
    pub(crate) ticks: u32,
    /// When the frame's spare time runs out, by the host's clock.
    pub(crate) deadline: f64,
    pub(crate) is_quiet: bool,
    /// Whether there is a scene under the one on top.
    pub(crate) has_back: bool,
    /// Options and scoreboards by file, as read since the scene last changed.
    loaded: RefCell<BTreeMap<String, Rc<dyn Any>>>,
    /// The settings' bindings, in the form that every input carries.
    bindings: Rc<Bindings>,
    next_seed: u64,
    entropy: Rng,
}

impl Context {
    pub(crate) fn new(mut host: Host, games: Vec<Rc<dyn Game>>) -> Self {
        let store = Store::new(Arc::clone(&host.disk));
        let settings: Settings = store.load(Settings::FILE);
        host.muted |= settings.muted;
        let mut entropy = Rng::new(host.entropy);
        Self {
            next_seed: host.seed.unwrap_or_else(|| entropy.bits() >> 32),
            entropy,
            bindings: Rc::new(settings.bindings.clone()),
            host,
            store,
            settings,
            games,
            screen: Screen::default(),
            held: Held::default(),
            pointer: None,
            uses_pad: false,
            mixer: Mixer::default(),
            requests: Vec::new(),
            notices: Vec::new(),
            game: None,
            ticks: 0,
            deadline: 0.0,
            is_quiet: false,
            has_back: false,
            loaded: RefCell::default(),
        }
    }

    /// The canvas's orientation and whether it is used by touch. Both may change between any two calls.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Ticks since the program started, for backdrops and blinking. It stands still under reduced motion.
    pub fn clock(&self) -> u32 {
        if self.reduced_motion() { 0 } else { self.ticks }
    }

    /// Whether the player wants no shaking, freezing, scrolling or needless movement.
    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion
    }

    /// Whether the action was pressed in this scene and is still down.
    pub fn held(&self, action: Action) -> bool {
        self.held.sources().iter().any(|&source| self.settings.bindings.means(source, action))
    }

    /// Whether the mouse button was pressed in this scene and is still down.
    pub fn is_pointer_held(&self) -> bool {
        self.held.is_mouse_down
    }

    /// Where the mouse is, unless the screen is used by touch.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// The action's first key as the player has bound it, or its gamepad button while a gamepad is in use.
    pub fn key_name(&self, action: Action) -> Option<String> {
        let bindings = &self.settings.bindings;
        if self.uses_pad {
            bindings.buttons(action).first().map(ToString::to_string)
        } else {
            bindings.keys(action).first().map(ToString::to_string)
        }
    }

    /// Starts a sound effect, unless the sound is off.
    pub fn play(&mut self, sound: Sound) {
        if !self.host.muted && !self.is_quiet {
            self.mixer.play(sound, self.settings.effects);
        }
    }

    /// Shows a line over the scene for a few seconds.
    pub fn notify(&mut self, text: impl ToString) {
        self.notices.push(text.to_string());
    }

    /// The transition if there is one, and otherwise a notice of why not.
    pub fn or_notify(&mut self, opened: Result<Transition, impl ToString>) -> Transition {
        opened.unwrap_or_else(|error| {
            self.notify(error);
            Transition::Stay
        })
    }

    /// Where long thinking runs.
    pub fn searches(&self) -> &Searches {
        &self.host.searches
    }

    /// A seed for one new run. The first is that of `--seed`, if given, and the rest follow from it.
    pub fn seed(&mut self) -> u64 {
        let next = Rng::new(self.next_seed).bits() >> 32;
        std::mem::replace(&mut self.next_seed, next)
    }

    /// The games of the program.
    pub fn games(&self) -> &[Rc<dyn Game>] {
        &self.games
    }

    /// The colour of the game whose scenes are open.
    pub fn accent(&self) -> Color {
        self.game.as_ref().map_or(palette::YELLOW, |game| game.accent())
    }

    /// A game's options. Reading them is cheap enough for every frame.
    pub fn options<T: Options>(&self) -> Rc<T> {
        self.load(T::FILE)
    }

    /// Changes a game's options and stores them.
    pub fn change_options<T: Options>(&mut self, change: impl FnOnce(&mut T)) {
        self.change(T::FILE, change);
    }

    /// A game's results. Reading them is cheap enough for every frame.
    pub fn scoreboard(&self, game: &str) -> Rc<Scoreboard> {
        self.load(&Scoreboard::file(game))
    }

    /// The text of a file of up to 64 KB that a person has put in the data folder, if it is there.
    pub fn user_file(&self, name: &str) -> Option<Result<String, FileError>> {
        const LIMIT: usize = 64 << 10;
        let bytes = self.host.disk.read(name, LIMIT).transpose()?;
        Some(
            bytes
                .map(|bytes| decode_text(&bytes))
                .map_err(|error| FileError::unreadable(name, &error, LIMIT)),
        )
    }

    /// Puts text on the clipboard, and says so.
    pub fn copy(&mut self, text: String) {
        self.notify(format!("Copied: {text}"));
        self.requests.push(Request::Copy(text));
    }

    /// Asks for the clipboard's text, which arrives as [`Input::pasted`]. Ctrl+V needs no asking.
    pub fn paste(&mut self) {
        self.requests.push(Request::Paste);
    }

    /// Asks the player for a file, which arrives at [`Game::open_file`].
    pub fn pick_file(&mut self) {
        self.requests.push(Request::PickFile);
    }

    /// Hands the player a file, and says where it went: a download, or the data folder's `exports`.
    pub fn export(&mut self, name: &str, bytes: Vec<u8>) {
        self.requests.push(Request::Export { name: name.to_owned(), bytes });
    }

    pub(crate) fn load<T: serde::de::DeserializeOwned + Default + 'static>(&self, file: &str) -> Rc<T> {
        let known = self.loaded.borrow().get(file).and_then(|value| Rc::clone(value).downcast().ok());
        known.unwrap_or_else(|| {
            let value = Rc::new(self.store.load::<T>(file));
            self.loaded.borrow_mut().insert(file.to_owned(), value.clone());
            value
        })
    }

    /// Changes a file as it is now, which another window may have written since it was read.
    pub(crate) fn change<T>(&mut self, file: &str, change: impl FnOnce(&mut T))
    where
        T: serde::Serialize + serde::de::DeserializeOwned + Default,
    {
        let mut change = Some(change);
        self.store.update(file, |value| change.take().map_or((), |change| change(value)));
        self.loaded.get_mut().remove(file);
    }

    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.bindings = Rc::new(self.settings.bindings.clone());
        self.change(Settings::FILE, change);
    }

    pub(crate) fn toggle_sound(&mut self) {
        let muted = !self.host.muted;
        self.host.muted = muted;
        self.change_settings(|settings| settings.muted = muted);
        self.mixer.stop_effects();
        self.play_ui("change");
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        self.host.fullscreen = !self.host.fullscreen;
        self.requests.push(Request::Fullscreen(self.host.fullscreen));
    }

    /// Makes the next scene start afresh: no key counts as held, and files are read again.
    pub(crate) fn change_scene(&mut self) {
        self.held.clear();
        self.loaded.get_mut().clear();
    }

    pub(crate) fn play_ui(&mut self, name: &'static str) {
        self.play(crate::audio::UI.get(name));
    }

    pub(crate) fn input(&self, event: Event) -> Input {
        Input { event, bindings: Rc::clone(&self.bindings) }
    }

    pub(crate) fn game_named(&self, name: &str) -> Option<Rc<dyn Game>> {
        self.games.iter().find(|game| game.name() == name).cloned()
    }

    /// Days since 1970, in UTC.
    pub(crate) fn today(&self) -> u32 {
        ((self.host.clock)() / 86_400.0) as u32
    }

    /// Whether this frame has time for work that can as well wait.
    pub(crate) fn has_time(&self) -> bool {
        !self.host.is_paced || (self.host.clock)() < self.deadline
    }

    /// A value that no `--seed` fixes.
    pub(crate) fn random(&mut self) -> u64 {
        self.entropy.bits()
    }

    /// An identity for a run: the second in which it began, and chance.
    pub(crate) fn run_identity(&mut self) -> u64 {
        ((self.host.clock)() as u64) << 28 | self.random() >> 36
    }
}
