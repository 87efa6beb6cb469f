//! The model: squares, positions, moves and their notation, and a game as the engine runs it.

mod config;
mod diagnosis;
mod fen;
mod game;
mod line;
mod moves;
mod perft;
mod position;
mod refusal;
mod result;
mod route;
mod square;
mod stored;
#[cfg(test)]
mod tests;
mod turn;
mod typed;

pub use config::{Clock, Config, Level, Player, Solution};
pub use fen::FenError;
pub use game::{Ending, Game};
pub use line::{Captures, Line, QUIET_PLIES_FOR_DRAW};
pub use moves::{Capturing, Move};
pub use perft::perft;
pub use position::{Piece, Position};
pub use refusal::Refusal;
pub use result::Pairing;
pub use route::Route;
pub use square::{BITS, Cell, Side, SideNames, Square, bits, packed};
pub use turn::{Command, Event};
pub use typed::read_move;
