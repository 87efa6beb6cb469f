//! Playing by gamepad, thumbs and mouse, and the promises that all games share.

use engine::testing::{check_game, wander};

use crate::player::{Play, open, program};

#[test]
fn the_promises_of_every_game_hold() {
    check_game(
        program,
        &["click Play", "click Modes; click Dig", "click Modes; click Practice", "click Versus; click Start"],
    );
}

#[test]
fn they_hold_with_delays_and_countdowns_and_in_a_drill() {
    let starts = [
        "click Modes; click Retro",
        "click Modes; click Master",
        "as-played; click Modes; click Sprint 20",
        "as-played; click Versus; click Start",
        "click Drills; click Finesse",
    ];
    check_game(program, &starts);
}

#[test]
fn the_lesson_is_finished_within_a_minute_by_keys_and_by_touch_alone() {
    let by_keys = [
        "key Left; key Left; key Left",
        "key Space",
        "key Up; key Space",
        "key C",
        "key Up; key Right; key Right; key Right; key Space",
    ];
    for is_touch in [false, true] {
        let mut game = open(if is_touch { "touch; shape 390 844; click Lesson" } else { "click Lesson" });
        for (number, steps) in (1..).zip(by_keys) {
            assert_eq!(game.run("layout").number("lesson"), number);
            let taps = steps
                .replace("key Up", "key Turn")
                .replace("key Space", "key Drop")
                .replace("key C", "key Hold")
                .replace("key", "click");
            game.run(if is_touch { &taps } else { steps }).run("wait 150");
        }
        assert_eq!(game.state("lesson"), "done");
    }
}

#[test]
fn random_input_breaks_nothing() {
    wander(program, 1, 3000);
}

#[test]
fn a_gamepad_alone_starts_and_plays_a_mode() {
    let mut game = open("key PadDown; key PadA; key PadA; key PadLeft; key PadA");
    assert_eq!(game.bounds("piece"), [3, 17, 2, 3]);
    assert_eq!(game.run("key PadB; key PadX").bounds("piece"), [2, 17, 3, 2]);
    game.run("key PadR1; key PadUp");
    assert_eq!((game.state("hold"), game.number("pieces")), ("S".into(), 1));
}

#[test]
fn thumb_buttons_play_in_both_orientations_and_two_work_at_once() {
    for orientation in ["upright", "sideways"] {
        let mut game = open(&format!("touch; {orientation}; click Modes; click Sprint"));
        assert_eq!(game.run("click Right; click Turn").bounds("piece"), [5, 17, 2, 3]);
        assert_eq!(game.run("click Reverse; click Half turn; click Down").bounds("piece"), [4, 16, 3, 2]);
        let [left, drop] = ["Left", "Drop"].map(|word| game.find(word).expect("a thumb button").center());
        game.run(&format!("click Hold; finger 1 down {} {}; wait 20", left.x, left.y));
        game.run(&format!("finger 2 down {} {}; wait 8", drop.x, drop.y));
        assert_eq!((game.state("hold"), game.number("pieces"), game.column()), ("S".into(), 1, 0));
    }
}

#[test]
fn the_mouse_drags_turns_holds_and_drops() {
    let mut game = open("click Modes; click Practice; press 320 100; point 284 102; release 284 102; wait 1");
    assert_eq!(game.column(), 1);
    assert_eq!(game.run("click-at 350 100").bounds("piece"), [2, 17, 2, 3]);
    assert_eq!(game.run("press 320 100; point 320 152; wait 30; release 320 152; wait 1").row(), 14);
    assert_eq!(game.run("press 320 200; release 322 130; wait 1").state("hold"), "S");
    assert_eq!(game.run("click-at 325 345").number("pieces"), 1);
    assert_eq!(game.run("press 320 100; wait 5; release 325 200; wait 1").number("pieces"), 2);
}

#[test]
fn in_retro_a_fast_drag_loses_no_step_and_a_flick_hurries_only_its_own_block() {
    let mut game = open("touch; click Modes; click Retro");
    let (column, row) = (game.column(), game.row());
    game.run("finger 1 down 350 100; finger 1 move 298 100; finger 1 up 298 100; wait 12");
    assert_eq!(game.column(), column - 3);
    game.run("finger 1 down 320 100; finger 1 move 320 152; wait 20; finger 1 up 320 152; wait 1");
    assert_eq!(game.row(), row - 3);
    game.run("finger 1 down 320 100; wait 2; finger 1 up 320 200; wait 70");
    assert_eq!((game.number("pieces"), game.row()), (1, 18));
}

#[test]
fn two_fingers_steer_the_two_wells() {
    let mut game =
        open("touch; click Versus; click AI; click Start; finger 1 down 220 150; finger 2 down 420 150");
    game.run("finger 1 move 186 150; finger 2 move 454 150; wait 1");
    assert_eq!([game.column(), game.bounds("piece2")[0]], [1, 5]);
}

#[test]
fn the_coach_marks_a_place_in_the_well() {
    let mut game = open("click Play; wait 5");
    let is_marked = |game: &mut engine::testing::Driver| {
        let image = game.canvas().image();
        (240..400).any(|x| image.pixel(x, 344) == engine::gfx::palette::LIGHT_GREEN)
    };
    assert!(!is_marked(&mut game));
    assert!(is_marked(game.run("key H; wait 30")));
}
