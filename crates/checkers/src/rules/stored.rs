//! Exactly what a record's checksum covers. These types never change, whatever fields the game gains.

use serde::Serialize;

use super::{Capturing, Config, Ending, Game, Line, Player, Route, Side};

/// A game. Moves are text such as `9x18x25`, and the enums are stored by the names of their variants.
#[derive(Serialize)]
pub(super) struct StoredGame<'a> {
    config: StoredConfig<'a>,
    seed: u64,
    line: StoredLine<'a>,
    begun: Option<Route>,
    time_left: Option<[u32; 2]>,
    draw_offer: Option<Side>,
    reply_in: u32,
    misses: u32,
    steps: u32,
    ending: Option<Ending>,
}

#[derive(Serialize)]
struct StoredConfig<'a> {
    players: [Player; 2],
    first_seat: Side,
    opening: StoredLine<'a>,
    clock: Option<StoredClock>,
    puzzle: Option<StoredSolution<'a>>,
}

#[derive(Serialize)]
struct StoredLine<'a> {
    capturing: Capturing,
    /// A FEN.
    start: String,
    moves: &'a [Route],
}

#[derive(Serialize)]
struct StoredClock {
    seconds: u32,
    increment: u32,
}

#[derive(Serialize)]
struct StoredSolution<'a> {
    number: u32,
    moves: &'a [Route],
}

impl<'a> StoredGame<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self {
            config: StoredConfig::of(&game.config),
            seed: game.seed,
            line: StoredLine::of(&game.line),
            begun: game.begun,
            time_left: game.time_left,
            draw_offer: game.draw_offer,
            reply_in: game.reply_in,
            misses: game.misses,
            steps: game.steps,
            ending: game.ending,
        }
    }
}

impl<'a> StoredConfig<'a> {
    fn of(config: &'a Config) -> Self {
        Self {
            players: config.players,
            first_seat: config.first_seat,
            opening: StoredLine::of(&config.opening),
            clock: config
                .clock
                .map(|clock| StoredClock { seconds: clock.seconds, increment: clock.increment }),
            puzzle: config
                .puzzle
                .as_ref()
                .map(|puzzle| StoredSolution { number: puzzle.number, moves: &puzzle.moves }),
        }
    }
}

impl<'a> StoredLine<'a> {
    fn of(line: &'a Line) -> Self {
        Self { capturing: line.capturing(), start: line.start().to_string(), moves: line.moves() }
    }
}
