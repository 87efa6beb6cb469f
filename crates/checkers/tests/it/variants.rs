//! The other kinds of draughts, on the screen and in the tools.

use std::fs;

use checkers::pdn::{Replays, write_notebook};
use engine::gfx::Point;
use engine::testing::Driver;

use crate::study::browse;
use crate::table::{Player, check_layouts, first_page, program};
use crate::tools::{run, shared};

fn by_rules(name: &str) -> Driver {
    let mut driver = first_page();
    driver.run(&format!("click Rules; click {name}; expect In use; click Close"));
    driver
}

#[test]
fn each_kind_is_played_against_the_computer_saved_and_continued() {
    for (name, first, opening) in [
        ("International", "White", "32-28"),
        ("Russian", "White", "c3 d4"),
        ("Brazilian", "White", "c3 d4"),
        ("Pool", "Black", "11-15"),
    ] {
        let mut driver = by_rules(name);
        driver
            .set_search_nodes(100_000)
            .run(&format!("click Computer; click Play; expect {first} to move"))
            .enter(opening);
        driver.run("wait 90; type ?; wait 90; expect The coach plays");
        let fen = driver.state("fen");
        assert_eq!(driver.state("plies"), "2");
        assert_eq!(driver.reopen(program()).run("click Continue").state("fen"), fen);
        driver
            .set_search_nodes(100_000)
            .run("click Resign; click Yes; click Review; wait 20; expect mistakes");
    }
}

#[test]
fn the_first_page_explains_the_chosen_rules() {
    by_rules("Russian").run("click How to play; expect amid its jumps");
    assert!(!first_page().run("click How to play; expect Crown").shows("any distance"));
}

#[test]
fn a_finger_that_lands_beside_a_square_of_the_large_board_still_moves() {
    let mut driver = by_rules("International");
    driver.run("touch; click Two players");
    // Squares are 33 pixels wide round the canvas's middle. These points are on the light ones beside 32 and 28.
    for Point { x, y } in [Point::new(320 - 49 - 20, 180 + 49), Point::new(320 - 16, 180 + 16 + 20)] {
        driver.run(&format!("click-at {x} {y}"));
    }
    assert!(driver.state("fen").starts_with("B:W28,31,33"), "{}", driver.state("fen"));
}

#[test]
fn a_file_says_which_rules_it_is_read_by_and_takes_others() {
    let mut driver = browse("[FEN \"W:Wc3,h2:Bd4,f6,g3\"]\n1. h2:f4 *");
    driver.run(
        "expect read as Russian; click Rules; click Brazilian; expect read as Brazilian; expect is illegal",
    );
    check_layouts(&mut driver);
}

#[test]
fn the_tools_take_the_rules_from_a_flag_or_from_the_file() {
    assert_eq!(run(&["--variant", "international", "perft", "4"], b"").1, "4265\n");
    assert_eq!(run(&["--variant", "russian", "best", "--ms", "5"], b"W:Wb6:Bc7,g5\n").1, "b6:d8:h4\n");
    assert_eq!(run(&["best", "--ms", "5"], b"B:Wd4,Kf6:Bc3,a1\n").1, "11x18x25\n");
    let (status, output, errors) = run(&["pdn", "-"], b"[FEN \"B:W32:BK4\"]\n1. a1-f6 *");
    assert!(
        status == 0 && output == "1\tok\t1\tW:W32:BK22\t*\n" && errors.contains("Pool rules"),
        "{output}{errors}"
    );
    assert_eq!(run(&["--variant", "american", "pdn", "-"], b"[FEN \"B:W32:BK4\"]\n1. a1-f6 *").0, 1);
    assert_eq!(run(&["--variant", "chess", "perft", "1"], b"").0, 2);
}

#[test]
fn the_flag_chooses_the_rules_of_a_game_for_this_run_alone() {
    let steps = b"click Two players\nexpect White to move\nstate";
    assert!(run(&["--variant", "international", "script", "-"], steps).1.starts_with("fen=W:W31,32"));
}

#[test]
#[ignore = "reads ../shared"]
fn perft_matches_the_public_table_up_to_a_hundred_million_leaves() {
    let table = fs::read_to_string(shared("variants/perft.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() > 100);
    for row in rows.iter().filter(|row| row[3].parse::<u64>().unwrap() <= 100_000_000) {
        assert_eq!(
            run(&["--variant", row[0], "--fen", row[1], "perft", row[2]], b"").1.trim(),
            row[3],
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "reads ../shared"]
fn public_games_of_other_kinds_open_and_italian_ones_are_named() {
    let files = [
        ("international-nk-annotated", 7),
        ("international-wk2003", 23),
        ("russian-ussr1947", 153),
        ("brazilian-online", 25),
    ];
    for (name, games) in files {
        let (status, output, errors) =
            run(&["pdn", &shared(&format!("variants/{name}.pdn")).display().to_string()], b"");
        assert_eq!((status, output.matches("\tok\t").count()), (0, games), "{name}: {errors}");
    }
    let output = run(&["pdn", &shared("variants/italian-assoluto-2005.pdn").display().to_string()], b"").1;
    assert_eq!(output.matches("this is Italian draughts").count(), 53);
}

#[test]
#[ignore = "reads ../shared"]
fn annotated_public_games_are_saved_and_read_again_as_the_same_trees() {
    for name in [
        "variants/international-nk-annotated",
        "pdn/bridges",
        "pdn/beginner",
        "pdn/tricks-traps-and-shots",
        "pdn/tinsley",
    ] {
        let text = engine::decode_text(&fs::read(shared(&format!("{name}.pdn"))).unwrap());
        for game in Replays::new(&text) {
            let saved = write_notebook(&game.notebook());
            let again = Replays::new(&saved).next().unwrap().notebook();
            assert!(
                again.has_same_tree(&game.notebook()) && write_notebook(&again) == saved,
                "{name}: {saved}"
            );
        }
    }
}
