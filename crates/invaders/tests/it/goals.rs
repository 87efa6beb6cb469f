//! Each goal is earned by real commands, and unlocks what it promises.

use std::collections::BTreeSet;

use invaders::rules::arcade::Arcade;
use invaders::rules::battle::Difficulty;
use invaders::rules::campaign::{Campaign, Config};
use invaders::rules::endless::{self, Endless};
use invaders::rules::panel::Panel;
use invaders::rules::{GOALS, Pilot, Solo};
use sim::{Medal, Rules, Run, Trophies};

use crate::{after, flown, program, sounds, ticks_until};

fn earned<R: Rules>(run: &Run<R>) -> Vec<&'static str> {
    Trophies::default().prove(&GOALS, run)
}

#[test]
fn every_goal_is_earned_by_real_commands() {
    let mut names = BTreeSet::new();
    names.extend(earned(&flown(Solo::default(), 1, |run: &Panel| run.score >= 1000)));
    names.extend(earned(&flown(Solo::default(), 1, |run: &Arcade| run.score >= 10_000)));
    names.extend(earned(&flown(
        Config { difficulty: Difficulty::Hard, ..Config::default() },
        1,
        |_: &Campaign| false,
    )));
    names.extend(earned(&flown(endless::Config::default(), 1, |run: &Endless| run.cleared >= 25)));
    // The autopilot does not count its shots, so it takes a few runs to hit the saucer with the right one.
    let mut runs = (0..60).map(|seed| flown(Solo::default(), seed, |run: &Arcade| run.cleared >= 2));
    names.extend(earned(&runs.find(|run| run.rules().best_saucer == 300).expect("it happens")));
    assert_eq!(names, GOALS.iter().map(|goal| goal.name).collect());
}

#[test]
fn a_run_earns_only_what_it_has_done() {
    assert_eq!(earned(&flown(Config::default(), 1, |run: &Campaign| run.cleared >= 1)), ["first-stage"]);
    assert!(earned(&flown(Solo::default(), 1, |run: &Panel| run.score >= 990)).is_empty());
    let easy =
        earned(&flown(Config { difficulty: Difficulty::Easy, ..Config::default() }, 1, |_: &Campaign| false));
    assert!(
        easy.contains(&"campaign-won") && !easy.contains(&"campaign-hard") && !easy.contains(&"flawless-8")
    );
}

#[test]
fn neither_a_late_start_nor_the_autopilot_earns_a_stage() {
    for config in
        [Config { stage: 12, ..Config::default() }, Config { pilot: Pilot::Autopilot, ..Config::default() }]
    {
        assert!(earned(&flown(config, 1, |run: &Campaign| run.cleared >= 1)).is_empty());
    }
}

#[test]
fn there_are_four_goals_of_each_medal_and_their_words_fit() {
    assert_eq!(Medal::ALL.map(|medal| GOALS.iter().filter(|goal| goal.medal == medal).count()), [4; 3]);
    assert!(GOALS.iter().all(|goal| goal.title.len() <= 18 && goal.text.len() <= 64));
}

#[test]
fn a_ship_and_a_tune_are_there_once_their_goals_are_earned() {
    let mut driver = after("click Options; click Falcon; expect Falcon; expect 1 of 6; click Close");
    crate::panel::play_until(driver.run("click LED Panel"), |driver| crate::number(driver, "score") >= 1000);
    driver.run("key Escape; click Yes; key Enter; wait 40").reopen(program());
    driver.run("click Trophies; click Looks; click Afterglow");
    driver.reopen(program()).run("click Campaign; click Start");
    ticks_until(&mut driver, |driver| sounds(driver).contains(&"invaders-afterglow".into()));
}
