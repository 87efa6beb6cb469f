//! Matches between two ways of choosing a move.

use std::fmt;

use engine::{Rng, Rules};

use crate::ai::{MAN, Query, Searcher, endgame, random_opening};
use crate::rules::{Command, Config, Game, Line, Route, Side};

/// Chooses the move at the end of a line, given the game's number.
pub(super) type Contestant<'a> = &'a mut dyn FnMut(&Line, u64) -> Option<Route>;

/// The first contestant's results.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { won, drawn, lost } = *self;
        let percent = f64::from(100 * won + 50 * drawn) / f64::from(won + drawn + lost);
        write!(formatter, "{percent:.1}% ({won} won, {drawn} drawn, {lost} lost)")
    }
}

/// Random three-move openings in which no capture is due.
pub(super) fn three_move_openings(count: usize) -> Vec<Line> {
    let mut rng = Rng::new(3);
    std::iter::repeat_with(|| random_opening(3, &mut rng))
        .filter(|line| line.end().jumpers() == 0)
        .take(count)
        .collect()
}

/// Random openings that are on the edge of being lost, where small differences of strength decide games.
pub(super) fn sharp_openings(count: usize) -> Vec<Line> {
    let (mut rng, mut searcher) = (Rng::new(4), Searcher::new(10_000));
    let is_sharp = |line: &Line| {
        (MAN / 8..MAN / 3).contains(&searcher.answer(&Query::at_end_of(line, 1500)).1.0.abs())
    };
    std::iter::repeat_with(|| random_opening(7, &mut rng)).filter(is_sharp).take(count).collect()
}

/// Plays each opening with both colours. With `judged`, the tables decide a game as soon as they can.
pub(super) fn play_match<'a>(openings: &[Line], mut contestants: [Contestant<'a>; 2], judged: bool) -> Tally {
    let mut tally = Tally::default();
    let games = openings.iter().flat_map(|opening| Side::BOTH.map(|side| (opening, side)));
    for (number, (opening, first_seat)) in (0..).zip(games) {
        let config = Config { opening: opening.clone(), first_seat, ..Config::default() };
        match play_game(&config, number, &mut contestants, judged) {
            Some(winner) if winner == first_seat => tally.won += 1,
            Some(_) => tally.lost += 1,
            None => tally.drawn += 1,
        }
    }
    tally
}

/// The winner of one game under the real rules. A missing or illegal move loses.
pub(super) fn play_game(
    config: &Config,
    number: u64,
    contestants: &mut [Contestant; 2],
    judged: bool,
) -> Option<Side> {
    let mut game = Game::new(config, number).ok()?;
    while game.ending().is_none() {
        let (side, position) = (game.turn(), game.line().end());
        if judged && position.total() <= endgame::ready() {
            return endgame::plies_to_end(&position)
                .map(|plies| if plies % 2 == 1 { side } else { side.other() });
        }
        let seat = config.seat_of(side);
        let route = contestants[seat.index()](game.line(), number);
        if route.is_none_or(|route| game.apply(seat, Command::Move(route), &mut Vec::new()).is_err()) {
            return Some(side.other());
        }
    }
    game.ending()?.winner()
}

/// The move that a searcher chooses. A forced one takes no thought.
pub(super) fn choose(searcher: &mut Searcher, query: &Query) -> Option<Route> {
    if query.moves.len() > 1 { searcher.answer(query).0 } else { query.moves.first().copied() }
}
