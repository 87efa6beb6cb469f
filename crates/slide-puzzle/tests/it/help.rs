//! Par, the review, hints, Solve and the daily challenge.

use engine::testing::Driver;
use engine::{Game, Program};
use slide_puzzle::SlidePuzzle;

use crate::player::*;

/// One of the two 3×3 boards that need 31 moves.
const HARDEST: &str = "8 6 7/2 5 4/3 0 1";
const EIGHTY_MOVES: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
/// A quarter of a second, with the two ticks of the key.
const ASK_FOR_A_HINT: &str = "key H; wait 13";

/// The tile and the way that the hint names.
fn hint(driver: &mut Driver) -> Option<(String, String)> {
    driver.canvas().labels().iter().find_map(|label| {
        let (tile, way) = label.text.strip_prefix("Move ")?.split_once(' ')?;
        Some((tile.into(), way.into()))
    })
}

/// The figure under Par.
fn par(driver: &mut Driver) -> String {
    let labels = driver.canvas().labels();
    labels.iter().skip_while(|label| label.text != "Par").nth(1).expect("par is shown").text.clone()
}

#[test]
fn a_proved_par_is_called_optimal() {
    for (board, length) in [(HARDEST, "31"), ("0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12", "6")] {
        let mut driver = thinking_game(board);
        wait_for(&mut driver, "optimal");
        assert_eq!(par(&mut driver), length);
    }
}

#[test]
fn any_other_par_is_called_best_found() {
    let mut driver = first_page();
    driver.set_search_nodes(100_000).run("key 5; wait 10; expect best found");
    assert!(!driver.shows("optimal"));
    assert!(par(&mut driver).parse::<u32>().unwrap() > 60);
}

#[test]
fn the_result_compares_with_par_and_names_the_moves_that_lost_ground() {
    let mut driver = thinking_game(CORNER);
    driver.run("key Left; key Up; key Down; key Left; key Right; key Left; key Up; key Up");
    wait_for(&mut driver, "2 moves lost ground");
    driver.run("expect 4 over par; expect Moves 2, 5");
    driver.run("click Review; expect Move 2 of 8; expect Tile 5 up: lost ground; expect 3 → 4");
    driver.run("key Right; expect Tile 5 down: a step closer; click Next loss; expect Move 5 of 8");
    assert_eq!(driver.output("click Copy par; clipboard").trim(), "L2U2");
    assert_eq!(driver.output("click Copy moves; clipboard").trim(), "LUDLRLU2");
    driver.run("click Close; expect Solved!");
}

#[test]
fn a_result_that_comes_before_par_says_what_it_waits_for() {
    let mut driver = game(NEARLY_SOLVED);
    driver.run("key Left; expect Waiting for par").set_search_nodes(10_000);
    wait_for(&mut driver, "No move lost ground");
}

#[test]
fn a_result_that_waits_for_tables_says_so() {
    // No other test of this process builds the tables of this size.
    let mut driver = game("0 6/11 5/10 4/9 3/8 2/1 7");
    solve_by_keys(&mut driver, 0);
    wait_for(driver.set_search_nodes(10_000), "Building tables");
}

#[test]
fn a_game_in_par_loses_no_ground() {
    let mut driver = thinking_game(CORNER);
    wait_for(driver.run("key Left; key Left; key Up; key Up"), "No move lost ground");
    driver.run("expect perfect");
}

#[test]
fn a_board_that_came_solved_earns_no_praise() {
    thinking_game("1 2/3 0").run("wait 5; expect Nothing to do");
}

#[test]
fn a_hint_comes_within_a_quarter_of_a_second_at_every_size() {
    for size in 2..=10 {
        let mut driver = first_page();
        driver.run(&format!("click Other size; click {size}x{size}")).set_search_nodes(100_000);
        let (tile, _) = hint(driver.run(ASK_FOR_A_HINT)).expect("a hint");
        assert_eq!(driver.run(&format!("click {tile}")).state("moves"), "1");
    }
}

#[test]
fn hints_survive_other_moves_and_lead_to_the_goal() {
    let mut driver = first_page();
    driver
        .run("key 5")
        .set_search_nodes(10_000)
        .run(ASK_FOR_A_HINT)
        .run("key Left; key Up; key Right; key U");
    for _ in 0..400 {
        let Some((_, way)) = hint(&mut driver) else { break };
        driver.run(&format!("key {way}"));
    }
    assert_eq!(driver.state("solved"), "true");
}

#[test]
fn solve_plays_par_and_can_be_stopped() {
    let mut driver = thinking_game(HARDEST);
    wait_for(&mut driver, "optimal");
    for stop in ["click Stop", "key S", "key Left"] {
        let before = driver.state("moves");
        let stopped = driver.run("click Solve; wait 35").run(stop).state("moves");
        assert_ne!(stopped, before);
        assert_eq!(driver.run("wait 50").state("moves"), stopped);
    }
    driver.run("click Solve; wait 400");
    assert_eq!(["solved", "moves"].map(|key| driver.state(key)), ["true", "31"]);
}

#[test]
fn solve_waits_over_a_second_for_a_proof_but_not_for_ever() {
    let mut driver = game(EIGHTY_MOVES);
    driver.set_search_nodes(10_000).run("wait 2").set_search_nodes(0);
    assert_eq!(driver.run("click Solve; wait 90").state("moves"), "0");
    assert_eq!(driver.run("wait 10").state("moves"), "1");
}

#[test]
fn the_hardest_boards_hold_up_neither_hints_nor_solve() {
    let mut driver = game(EIGHTY_MOVES);
    assert!(hint(driver.set_search_nodes(10_000).run(ASK_FOR_A_HINT)).is_some());
    wait_for(driver.run("click Solve"), "Solved!");
}

#[test]
fn the_daily_challenge_is_one_unranked_4x4_against_par() {
    let daily = |seed, day| {
        let program = Program::of(SlidePuzzle).then(move |context| {
            let (title, launch) = SlidePuzzle.daily(day, context).expect("a challenge");
            assert_eq!(title, "4x4 against par");
            launch.start(context)
        });
        let mut driver = Driver::new(program, seed);
        driver.set_search_nodes(0).run("wait 1; expect Par; expect 4x4; expect not ranked").state("board")
    };
    assert_eq!(daily(1, 7), daily(2, 7));
    assert_ne!(daily(1, 7), daily(1, 8));
}

#[test]
fn a_hint_starts_from_par_and_is_never_longer() {
    let mut driver = first_page();
    let par = par(driver.set_search_nodes(100_000).run("key 5; wait 20").set_search_nodes(0));
    driver.run(&format!("key H; expect {par} to go"));
}
