//! The editor and fumens, through the real application.

use crate::player::{EVERY_LAYOUT, Play, open};

/// A T-spin double with the comment "TSD", and the page after it.
const DOUBLE: &str = "https://fumen.zui.jp/?v115@HhD8FeC8CeH8AeE8JeFLYDAUNSBAvhAAAA";

#[test]
fn the_pointer_paints_rubs_out_and_is_undone_and_the_position_is_played() {
    let mut game =
        open("click Editor; press 25 315; point 125 315; release 125 315; wait 30; click T; click-at 25 295");
    assert_eq!(game.state("field"), "T_________/XXXXXX____");
    assert_eq!(game.run("wait 30; click-at 25 295").state("field"), "XXXXXX____");
    game.run("click Undo; click Queue; click I; click O; click Erase; click Hold; click S").run(EVERY_LAYOUT);
    game.run("click Play; expect Practice");
    assert_eq!([game.state("field"), game.state("hold")], ["T_________/XXXXXX____", "S"]);
    assert_eq!(game.run("click Right; click Right; click Right; click Drop").number("lines"), 1);
}

#[test]
fn keys_alone_paint_and_type_the_queue() {
    let mut game = open("click Editor; type tiqz; key Backspace");
    // The well lies beyond the palette.
    game.run(&"key Left;".repeat(8)).run("key Enter; expect cursor");
    game.run("key Enter; key Up; key Left; key Enter; key Escape; expect Editor");
    assert_eq!([game.state("field"), game.state("next")], ["___X______/____X_____", "TI"]);
}

#[test]
fn a_pasted_fumen_opens_with_its_pages_and_comments_and_copies_whole() {
    for place in ["", "click Editor", "click Modes; click Practice"] {
        let mut game = open(place);
        game.run(&format!("paste {DOUBLE}; wait 1; expect Page 1 of 2; expect TSD")).run(EVERY_LAYOUT);
        assert_eq!(game.run("click Next; expect Page 2 of 2").state("field"), "XXXX______");
        assert!(DOUBLE.ends_with(game.run("click Copy fumen").output("clipboard").trim()));
        assert_eq!(game.run("click Prev; click Play").bounds("piece"), [3, 18, 3, 2]);
    }
}

#[test]
fn a_cut_fumen_gets_its_cause() {
    for place in ["", "click Editor", "click Modes; click Practice"] {
        open(place).run(&format!("paste {}; wait 1; expect cut short in page 1", &DOUBLE[..40]));
    }
}

#[test]
fn a_perfect_clear_is_found_for_practice_stepped_through_and_played_along() {
    let mut game = open(
        "click Modes; click Practice; key Space; key U; click Edit; click Find a perfect clear; wait 120",
    );
    game.run("expect step 1 of 10; click Next; expect step 2 of 10").run(EVERY_LAYOUT);
    game.run("click Play; expect Fill the outline; click Solution; wait 2000");
    assert_eq!([game.state("field"), game.state("lines")], ["", "4"]);
}

#[test]
fn where_there_is_no_perfect_clear_the_editor_says_why() {
    let mut game = open("click Editor; click Find a perfect clear; wait 5; expect Set the queue first");
    game.run("type sssss; click Find a perfect clear; wait 20; expect make no perfect clear");
}

#[test]
fn a_moment_of_play_copies_as_a_fumen_where_the_field_fits_one() {
    let mut game = open("click Modes; click Dig; key C; key P; click Copy fumen");
    let (field, copied) = (game.state("field"), game.output("clipboard"));
    let editor = open(&format!("paste {}; wait 1", copied.trim()));
    assert_eq!(
        [editor.state("field"), editor.state("hold"), editor.state("next")],
        [field.as_str(), "S", "OLTIZJ"]
    );
    assert!(!crate::player::open_configured("width: 12", "click Play; key P").shows("fumen"));
}

#[test]
fn a_painted_field_is_there_again_after_leaving() {
    let mut game = open("click Editor; wait 30; click-at 120 300");
    let field = game.state("field");
    assert!(field.contains('X'));
    assert_eq!(game.run("key Escape; wait 30; click Editor").state("field"), field);
}
