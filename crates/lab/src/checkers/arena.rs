//! Matches between two ways of choosing a move.

use std::fmt;

use checkers::ai::{MAN, Query, Searcher, endgame};
use checkers::openings::random_line;
use checkers::rules::{Command, Config, Draughts, Game, Line, Route, RuleSet, Side, Variant};
use sim::{Bot, Cache, Rng, Run, Searches, Seat};

/// Chooses the move at the end of a line, given the game's number.
pub struct Contestant(Box<Choose>);

type Choose = dyn FnMut(&Line, u64) -> Option<Route>;

impl Contestant {
    pub fn new(choose: impl FnMut(&Line, u64) -> Option<Route> + 'static) -> Self {
        Self(Box::new(choose))
    }
}

impl<R: RuleSet> Bot<R> for Contestant {
    type Advice = Route;

    fn advise(&mut self, rules: &R, _seat: Seat, _searches: &Searches) -> Option<Route> {
        let game = rules.game();
        self.0(game.line(), game.seed()).filter(|route| game.legal_moves().contains(route))
    }

    /// It moves at once, and resigns in place of a missing or illegal move.
    fn play(&mut self, rules: &R, seat: Seat, searches: &Searches, commands: &mut Vec<Command>) {
        if rules.game().config().seat_of(rules.game().turn()) == seat {
            commands.push(self.advise(rules, seat, searches).map_or(Command::Resign, Command::Move));
        }
    }
}

/// The first contestant's results.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
}

impl Tally {
    /// Each contestant's points, a draw counting a half.
    pub fn points(self) -> [f64; 2] {
        [self.won, self.lost].map(|won| f64::from(won) + f64::from(self.drawn) / 2.0)
    }

    /// The points won, out of 100.
    pub fn percent(self) -> f64 {
        f64::from(100 * self.won + 50 * self.drawn) / f64::from(self.won + self.drawn + self.lost)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { won, drawn, lost } = *self;
        let percent = self.percent();
        write!(formatter, "{percent:.1}% ({won} won, {drawn} drawn, {lost} lost)")
    }
}

/// Random three-move openings in which no capture is due.
pub fn three_move_openings(variant: Variant, count: usize) -> Vec<Line> {
    let mut rng = Rng::new(3);
    std::iter::repeat_with(|| random_line(variant, 3, &mut rng))
        .filter(|line| !line.end().can_capture())
        .take(count)
        .collect()
}

/// Random openings that are on the edge of being lost, where small differences of strength decide games.
pub fn sharp_openings(variant: Variant, count: usize) -> Vec<Line> {
    let (mut rng, mut searcher) = (Rng::new(4), Searcher::new(variant, 10_000));
    let is_sharp =
        |line: &Line| (MAN / 8..MAN / 3).contains(&searcher.answer(&Query::at_end_of(line, 1500)).1.0.abs());
    std::iter::repeat_with(|| random_line(variant, 7, &mut rng)).filter(is_sharp).take(count).collect()
}

/// Plays each opening with both colours. With `judged`, the tables decide a game as soon as they can.
pub fn play_match(openings: &[Line], mut contestants: [Contestant; 2], judged: bool) -> Tally {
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

/// The winner of one game under the real rules.
pub fn play_game(
    config: &Config,
    number: u64,
    contestants: &mut [Contestant; 2],
    judged: bool,
) -> Option<Side> {
    if config.variant().is_american() {
        play_by::<Game>(config, number, contestants, judged)
    } else {
        play_by::<Draughts>(config, number, contestants, false)
    }
}

fn play_by<R: RuleSet>(
    config: &Config,
    number: u64,
    contestants: &mut [Contestant; 2],
    judged: bool,
) -> Option<Side> {
    let mut run = Run::<R>::new(config.clone(), number).ok()?;
    let is_in_tables = |game: &Game| judged && game.line().end().total() <= endgame::ready();
    run.autoplay(contestants, &Searches::at_once(Cache::none()), |rules, _| is_in_tables(rules.game()));
    let (game, side) = (run.rules().game(), run.rules().game().turn());
    match game.ending() {
        Some(ending) => ending.winner(),
        None => endgame::plies_to_end(&game.line().end())
            .map(|plies| if plies % 2 == 1 { side } else { side.other() }),
    }
}

/// The move that a searcher chooses. A forced one takes no thought.
pub fn choose(searcher: &mut Searcher, query: &Query) -> Option<Route> {
    if query.moves.len() > 1 { searcher.answer(query).0 } else { query.moves.first().copied() }
}
