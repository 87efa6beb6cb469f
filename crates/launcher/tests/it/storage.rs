//! The data folder, when things go wrong with it.

use crate::{SCORE_TEN, after, arcade_in, as_editors_save, read, save_of, write};

fn files(stocked: &engine::testing::Driver) -> [String; 3] {
    ["settings.ron".into(), "invaders/scores.ron".into(), save_of(stocked, "invaders")]
}

/// A data folder with a name, a score and a game in progress.
fn stocked() -> engine::testing::Driver {
    let mut driver =
        after(&format!("click Space Invaders; {SCORE_TEN}; type Zoë; key Enter; click LED Panel; wait 200"));
    driver.reopen(arcade::program());
    driver
}

fn is_kept_aside(file: &str, bytes: &[u8], cause: &str) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    write(folder.path(), file, bytes);
    let mut driver = arcade_in(folder.path());
    driver.run(&format!(
        "click Space Invaders; expect {file} is {cause}; layout; {SCORE_TEN}; key Enter; click LED Panel"
    ));
    driver.reopen(arcade::program()).run("click Space Invaders; expect Continue");
    assert_eq!(
        std::fs::read(folder.path().join(format!("{file}.kept-1"))).expect("the kept file"),
        bytes,
        "{file}"
    );
}

#[test]
fn a_damaged_file_is_kept_aside_untouched_and_the_player_is_told() {
    let stocked = stocked();
    for file in &files(&stocked) {
        let text = read(&stocked, file);
        is_kept_aside(file, &text.as_bytes()[..text.len() / 2], "damaged");
        is_kept_aside(file, b"", "damaged");
        is_kept_aside(file, b"\0\xFF\x80 not RON", "damaged");
    }
}

#[test]
fn a_file_from_a_newer_version_is_kept_aside_untouched() {
    for file in files(&stocked()).iter().map(String::as_str).chain(["invaders/save.ron"]) {
        is_kept_aside(file, b"(version: 3, whatever: [1, 2])", "from a newer version");
    }
    is_kept_aside(
        "invaders/save.ron",
        br#"(version: 1, game: "invaders", rules: "panel-9")"#,
        "from a newer version",
    );
}

#[test]
fn an_edited_save_is_not_trusted() {
    let stocked = stocked();
    let file = save_of(&stocked, "invaders");
    let first_format = include_str!("../released/saves/invaders-panel-1.ron");
    for (file, save) in [(&*file, &*read(&stocked, &file)), ("invaders/save.ron", first_format)] {
        is_kept_aside(file, save.replace("seed:", "seed:1").as_bytes(), "damaged");
    }
}

#[test]
fn a_file_past_the_size_limit_is_kept_aside() {
    is_kept_aside("settings.ron", &vec![b' '; (4 << 20) + 1], "damaged (larger than the limit of 4 MB");
}

#[test]
fn files_read_the_same_however_an_editor_has_saved_them() {
    let stocked = stocked();
    for variant in 0..as_editors_save("").len() {
        let folder = tempfile::tempdir().unwrap();
        for file in &files(&stocked) {
            write(folder.path(), file, &as_editors_save(&read(&stocked, file))[variant]);
        }
        let mut driver = arcade_in(folder.path());
        driver.run(&format!("click Space Invaders; expect Continue; click Scores; expect Zoë; click Close; {SCORE_TEN}; expect Zoë"));
        assert!(!driver.shows("kept aside"));
    }
}

#[test]
fn an_unwritable_folder_gives_one_notice_and_play_goes_on() {
    // Not even an administrator can make a folder inside a file.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut driver = arcade_in(&file.path().join("data"));
    driver.run(&format!(
        "click Space Invaders; click LED Panel; expect Cannot save; key Escape; click Yes; {SCORE_TEN}; type Ann; key Enter; wait 600"
    ));
    driver.run(&format!("{SCORE_TEN}; key Enter; click Scores; expect Ann; click Close; click Replays; key Enter; expect Take over"));
    assert!(!driver.shows("Cannot save"));
}

#[test]
fn two_windows_do_not_lose_each_other_s_scores() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|windows| {
        for name in ["Ann", "Bob"] {
            let folder = folder.path();
            windows.spawn(move || {
                let mut driver = arcade_in(folder);
                driver.run("click Space Invaders");
                for game in 1..=5 {
                    driver.run(&format!("{SCORE_TEN}; type {name}{game}; key Enter"));
                }
            });
        }
    });
    let mut driver = arcade_in(folder.path());
    driver.run("click Space Invaders; click Scores");
    for game in 1..=5 {
        driver.run(&format!("expect Ann{game}; expect Bob{game}"));
    }
}

#[test]
fn finishing_a_run_leaves_another_window_s_save() {
    let mut first = after("click Tetris; click Play; key P; click Settings; click Close");
    first.reopen(arcade::program()).run("click Tetris; click Continue");
    let mut second = arcade_in(first.folder());
    second.run("click Tetris; click Play; key Space").reopen(arcade::program());
    second.run("click Tetris");
    let file = save_of(&second, "tetris");
    let save = read(&second, &file);
    first.run("click Restart");
    assert_eq!(read(&second, &file), save);
}

#[test]
fn a_newer_file_is_known_wherever_its_version_stands() {
    is_kept_aside("settings.ron", br#"(data: (name: "Bob"), version: 2)"#, "from a newer version");
}

#[test]
fn the_player_hears_of_every_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "settings.ron", "junk");
    for (name, ..) in &crate::GAMES {
        write(folder.path(), &format!("{name}/scores.ron"), "junk");
    }
    arcade_in(folder.path())
        .run("expect invaders/scores.ron is damaged; wait 400; expect settings.ron is damaged");
}

#[test]
fn a_bad_setting_costs_that_setting_alone() {
    let folder = tempfile::tempdir().unwrap();
    let settings = "(version: 1, data: (music: 30, speed: 300, crt: true))";
    write(folder.path(), "settings.ron", settings);
    let options = include_str!("../released/data-1/tetris/options.ron");
    write(folder.path(), "tetris/options.ron", options.replace("height: 20", "height: 300"));
    let mut driver = arcade_in(folder.path());
    driver.run("wait 1; expect settings.ron has a bad value for speed; expect bad value for height; click Settings; wait 400; expect 30%");
    assert!(read(&driver, "settings.ron").contains("crt: true"));
    assert_eq!(read(&driver, "settings.ron.kept-1"), settings);
    driver.run("click Close; click Tetris; click Configure; expect Field width 11");
    assert!(!driver.reopen(arcade::program()).shows("bad value"));
}

#[test]
fn a_notice_keeps_no_click_from_the_button_under_it() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "settings.ron", "(version: 1, data: (speed: 300))");
    write(folder.path(), "tetris/options.ron", "(version: 1, data: (classic: (width: 300)))");
    let mut driver = arcade_in(folder.path());
    assert_eq!(driver.run("click Tetris; expect bad value for width; click Play").state("over"), "false");
}

#[test]
fn the_replays_of_a_damaged_scoreboard_are_listed_again_with_their_scores() {
    let mut driver = stocked();
    write(driver.folder(), "invaders/scores.ron", "junk");
    driver.reopen(arcade::program()).run("click Space Invaders; wait 400; click Replays; key Enter; key End");
    assert_eq!(driver.state("score"), "10");
    driver.reopen(arcade::program()).run("click Space Invaders; click Scores; expect Player");
}

#[test]
fn a_setting_that_is_no_ron_and_a_mistaken_key_cost_only_themselves() {
    let settings = include_str!("../released/data-1/settings.ron")
        .replace("speed: 100", "speed: 75%")
        .replace("name: \"", "name: “")
        .replace("keys: {", "keys: {\"mute\": [J], \"pause\": [Char('k')],");
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "settings.ron", &settings);
    let mut driver = arcade_in(folder.path());
    driver.run("expect bad value for speed, name, \"mute\"; click Tetris; click Play; key K; expect Paused");
    let mended = read(&driver, "settings.ron");
    assert!(["music: 70", "crt: true", "Char('J')"].iter().all(|kept| mended.contains(kept)), "{mended}");
    assert_eq!(read(&driver, "settings.ron.kept-1"), settings);
}

#[test]
fn scores_that_could_not_be_read_for_a_while_get_what_was_played_meanwhile() {
    let mut driver = stocked();
    let (scores, away) = (driver.folder().join("invaders/scores.ron"), driver.folder().join("away"));
    // Nobody can read a folder as a file.
    std::fs::rename(&scores, &away).unwrap();
    std::fs::create_dir(&scores).unwrap();
    driver.run(&format!("click Space Invaders; expect Cannot save; {SCORE_TEN}; type Ann; key Enter"));
    std::fs::remove_dir(&scores).unwrap();
    std::fs::rename(&away, &scores).unwrap();
    driver.reopen(arcade::program()).run("click Space Invaders; click Scores; expect Zoë; expect Ann");
}
