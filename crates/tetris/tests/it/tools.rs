//! The tools, through the real binary.

use std::io::Write;
use std::process::{Command, Stdio};

/// Runs `tetris`, and gives its exit status, standard output and standard error.
pub fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tetris"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the binary starts");
    child.stdin.take().expect("standard input is piped").write_all(input).expect("the input fits the pipe");
    let output = child.wait_with_output().expect("the binary ends");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().expect("the binary was not killed"), text(&output.stdout), text(&output.stderr))
}

fn bot(input: &[u8]) -> (i32, String, String) {
    run(&["--width", "10", "--height", "10", "bot"], input)
}

#[test]
fn perft_prints_the_count_for_a_queue_in_either_case() {
    assert_eq!(run(&["perft", "IOL"], b""), (0, "5266\n".into(), String::new()));
    assert_eq!(run(&["perft", "io"], b"").1, "153\n");
}

#[test]
fn perft_names_what_is_wrong_with_a_queue() {
    for (queue, cause) in
        [("IXO", "'X' is not a block"), ("I3", "'3'"), ("", "not 0"), ("IIIIIIIIIII", "not 11")]
    {
        let (status, _, message) = run(&["perft", queue], b"");
        assert!(status == 1 && message.contains(cause), "{message}");
    }
}

#[test]
fn a_flag_out_of_range_is_bad_usage() {
    for [flag, value] in [["--width", "4"], ["--height", "41"], ["--level", "11"], ["--width", "ten"]] {
        let (status, _, message) = run(&[flag, value, "autoplay", "--lines", "1"], b"");
        assert!(status == 2 && message.contains(flag), "{message}");
    }
}

#[test]
fn autoplay_follows_its_flags_repeats_with_a_seed_and_writes_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.ron");
    let words = "--seed 5 --width 7 --height 15 --level 4 --extended autoplay --lines 30 --record";
    let arguments: Vec<_> = words.split(' ').chain(file.to_str()).collect();
    let (status, state, _) = run(&arguments, b"");
    assert_eq!((status, &state), (0, &run(&arguments, b"").1));
    for line in ["over=false", "width=7", "height=15", "level=7"] {
        assert!(state.lines().any(|printed| printed == line), "{state}");
    }
    assert!(std::fs::read_to_string(file).unwrap().contains("extended:true"));
}

#[test]
fn the_bot_answers_each_line_however_the_file_was_saved() {
    let answers = (0, "9,0 9,1 9,2 9,3\n0,0 1,0 0,1 1,1\n".into(), String::new());
    assert_eq!(bot(b"I 1ff,1ff,1ff,1ff\nOT 3fc,3fc\n"), answers);
    assert_eq!(bot(b"\xEF\xBB\xBFi\t1FF, 1FF, 1FF, 1FF\r\n\r\n  OT  3fc,3fc "), answers);
}

#[test]
fn the_bot_names_the_line_and_the_cause_of_a_bad_question() {
    for (question, cause) in [
        ("T", "expected the pieces and then the rows"),
        ("Q -", "'Q' is not a block"),
        ("T 1,,2", "row 2 (\"\") is not a hexadecimal number"),
        ("T 400", "row 1 (\"400\") is wider than the field's 10 columns"),
        ("T 1fffffffff", "is wider than"),
        ("T 1,3ff", "row 2 (\"3ff\") is full"),
        ("T 1,1,1,1,1,1,1,1,1,1,1", "there are 11 rows, and the field is 10 high"),
    ] {
        let (status, answers, message) = bot(format!("T -\n{question}\n").as_bytes());
        assert_eq!((status, answers.lines().count()), (1, 1));
        assert!(message.starts_with("error: standard input:2: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn the_opening_flags_override_the_configuration_and_are_not_stored() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let script = |flags: &[&str], steps: &str| {
        let common = ["--data-dir", folder.path().to_str().expect("a plain path"), "script", "-"];
        let (status, output, message) = run(&[flags, &common].concat(), steps.replace(';', "\n").as_bytes());
        assert_eq!(status, 0, "{message}");
        output
    };
    let flags = ["--width", "7", "--height", "12", "--level", "4", "--extended", "--ai"];
    let state =
        script(&flags, "click Configure;key Right;click Close;click Play;expect Extended;expect AI;state");
    assert!(["width=8", "height=12", "level=4"].iter().all(|line| state.contains(line)), "{state}");
    let state = script(&[], "click Play;expect Normal;expect Player;state");
    assert!(["width=8", "height=20", "level=1"].iter().all(|line| state.contains(line)), "{state}");
}

#[test]
fn the_bots_help_explains_its_input_with_an_example_that_holds() {
    let help = run(&["bot", "--help"], b"").1;
    assert!(help.contains("hexadecimal") && help.contains("IT 1ff,1ff,1ff,1ff"), "{help}");
    assert!(help.contains(bot(b"IT 1ff,1ff,1ff,1ff\n").1.trim()));
}

#[test]
fn a_mode_starts_at_once_and_is_autoplayed_from_its_level() {
    let folder = tempfile::tempdir().unwrap();
    for (mode, level) in [
        ("classic", 3),
        ("marathon", 12),
        ("sprint", 1),
        ("ultra", 1),
        ("dig", 1),
        ("practice", 1),
        ("retro", 19),
        ("master", 1),
    ] {
        let flags = [
            "--seed",
            "1",
            "--mode",
            mode,
            "--level",
            &level.to_string(),
            "--data-dir",
            folder.path().to_str().unwrap(),
        ]
        .map(String::from);
        for (tool, input) in [(&["script", "-"][..], "state"), (&["autoplay", "--lines", "1"], "")] {
            let (status, state, message) =
                run(&[&flags.each_ref().map(String::as_str), tool].concat(), input.as_bytes());
            assert!(status == 0 && state.contains(&format!("mode={mode}\n")), "{mode}: {message}");
            assert!(state.contains(&format!("level={level}\n")) && state.contains("field="), "{state}");
            assert_eq!(state.contains("lines=0"), tool.len() == 2);
        }
    }
    assert_eq!(run(&["--mode", "retro", "--level", "20", "autoplay", "--lines", "1"], b"").0, 2);
}

#[test]
fn fumen_prints_each_page_or_the_cause() {
    let pages = "1\tXXXX______/XXX___XXXX/XXXX_XXXXX\tT,reverse,4,1\tTSD\n2\tXXXX______\t-\tTSD\n";
    assert_eq!(
        run(&["fumen", "v115@HhD8FeC8CeH8AeE8JeFLYDAUNSBAvhAAAA"], b""),
        (0, pages.into(), String::new())
    );
    let (status, _, message) = run(&["fumen", "v115@HhD8"], b"");
    assert!(status == 1 && message.contains("cut short"), "{message}");
}

#[test]
#[ignore = "reads ../shared"]
fn every_published_fumen_is_read_right() {
    let table = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../shared/data/tetris/fumen.tsv"
    ))
    .unwrap();
    let rows: Vec<_> = table.lines().skip(1).filter_map(|line| line.split_once('\t')).collect();
    assert!(rows.len() > 30);
    for pages in rows.chunk_by(|a, b| a.0 == b.0) {
        let expected: String = pages.iter().map(|(_, page)| format!("{page}\n")).collect();
        assert_eq!(run(&["fumen", pages[0].0], b"").1, expected);
    }
}
