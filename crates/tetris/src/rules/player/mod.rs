//! One player's well, blocks, keys and counts, the same in every mode. This file is what can be read;
//! `steer` carries out commands and ticks, and `lock` all that follows when a block locks.

mod lock;
mod steer;

use serde::{Deserialize, Serialize};
use sim::{Outcome, Report, RunResult, Seat};

use super::bag::Bag;
use super::block::Block;
use super::command::{Key, Refusal, check};
use super::falling::Falling;
use super::field::Field;
use super::game::{Control, STRENGTHS};
use super::garbage::Garbage;
use super::gravity::Gravity;
use super::handling::{Handling, Keys};
use super::mode::{DIG_ROWS, Goal, MARATHON_LINES, Mode, SPRINT_LINES, ULTRA_TICKS, VERSUS_LEVEL_TICKS};
use super::piece::Piece;
use super::scoring::Streak;
use super::stats::Stats;
use super::well::Well;

const LINES_PER_LEVEL: u32 = 10;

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
    /// A new block had no room, or the player gave up.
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
}

impl Player {
    pub(super) fn new(setup: Setup, field: Field, extended: bool, seed: u64) -> Result<Self, Refusal> {
        setup.handling.check()?;
        if let Control::Ai(strength) = setup.control {
            check("strength", strength, STRENGTHS)?;
        }
        let mut bag = Bag::new(seed, extended);
        let first = bag.deal();
        let mut player = Self {
            setup,
            status: Status::Playing,
            well: Well::new(field),
            bag,
            falling: Falling::new(Piece::above(first, &field)),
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
        };
        if setup.mode == Mode::Dig {
            for _ in 0..DIG_ROWS {
                player.garbage.add(1);
            }
            player.raise_garbage(&mut Vec::new());
        }
        player.enter(first, &mut Vec::new());
        Ok(player)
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

    /// The falling block, while the game goes on.
    pub fn piece(&self) -> Option<Piece> {
        (self.status == Status::Playing).then_some(self.falling.piece)
    }

    /// Where the falling block would land.
    pub fn shadow(&self) -> Option<Piece> {
        self.piece().map(|piece| self.field().landing(piece))
    }

    /// The coming blocks that the mode shows, the next one first.
    pub fn previews(&self) -> &[Block] {
        &self.bag.queue[..self.mode().previews().min(self.bag.queue.len())]
    }

    /// The block in the hold.
    pub fn held(&self) -> Option<Block> {
        self.held
    }

    /// Whether the falling block may go into the hold.
    pub fn can_hold(&self) -> bool {
        self.mode().is_modern() && !self.hold_used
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
        u32::from(self.setup.level)
            + match self.mode() {
                Mode::Classic => self.lines / LINES_PER_LEVEL,
                Mode::Marathon => self.lines.min(MARATHON_LINES - 1) / LINES_PER_LEVEL,
                Mode::Versus => self.stats.ticks / VERSUS_LEVEL_TICKS,
                Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::Practice => 0,
            }
    }

    /// How fast the block falls by itself.
    pub fn gravity(&self) -> Gravity {
        if self.mode() == Mode::Practice { Gravity::NONE } else { Gravity::at(self.level()) }
    }

    /// How fast the block falls with Down held.
    pub fn soft_drop_gravity(&self) -> Gravity {
        self.gravity().soft_drop(self.setup.handling.soft_drop)
    }

    /// What is left to do.
    pub fn goal(&self) -> Goal {
        match self.mode() {
            Mode::Marathon => Goal::Lines(MARATHON_LINES.saturating_sub(self.lines)),
            Mode::Sprint => Goal::Lines(SPRINT_LINES.saturating_sub(self.lines)),
            Mode::Ultra => Goal::Ticks(ULTRA_TICKS.saturating_sub(self.stats.ticks)),
            Mode::Dig => Goal::Garbage(DIG_ROWS.saturating_sub(self.stats.dug)),
            Mode::Classic | Mode::Practice | Mode::Versus => Goal::Endless,
        }
    }

    /// The figures of this player's game, which has come to `outcome`.
    pub(super) fn result(&self, outcome: Option<Outcome>) -> RunResult {
        let result = RunResult::new(self.mode().word(), outcome)
            .with_figure("score", self.score)
            .with_figure("lines", self.lines)
            .with_figure("level", self.level())
            .with_figure("first-level", self.setup.level);
        self.stats.add_to(result)
    }

    pub(super) fn report(&self) -> Report {
        Report::default()
            .with("score", self.score)
            .with("lines", self.lines)
            .with("level", self.level())
            .with("over", self.status != Status::Playing)
            .with("piece", self.falling.piece.cells_text())
            .with("next", self.previews().iter().map(|block| block.letter()).collect::<String>())
            .with("hold", self.held.map_or('-', Block::letter))
            .with("mode", self.mode().word())
            .with("width", self.field().width())
            .with("height", self.field().height())
            .with("pieces", self.stats.pieces)
            .with("ticks", self.stats.ticks)
    }

    /// Sets the scene for a test: the well's rows from the top down, and the block that enters.
    #[cfg(test)]
    pub fn arrange(&mut self, rows: &[&str], block: Block) {
        let (width, height) = (self.field().width() as u8, self.field().height() as u8);
        let rows = rows.iter().rev().map(|&row| row.to_owned()).collect();
        self.well = super::well::Picture { width, height, rows }.try_into().unwrap();
        self.enter(block, &mut Vec::new());
    }
}
