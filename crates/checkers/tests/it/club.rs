//! Openings, the course, the lesson, and other programs as opponents.

use checkers::ai::Query;
use checkers::openings;
use checkers::rules::{Capturing, Line, Notation, Position, Side};
use engine::testing::Driver;

use crate::study::follow_coach;
use crate::table::{Player, first_page, program};

#[test]
fn a_random_opening_is_from_the_deck_and_drawn_afresh_after_each_pair_of_games() {
    let mut driver = first_page();
    driver.run("click Options; click Random opening; click Close; click Two players; expect Ballot");
    let mut starts = Vec::new();
    for _ in 0..6 {
        starts.push(driver.state("fen"));
        driver.run("click Resign; click Yes; click Rematch");
    }
    assert!(
        starts.chunks(2).all(|pair| pair[0] == pair[1]) && starts[1] != starts[2] && starts[3] != starts[4]
    );
    assert!(
        starts.iter().all(|fen| openings::deck().iter().any(|ballot| ballot.line.end().to_string() == *fen))
    );
    let fen = driver.state("fen");
    assert_ne!(driver.run("click New game").state("fen"), fen);
}

#[test]
fn an_opening_is_chosen_by_its_number_and_the_board_names_it() {
    let mut driver = first_page();
    driver.run("click Computer; click Choose an opening; type 68; key Enter; expect ballot 68; click Play");
    driver.run("expect Ballot 68 White Doctor; expect Denny");
    assert_eq!(driver.state("plies"), "3");
}

#[test]
fn an_exercise_is_won_against_the_computer_and_remembered() {
    let mut driver = first_page();
    driver.set_search_nodes(1_000_000).run("click Endings; key Enter; expect Face the king");
    follow_coach(&mut driver);
    assert_eq!(driver.state("result"), "1-0");
    driver
        .run("click Next; expect Give one man")
        .reopen(program())
        .run("expect 1 of 10; click Endings; expect With help");
}

const LESSON: [&str; 5] = ["c3 d4", "c3 e5", "c3 e5 c7", "e7 d8", "e5 c3"];

fn finish_lesson(driver: &mut Driver, make: impl Fn(&mut Driver, &str)) {
    driver.run("click Lesson");
    for cells in LESSON {
        make(driver.run("wait 30"), cells);
        driver.run("wait 150");
    }
    assert_eq!(driver.state("lesson"), "done");
}

#[test]
fn the_lesson_is_finished_by_touch_alone() {
    finish_lesson(first_page().run("touch; upright"), |driver, cells| {
        driver.tap(cells);
    });
}

#[test]
fn the_lesson_is_finished_by_keys() {
    finish_lesson(&mut first_page(), |driver, cells| {
        driver.enter(cells);
    });
}

#[cfg(unix)]
mod bots {
    use crate::tools::run;

    #[test]
    fn a_match_against_our_own_tool_is_played_out() {
        let bot = format!("'{}' --variant russian best --ms 1", env!("CARGO_BIN_EXE_checkers"));
        let (status, output, _) =
            run(&["--variant", "russian", "--bot", &bot, "match", "--games", "2", "--ms", "1"], b"");
        assert!(status == 0 && output.lines().count() == 3 && output.contains("score: ours won"), "{output}");
        assert!(!output.contains("forfeits"), "{output}");
    }

    #[test]
    fn a_bot_that_ends_or_answers_illegally_forfeits_with_the_cause() {
        let cases = [
            ("true", "the program ended"),
            ("sh -c 'while read fen; do echo 1-32; done'", "it answered \"1-32\""),
            ("no-such-program", "no-such-program did not start"),
        ];
        for (bot, cause) in cases {
            let output = run(&["--bot", bot, "match", "--games", "2", "--ms", "1"], b"").1;
            assert_eq!(output.matches(&format!("The bot forfeits: {cause}")).count(), 2, "{output}");
            assert!(output.ends_with("ours won 2, drew 0, lost 0 (100.0%)\n"), "{output}");
        }
    }

    #[test]
    fn a_bot_is_the_opponent_at_the_board() {
        let bot = "sh -c 'while read fen; do echo 23-19; done'";
        let steps = "click Computer\nclick Play\ntype 11-15\nkey Enter\nwait 3000\ntype 8-11\nkey Enter\nwait 3000\nexpect The bot forfeits\nstate";
        let (status, output, errors) = run(&["--bot", bot, "script", "-"], steps.as_bytes());
        assert!(status == 0 && output.contains("result=1-0\nplies=3"), "{output}{errors}");
    }
}

#[test]
fn losses_lower_the_rating_and_the_suggested_level() {
    let mut driver = first_page();
    assert_eq!(
        driver.run("click Computer; click For you: level 2; expect Novice").beside("Your rating"),
        "900?"
    );
    for _ in 0..2 {
        driver.run("click Play").enter("c3 d4").run("click Resign; click Yes").reopen(program());
        driver.run("click Computer");
    }
    driver.run("click For you: level 1; expect Beginner; expect Its rating 400");
    assert!(driver.beside("Your rating").trim_end_matches('?').parse::<u32>().unwrap() < 600);
}

/// Plays the first legal moves against level 3 until the player is behind.
fn fall_behind(driver: &mut Driver) {
    for _ in 0..40 {
        let position: Position = driver.state("fen").parse().expect("a position");
        let [own, enemy] = Side::BOTH.map(|side| position.count(side));
        if own < enemy && !position.can_capture() {
            return;
        }
        let line = Line::new(position, Capturing::Compulsory);
        let route = Query::at_end_of(&line, 1).moves[0];
        driver.enter(&Notation::of_files(position.variant()).route(route)).run("wait 300");
    }
    panic!("the computer takes nothing");
}

#[test]
fn help_or_leaving_while_behind_is_a_rated_loss_and_otherwise_unrated() {
    for way_out in
        ["click Undo; click Resign; click Yes", "click Hint; click Resign; click Yes", "key P; click Restart"]
    {
        for is_behind in [false, true] {
            let mut driver = Driver::new(program(), 1);
            driver.run("click Computer; click Play").enter("c3 d4").run("wait 300");
            if is_behind {
                fall_behind(&mut driver);
            }
            driver.run(way_out);
            // The same must come of counting the history afresh.
            for _ in 0..2 {
                driver.reopen(program()).run("click Trophies; click Ratings");
                assert_eq!(driver.shows("1 rated game"), is_behind, "{way_out}");
                let rating = driver.run("click Close; click Computer").beside("Your rating");
                assert_eq!(rating.trim_end_matches('?').parse::<u32>().unwrap() < 900, is_behind);
                let _ = std::fs::remove_file(driver.folder().join("checkers/profile.ron"));
            }
        }
    }
}

#[test]
fn clean_solutions_raise_the_rating_and_the_suggested_puzzle() {
    let mut driver = first_page();
    driver.run("click Puzzles; expect No. 1, easy; click For you").enter("6-9").run("wait 60").enter("1x26");
    driver.reopen(program()).run("click Puzzles; expect No. 25, fair");
}

#[test]
fn the_music_hurries_when_a_clock_runs_low() {
    let mut driver = first_page();
    driver.run("click Options; click Clock; click Close; click Two players; wait 2000");
    assert!(!driver.output("sounds").contains("music-urgent"));
    assert!(driver.output("wait 500; sounds").contains("music-urgent"));
}

#[test]
fn a_rated_game_is_lost_by_leaving_only_after_a_warning() {
    let mut driver = crate::table::first_page();
    driver.set_search_nodes(100_000);
    driver
        .run("click Computer; click Play; type c3 d4; key Enter; wait 200; type d4 e5; key Enter; wait 300");
    driver.run("key N; expect counts as a loss; click No; key P; click Save and leave");
    driver.run("click Computer; click Play; type c3 d4; key Enter; wait 200; key P; click Save and leave");
    assert_eq!(driver.output("click Saved games; text").matches("\tDelete").count(), 2);
    assert!(driver.run("click Close; click Computer").shows("900?"));
}
