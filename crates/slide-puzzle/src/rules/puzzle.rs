//! One board in play: the deal, the slides made on it, and the clock. By itself it is the classic rule set.

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Position, Report, Rng, Rules, RunResult, Seat};

use super::result::{position, result};
use super::stored::{SavedPuzzle, StoredPuzzle};
use super::{Board, BoardError, Lap, Mode, Setup, Size, Slide, Sliding, Way};

/// A save lists up to this many slides, which is more than the largest board needs. Further ones are in the
/// run's log alone, so that saving costs no more as they add up.
const MOST_SAVED_SLIDES: usize = 4096;

/// Where a classic game's board comes from. It is always square.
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
    /// The next board of a relay or a marathon took the solved one's place.
    Dealt,
}

/// A row counted from the top or a column counted from the left, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Row(usize),
    Column(usize),
}

/// The moment at which a line, with all those before it, was first finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub line: Line,
    pub ticks: u32,
    pub moves: u32,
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
    #[error("this mode is played on squares only")]
    NotSquare,
    #[error("this mode is played with numbers only")]
    NumbersOnly,
    #[error("the ladder has no such level")]
    NoSuchLevel,
}

/// The state of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedPuzzle", into = "SavedPuzzle")]
pub struct Puzzle {
    dealt: Board,
    given: bool,
    slides: Vec<Slide>,
    /// How many slides came before those: none, unless the state is abridged or its log was lost.
    pub(super) unlisted: u32,
    pub(super) ticks: u32,
    pub(super) board: Board,
    pub(super) moves: u32,
    pub(super) splits: Vec<Split>,
}

impl Puzzle {
    pub(super) fn start(dealt: Board, given: bool) -> Self {
        Self {
            dealt,
            given,
            slides: Vec::new(),
            unlisted: 0,
            ticks: 0,
            board: dealt,
            moves: 0,
            splits: Vec::new(),
        }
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

    /// The lines that have been finished, in order. The last two each way fall together, and have none.
    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    fn note_splits(&mut self) {
        let size = self.board.size();
        let rows = (1..=self.board.rows_done().min(size.height() - 2)).map(Line::Row);
        let columns = (1..=self.board.columns_done().min(size.width() - 2)).map(Line::Column);
        for line in rows.chain(columns) {
            if self.splits.iter().all(|split| split.line != line) {
                self.splits.push(Split { line, ticks: self.ticks, moves: self.moves });
            }
        }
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
        self.note_splits();
        if self.board.is_solved() {
            events.push(Event::Solved);
        }
        Ok(())
    }
}

impl Sliding for Puzzle {
    fn setup(&self) -> Setup {
        Setup::numbered(if self.given { Mode::Board(self.dealt) } else { Mode::Deal(self.dealt.size()) })
    }

    fn puzzle(&self) -> &Puzzle {
        self
    }

    fn laps(&self) -> &[Lap] {
        &[]
    }

    fn time(&self) -> u32 {
        self.ticks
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
        match *config {
            Config::Size(side) => {
                let size = Size::new(side.into(), side.into())?;
                Ok(Self::start(Board::deal(size, &mut Rng::new(seed)), false))
            }
            Config::Board(board) if board.size().is_square() => Ok(Self::start(board, true)),
            Config::Board(_) => Err(Refusal::NotSquare),
        }
    }

    fn apply(&mut self, seat: Seat, slide: Slide, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if seat != Seat::FIRST {
            return Err(Refusal::NoSuchSeat);
        }
        self.slide(slide, events)
    }

    fn tick(&mut self, _: &mut Vec<Event>) {
        if self.steps() > 0 && !self.board.is_solved() {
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
            .with("size", self.board.size().width())
            .with("ticks", self.ticks)
    }

    fn result(&self, _: &Config) -> RunResult {
        result(self)
    }

    fn position(&self) -> Option<Position> {
        position(self)
    }

    fn stored_form(&self) -> impl Serialize {
        StoredPuzzle::of(self)
    }

    fn abridged(&self) -> Self {
        if self.unlisted == 0 && self.slides.len() <= MOST_SAVED_SLIDES {
            return self.clone();
        }
        Self { slides: Vec::new(), unlisted: self.steps(), splits: self.splits.clone(), ..*self }
    }

    fn recall(&mut self, latest_first: impl Iterator<Item = Slide>) {
        if self.unlisted == 0 {
            return;
        }
        let mut slides: Vec<Slide> = latest_first.take(self.unlisted as usize).collect();
        if slides.len() == self.unlisted as usize {
            slides.reverse();
            (self.slides, self.unlisted) = (slides, 0);
        } else {
            // The moves and the time still count, but a review can only begin here.
            self.dealt = self.board;
        }
    }

    fn controllers(_: &Config) -> Vec<Controller> {
        vec![Controller::Local]
    }

    fn steps(&self) -> u32 {
        self.unlisted.saturating_add(u32::try_from(self.slides.len()).unwrap_or(u32::MAX))
    }
}
