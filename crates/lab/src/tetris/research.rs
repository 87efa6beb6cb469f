//! The research benchmark, played here and under the independent referee.

use std::process::Command;

use engine::cli::Failure;
use engine::testing::timed;
use sim::Rng;

use super::fit::empty_field;
use crate::{job, table};
use tetris::ai::research::{Network, ResearchBot};
use tetris::rules::Block;

const GAMES: u32 = 30;
const TARGET_LINES: u32 = 50_000;
/// The referee is slower, so it stops at this many lines, and the cut game counts as ended.
const MOST_LINES: u32 = 2 * GAMES * TARGET_LINES;
/// Training uses seed 1.
const SEED: u64 = 1001;

pub(super) fn play() -> Result<(), Failure> {
    let network = Network::trained();
    let (mean, _, figure) = games(ResearchBot { network, foresees: false });
    table::row("Research benchmark, no look-ahead", figure, "the published 5,000", mean > 5000.0);
    let (mean, micros, figure) = games(ResearchBot { network, foresees: true });
    table::row(
        "Research benchmark",
        figure,
        "50,000 lines at 200 µs",
        mean >= TARGET_LINES.into() && micros <= 200.0,
    );
    Ok(())
}

/// The mean lines of a game, the microseconds for a piece, and both in words.
fn games(bot: ResearchBot) -> (f64, f64, String) {
    let (mut rng, mut field) = (Rng::new(SEED), empty_field());
    let (mut ended, mut lines, mut pieces) = (0, 0, 0);
    let ((), seconds) = timed(|| {
        while ended < GAMES {
            let piece = bot.choose(&field, Block::ALL[rng.below(7) as usize], &[]);
            pieces += 1;
            if piece.y + piece.shape().height > field.height() {
                (ended, field) = (ended + 1, empty_field());
            } else {
                lines += field.place(piece).count_ones();
            }
        }
    });
    let games = f64::from(GAMES);
    let (mean, micros) = (f64::from(lines) / games, seconds * 1e6 / f64::from(pieces));
    // Game lengths are near exponential, so their spread equals their mean.
    let error = mean / games.sqrt();
    (mean, micros, format!("{mean:.0} ± {error:.0} lines ({GAMES} whole games), {micros:.0} µs a piece"))
}

pub(super) fn referee() -> Result<(), Failure> {
    let Some(script) = job::shared("referees/tetris.py") else {
        table::figure("Research benchmark by the referee", "skipped, as there is no ../shared");
        return Ok(());
    };
    let binary = job::binary("tetris");
    let limits = format!("--height 10 --games {GAMES} --max-lines {MOST_LINES}");
    let output = Command::new("python3")
        .arg(script)
        .args(limits.split(' '))
        .args(["--at-least", &TARGET_LINES.to_string(), "--micros-at-most", "200"])
        .arg(format!("{binary:?} --width 10 --height 10 bot"))
        .output()
        .map_err(|error| Failure::Input(format!("python3: {error}")))?;
    let figure = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim().to_owned();
    table::row(
        "Research benchmark by the referee",
        figure,
        "50,000 lines at 200 µs",
        output.status.success(),
    );
    Ok(())
}
