//! Random sequences of all that can happen to a game in progress, in two windows, against a model of what
//! must not be lost. `ARCADE_SOAK` multiplies their number.

mod disk;
mod game;

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use disk::{Mortal, Shared};
use game::{Numbers, Pasting};

use crate::app::App;
use crate::context::Host;
use crate::input::{Device, Key, Source};
use crate::play::results::Parting;
use crate::play::{Session, ViewRequest, saves};
use crate::screens::PlayScene;
use crate::store::Store;
use crate::store::disk::Disk;
use crate::store::saves::{SaveFile, saves_folder};
use crate::store::scores::replay_file;
use crate::{Cache, Launch, Program, Rng, Rules, Scoreboard, Searches, Transition};

/// The numbers in a run's commands.
fn numbers(commands: &str) -> BTreeSet<u32> {
    commands.split("\"n").skip(1).filter_map(|rest| rest.split('.').next()?.parse().ok()).collect()
}

struct Window {
    app: App,
    disk: Arc<Mortal>,
}

impl Window {
    fn open(shared: &Arc<Shared>, entropy: u64) -> Self {
        let disk = Arc::new(Mortal { shared: Arc::clone(shared), changes_left: i32::MAX.into() });
        let host = Host {
            disk: disk.clone(),
            searches: Searches::at_once(Cache::none()),
            clock: Box::new(|| 1e9),
            is_paced: false,
            entropy,
            seed: None,
            muted: true,
            fullscreen: false,
            online: Default::default(),
        };
        Self { app: App::new(Program::of(Pasting), host), disk }
    }

    fn session(&mut self) -> Option<&mut dyn Session> {
        Some((self.app.top()? as &mut dyn Any).downcast_mut::<PlayScene>()?.session())
    }

    /// The numbers in the run on the screen.
    fn numbers(&mut self) -> BTreeSet<u32> {
        numbers(self.session().and_then(|session| session.log()).unwrap_or_default())
    }

    fn send(&mut self, event: Device) {
        self.app.queue(event);
        self.app.tick();
    }

    fn press(&mut self, key: Key) {
        self.send(Device::Down(Source::Key(key)));
        self.send(Device::Up(Source::Key(key)));
    }

    /// Presses keys as a player would, until the game is moving. Returns false if it has gone.
    fn resume(&mut self) -> bool {
        self.press(Key::Left);
        if self.session().is_some_and(|session| session.status().is_paused) {
            self.press(Key::Char('P'));
        }
        self.session().is_some()
    }
}

struct World {
    shared: Arc<Shared>,
    windows: [Window; 2],
    rng: Rng,
    next_number: u32,
    /// What was played and then saved or finished, on a sound disk.
    promised: BTreeSet<u32>,
    /// What the player has agreed to lose: by deleting, undoing or restarting at once.
    dropped: BTreeSet<u32>,
    /// What a stored result has held at any time. Old replays are pruned.
    in_results: BTreeSet<u32>,
    finished: BTreeSet<u64>,
    revisions: BTreeMap<u64, u32>,
}

impl World {
    fn new(seed: u64) -> Self {
        let shared = Arc::default();
        Self {
            windows: [0, 1].map(|index| Window::open(&shared, !seed - index)),
            shared,
            rng: Rng::new(seed),
            next_number: 0,
            promised: BTreeSet::new(),
            dropped: BTreeSet::new(),
            in_results: BTreeSet::new(),
            finished: BTreeSet::new(),
            revisions: BTreeMap::new(),
        }
    }

    fn step(&mut self) {
        let index = self.rng.below(2) as usize;
        let is_killed = self.rng.below(12) == 0;
        if is_killed {
            self.windows[index].disk.changes_left.store(self.rng.below(4) as i32, SeqCst);
        }
        let is_sound = !is_killed && !self.shared.is_full.load(SeqCst);
        if self.windows[index].session().is_some() {
            self.act_in_play(index, is_sound);
        } else {
            self.act_on_first_page(index);
        }
        if is_killed {
            self.windows[index] = Window::open(&self.shared, self.rng.bits());
        }
        if self.rng.below(if is_sound { 15 } else { 4 }) == 0 {
            self.shared.is_full.store(is_sound, SeqCst);
        }
    }

    fn act_on_first_page(&mut self, index: usize) {
        let app = &mut self.windows[index].app;
        let files = saves::list(&Pasting, &mut app.context);
        let chosen = files.get(self.rng.below(files.len().min(3) as u32) as usize);
        match (self.rng.below(8), chosen) {
            (0, Some(file)) => {
                self.dropped.extend(numbers(&file.commands(&self.shared.files).unwrap_or_default()));
                saves::part_with(file, Parting::Deleted, &mut app.context);
            }
            (1..6, Some(file)) => {
                assert!(!self.finished.contains(&file.save.info.run), "a finished run has returned");
                let session = saves::open(file, &app.context).expect("a listed save opens");
                app.open(|context| Transition::push(PlayScene::resuming(session, context)));
            }
            _ => app.open(|context| Launch::new::<Pasting>(self.rng.below(2) as u8).start(context)),
        }
    }

    fn act_in_play(&mut self, index: usize, is_sound: bool) {
        let window = &mut self.windows[index];
        let choice = self.rng.below(14);
        if choice > 1 && !window.resume() {
            return;
        }
        let mut played = window.numbers();
        match choice {
            0 => window.app.open(|_| Transition::Pop),
            1 => {
                window.app.suspend();
                *window = Window::open(&self.shared, self.rng.bits());
            }
            2 => window.press(Key::Char('P')),
            3 => {
                for _ in 0..[300, 1800][self.rng.below(2) as usize] {
                    window.app.tick();
                }
            }
            4 => {
                window.send(Device::Pasted(String::new()));
                let run = window.session().map(|session| session.status().tag.run);
                self.finished.extend(run.filter(|_| is_sound));
                window.app.open(|_| Transition::Pop);
            }
            5 => {
                let Some(session) = window.session() else { return };
                if session.facts().ticks < 1800 {
                    self.dropped.append(&mut played);
                }
                session.status_mut().request = Some(ViewRequest::Restart);
                window.app.tick();
            }
            6 => {
                window.send(Device::Pasted("undo".into()));
                self.dropped.extend(played.difference(&window.numbers()));
                return;
            }
            _ => {
                // A few such commands fill a block of the log.
                self.next_number += 1;
                window.send(Device::Pasted(format!("n{}{}", self.next_number, ".".repeat(3000))));
                return;
            }
        }
        // A window with nothing new stores nothing, and may show what another has since undone or deleted.
        if is_sound {
            self.promised.extend(played);
        }
    }

    fn check(&mut self) {
        let disk = Arc::new(Mortal { shared: Arc::clone(&self.shared), changes_left: 0.into() });
        let store = Store::new(disk.clone());
        let board: Scoreboard = store.load(&Scoreboard::file(Numbers::GAME));
        for replay in &board.replays {
            let record = store.text(&replay_file(replay.run), usize::MAX).unwrap();
            self.in_results.extend(numbers(&record.unwrap_or_default()));
        }
        let mut kept = &self.in_results | &self.dropped;
        for name in disk.list(&saves_folder(Numbers::GAME)) {
            let name = format!("{}/{name}", saves_folder(Numbers::GAME));
            let file = SaveFile::parse(&name, &store.text(&name, usize::MAX).unwrap().unwrap()).unwrap();
            let info = &file.save.info;
            let before = self.revisions.insert(info.run, info.revision);
            assert!(before <= Some(info.revision), "an older state has overwritten a newer one");
            if !board.has_ended(info.run, info.revision) {
                kept.extend(numbers(&file.commands(&*disk).expect("a save has all of its commands")));
            }
        }
        let lost: Vec<_> = self.promised.difference(&kept).collect();
        assert!(lost.is_empty(), "the commands {lost:?} are in no save and no result");
    }
}

#[test]
fn every_run_with_play_in_it_is_a_save_or_a_result() {
    let factor: u64 = std::env::var("ARCADE_SOAK").map_or(1, |factor| factor.parse().unwrap());
    let mut promised = 0;
    for seed in 0..40 * factor {
        let mut world = World::new(seed);
        for step in 0..150 {
            println!("seed {seed}, step {step}");
            world.step();
            world.check();
        }
        promised += world.promised.difference(&world.dropped).count();
    }
    assert!(promised > 500, "the walk has played too little to show anything");
}
