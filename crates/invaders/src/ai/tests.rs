//! What the autopilots can do. The benchmark shows the same over more seeds.

use sim::Cache;

use super::trials::{self, Skill, fly, start};
use super::*;
use crate::rules::arcade::Arcade;
use crate::rules::battle::Difficulty;
use crate::rules::campaign::*;
use crate::rules::panel::Panel;
use crate::rules::{Phase, Pilot, Solo};

fn advice<M: Playable>(rules: &M) -> Option<i32> {
    Autopilot.advise(rules, Seat::FIRST, &Searches::at_once(Cache::none()))
}

#[test]
fn it_clears_thirty_panel_levels() {
    assert_eq!(trials::panel_levels(30, 1), 30);
}

#[test]
fn it_clears_sixteen_sevens_by_keys_without_losing_a_life() {
    assert!(trials::sixteen_sevens().is_some());
}

#[test]
fn it_clears_nine_arcade_waves() {
    assert_eq!(trials::arcade_waves(9, 1), 9);
}

#[test]
fn every_stage_can_be_won_on_every_difficulty() {
    for difficulty in Difficulty::ALL {
        assert_eq!(trials::campaign_stages(difficulty, Skill::Autopilot, 1), STAGES);
    }
}

#[test]
fn it_clears_ten_endless_waves_and_is_beaten_in_the_end() {
    let end = trials::fly_endless(Default::default(), 200, Skill::Autopilot, 1);
    assert!(end.cleared >= 10 && end.outcome().is_some(), "{}", end.cleared);
}

#[test]
fn two_autopilots_win_the_campaign_together() {
    let run = start::<Campaign>(Config { partner: Some(Pilot::Autopilot), ..Config::default() }, 1);
    assert_eq!(fly(run, &mut [Autopilot; 2], |_| false).battle.clock.phase, Phase::Victory);
}

#[test]
fn the_coach_marks_the_nearest_invader_of_the_lower_row() {
    let mut panel = Panel::with_strengths([1, 1, 1, 1, 1, 1, 1, 1, 2, 0, 0, 0, 0, 0, 2, 0], 1);
    assert_eq!(advice(&panel), None);
    panel.clock.phase = Phase::Play;
    assert_eq!(advice(&panel), Some(25));
}

#[test]
fn a_player_who_fires_from_the_coachs_mark_clears_a_wave() {
    let mut arcade = Arcade::new(&Solo::default(), 1).unwrap();
    for tick in 0..6000 {
        let mark = advice(&arcade).unwrap_or(arcade.cannon);
        for command in
            [Command::GoTo(mark as i16), Command::Fire(tick % 2 == 0 && (mark - arcade.cannon).abs() <= 1)]
        {
            arcade.apply(Seat::FIRST, command, &mut Vec::new()).unwrap();
        }
        arcade.tick(&mut Vec::new());
        arcade.bombs.clear();
        if arcade.cleared > 0 {
            return;
        }
    }
    panic!("{} aliens are left", arcade.rack.aliens.len());
}

#[test]
fn runs_that_look_the_same_get_the_same_decision_whatever_their_seed() {
    let ships_until_the_first_attack = |seed| {
        let mut ships = Vec::new();
        // The generator first shows itself in who winds up.
        let end = fly(start::<Campaign>(Config::default(), seed), &mut [Autopilot], |run| {
            ships.push(run.battle.ships[0]);
            !run.battle.wind_ups.is_empty()
        });
        assert!(end.battle.tally.shots > 0);
        ships
    };
    assert_eq!(ships_until_the_first_attack(1), ships_until_the_first_attack(2));
}

#[test]
fn the_humanlike_autopilot_needs_a_quarter_of_a_second_to_react() {
    let keys_after = |thinned: bool| {
        let mut run = Campaign::new(&Config::default(), 1).unwrap();
        let mut bot = Humanlike::new(1);
        let mut tick = |run: &mut Campaign| {
            let mut commands = Vec::new();
            bot.play(run, Seat::FIRST, &Searches::at_once(Cache::none()), &mut commands);
            for command in commands {
                run.apply(Seat::FIRST, command, &mut Vec::new()).unwrap();
            }
            run.tick(&mut Vec::new());
        };
        for _ in 0..ANNOUNCE_TICKS + 100 {
            tick(&mut run);
        }
        run.battle.enemies.retain(|enemy| !thinned || enemy.post.column == 0);
        let mut keys = Vec::new();
        for _ in 0..30 {
            // It sees its own shots at once, and what they hit would give the change away.
            run.battle.shots.clear();
            tick(&mut run);
            keys.push(run.battle.ships[0].controls.keys);
        }
        keys
    };
    let (usual, changed) = (keys_after(false), keys_after(true));
    assert_eq!(usual[..15], changed[..15]);
    assert_ne!(usual, changed);
}

#[test]
fn the_last_stage_costs_the_humanlike_autopilot_more_than_the_first() {
    let lost = |stage| {
        trials::fly_stage(Stage::numbered(stage), Difficulty::Normal, Skill::Humanlike, 0..12).lives_lost
    };
    let (first, last) = (lost(1), lost(STAGES));
    assert!(first < 0.3 && last > first + 0.4, "{first} and {last}");
}
