//! The rule set of every mode but the numbered squares: one board or several, played in turn on one clock.

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Position, Report, Rng, Rules, RunResult, Seat};

use super::result::{position, result};
use super::stored::{StoredPuzzle, StoredSeries};
use super::{Board, Event, Level, Mode, Puzzle, Refusal, Setup, Size, Slide, Sliding};

/// The state of a game of any mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    setup: Setup,
    /// The board in play, or the last one.
    current: Puzzle,
    /// The boards still to come, the next one last.
    waiting: Vec<Board>,
    solved: Vec<Lap>,
    /// The ticks since the first move, until the last.
    ticks: u32,
}

/// How a game stood when one of its boards, other than the last, was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lap {
    pub ticks: u32,
    pub moves: u32,
    pub slides: u32,
}

impl Series {
    fn before_current(&self) -> Lap {
        self.solved.last().copied().unwrap_or_default()
    }
}

fn deal(mode: Mode, rng: &mut Rng) -> Result<Vec<Board>, Refusal> {
    Ok(match mode {
        Mode::Board(board) => vec![board],
        Mode::Level(number) => vec![Level::numbered(number).ok_or(Refusal::NoSuchLevel)?.deal(rng)],
        Mode::Relay(size) if !size.is_square() => return Err(Refusal::NotSquare),
        Mode::Relay(size) => {
            (2..=size.width()).rev().map(|side| Board::deal(Size::square(side), rng)).collect()
        }
        _ => (0..mode.boards()).map(|_| Board::deal(mode.size(), rng)).collect(),
    })
}

impl Sliding for Series {
    fn setup(&self) -> Setup {
        self.setup
    }

    fn puzzle(&self) -> &Puzzle {
        &self.current
    }

    fn laps(&self) -> &[Lap] {
        &self.solved
    }

    fn time(&self) -> u32 {
        self.ticks
    }
}

impl Rules for Series {
    const GAME: &'static str = Puzzle::GAME;
    const NAME: &'static str = "modes-1";
    const PACE: Pace = Pace::TurnBased;

    type Config = Setup;
    type Command = Slide;
    type Event = Event;
    type Refusal = Refusal;

    fn new(setup: &Setup, seed: u64) -> Result<Self, Refusal> {
        if setup.picture.is_some() && !matches!(setup.mode, Mode::Deal(_) | Mode::Board(_)) {
            return Err(Refusal::NumbersOnly);
        }
        let mut waiting = deal(setup.mode, &mut Rng::new(seed))?;
        let current = Puzzle::start(waiting.remove(0), matches!(setup.mode, Mode::Board(_)));
        waiting.reverse();
        Ok(Self { setup: *setup, current, waiting, solved: Vec::new(), ticks: 0 })
    }

    fn apply(&mut self, seat: Seat, slide: Slide, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.current.apply(seat, slide, events)?;
        if self.current.board().is_solved()
            && let Some(next) = self.waiting.pop()
        {
            self.solved.push(Lap { ticks: self.ticks, moves: self.total_moves(), slides: self.steps() });
            self.current = Puzzle::start(next, false);
            events.push(Event::Dealt);
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.current.tick(events);
        if self.steps() > 0 && self.outcome().is_none() {
            self.ticks = self.ticks.saturating_add(1);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.current.outcome()
    }

    fn report(&self) -> Report {
        let (board, size) = (self.current.board(), self.current.board().size());
        Report::default()
            .with("board", board)
            .with("moves", self.total_moves())
            .with("solved", board.is_solved())
            .with("size", if size.is_square() { size.width().to_string() } else { size.to_string() })
            .with("ticks", self.ticks)
            .with("mode", self.setup.name())
            .with("boards", self.boards_solved())
    }

    fn result(&self, _: &Setup) -> RunResult {
        result(self)
    }

    fn position(&self) -> Option<Position> {
        position(self)
    }

    fn stored_form(&self) -> impl Serialize {
        StoredSeries {
            current: StoredPuzzle::of(&self.current),
            waiting: self.waiting.iter().map(Board::to_string).collect(),
            solved: self.solved.iter().map(|lap| (lap.ticks, lap.moves)).collect(),
            ticks: self.ticks,
        }
    }

    fn abridged(&self) -> Self {
        let (waiting, solved) = (self.waiting.clone(), self.solved.clone());
        Self { current: self.current.abridged(), waiting, solved, ..*self }
    }

    fn recall(&mut self, latest_first: impl Iterator<Item = Slide>) {
        self.current.recall(latest_first);
    }

    fn controllers(_: &Setup) -> Vec<Controller> {
        vec![Controller::Local]
    }

    fn steps(&self) -> u32 {
        self.before_current().slides.saturating_add(self.current.steps())
    }
}

#[cfg(test)]
mod tests {
    use sim::Run;

    use super::*;
    use crate::ai::rows;
    use crate::rules::Picture;

    /// Solves every board, a move a tick. Returns the run and the size of each board.
    fn play_out(mode: Mode) -> (Run<Series>, Vec<String>) {
        let mut run = Run::<Series>::new(Setup::numbered(mode), 1).expect("a valid setup");
        let mut sizes = Vec::new();
        while run.rules().outcome().is_none() {
            let board = *run.rules().puzzle().board();
            sizes.push(board.size().to_string());
            for way in rows::solve(&board) {
                run.tick(&mut Vec::new());
                run.apply(Seat::FIRST, Slide::one(way), &mut Vec::new()).expect("a legal slide");
                let saved = ron::to_string(run.rules()).expect("it is saved");
                assert_eq!(ron::from_str(&saved).as_ref(), Ok(run.rules()));
            }
        }
        (run, sizes)
    }

    #[test]
    fn a_relay_runs_down_to_two_by_two_on_one_clock() {
        let (run, sizes) = play_out(Mode::Relay(Size::square(4)));
        assert_eq!(sizes, ["4x4", "3x3", "2x2"]);
        let (result, moves) = (run.result(), u64::from(run.rules().total_moves()));
        assert_eq!((result.mode.as_str(), result.figure("boards")), ("relay-4x4", 3));
        assert_eq!(
            [result.score("time-relay-4x4"), result.score("moves-relay-4x4")],
            [Some(moves - 1), Some(moves)]
        );
    }

    #[test]
    fn a_marathon_is_ten_boards_and_its_record_is_judged_alike() {
        let (run, sizes) = play_out(Mode::Marathon(Size::of(3, 2)));
        assert_eq!(sizes, ["3x2"; 10]);
        let judgement = sim::judge(&crate::rule_sets(), "record", &run.record().expect("a short run"));
        assert_eq!(judgement.map(|judgement| judgement.result), Ok(run.result()));
    }

    #[test]
    fn a_setup_that_no_page_offers_is_refused() {
        let refusal = |mode, picture| Series::new(&Setup { mode, picture }, 0).err();
        assert_eq!(refusal(Mode::Level(0), None), Some(Refusal::NoSuchLevel));
        assert_eq!(refusal(Mode::Relay(Size::of(4, 3)), None), Some(Refusal::NotSquare));
        assert_eq!(refusal(Mode::Level(1), Some(Picture::Cat)), Some(Refusal::NumbersOnly));
        assert!(ron::from_str::<Mode>("Deal(\"11x2\")").is_err());
    }
}
