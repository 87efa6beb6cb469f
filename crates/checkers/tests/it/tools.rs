//! The `checkers` tools, run as a user runs them.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The exit status, standard output and standard error.
pub fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let attempt = || -> std::io::Result<_> {
        let folder = tempfile::tempdir()?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
        command.arg("--data-dir").arg(folder.path()).args(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        child.stdin.take().map(|mut pipe| pipe.write_all(input)).transpose()?;
        child.wait_with_output()
    };
    let output = attempt().expect("the binary runs");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap_or(-1), text(&output.stdout), text(&output.stderr))
}

pub fn shared(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/checkers").join(name)
}

#[test]
fn perft_counts_from_the_start_or_a_fen() {
    assert_eq!(run(&["perft", "6"], b""), (0, "36768\n".into(), String::new()));
    assert_eq!(run(&["--fen", "B:W14,15,22,23:BK10", "perft", "1"], b"").1, "2\n");
}

#[test]
fn a_bad_fen_is_bad_input_and_a_bad_depth_is_bad_usage() {
    let message = "error: --fen: square 40 is off the board, whose squares are 1 to 32\n";
    assert_eq!(run(&["--fen", "B:W40:B1", "perft", "1"], b""), (1, String::new(), message.into()));
    assert_eq!(run(&["perft", "deep"], b"").0, 2);
}

#[test]
fn best_answers_every_line_and_goes_on_after_a_bad_one() {
    let input = b"\xEF\xBB\xBFB:W14,22:B9\r\n\r\nB:W32:B28\r\nB:W21\r\nB:W18,19,27:B15\r\n";
    let (status, output, errors) = run(&["best", "--ms", "5"], input);
    let cause = "a FEN has one W list and one B list, as in B:W21-32:B1-12";
    assert_eq!(output, format!("9x18x25\nnone\nerror: {cause}\n15x24x31\n"));
    assert_eq!((status, errors), (1, format!("error: standard input:4: {cause}\n")));
}

#[test]
fn pdn_gives_a_line_a_game_and_exports_the_sound_ones() {
    let text =
        "[Black \"Zoë\"]\r\n[FEN \"B:W14,22,32:B9\"]\r\n9x25 1-0\r\n[Event \"b\"]\r\n11-15 11-16 *\r\n";
    let utf_16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let (status, output, errors) = run(&["pdn", "-"], &utf_16);
    let fault = "game 2: move 1 (White), 11-16, is illegal";
    let after = "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15";
    assert_eq!(output, format!("1\tok\t1\tW:W32:B25\t1-0\n2\tbad\t1\t{after}\t{fault}\n"));
    assert_eq!((status, errors), (1, format!("error: -:5: {fault}\n")));
    let clean =
        "[Black \"Zoë\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n[FEN \"B:W14,22,32:B9\"]\n\n1. 9x18x25 *\n\n";
    assert_eq!(run(&["pdn", "-", "--export"], &utf_16).1, clean);
}

#[test]
fn an_export_keeps_the_notes_only_when_asked() {
    let export =
        |flags: &[&str]| run(&[&["pdn", "-", "--export"], flags].concat(), b"11-15! {Good} (9-13) *").1;
    assert!(export(&[]).ends_with("\n1. 11-15 *\n\n"));
    assert!(export(&["--notes"]).ends_with("\n1. 11-15! {Good} ( 1. 9-13 ) *\n\n"));
}

#[test]
fn a_file_of_several_megabytes_keeps_its_line_numbers_and_its_letters() {
    let text = "[Black \"Zoë\"]\r\n11-15 *\r\n".repeat(60_000) + "11-18 *";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let (_, output, errors) = run(&["pdn", &file.path().display().to_string(), "--export"], b"");
    assert_eq!(output.matches("Zoë").count(), 60_000);
    assert!(errors.contains(":120001: game 60001"), "{errors}");
}

#[test]
fn deal_follows_its_seed() {
    let deal = |seed| run(&["--seed", seed, "deal", "--count", "5"], b"").1;
    assert!(deal("1") == deal("1") && deal("1") != deal("2") && deal("1").lines().count() == 5);
}

#[test]
#[ignore = "reads ../shared"]
fn the_deal_is_from_the_official_deck() {
    let table = std::fs::read_to_string(shared("ballots.tsv")).unwrap();
    let deck = table.lines().filter(|row| row.contains("\tdeck\t")).filter_map(|row| row.rsplit('\t').next());
    let dealt = run(&["--seed", "1", "deal", "--count", "3000"], b"").1;
    assert_eq!(dealt.lines().collect::<BTreeSet<_>>(), deck.collect());
}

#[test]
#[ignore = "reads ../shared"]
fn perft_matches_the_public_table_to_depth_eleven() {
    let table = std::fs::read_to_string(shared("perft.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() > 11);
    for row in rows.iter().filter(|row| row[1].parse::<u32>().unwrap() <= 11) {
        assert_eq!(run(&["--fen", row[0], "perft", row[1]], b"").1.trim(), row[2], "{row:?}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn public_games_replay_as_expected_and_read_back_the_same() {
    let expected = std::fs::read_to_string(shared("pdn/expected.tsv")).unwrap();
    let mut names: Vec<_> = expected.lines().filter_map(|row| row.split('\t').next()).collect();
    names.dedup();
    let sound = |output: &str| -> Vec<String> {
        output.lines().filter_map(|row| Some(row.split_once("\tok\t")?.1.to_owned())).collect()
    };
    let mut found = String::new();
    for name in names {
        let path = shared("pdn").join(name).display().to_string();
        let output = run(&["pdn", &path], b"").1;
        found.extend(output.lines().map(|row| format!("{name}\t{}\n", row.rsplit_once('\t').unwrap().0)));
        let exported = run(&["pdn", &path, "--export"], b"").1;
        assert_eq!(sound(&run(&["pdn", "-"], exported.as_bytes()).1), sound(&output));
        assert_eq!(run(&["pdn", "-", "--export"], exported.as_bytes()), (0, exported, String::new()));
    }
    assert_eq!(found, expected);
    assert_eq!(run(&["pdn", &shared("pdn/kurnik-10x10.pdn").display().to_string()], b"").0, 0);
}
