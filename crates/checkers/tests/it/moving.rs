//! Making moves at the board, and being refused.

use crate::table::{Player, START, first_page, game_from, two_players};

const AFTER_C3_D4: &str = "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15";
/// Black's man on g3 can jump f4 and f6.
const DOUBLE_JUMP: &str = "B:W14,22,32:B4,9";

#[test]
fn the_first_button_starts_two_players_with_black_at_the_bottom() {
    let mut driver = first_page();
    driver.run("key Enter; expect Black to move");
    assert_eq!(driver.state("fen"), START);
    let (a1, h8) = (driver.center("a1"), driver.center("h8"));
    assert!(a1.x < h8.x && a1.y > h8.y);
    driver.enter("c3 d4").run("expect Red to move");
}

#[test]
fn every_way_of_typing_a_move_means_the_same() {
    for text in ["c3 d4", "C3-D4", "c3d4", "c3 to d4", "11-15"] {
        assert_eq!(two_players().enter(text).state("fen"), AFTER_C3_D4, "{text}");
    }
}

#[test]
fn clicks_a_drag_a_finger_the_keys_and_a_gamepad_all_move() {
    assert_eq!(two_players().tap("c3 d4").state("fen"), AFTER_C3_D4);
    assert_eq!(two_players().drag("c3", "d4").state("fen"), AFTER_C3_D4);
    assert_eq!(two_players().run("touch; upright").drag("c3", "d4").state("fen"), AFTER_C3_D4);
    let keys = "key Left; key Right; key Enter; key Up; key Right; key Space";
    assert_eq!(two_players().run(keys).state("fen"), AFTER_C3_D4);
    let pad = "key PadLeft; key PadRight; key PadA; key PadUp; key PadRight; key PadA";
    assert_eq!(two_players().run(pad).state("fen"), AFTER_C3_D4);
}

#[test]
fn a_second_click_puts_a_piece_back_and_another_piece_takes_its_place() {
    assert_eq!(two_players().tap("c3 c3 d4").run("expect no piece on d4").state("fen"), START);
    assert_eq!(two_players().tap("a3 c3 d4").state("fen"), AFTER_C3_D4);
}

#[test]
fn while_the_box_holds_text_no_key_is_a_hotkey_and_escape_clears_it() {
    let mut driver = two_players();
    driver.enter("c3 d4").run("type hpmurn?; expect hpmurn?; expect Sound on; key Backspace; key Escape");
    assert!(["hpm", "Paused", "Finish?", "Resign?"].iter().all(|text| !driver.shows(text)));
    assert_eq!(driver.state("fen"), AFTER_C3_D4);
    driver.run("key Escape; expect Finish?");
}

#[test]
fn on_a_touch_screen_the_box_shows_only_once_a_key_is_typed() {
    let mut driver = two_players();
    assert!(driver.shows("Type a move"));
    assert!(!driver.run("touch; expect Choose a piece").shows("Type a move"));
    assert_eq!(driver.run("type c3 d4; expect c3 d4; key Enter").state("fen"), AFTER_C3_D4);
}

#[test]
fn the_chosen_pieces_moves_and_the_last_move_are_marked() {
    let mut driver = two_players();
    let [b4, d4, f4] = ["b4", "d4", "f4"].map(|cell| driver.pixels(cell));
    driver.tap("c3");
    assert!(driver.pixels("b4") != b4 && driver.pixels("d4") != d4 && driver.pixels("f4") == f4);
    let marked = driver.tap("d4").run("wait 30").pixels("c3");
    assert!(driver.enter("b6 a5").run("wait 30").pixels("c3") != marked);
}

#[test]
fn a_multiple_jump_goes_step_by_step_and_each_jumped_piece_disappears() {
    let mut driver = game_from(DOUBLE_JUMP);
    assert_eq!(driver.tap("g3 e5").run("wait 60; expect Black to move").state("fen"), "B:W22,32:B4,18");
    assert_eq!(driver.letters("f4"), None);
    driver.enter("a1 b2").run("expect must finish the jump");
    assert_eq!(driver.tap("g7").state("fen"), "W:W32:B4,25");
    assert_eq!(game_from(DOUBLE_JUMP).enter("9x18x25").state("fen"), "W:W32:B4,25");
}

#[test]
fn crowning_ends_the_turn_and_a_kings_jumps_may_come_full_circle() {
    assert_eq!(game_from("B:W26,27:B22").tap("f6 d8").state("fen"), "W:W27:BK31");
    let circle = game_from("B:W14,15,22,23,32:BK10").tap("e3 g5 e7 c5 e3").state("fen");
    assert_eq!(circle, "W:W32:BK10");
}

#[test]
fn a_crown_comes_back_from_the_pile_and_the_captures_stay() {
    let mut driver = game_from("W:W19,21:B15,28");
    driver.enter("19x10").run("wait 60");
    assert_eq!((driver.state("captures"), driver.state("piles")), ("0,1".into(), "0,1".into()));
    let plate = |driver: &mut engine::testing::Driver| {
        let (caption, image) = (driver.find("Captures").unwrap(), driver.canvas().image());
        (0..120).map(|x| image.pixel(caption.x + x, caption.bottom() + 34)).collect::<Vec<_>>()
    };
    let with_disc = plate(&mut driver);
    driver.enter("28-32").run("wait 60");
    assert_eq!((driver.state("captures"), driver.state("piles")), ("0,1".into(), "0,0".into()));
    assert!(plate(&mut driver) != with_disc);
    assert_eq!((driver.letters("b8"), driver.beside("Captures")), (Some("BK".into()), "1".into()));
    assert!(driver.output("sounds").contains("crown"));
}

#[test]
fn each_wrong_move_has_its_own_message_and_changes_nothing() {
    const OPEN: &str = "B:W21,32:B4,8,15";
    let cases = [
        (START, "hello", "Cannot read that move"),
        (START, "zzz", "Cannot read that move"),
        (START, "h2 i3", "i3 is off the board"),
        (START, "c3 c4", "c4 is a light square"),
        (START, "d4 e5", "no piece on d4"),
        (START, "b6 a5", "b6 is your opponent's piece"),
        (START, "c3 c5", "is not diagonal"),
        (OPEN, "d4 g7", "g7 is too far"),
        (OPEN, "d4 e3", "Only a king may move backwards"),
        (START, "b2 c3", "c3 is already taken"),
        (START, "b2 d4", "cannot jump your own piece"),
        (START, "c3 e5", "nothing to jump on d4"),
        (DOUBLE_JUMP, "a1 b2", "Capture is compulsory: Black must jump g3xe5"),
        (DOUBLE_JUMP, "g3 e5 d6", "must finish the jump"),
    ];
    for (fen, text, message) in cases {
        let mut driver = game_from(fen);
        driver.enter(text).run(&format!("wait 20; expect {message}"));
        assert_eq!(driver.state("fen"), fen, "{text}");
        crate::table::check_layouts(&mut driver);
    }
}

#[test]
fn a_message_stays_until_the_next_input() {
    let mut driver = two_players();
    driver.tap("c3 c4").run("wait 1200; point 10 200; wait 1; expect light square; key Left");
    assert!(!driver.shows("light square"));
}

#[test]
fn a_compulsory_capture_is_shown_on_the_board() {
    let mut driver = game_from(DOUBLE_JUMP);
    let landing = driver.pixels("e5");
    assert!(driver.enter("a1 b2").pixels("e5") != landing);
}
