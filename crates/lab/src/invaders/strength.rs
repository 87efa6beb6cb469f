//! How far the autopilots get, and what each stage costs the human-like one.

use std::ops::Range;

use engine::cli::Failure;
use invaders::ai::trials::{self, Skill};
use invaders::rules::battle::Difficulty;
use invaders::rules::campaign::{STAGES, Stage};

use super::FIRST_SEED;
use crate::job::Options;
use crate::table::{figure, heading, row};

const SEEDS: Range<u64> = FIRST_SEED..FIRST_SEED + 10;
const CURVE_SEEDS: Range<u64> = FIRST_SEED..FIRST_SEED + 200;
const CAMPAIGN_SEEDS: Range<u64> = FIRST_SEED..FIRST_SEED + 50;

pub fn autopilot(_: &Options) -> Result<(), Failure> {
    heading("The autopilot");
    let nine_of_ten = |work, wins: usize| row(work, format!("{wins} of 10 seeds"), "9 or more", wins >= 9);
    nine_of_ten("Panel, 30 levels", SEEDS.filter(|&seed| trials::panel_levels(30, seed) == 30).count());
    let sunk = trials::sixteen_sevens();
    let result = sunk.map_or("lost".into(), |rows| format!("won, {rows} rows down"));
    row("Panel of sixteen 7s, by keys", result, "won", sunk.is_some());
    nine_of_ten("Arcade, 9 waves", SEEDS.filter(|&seed| trials::arcade_waves(9, seed) == 9).count());
    let [easy, normal, hard] = campaigns_won(Skill::Autopilot, SEEDS);
    nine_of_ten("Campaign, 12 stages on normal", normal);
    figure("The same on easy and on hard", format!("{easy} and {hard} of 10 seeds"));
    Ok(())
}

pub fn curve(_: &Options) -> Result<(), Failure> {
    let flights = CURVE_SEEDS.count();
    heading(format!("Lives that the human-like autopilot loses: mean of {flights} flights, and its error"));
    figure("Stage", format!("{:<15}{:<15}{:<15}seconds, and wins, on normal", "Easy", "Normal", "Hard"));
    let mut on_normal = Vec::new();
    let mut fewest_wins = 100;
    for number in 1..=STAGES {
        let stage = Stage::numbered(number);
        let results = Difficulty::ALL
            .map(|difficulty| trials::fly_stage(stage, difficulty, Skill::Humanlike, CURVE_SEEDS));
        let [easy, normal, hard] = results.map(|one| format!("{:.2} ± {:.2}", one.lives_lost, one.error));
        let (seconds, wins) = (results[1].seconds, results[1].wins as usize * 100 / flights);
        figure(
            format!("{number:>2} {}", stage.name()),
            format!("{easy:<15}{normal:<15}{hard:<15}{seconds:.0} s, {wins}%"),
        );
        on_normal.push(results[1].lives_lost);
        fewest_wins = fewest_wins.min(wins);
    }
    let rises = || on_normal.windows(2).map(|pair| pair[1] - pair[0]);
    let (least, most) = (rises().fold(f64::MAX, f64::min), rises().fold(f64::MIN, f64::max));
    let range = format!("{least:+.2} to {most:+.2}");
    row("Change from stage to stage on normal", range, "from 0 to +0.5", least >= 0.0 && most <= 0.5);
    row("Wins in the hardest stage on normal", format!("{fewest_wins}%"), "80% or more", fewest_wins >= 80);
    let [easy, normal, hard] = campaigns_won(Skill::Humanlike, CAMPAIGN_SEEDS);
    figure(
        format!("Whole campaigns won of {}", CAMPAIGN_SEEDS.count()),
        format!("{easy} on easy, {normal} on normal, {hard} on hard"),
    );
    Ok(())
}

/// On how many seeds the whole campaign is won, on easy, normal and hard.
fn campaigns_won(skill: Skill, seeds: Range<u64>) -> [usize; 3] {
    Difficulty::ALL.map(|difficulty| {
        seeds.clone().filter(|&seed| trials::campaign_stages(difficulty, skill, seed) == STAGES).count()
    })
}
