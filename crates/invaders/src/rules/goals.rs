//! The game's twelve goals.

use sim::{Goal, Medal, RunResult, TableScore, Target};

use super::battle::Difficulty;

/// The goals, the easiest first. A run that skips levels is in a mode of its own, and so earns few of them.
pub const GOALS: [Goal; 12] = [
    Goal::new("first-stage", Medal::Bronze, "First contact", "Clear a stage of the campaign")
        .measured(Target::AtLeast(1), |result| in_campaign(result, "cleared"))
        // No first stage pays this much before it is cleared.
        .proved_by(|score| reaches(score, "campaign", 20_000)),
    Goal::new("prizes", Medal::Bronze, "An eye for colour", "Win 25 prizes by chains, in any number of runs")
        .measured(Target::Total(25), |result| result.figures.get("chains").copied()),
    Goal::new("panel-1000", Medal::Bronze, "Lights out", "Score 1,000 on the LED panel")
        .measured(Target::AtLeast(1000), |result| result.score("panel"))
        .proved_by(|score| reaches(score, "panel", 1000)),
    Goal::new("arcade-1500", Medal::Bronze, "Extra cannon", "Score 1,500 in the arcade cabinet")
        .measured(Target::AtLeast(1500), |result| result.score("arcade"))
        .proved_by(|score| reaches(score, "arcade", 1500)),
    Goal::new("endless-10", Medal::Silver, "Deep space", "Clear ten waves of Endless")
        .measured(Target::AtLeast(10), endless_waves),
    Goal::new("campaign-100000", Medal::Silver, "Six figures", "Score 100,000 in the campaign")
        .measured(Target::AtLeast(100_000), |result| result.score("campaign"))
        .proved_by(|score| reaches(score, "campaign", 100_000)),
    Goal::new(
        "saucer-300",
        Medal::Silver,
        "Count your shots",
        "Hit the arcade's saucer for 300, as a wave's 23rd shot does",
    )
    .measured(Target::AtLeast(300), |result| result.figures.get("best_saucer").copied()),
    Goal::new(
        "campaign-won",
        Medal::Silver,
        "Homecoming",
        "Clear all twelve stages of the campaign in one run",
    )
    .measured(Target::AtLeast(12), |result| in_campaign(result, "cleared")),
    Goal::new("arcade-10000", Medal::Gold, "One more coin", "Score 10,000 in the arcade cabinet")
        .measured(Target::AtLeast(10_000), |result| result.score("arcade"))
        .proved_by(|score| reaches(score, "arcade", 10_000)),
    Goal::new(
        "flawless-8",
        Medal::Gold,
        "Not a scratch",
        "Lose no life in eight stages of one campaign, on Normal or Hard",
    )
    .measured(Target::AtLeast(8), |result| at_least(Difficulty::Normal, result, "flawless")),
    Goal::new("campaign-hard", Medal::Gold, "Queen slayer", "Clear all twelve stages on Hard")
        .measured(Target::AtLeast(12), |result| at_least(Difficulty::Hard, result, "cleared")),
    Goal::new("endless-25", Medal::Gold, "No way home", "Clear 25 waves of Endless")
        .measured(Target::AtLeast(25), endless_waves),
];

fn reaches(score: &TableScore, table: &str, points: u64) -> bool {
    score.table == table && score.value >= points
}

/// A figure of a campaign that began at the first stage.
fn in_campaign(result: &RunResult, figure: &str) -> Option<u64> {
    (result.mode == "campaign").then(|| result.figure(figure))
}

/// The same, if it was at least as hard as `difficulty`.
fn at_least(difficulty: Difficulty, result: &RunResult, figure: &str) -> Option<u64> {
    in_campaign(result, figure).filter(|_| result.figure("difficulty") >= difficulty as u64)
}

fn endless_waves(result: &RunResult) -> Option<u64> {
    (result.mode == "endless").then(|| result.figure("cleared"))
}
