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

/// Each screen's name, and a driver that shows it.
fn screens() -> impl Iterator<Item = (String, Driver)> {
    SCREENS.into_iter().flat_map(|(card, screens)| {
        let lines = screens.lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| line.split_once(':')).map(move |(name, steps)| {
            let mut driver = Driver::new(arcade::program(), 1);
            if !card.is_empty() {
                driver.run(&format!("click {card}"));
            }
            driver.run(steps).set_search_nodes(0).canvas();
            (format!("{card} {name}").trim().to_owned(), driver)
        })
    })
}

/// Set `ARCADE_SHOTS` to a folder to get a picture of each screen too.
pub fn measure(_: &Options) -> Result<(), Failure> {
    let mut worst = 0f64;
    for (name, mut driver) in screens() {
        if let Ok(folder) = std::env::var("ARCADE_SHOTS") {
            driver.run(&format!("shot {folder}/{}.png", name.replace(' ', "-")));
        }
        let mut milliseconds = Vec::new();
        for frame in 0..FRAMES {
            milliseconds.push(1000.0 * timed(|| _ = driver.run("wait 1").canvas()).1);
            if frame % 10 == 0 {
                driver.think(100_000);
            }
        }
        milliseconds.sort_by(f64::total_cmp);
        let (median, slow) = (milliseconds[FRAMES / 2], milliseconds[FRAMES * 99 / 100]);
        under(&format!("{name}: median {median:.2}, 99th percentile"), slow, 1.0, "ms");
        worst = worst.max(slow);
    }
    under("A tick and a draw, 99th percentile of the worst screen", worst, 1.0, "ms");
    Ok(())
}

#[cfg(test)]
mod tests {
    /// A step that no longer finds its button would otherwise show only when the benchmark is run.
    #[test]
    fn every_screen_is_reached_and_has_a_sound_layout() {
        for (_, mut driver) in super::screens() {
            driver.run("layout");
        }
    }
}
