//! Variations, comments and marks on the study board, and finding positions in a file.

use std::fs;

use engine::testing::Driver;

use crate::study::{GAMES, browse};
use crate::table::{Player, check_layouts, first_page, game_from, program};

const ANNOTATED: &str =
    "[Annotator \"Ann\"]\n1. 11-15! {Old and sound} 22-18 (24-20 {Quieter} 8-11) 2. 15x22 *";

/// The text of every exported file.
fn exports(driver: &Driver) -> Vec<String> {
    let files = fs::read_dir(driver.folder().join("exports")).expect("a folder");
    files.flatten().flat_map(|file| fs::read_to_string(file.path())).collect()
}

fn saved_moves(driver: &mut Driver) -> String {
    let text = exports(driver.run("click More; click Save PDN")).concat();
    text.split_once("\n\n").expect("tags").1.trim().replace('\n', " ")
}

#[test]
fn a_files_notes_show_and_are_saved_whole() {
    let mut driver = browse(ANNOTATED);
    driver.run("key Enter; click Next; expect c3-d4!; expect Old and sound; click Branch; expect Quieter");
    assert_eq!(driver.run("click End").state("plies"), "3");
    assert!(driver.state("fen").contains("W20,"));
    assert_eq!(
        saved_moves(&mut driver),
        "1. 11-15! {Old and sound} 22-18 ( 1... 24-20 {Quieter} 2. 8-11 ) 2. 15x22 *"
    );
    assert!(exports(&driver)[0].starts_with("[Annotator \"Ann\"]"));
    check_layouts(&mut driver);
}

#[test]
fn moves_make_variations_which_are_annotated_promoted_and_deleted() {
    let mut driver = first_page();
    driver.run("click Study").enter("11-15,22-18").run("click Previous").enter("23-19");
    driver.run("key N; type Best, many say.x; key Backspace; click !?; click Promote");
    driver.run("click Previous").enter("24-20").run("click Notes; click Delete; click Yes");
    assert_eq!(driver.state("plies"), "1");
    assert_eq!(saved_moves(&mut driver), "1. 11-15 23-19!? {Best, many say.} ( 1... 22-18 ) *");
}

#[test]
fn a_comment_is_edited_in_its_middle_and_typed_by_touch() {
    let mut driver = first_page();
    driver.run("click Study; click Notes; type ac; key Left; type b; key Enter; expect abc");
    driver
        .enter("11-15")
        .run("touch; click Notes; click Comment on c3-d4; click N; click o; click Space; click w");
    check_layouts(&mut driver);
    assert_eq!(saved_moves(driver.run("click OK; click Done")), "{abc} 1. 11-15 {No w} *");
}

#[test]
fn notes_are_not_lost_by_leaving_or_by_closing_the_window() {
    let mut driver = first_page();
    driver.run("click Study; click Notes; type First; key Enter; key Escape; expect Save PDN?; click Yes");
    assert!(exports(&driver)[0].contains("{First}"));
    driver.run("click Study; click Notes; type Second").reopen(program());
    driver.run("click Study; click More; click Last notes; expect Second");
}

#[test]
fn a_review_is_saved_as_notes() {
    let mut driver = game_from("B:W22,23,29,30,31,32:B1,2,3,4,5,14");
    driver.enter("14-18,22x15").run("click Resign; click Yes");
    driver.set_search_nodes(100_000).run("click Review; wait 20; click As notes; expect f4-e5??");
    let text = exports(&driver).concat();
    assert!(text.contains("1. 14-18?? {Blunder: from") && text.contains("( 1. "), "{text}");
}

#[test]
fn the_board_steps_over_a_set_up_and_a_variation_after_it_is_reviewed_in_its_place() {
    let mut driver = browse("[Event \"a\"]\n11-15 /FEN \"B:W22,23,29-32:B1-5,14\"/ 5-9 (14-18 22x15) *");
    driver.run("key Enter; click Next; click Next; expect Set-up");
    assert_eq!(driver.state("fen"), "B:W22,23,29,30,31,32:B1,2,3,4,5,14");
    driver.run("click Branch").set_search_nodes(100_000).run("click Review; wait 20; click As notes");
    assert_eq!(driver.state("fen"), "W:W22,23,29,30,31,32:B1,2,3,4,5,18");
    assert!(exports(&driver).concat().contains("14-18??"));
    assert_eq!(driver.run("click Previous; click Previous").state("plies"), "1");
}

#[test]
fn games_with_the_same_moves_and_other_players_are_saved_apart() {
    let mut driver = browse("[Black \"A\"]\n11-15 *\n[Black \"B\"]\n11-15 *");
    driver.run(
        "key Enter; click More; click Save PDN; key Escape; key Down; key Enter; click More; click Save PDN",
    );
    assert_eq!(exports(&driver).len(), 2);
}

#[test]
fn a_position_is_found_in_a_file_with_the_moves_that_followed() {
    let mut driver = browse(GAMES);
    driver
        .set_search_nodes(100_000)
        .run("click Positions; wait 2; expect In 3 games; click c3-d4; wait 2; expect In 2 games");
    check_layouts(&mut driver);
    driver.run("click Games; expect 2 of 3 games; key Enter");
    assert_eq!(driver.state("plies"), "1");
    driver.run("click Next; click More; click Find position; wait 2; expect In 1 game; expect d4xf6");
}

#[test]
fn analysis_shows_three_lines_and_says_what_the_tables_prove() {
    let mut driver = first_page();
    driver
        .set_search_nodes(100_000)
        .run("paste B:WK32:BK14,K15; wait 60; expect Proved by the tables; expect Black: win in");
    assert_eq!(driver.output("text").matches("\twin in").count(), 2);
    driver.run("paste B:WK32:BK1; wait 10; expect Proved by the tables; expect Draw");
}

#[test]
fn moves_that_were_entered_on_the_study_board_are_kept_as_the_last_notes() {
    let mut driver = crate::table::first_page();
    driver.run("click Study; type 11-15; key Enter; type 22-18; key Enter; key Escape");
    assert_eq!(driver.run("click Study; click More; click Last notes; click End").state("plies"), "2");
}
