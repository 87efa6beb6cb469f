//! Whole runs flown by the autopilots, for the benchmarks and for `invaders stage`. None of it is promised.

use std::ops::Range;
use std::time::{Duration, Instant};

use engine::{Bot, Cache, Rules, Searches, Seat, TICKS_PER_SECOND};

use crate::ai::{Autopilot, Humanlike, Mode};
use crate::rules::arcade::Arcade;
use crate::rules::campaign::{Campaign, Config, Difficulty, STAGES, Stage};
use crate::rules::panel::{GREATEST_STRENGTH, Panel};
use crate::rules::{Command, Pilot, Solo};

/// A stage that lasts longer than this is given up as one that cannot be won.
const MOST_STAGE_TICKS: u32 = 600 * TICKS_PER_SECOND;

/// A run in which a bot has every seat.
pub(crate) struct Sortie<M: Mode, B> {
    pub rules: M,
    pub bot: B,
    /// What the last tick brought.
    pub events: Vec<M::Event>,
    commands: Vec<Command>,
    searches: Searches,
}

impl<M: Mode, B: Bot<M>> Sortie<M, B> {
    pub fn new(rules: M, bot: B) -> Self {
        let searches = Searches::at_once(Cache::none());
        Self { rules, bot, events: Vec::new(), commands: Vec::new(), searches }
    }

    pub fn tick(&mut self) {
        self.give_commands();
        self.rules.tick(&mut self.events);
    }

    fn give_commands(&mut self) {
        self.events.clear();
        for seat in [Seat::FIRST, Seat::SECOND] {
            if self.rules.controls(seat).is_some() {
                self.bot.play(&self.rules, seat, &self.searches, &mut self.commands);
            }
            for command in self.commands.drain(..) {
                // A refused command changes nothing, for a bot as for a person.
                let _ = self.rules.apply(seat, command, &mut self.events);
            }
        }
    }

    /// Flies until `done` holds or the run ends.
    pub fn until(mut self, mut done: impl FnMut(&M) -> bool) -> M {
        while self.rules.outcome().is_none() && !done(&self.rules) {
            self.tick();
        }
        self.rules
    }
}

/// A run from a configuration that is known to be good.
pub(crate) fn start<M: Rules>(config: &M::Config, seed: u64) -> M {
    M::new(config, seed).expect("the level exists")
}

/// Which autopilot flies.
#[derive(Clone, Copy, Debug)]
pub enum Flier {
    /// The one that players meet.
    Autopilot,
    /// The one that reacts in a quarter of a second and aims imperfectly.
    Humanlike,
}

/// How flights of one stage went. Each starts with the difficulty's lives.
#[derive(Clone, Copy, Debug, Default)]
pub struct StageResult {
    /// How many flights cleared it.
    pub wins: u32,
    /// The mean of a flight.
    pub lives_lost: f64,
    /// That mean's standard error.
    pub error: f64,
    /// The mean time of those that cleared it.
    pub seconds: f64,
}

pub(crate) fn fly_stage(
    stage: &'static Stage,
    difficulty: Difficulty,
    flier: Flier,
    seeds: Range<u64>,
) -> StageResult {
    let config = Config { one_stage: true, difficulty, ..Config::default() };
    let done = |run: &Campaign| run.cleared > 0 || run.tally.ticks > MOST_STAGE_TICKS;
    let (mut flights, mut wins, mut ticks, mut lost, mut squares) = (0.0, 0, 0.0, 0.0, 0.0);
    for seed in seeds {
        let run = fly_campaign(start::<Campaign>(&config, seed).with_draft(stage), flier, seed, done);
        flights += 1.0;
        wins += run.cleared;
        ticks += f64::from(run.cleared * run.tally.ticks);
        lost += f64::from(run.tally.lives_lost);
        squares += f64::from(run.tally.lives_lost.pow(2));
    }
    let lives_lost = lost / flights;
    let error = ((squares / flights - lives_lost * lives_lost) / flights).sqrt();
    StageResult { wins, lives_lost, error, seconds: ticks / f64::from(wins.max(1) * TICKS_PER_SECOND) }
}

fn fly_campaign(run: Campaign, flier: Flier, seed: u64, done: impl FnMut(&Campaign) -> bool) -> Campaign {
    match flier {
        Flier::Autopilot => Sortie::new(run, Autopilot).until(done),
        Flier::Humanlike => Sortie::new(run, Humanlike::new(seed)).until(done),
    }
}

/// The campaign's stages by name, and for each its results on easy, normal and hard.
pub fn stage_results(
    flier: Flier,
    seeds: Range<u64>,
) -> impl Iterator<Item = (&'static str, [StageResult; 3])> {
    (1..=STAGES).map(Stage::numbered).map(move |stage| {
        (stage.name(), Difficulty::ALL.map(|difficulty| fly_stage(stage, difficulty, flier, seeds.clone())))
    })
}

/// How many of the first `levels` of the panel the autopilot clears.
pub fn panel_levels(levels: u32, seed: u64) -> u32 {
    Sortie::new(start::<Panel>(&Solo::default(), seed), Autopilot).until(|run| run.cleared >= levels).cleared
}

/// The rows that sixteen invaders of strength 7 sink before the autopilot has cleared them, if it does.
pub fn sixteen_sevens() -> Option<i32> {
    let (run, mut sunk) = (Panel::with_strengths([GREATEST_STRENGTH; 16], 0), 0);
    let lives = run.lives;
    let end = Sortie::new(run, Autopilot).until(|run| {
        sunk = sunk.max(run.wall.top);
        run.cleared > 0 || run.lives < lives
    });
    (end.cleared > 0).then_some(sunk)
}

/// How many of the first `waves` of the arcade mode the autopilot clears.
pub fn arcade_waves(waves: u32, seed: u64) -> u32 {
    Sortie::new(start::<Arcade>(&Solo::default(), seed), Autopilot).until(|run| run.cleared >= waves).cleared
}

/// How many stages of the whole campaign are cleared on easy, normal and hard.
pub fn campaign_stages(flier: Flier, seed: u64) -> [u32; 3] {
    Difficulty::ALL.map(|difficulty| {
        let run = start(&Config { difficulty, ..Config::default() }, seed);
        fly_campaign(run, flier, seed, |run| run.tally.ticks > MOST_STAGE_TICKS).cleared
    })
}

/// What each tick of a run took.
#[derive(Debug, Default)]
pub struct Timing {
    /// In the rules.
    pub rules: Vec<Duration>,
    /// In the autopilot, for all seats together.
    pub autopilot: Vec<Duration>,
}

/// Times a busy stretch of each mode.
pub fn timings(seed: u64) -> [(&'static str, Timing); 4] {
    fn time<M: Mode>(rules: M, done: impl Fn(&M) -> bool) -> Timing {
        let (mut sortie, mut timing) = (Sortie::new(rules, Autopilot), Timing::default());
        while sortie.rules.outcome().is_none() && !done(&sortie.rules) {
            let start = Instant::now();
            sortie.give_commands();
            let commanded = Instant::now();
            sortie.rules.tick(&mut sortie.events);
            timing.rules.push(commanded.elapsed());
            timing.autopilot.push(commanded - start);
        }
        timing
    }
    let (solo, partner) = (Solo::default(), Some(Pilot::Autopilot));
    let stage = |stage| {
        let config = Config { stage, difficulty: Difficulty::Hard, partner, ..Config::default() };
        time(start::<Campaign>(&config, seed), |run| run.cleared > 0)
    };
    [
        ("Panel", time(start::<Panel>(&solo, seed), |run| run.cleared >= 9)),
        ("Arcade", time(start::<Arcade>(&solo, seed), |run| run.cleared >= 9)),
        ("The Last Wall, two ships", stage(STAGES - 1)),
        ("The Queen, two ships", stage(STAGES)),
    ]
}

/// The real application, in which the autopilot flies the campaign from a stage. A crowded one has two ships on hard.
pub fn flown_campaign(stage: u32, is_crowded: bool) -> engine::Program {
    let difficulty = if is_crowded { Difficulty::Hard } else { Difficulty::Normal };
    let (pilot, one_stage) = (crate::rules::Pilot::Autopilot, false);
    let config = Config { stage, one_stage, difficulty, pilot, partner: is_crowded.then_some(pilot) };
    engine::Program::of(crate::Invaders).then(move |context| crate::view::campaign(config).start(context))
}
