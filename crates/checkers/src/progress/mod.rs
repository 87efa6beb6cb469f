//! What there is to reach for: goals, and ratings against the computer and for puzzles.

#[cfg(test)]
mod tests;

use sim::Target::{AtLeast, Different};
use sim::{Bout, Goal, Ladder, Medal, Outcome, Rating, RunResult, Seat};

use crate::puzzles;
use crate::rules::{Level, Variant};

/// Each level's rating in each of [`Variant::ALL`], from `cargo xtask bench checkers levels variants`, with the
/// first put at 400.
const LEVEL_RATINGS: [[u32; 8]; 5] = [
    [400, 732, 1089, 1360, 1663, 1923, 2112, 2291],
    [400, 740, 1220, 1510, 1770, 2102, 2427, 2674],
    [400, 575, 940, 1206, 1466, 1683, 1841, 1969],
    [400, 571, 855, 1114, 1322, 1554, 1699, 1828],
    [400, 654, 1058, 1361, 1550, 1804, 1937, 2066],
];
/// Each grade of puzzle's rating.
const GRADE_RATINGS: [u32; 5] = [800, 1050, 1300, 1550, 1800];

/// The rating for puzzles. Only the first try at each counts, and one wrong move loses it.
pub const PUZZLE_LADDER: Ladder = Ladder::new("puzzles", "Puzzles", 900, |result| {
    let number = result.figure("puzzle");
    let is_clean = result.figure("wrong-tries") == 0 && result.figure("seen-before") == 0;
    let outcome = if is_clean { result.outcome? } else { Outcome::Over };
    Some(Bout::new(puzzle_rating(usize::try_from(number).ok()?.checked_sub(1)?)?, outcome).once(number))
})
.against(&GRADE_RATINGS);

/// The rating for puzzles, and then one against the computer for each of [`Variant::ALL`].
pub static LADDERS: [Ladder; 6] = [
    PUZZLE_LADDER,
    Ladder::new("computer", "Computer", 900, |result| bout(result, Variant::American, "computer"))
        .against(&LEVEL_RATINGS[0]),
    Ladder::new("international", "International", 900, |result| {
        bout(result, Variant::International, "international-computer")
    })
    .against(&LEVEL_RATINGS[1]),
    Ladder::new("russian", "Russian", 900, |result| bout(result, Variant::Russian, "russian-computer"))
        .against(&LEVEL_RATINGS[2]),
    Ladder::new("brazilian", "Brazilian", 900, |result| {
        bout(result, Variant::Brazilian, "brazilian-computer")
    })
    .against(&LEVEL_RATINGS[3]),
    Ladder::new("pool", "Pool", 900, |result| bout(result, Variant::Pool, "pool-computer"))
        .against(&LEVEL_RATINGS[4]),
];

/// A game that is left while behind in pieces is lost.
fn bout(result: &RunResult, variant: Variant, mode: &str) -> Option<Bout> {
    let level = Level::try_from(u8::try_from(result.figure("level")).ok()?).ok()?;
    let is_rated = result.mode == mode && result.figure("optional-capture") == 0;
    let left = (result.figure("deficit") > 0).then_some(Outcome::Won(Seat::SECOND));
    Some(Bout::new(level_rating(variant, level), result.outcome.or(left).filter(|_| is_rated)?))
}

/// The ladder of a kind's games against the computer.
pub fn ladder(variant: Variant) -> &'static Ladder {
    &LADDERS[1 + variant as usize]
}

/// A level's rating in a kind of draughts.
pub fn level_rating(variant: Variant, level: Level) -> u32 {
    LEVEL_RATINGS[variant as usize][usize::from(level.number()) - 1]
}

/// The level that makes the most even game.
pub fn fitting_level(variant: Variant, rating: Rating) -> Level {
    rating.fitting(Level::all().map(|level| (level, level_rating(variant, level)))).unwrap_or(Level::TOP)
}

/// The rating of the puzzle at an index.
pub fn puzzle_rating(index: usize) -> Option<u32> {
    GRADE_RATINGS.get(usize::from(puzzles::all().get(index)?.grade).checked_sub(1)?).copied()
}

/// A figure of a whole game, against a person or the computer.
fn in_a_game(result: &RunResult, figure: &str) -> Option<u64> {
    (result.mode.ends_with("computer") || result.mode.ends_with("two-players")).then(|| result.figure(figure))
}

fn is_won(result: &RunResult) -> bool {
    result.outcome == Some(Outcome::Won(Seat::FIRST))
}

/// The computer's level, if it lost a whole game.
fn level_beaten(result: &RunResult) -> Option<u64> {
    (result.mode.ends_with("computer") && is_won(result)).then(|| result.figure("level"))
}

fn puzzle_solved(result: &RunResult) -> Option<u64> {
    (result.mode == "puzzle" && is_won(result)).then(|| result.figure("puzzle"))
}

/// The goals, easiest first.
pub static GOALS: [Goal; 12] = [
    Goal::new("crown", Medal::Bronze, "King me", "Crown a man in a whole game")
        .measured(AtLeast(1), |result| in_a_game(result, "kings")),
    Goal::new("double", Medal::Bronze, "Two at a blow", "Take two pieces in one move of a whole game")
        .measured(AtLeast(2), |result| in_a_game(result, "longest-jump")),
    Goal::new("first-win", Medal::Bronze, "First win", "Beat the computer at any level")
        .measured(AtLeast(1), level_beaten),
    Goal::new("puzzles-5", Medal::Bronze, "Sharp eyes", "Solve five puzzles")
        .measured(Different(5), puzzle_solved),
    Goal::new("triple", Medal::Silver, "Grand tour", "Take three of the computer's pieces in one move")
        .measured(AtLeast(3), |result| {
            result.mode.ends_with("computer").then(|| result.figure("longest-jump"))
        }),
    Goal::new("level-4", Medal::Silver, "Steady hand", "Beat level 4 or higher")
        .measured(AtLeast(4), level_beaten),
    Goal::new(
        "abroad",
        Medal::Silver,
        "Flying kings",
        "Beat level 3 or higher by other rules than the American",
    )
    .measured(AtLeast(3), |result| level_beaten(result).filter(|_| result.mode != "computer")),
    Goal::new("course", Medal::Silver, "Endgame school", "Win all ten endings of the course")
        .measured(Different(10), |result| {
            (result.mode == "course" && is_won(result)).then(|| result.figure("exercise"))
        }),
    Goal::new(
        "comeback",
        Medal::Gold,
        "From the brink",
        "Beat level 3 or higher after being two pieces down",
    )
    .measured(AtLeast(2), |result| {
        level_beaten(result).filter(|&level| level >= 3).map(|_| result.figure("worst-deficit"))
    }),
    Goal::new("puzzles-100", Medal::Gold, "Problemist", "Solve 100 puzzles, each with no wrong try")
        .measured(Different(100), |result| {
            puzzle_solved(result)
                .filter(|_| result.figure("wrong-tries") == 0 && result.figure("seen-before") == 0)
        }),
    Goal::new("level-6", Medal::Gold, "Club champion", "Beat level 6 or higher")
        .measured(AtLeast(6), level_beaten),
    Goal::new("master", Medal::Gold, "Master's equal", "Win or draw against level 8").measured(
        AtLeast(1),
        |result| {
            let is_held = is_won(result) || result.outcome == Some(Outcome::Drawn);
            (result.mode.ends_with("computer") && result.figure("level") == 8 && is_held).then_some(1)
        },
    ),
];
