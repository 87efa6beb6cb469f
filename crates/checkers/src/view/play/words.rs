//! What a game's screen says.

use engine::gfx::{Color, palette};
use engine::{Context, Play, Summary};

use super::GameView;
use crate::rules::{Capturing, Config, Ending, Game, Player, QUIET_PLIES_FOR_DRAW, Route, Side, SideNames};
use crate::view::board::ADVICE;
use crate::view::preferences::{Preferences, names};

/// The count towards the forty-move rule is shown from this many plies on.
const QUIET_PLIES_SHOWN: usize = 40;

/// Who plays a side, in at most eight characters.
pub(super) fn player(config: &Config, side: Side) -> String {
    match (config.player_of(side), config.player_of(side.other())) {
        (Player::Person, Player::Person) => format!("Player {}", config.seat_of(side).0 + 1),
        (Player::Person, _) => "You".into(),
        (Player::Computer(level), _) => format!("Level {}", level.number()),
        (Player::Puzzle, _) => "Puzzle".into(),
    }
}

/// The sign's two lines.
pub(super) fn status(game: &Game, names: SideNames) -> (String, String) {
    match game.ending() {
        Some(Ending::Solved(_)) => ("Solved".into(), tries(game)),
        Some(ending) => (ending.headline(names), ending.reason(names)),
        None => {
            let quiet = game.line().quiet_plies();
            let detail = match QUIET_PLIES_FOR_DRAW.saturating_sub(quiet).div_ceil(2) {
                1 => "Draw in 1 move".into(),
                left if quiet >= QUIET_PLIES_SHOWN => format!("Draw in {left} moves"),
                _ => format!("Move {}", game.line().move_number(game.line().moves().len())),
            };
            (format!("{} to move", names.of(game.turn())), detail)
        }
    }
}

fn tries(game: &Game) -> String {
    match game.misses() {
        0 => "No wrong try".into(),
        1 => "1 wrong try".into(),
        misses => format!("{misses} wrong tries"),
    }
}

/// What to say beside the typing box while there is no message.
pub(super) fn guidance(play: &Play<GameView>, context: &Context) -> (String, Color) {
    let (game, mover) = (play.rules(), names(context).of(play.rules().turn()));
    if let Some(&route) = play.advice() {
        return (format!("The coach plays {}.", context.options::<Preferences>().notation(route)), ADVICE);
    }
    let is_puzzle = game.config().puzzle.is_some();
    let must_jump =
        game.line().capturing() == Capturing::Compulsory && game.legal_moves().iter().any(Route::is_jump);
    let text = match game.config().player_of(game.turn()) {
        _ if game.ending().is_some() && is_puzzle => "Study this one, or go on to the next.".into(),
        _ if game.ending().is_some() => "A rematch swaps the colours.".into(),
        _ if game.draw_offer().is_some() => "A draw is on offer.".into(),
        Player::Computer(_) => "The computer is thinking…".into(),
        Player::Puzzle => "Right so far…".into(),
        Player::Person if play.is_coached() => "The coach is thinking…".into(),
        Player::Person if game.jump_begun().is_some() => "Jump again with the same piece.".into(),
        Player::Person if is_puzzle => format!("Find how {mover} wins material."),
        Player::Person if must_jump => format!("{mover} has a jump."),
        Player::Person => "Choose a piece, then where it goes.".into(),
    };
    (text, palette::MIST)
}

/// The result for the replays, the score and the daily challenge.
pub(super) fn summary(game: &Game, names: SideNames) -> Summary {
    let (headline, detail) = status(game, names);
    let config = game.config();
    let verdict = if game.ending().is_some() { headline.clone() } else { "Unfinished".into() };
    let (mode, result) = match (&config.puzzle, config.players[1]) {
        (Some(puzzle), _) => {
            let is_solved = matches!(game.ending(), Some(Ending::Solved(_)));
            let result =
                if is_solved { format!("Solved, {}", detail.to_lowercase()) } else { "Given up".into() };
            (format!("Puzzle {}", puzzle.number), result)
        }
        (None, Player::Computer(level)) => (format!("Level {}", level.number()), verdict),
        (None, _) => ("Two players".into(), verdict),
    };
    Summary::new(headline, mode, result).with_rematch()
}
