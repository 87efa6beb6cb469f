//! `checkers pdn`: checking a file's games, and exporting the sound ones.

use std::io::Write;
use std::path::Path;

use engine::FileError;
use engine::cli::{Failure, print, stream_text};

use crate::pdn::{self, Replay, Stream};
use crate::rules::Variant;

/// What is printed for each game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Output {
    Verdict,
    Moves,
    Notes,
}

/// Prints a line for each game, or the sound games themselves. It fails if any game is bad.
pub(super) fn run(path: &Path, variant: Option<Variant>, output: Output) -> Result<(), Failure> {
    let (mut games, mut last_fault, mut has_told_rules) = (0, None, variant.is_some());
    for game in Stream::new(stream_text(path, pdn::MOST_BYTES)?, variant) {
        let game = game?;
        games += 1;
        if games > pdn::MOST_GAMES {
            return Err(FileError::new(path.display(), pdn::too_many_games()).into());
        }
        let rules = game.line.variant();
        if !has_told_rules && !game.names_its_rules && !rules.is_american() {
            has_told_rules = true;
            tell(format_args!(
                "{}: no GameType, so it is read by the {rules} rules; --variant chooses others",
                path.display()
            ));
        }
        match (output, &game.fault) {
            (Output::Verdict, _) => print(verdict(&game))?,
            (Output::Moves, None) => print(pdn::write_moves(&game))?,
            (Output::Notes, None) => print(pdn::write_notebook(&game.notebook()))?,
            (_, Some(_)) => {}
        }
        // The last fault is the tool's own failure, and the others are told as they come.
        if let Some(fault) = game.fault
            && let Some(earlier) =
                last_fault.replace(FileError::new(path.display(), &fault).at_line(fault.line))
        {
            tell(format_args!("error: {earlier}"));
        }
    }
    if games == 0 {
        return Err(FileError::new(path.display(), pdn::NO_GAMES).into());
    }
    last_fault.map_or(Ok(()), |fault| Err(fault.into()))
}

fn tell(message: std::fmt::Arguments) {
    let _ = std::io::stderr().write_all(format!("{message}\n").as_bytes());
}

fn verdict(game: &Replay) -> String {
    let (number, plies) = (game.number, game.plies());
    let fen = game.last_position().map(|position| position.to_string()).unwrap_or_default();
    match &game.fault {
        None => format!("{number}\tok\t{plies}\t{fen}\t{}\n", game.result),
        Some(fault) => format!("{number}\tbad\t{plies}\t{fen}\t{fault}\n"),
    }
}
