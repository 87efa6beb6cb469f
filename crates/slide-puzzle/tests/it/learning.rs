//! The lesson, the ladder of levels and the tutor.

use engine::testing::Driver;

use crate::player::*;

/// Two moves into the top row's last two tiles.
const ROW_END: &str = "1 2 9 5/6 7 3 8/0 10 11 12/13 14 15 4";

#[test]
fn the_lesson_is_finished_within_a_minute_by_touch_alone_and_by_keys() {
    for is_touch in [true, false] {
        let mut driver = first_page();
        driver.set_search_nodes(10_000).run(if is_touch {
            "shape 390 844; touch; click Lesson"
        } else {
            "click Lesson"
        });
        let mut ticks = 0;
        while driver.state("lesson") != "done" {
            if driver.state("solved") == "false" {
                let board: slide_puzzle::rules::Board = driver.state("board").parse().unwrap();
                let way = solution(&mut driver)[0];
                let tile = board.tiles()[board.source(way).unwrap()];
                driver.run(&if is_touch { format!("click {tile}") } else { format!("key {}", way.name()) });
            }
            driver.run("wait 88; layout");
            ticks += 90;
            assert!(ticks <= 3600);
        }
    }
}

fn level(number: u8) -> Driver {
    let mut driver = first_page();
    driver.set_search_nodes(10_000).run(&format!("click Levels; click {number}; expect Level {number}"));
    driver
}

#[test]
fn a_level_solved_in_par_earns_three_stars_and_leads_to_the_next() {
    let mut driver = level(9);
    assert_eq!(solve_by_keys(driver.run("expect 6 moves left"), 0), 6);
    driver.run("expect No way is shorter; click Next level; expect Level 10; key Escape; click Yes; expect ★ 3 of 90");
    driver.reopen(program()).run("expect 3 of 90; click Levels; key Enter; expect Level 10");
}

#[test]
fn a_longer_solution_earns_fewer_stars_and_the_best_stays() {
    let mut driver = level(7);
    for (detours, stars, advice) in
        [(3, 1, "8 moves for two stars"), (1, 2, "4 moves for three stars"), (3, 2, "for two stars")]
    {
        for _ in 0..detours {
            let back = move_once(&mut driver);
            driver.run(&format!("key {back}"));
        }
        solve_by_keys(&mut driver, 0);
        assert!(words(&mut driver).contains(advice), "{}", words(&mut driver));
        driver.run(&format!("wait 40; key Escape; expect ★ {stars} of 90; click 7"));
    }
}

#[test]
fn a_level_solved_with_help_earns_no_star_and_trying_again_deals_another_board() {
    let mut driver = level(12);
    let deal = driver.state("board");
    wait_for(driver.run("click Solve"), "Solved!");
    assert_ne!(driver.run("click Try again").state("board"), deal);
    driver.run("key Escape; click Yes; expect ★ 0 of 90");
}

/// The way that the tutor's sentence names.
fn taught_way(driver: &mut Driver) -> String {
    let text = words(driver);
    let sentence = text.split_once("Slide ").expect("the tutor speaks").1;
    sentence.split([' ', ',']).nth(1).expect("a way").into()
}

#[test]
fn following_the_tutors_words_solves_a_deal_whatever_mistakes_are_made() {
    let mut driver = first_page();
    driver.run("click Train & race; click Tutor; wait 1; expect Place");
    for turn in 0..600 {
        if driver.state("solved") == "true" {
            return;
        }
        let way = if turn % 9 == 4 && turn < 100 { "Down".into() } else { taught_way(&mut driver) };
        driver.run(&format!("key {way}; layout"));
    }
    panic!("the tutor goes round in circles");
}

#[test]
fn the_shortest_hint_says_that_it_may_break_a_row_and_offers_the_tutor() {
    let mut driver = thinking_game(ROW_END);
    driver.run(
        "touch; click Hint; wait 15; expect May break finished rows; click Teach me; expect Finish row 1",
    );
    assert!(words(&mut driver).contains("Park 3 where 4 belongs."));
    driver.run("click Tutor; wait 15; expect to go");
}

#[test]
fn the_tutor_makes_a_game_assisted_and_solve_then_plays_its_moves_with_their_words() {
    let mut driver = game(CORNER);
    driver.run("key T; expect Place 1; key S; wait 60; expect Slide 2 left; wait 540; expect Solved!; expect assisted");
    assert_eq!(driver.output("key X; clipboard").trim(), "L2U2");
}
