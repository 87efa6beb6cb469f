//! A game's state, and all that can be read from it.

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Report, Rules, RunResult, Seat, TICKS_PER_SECOND};

use super::diagnosis::Attempt;
use super::line::count_captures;
use super::stored::StoredGame;
use super::{
    Captures, Command, Config, Ending, Event, Line, Piece, Player, Position, Refusal, Route, Side, Square,
    Variant,
};

/// A game of any kind of draughts. As a rule set it is American checkers; see also [`Draughts`](super::Draughts).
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
    /// The turns that people have had, and the end. Only the checksum reads it.
    pub(super) steps: u32,
    pub(super) ending: Option<Ending>,
}

impl Game {
    /// Starts a game of any kind.
    pub fn start(config: &Config, seed: u64) -> Result<Self, Refusal> {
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

    /// The kind of draughts.
    pub fn variant(&self) -> Variant {
        self.line.variant()
    }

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

    /// The pieces that an unfinished jump has passed over. Where kings fly, they stay in the way until it ends.
    pub fn jumped_so_far(&self) -> Vec<Square> {
        let (before, board) = (self.line.end(), self.board());
        (before.enemy() ^ board.enemy()).bits().map(|bit| self.variant().square_of_bit(bit)).collect()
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
            count_captures(&mut captures, &self.line.end(), &self.line.end().during(begun));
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

    /// The result as PDN writes it: `1-0` if the first mover won, `0-1`, `1/2-1/2`, or `*` while it goes on.
    pub fn pdn_result(&self) -> &'static str {
        match self.ending.map(Ending::winner) {
            None => "*",
            Some(None) => "1/2-1/2",
            Some(Some(winner)) if winner == self.variant().rules().first => "1-0",
            Some(Some(_)) => "0-1",
        }
    }

    /// The side that a seat's commands speak for. Two people share one keyboard and pointer, so there either
    /// seat speaks for the side to move.
    pub fn acting_side(&self, seat: Seat) -> Option<Side> {
        let side = self.config.side_of(seat)?;
        Some(if self.is_shared() { self.turn() } else { side })
    }

    /// The value of [`Rules::steps`] that an undo goes back to, if there is anything to take back.
    pub fn undo_target(&self) -> Option<u32> {
        let plies = self.plies_played() as u32;
        let was_answered =
            self.is_undo_point() && !self.is_shared() && self.config.players.contains(&Player::Person);
        match self.ending {
            Some(Ending::Resigned(_) | Ending::Agreed) => Some(plies),
            Some(Ending::OutOfTime(_)) if !self.awaits_reply() => Some(plies),
            None if self.begun.is_some() && !self.awaits_reply() => Some(plies),
            // Taking back only the computer's move would make it play that again.
            _ => plies.checked_sub(if was_answered { 2 } else { 1 }),
        }
    }

    /// Whether a person has moved, and waits for another kind of player.
    fn awaits_reply(&self) -> bool {
        !self.is_undo_point() && self.plies_played() > 0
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
        if !config.variant().is_american() {
            return Err(Refusal::Other(format!("{} is for American checkers alone", Self::NAME)));
        }
        Self::start(config, seed)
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
        let controller = |player| match player {
            Player::Person => Controller::Local,
            Player::Remote => Controller::Remote,
            Player::Computer(_) | Player::Puzzle | Player::Program => Controller::Bot,
        };
        config.players.map(controller).into()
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

    /// One for each move, and one for an end that no move brought. A replay steps back by one, so none is skipped.
    fn steps(&self) -> u32 {
        let ended_off_the_board =
            matches!(self.ending, Some(Ending::Resigned(_) | Ending::Agreed | Ending::OutOfTime(_)));
        self.plies_played() as u32 + u32::from(ended_off_the_board)
    }
}
