//! Goals, looks, splits and ratings.

use engine::testing::Driver;
use engine::{Game, Medal, Program};

use crate::history::EVERY_LAYOUT;
use crate::steps::Steps;
use crate::{GAMES, after, arcade_in, read, write};

fn steps(script: &str) -> Driver {
    let mut driver = Driver::new(Program::of(Steps), 1);
    driver.run("date 2027-03-01").run(script);
    driver
}

/// Four steps, with this many ticks before each.
fn climb(ticks: u32) -> String {
    format!("wait {}; key Space; ", ticks - 2).repeat(4) + "wait 40"
}

#[test]
fn a_goal_is_earned_once_with_its_date_and_the_next_one_shows_its_progress() {
    let mut driver = steps(&format!("click Play; {}; expect Bronze: At the top; {EVERY_LAYOUT}", climb(60)));
    assert!(driver.output("sounds").contains("record"));
    driver.run(&format!("click Play again; {}; expect Next: Ten steps; {EVERY_LAYOUT}", climb(90)));
    assert!(!driver.shows("At the top") && !driver.output("sounds").contains("record"));
    driver
        .reopen(Program::of(Steps))
        .run("click Trophies; expect At the top 2027-03-01; expect Ten steps 8 / 10");
    driver.run(&format!("expect In a flash Best 0:03.98; expect 1/1 0/1 0/1; {EVERY_LAYOUT}"));
}

#[test]
fn a_run_that_is_left_early_counts_towards_a_goal_and_says_so() {
    let left = "key Space; key Space; key Space; key P; click Restart; ";
    steps(&format!("click Play; {}expect Silver: Ten steps; layout", left.repeat(4)));
}

#[test]
fn neither_an_assisted_run_nor_a_bot_earns_a_goal_or_a_rating() {
    for run in [format!("click Play; key H; {}", climb(5)), "click Watch; wait 60".into()] {
        let mut driver = steps(&format!("{run}; expect The end; click Menu; click Trophies"));
        driver.run("expect 0/1 0/1 0/1; expect 0 / 10; click Ratings; expect 1500?; expect 0 rated");
    }
}

#[test]
fn a_look_is_locked_until_its_goal_is_earned_and_then_stays_chosen() {
    let choose = "click Trophies; click Looks; click Marble";
    let mut driver = steps(&format!(
        "{choose}; expect Locked: earn At the top; click Close; click Play; expect Stairs of Wood"
    ));
    driver.run(&format!(
        "{}; expect Unlocked in Trophies: Marble; click Menu; {choose}; expect In use; {EVERY_LAYOUT}",
        climb(60)
    ));
    driver.reopen(Program::of(Steps)).run("click Play; expect Stairs of Marble");
}

#[test]
fn a_look_that_is_written_into_the_file_stays_locked() {
    let mut driver = steps("wait 1");
    write(driver.folder(), "looks.ron", r#"(version: 1, data: (games: {"steps": {"Stairs": "Marble"}}))"#);
    driver.reopen(Program::of(Steps)).run("click Play; expect Stairs of Wood");
}

#[test]
fn the_trophy_room_works_by_gamepad_alone() {
    let mut driver = steps(&format!("click Play; {}; click Menu; click Trophies", climb(60)));
    driver.run("expect Silver · with no hint; key PadRight; expect Gold · with no hint");
    driver.run("key PadDown; key PadDown; key PadA; expect Wood");
    driver.run("key PadUp; key PadUp; key PadRight; key PadA; expect In use; key PadB; click Play; expect Stairs of Marble");
}

#[test]
fn a_split_shows_how_far_ahead_of_the_best_run_or_behind_it_the_player_is() {
    let mut driver = steps("click Play; wait 59; key Space; wait 12; expect Step 1 0:01.00; layout");
    driver.run("wait 46; key Space; wait 58; key Space; wait 58; key Space; wait 40; click Play again");
    driver.run("wait 29; key Space; wait 12; expect Step 1 ▲ −0.50; wait 166; key Space; wait 12; expect Step 2 ▼ +1.50");
    assert!(!driver.run("wait 200").shows("Step 2"));
    // A slower run does not take the best one's place.
    driver.run(
        "key Space; key Space; wait 40; click Play again; wait 59; key Space; wait 12; expect Step 1 level",
    );
}

#[test]
fn a_rating_rises_with_a_win_and_falls_with_a_loss() {
    let mut driver = steps(&format!("click Play; {}; expect Rating 1675? (+175)", climb(60)));
    driver.run("click Play again; key Enter; wait 40; expect Rating 14; expect (-");
    driver.run(&format!(
        "click Menu; click Trophies; click Ratings; expect Climbing; expect 2 rated; {EVERY_LAYOUT}"
    ));
}

#[test]
fn trophies_that_are_lost_or_behind_are_counted_again_from_the_history() {
    let mut driver = steps(&format!("click Play; {}", climb(60)));
    let early = read(&driver, "steps/profile.ron");
    driver.run(&format!("click Play again; {}", climb(10)));
    let whole = read(&driver, "steps/profile.ron");
    for profile in [&early, "junk"] {
        write(driver.folder(), "steps/profile.ron", profile);
        driver.reopen(Program::of(Steps)).run("wait 900; click Trophies; wait 900; expect 1/1 0/1 1/1");
        assert_eq!(read(&driver, "steps/profile.ron"), whole);
    }
}

#[test]
fn a_backup_joins_the_progress_of_two_devices() {
    let twice = format!("click Play; {0}; click Play again; {0}; click Menu", climb(60));
    let (mut phone, mut desk) = (steps(&twice), steps(&twice));
    for (device, reached) in [(&phone, 7), (&desk, 3)] {
        write(device.folder(), "steps/reached.ron", format!("(version: 1, data: ({reached}))"));
    }
    phone.run("click Settings; click Backup; click Save backup");
    let file = phone.folder().join("exports/backup-2027-03-01.arcade");
    desk.run(&format!(
        "open {}; expect 2 runs; click Close; click Trophies; expect 1/1 1/1 0/1",
        file.display()
    ));
    desk.run("click Ratings; expect 4 rated");
    assert!(read(&desk, "steps/reached.ron").contains('7'));
}

#[test]
fn a_released_score_earns_the_goals_that_it_proves_unless_it_had_help() {
    for (help, medals) in [
        ("ai: false, assisted: false", "1/4"),
        ("ai: true, assisted: false", "0/4"),
        ("ai: false, assisted: true", "0/4"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let entry =
            format!(r#"(value: 1200, detail: "Level 1", by: (run: 7, name: "Zoë", day: 20800, {help}))"#);
        write(
            folder.path(),
            "invaders/scores.ron",
            format!(r#"(version: 1, data: (tables: {{"panel": [{entry}]}}))"#),
        );
        arcade_in(folder.path())
            .run(&format!("click Space Invaders; click Trophies; expect {medals} 0/4 0/4"));
    }
}

#[test]
fn each_game_has_four_goals_of_each_medal_and_a_trophy_room_that_fits_every_screen() {
    let games: [&dyn Game; 4] =
        [&tetris::Tetris::default(), &slide_puzzle::SlidePuzzle, &checkers::Checkers, &invaders::Invaders];
    for (game, (_, card, _)) in games.into_iter().zip(GAMES) {
        for medal in Medal::ALL {
            assert_eq!(game.goals().iter().filter(|goal| goal.medal == medal).count(), 4, "{card}");
        }
        let mut driver = after(&format!("click {card}; click Trophies; key Home"));
        for (index, goal) in game.goals().iter().enumerate() {
            assert!(game.goals()[..index].iter().all(|other| other.name != goal.name));
            for layout in ["upright", "sideways"] {
                assert!(
                    driver.run(layout).run("layout").shows(goal.title) && driver.shows(goal.text),
                    "{}",
                    goal.name
                );
            }
            driver.run(if index % 4 == 3 { "key Left; key Left; key Left; key Down" } else { "key Right" });
        }
        driver.run(&format!("{EVERY_LAYOUT}; click Looks; {EVERY_LAYOUT}; click Ratings; {EVERY_LAYOUT}"));
    }
}
