//! The `deal` and `solve` tools, run as a user runs them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use slide_puzzle::rules::Board;
use tempfile::tempdir;

const DEAL: &str = "4 13 5 11/15 12 1 7/10 14 0 2/3 6 9 8";

fn run(data: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_slide-puzzle"));
    tool.arg("--data-dir").arg(data).args(arguments.split(' '));
    tool.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = tool.spawn().expect("the binary starts");
    child.stdin.take().expect("a pipe").write_all(input.as_ref()).expect("the tool reads its input");
    child.wait_with_output().expect("the binary ends")
}

fn lines(data: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(data, arguments, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).lines().map(String::from).collect()
}

/// The claim of an answer that solves its board in as many moves as it says, and that number.
fn check<'a>(board: &str, answer: &'a str) -> (&'a str, usize) {
    let [length, claim, moves] = answer.split('\t').collect::<Vec<_>>()[..] else { panic!("{answer}") };
    let length = length.parse().expect("a length");
    assert_eq!(board.parse::<Board>().expect("a board").solution_length(moves), Some(length), "{board}");
    (claim, length)
}

#[test]
fn the_first_deal_is_the_one_that_the_game_deals() {
    let data = tempdir().unwrap();
    let deals = lines(data.path(), "--seed 2 --size 4 deal --count 3", "");
    assert_eq!((deals.len(), deals[0].as_str()), (3, DEAL));
    assert!(deals[1] != DEAL && deals[1] != deals[2]);
}

#[test]
fn a_bad_size_is_bad_usage_and_a_bad_board_is_bad_input() {
    let data = tempdir().unwrap();
    for (arguments, status, cause) in [
        ("--size 11 deal", 2, "2..=10"),
        ("solve --board 1,2/0,3", 2, "standard input"),
        ("--board 2,1/3,0", 1, "--board: the board is unsolvable"),
    ] {
        let output = run(data.path(), arguments, "");
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn a_bad_board_gets_its_own_message_and_the_next_is_still_solved() {
    let data = tempdir().unwrap();
    let input = "\u{feff}1 2 3/4 5 6/0 7 8\r\n\r\n1 1/2 0\r\n1,2,3,0\r\n";
    let output = run(data.path(), "solve", input);
    let answers = "2\toptimal\tL2\nerror: tile 1 appears twice\n0\toptimal\t\n";
    assert_eq!(String::from_utf8_lossy(&output.stdout), answers);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "error: standard input:3: tile 1 appears twice\n");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_rectangle_is_dealt_and_solved_in_its_shape() {
    let data = tempdir().unwrap();
    let board = lines(data.path(), "--seed 1 --size 4x2 deal", "").concat();
    assert_eq!(board.split('/').map(|row| row.split(' ').count()).collect::<Vec<_>>(), [4, 4]);
    assert_eq!(check(&board, &lines(data.path(), "solve", &board)[0]).0, "optimal");
}

#[test]
fn the_tutors_moves_are_called_the_tutors() {
    let answer = lines(tempdir().unwrap().path(), "solve --method tutor", DEAL).concat();
    assert_eq!(check(DEAL, &answer).0, "tutor");
}

#[test]
fn a_board_from_another_program_is_solved_and_rows_are_told_to_stand_on_one_line() {
    let data = tempdir().unwrap();
    for answer in lines(data.path(), "solve", "867254301\n3x3:8,6,7,2,5,4,3,0,1\n8 6 7|2 5 4|3 _ 1\n") {
        assert_eq!(check("8 6 7/2 5 4/3 0 1", &answer), ("optimal", 31));
    }
    for rows in ["8 6 7\n2 5 4\n3 0 1\n", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n"] {
        let output = String::from_utf8_lossy(&run(data.path(), "solve", rows).stdout).into_owned();
        assert_eq!(output.lines().filter(|line| line.contains("on one line")).count(), rows.lines().count());
    }
    assert!(lines(data.path(), "solve --help", "").concat().contains("8 6 7/2 5 4/3 0 1"));
}

#[test]
fn with_no_time_at_all_there_is_an_answer_and_no_claim_of_proof() {
    let data = tempdir().unwrap();
    for size in [4, 10] {
        let board = lines(data.path(), &format!("--seed 1 --size {size} deal"), "").concat();
        assert_eq!(check(&board, &lines(data.path(), "solve --ms 0", &board)[0]).0, "best-found");
    }
}

#[test]
fn a_damaged_or_unwritable_cache_changes_no_answer() {
    let data = tempdir().unwrap();
    let solve = |data: &Path| lines(data, &format!("solve --ms {}", u64::MAX), DEAL).concat();
    let answer = solve(data.path());
    assert_eq!(check(DEAL, &answer).0, "optimal");

    let piece = data.path().join("cache/slide-puzzle-pattern-1-0037-0.bin");
    let whole = std::fs::read(&piece).unwrap();
    std::fs::write(&piece, [&[!whole[0]], &whole[1..]].concat()).unwrap();
    assert_eq!(solve(data.path()), answer);
    assert_eq!(std::fs::read(&piece).unwrap(), whole);
    // No folder can be made inside a file.
    assert_eq!(solve(&piece), answer);
}

#[test]
#[ignore = "reads ../shared"]
fn korfs_hundred_boards_are_solved_optimally() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/slide-puzzle/korf100.tsv");
    let (text, data) = (std::fs::read_to_string(file).unwrap(), tempdir().unwrap());
    let cases: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let answers =
        lines(data.path(), "solve", cases.iter().map(|case| case[1]).collect::<Vec<_>>().join("\n"));
    assert_eq!(answers.len(), 100);
    for (case, answer) in cases.iter().zip(&answers) {
        assert_eq!(check(case[1], answer), ("optimal", case[2].parse().unwrap()));
    }
}

#[test]
fn a_line_that_begins_like_utf_16_does_not_swallow_the_boards_after_it() {
    let output = run(tempdir().unwrap().path(), "solve", b"1 2/0 3\n\xFF\xFEjunk\n1 2/0 3\n");
    let answers: Vec<_> =
        String::from_utf8_lossy(&output.stdout).lines().map(|line| line.starts_with("error")).collect();
    assert_eq!(answers, [false, true, false]);
}
