//! What a scene is, and what it may ask of the world around it.

mod audio;
mod chance;
mod devices;
mod guard;
mod highlight;
mod online;
mod outbox;
mod photos;
mod place;
mod scene;
mod screen;
mod time;

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use audio::Audio;
use chance::Chance;
use devices::Devices;
use guard::Guard;
pub(crate) use guard::PlayKeys;
pub(crate) use highlight::{Badge, Highlight};
pub(crate) use online::{Address, MOST_ADDRESS_CHARACTERS, Online};
use outbox::Outbox;
pub(crate) use outbox::Request;
use place::Place;
pub(crate) use place::Theme;
pub use scene::{Scene, Transition};
pub(crate) use screen::GAP;
pub use screen::Screen;
use time::Time;

use crate::gfx::{Color, Point, palette};
use crate::input::{Action, Event, Input};
use crate::store::disk::Disk;
use crate::store::{Settings, Storage, Store};
use crate::{FileError, Options, Scoreboard, Searches, Sound};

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
    pub online: Online,
}

/// The screen, the sound, storage and searches, as scenes and views see them.
pub struct Context {
    devices: Devices,
    guard: Guard,
    time: Time,
    chance: Chance,
    audio: Audio,
    storage: Storage,
    searches: Searches,
    online: Online,
    outbox: Outbox,
    place: Place,
}

impl Context {
    /// The canvas's shape and whether it is used by touch. Both may change between any two calls.
    pub fn screen(&self) -> Screen {
        let screen = self.devices.screen();
        if self.place.fills_screen() { screen } else { screen.standard() }
    }

    /// Ticks since the program started, for backdrops and blinking. It stands still under reduced motion.
    pub fn clock(&self) -> u32 {
        if self.reduced_motion() { 0 } else { self.time.ticks() }
    }

    /// Whether the player wants no shaking, freezing, scrolling or needless movement.
    pub fn reduced_motion(&self) -> bool {
        self.settings().reduced_motion
    }

    /// Whether the action was pressed in this scene and is still down.
    pub fn held(&self, action: Action) -> bool {
        self.devices.held().sources().iter().any(|&source| self.settings().bindings.means(source, action))
    }

    /// Whether the mouse button was pressed in this scene and is still down.
    pub fn is_pointer_held(&self) -> bool {
        self.devices.held().is_mouse_down
    }

    /// Whether this finger went down in this scene, since any pause, and is still down.
    pub fn is_finger_held(&self, finger: u32) -> bool {
        self.devices.held().fingers.contains(&finger)
    }

    /// Where the mouse is, unless the screen is used by touch.
    pub fn pointer(&self) -> Option<Point> {
        self.devices.pointer()
    }

    /// The action's first key as the player has bound it, or its gamepad button while a gamepad is in use.
    pub fn key_name(&self, action: Action) -> Option<String> {
        let bindings = &self.settings().bindings;
        if self.devices.uses_pad() {
            bindings.buttons(action).first().map(ToString::to_string)
        } else {
            bindings.keys(action).first().map(ToString::to_string)
        }
    }

    /// Whether the player has given the action other keys than its own.
    pub fn is_rebound(&self, action: Action) -> bool {
        self.settings().bindings.keys(action) != action.keys
    }

    /// Whether a run against the clock should open on a countdown. Scripts skip them, until their step `as-played`.
    pub fn has_countdowns(&self) -> bool {
        self.time.is_as_played()
    }

    /// Starts a sound effect, unless the sound is off.
    pub fn play(&mut self, sound: Sound) {
        self.audio.play(sound, self.storage.settings().effects);
    }

    /// Shows a line over the scene for a few seconds.
    pub fn notify(&mut self, text: impl ToString) {
        self.outbox.notify(text.to_string());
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
        &self.searches
    }

    /// A seed for one new run. The first is that of `--seed`, if given, and the rest follow from it.
    pub fn seed(&mut self) -> u64 {
        self.chance.run_seed()
    }

    /// The colour of the game whose scenes are open.
    pub fn accent(&self) -> Color {
        self.place.theme().map_or(palette::YELLOW, |theme| theme.accent)
    }

    /// A game's options. Reading them is cheap enough for every frame.
    pub fn options<T: Options>(&self) -> Rc<T> {
        self.storage.options()
    }

    /// Changes a game's options and stores them.
    pub fn change_options<T: Options>(&mut self, change: impl FnOnce(&mut T)) {
        self.storage.change(T::FILE, change);
    }

    /// A game's results. Reading them is cheap enough for every frame.
    pub fn scoreboard(&self, game: &str) -> Rc<Scoreboard> {
        self.storage.load(&Scoreboard::file(game))
    }

    /// The text of a file of up to 64 KB that a person has put in the data folder, if it is there.
    pub fn user_file(&self, name: &str) -> Option<Result<String, FileError>> {
        self.store().text(name, 64 << 10).transpose()
    }

    /// Puts text on the clipboard. The player is told whether that worked.
    pub fn copy(&mut self, text: String) {
        self.outbox.request(Request::Copy(text));
    }

    /// Asks for the clipboard's text, which arrives as [`Input::pasted`]. Ctrl+V needs no asking.
    pub fn paste(&mut self) {
        self.outbox.request(Request::Paste);
    }

    /// Asks the player for a file, which arrives at [`Game::open_file`](crate::Game::open_file).
    pub fn pick_file(&mut self) {
        self.outbox.request(Request::PickFile);
    }

    /// Hands the player a file, and says where it went: a download, or the data folder's `exports` and
    /// wherever else the player chooses.
    pub fn export(&mut self, name: &str, bytes: Vec<u8>) {
        self.outbox.request(Request::Export { name: name.to_owned(), bytes });
    }

    /// Closes the scene, with its sound, if the input is Back: the last word of a page's `handle`.
    pub fn back_on(&mut self, input: &Input) -> Transition {
        if !input.pressed(Action::CANCEL) {
            return Transition::Stay;
        }
        self.play_ui("back");
        Transition::Pop
    }
}

/// The services, for the engine's own use.
impl Context {
    pub(crate) fn new(host: Host, games: Rc<dyn Any>) -> Self {
        let storage = Storage::new(host.disk);
        let mut outbox = Outbox::default();
        outbox.note_fullscreen(host.fullscreen);
        Self {
            devices: Devices::default(),
            guard: Guard::default(),
            time: Time::new(host.clock.into(), host.is_paced),
            chance: Chance::new(host.seed, host.entropy),
            audio: Audio::new(host.muted || storage.settings().muted),
            storage,
            searches: host.searches,
            online: host.online,
            outbox,
            place: Place::new(games),
        }
    }

    /// A context of its own for a run that is only shown. It has the same screen and files, hears no input,
    /// and its sounds, notices and requests go nowhere.
    pub(crate) fn silent(&self) -> Self {
        Self {
            devices: self.devices.untouched(),
            guard: Guard::default(),
            time: self.time.clone(),
            chance: self.chance.clone(),
            audio: Audio::new(true),
            storage: self.storage.clone(),
            searches: self.searches.clone(),
            online: Online::default(),
            outbox: Outbox::default(),
            place: self.place.clone(),
        }
    }

    /// A silent context whose searches build no large table.
    pub(crate) fn for_demo(&self) -> Self {
        Self { searches: self.searches.frugal(), ..self.silent() }
    }

    /// A silent context whose backdrops stand still, which makes a film several times smaller.
    pub(crate) fn for_film(&self) -> Self {
        Self { time: self.time.restarted(), ..self.silent() }
    }

    pub(crate) fn devices(&self) -> &Devices {
        &self.devices
    }

    pub(crate) fn time(&self) -> &Time {
        &self.time
    }

    pub(crate) fn audio(&self) -> &Audio {
        &self.audio
    }

    pub(crate) fn storage(&self) -> &Storage {
        &self.storage
    }

    pub(crate) fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    pub(crate) fn place(&self) -> &Place {
        &self.place
    }

    pub(crate) fn devices_mut(&mut self) -> &mut Devices {
        &mut self.devices
    }

    pub(crate) fn guard_mut(&mut self) -> &mut Guard {
        &mut self.guard
    }

    pub(crate) fn place_mut(&mut self) -> &mut Place {
        &mut self.place
    }

    pub(crate) fn time_mut(&mut self) -> &mut Time {
        &mut self.time
    }

    pub(crate) fn chance_mut(&mut self) -> &mut Chance {
        &mut self.chance
    }

    pub(crate) fn audio_mut(&mut self) -> &mut Audio {
        &mut self.audio
    }

    pub(crate) fn searches_mut(&mut self) -> &mut Searches {
        &mut self.searches
    }

    pub(crate) fn outbox_mut(&mut self) -> &mut Outbox {
        &mut self.outbox
    }

    pub(crate) fn store(&self) -> &Store {
        self.storage.store()
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.storage.settings()
    }

    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.storage.change_settings(change);
    }

    pub(crate) fn reload_settings(&mut self) {
        self.storage.reload_settings();
    }

    /// The address with which links begin, or nothing if none is known.
    pub(crate) fn site(&self) -> &str {
        let set = Some(self.settings().site.trim()).filter(|site| !site.is_empty());
        self.outbox.own_address().or(set).or(option_env!("ARCADE_SITE")).unwrap_or_default()
    }

    /// Offers a text to the device's share sheet, or else puts it on the clipboard.
    pub(crate) fn share(&mut self, text: String) {
        if self.outbox.has_share_sheet() {
            self.outbox.request(Request::Share(text));
        } else {
            self.copy(text);
        }
    }

    pub(crate) fn toggle_sound(&mut self) {
        let muted = !self.audio.is_muted();
        self.audio.set_muted(muted);
        self.change_settings(|settings| settings.muted = muted);
        self.play_ui("change");
    }

    /// Makes the next scene start afresh: no key counts as held, and files are read again.
    pub(crate) fn change_scene(&mut self, theme: Option<Theme>, has_back: bool) {
        self.devices.held_mut().clear();
        self.guard.change_screen();
        self.storage.forget_loaded();
        self.online.set_in_room(false);
        self.place.go(theme, has_back);
    }

    pub(crate) fn play_ui(&mut self, name: &'static str) {
        self.play(crate::audio::UI.get(name));
    }

    pub(crate) fn input(&self, event: Event) -> Input {
        Input { event, bindings: self.storage.bindings() }
    }

    /// An identity for a run: the second in which it began, and chance.
    pub(crate) fn run_identity(&mut self) -> u64 {
        (self.time.now() as u64) << 28 | self.chance.random() >> 36
    }
}
