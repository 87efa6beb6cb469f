//! Measurements of `slide-puzzle solve`. Every answer is replayed.

use std::path::Path;
use std::process::Command;

use slide_puzzle::rules::{Board, Size};
use tempfile::tempdir;

use super::process::{Session, ask};
use super::{Result, shared};
use crate::job::binary;
use crate::table::{figure, row};

/// How many deals of each large size are solved.
const LARGE_DEALS: usize = 20;

/// Answers that solve their boards.
struct Solved {
    session: Session,
    lengths: Vec<usize>,
    proved: usize,
}

impl Solved {
    fn mean(&self) -> f64 {
        self.lengths.iter().sum::<usize>() as f64 / self.lengths.len() as f64
    }

    fn report_memory(&self, work: &str) {
        if let Some(megabytes) = self.session.megabytes {
            row(work, format!("{megabytes:.0} MB"), "200 MB", megabytes <= 200.0);
        }
    }
}

fn large_deals(size: usize) -> Vec<String> {
    super::deals(Size::square(size), 1, LARGE_DEALS).into_iter().map(String::from).collect()
}

/// The number of single-tile moves in `moves`, if they solve the board.
fn replay(board: &str, moves: &str) -> Option<usize> {
    board.parse::<Board>().ok()?.solution_length(moves)
}

/// Solves boards whose `shortest` solutions are known, or given as 0.
fn solve(boards: &[String], shortest: &[usize], data: &Path, options: &[&str]) -> Result<Solved> {
    let mut tool = Command::new(binary("slide-puzzle"));
    let session = ask(tool.arg("--data-dir").arg(data).arg("solve").args(options), boards)?;
    let (mut lengths, mut proved) = (Vec::new(), 0);
    for (board, answer) in boards.iter().zip(&session.answers) {
        match answer.split('\t').collect::<Vec<_>>()[..] {
            [length, claim, moves] if replay(board, moves) == Some(length.parse()?) => {
                lengths.push(length.parse()?);
                proved += usize::from(claim == "optimal");
            }
            _ => return Err(format!("{board} is not solved by {answer}").into()),
        }
    }
    shared::referee(boards, shortest, &session.answers)?;
    Ok(Solved { session, lengths, proved })
}

/// The boards of a data file, and their shortest solutions' lengths.
fn known(name: &str) -> Result<Option<(Vec<String>, Vec<usize>)>> {
    let Some(rows) = shared::table(name)? else { return Ok(None) };
    let case = |row: Vec<String>| Ok((row[1].clone(), row[2].parse::<usize>()?));
    rows.into_iter().map(case).collect::<Result<_>>().map(Some)
}

/// No solution is shorter than its board's depth, so equal counts at every depth mean that all are optimal.
pub fn every_three_by_three() -> Result {
    let Some(depths) = shared::table("eight-depths.tsv")? else { return Ok(()) };
    let arrangement = |mut number: usize| {
        let mut tiles: Vec<String> = (0..9).map(|tile| tile.to_string()).collect();
        for left in (1..=9).rev() {
            tiles.swap(left - 1, number % left);
            number /= left;
        }
        tiles.join(" ")
    };
    let boards: Vec<String> =
        (0..(1..=9).product()).map(arrangement).filter(|text| text.parse::<Board>().is_ok()).collect();
    let Session { answers, seconds, .. } = ask(Command::new(binary("slide-puzzle")).arg("solve"), &boards)?;
    let length = |(board, answer): (&String, &String)| replay(board, answer.split_once("\toptimal\t")?.1);
    let lengths: Vec<usize> =
        boards.iter().zip(&answers).map(length).collect::<Option<_>>().ok_or("a bad answer")?;
    shared::referee(&boards, &lengths, &answers)?;
    let count =
        |depth: &str| lengths.iter().filter(|&&length| Ok(length) == depth.parse()).count().to_string();
    let agrees = depths.iter().all(|line| count(&line[0]) == line[1]);
    row("Every 3x3 board", format!("{} boards in {seconds:.1} s", boards.len()), "all optimal", agrees);
    Ok(())
}

pub fn korf() -> Result {
    let Some((boards, shortest)) = known("korf100.tsv")? else { return Ok(()) };
    let data = tempdir()?;
    let (cold, warm) =
        (solve(&boards, &shortest, data.path(), &[])?, solve(&boards, &shortest, data.path(), &[])?);
    let is_optimal = [&cold, &warm].iter().all(|run| run.lengths == shortest && run.proved == boards.len());
    row("Korf's 100", format!("{:.2} moves", warm.mean()), "all optimal", is_optimal);
    let peer = shared::peer()?.map(|mut peer| ask(&mut peer, &boards)).transpose()?;
    for (work, run, times) in [("  tables cached", &warm, 30.0), ("  from nothing", &cold, 1.0)] {
        let ours = run.session.seconds;
        match peer.as_ref().map(|peer| peer.seconds) {
            Some(theirs) => {
                let result = format!("{ours:.2} s; slidy {theirs:.2} s; {:.1} times", theirs / ours);
                row(work, result, format!("{times} times"), theirs >= times * ours);
            }
            None => figure(work, format!("{ours:.2} s")),
        }
    }
    cold.report_memory("  peak memory");
    Ok(())
}

pub fn hardest() -> Result {
    let Some((boards, shortest)) = known("antipodes80.tsv")? else { return Ok(()) };
    let data = tempdir()?;
    let quick = solve(&boards, &shortest, data.path(), &["--ms", "250"])?;
    figure("The 80-move boards, 250 ms each", format!("{:.1} moves", quick.mean()));
    let proved = solve(&boards[..1], &shortest[..1], data.path(), &[])?;
    figure("  the first, proved", format!("{:.0} s", proved.session.seconds));
    Ok(())
}

pub fn korf_and_felner() -> Result {
    let Some((boards, shortest)) = known("korf-felner50.tsv")? else { return Ok(()) };
    let run = solve(&boards, &shortest, tempdir()?.path(), &["--ms", "1000"])?;
    let result = format!("{:.2} moves (optimal 100.78) in {:.0} s", run.mean(), run.session.seconds);
    row("Korf and Felner's 50 at 5x5, 1 s each", result, "102.5 moves", run.mean() <= 102.5);
    run.report_memory("  peak memory");
    Ok(())
}

pub fn large() -> Result {
    for (size, target) in [(6, Some(230.0)), (7, Some(420.0)), (10, None)] {
        let run = solve(&large_deals(size), &[0; LARGE_DEALS], tempdir()?.path(), &["--ms", "1000"])?;
        let work = format!("{LARGE_DEALS} deals of {size}x{size}, 1 s each");
        let result = format!("{:.1} moves in {:.0} s", run.mean(), run.session.seconds);
        match target {
            Some(target) => row(work, result, format!("{target} moves"), run.mean() <= target),
            None => figure(work, result),
        }
    }
    Ok(())
}

/// Each board gets a process of its own, whose start counts too.
pub fn first_answer() -> Result {
    let (data, mut longest) = (tempdir()?, 0.0_f64);
    for board in large_deals(10) {
        longest = longest.max(1e3 * solve(&[board], &[0], data.path(), &["--ms", "0"])?.session.seconds);
    }
    row("A first answer at 10x10, the slowest", format!("{longest:.1} ms"), "250 ms", longest <= 250.0);
    Ok(())
}
