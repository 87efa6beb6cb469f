//! Space Invaders, tried from outside.

#![cfg(not(target_arch = "wasm32"))]

mod arcade;
mod campaign;
mod endless;
mod goals;
mod pages;
mod panel;
mod phones;
mod results;
mod tools;

use engine::Program;
use engine::testing::Driver;
use invaders::ai::{Autopilot, Playable};
use sim::{Cache, Rules, Run, Searches};

fn program() -> Program {
    Program::of(invaders::Invaders)
}

/// The game, after these steps from its first page.
fn after(steps: &str) -> Driver {
    let mut driver = Driver::new(program(), 1);
    driver.run(steps);
    driver
}

/// A recorded run, with the commands that the autopilot gives until `is_done` holds or the run ends.
fn flown<R: Playable>(config: R::Config, seed: u64, is_done: impl Fn(&R) -> bool) -> Run<R> {
    let mut run = Run::new(config, seed).expect("the level exists");
    run.autoplay(&mut [Autopilot], &Searches::at_once(Cache::none()), |rules, _| is_done(rules));
    run
}

/// The game, playing on from the end of a run's record.
fn take_over<R: Rules>(run: &Run<R>) -> Driver {
    let mut driver = after("");
    let file = driver.folder().join("run.ron");
    std::fs::write(&file, run.record().expect("a record")).expect("the folder is writable");
    driver.run(&format!("open {}; wait 1; key End; click Take over; key P", file.display()));
    driver
}

fn number(driver: &Driver, key: &str) -> i32 {
    driver.state(key).parse().expect("the value is a number")
}

/// Lets ticks pass until `is_done` holds, and counts them.
#[track_caller]
fn ticks_until(driver: &mut Driver, mut is_done: impl FnMut(&mut Driver) -> bool) -> u32 {
    (0..30_000).find(|_| is_done(driver) || driver.run("wait 1").has_ended()).expect("it happens in time")
}

/// Lets a run be lost, and its last picture ask for a press.
fn lose(driver: &mut Driver) -> &mut Driver {
    ticks_until(driver, |driver| driver.state("over") == "true");
    driver.run("wait 150")
}

/// The sounds that have started since the last call.
fn sounds(driver: &mut Driver) -> Vec<String> {
    driver.output("sounds").split_whitespace().map(String::from).collect()
}

/// Checks the screen upright and sideways. It is called again after `touch`, which cannot be taken back.
#[track_caller]
fn check_layout(driver: &mut Driver) {
    driver.run("upright; layout; shape 390 844; layout; shape 844 390; layout");
    driver.run("shape 1024 768; layout; shape 768 1024; layout; sideways; layout");
}
