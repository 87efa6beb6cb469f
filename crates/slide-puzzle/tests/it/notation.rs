//! Boards and moves through the clipboard, and boards in files.

use engine::testing::Driver;

use crate::player::*;

const EXAMPLE: &str = "5 3 8 9/0 2 4 1/7 10 14 13/12 11 6 15";

fn drop_file(contents: impl AsRef<[u8]>) -> Driver {
    let mut driver = first_page();
    let path = driver.folder().join("board.txt");
    std::fs::write(&path, contents).expect("the file is written");
    driver.run(&format!("open {}", path.display()));
    driver
}

#[test]
fn a_copied_board_pastes_as_a_new_game() {
    let mut driver = game(CORNER);
    assert_eq!(driver.run(&format!("paste {EXAMPLE}")).output("click Copy; clipboard").trim(), EXAMPLE);
    assert_eq!(driver.run("key N; click Paste; wait 1").state("board"), EXAMPLE);
    driver.run("key Escape; click Yes; click Other size; click Paste a board; wait 1");
    assert_eq!(driver.state("board"), EXAMPLE);
}

#[test]
fn a_solved_game_copies_its_deal_and_its_moves() {
    let mut driver = game(CORNER);
    assert_eq!(driver.run("paste l2 U2; wait 1; expect assisted").state("solved"), "true");
    assert_eq!(driver.output("key C; clipboard; key X; clipboard"), format!("{CORNER}\n\nL2U2\n\n"));
}

#[test]
fn a_bad_paste_says_what_is_wrong_and_changes_nothing() {
    let faults = [
        ("2 1 3/4 5 6/7 8 0", "unsolvable"),
        ("1 2 3/4 0", "ragged"),
        ("1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15", "gap first"),
        ("R2", "Do the letters give the gap's way?"),
        ("RDLU", "gap's way"),
        ("1 2 3/4 5 5/7 8 0", "tile 5 appears twice"),
        ("hello", "not a tile number"),
        ("LUU2", "move 3, U2, cannot be made"),
        ("L0", "move 1, L0, cannot be made"),
        ("L2U2D", "solved before move 3"),
    ];
    for (text, message) in faults {
        let mut driver = game(CORNER);
        assert_eq!(driver.run(&format!("paste {text}; wait 1; layout")).state("board"), CORNER);
        assert!(words(&mut driver).contains(message), "{}", words(&mut driver));
    }
}

#[test]
fn a_bad_board_is_refused_in_the_same_words_on_every_page() {
    for page in ["wait 1", "click Other size", "key 3"] {
        first_page().run(page).run("paste 1 1/2 0; expect Not pasted: tile 1 appears twice");
    }
}

#[test]
fn a_row_that_begins_with_a_spreadsheets_error_is_no_comment() {
    for error in ["#DIV/0!", "#N/A", "#REF!"] {
        drop_file(format!("0,1,2\n{error},5,3\n7,8,6").as_str()).run(&format!("expect {}", &error[..2]));
    }
}

#[test]
fn a_dropped_file_opens_its_board_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{CORNER}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(drop_file(utf16).state("board"), CORNER);
    let list = format!("{CORNER}\n{NEARLY_SOLVED}\n");
    for text in [
        "\u{feff}\r\n0 1 2\r\n\r\n4 5 3\r\n7 8 6\r\n",
        "# A corner\n0,1,2\n4,5,3\n7,8,6",
        "0 1 2/\n4 5 3/\n7 8 6",
        "```csv\nsep=,\n0,1,2\n4,5,3\n7,8,6\n```",
        &list,
    ] {
        assert_eq!(drop_file(text).state("board"), CORNER, "{text:?}");
    }
}

#[test]
fn a_board_from_another_program_opens_by_paste_and_by_drop() {
    for text in ["867254301", "3x3:8,6,7,2,5,4,3,0,1", "8 6 7 | 2 5 4 | 3 x 1", "{8,6,7,2,5,4,3,9,1}"] {
        assert_eq!(first_page().run(&format!("paste {text}; wait 1")).state("board"), "8 6 7/2 5 4/3 0 1");
        assert_eq!(drop_file(format!("{text}\r\n{text}\r\n")).state("board"), "8 6 7/2 5 4/3 0 1");
    }
    assert_eq!(drop_file("8 6 7\n2 5 4\n3 _ 1\n").state("board"), "8 6 7/2 5 4/3 0 1");
    assert_eq!(drop_file("1 2 3\n4 . 5\n").state("board"), "1 2 3/4 0 5");
}

#[test]
fn a_solution_that_names_the_way_of_the_gap_is_played() {
    assert_eq!(game(CORNER).run("paste R2D2; wait 1").state("solved"), "true");
}

#[test]
fn a_scramble_that_is_pasted_on_a_solved_board_deals_its_board() {
    for scramble in ["D2R2", "U2L2"] {
        assert_eq!(
            game(NEARLY_SOLVED).run(&format!("key Left; paste {scramble}; wait 1")).state("board"),
            CORNER
        );
    }
    let mut driver = game("1 2 3/4 0 5/7 8 6");
    assert!(words(driver.run("paste D2R2; wait 1")).contains("If it is a scramble"));
    assert!(words(first_page().run("paste D2R2; wait 1")).contains("start a game"));
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    drop_file("\n0 1 2\n4 5\n7 8 6").run("expect board.txt:3: the board is not square");
    drop_file("0 1 2\n4 5 3\n7 8 six").run("expect board.txt:3: \"six\" is not a tile number");
    drop_file("1 ".repeat(40_000)).run("expect board.txt: larger than the limit of 64 KB");
}
