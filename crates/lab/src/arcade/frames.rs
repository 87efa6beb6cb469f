//! The processor time of a tick and a draw, on every screen.

use engine::cli::Failure;
use engine::testing::{Driver, timed};

use super::under;
use crate::job::Options;

/// A screen a line, as `name: step; step`, with the card whose first page the steps start from.
const SCREENS: [(&str, &str); 5] = [
    ("", include_str!("screens/arcade.txt")),
    ("Tetris", include_str!("screens/tetris.txt")),
    ("Sliding Puzzle", include_str!("screens/slide-puzzle.txt")),
    ("Checkers", include_str!("screens/checkers.txt")),
    ("Space Invaders", include_str!("screens/invaders.txt")),
];
const FRAMES: usize = 600;

/// Set `ARCADE_SHOTS` to a folder to get a picture of each screen too.
pub fn measure(_: &Options) -> Result<(), Failure> {
    let mut worst = 0f64;
    for (card, screens) in SCREENS {
        for (name, steps) in
            screens.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'))
        {
            let mut driver = Driver::new(arcade::program(), 1);
            if !card.is_empty() {
                driver.run(&format!("click {card}"));
            }
            driver.run(steps).set_search_nodes(0).canvas();
            if let Ok(folder) = std::env::var("ARCADE_SHOTS") {
                driver
                    .run(&format!("shot {folder}/{}.png", format!("{card} {name}").trim().replace(' ', "-")));
            }
            let mut milliseconds = Vec::new();
            for frame in 0..FRAMES {
                milliseconds.push(1000.0 * timed(|| _ = driver.run("wait 1").canvas()).1);
                if frame % 10 == 0 {
                    driver.think(100_000);
                }
            }
            milliseconds.sort_by(f64::total_cmp);
            let slow = milliseconds[FRAMES * 99 / 100];
            under(
                &format!("{card} {name}: median {:.2}, 99th percentile", milliseconds[FRAMES / 2]),
                slow,
                1.0,
                "ms",
            );
            worst = worst.max(slow);
        }
    }
    under("A tick and a draw, 99th percentile of the worst screen", worst, 1.0, "ms");
    Ok(())
}
