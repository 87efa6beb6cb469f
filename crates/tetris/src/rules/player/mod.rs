//! One player's well, blocks, keys and counts, the same in every mode. This file is what can be read;
//! `steer` carries out commands and ticks, `lock` all that follows a lock, and `enter` brings the next block.

mod enter;
mod lock;
mod report;
mod steer;

use serde::{Deserialize, Serialize};
use sim::{Seat, TICKS_PER_SECOND};

pub use self::enter::{COUNT_TICKS, Wait};
use super::bag::Bag;
use super::block::Block;
use super::command::{Key, Refusal, check};
use super::console::{self, Pad};
use super::drill::Board;
use super::falling::Falling;
use super::field::Field;
use super::game::{Control, STRENGTHS};
use super::garbage::Garbage;
use super::handling::{Handling, Keys};
use super::mechanics::{Mechanics, Physics};
use super::mode::{Goal, Levels, Mode};
use super::piece::Piece;
use super::scoring::Streak;
use super::stats::Stats;
use super::targets::Targets;
use super::task::Task;
use super::well::Well;

const LINES_PER_LEVEL: u32 = 10;
const TICKS_PER_LEVEL: u32 = 30 * TICKS_PER_SECOND;

/// What stays fixed for a player through a game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Setup {
    pub seat: Seat,
    pub mode: Mode,
    pub control: Control,
    pub handling: Handling,
    /// The starting level.
    pub level: u8,
}

/// Whether a player's game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Playing,
    /// The goal was reached (in Ultra, the time is up), or the opponent lost.
    Won,
    /// A new block had no room, a drill was failed, or the player gave up.
    Lost,
}

/// One player of any mode.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub(super) setup: Setup,
    pub(super) status: Status,
    pub(super) well: Well,
    pub(super) bag: Bag,
    pub(super) falling: Falling,
    pub(super) held: Option<Block>,
    pub(super) hold_used: bool,
    pub(super) keys: Keys,
    /// The moves and turns pressed for this block.
    pub(super) presses: u32,
    pub(super) garbage: Garbage,
    /// Rows on their way to the opponent.
    pub(super) outgoing: u8,
    pub(super) streak: Streak,
    pub(super) score: u64,
    pub(super) lines: u32,
    pub(super) stats: Stats,
    /// The time before the next block, while there is none.
    #[serde(default)]
    pub(super) wait: Option<Wait>,
    #[serde(default)]
    pub(super) pad: Pad,
    #[serde(default)]
    pub(super) task: Option<Task>,
    #[serde(default)]
    pub(super) targets: Option<Targets>,
}

impl Player {
    /// A player with no block yet. [`started`](Self::started) brings the first.
    pub(super) fn new(setup: Setup, field: Field, extended: bool, seed: u64) -> Result<Self, Refusal> {
        setup.handling.check()?;
        if let Control::Ai(strength) = setup.control {
            check("strength", strength, STRENGTHS)?;
        }
        let mut player = Self {
            setup,
            status: Status::Playing,
            well: Well::new(field.emptied()),
            bag: Bag::new(seed, extended),
            falling: Falling::new(Piece::above(Block::O, &field)),
            held: None,
            hold_used: false,
            keys: Keys::default(),
            presses: 0,
            garbage: Garbage::new(seed, field.width() as u8),
            outgoing: 0,
            streak: Streak::default(),
            score: 0,
            lines: 0,
            stats: Stats::default(),
            wait: None,
            pad: Pad::default(),
            task: None,
            targets: None,
        };
        if let Goal::Garbage(rows) = setup.mode.goal() {
            player.add_garbage(rows);
        }
        Ok(player)
    }

    /// Adds rows that each have a hole of their own, and lets as many rise as may.
    pub(super) fn add_garbage(&mut self, rows: u32) {
        for _ in 0..rows {
            self.garbage.add(1);
        }
        self.raise_garbage(&mut Vec::new());
    }

    /// How the mode turns, deals, delays and scores.
    pub fn mechanics(&self) -> &'static Mechanics {
        self.mode().mechanics()
    }

    /// What moves the falling block now.
    pub fn physics(&self) -> Physics {
        self.mechanics().physics(self.level(), self.setup.handling.soft_drop)
    }

    /// The time before the next block, while there is none.
    pub fn wait(&self) -> Option<&Wait> {
        self.wait.as_ref()
    }

    /// What a drill still asks for.
    pub fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    /// The round of the finesse drill.
    pub fn targets(&self) -> Option<&Targets> {
        self.targets.as_ref()
    }

    /// Whether nothing follows the blocks that were set.
    pub fn has_set_queue(&self) -> bool {
        self.bag.is_last
    }

    /// The position as the player sees it.
    pub fn board(&self) -> Board {
        self.board_with(self.mechanics().previews)
    }

    /// The position with up to this many coming blocks, seen or not: for the tools of Practice.
    pub fn board_with(&self, coming: usize) -> Board {
        let mut queue = Vec::from_iter(self.wait.is_none().then_some(self.falling.piece.block));
        let mut bag = self.bag.clone();
        queue.extend((0..coming).map_while(|_| bag.deal(self.mechanics().dealing)));
        Board { well: self.well.clone(), queue, held: self.held }
    }

    /// The mode being played.
    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    /// Who plays.
    pub fn control(&self) -> Control {
        self.setup.control
    }

    /// Whether the blocks of three squares are dealt too.
    pub fn is_extended(&self) -> bool {
        self.bag.extended
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the game was lost although the block had room and the well had not overflowed.
    pub fn has_given_up(&self) -> bool {
        let field = self.field();
        self.status == Status::Lost
            && field.fits(self.falling.piece)
            && field.stack_height() < field.ceiling()
    }

    /// The locked squares.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The well's size, and which of its cells are filled.
    pub fn field(&self) -> &Field {
        self.well.field()
    }

    /// The falling block and its clocks. After the end it is the last one, which may have had no room.
    pub fn falling(&self) -> &Falling {
        &self.falling
    }

    /// The falling block, unless the game has ended or the next is awaited.
    pub fn piece(&self) -> Option<Piece> {
        (self.status == Status::Playing && self.wait.is_none()).then_some(self.falling.piece)
    }

    /// Where the falling block would land.
    pub fn shadow(&self) -> Option<Piece> {
        self.piece().filter(|&piece| self.field().fits(piece)).map(|piece| self.field().landing(piece))
    }

    /// The coming blocks that the mode shows, the next one first.
    pub fn previews(&self) -> &[Block] {
        &self.bag.queue[..self.mechanics().previews.min(self.bag.queue.len())]
    }

    /// The block in the hold.
    pub fn held(&self) -> Option<Block> {
        self.held
    }

    /// Whether the falling block may go into the hold.
    pub fn can_hold(&self) -> bool {
        let has_other = self.held.is_some() || !self.bag.queue.is_empty();
        self.mechanics().has_hold && !self.hold_used && has_other
    }

    /// Whether the rules take a key to be down.
    pub fn is_held(&self, key: Key) -> bool {
        self.keys.is_held(key)
    }

    /// The garbage rows that wait to rise: the meter in Versus, the reserve in Dig.
    pub fn incoming(&self) -> u32 {
        self.garbage.rows()
    }

    /// The combo and back-to-back that the next clear would continue.
    pub fn streak(&self) -> Streak {
        self.streak
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The lines cleared.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The counts behind the result page.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The level now.
    pub fn level(&self) -> u32 {
        let first = u32::from(self.setup.level);
        match (self.mode().levels(), self.mode().goal()) {
            (Levels::Fixed, _) => first,
            // The last line ends the game, and begins no level.
            (Levels::ByLines, Goal::Lines(all)) => first + self.lines.min(all - 1) / LINES_PER_LEVEL,
            (Levels::ByLines, _) => first + self.lines / LINES_PER_LEVEL,
            (Levels::ByClock, _) => first + self.stats.ticks / TICKS_PER_LEVEL,
            (Levels::Console, _) => console::level(first, self.lines),
        }
    }

    /// What is left to do.
    pub fn goal(&self) -> Goal {
        match self.mode().goal() {
            Goal::Lines(all) => Goal::Lines(all.saturating_sub(self.lines)),
            Goal::Ticks(all) => Goal::Ticks(all.saturating_sub(self.stats.ticks)),
            Goal::Garbage(all) => Goal::Garbage(all.saturating_sub(self.stats.dug)),
            Goal::Endless => Goal::Endless,
        }
    }

    /// Sets the scene for a test: the well's rows from the top down, and the block that enters.
    #[cfg(test)]
    pub fn arrange(&mut self, rows: &[&str], block: Block) {
        let (width, height) = (self.field().width() as u8, self.field().height() as u8);
        let rows = rows.iter().rev().map(|&row| row.to_owned()).collect();
        self.well = super::well::Picture { width, height, rows }.try_into().unwrap();
        self.wait = None;
        self.enter(block, None, &mut Vec::new());
    }
}
