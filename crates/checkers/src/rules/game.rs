//! A game's state, and all that can be read from it.

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Report, Rules, RunResult, Seat, TICKS_PER_SECOND};

use super::diagnosis::Attempt;
use super::line::collect;
use super::stored::StoredGame;
use super::{Captures, Square};
use super::{Command, Config, Event, Line, Piece, Player, Position, Refusal, Route, Side, SideNames};

/// How a game ended. Each side named is the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It had no move on its turn.
    NoMove(Side),
    /// It resigned.
    Resigned(Side),
    /// Its clock ran out.
    OutOfTime(Side),
    /// Its opponent found the whole of a puzzle's solution.
    Solved(Side),
    /// The players agreed a draw.
    Agreed,
    /// A position stood for the third time.
    Repetition,
    /// Forty moves each passed with no capture and no man moved.
    FortyMoves,
}

impl Ending {
    /// Who won, unless it is a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::NoMove(loser) | Self::Resigned(loser) | Self::OutOfTime(loser) | Self::Solved(loser) => {
                Some(loser.other())
            }
            Self::Agreed | Self::Repetition | Self::FortyMoves => None,
        }
    }

    /// The sign: `Black wins` or `Draw`.
    pub fn headline(self, names: SideNames) -> String {
        self.winner().map_or("Draw".into(), |side| format!("{} wins", names.of(side)))
    }

    /// The reason, as a phrase to go under the sign.
    pub fn reason(self, names: SideNames) -> String {
        match self {
            Self::NoMove(side) => format!("{} has no move", names.of(side)),
            Self::Resigned(side) => format!("{} resigned", names.of(side)),
            Self::OutOfTime(side) => format!("{} ran out of time", names.of(side)),
            Self::Solved(_) => "Puzzle solved".into(),
            Self::Agreed => "By agreement".into(),
            Self::Repetition => "Third repetition".into(),
            Self::FortyMoves => "40 moves with no capture and no man moved".into(),
        }
    }
}

/// A game of checkers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub(super) config: Config,
    pub(super) seed: u64,
    pub(super) line: Line,
    /// The part of a multiple jump that has been made.
    pub(super) begun: Option<Route>,
    /// Each side's ticks, if there is a clock.
    pub(super) time_left: Option<[u32; 2]>,
    pub(super) draw_offer: Option<Side>,
    /// Ticks until a puzzle replies.
    pub(super) reply_in: u32,
    pub(super) misses: u32,
    pub(super) steps: u32,
    pub(super) ending: Option<Ending>,
}

impl Game {
    /// How it was set up.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The run's seed, from which the computer varies its play.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The finished moves, those of the configured opening included.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The board to draw. In the middle of a multiple jump, the pieces jumped so far are gone.
    pub fn board(&self) -> Position {
        self.attempt().board()
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Side {
        self.line.end().turn()
    }

    /// The part of a multiple jump that has been made, if one is unfinished.
    pub fn jump_begun(&self) -> Option<Route> {
        self.begun
    }

    /// The whole moves that can be played or finished now.
    pub fn legal_moves(&self) -> Vec<Route> {
        if self.ending.is_some() { Vec::new() } else { self.attempt().open_routes() }
    }

    /// Where the piece on a square can land next.
    pub fn destinations(&self, from: Square) -> Vec<Square> {
        if self.ending.is_some() { Vec::new() } else { self.attempt().destinations(from) }
    }

    /// The piece on a square, if the side to move may pick it up. It need not have a move.
    pub fn pick(&self, square: Square) -> Result<Piece, Refusal> {
        if self.ending.is_some() { Err(Refusal::GameOver) } else { self.attempt().pick(square) }
    }

    /// What [`Command::Move`] would make of a route: the turn's route so far, or the refusal.
    pub fn check(&self, route: Route) -> Result<Route, Refusal> {
        if self.ending.is_some() { Err(Refusal::GameOver) } else { self.attempt().resolve(route) }
    }

    /// What each side has taken, by [`Side::index`].
    pub fn captures(&self) -> [Captures; 2] {
        let mut captures = self.line.captures(usize::MAX);
        if let Some(begun) = self.begun {
            collect(&mut captures, &self.line.end(), begun);
        }
        captures
    }

    /// The ticks on a side's clock, if there is one.
    pub fn ticks_left(&self, side: Side) -> Option<u32> {
        self.time_left.map(|ticks| ticks[side.index()])
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer
    }

    /// How many wrong tries a puzzle has had.
    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// The next move of a puzzle's solution.
    pub fn solution_move(&self) -> Option<Route> {
        self.config.puzzle.as_ref()?.moves.get(self.plies_played()).copied()
    }

    /// How many plies have been played since the configured opening.
    pub fn plies_played(&self) -> usize {
        self.line.moves().len().saturating_sub(self.config.opening.moves().len())
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The result as PDN writes it: `1-0` if Black won, `0-1`, `1/2-1/2`, or `*` while it goes on.
    pub fn pdn_result(&self) -> &'static str {
        match self.ending.map(Ending::winner) {
            None => "*",
            Some(None) => "1/2-1/2",
            Some(Some(Side::Black)) => "1-0",
            Some(Some(Side::Red)) => "0-1",
        }
    }

    /// The side that a seat's commands speak for. Two people share one keyboard and pointer, so there either
    /// seat speaks for the side to move.
    pub fn acting_side(&self, seat: Seat) -> Option<Side> {
        let side = self.config.side_of(seat)?;
        Some(if self.is_shared() { self.turn() } else { side })
    }

    pub(super) fn is_shared(&self) -> bool {
        self.config.players == [Player::Person; 2]
    }

    pub(super) fn attempt(&self) -> Attempt {
        Attempt { position: self.line.end(), capturing: self.line.capturing(), begun: self.begun }
    }
}

impl Rules for Game {
    const GAME: &'static str = "checkers";
    const NAME: &'static str = "american-1";
    const PACE: Pace = Pace::TurnBased;

    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &Config, seed: u64) -> Result<Self, Refusal> {
        config.check()?;
        let mut game = Self {
            config: config.clone(),
            seed,
            line: config.opening.clone(),
            begun: None,
            time_left: config.clock.map(|clock| [clock.seconds * TICKS_PER_SECOND; 2]),
            draw_offer: None,
            reply_in: 0,
            misses: 0,
            steps: 0,
            ending: None,
        };
        game.ending = game.ending_on_the_board();
        Ok(game)
    }

    fn apply(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.execute(seat, command, events)
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.run_clock(events);
        self.reply_for_puzzle(events);
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.ending?.winner();
        Some(winner.map_or(Outcome::Drawn, |side| Outcome::Won(self.config.seat_of(side))))
    }

    fn report(&self) -> Report {
        let [black, red] = self.captures();
        Report::default()
            .with("fen", self.board())
            .with("result", self.pdn_result())
            .with("plies", self.line.moves().len())
            .with("captures", format_args!("{},{}", black.captures, red.captures))
            .with("piles", format_args!("{},{}", black.pile, red.pile))
    }

    fn result(&self, _config: &Config) -> RunResult {
        self.run_result()
    }

    fn stored_form(&self) -> impl Serialize {
        StoredGame::of(self)
    }

    fn controllers(config: &Config) -> Vec<Controller> {
        config.players.map(|player| Controller::person_or_bot(player == Player::Person)).into()
    }

    /// Between two people, [`apply`](Self::apply) takes any command to be that of the side to move, and any
    /// answer to be that of the side that was asked. So only those seats may give them.
    fn check_seat(&self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        let out_of_turn = Refusal::NotYourTurn(self.turn());
        let Some(side) = self.config.side_of(seat) else { return Err(out_of_turn) };
        match command {
            Command::AcceptDraw | Command::DeclineDraw if self.draw_offer == Some(side.other()) => Ok(()),
            Command::AcceptDraw | Command::DeclineDraw => Err(Refusal::NoDraw),
            Command::Resign | Command::OfferDraw if !self.is_shared() => Ok(()),
            _ if side == self.turn() => Ok(()),
            _ => Err(out_of_turn),
        }
    }

    fn steps(&self) -> u32 {
        self.steps
    }
}
