//! What a run came to.

use crate::Score;

/// A run's result, for the result dialog, the score tables, the list of replays and the daily challenge.
#[derive(Clone, Debug)]
pub struct Summary {
    pub(crate) headline: String,
    pub(crate) mode: String,
    pub(crate) result: String,
    pub(crate) facts: Vec<(String, String)>,
    pub(crate) scores: Vec<Score>,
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
            tally: None,
            again: "Play again",
        }
    }

    /// Adds a line to the result dialog, which has room for ten.
    pub fn fact(mut self, name: impl Into<String>, value: impl ToString) -> Self {
        self.facts.push((name.into(), value.to_string()));
        self
    }

    /// Enters a score. The engine adds who played, and whether they were assisted.
    pub fn score(mut self, score: Score) -> Self {
        self.scores.push(score);
        self
    }

    /// Counts the run under a name in [`Scoreboard::tally`](crate::Scoreboard::tally). An undo takes it back.
    pub fn tally(self, name: impl Into<String>) -> Self {
        Self { tally: Some(name.into()), ..self }
    }

    /// Calls the dialog's first button Rematch.
    pub fn with_rematch(self) -> Self {
        Self { again: "Rematch", ..self }
    }
}
