//! Keeping, watching, taking over and exporting runs.

use engine::testing::Driver;

use crate::{SCORE_TEN, after, as_editors_save, binary, feed, text, write};

/// A run of 20 seconds and three hits, in the viewer and paused at its start.
fn watching() -> Driver {
    let shot = "key Space; wait 358; key Right; key Right; key Right; key Right";
    after(&format!(
        "click Space Invaders; click LED Panel; wait 125; {shot}; {shot}; {shot}; key Escape; click Yes; key Enter; \
         click Replays; key Enter; key Space; key Home"
    ))
}

fn exported(driver: &Driver, extension: &str) -> Vec<u8> {
    let mut files = std::fs::read_dir(driver.folder().join("exports"))
        .expect("exports")
        .flatten()
        .map(|entry| entry.path());
    let file = files.find(|file| file.extension().is_some_and(|end| end == extension));
    std::fs::read(file.expect("an export of that kind")).expect("a readable file")
}

fn record() -> String {
    text(&exported(watching().run("click Export; click Record"), "ron"))
}

/// The status and the output of `arcade replay --check`.
fn check(record: impl AsRef<[u8]>) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    write(folder.path(), "run.ron", record);
    let done = feed(binary(folder.path()).args(["replay", "run.ron", "--check"]), "");
    (done.status.code(), text(&done.stdout) + &text(&done.stderr))
}

#[test]
fn the_viewer_pauses_steps_and_scrubs_both_ways() {
    let mut driver = watching();
    driver
        .run("wait 100; expect 0:00 / 0:20; key Right; expect 0:05; key ,; expect 0:04; key .; expect 0:05");
    assert_eq!(driver.state("score"), "10");
    assert_eq!(driver.run("key End").state("score"), "30");
    assert_eq!(
        driver.run("press 480 180; point 320 180; release 320 180; wait 1; expect 0:10").state("score"),
        "20"
    );
    assert_eq!(driver.run("key Left; key Left; key Left").state("score"), "0");
}

#[test]
fn the_viewer_runs_from_a_quarter_to_sixteen_times_the_speed() {
    watching().run("key Down; key Down; key Down; expect ¼×; key Space; wait 480; expect 0:02 /");
    watching().run("key Up; key Up; key Up; key Up; key Up; expect 16×; key Space; wait 58; expect 0:16 /");
}

#[test]
fn a_take_over_goes_on_from_the_moment_shown_and_ranks_apart() {
    let mut driver = watching();
    driver.run("key Right; click Take over; click Resume; key Left; key Left; key Left; key Left; key Space; wait 40");
    assert_eq!(driver.state("score"), "20");
    driver.run("key Escape; click Yes; type Helped; key Enter; key Escape; expect assisted; key Escape; click Scores");
    assert!(!driver.run("expect Helped; click Everyone").shows("Helped"));
    driver.run("click Assisted; expect Helped");
}

#[test]
fn a_hint_or_a_reduced_speed_marks_a_run_as_assisted() {
    let slowed = "click Settings; key Down; key Down; key Left; click Close; click LED Panel";
    for start in ["click LED Panel; key H; key H", slowed] {
        let mut driver = after(&format!(
            "click Space Invaders; {start}; wait 150; key Space; wait 50; key Escape; click Yes"
        ));
        driver.run(
            "type Helped; key Enter; click Scores; click Everyone; expect No results yet; click Assisted; expect Helped",
        );
    }
}

#[test]
fn only_the_last_twenty_runs_and_those_with_a_place_keep_their_files() {
    let mut driver = after("click Space Invaders");
    for game in 0..33 {
        driver.run(SCORE_TEN).run(if game < 10 { "key Enter" } else { "wait 1" });
    }
    // Of equal scores the first ten hold the places.
    assert_eq!(std::fs::read_dir(driver.folder().join("replays")).unwrap().count(), 30);
    driver.run("click Replays; key End; layout; upright; layout; touch; layout; sideways; layout");
}

#[test]
fn a_record_names_its_game_rules_seed_and_checksum_at_the_top() {
    assert!(
        record().starts_with("(\nversion: 1,\ngame: \"invaders\",\nrules: \"panel-1\",\nseed: 1,\nticks: 12")
    );
    assert!(record().lines().nth(6).unwrap().starts_with("checksum: "));
}

#[test]
fn a_record_checks_however_an_editor_has_saved_it() {
    let (record, end) = (record(), watching().output("key End; state"));
    for bytes in as_editors_save(&record).into_iter().chain([record.into_bytes()]) {
        assert_eq!(check(bytes), (Some(0), format!("invaders\n{}\n", end.trim_end())));
    }
}

#[test]
fn a_cut_edited_or_newer_record_is_refused_with_its_cause() {
    let record = record();
    let ticks = record.lines().nth(5).unwrap();
    for (bad, cause) in [
        (record[..record.len() - 20].to_owned(), "cut short"),
        (record[..20].to_owned(), "cut short"),
        (record.replace("seed: 1", "seed: 2"), "edited"),
        (record.replace("assisted: false", "assisted: true"), "edited"),
        (record.replace(ticks, "ticks: 900,"), "edited"),
        (record.replace("checksum: ", "checksum: 0, //"), "does not reproduce its checksum"),
        (record.replace("version: 1", "version: 2"), "newer version"),
        (record.replace("panel-1", "panel-2"), "newer version"),
        (record.replace("\"invaders\"", "\"pong\""), "a record of pong"),
        (record.replace(ticks, "ticks: 99999999999,"), "the limit is 5184000"),
    ] {
        let (status, message) = check(&bad);
        assert!(
            status == Some(1) && message.contains("run.ron") && message.contains(cause),
            "{cause}: {message}"
        );
    }
}

#[test]
fn a_dropped_record_opens_in_the_viewer_and_a_bad_file_gets_a_notice() {
    let mut driver = after("click Tetris; click Play");
    write(driver.folder(), "run.ron", record());
    write(driver.folder(), "photo.jpg", b"\xFF\xD8\xFF");
    let folder = driver.folder().display().to_string();
    driver.run(&format!(
        "open {folder}/photo.jpg; expect photo.jpg: not a PNG or JPEG; open {folder}/run.ron; key End"
    ));
    assert_eq!(driver.state("score"), "30");
    driver.run("key Escape; expect Paused");
}

#[test]
fn an_export_never_replaces_an_earlier_one() {
    let mut driver = watching();
    driver.run("click Export; click Record; click Export; click Record; wait 1; expect -2.ron");
    assert_eq!(std::fs::read_dir(driver.folder().join("exports")).unwrap().count(), 2);
}

#[test]
fn a_run_exports_as_a_gif_from_the_viewer_and_the_command_line() {
    let mut driver = watching();
    driver.run("key End; key Left; click Export; click GIF; expect Filming; wait 130; expect Saved as");
    write(driver.folder(), "run.ron", record());
    assert!(
        feed(binary(driver.folder()).args(["replay", "run.ron", "--gif", "run.gif"]), "").status.success()
    );
    for (gif, seconds) in
        [(exported(&driver, "gif"), 6), (std::fs::read(driver.folder().join("run.gif")).unwrap(), 21)]
    {
        let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
        assert_eq!((decoder.width(), decoder.height()), (640, 360));
        let hundredths: u16 =
            std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay)).sum();
        assert_eq!(hundredths / 100, seconds);
    }
}

#[test]
fn a_run_that_is_finished_early_is_kept_too() {
    after(
        "click Sliding Puzzle; click 5x5; key Left; key Right; key Escape; click Yes; click Replays; key Enter; expect Take over",
    );
}

#[test]
fn turning_the_phone_while_a_gif_is_made_does_not_change_it() {
    let gif = |turn: &str| {
        let mut driver = watching();
        driver.run(&format!("key End; key Left; click Export; click GIF; wait 20; {turn}; wait 120"));
        exported(&driver, "gif")
    };
    assert!(gif("upright") == gif("sideways"));
}
