//! The binary's flags, scripts and exit statuses.

use crate::{as_editors_save, binary, feed, text};

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let done = feed(binary(folder.path()).args(arguments), input);
    (done.status.code(), text(&done.stdout), text(&done.stderr))
}

const DEAL: &str = "click Sliding Puzzle\nclick 5x5\nstate\n";

#[test]
fn a_seed_fixes_the_run_and_without_one_every_run_differs() {
    let board = |arguments: &[&str]| run(arguments, DEAL).1;
    assert_eq!(board(&["--seed", "7", "script", "-"]), board(&["script", "-", "--seed", "7"]));
    assert_ne!(board(&["script", "-"]), board(&["script", "-"]));
}

#[test]
fn a_script_reads_the_same_however_an_editor_has_saved_it() {
    let clean = run(&["--seed", "1", "script", "-"], DEAL);
    assert!(clean.1.starts_with("board=") && clean.1.ends_with("\n\n"), "{clean:?}");
    for script in &as_editors_save(DEAL) {
        assert_eq!(run(&["--seed", "1", "script", "-"], script), clean);
    }
}

#[test]
fn a_bad_step_is_reported_with_its_line_and_cause() {
    for (step, cause) in [
        ("jump", "no step"),
        ("key Banana", "no key"),
        ("click Nothing", "no text"),
        ("expect Nothing", "does not say"),
        ("wait -1", "number of ticks"),
        ("click-at 5", "X Y"),
        ("open missing.ron", "missing.ron"),
        ("shot no/such/folder.png", "folder.png"),
    ] {
        let (status, _, message) = run(&["script", "-"], format!("wait 1\n\n{step}\n"));
        assert!(
            status == Some(1) && message.contains("standard input:3: ") && message.contains(cause),
            "{step}: {message}"
        );
    }
}

#[test]
fn exit_ends_a_script_early_and_well() {
    assert_eq!(
        run(&["script", "-"], "click Exit\nexpect Nothing\n"),
        (Some(0), String::new(), String::new())
    );
}

#[test]
fn text_prints_each_string_with_its_place_and_shot_saves_the_canvas() {
    let folder = tempfile::tempdir().unwrap();
    let printed =
        text(&feed(binary(folder.path()).args(["script", "-"]), "upright\ntext\nshot a.png\n").stdout);
    let (place, _) = printed
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .find(|(_, string)| *string == "Exit")
        .unwrap();
    assert!(matches!(
        place.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<i32>>()[..],
        [0..360, 360..640, 1..360, 1..20]
    ));
    // A PNG's width and height are the first two words of its header.
    assert_eq!(std::fs::read(folder.path().join("a.png")).unwrap()[16..24], [0, 0, 1, 104, 0, 0, 2, 128]);
}

#[test]
fn mute_starts_no_sound_and_is_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        feed(binary(folder.path()).args(["--mute", "script", "-"]), "click Tetris\nexpect Sound off\nsounds")
            .stdout,
        b"\n"
    );
    assert!(feed(binary(folder.path()).args(["script", "-"]), "expect Sound on").status.success());
}

#[test]
fn bad_usage_is_status_two_and_bad_input_status_one() {
    assert_eq!(run(&["--seed", "many"], "").0, Some(2));
    assert_eq!(run(&["--colour"], "").0, Some(2));
    assert_eq!(run(&["script", "missing.txt"], "").0, Some(1));
    assert_eq!(run(&["replay", "missing.ron"], "").0, Some(1));
    assert_eq!(run(&["--version"], "").1, concat!("arcade ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_there_is_one_clear_message() {
    let (status, _, message) = run(&[], "");
    assert!(
        status == Some(1)
            && message.lines().count() == 1
            && message.contains("DISPLAY")
            && message.contains("browser"),
        "{message}"
    );
}

#[test]
fn a_script_on_standard_input_answers_before_it_ends() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    let mut child = binary(folder.path())
        .args(["script", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut steps, answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    steps.write_all(DEAL.as_bytes()).unwrap();
    let answer: Vec<_> = answers.lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    assert!(answer.contains(&"moves=0".to_owned()));
    steps.write_all(b"key Escape\nclick Yes\nclick Exit\nclick Exit\n").unwrap();
    assert!(child.wait().unwrap().success());
}
