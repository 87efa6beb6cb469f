//! The speed-solving options, undo and redo.

use engine::gfx::Point;

use crate::player::*;

const TOP_ROW_SLID: &str = "1 2 0/4 5 3/7 8 6";

#[test]
fn every_option_is_off_at_first_and_is_remembered() {
    let count_off = |driver: &mut engine::testing::Driver| {
        driver.run("click Options").canvas().labels().iter().filter(|label| label.text == "Off").count()
    };
    let mut driver = first_page();
    assert_eq!(count_off(&mut driver), 6);
    assert_eq!(count_off(driver.run("click Instant tiles").reopen(program())), 5);
}

#[test]
fn a_whole_line_slides_at_once_and_counts_each_tile() {
    for steps in [
        "click 2",
        "down Shift; key Left",
        "down PadA; key PadLeft",
        "touch; press 430 60; release 380 60; wait 1",
    ] {
        let mut driver = game_with(&["Slide whole lines"], CORNER);
        driver.run(steps);
        assert_eq!(["board", "moves"].map(|key| driver.state(key)), [TOP_ROW_SLID, "2"]);
        assert_eq!(driver.run("key U").state("board"), CORNER);
        assert_ne!(game(CORNER).run(steps).state("board"), TOP_ROW_SLID, "the option is off");
    }
}

#[test]
fn hovering_moves_a_tile_only_with_its_option() {
    for (options, board) in [(&["Move by hovering"][..], TOP_ROW_SLID), (&[], CORNER)] {
        let mut driver = game_with(options, CORNER);
        for Point { x, y } in [6, 1, 1, 2].map(|tile| place(&mut driver, tile)) {
            driver.run(&format!("point {x} {y}; wait 1"));
        }
        assert_eq!(driver.state("board"), board);
    }
}

#[test]
fn numbers_can_stay_on_gliding_tiles_and_tiles_can_jump() {
    let after_a_key = |option| place(game_with(&[option], CORNER).run("key Left"), 1).x;
    let mut driver = game(CORNER);
    let (from, to) = (place(&mut driver, 1).x, place(&mut driver, 4).x);
    assert!((to + 1..from).contains(&after_a_key("Keep numbers visible")));
    assert_eq!(after_a_key("Instant tiles"), to);
}

#[test]
fn a_row_and_its_column_share_a_colour() {
    let mut driver = game_with(&["Row and column colours"], CORNER);
    let strongest = |channels: [u8; 3]| (0..3).max_by_key(|&index| channels[index]);
    let [top, left, inner, other] = [3, 7, 5, 8].map(|tile| strongest(glaze(&mut driver, tile)));
    assert!(top == left && inner == other && top != inner);
}

#[test]
fn undo_takes_moves_back_and_redo_restores_them_until_a_new_move() {
    let mut driver = game(CORNER);
    assert_eq!(driver.run("key Left; key Left; click Undo; key U; key U").state("board"), CORNER);
    assert_eq!(driver.run("expect assisted; click Redo; key Y").state("board"), TOP_ROW_SLID);
    driver.run("key U; key Up; key Y");
    assert_eq!(["board", "moves"].map(|key| driver.state(key)), ["1 5 2/4 0 3/7 8 6", "2"]);
}
