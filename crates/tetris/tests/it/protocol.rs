//! The Tetris Bot Protocol, from both sides.

use crate::tools::run;

/// Our own binary as the outside bot.
fn ours() -> String {
    format!("'{}' tbp", env!("CARGO_BIN_EXE_tetris"))
}

fn start(queue: &str, rows: usize) -> String {
    let (full, empty) = (format!("[{}null]", r#""G","#.repeat(9)), format!("[{}null]", "null,".repeat(9)));
    let board = [vec![full; rows], vec![empty; 40 - rows]].concat().join(",");
    format!(
        r#"{{"type":"start","hold":"O","queue":[{queue}],"combo":0,"back_to_back":false,"board":[{board}]}}"#
    )
}

#[test]
fn our_bot_greets_suggests_follows_moves_and_passes_over_what_it_does_not_know() {
    let tetris = r#"{"location":{"type":"I","orientation":"east","x":9,"y":2},"spin":"none"}"#;
    let messages = [
        r#"{"type":"rules","randomizer":"seven_bag","extra":1}"#,
        r#"{"type":"suggest"}"#,
        r#"{"type":"novelty"}"#,
        &start(r#""I""#, 4),
        r#"{"type":"suggest"}"#,
        &format!(r#"{{"type":"play","move":{tetris}}}"#),
        r#"{"type":"new_piece","piece":"O"}"#,
        r#"{"type":"suggest"}"#,
        r#"{"type":"quit"}"#,
    ];
    let (status, output, message) = run(&["tbp"], messages.join("\r\n").as_bytes());
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((status, lines.len()), (0, 4), "{output}{message}");
    assert!(lines[0].starts_with(r#"{"type":"info","name":"Arcade""#) && lines[1] == r#"{"type":"ready"}"#);
    assert_eq!(lines[2], format!(r#"{{"type":"suggestion","moves":[{tetris}]}}"#));
    assert!(lines[3].contains(r#""type":"O""#) && lines[3].contains(r#""y":0"#), "{output}");
}

#[test]
fn our_bot_names_the_line_and_the_cause_of_a_bad_message() {
    let outside = r#"{"type":"play","move":{"location":{"type":"I","orientation":"north","x":900,"y":-5},"spin":"none"}}"#;
    for (bad, cause) in [("{", "EOF"), (outside, "does not fit")] {
        let (status, _, message) = run(&["tbp"], format!("{}\n{bad}\n", start(r#""I""#, 0)).as_bytes());
        assert!(status == 1 && message.contains("standard input:2") && message.contains(cause), "{message}");
    }
}

#[test]
fn an_outside_bot_plays_a_solo_mode_and_versus() {
    let (status, state, message) =
        run(&["--bot", &ours(), "--ms", "1", "--mode", "sprint", "autoplay", "--lines", "4"], b"");
    assert!(status == 0 && state.contains("over=false"), "{state}{message}");
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--bot", &ours(), "--ms", "1", "--data-dir", folder.path().to_str().unwrap(), "script", "-"];
    let (status, state, message) =
        run(&flags, b"click Versus\nexpect Guest bot\nclick Start\nwait 200\nexpect Arcade\nstate");
    assert!(status == 0 && !state.contains("pieces2=0") && state.contains("winner=none"), "{state}{message}");
}

#[test]
#[cfg(unix)]
fn an_outside_bot_is_started_once_and_then_told_each_move_and_each_new_block() {
    let folder = tempfile::tempdir().unwrap();
    let (script, log) = (folder.path().join("bot.sh"), folder.path().join("log"));
    let listener = format!(r#"while read -r line; do echo "$line" >> {log:?}; echo "$line"; done"#);
    std::fs::write(&script, format!("{listener} | {}\n", ours())).unwrap();
    let bot = format!("sh {script:?}");
    let (status, state, message) = run(
        &["--seed", "1", "--bot", &bot, "--ms", "1", "--mode", "sprint", "autoplay", "--lines", "1"],
        b"",
    );
    assert!(status == 0 && state.contains("over=false"), "{state}{message}");
    let heard = std::fs::read_to_string(log).unwrap();
    let [starts, moves, blocks] =
        ["start", "play", "new_piece"].map(|word| heard.matches(&format!(":\"{word}\"")).count());
    // Only the first hold brings two new blocks at once.
    assert!(
        starts == 1 && moves >= 2 && (moves..=moves + 1).contains(&blocks),
        "{starts}, {moves}, {blocks}"
    );
}

#[test]
#[cfg(unix)]
fn a_bot_that_crashes_stalls_or_cheats_forfeits_with_the_cause() {
    let in_the_air = r#"{"location":{"type":"S","orientation":"north","x":4,"y":9},"spin":"none"}"#;
    let folder = tempfile::tempdir().unwrap();
    for (misdeed, cause) in [
        ("exit 1".to_owned(), "the program ended"),
        ("exec sleep 60".to_owned(), "no answer in 5 seconds"),
        ("echo nonsense; read x".to_owned(), "cannot be read"),
        (format!(r#"echo '{{"type":"suggestion","moves":[{in_the_air}]}}'; read x"#), "illegal: S at 4,9"),
    ] {
        let file = folder.path().join("bot.sh");
        let greeting =
            r#"echo '{"type":"info","name":"Rogue"}'; read x; echo '{"type":"ready"}'; read x; read x"#;
        std::fs::write(&file, format!("{greeting}; {misdeed}\n")).unwrap();
        let (status, output, message) = run(
            &["--seed", "1", "--bot", &format!("sh {file:?}"), "--ms", "1", "match", "--games", "1"],
            b"",
        );
        assert!(status == 0 && output.contains(cause), "{output}{message}");
        assert!(output.ends_with("score: 1 won, 0 drawn, 0 lost against Rogue\n"), "{output}");
    }
}

#[test]
fn a_bot_that_does_not_start_and_a_match_without_one_are_refused() {
    let (status, _, message) = run(&["--bot", "./no-such-bot", "match"], b"");
    assert!(status == 1 && message.contains("did not start"), "{message}");
    assert_eq!(run(&["match"], b"").0, 2);
}
