//! Play from a set position: Practice from the editor, the drills, and the lesson.

use serde::{Deserialize, Serialize};
use sim::{RunResult, Seat, Unit};

use super::block::Block;
use super::command::Refusal;
use super::field::Field;
use super::game::Control;
use super::handling::Handling;
use super::mechanics::Dealing;
use super::mode::Mode;
use super::piece::Piece;
use super::player::{Player, Setup, Status};
use super::solo::{Solo, SoloConfig};
use super::targets::{MOST_WEAK, Targets};
use super::task::Task;
use super::well::Well;

/// The longest queue that can be set.
pub const MOST_QUEUED: usize = 100;

/// A moment between two placements.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub well: Well,
    /// The falling block first.
    pub queue: Vec<Block>,
    pub held: Option<Block>,
}

impl Default for Board {
    fn default() -> Self {
        Self { well: Well::new(Field::STANDARD), queue: Vec::new(), held: None }
    }
}

/// A position, and what to do in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillConfig {
    /// Practice, or one of the modes from Finesse on.
    pub mode: Mode,
    pub board: Board,
    /// With a task, nothing follows the board's queue, unless that is empty.
    pub task: Option<Task>,
    /// Which opener or problem it is, from 0.
    pub number: u16,
    pub is_mirrored: bool,
    /// How far an opener's outline has faded, from 0.
    pub fading: u8,
    /// The finesse drill's weak targets.
    pub weak: Vec<Piece>,
    pub handling: Handling,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub countdown: bool,
}

/// The rule set of set positions.
pub type Drill = Solo<DrillConfig>;

impl DrillConfig {
    fn check(&self) -> Result<(), Refusal> {
        let needs_task = match self.mode {
            Mode::Practice | Mode::Finesse => false,
            Mode::Opener | Mode::FourWide | Mode::Problem | Mode::Lesson => true,
            mode if mode.is_retry() => true,
            _ => return Err(Refusal::WrongMode),
        };
        let is_target = |&piece: &Piece| piece.y == 0 && Field::STANDARD.fits(piece);
        // Their results are ranked, so everybody starts alike.
        let is_ranked = matches!(self.mode, Mode::Finesse | Mode::FourWide);
        let cause = if needs_task != self.task.is_some()
            || self.task.as_ref().is_some_and(|task| !task.suits(self.board.well.field()))
        {
            "the task does not suit the mode and the well"
        } else if is_ranked && self.board != Board::default() {
            "this drill sets its own well"
        } else if self.board.queue.len() > MOST_QUEUED {
            "the queue is too long"
        } else if self.weak.len() > MOST_WEAK || !self.weak.iter().all(is_target) {
            "the weak targets are not places on the floor"
        } else {
            return Ok(());
        };
        Err(Refusal::BadDrill(cause))
    }
}

impl SoloConfig for DrillConfig {
    const RULES: &'static str = "drill-1";

    fn is_ai(&self) -> bool {
        false
    }

    fn player(&self, seed: u64) -> Result<Player, Refusal> {
        self.check()?;
        let setup = Setup {
            seat: Seat::FIRST,
            mode: self.mode,
            control: Control::Person,
            handling: self.handling,
            level: 1,
        };
        let mut player = Player::new(setup, *self.board.well.field(), false, seed)?;
        player.well = self.board.well.settled();
        player.held = self.board.held;
        player.bag.queue.clone_from(&self.board.queue);
        player.bag.is_last = self.task.is_some() && !self.board.queue.is_empty();
        player.task.clone_from(&self.task);
        match self.mode {
            Mode::Finesse => player.targets = Some(Targets::new(self.weak.clone(), seed)),
            Mode::FourWide => {
                player.well.build_four_wide();
                player.bag.fill(Dealing::Bags);
                // Neither of these can clear the first row, so holding would be no way out.
                if let [Block::O, Block::Z, _, ..] | [Block::Z, Block::O, _, ..] = player.bag.queue[..] {
                    player.bag.queue.swap(1, 2);
                }
            }
            _ => {}
        }
        Ok(player.started(self.countdown))
    }

    fn result(&self, player: &Player, result: RunResult) -> RunResult {
        let mut result = result.with_figure("set-position", true);
        let is_done = player.status() == Status::Won;
        if let Some(targets) = player.targets() {
            return result.with_figure("targets", targets.done).with_figure("misses", targets.misses);
        }
        // Points from a position that was set by hand compare with nothing.
        result.scores.clear();
        let clears = player.stats().clears;
        match self.mode {
            Mode::Practice => {
                result.mode = "position".into();
                result
            }
            Mode::FourWide if clears > 0 => result.with_score(self.mode.word(), Unit::Points, clears.into()),
            Mode::Opener | Mode::Problem if is_done => {
                result.with_figure("number", self.number).with_tally(drill_tally(self.mode, self.number))
            }
            Mode::Opener | Mode::Problem => result.with_figure("number", self.number),
            _ => result,
        }
    }
}

/// The tally that counts the successes at one opener or problem.
pub fn drill_tally(mode: Mode, number: u16) -> String {
    format!("{}-{number}", mode.word())
}
