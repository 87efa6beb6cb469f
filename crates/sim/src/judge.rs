//! Working out a record's result, with no view.

use crate::record::identify;
use crate::{FileError, Report, Rules, Run, RunResult, Seats};

/// A rule set with its types hidden, so that one list can hold those of every game.
#[derive(Clone, Copy, Debug)]
pub struct RuleSet {
    game: &'static str,
    name: &'static str,
    judge: fn(&str, &str) -> Result<Judgement, FileError>,
}

impl RuleSet {
    /// The rule set `R`.
    pub fn of<R: Rules>() -> Self {
        Self {
            game: R::GAME,
            name: R::NAME,
            judge: |file, text| Ok(Run::<R>::from_record(file, text)?.judge()),
        }
    }

    /// Its [`Rules::GAME`].
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// Its [`Rules::NAME`].
    pub fn name(&self) -> &'static str {
        self.name
    }
}

/// All that a run's commands prove.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The game's name.
    pub game: &'static str,
    /// The rule set's name.
    pub rules: &'static str,
    /// The seed that dealt it.
    pub seed: u64,
    /// What was chosen before it began, as RON.
    pub config: String,
    /// How long it lasted.
    pub ticks: u32,
    /// The checksum of its last state.
    pub checksum: u32,
    /// Whether it says that it had help.
    pub is_assisted: bool,
    /// Who played, by its configuration.
    pub seats: Seats,
    /// What it came to.
    pub result: RunResult,
    /// Its last state.
    pub report: Report,
    /// Its commands, a line each, however the record has spelt them.
    #[doc(hidden)]
    pub log: String,
}

impl<R: Rules> Run<R> {
    fn judge(&self) -> Judgement {
        Judgement {
            game: R::GAME,
            rules: R::NAME,
            seed: self.seed(),
            config: crate::file::to_ron(self.config()),
            ticks: self.ticks(),
            checksum: self.checksum(),
            is_assisted: self.is_assisted(),
            seats: Seats::new(R::controllers(self.config())),
            result: self.result(),
            report: self.rules().report(),
            log: self.log().unwrap_or_default().to_owned(),
        }
    }
}

/// Plays a record to its end by the rule set that it names, and gives its result. A cut, edited or newer
/// record is refused, with `file` and the cause.
pub fn judge(rule_sets: &[RuleSet], file: &str, text: &str) -> Result<Judgement, FileError> {
    let known: Vec<_> = rule_sets.iter().map(|rule_set| (rule_set.game, rule_set.name)).collect();
    (rule_sets[identify(&known, file, text)?].judge)(file, text)
}
