//! What the binary opens on.

use std::fs;
use std::process::Command;

/// Runs a script with these arguments before it, and gives the exit status and all that was printed.
fn run(arguments: &[&str], pdn: &str, steps: &str) -> (i32, String) {
    let folder = tempfile::tempdir().expect("a folder");
    fs::write(folder.path().join("steps"), steps).expect("a script");
    fs::write(folder.path().join("games.pdn"), pdn).expect("a file");
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
    command.current_dir(&folder).args(["--data-dir", "data"]).args(arguments).args(["script", "steps"]);
    let output = command.output().expect("the binary runs");
    (
        output.status.code().unwrap_or(-1),
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
    )
}

#[test]
fn a_fen_starts_two_players_at_once() {
    let (status, output) =
        run(&["--fen", "W:W21,K22:B1-2"], "", "expect Red to move\nexpect Player 2\nstate");
    assert!(status == 0 && output.starts_with("fen=W:W21,K22:B1,2\nresult=*\n"), "{output}");
}

#[test]
fn a_file_opens_in_the_browser() {
    let outcome = run(&["games.pdn"], "[Black \"Bell\"]\n1. 11-15 *", "expect 1 game\nexpect Bell");
    assert_eq!(outcome, (0, String::new()));
}

#[test]
fn a_bad_fen_or_file_is_refused_with_its_cause() {
    let cases = [
        (&["--fen", "B:W33:B1"][..], "square 33 is off the board"),
        (&["--fen", "B:W:B"], "no pieces"),
        (&["games.pdn"], "games.pdn: it holds no games"),
        (&["missing.pdn"], "missing.pdn"),
    ];
    for (arguments, cause) in cases {
        let (status, output) = run(arguments, "", "");
        assert!(status == 1 && output.contains(cause), "{arguments:?}: {output}");
    }
}
