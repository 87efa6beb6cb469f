//! Measurements of the searches that run during a game.

use std::time::Instant;

use engine::testing::{peak_megabytes, timed};
use slide_puzzle::lab::{first_par, review_a_game, search_as_in_play};

use crate::{Result, note, report};

const PAR_DEALS: u64 = 21;

/// The growth of this process over games of the sizes that need the most.
pub fn memory() -> Result {
    let before = peak_megabytes(std::process::id());
    if ![4, 5, 10].into_iter().all(|size| search_as_in_play(size, 1)) {
        return Err("a search gave no answer".into());
    }
    match peak_megabytes(std::process::id()).zip(before).map(|(after, before)| after - before) {
        Some(grown) => {
            report("Tables, par and a hint at once", format!("{grown:.0} MB"), "35 MB", grown <= 35.0)
        }
        None => println!("skipped memory, which only Linux tells"),
    }
    Ok(())
}

/// Par on a first visit. The browser runs the same slices between its frames.
pub fn par() -> Result {
    let mut slices = Vec::new();
    for (work, frugal) in [("Par of a 4x4 deal, no tables yet", false), ("  with small tables only", true)] {
        let mut seconds = Vec::new();
        for seed in 0..PAR_DEALS {
            let mut slice = Instant::now();
            let note_slice = || slices.push(std::mem::replace(&mut slice, Instant::now()).elapsed());
            let (is_proved, spent) = timed(|| first_par(4, seed, frugal, note_slice));
            if !is_proved {
                return Err(format!("the par of seed {seed} is not proved").into());
            }
            seconds.push(spent);
        }
        seconds.sort_by(f64::total_cmp);
        let (median, slowest) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
        report(work, format!("median {median:.2} s, slowest {slowest:.2} s"), "5 s", median <= 5.0);
    }
    slices.sort();
    let at = |percent: usize| slices[slices.len() * percent / 100];
    note("  one slice, by the clock", format!("median {:.1?}, 99th percentile {:.1?}", at(50), at(99)));
    Ok(())
}

/// The review of games that are played row by row, much as a person plays.
pub fn review() -> Result {
    for (size, seed) in [(4, 1), (4, 2), (4, 3), (5, 1), (10, 1)] {
        let (review, seconds) = timed(|| review_a_game(size, seed));
        let (moves, losses) = review.ok_or("the review gave no answer")?;
        let figure = format!("{seconds:.1} s; {losses} of {moves} moves lost ground");
        note(&format!("Review of a {size}x{size} game"), figure);
    }
    Ok(())
}
