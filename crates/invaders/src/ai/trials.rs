//! Whole runs flown by the autopilots, for `invaders stage`, the tests and the benchmarks.

use std::ops::Range;

use sim::{Bot, Cache, Rules, Run, Searches, TICKS_PER_SECOND};

use super::{Autopilot, Humanlike};
use crate::rules::Solo;
use crate::rules::arcade::Arcade;
use crate::rules::battle::{Difficulty, Upgrade};
use crate::rules::campaign::{Campaign, Config, Stage};
use crate::rules::endless::{self, Endless};
use crate::rules::panel::{GREATEST_STRENGTH, Panel};

/// A stage that lasts longer than this is given up as one that cannot be won.
const MOST_STAGE_TICKS: u32 = 600 * TICKS_PER_SECOND;

/// Which autopilot flies.
#[derive(Clone, Copy, Debug)]
pub enum Skill {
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

/// A run from a configuration that is known to be good.
pub fn start<R: Rules>(config: R::Config, seed: u64) -> Run<R> {
    Run::unrecorded(config, seed).expect("the level exists")
}

/// The same run, with its first state changed.
fn start_changed<R: Rules>(config: R::Config, seed: u64, change: impl FnOnce(R) -> R) -> Run<R> {
    let run = start::<R>(config.clone(), seed);
    let first = run.now().with_state(change(run.rules().clone()));
    Run::resumed(config, seed, first, None).expect("the level exists")
}

/// Lets the bots fly until `is_done` holds or the run ends, and gives the last state.
pub fn fly<R: Rules>(mut run: Run<R>, bots: &mut [impl Bot<R>], mut is_done: impl FnMut(&R) -> bool) -> R {
    run.autoplay(bots, &Searches::at_once(Cache::none()), |rules, _| is_done(rules));
    run.rules().clone()
}

impl Skill {
    /// Flies the first seat until `is_done` holds or the run ends, and gives the last state.
    pub fn fly<R: Rules>(self, run: Run<R>, is_done: impl FnMut(&R) -> bool) -> R
    where
        Autopilot: Bot<R>,
        Humanlike: Bot<R>,
    {
        let seed = run.seed();
        match self {
            Self::Autopilot => fly(run, &mut [Autopilot], is_done),
            Self::Humanlike => fly(run, &mut [Humanlike::new(seed)], is_done),
        }
    }
}

/// Flies a stage once for each seed.
pub fn fly_stage(
    stage: &'static Stage,
    difficulty: Difficulty,
    skill: Skill,
    seeds: Range<u64>,
) -> StageResult {
    let config = Config { one_stage: true, difficulty, ..Config::default() };
    let (mut flights, mut wins, mut ticks, mut lost, mut squares) = (0.0, 0, 0.0, 0.0, 0.0);
    for seed in seeds {
        let run = start_changed(config, seed, |run: Campaign| run.with_stage(stage));
        let end = skill.fly(run, |run| run.cleared > 0 || run.battle.tally.ticks > MOST_STAGE_TICKS);
        let tally = end.battle.tally;
        flights += 1.0;
        wins += end.cleared;
        ticks += f64::from(end.cleared * tally.ticks);
        lost += f64::from(tally.lives_lost);
        squares += f64::from(tally.lives_lost.pow(2));
    }
    let lives_lost = lost / flights;
    let error = ((squares / flights - lives_lost * lives_lost) / flights).sqrt();
    StageResult { wins, lives_lost, error, seconds: ticks / f64::from(wins.max(1) * TICKS_PER_SECOND) }
}

/// How many of the first `levels` of the panel the autopilot clears.
pub fn panel_levels(levels: u32, seed: u64) -> u32 {
    fly(start::<Panel>(Solo::default(), seed), &mut [Autopilot], |run| run.cleared >= levels).cleared
}

/// The rows that sixteen invaders of strength 7 sink before the autopilot has cleared them, if it does.
pub fn sixteen_sevens() -> Option<i32> {
    let run = start_changed(Solo::default(), 0, |_| Panel::with_strengths([GREATEST_STRENGTH; 16], 0));
    let lives = run.rules().lives;
    let mut sunk = 0;
    let end = fly(run, &mut [Autopilot], |run| {
        sunk = sunk.max(run.wall.top);
        run.cleared > 0 || run.lives < lives
    });
    (end.cleared > 0).then_some(sunk)
}

/// How many of the first `waves` of the arcade mode the autopilot clears.
pub fn arcade_waves(waves: u32, seed: u64) -> u32 {
    fly(start::<Arcade>(Solo::default(), seed), &mut [Autopilot], |run| run.cleared >= waves).cleared
}

/// How many stages of the whole campaign are cleared.
pub fn campaign_stages(difficulty: Difficulty, skill: Skill, seed: u64) -> u32 {
    let run = start::<Campaign>(Config { difficulty, ..Config::default() }, seed);
    skill.fly(run, |run| run.battle.tally.ticks > MOST_STAGE_TICKS).cleared
}

/// Flies an endless run until it has cleared `waves` or has ended, and gives the last state.
pub fn fly_endless(config: endless::Config, waves: u32, skill: Skill, seed: u64) -> Endless {
    skill.fly(start::<Endless>(config, seed), |run| run.cleared >= waves)
}

/// Lets the human-like autopilot fly ten endless waves, starting with one upgrade or none.
pub fn fly_gifted(gift: Option<Upgrade>, difficulty: Difficulty, seed: u64) -> Endless {
    let challenge = endless::Challenge { difficulty, goal: 10, gift };
    fly_endless(
        endless::Config { challenge: Some(challenge), ..Default::default() },
        10,
        Skill::Humanlike,
        seed,
    )
}
