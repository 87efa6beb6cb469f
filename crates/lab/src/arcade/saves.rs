//! What autosaving costs as a run grows long.

use checkers::rules::{Line, Route};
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
    tetris()?;
    checkers()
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

/// Its state lists every move, and only the rules for a draw put an end to that.
fn checkers() -> Result<(), Failure> {
    const MOVES_AN_HOUR: u32 = 180;
    table::heading("Three moves a minute in one game of checkers, without drawing");
    let line = long_game(10 * MOVES_AN_HOUR as usize);
    let line = line.ok_or_else(|| failure("no game of checkers lasted so long"))?;
    let (mut driver, mut moves) = (Driver::new(arcade::program(), 1), line.moves().iter());
    driver.set_search_nodes(0).run("click Checkers; click Two players");
    ten_hours("six ticks, autosaves included", MOVES_AN_HOUR, || {
        if let Some(route) = moves.next() {
            driver.run(&format!("type {route}; key Enter"));
        }
        (0..HOUR / MOVES_AN_HOUR / 6).map(|_| timed(|| _ = driver.run("wait 6")).1).fold(0.0, f64::max)
    });
    if driver.state("plies") != line.moves().len().to_string() {
        return Err(failure("a move of checkers was refused"));
    }
    carry_on(&mut driver, "Checkers");
    Ok(())
}

/// A game that is still on after so many plies. Each try branches off from the longest so far.
fn long_game(plies: usize) -> Option<Line> {
    let (mut longest, mut rng) = (Line::default(), Rng::new(1));
    for _ in 0..50_000 {
        let mut line = longest.until(rng.below(longest.moves().len() as u32) as usize);
        draw_out(&mut line, &mut rng);
        if line.moves().len() > plies {
            return Some(line.until(plies));
        } else if line.moves().len() > longest.moves().len() {
            longest = line;
        }
    }
    None
}

/// Plays to the end. Both sides avoid offering a piece, and move a man only to put off the draw.
fn draw_out(line: &mut Line, rng: &mut Rng) {
    while line.quiet_plies_left() > 0 && line.repetitions() < 3 {
        let (position, capturing) = (line.end(), line.capturing());
        let wants_progress = line.quiet_plies_left() < 8;
        let cost = |&route: &Route| {
            let after = position.after(route);
            let replies = after.routes(capturing);
            let is_offer = replies.first().is_none_or(|&reply| {
                after.after(reply).count(position.turn()) < after.count(position.turn())
            });
            let is_progress = position.is_progress(position.effect(route));
            (line.since_progress().contains(&after), is_offer, is_progress != wants_progress, rng.bits())
        };
        let best = position.routes(capturing).into_iter().min_by_key(cost);
        if best.is_none_or(|route| line.push(route).is_err()) {
            return;
        }
    }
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
