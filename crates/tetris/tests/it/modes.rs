//! The five solo modes and Versus, played through the real application.

use engine::testing::Driver;

use crate::player::{EVERY_LAYOUT, Play, open, open_with, program};

const TWO_PLAYERS: &str = "click Versus; click AI; click Start";

fn watch(mode: &str, speed_steps: usize) -> Driver {
    open(&format!("click Modes; click Player; click {mode};{}", "key +;".repeat(speed_steps)))
}

#[test]
fn every_mode_starts_from_its_button_with_hold_and_five_previews() {
    for mode in ["Marathon", "Sprint", "Ultra", "Dig", "Practice"] {
        let mut game = open(&format!("click Modes; click {mode}; expect Hold; expect Next"));
        assert_eq!((game.state("mode"), game.state("next").len()), (mode.to_lowercase(), 5));
        game.run(EVERY_LAYOUT);
    }
}

#[test]
fn c_or_shift_holds_x_turns_a_turns_twice_and_r_restarts() {
    let mut game = open("click Modes; click Marathon");
    assert_eq!(game.run("key C").state("hold"), "S");
    assert!(game.sounds("key C", "blocked"));
    assert_eq!(game.run("key Space; key Shift").state("hold"), "L");
    let upright = game.bounds("piece");
    let halved = game.run("key X; key X").state("piece");
    assert_eq!(game.run("key A").bounds("piece"), upright);
    assert_eq!(game.run("key A").state("piece"), halved);
    assert_eq!(game.run("key R").state("hold"), "-");
}

#[test]
fn sprint_and_dig_are_ranked_by_time_and_only_when_finished() {
    for (mode, table) in [("Sprint", 2), ("Dig", 4)] {
        let mut game = watch(mode, 7);
        game.run("wait 120; expect Finished; expect place 1; click Scores; expect 1 0:");
        game.run("expect pieces a second, AI");
        let mut game = open(&format!("click Modes; click {mode}"));
        game.top_out().run("wait 50; expect to go; click Menu; click Scores; key Down");
        game.run(&"key Right;".repeat(table)).run(&format!("expect {mode}; expect No results yet"));
    }
}

#[test]
fn clears_are_announced_as_they_happen() {
    let mut game = watch("Ultra", 2);
    let mut awaited = vec!["Tetris", "Back-to-back", "Combo 1"];
    while !awaited.is_empty() && game.run("wait 4; layout").state("over") == "false" {
        awaited.retain(|words| game.find(words).is_none());
    }
    assert_eq!(awaited, [""; 0]);
}

#[test]
fn practice_undoes_to_the_start_and_redoes() {
    let mut game = open("click Modes; click Practice; wait 200");
    let start = game.state("piece");
    // The first block locks with Down held, which the undo must not mistake for a new command.
    game.run("down Down; wait 100; up Down; key Space; key Space; key U; click Undo; wait 30");
    assert_eq!((game.number("pieces"), game.row()), (1, 18));
    assert_eq!(game.run("key Y; click Redo").number("pieces"), 3);
    assert_eq!(game.run("key U; key U; key Left; wait 30").bounds("piece")[..2], [3, 18]);
    assert_eq!(game.run("key U; key U").state("piece"), start);
}

#[test]
fn a_top_out_in_practice_can_be_undone() {
    let mut game = open("click Modes; click Practice");
    game.top_out().run("wait 200; expect Undo to go on; layout");
    assert_eq!(game.run("key U").state("over"), "false");
    game.top_out().run("wait 50; key Enter; key Enter; expect assisted");
}

#[test]
fn practice_shows_the_technique_as_it_goes_and_its_result_on_request() {
    for ask in [
        "key E",
        "touch; click Result; wait 50; expect Undo to go on; click Result",
        "key PadStart; click Result",
    ] {
        let mut game = open("click Modes; click Practice; key Left; key Right; key Space");
        game.run("expect Keys/piece 3.00; expect Wasted 2").run(ask);
        game.run("wait 50; key Enter; expect Finished; expect Wasted presses 2; expect Best combo");
    }
}

#[test]
fn whoever_takes_over_from_the_ai_is_named_scored_and_restarted_as_a_player() {
    for start in
        ["click Configure; click Player; click Close; click Play", "click Modes; click Player; click Ultra"]
    {
        let mut game = open(start);
        game.run("wait 600; key Escape; click Yes; click Replays; key Enter; wait 590; key T; key P; wait 1");
        assert!(game.find("AI").is_none() && game.find("AI plays").is_none());
        game.top_out().run("wait 50; key Enter; click Scores; click Assisted; expect , Player; click Close");
        assert_eq!(game.run("click Play again; key Space").number("pieces"), 1);
    }
}

#[test]
fn the_keys_on_show_include_those_that_every_game_has() {
    for start in ["click Play", "click Modes; click Practice", "click Versus; click Start"] {
        open(start).run("expect P Pause Esc Finish; upright; expect P Pause Esc Finish M Sound H Hint");
    }
}

#[test]
fn versus_shows_both_layouts_before_play() {
    let mut game = open("click Versus; click AI");
    game.run("expect Player one A D Move W Turn Q Reverse S Down Space Drop E Hold");
    game.run("expect Player two ← → Move ↑ Turn , Reverse ↓ Down Enter Drop . Hold");
}

#[test]
fn each_players_keys_and_gamepad_steer_their_own_block() {
    let layouts = [
        ("piece", "pieces", "piece2", "A D W Q S E Space"),
        ("piece2", "pieces2", "piece", "Left Right Up , Down . Enter"),
        ("piece", "pieces", "piece2", "PadLeft PadRight PadA PadB PadDown PadL1 PadUp"),
        ("piece2", "pieces2", "piece", "Pad2Left Pad2Right Pad2A Pad2B Pad2Down Pad2L1 Pad2Up"),
    ];
    for (own, count, other, keys) in layouts {
        let mut game = open(TWO_PLAYERS);
        let still = game.state(other);
        assert_eq!(game.state(own), still);
        let expected = [
            [2, 18, 3, 2],
            [3, 18, 3, 2],
            [4, 17, 2, 3],
            [3, 18, 3, 2],
            [3, 17, 3, 2],
            [4, 18, 2, 2],
            [3, 18, 3, 2],
        ];
        for (key, bounds) in keys.split(' ').zip(expected) {
            assert_eq!(game.run(&format!("key {key}")).bounds(own), bounds, "{key}");
        }
        assert_eq!((game.number(count), game.state(other)), (1, still));
    }
}

#[test]
fn against_the_ai_both_player_ones_keys_and_the_solo_keys_work() {
    let mut game = open("click Versus; click Start");
    assert_eq!(game.run("key A").column(), 2);
    assert_eq!(game.run("key Right; key A").bounds("piece"), [3, 17, 3, 2]);
    assert_eq!(game.run("key D; key A; key A").column(), 2);
}

#[test]
fn the_ai_has_five_strengths_and_fills_the_meter() {
    let mut game = open("click Versus; click 2 Casual; key Right; key Right; expect 5 Master");
    game.run("key Right; expect 1 Novice; key Left; click Start; expect AI 5");
    while game.number("incoming") == 0 && game.state("over") == "false" {
        game.run("wait 20");
    }
    let incoming = game.number("incoming");
    assert!(incoming > 0 && game.shows(&format!("Incoming {incoming}")));
    game.run(EVERY_LAYOUT).top_out().run("wait 50; expect AI 5 wins; click Menu; click Versus; key Up");
    game.run("expect won 0 and lost 1");
}

#[test]
fn a_duel_finished_with_escape_is_lost_in_the_record_as_in_its_replay() {
    let mut game = open("click Versus; click Start; key Space; key Escape; click Yes");
    game.run("click Versus; expect won 0 and lost 1; click Close; click Replays; expect Tally 0 – 1");
}

#[test]
fn the_record_against_the_ai_shows_wherever_the_focus_is() {
    let mut game = open("click Versus");
    for step in ["key Up", "key Up", "key Up", "touch", "upright", "shape 844 390"] {
        game.run(step).run("expect won 0 and lost 0; expect Rating 600?; expect Best match: 1");
    }
}

#[test]
fn a_duel_that_is_taken_over_does_not_count_again() {
    let mut game = open("click Versus; click Start");
    game.top_out().run("wait 90; click Watch replay; wait 8; key T; key P");
    game.top_out().run(
        "wait 90; expect assisted; click Menu; key Escape; click Menu; click Versus; expect won 0 and lost 1",
    );
}

#[test]
fn keys_bound_for_the_solo_modes_mean_the_same_against_the_ai() {
    // S and D are also player one's Down and Right.
    let keys = r#"(version: 1, data: (bindings: (keys: {"tetris.hold": [Char('S')], "left": [Char('D')]})))"#;
    let mut game = open_with("settings.ron", keys, "click Versus; expect S Hold; click Start");
    assert_eq!(game.run("key D").column(), 2);
    assert_eq!(game.run("key W; key S").state("hold"), "S");
}

#[test]
fn a_rematch_carries_the_tally_on() {
    let mut game = open(TWO_PLAYERS);
    game.top_out()
        .run("wait 50; expect Player 2 wins; expect Tally 0 – 1; expect Player 1 – Player 2; click Rematch");
    game.top_out().run("wait 50; expect Tally 0 – 2").run(EVERY_LAYOUT);
}

#[test]
fn the_daily_challenge_is_the_same_sprint_for_everyone() {
    let deals = [1, 2].map(|seed| {
        let mut game = Driver::new(program().then(|_| engine::screens::daily()), seed);
        game.run("date 2026-03-01; wait 1; click Sprint: 40 lines; key Space; expect Mode Sprint");
        (game.state("piece"), game.state("next"))
    });
    assert_eq!(deals[0], deals[1]);
}

#[test]
fn a_sundays_daily_is_a_faster_sprint_over_garbage() {
    let start = |date: &str| {
        let mut game = Driver::new(program().then(|_| engine::screens::daily()), 1);
        game.run(&format!("date {date}; wait 1; click Sprint: 40 lines"));
        (game.number("level"), game.state("field").matches('_').count())
    };
    assert_eq!([start("2027-01-04"), start("2027-01-10")], [(1, 0), (9, 8)]);
}

#[test]
fn the_music_hurries_while_the_stack_is_near_the_top() {
    let mut game = open("click Play");
    assert!(!game.sounds("key Space", "music-urgent"));
    while game.state("field").split('/').count() < 15 {
        assert!(!game.sounds("key Space", "music-urgent"));
    }
    assert!(game.sounds("key Space; wait 5", "music-urgent"));
}

#[test]
fn help_names_no_move_that_the_mode_lacks() {
    let mut classic = open("click Play; key P; click How to play; expect Drop");
    assert!(!classic.shows("Hold") && !classic.shows("180"));
    let mut retro = open("click Modes; click Retro; key P; click How to play");
    assert!(
        !retro.shows("Drop") && !retro.run("touch; expect Hurry").shows("Drop") && !retro.shows("flick up")
    );
    open("click Modes; click Master; key P; click How to play; expect Hold").run(EVERY_LAYOUT);
}

#[test]
fn help_states_the_aim_of_the_mode() {
    for (start, aim) in [
        ("Modes; click Sprint", "Beat the clock"),
        ("Modes; click Ultra", "Two minutes"),
        ("Modes; click Dig", "Dig down"),
        ("Modes; click Practice", "Take your time"),
        ("Drills; click Finesse", "Fewest presses"),
        ("Drills; click 4-wide", "Keep the combo"),
        ("Drills; click Openers; click TKI", "Build the shape"),
        ("Drills; click Digging; key Enter", "Solve it"),
    ] {
        open(&format!("click {start}; key P; click How to play; expect {aim}")).run(EVERY_LAYOUT);
    }
}
