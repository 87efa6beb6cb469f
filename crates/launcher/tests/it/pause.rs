//! Pausing, finishing, and continuing after the window has closed.

use crate::{GAMES, after, arcade, arcade_in};

#[test]
fn p_pauses_at_once_and_keys_meanwhile_do_not_reach_the_game() {
    for (name, card, start) in GAMES {
        let mut driver = after(&format!("click {card}; {start}; key Left; key Up; wait 30"));
        let before = driver.output("state");
        driver.run("key P; expect Resume; expect Restart; expect Save and leave; key Left; key Space; key Z; wait 300");
        assert_eq!(driver.output("state"), before, "{name}");
        assert!(!driver.run("key P").shows("Resume"), "{name}");
    }
}

#[test]
fn restart_begins_a_new_run() {
    let mut driver = after("click Space Invaders; click LED Panel; wait 125; key Space; wait 40");
    assert_eq!(driver.state("score"), "10");
    assert_eq!(driver.run("key P; click Restart").state("score"), "0");
}

#[test]
fn losing_focus_releases_all_keys_and_pauses_only_a_real_time_game() {
    let mut driver =
        after("click Space Invaders; click LED Panel; wait 125; down Left; wait 2; blur; expect Paused");
    let cannon = driver.state("cannon");
    assert_eq!(driver.run("key P; wait 60").state("cannon"), cannon);
    assert!(!after("click Checkers; click Two players; blur").shows("Paused"));
}

#[test]
fn esc_stops_play_and_asks_whether_to_finish() {
    for (name, card, start) in GAMES {
        let mut driver = after(&format!("click {card}; {start}"));
        let before = driver.output("state");
        assert_eq!(driver.output("key Escape; expect finish; wait 300; state"), before, "{name}");
        driver.run("click No; key Escape; click Yes; expect Replays");
        assert!(!driver.shows("Continue"), "{name}");
    }
}

#[test]
fn closing_the_window_or_saving_and_leaving_offers_continue() {
    for (name, card, start) in GAMES {
        let mut driver =
            after(&format!("click {card}; {start}; key Left; key Up; key Space; wait 50; key P"));
        let before = driver.output("state");
        driver.run("click Save and leave; expect Continue").reopen(arcade::program());
        // Time in a turn-based game goes on at once, so its clock is left out.
        let lasting = |state: String| {
            state
                .lines()
                .filter(|line| !line.starts_with("ticks=") && !line.starts_with("time="))
                .collect::<String>()
        };
        assert_eq!(
            lasting(driver.output(&format!("click {card}; click Continue; state"))),
            lasting(before),
            "{name}"
        );
    }
}

#[test]
fn a_killed_process_loses_at_most_ten_seconds() {
    let mut killed = arcade();
    killed.run("click Space Invaders; click LED Panel; wait 125; key Space; wait 40; key Space; wait 600");
    assert_eq!(
        arcade_in(killed.folder()).run("click Space Invaders; click Continue").state("score"),
        killed.state("score")
    );
}

#[test]
fn a_daily_challenge_or_a_take_over_does_not_cost_the_saved_game() {
    let mut driver = after(
        "click Tetris; click Play; key Space; key Escape; click Yes; click Play; key Space; key Space; key P",
    );
    let saved = driver.output("state");
    driver.run("click Save and leave; click Replays; key Enter; key Space; key Home; key T; key P; key Space; key Escape; click Yes");
    driver.reopen(arcade::program()).run("click Daily challenge; click Tetris; key Space; key P");
    let daily = driver.output("state");
    assert_eq!(driver.reopen(arcade::program()).output("click Tetris; click Continue; state"), daily);
    assert_eq!(driver.output("key Escape; click Yes; click Continue; state"), saved);
}

#[test]
fn the_pause_button_also_resumes() {
    assert!(
        !after("click Tetris; click Play; click-at 100 10; expect Paused; wait 20; click-at 100 10")
            .shows("Paused")
    );
}

#[test]
fn a_turn_based_game_that_is_left_open_pauses_after_half_an_hour() {
    let mut driver = after("as-played; click Checkers; click Two players; type 11-15; key Enter");
    driver.set_search_nodes(0).run("wait 600; point 9 99; wait 107900");
    assert!(!driver.shows("Paused"));
    driver.run("wait 200; expect Paused; click Resume; type 23-19; key Enter");
    assert_eq!(driver.state("plies"), "2");
}

#[test]
fn the_help_over_a_game_of_draughts_tells_its_own_rules() {
    for (rules, words) in
        [("American", "backwards as well"), ("International", "takes the most"), ("Russian", "amid")]
    {
        let start = format!("click Checkers; click Rules; click {rules}; click Close; click Two players");
        crate::after(&format!("{start}; key P; click How to play; expect {words}; layout; touch; layout"));
    }
}
