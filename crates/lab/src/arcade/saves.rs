//! What autosaving costs as a run grows long.

use engine::cli::Failure;
use engine::testing::{Driver, timed};
use engine::{Rng, TICKS_PER_SECOND};

use super::under;
use crate::accounts::{failure, processor_seconds};
use crate::job::Options;
use crate::table;

const HOUR: u32 = 3600 * TICKS_PER_SECOND;
const TICKS_A_KEY: u32 = 6;
const AUTOSAVE_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub fn measure(_: &Options) -> Result<(), Failure> {
    puzzle();
    tetris()
}

/// The puzzle's rules cost so little that saving is most of the work, and its state lists every slide.
fn puzzle() {
    table::heading("Ten keys a second at a 5x5 puzzle, without drawing");
    let (mut driver, mut rng) = (Driver::new(arcade::program(), 1), Rng::new(1));
    driver.set_search_nodes(0).run("click Sliding Puzzle; click 5x5");
    ten_hours("key with its six ticks, autosaves included", HOUR / TICKS_A_KEY, || {
        let steps = format!("key {}; wait 4", ["Left", "Right", "Up", "Down"][rng.below(4) as usize]);
        timed(|| _ = driver.run(&steps)).1
    });
    carry_on(&mut driver, "Sliding Puzzle");
}

/// The AI gives more commands than any person does.
fn tetris() -> Result<(), Failure> {
    table::heading("The Tetris AI at its own pace, without drawing");
    let mut driver = Driver::new(arcade::program(), 1);
    let folder = driver.folder().join("tetris");
    std::fs::create_dir_all(&folder).map_err(failure)?;
    std::fs::write(folder.join("options.ron"), "(version: 1, data: (classic: (ai: true)))")
        .map_err(failure)?;
    driver.reopen(arcade::program()).run("click Tetris; click Play");
    // From the first autosave on, it is known in which ticks they fall.
    if !(0..=AUTOSAVE_TICKS).any(|_| driver.run("wait 1").folder().join("tetris/saves").exists()) {
        return Err(failure("the AI's game was not saved"));
    }
    let between = format!("wait {}", AUTOSAVE_TICKS - 1);
    ten_hours("tick with an autosave", HOUR / AUTOSAVE_TICKS, || {
        driver.run(&between);
        timed(|| _ = driver.run("wait 1")).1
    });
    if driver.state("over") == "true" {
        return Err(failure("the AI's game ended early"));
    }
    table::figure("Lines", driver.state("lines"));
    carry_on(&mut driver, "Tetris");
    Ok(())
}

/// Repeats a step, which returns the seconds for which it has held up the frame's thread.
fn ten_hours(step_name: &str, steps_an_hour: u32, mut step: impl FnMut() -> f64) {
    let spent = || processor_seconds(std::process::id());
    let (mut hours, mut slowest) = (Vec::new(), 0f64);
    for _ in 0..10 {
        let before = spent();
        let (longest, seconds) = timed(|| (0..steps_an_hour).map(|_| step()).fold(0.0, f64::max));
        // The threads that write the saves count too, where the system tells their time.
        hours.push(spent().zip(before).map_or(seconds, |(after, before)| after - before));
        slowest = longest;
    }
    table::figure("The first hour, and the tenth", format!("{:.2} s, {:.2} s", hours[0], hours[9]));
    under("Ten hours, as a multiple of the first", hours.iter().sum::<f64>() / hours[0], 12.0, "times");
    under(&format!("Tenth hour: slowest {step_name}"), slowest * 1000.0, 2.0, "ms");
}

fn carry_on(driver: &mut Driver, card: &str) {
    let state = driver.output("state");
    driver.reopen(arcade::program()).set_search_nodes(0);
    let (_, seconds) = timed(|| _ = driver.run(&format!("click {card}; click Continue")).canvas());
    let first_line = |state: &str| state.lines().next().map(str::to_owned);
    assert_eq!(first_line(&driver.output("state")), first_line(&state), "another state was continued");
    under("Continue after the ten hours", seconds * 1000.0, 1000.0, "ms");
}
