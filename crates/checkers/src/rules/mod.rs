//! The model: squares, positions, moves and their notation, and a game as the engine runs it.

#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports, reason = "the tools are native only"))]

mod config;
mod diagnosis;
mod fen;
mod game;
mod line;
mod moves;
mod perft;
mod position;
mod refusal;
mod route;
mod square;
#[cfg(test)]
mod tests;
mod turn;
mod typed;

pub(crate) use config::{Clock, Config, Level, Player, Solution};
pub(crate) use fen::FenError;
pub(crate) use game::{Ending, Game};
pub(crate) use line::{Line, QUIET_PLIES_FOR_DRAW, Spoils};
pub(crate) use moves::{Capturing, Move};
pub(crate) use perft::perft;
pub(crate) use position::{Piece, Position};
pub(crate) use refusal::Refusal;
pub(crate) use route::Route;
pub(crate) use square::{BITS, Cell, Side, SideNames, Square, bits, packed};
pub(crate) use turn::{Command, Event};
pub(crate) use typed::read_move;
