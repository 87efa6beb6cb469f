//! A history of 100,000 runs: opening its page, drawing it, and adding a run.

use engine::cli::Failure;
use engine::testing::{Driver, timed};
use engine::{Day, Outcome, Rng, RunResult, Seat, Unit};

use super::under;
use crate::job::Options;
use crate::table;

const RUNS: u32 = 100_000;
/// Adding is timed so often, and the median counts. That many runs go through a whole part of the history.
const ADDED: usize = 201;

pub fn measure(_: &Options) -> Result<(), Failure> {
    let (mut short, mut long) = (with_sprints(10), with_sprints(RUNS));
    let mut opened = Vec::new();
    for _ in 0..5 {
        long.reopen(arcade::program()).set_search_nodes(0).run("click Tetris");
        opened.push(timed(|| _ = long.run("click History").canvas()).1);
    }
    long.run(&format!("expect {RUNS}"));
    under("Opening the history page of 100,000 Sprints", median(opened) * 1000.0, 200.0, "ms");

    let mut frames: Vec<_> = (0..1000).map(|_| timed(|| _ = long.run("key Down").canvas()).1).collect();
    frames.sort_by(f64::total_cmp);
    under("A frame of that page as it scrolls, 99th percentile", frames[990] * 1000.0, 1.0, "ms");

    let start = timed(|| _ = long.reopen(arcade::program()).canvas()).1;
    table::figure("Starting the launcher with them", format!("{:.2} ms", start * 1000.0));

    let [few, many] = [&mut short, &mut long].map(|driver| median(adding_times(driver)) * 1000.0);
    table::figure("Ending a run, with 10 in the history", format!("{few:.2} ms"));
    table::row(
        "Ending a run, with 100,000",
        format!("{many:.2} ms"),
        "the same, within a fifth",
        many < few * 1.2,
    );
    Ok(())
}

/// A player who gets better over ten years.
fn with_sprints(count: u32) -> Driver {
    let (mut driver, mut rng) = (Driver::new(arcade::program(), 1), Rng::new(1));
    let sprint = |index: u32| {
        let ticks = u64::from(2400 + 9000 * 1000 / (1000 + index) + rng.below(900));
        let mut result =
            RunResult::new("sprint", Some(Outcome::Won(Seat::FIRST))).with_score("sprint", Unit::Time, ticks);
        for name in FIGURES.split(' ') {
            result = result.with_figure(name, rng.below(120));
        }
        for lines in [10, 20, 30, 40] {
            result = result.with_split(format!("{lines} lines"), Unit::Time, ticks * lines / 40);
        }
        (Day(17_000 + index * 3650 / count), result)
    };
    driver.add_history("tetris", (0..count).map(sprint));
    driver
}

const FIGURES: &str = "score lines level first-level ticks pieces keys wasted tetrises spins spin-singles spin-doubles \
    spin-triples perfect-clears best-combo best-back-to-back attack dug";

/// The times from Yes in the Finish dialog until the run is stored.
fn adding_times(driver: &mut Driver) -> Vec<f64> {
    driver.reopen(arcade::program()).set_search_nodes(0).run("click Tetris");
    let add = |_| {
        driver.run("click Play; key Space; key Escape");
        timed(|| _ = driver.run("click Yes")).1
    };
    (0..ADDED).map(add).collect()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
