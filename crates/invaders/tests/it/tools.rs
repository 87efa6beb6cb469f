//! The subcommands `autoplay` and `stage`, run as a user runs them.

use std::process::Command;

const STAGE: &str = include_str!("../../../../assets/invaders/stages/02-ironclads.ron");

/// The exit status, and then standard output, standard error and any `run.ron`, from a folder with `stage.ron`.
fn invaders(arguments: &str, stage: &[u8]) -> (i32, String) {
    let folder = tempfile::tempdir().expect("a folder can be made");
    std::fs::write(folder.path().join("stage.ron"), stage).expect("the folder is writable");
    let mut command = Command::new(env!("CARGO_BIN_EXE_invaders"));
    command.current_dir(&folder).args(["--data-dir", "data"]).args(arguments.split(' '));
    let output = command.output().expect("the binary starts");
    let record = std::fs::read(folder.path().join("run.ron")).unwrap_or_default();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr, record].concat()).into_owned();
    (output.status.code().unwrap_or(-1), text)
}

#[test]
fn autoplay_stops_after_the_levels_asked_for_and_writes_a_record() {
    for mode in ["panel", "arcade", "campaign", "endless"] {
        let arguments = format!("--seed 5 --mode {mode} --level 3 autoplay --levels 2 --record run.ron");
        let (status, text) = invaders(&arguments, b"");
        assert_eq!(status, 0, "{text}");
        for line in ["cleared=2", "over=false", &format!("rules: \"{mode}-1\","), "seed: 5,"] {
            assert!(text.lines().any(|one| one == line), "{line} is missing from {text}");
        }
        assert_eq!(invaders(&arguments, b"").1, text);
    }
}

#[test]
fn autoplay_stops_when_the_campaign_is_won() {
    let (status, text) = invaders("--seed 1 --mode campaign --level 12 autoplay --levels 99", b"");
    assert!(status == 0 && text.contains("cleared=1\n") && text.contains("over=true\n"), "{text}");
}

#[test]
fn flags_that_make_no_sense_are_bad_usage() {
    let mistakes = [
        ("autoplay --levels 1", "needs --mode"),
        ("--level 2 autoplay --levels 1", "--level needs --mode"),
        ("--mode pinball autoplay --levels 1", "panel, arcade, campaign"),
        ("--mode panel --level 0 autoplay --levels 1", "0 is not in 1..=9999"),
        ("--mode campaign --level 13 autoplay --levels 1", "stages 1 to 12"),
        ("--mode arcade autoplay --levels 1 --difficulty hard", "only --mode campaign"),
    ];
    for (arguments, cause) in mistakes {
        let (status, text) = invaders(arguments, b"");
        assert!(status == 2 && text.contains(cause), "{arguments}: {text}");
    }
}

#[test]
fn a_stage_reads_the_same_however_it_was_saved() {
    let check = |bytes: &[u8]| invaders("stage stage.ron --flights 1", bytes);
    let clean = check(STAGE.as_bytes());
    assert!(
        clean.1.starts_with("name=Ironclads\n") && clean.1.contains("hard=autopilot wins 1 of 1"),
        "{clean:?}"
    );
    let windows = format!("\u{feff}\r\n{}", STAGE.replace('\n', "\r\n"));
    assert_eq!(check(windows.as_bytes()), clean);
    assert_eq!(check(&windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
}

#[test]
fn a_bad_stage_is_named_with_its_line_and_cause() {
    let (status, text) = invaders("stage stage.ron", STAGE.replace("Orbit", "Mars").as_bytes());
    assert!(status == 1 && text.starts_with("error: stage.ron:5: ") && text.contains("`Mars`"), "{text}");
    assert_eq!(invaders("stage stage.ron", b"\n"), (1, "error: stage.ron: it is empty\n".into()));
    let huge = invaders("stage stage.ron", &vec![b' '; 300 << 10]);
    assert_eq!(huge, (1, "error: stage.ron: larger than the limit of 256 KB\n".into()));
}

#[test]
fn a_mode_and_a_level_start_at_once() {
    for (mode, words) in
        [("panel", "Level 7"), ("arcade", "Wave 7"), ("campaign", "Stage 7 of 12"), ("endless", "Wave 7")]
    {
        let script = format!("expect {words}\nstate\n");
        let (status, text) =
            invaders(&format!("--mode {mode} --level 7 script stage.ron"), script.as_bytes());
        assert!(status == 0 && text.contains("level=7\n"), "{text}");
    }
}
