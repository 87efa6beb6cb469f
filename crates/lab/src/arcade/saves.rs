//! What autosaving costs as a run grows long.

use engine::cli::Failure;
use engine::testing::{Driver, timed};
use engine::{Rng, TICKS_PER_SECOND};

use super::under;
use crate::job::Options;
use crate::table;

const HOUR: u32 = 3600 * TICKS_PER_SECOND;
const TICKS_A_KEY: u32 = 6;

/// Ten hours of ten keys a second at the puzzle, whose rules cost so little that saving is most of the work.
pub fn measure(_: &Options) -> Result<(), Failure> {
    let (mut driver, mut rng) = (Driver::new(arcade::program(), 1), Rng::new(1));
    driver.set_search_nodes(0).run("click Sliding Puzzle; click 5x5");
    let mut hours = Vec::new();
    let mut slowest = 0f64;
    for _ in 0..10 {
        let mut seconds = 0.0;
        slowest = 0.0;
        for _ in 0..HOUR / TICKS_A_KEY {
            let steps = format!("key {}; wait 4", ["Left", "Right", "Up", "Down"][rng.below(4) as usize]);
            let (_, spent) = timed(|| _ = driver.run(&steps));
            seconds += spent;
            slowest = slowest.max(spent);
        }
        hours.push(seconds);
    }
    table::figure("An hour of ten keys a second, without drawing", format!("{:.2} s", hours[0]));
    under("Ten hours, as a multiple of that", hours.iter().sum::<f64>() / hours[0], 12.0, "times");
    under("The slowest tick of the tenth hour, autosaves included", slowest * 1000.0, 2.0, "ms");
    driver.reopen(arcade::program()).set_search_nodes(0);
    let (_, seconds) = timed(|| _ = driver.run("click Sliding Puzzle; click Continue").canvas());
    under("Continue after the ten hours", seconds * 1000.0, 1000.0, "ms");
    Ok(())
}
