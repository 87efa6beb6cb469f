//! Choosing a size, moving tiles, solving and counting.

use std::collections::BTreeSet;

use engine::Unit;
use engine::gfx::Point;

use crate::player::*;

#[test]
fn the_first_page_asks_for_a_size_by_button_or_key() {
    for size in ["3", "4", "5"] {
        for step in [format!("click {size}x{size}"), format!("key {size}")] {
            assert_eq!(first_page().run("expect Choose a size").run(&step).state("size"), size);
        }
    }
}

#[test]
fn every_size_up_to_ten_is_on_offer_and_shows_all_its_tiles() {
    for size in 2..=10 {
        let mut driver = first_page();
        driver.run(&format!("click Other size; click {size}x{size}"));
        assert_eq!(numbers(&mut driver).len(), size * size - 1);
    }
}

#[test]
fn the_flags_start_a_game_at_once() {
    let data = tempfile::tempdir().unwrap();
    let run = |flags: [&str; 2]| run_script(data.path(), &flags, "state");
    assert!(run(["--size", "7"]).1.contains("size=7\n"));
    assert!(run(["--size", "5x3"]).1.contains("size=5x3\n"));
    for board in [CORNER, "1 2 3/4 0 5"] {
        assert!(run(["--board", board]).1.contains(&format!("board={board}\n")));
    }
    assert!(run(["--board", "8 6 7\n2 5 4\n3 _ 1"]).1.contains("board=8 6 7/2 5 4/3 0 1\n"));
    assert_eq!(
        [run(["--size", "11"]).0, run(["--size", "3x1"]).0, run(["--board", "2 1/3 0"]).0],
        [2, 2, 1].map(Some)
    );
}

#[test]
fn a_rectangle_has_par_a_hint_a_review_and_tables_of_its_own() {
    let mut driver = first_page();
    driver
        .run("click Other size; click Rectangle; click Down; layout; click Start")
        .set_search_nodes(100_000);
    assert_eq!((driver.state("size").as_str(), numbers(&mut driver).len()), ("5x4", 19));
    driver.run("paste 1 2 3/0 4 5; wait 5; expect optimal; key H; wait 5; expect Move 4 left; key H; key N");
    let back = move_once(&mut driver);
    solve_by_keys(driver.run(&format!("key {back}")), 0);
    wait_for(&mut driver, "lost ground");
    driver.run("click Review; expect 2 over par; click Close; click Scores; expect 3x2 time");
}

#[test]
fn scores_opens_the_table_in_which_the_game_set_a_record() {
    let mut driver = first_page();
    driver.run("click Other size; click 2x2");
    for _ in 0..8 {
        let back = move_once(&mut driver);
        driver.run(&format!("key {back}"));
    }
    solve_by_keys(&mut driver, 0);
    driver.run("click Scores; expect 2x2 time; click Close; key N");
    let back = move_once(&mut driver);
    solve_by_keys(driver.run(&format!("wait 300; key {back}")), 0);
    driver.run("expect Best moves; click Scores; expect 2x2 moves");
}

#[test]
fn every_new_game_is_a_fresh_unsolved_deal() {
    let mut driver = first_page();
    driver.run("key 3");
    let deals: BTreeSet<_> = (0..10).map(|_| driver.run("key N").state("board")).collect();
    assert_eq!(deals.len(), 10);
    assert!(!deals.contains("1 2 3/4 5 6/7 8 0"));
}

#[test]
fn a_game_with_ten_seconds_on_its_clock_is_not_replaced_unasked() {
    let paste = format!("paste {NEARLY_SOLVED}; wait 1");
    for (leave, title) in [("click New game", "Start again?"), (paste.as_str(), "Change board?")] {
        assert_eq!(game(CORNER).run("key Left; wait 590").run(leave).state("moves"), "0");
        let mut driver = game(CORNER);
        driver.run("key Left; wait 600");
        for no in ["click No", "key N", "key Enter", "key Escape", "click Back", "key PadB"] {
            let ticks = driver.run(leave).state("ticks");
            assert!(driver.run("key H; key S; wait 30; layout").shows(title));
            assert_eq!((numbers(&mut driver).len(), driver.state("ticks")), (0, ticks));
            assert!(!driver.run(no).shows(title), "{no}");
            assert_eq!((numbers(&mut driver).len(), driver.state("moves").as_str()), (8, "1"), "{no}");
        }
        driver.run(leave).run("upright; layout; touch; layout; sideways; layout; click Yes");
        assert_eq!(driver.state("moves"), "0");
        assert_eq!(driver.state("board") == NEARLY_SOLVED, leave == paste);
    }
}

#[test]
fn a_solved_game_is_replaced_unasked_however_long_it_took() {
    let mut driver = game(CORNER);
    driver.run("key Left; wait 700; key Left; key Up; key Up; expect Solved!; click New game");
    assert_eq!(driver.state("solved"), "false");
}

#[test]
fn tiles_are_large_and_their_numbers_have_one_colour() {
    let mut driver = first_page();
    let places = numbers(driver.run("key 5"));
    // The default window doubles the canvas, and the crack between two tiles is two pixels wide.
    assert!(2 * (places[11].1.y - places[6].1.y - 2) >= 80);
    for (tile, _) in places {
        let area = driver.find(&tile.to_string()).unwrap();
        let image = driver.canvas().image();
        let row = (area.x..area.right()).map(|x| image.pixel(x, area.y + 1).channels());
        assert_eq!(row.max(), Some([255; 4]), "tile {tile}");
        assert!(image.pixel(area.x - 3, area.y).channels()[0] < 128, "tile {tile}");
    }
}

#[test]
fn a_click_slides_a_tile_beside_the_gap_and_no_other() {
    let mut driver = game(CORNER);
    driver.run("click 2; click 5; click 7; click 6");
    assert_eq!(driver.state("board"), CORNER);
    assert!(driver.output("sounds").ends_with("blocked\n\n"));
    assert_eq!(driver.run("click 4").state("board"), "4 1 2/0 5 3/7 8 6");
}

#[test]
fn an_arrow_slides_the_tile_that_can_move_that_way() {
    for prefix in ["", "Pad"] {
        let mut driver = game(CORNER);
        let mut press = |key: &str| driver.run(&format!("key {prefix}{key}")).state("board");
        assert_eq!([press("Right"), press("Down")], [CORNER, CORNER]);
        assert_eq!(press("Left"), "1 0 2/4 5 3/7 8 6");
        assert_eq!(press("Up"), "1 5 2/4 0 3/7 8 6");
        assert_eq!(press("Right"), "1 5 2/0 4 3/7 8 6");
        assert_eq!(press("Down"), "0 5 2/1 4 3/7 8 6");
    }
}

#[test]
fn a_finger_taps_or_swipes_for_one_move() {
    let mut driver = game(CORNER);
    let Point { x, y } = place(driver.run("touch"), 1);
    driver.run(&format!(
        "press {x} {y}; point {} {y}; point {} {y}; release 150 {y}; wait 1",
        x - 30,
        x - 90
    ));
    assert_eq!(driver.state("board"), "1 0 2/4 5 3/7 8 6");
    assert_eq!(driver.run("click 5").state("board"), "1 5 2/4 0 3/7 8 6");
    driver.run("press 430 300; release 430 250; wait 1");
    assert_eq!(driver.state("board"), "1 5 2/4 8 3/7 0 6");
}

#[test]
fn a_tile_glides_without_its_number_which_appears_on_arrival() {
    let mut driver = game(CORNER);
    let from = place(&mut driver, 1);
    let [to, between] = [from - Point::new(140, 0), from - Point::new(45, 0)];
    let [felt, glaze] = [to, between].map(|at| pixel(&mut driver, at));
    driver.run("key Left");
    assert!(numbers(&mut driver).iter().all(|&(tile, _)| tile != 1));
    assert_eq!(pixel(&mut driver, to), felt, "it has not arrived");
    assert!(pixel(&mut driver, between)[2].abs_diff(glaze[2]) < 40, "it is on the way");
    assert_eq!(place(driver.run("wait 10"), 1), from - Point::new(113, 0));
}

#[test]
fn input_during_a_glide_counts_at_once_and_in_order() {
    let mut driver = game(CORNER);
    driver.run("down Left; up Left; down Left; up Left; down Up; up Up; wait 1");
    assert_eq!(driver.state("board"), "1 2 3/4 5 0/7 8 6");
    assert_eq!(driver.run("click 6").state("solved"), "true");
}

#[test]
fn a_solved_board_is_red_uncovered_and_still() {
    let mut driver = game(NEARLY_SOLVED);
    assert!(!is_red(glaze(&mut driver, 1)));
    driver.run("key Left").run(SETTLE).run("key Right; click 8; click 6; key U; wait 600");
    assert_eq!((driver.state("board").as_str(), driver.state("moves").as_str()), ("1 2 3/4 5 6/7 8 0", "1"));
    assert!((1..=8).all(|tile| is_red(glaze(&mut driver, tile))));
    assert!(driver.output("sounds").contains("solved"));
    driver.run("click New game");
    assert_eq!(["size", "moves", "solved"].map(|key| driver.state(key)), ["3", "0", "false"]);
    assert_ne!(driver.state("board"), NEARLY_SOLVED);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last_but_not_in_a_pause() {
    let mut driver = game(CORNER);
    driver.run("wait 100; expect 0:00.00; key Left; wait 58; expect 0:01.00; key P; wait 100");
    assert_eq!((numbers(&mut driver).len(), driver.state("ticks").as_str()), (0, "60"));
    driver.run("key P; key Left; key Up; key Up; wait 100");
    assert_eq!((numbers(&mut driver).len(), driver.state("ticks").as_str()), (8, "66"));
}

#[test]
fn the_menu_of_a_solved_board_leads_to_its_history() {
    let mut driver = game(CORNER);
    driver.run("key Left; key Left; key Up; key Up; wait 200; key P; layout; click History; expect 4 moves");
}

#[test]
fn a_pause_looks_the_same_whatever_the_board() {
    let field = |board| {
        let mut driver = game(board);
        driver.run("key P");
        let image = driver.canvas().image();
        (0..360).flat_map(|y| (140..500).map(move |x| image.pixel(x, y))).collect::<Vec<_>>()
    };
    assert!(field(CORNER) == field(NEARLY_SOLVED));
}

#[test]
fn each_size_keeps_its_best_time_and_moves() {
    let mut driver = first_page();
    let moves = solve_by_keys(driver.run("key 3"), 0);
    let time = Unit::Time.format(driver.state("ticks").parse().unwrap());
    driver.run("expect Best time and moves; click Scores; expect 3x3 time").run(&format!("expect {time}"));
    driver.reopen(program()).set_search_nodes(0).run("key 3");
    assert_eq!(
        [beside(&mut driver, "Best time"), beside(&mut driver, "Best moves")],
        [time, moves.to_string()]
    );
    assert_eq!(beside(driver.run("key Escape; click Yes; key 5"), "Best time"), "-");
}

#[test]
fn neither_a_set_board_nor_an_assisted_game_is_a_best_result() {
    let mut driver = game(NEARLY_SOLVED);
    assert_eq!(beside(driver.run("key Left; expect not ranked"), "Best moves"), "-");
    driver.set_search_nodes(100_000).run("key N; key S; wait 400; expect Solved!; expect Assisted");
    assert_eq!(beside(&mut driver, "Best moves"), "-");
}
