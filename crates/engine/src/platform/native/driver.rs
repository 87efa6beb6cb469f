//! The real application with no window: what scripts and tests drive.

use std::path::Path;

use super::cli::Failure;
use super::script::numbered;
use super::{Start, log};
use crate::app::App;
use crate::audio::{Cue, Rendering};
use crate::context::Request;
use crate::gfx::{Animation, Canvas, Label, Point, Rect};
use crate::input::{Device, Phase, Pointer};
use crate::ui::Screen;
use crate::{Program, Searches};
use sim::internal::SLICE;

/// The nodes that searches get in a tick: about what a core does in that time.
const NODES_A_TICK: u32 = 100_000;

/// Runs a [`Program`] by script steps, and reads its screen, sounds and state.
///
/// Its methods are for tests, and panic with the step and the cause when one fails.
pub struct Driver {
    pub(crate) app: App,
    start: Start,
    /// Keeps a test's data folder for as long as it is in use.
    scratch: Option<tempfile::TempDir>,
    pub(crate) started_sounds: Vec<&'static str>,
    pub(super) clipboard: String,
    pub(super) film: Option<Animation>,
    /// The sounds and tunes that are known to synthesise.
    checked: Vec<&'static str>,
    music: Option<crate::Tune>,
    nodes_a_tick: u32,
    /// When the next tick that waits for a server is due. Only a script has one, and a real network.
    pub(super) next_tick: Option<std::time::Instant>,
}

impl Driver {
    /// Starts a program with this `--seed` and an empty, temporary data folder.
    pub fn new(program: Program, seed: u64) -> Self {
        let scratch = tempfile::tempdir().expect("a temporary folder");
        let driver = Self::in_folder(program, seed, scratch.path());
        Self { scratch: Some(scratch), ..driver }
    }

    /// Starts a program with this `--seed` and `--data-dir`.
    pub fn in_folder(program: Program, seed: u64, folder: &Path) -> Self {
        Self::with(
            program,
            &Start { folder: folder.into(), seed: Some(seed), muted: false, fullscreen: false },
            false,
        )
    }

    pub(super) fn with(program: Program, start: &Start, is_script: bool) -> Self {
        let mut host =
            crate::context::Host { is_paced: false, ..start.host(|cache| Searches::sliced(cache, false)) };
        if !is_script {
            host.online = Default::default();
        }
        Self {
            app: App::new(program, host),
            start: start.clone(),
            scratch: None,
            started_sounds: Vec::new(),
            clipboard: String::new(),
            film: None,
            checked: Vec::new(),
            music: None,
            nodes_a_tick: NODES_A_TICK,
            next_tick: is_script.then(std::time::Instant::now),
        }
    }

    /// Closes the window, and starts `program` on the same data folder.
    pub fn reopen(&mut self, program: Program) -> &mut Self {
        self.close();
        *self = Self { scratch: self.scratch.take(), ..Self::with(program, &self.start, false) };
        self
    }

    /// Starts `program` as a window does, which leaves searches, saves and photos to threads.
    #[doc(hidden)]
    pub fn with_threads(program: impl Fn() -> Program, seed: u64) -> Self {
        let driver = Self::new(program(), seed);
        let mut host = driver.start.host(|cache| Searches::spawned(cache, super::window::spawn));
        host.online = Default::default();
        Self { app: App::new(program(), host), ..driver }
    }

    /// Gives the program a network, which it otherwise lacks in a test, and a server on it.
    #[doc(hidden)]
    pub fn connect(&mut self, network: std::rc::Rc<dyn net::Network>) -> &mut Self {
        let server = crate::context::Address::parse("arcade.test");
        *self.app.context.online_mut() = crate::context::Online::new(network, server);
        self
    }

    /// Sets how many nodes searches get in a tick, which is 100,000 at first.
    pub fn set_search_nodes(&mut self, nodes: u32) -> &mut Self {
        self.nodes_a_tick = nodes;
        self
    }

    /// Gives the searches some nodes, without letting time pass.
    pub fn think(&mut self, nodes: u32) {
        for _ in 0..nodes / SLICE {
            self.app.context.searches().pump();
        }
    }

    /// Performs script steps, separated by line ends or `;`.
    #[track_caller]
    pub fn run(&mut self, steps: &str) -> &mut Self {
        self.output(steps);
        self
    }

    /// Performs script steps, and returns what they print.
    #[track_caller]
    pub fn output(&mut self, steps: &str) -> String {
        let mut output = String::new();
        let result = self.perform("steps", numbered(&steps.replace(';', "\n")).into_iter(), &mut |text| {
            output += text;
            Ok(())
        });
        if let Err(failure) = result {
            panic!("{failure}\nin: {steps}\nthe screen says: {}", self.text());
        }
        output
    }

    /// A value of the `state` step.
    #[track_caller]
    pub fn state(&self, key: &str) -> String {
        let report = self.app.report().expect("a game is running");
        report.get(key).unwrap_or_else(|| panic!("no {key} in\n{report}")).to_owned()
    }

    /// Whether the screen's text contains `text`, in any case and however it is wrapped.
    pub fn shows(&mut self, text: &str) -> bool {
        self.text().to_lowercase().contains(&text.to_lowercase())
    }

    /// Draws the screen.
    pub fn canvas(&mut self) -> &Canvas {
        self.app.draw()
    }

    /// Where the last-drawn string that equals `text` in any case stands, or else the first of two lines that do.
    pub fn find(&mut self, text: &str) -> Option<Rect> {
        find_label(self.canvas().labels(), text)
    }

    /// The same for a click, which goes through a notice to what it hides.
    pub(super) fn find_to_click(&mut self, text: &str) -> Option<Rect> {
        self.find(text).or_else(|| find_label(self.app.draw_scene().labels(), text))
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        &self.start.folder
    }

    /// Whether the program has exited.
    pub fn has_ended(&self) -> bool {
        self.app.has_ended()
    }

    pub(crate) fn text(&mut self) -> String {
        self.canvas().labels().iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn close(&mut self) {
        self.app.suspend();
        let _ = self.serve();
    }

    /// Hands the application an event, without letting time pass.
    pub(crate) fn send(&mut self, event: Device) {
        self.app.queue(event);
    }

    /// Sends what the mouse does, or the first finger once the screen is used by touch.
    pub(crate) fn point(&mut self, phase: Phase, at: Point) {
        self.send(Device::Pointer(Pointer { phase, at, finger: self.app.keeps_touch.then_some(0) }));
    }

    pub(crate) fn tick(&mut self) -> Result<(), String> {
        self.app.tick();
        self.keep_pace();
        self.think(self.nodes_a_tick);
        if let Some(film) = self.film.as_mut().filter(|_| self.app.context.time().ticks().is_multiple_of(3)) {
            film.add(self.app.draw().image(), 5);
        }
        self.serve()
    }

    /// Does what the application has asked of its platform. A sound that cannot be synthesised is an error.
    pub(super) fn serve(&mut self) -> Result<(), String> {
        for request in self.app.context.outbox_mut().take_requests() {
            match request {
                Request::Copy(text) | Request::Share(text) => {
                    self.app.say_copied(&text);
                    self.clipboard = text;
                }
                Request::Paste => self.send(Device::Pasted(self.clipboard.clone())),
                Request::PickFile => {
                    self.app.context.notify("A script opens a file with the step: open FILE")
                }
                Request::Export { name, bytes } => self.start.export(&name, &bytes, &mut self.app.context),
                Request::Log(notice) if self.scratch.is_none() => log(notice),
                Request::Log(_) | Request::Fullscreen(_) => {}
            }
        }
        for cue in self.app.context.audio_mut().take_cues() {
            let is_new = |name| !self.checked.contains(&name);
            let (name, fault) = match cue {
                Cue::Play(sound, _) => (sound.name, is_new(sound.name).then(|| sound.render().err())),
                Cue::Music(Some(tune), _) if self.music != Some(tune) => {
                    let goes_on = self.music.replace(tune).is_some_and(|before| before.name == tune.name);
                    let change = if tune.is_urgent { "music-urgent" } else { "music-calm" };
                    (if goes_on { change } else { tune.name }, Some(Rendering::new(tune).err()))
                }
                Cue::Music(tune, _) => {
                    self.music = tune;
                    continue;
                }
                Cue::Stop(_) => continue,
            };
            self.checked.extend(is_new(name).then_some(name));
            self.started_sounds.push(name);
            fault.flatten().map_or(Ok(()), |fault| Err(fault.to_string()))?;
        }
        Ok(())
    }

    /// The first thing that is wrong with the screen's layout, if anything is.
    pub(crate) fn layout_fault(&mut self) -> Option<String> {
        let is_touch = self.app.context.screen().is_touch();
        let canvas = self.app.draw();
        let is_outside = |area: Rect| area.intersect(canvas.bounds()) != area;
        let name = |label: &Label| format!("{:?} at {:?}", label.text, label.area);
        for (index, label) in canvas.labels().iter().enumerate() {
            if is_outside(label.area) || label.overflows {
                return Some(format!(
                    "{} leaves {}",
                    name(label),
                    if label.overflows { "its area" } else { "the canvas" }
                ));
            }
            if let Some(other) =
                canvas.labels()[..index].iter().find(|other| !other.area.intersect(label.area).is_empty())
            {
                return Some(format!("{} overlaps {}", name(label), name(other)));
            }
        }
        for (index, &button) in canvas.buttons().iter().enumerate() {
            if is_outside(button) || (is_touch && button.w.min(button.h) < Screen::FINGER) {
                return Some(format!(
                    "the button at {button:?} leaves the canvas, or is too small for a finger"
                ));
            }
            if let Some(other) =
                canvas.buttons()[..index].iter().find(|other| !other.intersect(button).is_empty())
            {
                return Some(format!("the buttons at {button:?} and {other:?} overlap"));
            }
        }
        None
    }
}

fn find_label(labels: &[Label], text: &str) -> Option<Rect> {
    let wanted = text.to_lowercase();
    if let Some(label) = labels.iter().rfind(|label| label.text.to_lowercase() == wanted) {
        return Some(label.area);
    }
    let is_wrapped = |lines: &&[Label]| {
        lines[1].area.y > lines[0].area.y
            && format!("{} {}", lines[0].text, lines[1].text).to_lowercase() == wanted
    };
    labels.windows(2).rfind(is_wrapped).map(|lines| lines[0].area)
}

pub(super) type Output<'a> = &'a mut dyn FnMut(&str) -> Result<(), Failure>;
