//! The model: squares, positions, moves and their notation, and a game as the engine runs it.

mod bitboard;
mod config;
mod counts;
mod diagnosis;
mod draughts;
mod ending;
mod fen;
mod game;
mod line;
mod moves;
mod notation;
pub(crate) mod online;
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
mod variant;

pub use bitboard::Bitboard;
pub use config::{Clock, Config, Level, Origin, Player, Solution};
pub use draughts::{Draughts, RuleSet};
pub use ending::Ending;
pub use fen::FenError;
pub use game::Game;
pub use line::{Captures, Line};
pub use moves::{American, Capturing, General, Generator, Move, for_each_route};
pub use notation::{Notation, SideNames, read_move};
pub use perft::{perft, perft_with};
pub use position::{Piece, Position};
pub use refusal::Refusal;
pub use result::Pairing;
pub use route::Route;
pub use square::{Cell, Side, Square};
pub use turn::{Command, Event};
pub use variant::{Description, Geometry, Variant};
