//! The rules, as input and expected output.

mod endings;
mod notation;
mod play;
mod properties;
mod refusals;
mod results;
mod variants;

use sim::{Rules, Seat};

use super::{Capturing, Command, Config, Event, Game, Line, Position, Refusal, Route, Variant};

const START: &str = "B:W21-32:B1-12";

fn read_move(text: &str) -> Result<Route, Refusal> {
    super::read_move(text, Variant::American)
}

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn config(fen: &str) -> Config {
    Config { opening: Line::new(position(fen), Capturing::Compulsory), ..Config::default() }
}

fn game(fen: &str) -> Game {
    Game::new(&config(fen), 0).unwrap()
}

/// Types one move for the side to move.
fn attempt(game: &mut Game, typed: &str) -> Result<Vec<Event>, Refusal> {
    let (seat, mut events) = (game.config().seat_of(game.turn()), Vec::new());
    game.apply(seat, Command::Move(super::read_move(typed, game.variant())?), &mut events)?;
    Ok(events)
}

/// Plays moves that are separated by spaces, and gives the last one's events.
fn play(game: &mut Game, moves: &str) -> Vec<Event> {
    moves.split(' ').fold(Vec::new(), |_, typed| attempt(game, typed).unwrap())
}

fn send(game: &mut Game, seat: Seat, command: Command) -> Result<(), Refusal> {
    game.apply(seat, command, &mut Vec::new())
}

fn wait(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        game.tick(&mut Vec::new());
    }
}
