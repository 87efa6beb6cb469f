//! Study, review, puzzles and PDN files.

use std::fs;

use engine::testing::Driver;

use crate::table::{Player, START, check_layouts, first_page, game_from, program, two_players};

pub const GAMES: &str = r#"[Event "Winter cup"]
[Black "Zoë \"Z\" Adams"]
[White "Bell"]
1. 11-15 22-18 2. 15x22 25x18 1-0

[Black "Cole"]
[White "Adams"]
1. 11-15 23-19 2. 8-11 19-3 0-1

[Black "Dunn"]
[White "Cole"]
1. 9-13 *
"#;

pub fn browse(text: &str) -> Driver {
    let mut driver = first_page();
    let file = driver.folder().join("games.pdn");
    fs::write(&file, text).expect("a file");
    driver.run(&format!("open {}", file.display()));
    driver
}

/// Solves the puzzle on the board by typing what the coach advises.
pub fn follow_coach(driver: &mut Driver) {
    driver.run("type ?");
    while driver.state("result") == "*" {
        let text = driver.output("wait 120; text");
        let advice =
            text.split_once("The coach plays ").and_then(|(_, rest)| rest.split_once('.')).expect("advice").0;
        driver.enter(advice);
    }
}

#[test]
fn the_move_list_steps_by_buttons_keys_and_clicks() {
    let mut driver = browse(GAMES);
    assert_eq!(driver.run("key Enter").state("fen"), START);
    let steps = [
        ("click Next", "1"),
        ("key Right", "2"),
        ("click End", "4"),
        ("key PageUp", "3"),
        ("click c3-d4", "1"),
        ("key PadR1", "2"),
        ("click Start", "0"),
        ("click Replay; wait 300", "4"),
    ];
    for (step, plies) in steps {
        assert_eq!(driver.run(step).state("plies"), plies, "{step}");
    }
    check_layouts(&mut driver);
}

#[test]
fn another_move_branches_off_and_the_game_can_be_returned_to() {
    let mut driver = browse(GAMES);
    driver.run("key Enter; click Next").enter("b6 a5").run("click End");
    assert_eq!(driver.state("plies"), "2");
    assert_eq!(driver.run("click More; click Back to the game; click End").state("plies"), "4");
}

#[test]
fn analysis_shows_the_score_and_the_best_line() {
    let mut driver = first_page();
    driver.set_search_nodes(100_000).run("paste B:W14,22,32:B3,4,9; wait 1");
    driver.run(
        "click More; click Stop analysis; expect Off; paste B:W14,22:B9; click More; click Start analysis",
    );
    driver.run("wait 30; expect Black: win in 1; expect Best: g3xe5xg7");
    check_layouts(&mut driver);
}

#[test]
fn the_editor_sets_up_a_position_by_pointer_or_gamepad() {
    let mut driver = first_page();
    driver.run("click Study; click Edit; click Clear").tap("c3 e3 e3 b8").run("click Turn; click Done");
    assert_eq!(driver.state("fen"), "W:W:B11,K32");
    driver.run("click Edit; key PadUp; key PadRight; key PadA; key PadLeft; key PadLeft; key PadLeft");
    driver.run("key PadLeft; key PadA; click Done");
    assert_eq!(driver.state("fen"), "W:W:B11,15,K32");
}

#[test]
fn a_fen_is_copied_and_pasted() {
    let mut driver = two_players();
    let fen = driver.enter("c3 d4").state("fen");
    assert_eq!(driver.output("click More; click Copy FEN; clipboard").trim(), fen);
    driver.run("click More; click Study; click Start; click More; click Paste FEN; wait 1");
    assert_eq!([driver.state("fen"), driver.state("plies")], [fen.as_str(), "0"]);
    assert_eq!(driver.run("paste B:W33:B1; expect square 33 is off the board").state("fen"), fen);
}

#[test]
fn a_review_finds_a_blunder_and_offers_to_retry_it() {
    const BEFORE: &str = "B:W22,23,29,30,31,32:B1,2,3,4,5,14";
    let mut driver = game_from(BEFORE);
    driver.enter("14-18,22x15").run("click Resign; click Yes");
    driver
        .set_search_nodes(100_000)
        .run("click Review; wait 20; expect Black played f4-e5; expect Better was");
    check_layouts(&mut driver);
    driver.run("click Retry; expect Black to move; expect Level");
    assert_eq!([driver.state("fen"), driver.state("result")], [BEFORE, "*"]);
    driver
        .enter("14-18")
        .run("wait 20; expect f4-e5 is a; click Undo")
        .enter("5-9")
        .run("wait 20; expect h2-g3 is a good move");
}

#[test]
fn a_solved_puzzle_is_remembered_and_leads_to_the_next() {
    let mut driver = first_page();
    follow_coach(driver.run("click Puzzles; expect 0 of; key Enter"));
    assert_eq!(driver.run("expect Solved; click Next").beside("Puzzle"), "2");
    driver.reopen(program()).run("click Puzzles; expect 1 of; expect ✓1; key Enter");
    assert_eq!(driver.beside("Puzzle"), "2");
}

#[test]
fn a_wrong_try_is_counted_and_leaves_the_board_as_it_was() {
    let mut driver = first_page();
    let fen = driver.run("click Puzzles; key Enter").state("fen");
    let mut steps = (1..=32).flat_map(|from: i32| [-5, -4, -3, 3, 4, 5].map(|step| (from, from + step)));
    let has_missed = steps.any(|(from, to)| {
        driver.enter(&format!("{from}-{to}"));
        let is_miss = driver.shows("is not the solution");
        assert!(!is_miss || driver.state("fen") == fen);
        driver.run("key U");
        is_miss
    });
    assert!(has_missed);
    assert_eq!(driver.beside("Wrong tries"), "1");
}

#[test]
fn a_wrong_try_costs_the_star_even_after_a_restart() {
    let solve = |driver: &mut Driver| {
        driver
            .enter("6-9")
            .run("wait 60")
            .enter("1x26")
            .run("expect Solved")
            .reopen(program())
            .run("click Puzzles");
    };
    for again in ["key P; click Restart", "key P; click Save and leave; key Enter"] {
        let mut driver = first_page();
        driver.run("click Puzzles; key Enter").enter("7-11").run("expect is not the solution").run(again);
        solve(&mut driver);
        solve(driver.run("click ✓1"));
        driver.run("expect ★1");
    }
}

#[test]
fn moves_with_no_tags_can_be_pasted() {
    let mut driver = first_page();
    assert_eq!(driver.run("paste 1. 11-15 23-19 2. 8-11 22-17 *; key Enter; key End").state("plies"), "4");
}

#[test]
fn the_first_review_says_what_it_waits_for() {
    game_from("B:W22,23:B1,14")
        .enter("14-18")
        .run("click More; click Study; click Review; expect Building the endgame tables");
}

#[test]
fn the_list_of_games_scrolls_by_a_swipe() {
    let mut driver = browse(&GAMES.repeat(20));
    driver.run("touch; press 100 300; wait 1; point 100 200; wait 1; point 100 130; wait 9; release 100 130; wait 30");
    assert!(
        driver.shows("60 games")
            && driver.shows("6. Dunn")
            && driver.find("1. Zoë \"Z\" Adams – Bell").is_none()
    );
}

#[test]
fn the_daily_challenge_is_a_puzzle() {
    let mut driver = Driver::new(program().then(|_| engine::screens::daily()), 1);
    follow_coach(driver.run("date 2026-03-01; wait 1; expect Puzzle; key Enter"));
    driver.run("key Escape; expect Solved, no wrong try; expect Streak 1");
}

#[test]
fn the_browser_searches_by_player_with_or_without_a_keyboard() {
    let mut driver = browse(GAMES);
    driver.run("expect 3 games; type adams; expect 2 of 3 games; type s; expect No player");
    driver.run("key Escape; touch; click Search by player; click D; click U");
    check_layouts(&mut driver);
    driver.run("click Done; expect 1 of 3 games; click 3. Dunn – Cole; click End");
    assert_eq!(driver.state("plies"), "1");
}

#[test]
fn a_bad_game_shows_its_cause_and_its_good_moves() {
    let mut driver = browse(GAMES);
    driver.run("key Down; expect move 2 (White), 19-3, is illegal");
    check_layouts(&mut driver);
    assert_eq!(driver.run("key Enter; expect Game 2, line 8; key End").state("plies"), "3");
    check_layouts(&mut driver);
}

#[test]
fn play_goes_on_from_any_move_of_a_file() {
    let mut driver = browse(GAMES);
    driver.run("key Enter; click Next; click Next; click Play on; click Play").enter("15x22");
    assert_eq!(driver.run("expect The computer is thinking").state("plies"), "3");
}

#[test]
fn thousands_of_games_are_read_between_frames() {
    let mut driver = browse(&GAMES.repeat(2000));
    driver.run("expect Reading games.pdn").set_search_nodes(100_000);
    driver.run("wait 5; expect 6000 games; key End; expect 6000. Dunn; key Left; key Home; expect 1. Zoë");
}

#[test]
fn a_file_of_another_game_is_named_as_such() {
    browse("[GameType \"40\"]\n1. 32-28 *\n").run("expect games.pdn:1; expect Frisian; expect Two players");
}

#[test]
fn a_saved_game_opens_again() {
    let mut driver = browse(GAMES);
    let end = driver.run("key Enter; click End; click More; click Save PDN").state("fen");
    let saved = fs::read_dir(driver.folder().join("exports")).unwrap().next().unwrap().unwrap().path();
    let text = fs::read_to_string(saved).unwrap();
    assert!(text.contains("[GameType \"21\"]") && text.contains(r#"[Black "Zoë \"Z\" Adams"]"#));
    assert_eq!(browse(&text).run("expect 1 game; key Enter; key End").state("fen"), end);
}
