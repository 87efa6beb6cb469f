//! Which game follows another.

use sim::Rng;

use crate::openings;
use crate::rules::{Config, Game, Line, Origin, Position};

/// The configuration of the game after this one. Restart begins the same game again; `is_new` asks for a new
/// one. Once a whole game has been played out, its players swap colours, and each pair has its own opening.
pub(super) fn config(game: &Game, is_new: bool, is_assisted: bool) -> Config {
    let (mut next, is_over) = (game.config().clone(), game.ending().is_some());
    let capturing = next.opening.capturing();
    if next.puzzle.is_some() {
        if game.misses() > 0 || is_assisted || is_over {
            next.origin = Origin::Seen;
        }
    } else if next.is_whole_game() {
        let has_pair_ended = next.origin == Origin::DrawnReturn && is_over;
        if is_over {
            next.first_seat = next.first_seat.other();
        }
        if has_pair_ended || (is_new && !is_over && next.origin != Origin::Usual) {
            let drawn = openings::draw(&mut Rng::new(game.seed()), Some(next.opening.end()));
            (next.opening, next.origin) = (drawn.under(capturing), Origin::Drawn);
        } else if is_over && next.origin == Origin::Drawn {
            next.origin = Origin::DrawnReturn;
        }
    } else if is_new && !matches!(next.origin, Origin::Course(_)) {
        (next.opening, next.origin) = (Line::new(Position::start(game.variant()), capturing), Origin::Usual);
    }
    next
}
