//! A player's game as a result, and as the tools print it.

use sim::{Outcome, Report, RunResult, Unit};

use super::{Player, Status};
use crate::rules::{Block, Goal, SPLIT_LINES};

impl Player {
    /// The figures of this player's game, which has come to `outcome`.
    pub(in crate::rules) fn result(&self, outcome: Option<Outcome>) -> RunResult {
        let result = RunResult::new(self.mode().word(), outcome)
            .with_figure("score", self.score)
            .with_figure("lines", self.lines)
            .with_figure("level", self.level())
            .with_figure("first-level", self.setup.level);
        let mut result = self.stats.add_to(result).with_figure("tetris-rate", self.tetris_rate());
        // A Dig and an Ultra are not won by lines.
        if let (Some(unit), Goal::Lines(_) | Goal::Endless) = (self.mode().unit(), self.goal()) {
            for (index, &(ticks, score)) in (1..).zip(&self.stats.splits) {
                let value = if unit == Unit::Time { ticks.into() } else { score };
                result = result.with_split(format!("{} lines", index * SPLIT_LINES), unit, value);
            }
        }
        result
    }

    /// The percentage of the lines that were cleared four at once.
    pub fn tetris_rate(&self) -> u64 {
        (400 * u64::from(self.stats.tetrises)).checked_div(self.lines.into()).unwrap_or(0)
    }

    /// The cells of the falling block, or after the end of the last one. Between blocks there are none.
    pub(in crate::rules) fn piece_text(&self) -> String {
        if self.wait.is_some() { String::new() } else { self.falling.piece.cells_text() }
    }

    pub(in crate::rules) fn report(&self) -> Report {
        let report = Report::default()
            .with("score", self.score)
            .with("lines", self.lines)
            .with("level", self.level())
            .with("over", self.status != Status::Playing)
            .with("piece", self.piece_text())
            .with("next", self.previews().iter().map(|block| block.letter()).collect::<String>())
            .with("hold", self.held.map_or('-', Block::letter))
            .with("mode", self.mode().word())
            .with("width", self.field().width())
            .with("height", self.field().height())
            .with("pieces", self.stats.pieces)
            .with("ticks", self.stats.ticks)
            .with("field", self.well.text());
        match &self.targets {
            Some(targets) => report.with("target", targets.target.cells_text()),
            None => report,
        }
    }
}
