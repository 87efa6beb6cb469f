//! `checkers pdn`: checking a file's games, and exporting the sound ones.

use std::path::Path;

use engine::FileError;
use engine::cli::{Failure, print, read_text};

use crate::pdn::{self, Replay, Replays};

/// Prints a line for each game, or with `export` the sound games themselves. It fails if any game is bad.
pub(super) fn run(path: &Path, export: bool) -> Result<(), Failure> {
    let text = read_text(path, pdn::MOST_BYTES)?;
    let (mut games, mut faults) = (0, Vec::new());
    for game in Replays::new(&text) {
        games += 1;
        if games > pdn::MOST_GAMES {
            return Err(FileError::new(path.display(), pdn::too_many_games()).into());
        }
        if !export {
            print(verdict(&game))?;
        } else if game.fault.is_none() {
            let tags: Vec<_> =
                game.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
            print(pdn::write(&tags, &game.line, game.result))?;
        }
        faults.extend(
            game.fault.map(|fault| FileError::new(path.display(), &fault).at_line(fault.line).to_string()),
        );
    }
    if games == 0 {
        return Err(FileError::new(path.display(), pdn::NO_GAMES).into());
    }
    if faults.is_empty() { Ok(()) } else { Err(Failure::Input(faults.join("\nerror: "))) }
}

fn verdict(game: &Replay) -> String {
    let (number, plies) = (game.number, game.line.moves().len());
    let fen = game.last_position().map(String::from).unwrap_or_default();
    match &game.fault {
        None => format!("{number}\tok\t{plies}\t{fen}\t{}\n", game.result),
        Some(fault) => format!("{number}\tbad\t{plies}\t{fen}\t{fault}\n"),
    }
}
