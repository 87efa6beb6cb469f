//! What a run came to.

use crate::{RunResult, Score, Table};

/// The words for a run's result, in the result dialog, the score tables, the list of replays and the daily challenge.
#[derive(Clone, Debug)]
pub struct Summary {
    pub(crate) headline: String,
    pub(crate) mode: String,
    pub(crate) result: String,
    pub(crate) facts: Vec<(String, String)>,
    pub(crate) scores: Vec<Score>,
    /// A table's name, and the words beside its score.
    details: Vec<(String, String)>,
    pub(crate) tally: Option<String>,
    pub(crate) again: &'static str,
}

impl Summary {
    /// A result, such as `("Game over", "Classic", "1200 points")`. The last two make the replay's caption.
    pub fn new(headline: impl Into<String>, mode: impl Into<String>, result: impl Into<String>) -> Self {
        let (headline, mode, result) = (headline.into(), mode.into(), result.into());
        Self {
            headline,
            mode,
            result,
            facts: Vec::new(),
            scores: Vec::new(),
            details: Vec::new(),
            tally: None,
            again: "Play again",
        }
    }

    /// Adds a line to the result dialog, which has room for ten.
    pub fn fact(mut self, name: impl Into<String>, value: impl ToString) -> Self {
        self.facts.push((name.into(), value.to_string()));
        self
    }

    /// Sets the words that stand beside the run's score in a table, in at most 30 characters.
    pub fn detail(mut self, table: impl Into<String>, words: impl Into<String>) -> Self {
        self.details.push((table.into(), words.into()));
        self
    }

    /// The same, with the scores and the tally that the rules have worked out.
    pub(crate) fn with_result(mut self, result: RunResult, tables: &[Table]) -> Self {
        for score in result.scores {
            let table = match tables.iter().find(|table| table.name == score.table) {
                Some(table) => table.clone(),
                None => Table::new(&score.table, &score.table, score.unit),
            };
            let detail = self.details.iter().find(|(table, _)| *table == score.table);
            self.scores.push(table.score(score.value, detail.map_or("", |(_, words)| words)));
        }
        Self { tally: result.tally.or(self.tally), ..self }
    }

    /// Enters a score, for a rule set without a [`Rules::result`](crate::Rules::result) of its own.
    pub fn score(mut self, score: Score) -> Self {
        self.scores.push(score);
        self
    }

    /// Counts the run in a [tally](crate::Scoreboard::tally), for such a rule set. An undo takes it back.
    pub fn tally(self, name: impl Into<String>) -> Self {
        Self { tally: Some(name.into()), ..self }
    }

    /// Calls the dialog's first button Rematch.
    pub fn with_rematch(self) -> Self {
        Self { again: "Rematch", ..self }
    }
}
