//! The peer, rapid-draughts, and the referee. Both are in `../shared`, and are skipped without it.

use std::path::{Path, PathBuf};
use std::process::Command;

use engine::FileError;
use engine::cli::{Failure, print};

use super::{report, workspace};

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

fn shared() -> PathBuf {
    workspace().join("../shared")
}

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
    let (source, folder) =
        (shared().join("peers/rapid-draughts"), workspace().join("target/peers/rapid-draughts"));
    if !source.is_dir() {
        return print("Skipped rapid-draughts: there is no ../shared\n").map(|()| None);
    }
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
pub(super) fn perft_rate() -> Result<Option<f64>, Failure> {
    let Some(folder) = install()? else { return Ok(None) };
    Ok(output(Command::new("node").args(["--input-type=module", "--eval", PERFT]).current_dir(folder))?
        .parse()
        .ok())
}

/// The refereed match of our `binary` against the peer.
pub(super) fn contest(binary: &Path) -> Result<(), Failure> {
    let Some(folder) = install()? else { return Ok(()) };
    let ours = format!("'{}' --data-dir data best --ms 20", binary.display());
    let mut referee = Command::new("python3");
    referee.arg(shared().join("referees/checkers.py")).args([
        "--games",
        "100",
        &ours,
        "node peer.mjs --depth 6",
    ]);
    report(
        "Against rapid-draughts at depth 6",
        output(referee.current_dir(folder))?,
        "97% or more, and no loss",
    )
}
