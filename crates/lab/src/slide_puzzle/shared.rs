//! The optional `../shared` folder: boards with known answers, a referee and a peer.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::Result;
use crate::job::{binary, shared};

fn find(path: &str) -> Option<PathBuf> {
    let found = shared(path);
    if found.is_none() {
        println!("skipped what needs ../shared/{path}");
    }
    found
}

/// The rows of one of the puzzle's data files.
pub fn table(name: &str) -> Result<Option<Vec<Vec<String>>>> {
    let Some(path) = find(&format!("data/slide-puzzle/{name}")) else { return Ok(None) };
    let text = fs::read_to_string(path)?;
    Ok(Some(text.lines().map(|line| line.split('\t').map(String::from).collect()).collect()))
}

/// Has the referee replay the answers. `shortest` is what a claim of `optimal` must equal.
pub fn referee(boards: &[String], shortest: &[usize], answers: &[String]) -> Result {
    let Some(referee) = find("referees/slide.py") else { return Ok(()) };
    let folder = tempfile::tempdir()?;
    let cases =
        boards.iter().zip(shortest).map(|(board, shortest)| format!("{board}\t{board}\t{shortest}\n"));
    fs::write(folder.path().join("boards.tsv"), cases.collect::<String>())?;
    fs::write(folder.path().join("answers.tsv"), answers.join("\n"))?;
    let verdict = Command::new("python3")
        .arg(referee)
        .args(["boards.tsv", "cat answers.tsv"])
        .current_dir(&folder)
        .output()?;
    if verdict.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&verdict.stderr).into()) }
}

/// Builds the peer in the build folder, and gives its command.
pub fn peer() -> Result<Option<Command>> {
    let Some(source) = find("peers/slidy") else { return Ok(None) };
    let copy = binary("slidy-peer");
    fs::create_dir_all(copy.join("src"))?;
    for file in ["Cargo.toml", "src/main.rs"] {
        // Writing an unchanged file would make the peer build again.
        if fs::read(copy.join(file)).ok() != Some(fs::read(source.join(file))?) {
            fs::write(copy.join(file), fs::read(source.join(file))?)?;
        }
    }
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "--target-dir", "target"]).current_dir(&copy);
    if !build.status()?.success() {
        return Err("the peer does not build".into());
    }
    Ok(Some(Command::new(copy.join("target/release/slide-peer"))))
}
