//! Splits, averages, today's times, and the relay, the marathon and blindfold.

use engine::testing::Driver;
use engine::{Rng, Run, Seat, Unit};
use sim::internal::SharedRun;
use slide_puzzle::ai::tutor;
use slide_puzzle::rules::{Config, Puzzle, Slide, Way};

use crate::player::*;

/// A race on 3×3 boards.
fn race(mode: &str) -> Driver {
    let mut driver = first_page();
    driver.run("click Train & race; click Size");
    driver.run(&format!("key Left; key Left; expect 3x3; click {mode}"));
    driver
}

#[test]
fn tiles_a_second_and_the_splits_of_rows_and_columns_show_during_play() {
    let mut driver = game("4 1 2/7 5 3/0 8 6");
    driver.run("key Down; wait 28; key Down; wait 28; key Left; wait 28; key Left; wait 28; key Up; wait 28");
    assert_eq!(
        ["Tiles a second", "Column 1", "Row 1"].map(|label| beside(&mut driver, label)),
        ["2.00", "0:01.00", "0:02.00"]
    );
}

#[test]
fn a_relay_brings_the_next_board_at_once_and_keeps_the_clock() {
    let mut driver = race("Relay");
    let first = solve_by_keys(driver.run("expect 1/2"), 0);
    assert_eq!(["size", "solved", "boards"].map(|key| driver.state(key)), ["2", "false", "1"]);
    assert_eq!(driver.run("expect 2/2; key U; layout").state("size"), "3");
    let second = solve_by_keys(driver.run("key Y; wait 100"), 0);
    assert_eq!(driver.state("moves"), (first + second).to_string());
    assert!(driver.state("ticks").parse::<usize>().unwrap() >= 100 + 2 * (first + second - 1));
    driver.run("expect Solved!; expect 2 boards");
}

#[test]
fn a_marathon_is_ten_boards_and_goes_on_after_continue() {
    let mut driver = race("Marathon");
    for board in 1..=10 {
        if board == 6 {
            driver.reopen(program()).run("click Continue");
        }
        if board == 10 {
            assert!(driver.run("wait 2").output("sounds").contains("music-urgent"));
        }
        solve_by_keys(driver.run(&format!("expect {board}/10")), 0);
    }
    driver.run("expect 10 boards; click Scores; expect Marathon 3x3 time");
}

#[test]
fn blindfold_hides_all_that_tells_where_a_tile_is_from_the_first_move_to_the_last() {
    let mut driver = race("Blindfold");
    let deal = driver.run("wait 100").state("board");
    assert_eq!((numbers(&mut driver).len(), driver.state("ticks").as_str()), (8, "0"));
    let moves = solution(&mut driver);
    driver.output("sounds");
    for way in &moves[..moves.len() - 1] {
        driver.run(&format!("key {}; wait 12", way.name()));
        assert!(numbers(&mut driver).is_empty() && !driver.shows("in place") && !driver.shows("Row 1"));
    }
    assert!(driver.output("sounds").split_whitespace().all(|sound| sound == "slide"));
    assert_eq!(driver.output("key C; clipboard").trim(), deal);
    solve_by_keys(&mut driver, 0);
    assert_eq!(numbers(driver.run(SETTLE)).len(), 8);
}

#[test]
fn an_unfinished_or_helped_attempt_counts_as_the_worst_and_a_second_spoils_the_average() {
    let mut driver = first_page();
    driver.run("click Options; click Averages of 5 and 12; click Close; key 3");
    move_once(&mut driver);
    let mut times = [0, 100, 200, 300].map(|idle| {
        solve_by_keys(driver.run("key N"), idle);
        driver.state("ticks").parse::<u64>().unwrap()
    });
    times.sort_unstable();
    let mean = (times[1..].iter().map(|ticks| ticks * 100 / 60).sum::<u64>() + 1) / 3;
    let average = format!("0:{:02}.{:02}", mean / 100, mean % 100);
    assert_eq!(beside(&mut driver, "Average of 5"), average);

    solve_by_keys(driver.run("key N; key H"), 0);
    move_once(driver.run("key N"));
    solve_by_keys(driver.run("key N"), 0);
    assert_eq!(beside(&mut driver, "Average of 5"), "DNF");
    driver.run("key A; expect Today: 5 solved of 8; expect helped; layout");
    assert!(words(&mut driver).contains(&format!("{average} DNF Average of 5")), "{}", words(&mut driver));
    driver.run(&format!("expect {}", Unit::Time.format(times[0])));
}

#[test]
fn the_list_of_today_shows_the_splits_of_the_attempt_with_the_focus() {
    let mut driver = race("Relay");
    solve_by_keys(&mut driver, 60);
    let split = Unit::Time.format(driver.state("ticks").parse::<u64>().unwrap() - 2);
    solve_by_keys(&mut driver, 0);
    driver.run("wait 40; click Times; click 1.; layout");
    assert_eq!(beside(&mut driver, "3x3"), split);
    assert_eq!(beside(&mut driver, "2x2"), Unit::Time.format(driver.state("ticks").parse().unwrap()));
}

#[test]
fn a_short_phone_shows_a_racer_both_averages_and_the_pace() {
    let mut driver = race("Marathon");
    let back = move_once(driver.run("shape 390 664; touch"));
    driver.run(&format!("wait 56; key {back}; layout"));
    assert_eq!(
        ["Best", "Ao5", "Ao12", "TPS"].map(|label| beside(&mut driver, label)),
        ["-", "-", "-", "2.00"]
    );
}

#[test]
fn tomorrow_the_list_is_empty_and_the_best_stays() {
    let mut driver = race("Blindfold");
    solve_by_keys(driver.run("date 2027-03-01"), 0);
    let time = Unit::Time.format(driver.state("ticks").parse().unwrap());
    driver.run("click Times; expect Today: 1 solved of 1; click Close; date 2027-03-02; click Times");
    driver.run(&format!("expect Nothing yet today; expect {time}"));
}

#[test]
fn a_slow_and_clumsy_four_by_four_fits_in_a_challenge_link() {
    let mut run = Run::<Puzzle>::new(Config::Size(4), 1).unwrap();
    let mut rng = Rng::new(1);
    while let Some(step) = tutor::step(run.rules().board()) {
        for _ in 0..rng.between(20, 200) {
            run.tick(&mut Vec::new());
        }
        let way = if rng.below(2) == 0 { Way::ALL[rng.below(4) as usize] } else { step.way };
        // A random way may be blocked.
        let _ = run.apply(Seat::FIRST, Slide::one(way), &mut Vec::new());
    }
    let shared = SharedRun::of(&run, "Somebody");
    assert!(run.rules().moves() > 180 && shared.code().len() <= 1900, "{} moves", run.rules().moves());
}
