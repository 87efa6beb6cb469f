//! What a player can reach for: the goals, the Versus rating and the daily challenge.

use sim::{Bout, Day, Goal, Ladder, Medal, Outcome, RunResult, Seat, TICKS_PER_SECOND, Target};

use super::mode::Mode;
use super::race::RaceConfig;

const SECOND: u64 = TICKS_PER_SECOND as u64;

/// The twelve goals, the easiest first.
pub const GOALS: [Goal; 12] = [
    Goal::new("first-line", Medal::Bronze, "First line", "Fill a whole row")
        .measured(Target::AtLeast(1), |result| in_play(result, "lines"))
        .proved_by(|score| ["classic", "sprint", "dig"].contains(&score.table.as_str())),
    Goal::new("tetris", Medal::Bronze, "Tetris!", "Clear four lines with one block")
        .measured(Target::AtLeast(1), |result| in_play(result, "tetrises")),
    Goal::new("sprint", Medal::Bronze, "Forty lines", "Finish a Sprint of 40 lines")
        .measured(Target::AtLeast(40), |result| in_mode(result, Mode::Sprint, "lines"))
        .proved_by(|score| score.table == "sprint"),
    Goal::new("duel", Medal::Bronze, "First victory", "Beat the AI in Versus, at any strength")
        .measured(Target::AtLeast(1), beaten_strength),
    Goal::new(
        "spin-double",
        Medal::Silver,
        "With a twist",
        "Clear two lines with a T-spin, outside the drills",
    )
    .measured(Target::AtLeast(1), |result| in_play(result, "spin-doubles")),
    Goal::new("problems", Medal::Silver, "Problem solver", "Solve 30 of the problems in Drills")
        .measured(Target::Different(30), |result| {
            in_mode(result, Mode::Problem, "number").filter(|_| result.is_won())
        }),
    Goal::new("marathon", Medal::Silver, "The distance", "Clear all 150 lines of a Marathon")
        .measured(Target::AtLeast(150), |result| in_mode(result, Mode::Marathon, "lines")),
    Goal::new("sprint-120", Medal::Silver, "Quick hands", "Finish a Sprint of 40 lines within two minutes")
        .measured(Target::AtMost(120 * SECOND), |result| result.score("sprint"))
        .timed()
        .proved_by(|score| score.table == "sprint" && score.value <= 120 * SECOND),
    Goal::new("perfect-clear", Medal::Gold, "Spotless", "Empty the well with a clear, outside the drills")
        .measured(Target::AtLeast(1), |result| in_play(result, "perfect-clears")),
    Goal::new("retro", Medal::Gold, "Old school", "Score 150,000 points in Retro")
        .measured(Target::AtLeast(150_000), |result| result.score("retro")),
    Goal::new("master", Medal::Gold, "Master", "Clear all 150 lines of Master")
        .measured(Target::AtLeast(150), |result| in_mode(result, Mode::Master, "lines")),
    Goal::new("top-duel", Medal::Gold, "Giant slayer", "Beat the AI at strength 5")
        .measured(Target::AtLeast(5), beaten_strength),
];

/// A figure of a run that began on a well that nobody had set up.
fn in_play(result: &RunResult, figure: &str) -> Option<u64> {
    (result.figure("set-position") == 0).then(|| result.figure(figure))
}

fn in_mode(result: &RunResult, mode: Mode, figure: &str) -> Option<u64> {
    (result.mode == mode.word()).then(|| result.figure(figure))
}

fn beaten_strength(result: &RunResult) -> Option<u64> {
    in_mode(result, Mode::Versus, "strength").filter(|_| result.is_won())
}

/// The ratings of the AI's five strengths, as `cargo xtask bench tetris ladder` places them.
pub const STRENGTH_RATINGS: [u32; 5] = [400, 1130, 1770, 2300, 3030];
/// A duel that is left after this many blocks is lost.
const LEAST_RATED_PIECES: u64 = 10;

/// The rating for Versus against the AI.
pub const LADDER: Ladder = Ladder::new("versus", "Versus the AI", 600, |result| {
    let strength = in_mode(result, Mode::Versus, "strength")?;
    let opponent = *STRENGTH_RATINGS.get(strength.checked_sub(1)? as usize)?;
    let left = (result.figure("pieces") >= LEAST_RATED_PIECES).then_some(Outcome::Won(Seat::SECOND));
    Some(Bout::new(opponent, result.outcome.or(left)?))
})
.against(&STRENGTH_RATINGS);

/// The daily Sprint, which is faster and starts on more garbage as the week goes on.
pub fn daily(day: Day) -> RaceConfig {
    let (level, rows) = [(1, 0), (2, 1), (3, 2), (4, 3), (5, 4), (7, 6), (9, 8)][day.weekday()];
    RaceConfig { level, rows, ..RaceConfig::new(Mode::Sprint) }
}
