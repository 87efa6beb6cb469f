//! One game: a dealt board, the slides made on it, and the clock.

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Report, Rng, Rules, RunResult, Seat};

use super::result::result;
use super::stored::Stored;
use super::{Board, BoardError, Slide, Way};

/// Where a game's board comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Config {
    /// The seed deals one of this size.
    Size(u8),
    /// The player brought it.
    Board(Board),
}

/// What a slide did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tile moved one cell. A slide of several tiles gives one for each, from the gap outwards.
    Moved { tile: u8, from: usize, to: usize, way: Way },
    /// The last tile came home.
    Solved,
}

/// Why a game cannot start, or a slide cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("no tile can move that way")]
    Blocked,
    #[error("the puzzle is solved")]
    Solved,
    #[error("the puzzle has only one player")]
    NoSuchSeat,
    #[error("the moves are not written like L2UR3")]
    Notation,
}

/// The state of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Puzzle {
    dealt: Board,
    given: bool,
    slides: Vec<Slide>,
    pub(super) ticks: u32,
    board: Board,
    moves: u32,
}

impl Puzzle {
    pub(super) fn start(dealt: Board, given: bool) -> Self {
        Self { dealt, given, slides: Vec::new(), ticks: 0, board: dealt, moves: 0 }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board that the game began with.
    pub fn dealt(&self) -> &Board {
        &self.dealt
    }

    /// Whether the player brought the board, so that the result is not comparable with a deal's.
    pub fn is_given(&self) -> bool {
        self.given
    }

    /// Every slide so far. Each is one step of undo.
    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    /// Every single-tile move so far.
    pub fn path(&self) -> Vec<Way> {
        self.slides.iter().flat_map(|slide| slide.moves()).collect()
    }

    /// The number of single-tile moves so far.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The ticks since the first move, until the last.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(super) fn slide(&mut self, slide: Slide, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.board.is_solved() {
            return Err(Refusal::Solved);
        }
        if !(1..=self.board.line(slide.way).count()).contains(&slide.count.into()) {
            return Err(Refusal::Blocked);
        }
        for way in slide.moves() {
            let to = self.board.gap();
            if let Some(tile) = self.board.shift(way) {
                events.push(Event::Moved { tile, from: self.board.gap(), to, way });
            }
        }
        self.slides.push(slide);
        self.moves = self.moves.saturating_add(slide.count.into());
        if self.board.is_solved() {
            events.push(Event::Solved);
        }
        Ok(())
    }
}

impl Rules for Puzzle {
    const GAME: &'static str = "slide-puzzle";
    const NAME: &'static str = "classic-1";
    const PACE: Pace = Pace::TurnBased;

    type Config = Config;
    type Command = Slide;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &Config, seed: u64) -> Result<Self, Refusal> {
        Ok(match *config {
            Config::Size(size) => Self::start(Board::deal(size.into(), &mut Rng::new(seed))?, false),
            Config::Board(board) => Self::start(board, true),
        })
    }

    fn apply(&mut self, seat: Seat, slide: Slide, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if seat != Seat::FIRST {
            return Err(Refusal::NoSuchSeat);
        }
        self.slide(slide, events)
    }

    fn tick(&mut self, _: &mut Vec<Event>) {
        if !self.slides.is_empty() && !self.board.is_solved() {
            self.ticks = self.ticks.saturating_add(1);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_solved().then_some(Outcome::Won(Seat::FIRST))
    }

    fn report(&self) -> Report {
        Report::default()
            .with("board", self.board)
            .with("moves", self.moves)
            .with("solved", self.board.is_solved())
            .with("size", self.board.size())
            .with("ticks", self.ticks)
    }

    fn result(&self, _: &Config) -> RunResult {
        result(self)
    }

    fn stored_form(&self) -> impl Serialize {
        Stored::of(self)
    }

    fn controllers(_: &Config) -> Vec<Controller> {
        vec![Controller::Local]
    }

    fn steps(&self) -> u32 {
        u32::try_from(self.slides.len()).unwrap_or(u32::MAX)
    }
}
