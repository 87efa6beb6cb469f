//! Space Invaders, tried from outside.

#![cfg(not(target_arch = "wasm32"))]

mod arcade;
mod campaign;
mod pages;
mod panel;
mod results;
mod tools;

use engine::Program;
use engine::testing::Driver;

fn program() -> Program {
    Program::of(invaders::Invaders)
}

/// The game, after these steps from its first page.
fn after(steps: &str) -> Driver {
    let mut driver = Driver::new(program(), 1);
    driver.run(steps);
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

/// The sounds that have started since the last call.
fn sounds(driver: &mut Driver) -> Vec<String> {
    driver.output("sounds").split_whitespace().map(String::from).collect()
}

/// Checks the screen upright and sideways. It is called again after `touch`, which cannot be taken back.
#[track_caller]
fn check_layout(driver: &mut Driver) {
    driver.run("upright; layout; sideways; layout");
}
