//! The parts that games build their pages and lessons from, tried through a small game of their own.

mod forms;
mod game;
mod lessons;
mod lists;
mod screen;

use engine::testing::Driver;

/// The small game after some script steps.
fn after(steps: &str) -> Driver {
    let mut driver = Driver::new(game::program(), 1);
    driver.run(steps);
    driver
}

/// The steps of a finger that goes from `from` to `to` on a vertical line, taking `ticks`, and then lets go.
fn swipe(from: i32, to: i32, ticks: i32) -> String {
    let moves: String = (1..=ticks)
        .map(|tick| format!("finger 0 move 200 {}; wait 1; ", from + (to - from) * tick / ticks))
        .collect();
    format!("finger 0 down 200 {from}; wait 1; {moves}finger 0 up 200 {to}; wait 1")
}
