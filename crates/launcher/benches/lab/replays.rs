//! An hour's run: the size of its record, and the time to open it, seek in it and continue it.

use std::path::Path;
use std::process::{Command, Stdio};

use engine::Rng;
use engine::testing::{Driver, timed};

const HOUR: u32 = 3600 * engine::TICKS_PER_SECOND;

/// The AIs press keys at least as often as a fast person does.
const AUTOPLAYS: [(&str, &str, &str); 2] = [
    ("Tetris", "tetris", "--seed 1 autoplay --lines 4000"),
    ("Space Invaders", "invaders", "--seed 1 --mode panel autoplay --levels 200"),
];

pub fn measure() {
    for (card, package, arguments) in AUTOPLAYS {
        let driver = Driver::new(arcade::program(), 1);
        let record = driver.folder().join("run.ron");
        let mut autoplay = Command::new(env!("CARGO"));
        autoplay
            .args(["run", "--quiet", "--release", "-p", package, "--"])
            .args(arguments.split(' '))
            .arg("--record")
            .arg(&record);
        assert!(autoplay.stdout(Stdio::null()).status().expect("cargo starts").success());
        watch(card, driver, &record);
    }
    let (mut driver, mut rng) = (Driver::new(arcade::program(), 1), Rng::new(1));
    driver.set_search_nodes(0).run("click Sliding Puzzle; click 5x5");
    for _ in 0..HOUR / 6 {
        driver.run(&format!("key {}; wait 4", ["Left", "Right", "Up", "Down"][rng.below(4) as usize]));
    }
    driver.reopen(arcade::program()).set_search_nodes(0);
    let seconds = timed(|| _ = driver.run("click Sliding Puzzle; click Continue").canvas()).1;
    crate::show("Continue after an hour of ten keys a second", seconds * 1000.0, 1000.0, "ms");
}

fn watch(card: &str, mut driver: Driver, record: &Path) {
    let text = std::fs::read_to_string(record).expect("the record");
    let ticks: f64 = text
        .lines()
        .find_map(|line| line.strip_prefix("ticks: ")?.strip_suffix(',')?.parse().ok())
        .expect("its ticks");
    let hours = ticks / f64::from(HOUR);
    crate::show(
        &format!("{card}: an hour's record, from a run of {hours:.1} hours"),
        text.len() as f64 / hours / 1e6,
        1.0,
        "MB",
    );
    let opening = timed(|| _ = driver.run(&format!("open {}; key Space; press 320 180", record.display()))).1;
    let mut rng = Rng::new(1);
    let seeks = (0..200).map(|_| {
        timed(|| _ = driver.run(&format!("point {} 180; wait 1", rng.between(140, 500))).canvas()).1
    });
    crate::show(
        &format!("{card}: slowest of 200 seeks ({:.0} ms to open)", opening * 1000.0),
        seeks.fold(0.0, f64::max) * 1000.0,
        100.0,
        "ms",
    );
}
