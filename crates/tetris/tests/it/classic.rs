//! The Classic game, played through the real application.

use crate::player::{EVERY_LAYOUT, Play, open, open_configured};

#[test]
fn the_game_page_has_its_labels() {
    let mut game = open("click Play");
    for label in ["Next", "Group", "Score", "Lines", "Level", "Normal", "Player"] {
        assert!(game.find(label).is_some(), "{label}");
    }
}

#[test]
fn the_smallest_and_largest_fields_fit_every_layout() {
    for size in
        ["width: 5, height: 10", "width: 5, height: 40", "width: 20, height: 10", "width: 20, height: 40"]
    {
        open_configured(size, "click Configure").run(EVERY_LAYOUT);
        open_configured(size, "click Play").top_out().run("wait 20").run(EVERY_LAYOUT);
        open_configured(&format!("{size}, ai: true"), "click Play; wait 9").run(EVERY_LAYOUT);
    }
}

#[test]
fn the_keys_move_turn_and_drop() {
    let mut game = open("click Play");
    assert_eq!(game.bounds("piece"), [3, 18, 3, 2]);
    assert_eq!(game.run("key Left").column(), 2);
    assert_eq!(game.run("key Right; key Right").column(), 4);
    assert_eq!(game.run("key Up").bounds("piece"), [5, 17, 2, 3]);
    assert_eq!(game.run("key Z; key Z").bounds("piece"), [4, 17, 2, 3]);
    assert_eq!(game.run("key C; key A; key R").bounds("piece"), [4, 17, 2, 3]);
    assert_eq!(game.run("key Space").number("pieces"), 1);
}

#[test]
fn a_block_falls_a_row_a_second_and_twenty_with_down() {
    let mut game = open("click Play; wait 60");
    assert_eq!(game.row(), 17);
    assert!((6..=7).contains(&game.run("down Down; wait 30; up Down").row()));
    assert_eq!(open_configured("level: 5", "click Play; wait 107").row(), 13);
}

#[test]
fn a_held_direction_repeats_and_turns_and_drops_do_not() {
    let mut game = open("click Play; down Right; wait 10");
    assert_eq!(game.column(), 4);
    assert_eq!(game.run("wait 3").column(), 6);
    assert_eq!(game.run("down Left; wait 1").column(), 5);
    assert_eq!(game.run("up Left; wait 4").column(), 7);
    assert_eq!(game.run("up Right; down Up; wait 50").bounds("piece")[2], 2);
    assert_eq!(game.run("down Space; wait 90").number("pieces"), 1);
}

#[test]
fn a_block_kicks_off_the_wall_and_locks_half_a_second_after_landing() {
    let mut game = open("click Play; key Up; down Left; wait 20; up Left; key Z");
    assert_eq!((game.column(), game.bounds("piece")[2]), (0, 3));
    game.run("down Down");
    while game.row() > 0 {
        game.run("wait 1");
    }
    assert_eq!(game.run("wait 28").number("pieces"), 0);
    assert_eq!(game.run("wait 3").number("pieces"), 1);
}

#[test]
fn a_pause_stops_the_game_and_lets_go_of_held_keys() {
    let mut game = open("click Play; down Left; wait 2; key P");
    let piece = game.state("piece");
    assert_eq!(game.run("key Space; wait 200; up Left; key P; wait 20").state("piece"), piece);
}

#[test]
fn every_action_has_a_sound_until_m_is_pressed() {
    let mut game = open("click Play");
    for (key, sound) in
        [("Left", "shift"), ("Up", "turn"), ("Down", "down"), ("Space", "drop"), ("Space", "lock")]
    {
        assert!(game.sounds(&format!("key {key}"), sound), "{sound}");
    }
    assert!(!game.run("key M").sounds("key Left", "shift"));
    assert!(game.sounds("key M", "korobeiniki"));
}

#[test]
fn escape_asks_and_yes_leads_to_the_start_page() {
    let mut game = open("click Play; key Escape; click No; key Space");
    assert_eq!(game.number("pieces"), 1);
    game.run("key Escape; click Yes; click Scores; expect No results yet");
}

#[test]
fn a_line_scores_and_finishing_asks_for_a_name_and_lists_the_configuration() {
    let mut game = open_configured("width: 5, level: 2", "click Play");
    game.clear_a_line().run("expect Single +100");
    assert_eq!([game.number("score"), game.number("lines")], [100, 1]);
    game.run("key Escape; click Yes; type Pam; key Enter; click Scores");
    game.run("expect 1 100; expect Pam 5×20, level 2, Normal, Player");
}

#[test]
fn topping_out_leads_within_a_second_to_the_name_and_the_result() {
    let mut game = open_configured("width: 5", "click Play");
    game.clear_a_line().top_out().run("wait 50; expect place 1; type Ann; key Enter; expect Game over");
    // The O took two taps to the wall, where holding the key is one press.
    game.run("expect Pieces a second; expect Keys a piece; expect Wasted presses 1").run(EVERY_LAYOUT);
}

#[test]
fn the_ai_plays_at_the_watchers_speed_and_is_entered_unasked() {
    let mut game = open_configured("ai: true, extended: true", "click Play; key Space; expect Speed 1×");
    assert_eq!(game.number("pieces"), 0);
    game.run(&"click Faster;".repeat(8)).run("key -; key +; key +; expect Speed 1000×; wait 1; key P");
    let lines = game.number("lines");
    assert!(lines >= 10 && game.number("level") == 1 + lines / 10);
    assert_eq!(game.run("wait 5").number("lines"), lines);
    game.run("key Escape; click Yes; click Scores; expect Extended, AI; click People; expect No results yet");
}
