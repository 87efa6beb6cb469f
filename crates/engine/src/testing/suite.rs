//! The promises that every game keeps, checked once for all of them.

use std::any::Any;

use super::Driver;
use super::monkey::play_step;
use crate::gfx::{Canvas, Color, Rect};
use crate::input::{Device, Key, Phase, Source};
use crate::play::{Playback, Session};
use crate::screens::{PlayScene, race};
use crate::{Mode, Program, Rng};

pub(super) const SEED: u64 = 1;
/// Every animation is over after this many ticks without events.
const SETTLE_TICKS: u32 = 300;

/// Holds a game to the promises that all games share. Each of `starts` is the script steps that lead from
/// the game's first page into a run in which a person has the first seat.
///
/// - A replayed record equals the live run, and seeking either way lands on the states that playing does.
/// - A game that is closed at any point continues in the same state.
/// - A view that is rebuilt mid-game draws the same field, once animations are over (under reduced motion).
/// - Displays of 30, 60, 144 and 240 Hz give the same run.
/// - No text overlaps or leaves the canvas, and every button fits a finger, upright or sideways, and in
///   the shapes of phones and tablets if the game fills the screen.
/// - A take-over goes on from the moment shown, and the coach leads to a legal move; both count as assisted.
/// - A solo run with a [position](crate::Rules::position) can be raced from its link.
/// - Another run, a restart or a second window never destroys play, and a finished run never returns.
/// - The key that finishes, a double click and keys that come after the end do nothing on the next screen.
///
/// # Panics
/// With the promise that is broken.
pub fn check_game(program: impl Fn() -> Program, starts: &[&str]) {
    let mut driver = Driver::new(program(), SEED);
    for page in ["How to play", "Replays", "Settings"] {
        in_every_layout(&mut driver);
        in_every_layout(driver.run(&format!("click {page}")));
        driver.run("click Close");
    }
    for start in starts {
        let trial = || Trial::new(&program, start);
        trial().replays_and_seeks();
        trial().resumes();
        trial().keeps_its_layout();
        trial().coaches();
        trial().races_its_ghost();
        trial().keeps_its_save();
        trial().keeps_a_restarted_run();
        trial().yields_to_another_window();
        trial().takes_no_letter_from_the_key_that_finishes();
        trial().ignores_a_double_click();
        trial().ignores_keys_that_come_after_the_end();
        let checksums = [30, 60, 144, 240].map(|hz| trial().checksum_at(hz));
        assert!(
            checksums.iter().all(|&checksum| checksum == checksums[0]),
            "{start}: the run depends on the display's rate"
        );
    }
}

fn in_every_layout(driver: &mut Driver) {
    driver.run("layout; upright; layout; touch; layout; sideways; layout");
    // A tall phone both ways up, one with its browser's bars showing, and a tablet.
    if driver.app.context.place().fills_screen() {
        for shape in ["390 844", "844 390", "390 664", "1024 768"] {
            driver.run(&format!("shape {shape}; layout"));
        }
        driver.run("sideways");
    }
    driver.app.keeps_touch = false;
    driver.app.context.devices_mut().set_touch(false);
}

pub(super) struct Trial<'a> {
    pub program: &'a dyn Fn() -> Program,
    pub start: &'a str,
    pub driver: Driver,
    pub rng: Rng,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a dyn Fn() -> Program, start: &'a str) -> Self {
        let mut driver = Driver::new(program(), SEED);
        driver.set_search_nodes(0).run(start);
        Self { program, start, driver, rng: Rng::new(SEED) }
    }

    pub fn session(&mut self) -> &mut dyn Session {
        let scene =
            self.driver.app.top().and_then(|scene| (scene as &mut dyn Any).downcast_mut::<PlayScene>());
        scene.unwrap_or_else(|| panic!("{}: no run is being played", self.start)).session()
    }

    fn field(&self) -> Rect {
        let bounds = self.driver.app.context.screen().bounds();
        bounds.centered(bounds.h, bounds.h)
    }

    pub fn is_over(&mut self) -> bool {
        self.session().facts().outcome.is_some()
    }

    fn commands(&mut self) -> usize {
        self.session().record().map_or(0, |record| record.lines().count())
    }

    /// Plays at random for some steps, or until the run ends.
    pub fn fumble(&mut self, steps: u32) {
        for _ in 0..steps {
            let step = play_step(&self.driver, self.field(), &mut self.rng);
            if !self.is_over() {
                self.driver.run(&step);
            }
        }
    }

    /// Ticks, with searches running, until `is_done` holds.
    fn think_until(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) {
        self.driver.set_search_nodes(10_000);
        let has_happened = (0..3000).any(|_| {
            self.driver.run("wait 1");
            is_done(self)
        });
        assert!(has_happened, "{}: {what}", self.start);
        self.driver.set_search_nodes(0);
    }

    /// Lets the coach play until the rules have accepted `count` more commands, or the run ends.
    pub fn follow_coach(&mut self, count: usize) {
        let goal = self.commands() + count;
        self.session().status_mut().is_handed_over = true;
        self.think_until("the coach makes no legal move", |trial| {
            trial.commands() >= goal || trial.is_over()
        });
        self.session().status_mut().is_handed_over = false;
    }

    fn playback(&mut self) -> Box<dyn Playback> {
        let record = self.session().record().expect("a short run has a record");
        let context = &self.driver.app.context;
        let playback = Mode::for_record("record", &record, context.games())
            .and_then(|(_, mode)| (mode.watch)("record", &record, context));
        playback.unwrap_or_else(|error| panic!("{}: {error}", self.start))
    }

    fn settled_field(&mut self, playback: &mut dyn Playback) -> Vec<Color> {
        let (field, context) = (self.field(), &mut self.driver.app.context);
        for _ in 0..SETTLE_TICKS {
            playback.play_forward(0, context);
        }
        let mut canvas = Canvas::new(field.right(), field.bottom());
        canvas.clipped(field, |canvas| playback.draw(canvas, context));
        canvas.image().pixels().to_vec()
    }

    fn replays_and_seeks(&mut self) {
        self.follow_coach(6);
        self.fumble(60);
        self.driver.app.context.change_settings(|settings| settings.reduced_motion = true);
        let (start, live) = (self.start, self.session().checksum());
        let (mut played, mut sought, mut moments) = (self.playback(), self.playback(), Vec::new());
        while !played.is_at_end() {
            moments.push((played.position(), played.checksum()));
            for _ in 0..37 {
                played.play_forward(1, &mut self.driver.app.context);
            }
            if moments.len() % 6 == 1 && !played.is_at_end() {
                sought.seek(played.position(), &self.driver.app.context);
                let is_same = self.settled_field(&mut *played) == self.settled_field(&mut *sought);
                assert!(is_same, "{start}: a view rebuilt at tick {} draws another field", played.position());
            }
        }
        assert_eq!(played.checksum(), live, "{start}: the replay ends in another state than the live run");
        self.rng.shuffle(&mut moments);
        for &(tick, checksum) in &moments {
            sought.seek(tick, &self.driver.app.context);
            // Seeking to the last tick goes to the very end, past any command of that tick.
            let expected = if tick == played.position() { live } else { checksum };
            assert_eq!(sought.checksum(), expected, "{start}: seeking to tick {tick}");
        }
        let checksum = sought.checksum();
        self.driver.app.open(|context| crate::Transition::push(PlayScene::new(sought.take_over(context))));
        assert_eq!(self.session().checksum(), checksum, "{start}: a take-over begins in another state");
        assert!(self.session().facts().is_assisted, "{start}: a take-over is not marked as assisted");
        self.fumble(20);
        self.playback();
    }

    fn resumes(&mut self) {
        for steps in [0, 1, 7, 12] {
            self.follow_coach(1);
            self.fumble(steps);
            self.driver.run("wait 1");
            if self.is_over() {
                return;
            }
            let before = (self.session().checksum(), self.session().record());
            let button = self.driver.reopen((self.program)()).set_search_nodes(0).find("Continue");
            let button = button.unwrap_or_else(|| panic!("{}: Continue is not offered", self.start));
            self.driver.point(Phase::Pressed, button.center());
            self.driver.point(Phase::Released, button.center());
            self.driver.app.take_events();
            assert_eq!(
                (self.session().checksum(), self.session().record()),
                before,
                "{}: Continue",
                self.start
            );
            let is_real_time = self.session().facts().pace == crate::Pace::RealTime;
            let is_paused = self.session().status().is_paused;
            assert_eq!(is_paused, is_real_time, "{}: only a real-time game resumes paused", self.start);
            if is_real_time {
                self.driver.run("key P");
            }
        }
    }

    fn keeps_its_layout(&mut self) {
        for steps in ["key P", "key Escape", "click No", "click Hint"] {
            in_every_layout(self.driver.run(steps));
        }
        for _ in 0..4 {
            self.follow_coach(2);
            self.fumble(8);
            in_every_layout(&mut self.driver);
        }
        let record = self.session().record();
        self.driver.app.open(|context| crate::screens::watch(record, context));
        for steps in ["wait 1", "wait 250", "key End"] {
            in_every_layout(self.driver.run(steps));
        }
    }

    fn races_its_ghost(&mut self) {
        let start = self.start;
        if !race::can_race(self.session()) {
            return;
        }
        let dealt = self.session().shared("").deal.seed;
        self.follow_coach(40);
        let (context, done) = (self.driver.app.context.silent(), self.session().shared("").deal.done);
        let link = race::link(self.session(), &context);
        self.driver.run(&format!("paste {link}"));
        assert_eq!(self.driver.state("ghost"), "true", "{start}: its link opens no race");
        assert_eq!(self.session().facts().seed, dealt, "{start}: the race has another deal");
        assert!(self.session().status().has_people(), "{start}: no person has the seat in a race");
        self.follow_coach(60);
        in_every_layout(&mut self.driver);
        if !self.is_over() {
            self.driver.reopen((self.program)()).set_search_nodes(0).run("click Continue");
        }
        let ghost = self.session().status_mut().ghost.as_mut().expect("a race continues with its ghost");
        ghost.follow(u32::MAX, &context);
        assert_eq!(ghost.done(), done, "{start}: the ghost does not come as far as its run did");
    }

    fn coaches(&mut self) {
        assert!(!self.session().facts().is_assisted, "{}: a new run is marked as assisted", self.start);
        self.driver.run("click Hint");
        self.think_until("the coach gives no advice", |trial| trial.session().facts().has_advice);
        assert!(self.session().facts().is_assisted, "{}: a hint is not marked as assisted", self.start);
        let before = self.commands();
        self.follow_coach(1);
        assert!(self.commands() > before, "{}: the coach's move is not in the record", self.start);
    }

    /// The state after five seconds of the same keys, on a display of this rate.
    fn checksum_at(&mut self, hz: u32) -> u32 {
        let keys = [Key::Left, Key::Up, Key::Right, Key::Down, Key::Right, Key::Space].map(Source::Key);
        // Every one of the rates has a frame at each sixth of a second.
        for _ in 0..30 {
            let key = keys[self.rng.below(keys.len() as u32) as usize];
            // Half of the presses are taps shorter than a frame.
            let events = [Device::Up(key), Device::Down(key), Device::Up(key)];
            for event in events.into_iter().take(2 + self.rng.below(2) as usize) {
                self.driver.send(event);
            }
            for _ in 0..hz / 6 {
                self.driver.app.frame(1.0 / f64::from(hz));
            }
        }
        self.session().checksum()
    }
}
