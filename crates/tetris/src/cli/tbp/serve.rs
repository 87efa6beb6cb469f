//! `tetris tbp`: our AI as a bot. It thinks whenever no message is waiting.

use std::sync::mpsc::{self, TryRecvError};

use engine::FileError;
use engine::cli::{Failure, input_lines, print};

use super::{FromBot, Move, ROWS, Start, ToBot, to_line};
use crate::ai::Ponderer;
use crate::ai::features::Position;
use crate::rules::{Field, Streak};

/// The positions tried between two looks for a message: about a twentieth of a millisecond.
const SLICE: usize = 4;
/// The lines that may wait to be read.
const MOST_WAITING: usize = 64;

pub(in crate::cli) fn serve() -> Result<(), Failure> {
    let (sender, lines) = mpsc::sync_channel(MOST_WAITING);
    std::thread::spawn(move || input_lines().try_for_each(|line| sender.send(line)));
    let reply = |message: FromBot| print(to_line(&message) + "\n");
    let (name, author) = ("Arcade".into(), "The Arcade maintainers".into());
    reply(FromBot::Info { name, version: env!("CARGO_PKG_VERSION").into(), author, features: Vec::new() })?;

    let mut ponderer = Ponderer::default();
    loop {
        let line = match lines.try_recv() {
            Ok(line) => Some(line),
            Err(TryRecvError::Empty) if ponderer.think(SLICE) => continue,
            Err(_) => lines.recv().ok(),
        };
        let Some((number, line)) = line.transpose()? else { return Ok(()) };
        let fault = |cause: String| FileError::new("standard input", cause).at_line(number);
        match serde_json::from_str(&line).map_err(|error| fault(error.to_string()))? {
            ToBot::Rules { .. } => reply(FromBot::Ready)?,
            ToBot::Start(start) => ponderer.start(position(&start), start.queue),
            ToBot::Suggest => {
                if let Some(moves) = ponderer.suggest() {
                    reply(FromBot::Suggestion {
                        moves: moves.into_iter().map(|play| Move::new(play.piece, play.spin)).collect(),
                    })?;
                }
            }
            ToBot::Play { r#move } => {
                let (piece, spin) = r#move.place();
                ponderer.play(piece, spin).map_err(|cause| fault(cause.into()))?;
            }
            ToBot::NewPiece { piece } => ponderer.add_block(piece),
            ToBot::Stop => ponderer.stop(),
            ToBot::Quit => return Ok(()),
            ToBot::Unknown => {}
        }
    }
}

/// Garbage may have lifted a tower above our field's hidden rows. It is kept, because clears bring it back.
fn position(start: &Start) -> Position {
    let mut field = Field::STANDARD;
    for (y, row) in (0..ROWS as i8).zip(&start.board) {
        for (x, cell) in (0..).zip(row) {
            if cell.is_some() {
                field.fill((x, y));
            }
        }
    }
    let streak = Streak { clears: start.combo.min(200) as u8, difficult: start.back_to_back };
    Position { held: start.hold, streak, ..Position::new(field) }
}
