//! The time that a tick of the rules and of the autopilot takes, and a whole frame in a boss fight.

use std::time::Instant;

use engine::cli::Failure;
use engine::testing::{Driver, timed};
use invaders::ai::{Autopilot, Playable, trials};
use invaders::rules::arcade::Arcade;
use invaders::rules::battle::Difficulty;
use invaders::rules::campaign::{Campaign, Config, STAGES};
use invaders::rules::endless::{self, Endless};
use invaders::rules::panel::Panel;
use invaders::rules::{Pilot, Solo};
use sim::{Cache, Searches, Seat};

use super::FIRST_SEED;
use crate::job::Options;
use crate::table::{figure, heading, row};

pub fn ticks(_: &Options) -> Result<(), Failure> {
    heading("Time for one tick: median, and 99th percentile");
    time_ticks("Panel", Solo::default(), |run: &Panel| run.cleared >= 9);
    time_ticks("Arcade", Solo::default(), |run: &Arcade| run.cleared >= 9);
    time_ticks("The Last Wall, two ships", crowded(STAGES - 1), |run: &Campaign| run.cleared > 0);
    time_ticks("The Queen, two ships", crowded(STAGES), |run: &Campaign| run.cleared > 0);
    time_ticks("Endless, to its end", endless::Config::default(), |_: &Endless| false);
    Ok(())
}

pub fn frames(_: &Options) -> Result<(), Failure> {
    heading("A tick and a draw in a boss fight of two autopilots on hard: median, and 99th percentile");
    for (boss, stage) in [("The Warden", 4), ("The Serpent", 8), ("The Queen", 12)] {
        let mut driver =
            Driver::new(invaders::view::opening(invaders::view::campaign(crowded(stage))), FIRST_SEED);
        let mut milliseconds = Vec::new();
        while driver.state("cleared") == "0" && driver.state("over") == "false" {
            let (_, seconds) = timed(|| _ = driver.run("wait 1").canvas());
            if driver.state("boss") != "none" {
                milliseconds.push(seconds * 1000.0);
            }
        }
        let [median, slow] = median_and_slow(milliseconds);
        row(boss, format!("{median:.2} ms, {slow:.2} ms"), "under 1 ms", slow < 1.0);
    }
    let late = endless::Config { wave: 31, pilot: Pilot::Autopilot, challenge: None };
    let mut driver = Driver::new(invaders::view::opening(invaders::view::endless(late)), FIRST_SEED);
    let mut fighting = Vec::new();
    let mut picking = Vec::new();
    while driver.state("level") != "41" && driver.state("over") == "false" {
        let (_, seconds) = timed(|| _ = driver.run("wait 1").canvas());
        let times = if driver.state("offer") == "none" { &mut fighting } else { &mut picking };
        times.push(seconds * 1000.0);
    }
    for (work, milliseconds) in [("Endless from wave 31, one ship", fighting), ("Its pick screen", picking)] {
        let [median, slow] = median_and_slow(milliseconds);
        row(work, format!("{median:.2} ms, {slow:.2} ms"), "under 1 ms", slow < 1.0);
    }
    Ok(())
}

/// Two autopilots on hard, from a stage.
fn crowded(stage: u32) -> Config {
    let pilot = Pilot::Autopilot;
    Config { stage, one_stage: false, difficulty: Difficulty::Hard, pilot, partner: Some(pilot) }
}

/// Times the rules, and the autopilot for all seats together.
fn time_ticks<R: Playable>(work: &str, config: R::Config, is_done: impl Fn(&R) -> bool) {
    let seats = R::controllers(&config).len() as u8;
    let mut run = trials::start::<R>(config, FIRST_SEED);
    let searches = Searches::at_once(Cache::none());
    let mut events = Vec::new();
    let mut in_rules = Vec::new();
    let mut in_autopilot = Vec::new();
    while run.rules().outcome().is_none() && !is_done(run.rules()) {
        events.clear();
        let start = Instant::now();
        for seat in 0..seats {
            run.let_play(&mut Autopilot, Seat(seat), &searches, &mut events);
        }
        let commanded = Instant::now();
        run.tick(&mut events);
        in_rules.push(commanded.elapsed().as_secs_f64() * 1e6);
        in_autopilot.push((commanded - start).as_secs_f64() * 1e6);
    }
    let [median, slow] = median_and_slow(in_rules);
    figure(format!("{work}: rules"), format!("{median:.2} µs, {slow:.2} µs"));
    let [median, slow] = median_and_slow(in_autopilot);
    row(format!("{work}: autopilot"), format!("{median:.1} µs, {slow:.1} µs"), "under 300 µs", slow < 300.0);
}

/// The median and the 99th percentile.
fn median_and_slow(mut times: Vec<f64>) -> [f64; 2] {
    times.sort_by(f64::total_cmp);
    [50, 99].map(|percent| times[times.len() * percent / 100])
}
