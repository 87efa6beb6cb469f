//! The endless mode: how far the autopilots get, what each upgrade is worth, and how the week is graded.

use std::ops::Range;

use engine::cli::Failure;
use invaders::ai::trials::{self, Skill};
use invaders::rules::battle::{Difficulty, Upgrade};
use invaders::rules::endless::{Challenge, Config};
use sim::TICKS_PER_SECOND;

use super::FIRST_SEED;
use crate::job::Options;
use crate::table::{figure, heading, row};

const SEEDS: Range<u64> = FIRST_SEED..FIRST_SEED + 100;
const UPGRADE_SEEDS: Range<u64> = FIRST_SEED..FIRST_SEED + 40;
/// A run that clears so many waves is taken never to end.
const MOST_WAVES: u32 = 200;

pub fn reach(_: &Options) -> Result<(), Failure> {
    heading(format!("Endless, on {} seeds", SEEDS.count()));
    for (name, skill) in [("Autopilot", Skill::Autopilot), ("Human-like", Skill::Humanlike)] {
        let mut runs: Vec<_> =
            SEEDS.map(|seed| trials::fly_endless(Config::default(), MOST_WAVES, skill, seed)).collect();
        runs.sort_by_key(|run| run.cleared);
        let tens = runs.iter().filter(|run| run.cleared >= 10).count();
        let ended = runs.iter().filter(|run| run.battle.clock.is_over()).count();
        if matches!(skill, Skill::Autopilot) {
            row(format!("{name}: runs that clear ten waves"), tens, "95 or more", tens >= 95);
        } else {
            figure(format!("{name}: runs that clear ten waves"), tens);
        }
        row(format!("{name}: runs that end"), ended, "all", ended == runs.len());
        let (fewest, median, most) = (&runs[0], &runs[runs.len() / 2], &runs[runs.len() - 1]);
        figure(
            format!("{name}: waves cleared; fewest, median and most"),
            format!("{}, {}, {}", fewest.cleared, median.cleared, most.cleared),
        );
        let ticks: u32 = runs.iter().map(|run| run.battle.tally.ticks).sum();
        let seconds = ticks / runs.len() as u32 / TICKS_PER_SECOND;
        figure(format!("{name}: mean length of a run"), format!("{}:{:02}", seconds / 60, seconds % 60));
    }
    Ok(())
}

pub fn upgrades(_: &Options) -> Result<(), Failure> {
    heading(format!(
        "The human-like autopilot's first ten waves on hard, by its first upgrade: mean of {}",
        UPGRADE_SEEDS.count()
    ));
    let flights = |gift: Option<Upgrade>| {
        let (mut ticks, mut lost, mut score) = (0, 0, 0);
        for seed in UPGRADE_SEEDS {
            let battle = trials::fly_gifted(gift, Difficulty::Hard, seed).battle;
            ticks += battle.tally.ticks;
            lost += battle.tally.lives_lost;
            score += battle.score;
        }
        let mean = |sum: u32| f64::from(sum) / UPGRADE_SEEDS.count() as f64;
        let seconds = mean(ticks) / f64::from(TICKS_PER_SECOND);
        format!("{seconds:.0} s, {:.2} lives lost, {:.0} points", mean(lost), mean(score))
    };
    figure("None", flights(None));
    for upgrade in Upgrade::ALL {
        figure(upgrade.name(), flights(Some(upgrade)));
    }
    Ok(())
}

pub fn week(_: &Options) -> Result<(), Failure> {
    heading(format!("The daily challenge, flown by the human-like autopilot on {} seeds", SEEDS.count()));
    let mut losses = Vec::new();
    for (weekday, name) in
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"].into_iter().enumerate()
    {
        let (mut wins, mut lost) = (0, 0);
        for seed in SEEDS {
            let config = Config::challenge(seed, weekday);
            let goal = config.challenge.map_or(0, |Challenge { goal, .. }| goal);
            let end = trials::fly_endless(config, goal, Skill::Humanlike, seed);
            wins += u32::from(end.has_met_goal());
            lost += end.battle.tally.lives_lost;
        }
        figure(name, format!("{wins} won, {:.2} lives lost", f64::from(lost) / SEEDS.count() as f64));
        losses.push(lost);
    }
    let rises = losses.windows(2).filter(|pair| pair[1] > pair[0]).count();
    row("Days that cost more lives than the day before", rises, "6", rises == 6);
    Ok(())
}
