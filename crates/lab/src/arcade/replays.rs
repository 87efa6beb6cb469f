//! An hour's run: the size of its record, and the time to open it, seek in it and continue it.

use std::path::Path;
use std::process::Command;

use engine::Rng;
use engine::cli::Failure;
use engine::testing::{Driver, timed};

use super::under;
use crate::job::Options;

const HOUR: u32 = 3600 * engine::TICKS_PER_SECOND;

/// The blocks that a fast person places in an hour. The AI is several times faster, with no more keys a block.
const BLOCKS_AN_HOUR: f64 = 2.0 * 3600.0;

/// Runs of over an hour.
const AUTOPLAYS: [(&str, &str, &str); 2] = [
    ("Tetris", "tetris", "--seed 1 autoplay --lines 16000"),
    ("Space Invaders", "invaders", "--seed 1 --mode panel autoplay --levels 260"),
];

pub fn measure(_: &Options) -> Result<(), Failure> {
    for (card, package, arguments) in AUTOPLAYS {
        let driver = Driver::new(arcade::program(), 1);
        let record = driver.folder().join("run.ron");
        let mut autoplay = Command::new(env!("CARGO"));
        autoplay
            .args(["run", "--quiet", "--release", "-p", package, "--"])
            .args(arguments.split(' '))
            .arg("--record")
            .arg(&record);
        let state = String::from_utf8(autoplay.output().expect("cargo starts").stdout).expect("text");
        let blocks = state.lines().find_map(|line| line.strip_prefix("pieces=")?.parse().ok());
        watch(card, driver, &record, blocks);
    }
    let (mut driver, mut rng) = (Driver::new(arcade::program(), 1), Rng::new(1));
    driver.set_search_nodes(0).run("click Sliding Puzzle; click 5x5");
    for _ in 0..HOUR / 6 {
        driver.run(&format!("key {}; wait 4", ["Left", "Right", "Up", "Down"][rng.below(4) as usize]));
    }
    driver.reopen(arcade::program()).set_search_nodes(0);
    let seconds = timed(|| _ = driver.run("click Sliding Puzzle; click Continue").canvas()).1;
    under("Continue after an hour of ten keys a second", seconds * 1000.0, 1000.0, "ms");
    Ok(())
}

fn watch(card: &str, mut driver: Driver, record: &Path, blocks: Option<f64>) {
    let text = std::fs::read_to_string(record).expect("the record");
    let ticks: f64 = text
        .lines()
        .find_map(|line| line.strip_prefix("ticks: ")?.strip_suffix(',')?.parse().ok())
        .expect("its ticks");
    let hours = ticks / f64::from(HOUR);
    let (pace, played) =
        blocks.map_or(("the AI's pace", hours), |blocks| ("two blocks a second", blocks / BLOCKS_AN_HOUR));
    under(&format!("{card}: an hour's record at {pace}"), text.len() as f64 / played / 1e6, 1.0, "MB");
    let opening = timed(|| _ = driver.run(&format!("open {}; key Space; press 320 180", record.display()))).1;
    let mut rng = Rng::new(1);
    let seeks = (0..200).map(|_| {
        timed(|| _ = driver.run(&format!("point {} 180; wait 1", rng.between(140, 500))).canvas()).1
    });
    under(
        &format!("{card}: slowest seek in {hours:.1} h ({:.0} ms to open)", opening * 1000.0),
        seeks.fold(0.0, f64::max) * 1000.0,
        100.0,
        "ms",
    );
}
