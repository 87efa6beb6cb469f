//! Matches against other programs. rapid-draughts and the referee are in `../shared`, and are skipped without it.

use std::path::PathBuf;
use std::process::Command;

use engine::FileError;
use engine::cli::Failure;

use crate::job::{Options, binary, in_workspace, shared};
use crate::table;

/// The data folder of our own binary in a match.
const DATA: &str = "target/peers/checkers-data";

/// Counts as our own perft does, the last ply in bulk, and prints the leaves a second of processor time.
const PERFT: &str = "
import { EnglishDraughts } from 'rapid-draughts/english';
const perft = (engine, depth) => depth === 1 ? engine.moves.length : engine.moves.reduce((sum, move) => {
  const next = engine.clone();
  next.move(move);
  return sum + perft(next, depth - 1);
}, 0);
const start = EnglishDraughts.setup().engine;
perft(start, 7);
const before = process.cpuUsage();
console.log(perft(start, 9) / process.cpuUsage(before).user * 1e6);
";

/// What a command prints, if it succeeds.
fn output(command: &mut Command) -> Result<String, Failure> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.output().map_err(|error| FileError::new(&name, error))?;
    if !output.status.success() {
        return Err(FileError::new(name, String::from_utf8_lossy(&output.stderr).trim()).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The folder in which the peer is installed, or `None` after saying that it is skipped.
fn install() -> Result<Option<PathBuf>, Failure> {
    let Some(source) = shared("peers/rapid-draughts") else {
        table::figure("Against rapid-draughts", "skipped: there is no ../shared");
        return Ok(None);
    };
    let folder = in_workspace("target/peers/rapid-draughts");
    let failed = |error| FileError::new(folder.display(), error);
    std::fs::create_dir_all(&folder).map_err(failed)?;
    for name in ["package.json", "peer.mjs", "fen.mjs"] {
        std::fs::copy(source.join(name), folder.join(name)).map_err(failed)?;
    }
    if !folder.join("node_modules").is_dir() {
        output(Command::new("npm").arg("install").current_dir(&folder))?;
    }
    Ok(Some(folder))
}

/// The peer's perft leaves a second.
pub fn perft_rate() -> Result<Option<f64>, Failure> {
    let Some(folder) = install()? else { return Ok(None) };
    Ok(output(Command::new("node").args(["--input-type=module", "--eval", PERFT]).current_dir(folder))?
        .parse()
        .ok())
}

/// The refereed match of our binary against the program of `--peer`, or else against rapid-draughts.
pub fn contest(options: &Options) -> Result<(), Failure> {
    let (name, theirs, games) = match &options.peer {
        Some(command) => (command.as_str(), command.clone(), "200"),
        None => {
            let Some(folder) = install()? else { return Ok(()) };
            let command = format!("node '{}' --depth 6", folder.join("peer.mjs").display());
            ("rapid-draughts at depth 6", command, "100")
        }
    };
    let Some(referee) = shared("referees/checkers.py") else {
        table::figure(format!("Against {name}"), "skipped: there is no ../shared");
        return Ok(());
    };
    let data = in_workspace(DATA);
    let ours = format!("'{}' --data-dir '{}' best --ms 20", binary("checkers").display(), data.display());
    let score = output(Command::new("python3").arg(referee).args(["--games", games, &ours, &theirs]))?;
    table::figure(format!("Against {name}"), score);
    Ok(())
}

/// Forty games of International draughts against the program of `--peer`, judged by our own rules.
pub fn international(options: &Options) -> Result<(), Failure> {
    let Some(peer) = &options.peer else { return Ok(()) };
    let mut command = Command::new(binary("checkers"));
    command.arg("--data-dir").arg(in_workspace(DATA)).args(["--seed", "1", "--variant", "international"]);
    let games = output(command.args(["--bot", peer, "match", "--games", "40", "--ms", "100"]))?;
    let (score, forfeits) = (games.lines().last().unwrap_or_default(), games.matches("forfeits").count());
    table::figure(format!("International against {peer}"), format!("{score}, {forfeits} by forfeit"));
    Ok(())
}
