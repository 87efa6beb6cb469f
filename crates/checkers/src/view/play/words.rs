//! What a game's screen says.

use engine::gfx::{Color, palette};
use engine::{Context, Play, Summary};

use super::GameView;
use crate::rules::{Capturing, Config, Ending, Game, Level, Notation, Origin, Player, Route, RuleSet, Side};
use crate::view::board::ADVICE;
use crate::view::preferences::notation;
use crate::{course, openings};

/// The sign names the opening for this many plies.
const OPENING_PLIES: usize = 12;

/// Who plays a side, in at most eight characters.
pub(super) fn player(config: &Config, side: Side) -> String {
    match (config.player_of(side), config.player_of(side.other())) {
        (Player::Person, Player::Person) | (Player::Remote, Player::Remote) => {
            format!("Player {}", config.seat_of(side).0 + 1)
        }
        (Player::Person, _) => "You".into(),
        (Player::Computer(level), _) => format!("Level {}", level.number()),
        (Player::Puzzle, _) => "Puzzle".into(),
        (Player::Program, _) => "Bot".into(),
        (Player::Remote, _) => "Opponent".into(),
    }
}

/// The same, or the name of a player in a room, or of an opponent who has sent one.
pub(super) fn name<R: RuleSet>(play: &Play<GameView<R>>, side: Side) -> String {
    let by_link = play.opponent().filter(|_| play.config().player_of(side) == Player::Remote);
    match play.name(play.config().seat_of(side)).or(by_link) {
        Some(name) => name.into(),
        None => player(play.config(), side),
    }
}

/// The sign's two lines.
pub(super) fn status(game: &Game, notation: Notation) -> (String, String) {
    match game.ending() {
        Some(Ending::Solved(_)) => ("Solved".into(), tries(game)),
        Some(ending) => (ending.headline(notation), ending.reason(notation)),
        None => (format!("{} to move", notation.side(game.turn())), progress(game)),
    }
}

/// How near a draw is, once half its count has passed; or else the opening, or the move's number.
fn progress(game: &Game) -> String {
    let (line, variant) = (game.line(), game.variant());
    let quiet = Some(line.quiet_plies_left()).filter(|&left| left <= line.quiet_plies());
    let opening = openings::describe(line).filter(|_| line.moves().len() <= OPENING_PLIES);
    let number = line.move_number(line.moves().len());
    match quiet.into_iter().chain(line.counted_plies_left()).min().map(|plies| plies.div_ceil(2)) {
        Some(1) => "Draw in 1 move".into(),
        Some(left) => format!("Draw in {left} moves"),
        None if variant.is_american() => opening.unwrap_or_else(|| format!("Move {number}")),
        None => format!("{variant}, move {number}"),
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
pub(super) fn guidance<R: RuleSet>(play: &Play<GameView<R>>, context: &Context) -> (String, Color) {
    let (game, notation) = (play.rules().game(), notation(play.config().variant(), context));
    let (mover, exercise) = (notation.side(game.turn()), course::exercise_of(game.config()));
    if let Some(&route) = play.advice() {
        return (format!("The coach plays {}.", notation.route(route)), ADVICE);
    }
    let is_puzzle = game.config().puzzle.is_some();
    let must_jump =
        game.line().capturing() == Capturing::Compulsory && game.legal_moves().iter().any(Route::is_jump);
    let player = match game.config().player_of(game.turn()) {
        _ if play.is_taken_over() && play.is_person(game.config().seat_of(game.turn())) => Player::Person,
        Player::Remote if play.is_taken_over() => Player::Computer(Level::TOP),
        player => player,
    };
    let text = match player {
        _ if game.ending().is_some() && (is_puzzle || exercise.is_some()) => {
            "Study this one, or go on to the next.".into()
        }
        _ if game.ending().is_some() && play.is_by_link() => {
            "If your friend does not know yet, choose Send link.".into()
        }
        Player::Remote if play.is_by_link() => "Now choose Send link, and wait for theirs.".into(),
        _ if game.ending().is_some() && game.config().is_whole_game() => {
            "A rematch swaps the colours.".into()
        }
        _ if game.ending().is_some() => "Only whole games count in the score.".into(),
        _ if game.draw_offer().is_some() => "A draw is on offer.".into(),
        Player::Remote => "Waiting for your opponent…".into(),
        Player::Program => "The bot is thinking…".into(),
        Player::Computer(_) => "The computer is thinking…".into(),
        Player::Puzzle => "Right so far…".into(),
        Player::Person if play.is_coached() => "The coach is thinking…".into(),
        Player::Person if game.jump_begun().is_some() => "Jump again with the same piece.".into(),
        Player::Person if is_puzzle => format!("Find how {mover} wins material."),
        Player::Person if let Some(exercise) = exercise => exercise.advice.into(),
        Player::Person if game.config().origin == Origin::Retry && game.plies_played() == 0 => {
            "Find a better move.".into()
        }
        Player::Person if must_jump => format!("{mover} has a jump."),
        Player::Person => "Choose a piece, then where it goes.".into(),
    };
    (text, palette::MIST)
}

/// The result for the replays, the score and the daily challenge.
pub(super) fn summary<R: RuleSet>(play: &Play<GameView<R>>, notation: Notation) -> Summary {
    let game = play.rules().game();
    let (headline, detail) = status(game, notation);
    let config = game.config();
    let verdict = if game.ending().is_some() { headline.clone() } else { "Unfinished".into() };
    let (mode, result) = match (&config.puzzle, config.players[1]) {
        (Some(puzzle), _) => {
            let is_solved = matches!(game.ending(), Some(Ending::Solved(_)));
            let result =
                if is_solved { format!("Solved, {}", detail.to_lowercase()) } else { "Given up".into() };
            (format!("Puzzle {}", puzzle.number), result)
        }
        _ if let Some(exercise) = course::exercise_of(config) => (exercise.title.into(), verdict),
        _ if config.origin == Origin::Retry => ("Retry".into(), verdict),
        _ if !config.is_whole_game() => ("From a position".into(), verdict),
        _ if play.is_by_link() => ("By link".into(), verdict),
        (None, Player::Remote) => ("Online".into(), verdict),
        (None, Player::Program) => ("Against a bot".into(), verdict),
        (None, Player::Computer(level)) => (format!("Level {}", level.number()), verdict),
        (None, _) => ("Two players".into(), verdict),
    };
    let mode = if game.variant().is_american() {
        mode
    } else {
        format!("{}, {}", game.variant(), mode.to_lowercase())
    };
    Summary::new(headline, mode, result).with_rematch()
}
