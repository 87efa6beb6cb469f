//! Giving a player a long past, for tests and benchmarks.

use super::Driver;
use crate::play::progress;
use crate::store::history::{Details, Head, Line};
use crate::{Day, RunResult};

impl Driver {
    /// Adds runs to a game's history as if a person had played them, unaided, on those days.
    #[doc(hidden)]
    pub fn add_history(&mut self, game: &str, runs: impl Iterator<Item = (Day, RunResult)>) -> &mut Self {
        let mut lines = Vec::new();
        for (index, (day, result)) in (0..).zip(runs) {
            let time = u64::from(day.0) * 86_400;
            let main = result.scores.first();
            let details = Details {
                words: main.map(|score| score.unit.words(score.value)).unwrap_or_default(),
                rules: "made-up".into(),
                // As long as that of a real run.
                config: format!("({})", "setting:10,".repeat(16)),
                splits: result.splits,
                ..Details::default()
            };
            let head = Head {
                run: time << 28 | index,
                time,
                mode: result.mode,
                name: "Player".into(),
                ticks: 3600,
                outcome: result.outcome,
                scores: result.scores,
                ..Head::default()
            };
            lines.push(Line::new(head, &result.figures, &details));
        }
        progress::add_lines(game, &lines, &self.app.context);
        self
    }
}
