//! What the server carries, on loopback, and what the netcode costs. It reads `/proc`, so it needs Linux.

mod hands;
mod leaderboard;
mod load;
mod process;

use std::hint::black_box;
use std::time::{Duration, Instant};

use engine::cli::Failure;
use invaders::ai::Autopilot;
use invaders::rules::Pilot;
use invaders::rules::campaign::{Campaign, Config, STAGES};
use sim::{Cache, Rules, Run, Searches};

use crate::job::{Jobs, Options};
use crate::table::{heading, row};

pub const JOBS: Jobs = Jobs {
    benches: &[
        ("versus", |_| in_runtime(load::versus())),
        ("waiting", |_| in_runtime(load::waiting())),
        ("records", leaderboard::records),
        ("leaderboard", |_| in_runtime(leaderboard::million())),
        ("rollback", rollback),
    ],
    trainings: &[],
};

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Runs the clients on one thread, which leaves the other core to the server.
fn in_runtime(work: impl Future<Output = Fallible>) -> Result<(), Failure> {
    let failure = |error: &dyn std::fmt::Display| Failure::Input(error.to_string());
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(|error| failure(&error))?;
    runtime.block_on(work).map_err(|error| failure(&error))
}

fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1000.0)
}

/// The shortest of some tries, which is the one that nothing else disturbed.
fn quickest(tries: u32, mut work: impl FnMut()) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..tries).map(timed).min().unwrap_or_default()
}

fn rollback(_: &Options) -> Result<(), Failure> {
    heading("Running ticks again");
    let mut longest = Duration::ZERO;
    for stage in 1..=STAGES {
        let config = Config { stage, one_stage: true, partner: Some(Pilot::Person), ..Config::default() };
        let mut run =
            Run::<Campaign>::unrecorded(config, 1).map_err(|refusal| Failure::Input(refusal.to_string()))?;
        let mut ticks = 0_u32;
        run.autoplay(&mut [Autopilot; 2], &Searches::at_once(Cache::none()), |game, _| {
            ticks += 1;
            if game.battle.boss.is_some() && ticks.is_multiple_of(6) {
                longest = longest.max(quickest(5, || {
                    let (mut again, mut events) = (game.clone(), Vec::new());
                    for _ in 0..12 {
                        again.tick(&mut events);
                    }
                    black_box(again);
                }));
            }
            ticks > 60 * 600
        });
    }
    if longest.is_zero() {
        return Err(Failure::Input("the autopilot met no boss".into()));
    }
    let is_met = longest <= Duration::from_micros(500);
    row("Twelve ticks, in the busiest moment of any boss fight", milliseconds(longest), "0.5 ms", is_met);
    Ok(())
}
