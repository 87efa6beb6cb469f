//! Countdowns, handling from the pause, the finesse coach, Retro, Master and the review.

use crate::player::{EVERY_LAYOUT, Play, open, program};

#[test]
fn timed_modes_and_versus_count_down_with_the_queue_in_view_and_a_direction_charging() {
    for start in ["Modes; click Sprint", "Modes; click Ultra", "Modes; click Dig", "Versus; click Start"] {
        let mut game = open(&format!("as-played; click {start}; expect Next"));
        assert!(game.find("3").is_some() && game.sounds("wait 31", "count"));
        assert_eq!([game.state("piece"), game.state("next"), game.state("ticks")], ["", "SOLTI", "0"]);
        assert!(game.sounds("down Right; key Space; wait 66", "go"));
        assert_eq!((game.column(), game.number("pieces")), (7, 0));
    }
    let mut drill = open("as-played; click Drills; click Finesse; wait 31");
    assert_eq!([drill.state("piece"), drill.state("ticks")], ["", "0"]);
    assert_ne!(drill.run("wait 66").run(EVERY_LAYOUT).state("piece"), "");
    assert_ne!(open("as-played; click Modes; click Marathon").state("piece"), "");
}

#[test]
fn the_short_and_long_sprints_have_tables_of_their_own() {
    let mut game = open(&format!("click Modes; click Player; click Sprint 20; {}", "key +;".repeat(7)));
    game.run("wait 120; expect Finished; click Scores; expect Sprint 20; expect pieces a second, AI");
    open("click Modes; click Sprint 100; expect To go 100").run(EVERY_LAYOUT);
}

#[test]
fn versus_shows_the_attack_a_minute_in_every_layout_and_on_the_result() {
    for start in ["click Versus; click Start", "click Versus; click AI; click Start"] {
        let mut game = open(start);
        game.run("expect Attack/min 0.0; upright; expect Attack/min").run(EVERY_LAYOUT);
        game.top_out().run("wait 90; expect Attack a minute").run(EVERY_LAYOUT);
    }
}

#[test]
fn handling_is_reached_from_the_pause_and_applies_however_the_next_run_starts() {
    const INSTANT: &str = "click Handling; key Down; key Left; key Left; expect Instant; click Close";
    let reaches_the_wall_at_once = |game: &mut engine::testing::Driver| {
        game.run("down Left; wait 12; up Left").column() == 0 && game.state("pieces") == "0"
    };
    for (start, again) in [
        ("click Modes; click Sprint", "click Resume; key R"),
        ("click Play", "click Restart"),
        ("click Versus; click Start", "click Restart"),
        ("click Modes; click Master", "click Restart"),
    ] {
        let mut game = open(&format!("{start}; key P; {INSTANT}; click Resume"));
        assert!(!reaches_the_wall_at_once(&mut game), "{start}");
        assert!(reaches_the_wall_at_once(game.run("key P").run(again)), "{start}");
    }
    let mut game = open(&format!(
        "click Modes; click Sprint; key Space; key P; click Save and leave; click Configure; {INSTANT}"
    ));
    assert!(reaches_the_wall_at_once(game.reopen(program()).run("click Continue; key P; key R")));
}

#[test]
fn r_starts_again_from_the_result() {
    let mut game = open("click Modes; click Sprint");
    game.top_out().run("wait 90; expect to go; key R");
    assert_eq!((game.state("over"), game.number("pieces")), ("false".into(), 0));
}

#[test]
fn the_finesse_coach_sounds_and_shows_the_shortest_way_once_it_is_switched_on() {
    const THREE_TAPS: &str = "key Left; key Left; key Left; key Space";
    assert!(!open("click Modes; click Sprint").sounds(THREE_TAPS, "fault"));
    let mut game = open(
        "click Configure; click Handling; click Finesse coach; click Close; click Close; click Modes; click Sprint",
    );
    assert!(game.sounds(THREE_TAPS, "fault"));
    game.run("expect Shortest way Hold ←").run(EVERY_LAYOUT);
    assert!(!game.sounds("wait 200; key Space", "fault") && !game.shows("Shortest way"));
}

#[test]
fn faults_are_marked_on_the_replays_bar() {
    let marks = |steps: &str| {
        let mut game = open(&format!("click Modes; click Sprint; wait 60; {steps}; key Space; wait 60"));
        let image = game.top_out().run("wait 90; click Watch replay").canvas().image();
        image.pixels().iter().filter(|&&pixel| pixel == engine::gfx::palette::YELLOW).count()
    };
    assert_eq!(marks("key Left; key Right") - marks("wait 4"), 6);
}

#[test]
fn retro_has_no_drop_waits_between_blocks_and_has_its_table() {
    let mut game =
        open("click Modes; click 0; key Left; key Left; click Retro; expect Tetris rate; key Space; key C");
    assert_eq!([game.number("level"), game.number("pieces"), game.row()], [19, 0, 19]);
    game.run(EVERY_LAYOUT).run("down Down");
    while game.number("pieces") == 0 {
        game.run("wait 1");
    }
    assert_eq!(
        (game.state("piece"), game.state("field").matches(['/', '_']).count() > 0),
        (String::new(), true)
    );
    game.run("up Down; wait 600; type Jo; key Enter; click Scores; expect Retro; expect Level 19");
}

#[test]
fn in_master_the_first_block_is_already_on_the_floor() {
    assert_eq!(open("click Modes; click Master").run(EVERY_LAYOUT).row(), 0);
}

#[test]
fn the_review_shows_the_costliest_blocks_and_each_can_be_retried() {
    for start in ["click Modes; click Sprint", "click Versus; click Start"] {
        let mut game = open(start);
        game.top_out()
            .run("wait 90; click Review; wait 200; expect Played; expect Better; expect good")
            .run(EVERY_LAYOUT);
        game.run("key Right; click Retry; expect Find a better place; key Space; wait 60; expect Not quite");
        game.run("click Solution; wait 400; expect try it yourself; click Back; expect Review");
    }
}

#[test]
fn a_retry_has_no_hold_or_half_turn_where_its_game_had_none() {
    for start in ["click Play", "click Modes; click Retro"] {
        let mut game = open(start);
        game.run(&"down Down; wait 60; up Down; wait 20;".repeat(5)).run("key Escape; click Yes");
        game.run("wait 40; key Enter; wait 40").reopen(program());
        game.run("click Replays; key Enter; click Review; wait 200; click Retry; expect Next")
            .run(EVERY_LAYOUT);
        let piece = game.state("piece");
        assert_eq!(game.run("key C; key A").state("piece"), piece, "{start}");
        game.run("click Solution; wait 400; expect try it yourself");
    }
}

#[test]
fn a_replay_can_be_reviewed_and_any_moment_of_it_copied() {
    let mut game = open("click Modes; click Sprint; key Space; wait 100; key Space; key Escape; click Yes");
    game.run("click Replays; key Enter; wait 50; key Space; click Export; click Copy fumen");
    let (field, copied) = (game.state("field"), game.output("clipboard"));
    game.run("click Review; wait 100; expect Played");
    let mut editor = open(&format!("paste {}; wait 1", copied.trim()));
    assert_eq!(
        (editor.run("expect Editor").state("field"), editor.state("next").as_str()),
        (field, "OLTIZJ")
    );
}

#[test]
fn a_ghost_has_a_place_on_every_solo_page() {
    for start in ["Play", "Modes; click Sprint 20", "Modes; click Retro", "Modes; click Master"] {
        let mut game = open(&format!("click {start}; key Left; key Space; key Escape; click Yes"));
        game.run("wait 40; key Enter; wait 40")
            .reopen(program())
            .run("click Replays; key Enter; click Race; wait 5");
        assert_eq!(game.run(EVERY_LAYOUT).state("ghost"), "true", "{start}");
    }
}

#[test]
fn the_review_of_two_people_judges_both() {
    let mut game = open("click Versus; click Opponent; click Start; wait 10");
    game.run(&"key Enter; ".repeat(12)).run("wait 150; click Review; wait 100; expect Player 2, block");
    game.run(EVERY_LAYOUT);
}
