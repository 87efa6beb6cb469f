//! Which game Continue opens, and what Saved games lists. The shared suite checks each mode by itself.

use engine::testing::Driver;

use crate::{after, arcade_in, save_of};

const LEAVE: &str = "key P; click Save and leave";

fn saves(driver: &Driver, game: &str) -> usize {
    std::fs::read_dir(driver.folder().join(game).join("saves")).map_or(0, Iterator::count)
}

#[test]
fn each_mode_has_a_save_of_its_own() {
    let mut driver = after("click Sliding Puzzle; key 5; key Left; key Up; key Right; key Down");
    let large = driver.state("board");
    driver.run(&format!("{LEAVE}; key 3; key Left; key Up; key Right; key Down"));
    let small = driver.state("board");
    assert_eq!(
        driver.run(&format!("{LEAVE}; expect 3x3 · 0:00 played; click Continue")).state("board"),
        small
    );
    assert_eq!(driver.run(&format!("{LEAVE}; click Saved games; click 5x5")).state("board"), large);
}

#[test]
fn a_board_that_is_dropped_on_a_game_does_not_replace_it() {
    let mut driver = after("click Sliding Puzzle; key 3; key Left; key Up; key Right; key Down");
    let dealt = driver.state("board");
    let file = driver.folder().join("board.txt");
    std::fs::write(&file, "1 2 3/4 5 6/0 7 8").unwrap();
    driver.run(&format!("open {}; key Down", file.display())).reopen(arcade::program());
    driver.run("click Sliding Puzzle; click Saved games");
    assert_eq!(saves(&driver, "slide-puzzle"), 2);
    assert_eq!(driver.run("key Right; key Enter").state("board"), dealt);
}

#[test]
fn a_look_at_the_daily_challenge_or_a_replay_does_not_change_what_continue_opens() {
    let mut driver =
        after("click Tetris; click Play; key Space; key Escape; click Yes; click Play; key Space; key P");
    let saved = driver.output("state");
    driver.run("click Save and leave; click Replays; key Enter; key Space; key Home; key T; click Restart");
    driver.reopen(arcade::program()).run("click Daily challenge; click Tetris; wait 100");
    driver.reopen(arcade::program()).run("click Tetris; expect Classic · 0:00 played");
    assert_eq!(driver.output("click Continue; state"), saved);
}

#[test]
fn a_short_run_gives_way_to_a_newer_one_as_a_replay_and_a_long_one_stays() {
    for (ticks, left) in [(3600, 1), (6 * 3600, 2)] {
        let mut driver = after("click Checkers; click Two players; type 11-15; key Enter");
        driver.run(&format!("wait {ticks}; {LEAVE}; click Two players; type 9-13; key Enter; {LEAVE}"));
        assert_eq!(saves(&driver, "checkers"), left);
        assert_eq!(driver.shows("is kept in Replays"), left == 1);
    }
}

#[test]
fn a_save_is_deleted_only_after_a_question() {
    let mut driver = after(&format!("click Tetris; click Play; key Space; {LEAVE}; click Saved games"));
    driver.run("key Delete; layout; click No");
    assert_eq!(saves(&driver, "tetris"), 1);
    driver.run("click Delete; click Yes; layout; click Close");
    assert!(!driver.shows("Continue") && saves(&driver, "tetris") == 0);
}

#[test]
fn a_window_that_was_left_behind_catches_up_before_it_takes_a_move() {
    let mut first = after("click Checkers; click Two players; type 11-15; key Enter; blur");
    let mut second = arcade_in(first.folder());
    second.run("click Checkers; click Continue; type 23-19; key Enter; blur");
    assert_eq!(first.run("key Left; expect went on in another window").state("fen"), second.state("fen"));
    second.run("key Escape; click Yes");
    first.run("key Left; expect has ended in another window");
    assert!(!first.shows("Continue"));
}

#[test]
fn a_long_run_keeps_its_replay_and_a_small_save() {
    let mut driver = after("click Sliding Puzzle; key 5");
    driver.set_search_nodes(0).run(&"key Left; key Up; key Right; key Down;".repeat(1500));
    let board = driver.state("board");
    driver.reopen(arcade::program()).set_search_nodes(0);
    let save = driver.folder().join(save_of(&driver, "slide-puzzle"));
    assert!(save.metadata().unwrap().len() < 16 << 10);
    driver.run(
        "click Sliding Puzzle; click Continue; key Escape; click Yes; click Replays; key Enter; key End",
    );
    assert_eq!(driver.state("board"), board);
    assert_eq!(std::fs::read_dir(driver.folder().join("logs")).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn a_signal_saves_as_closing_the_window_does() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    for signal in ["-INT", "-TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = crate::binary(folder.path());
        let mut child =
            command.args(["script", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut steps = child.stdin.take().unwrap();
        steps.write_all(b"click Checkers\nclick Two players\ntype 11-15\nkey Enter\nstate\n").unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let fen = lines.find(|line| line.starts_with("fen=")).unwrap();
        let kill = format!("kill {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        child.wait().unwrap();
        let mut driver = arcade_in(&folder.path().join("data"));
        assert_eq!(format!("fen={}", driver.run("click Checkers; click Continue").state("fen")), fen);
    }
}

#[test]
fn the_game_that_was_played_last_is_the_newest_although_the_clock_has_been_set_back() {
    let mut driver = after("date 2027-03-02; click Checkers; click Two players; type 11-15; key Enter");
    driver.reopen(arcade::program());
    let fen =
        driver.run("date 2027-03-01; click Checkers; click Two players; type 9-13; key Enter").state("fen");
    driver.run(&format!("{LEAVE}; click Saved games; expect played, 2027-03-01; click Close"));
    assert_eq!(driver.run("click Continue").state("fen"), fen);
}

#[test]
fn a_game_with_a_friend_does_not_replace_one_of_the_same_mode_played_alone() {
    for (game, card, page, friend) in
        [("invaders", "Space Invaders", "Campaign", "Players"), ("tetris", "Tetris", "Versus", "Opponent")]
    {
        let play = "click Start; wait 130; key Space";
        let mut driver = after(&format!("click {card}; click {page}; {play}"));
        driver.reopen(arcade::program()).run(&format!("click {card}; click {page}; click {friend}; {play}"));
        driver.reopen(arcade::program()).run(&format!("click {card}"));
        assert_eq!(saves(&driver, game), 2, "{game}");
    }
}
