//! The drills, played through the real application.

use engine::testing::Driver;

use crate::player::{EVERY_LAYOUT, Play, open, program};

/// Presses what the drill shows as the shortest way, and drops the block.
fn follow_the_shortest_way(game: &mut Driver) {
    let labels: Vec<_> = game.canvas().labels().iter().map(|label| label.text.clone()).collect();
    for word in
        labels.iter().skip_while(|word| *word != "Shortest way").skip(1).take_while(|word| *word != "⤓")
    {
        game.run(match word.as_str() {
            "←" => "key Left",
            "→" => "key Right",
            "Hold ←" => "down Left; wait 30; up Left",
            "Hold →" => "down Right; wait 30; up Right",
            "↻" => "key X",
            "↺" => "key Z",
            _ => "key A",
        });
    }
    game.run("key Space");
}

#[test]
fn every_drill_and_its_page_fit_every_layout() {
    for steps in [
        "",
        "click Openers",
        "click Openers; click DT cannon",
        "click Finesse",
        "click 4-wide",
        "click Digging",
        "click Perfect clears; key Enter",
    ] {
        open("click Drills").run(steps).run(EVERY_LAYOUT);
    }
}

#[test]
fn the_finesse_drill_repeats_a_missed_target_with_its_keys_and_remembers_it_tomorrow() {
    let mut game = open("click Drills; click Finesse");
    let target = game.state("target");
    game.run("key Up; key Up; key Up; key Up; key Space; expect Misses 1; expect Shortest way");
    assert_eq!(game.state("target"), target);
    follow_the_shortest_way(&mut game);
    game.run("expect Done 1/20");
    game.reopen(program()).run("click Drills; click Finesse");
    let mut is_dealt_again = false;
    for _ in 0..6 {
        is_dealt_again |= game.run("key R").state("target") == target;
    }
    assert!(is_dealt_again);
}

#[test]
fn a_problem_is_retried_by_one_key_counts_once_solved_and_leads_to_the_next() {
    let mut game = open("click Drills; click T-spins; expect Solved 0 of 36; key Enter; expect T-spins 1");
    let start = game.state("field");
    game.run("key Space; wait 60; expect Not quite; expect R to retry").run(EVERY_LAYOUT);
    assert_eq!((game.run("key R").state("field"), game.state("over").as_str()), (start, "false"));
    game.run(SOLVES_THE_FIRST).run("wait 60; expect Solved!; key Enter; expect T-spins 2");
    game.run("key Escape; click Yes; expect Solved 1 of 36");
}

#[test]
fn a_drop_too_many_does_not_skip_a_problems_result() {
    let mut game = open("click Drills; click T-spins; key Enter");
    game.run(SOLVES_THE_FIRST).run(&"wait 12; key Space;".repeat(10)).run("expect Solved!");
    game.run("wait 30; key Space; expect T-spins 2");
}

const SOLVES_THE_FIRST: &str =
    "key Up; key Right; key Right; key Right; down Down; wait 60; up Down; key Up; key Space";

#[test]
fn a_solution_is_played_out_and_solves_nothing_for_the_player() {
    let mut game =
        open("click Drills; click Digging; key Enter; key Space; key V; wait 600; expect try it yourself");
    assert!(!game.state("field").contains('X'));
    game.run("click Back; expect Solved 0 of 36");
}

#[test]
fn an_opener_keeps_its_bags_for_a_retry_deals_new_ones_next_and_can_be_mirrored() {
    let mut game = open("click Drills; click Openers; click TKI; expect Full outline");
    let queue = game.state("next");
    assert_eq!(game.run("key R").state("next"), queue);
    assert_ne!(game.run("key N").state("next"), queue);
    let plain = game.run("key V; wait 1200").state("field");
    let mirrored = game.run("click Back; click Mirrored; click TKI; key V; wait 1200").state("field");
    let shape = |field: &str| field.replace(char::is_alphabetic, "#");
    assert_eq!(
        shape(&plain),
        shape(&mirrored)
            .split('/')
            .map(|row| row.chars().rev().collect::<String>())
            .collect::<Vec<_>>()
            .join("/")
    );
    assert_ne!(shape(&plain), shape(&mirrored));
}

#[test]
fn four_wide_ends_with_the_first_block_that_clears_nothing() {
    open("click Drills; click 4-wide")
        .top_out()
        .run("wait 90; expect Combo over; expect in a row; key R; expect Clears 0");
}
