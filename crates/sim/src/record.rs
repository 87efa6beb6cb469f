//! A record: a run as a file, from which the run can be played again.

use serde::Deserialize;

use crate::file::{FileError, Header, parse_stored, to_ron};
use crate::run::{Entry, MOST_TICKS};
use crate::{Rules, Run};

const VERSION: u32 = 1;
const WRONG_END: &str = "it does not reproduce its checksum";
/// The largest record that is read.
pub const MOST_RECORD_BYTES: usize = 64 << 20;

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct Record<R: Rules> {
    #[serde(rename = "version")]
    _version: u32,
    game: String,
    rules: String,
    seed: u64,
    ticks: u32,
    checksum: u32,
    seal: u32,
    assisted: bool,
    config: R::Config,
    commands: Vec<Entry<R::Command>>,
}

/// Which of the `known` pairs of a game and a rule set a record is of, as an index.
pub fn identify(known: &[(&str, &str)], file: &str, text: &str) -> Result<usize, FileError> {
    let (game, rules) = names(file, text)?;
    if !known.iter().any(|names| names.0 == game) {
        return Err(FileError::new(file, format!("a record of {game}, which this program does not have")));
    }
    let index = known.iter().position(|&names| names == (&game, &rules));
    index.ok_or_else(|| FileError::newer(file, &format!("rule set {rules}")))
}

/// The game and rule set that a record names, once its version and length are known to be acceptable.
fn names(file: &str, text: &str) -> Result<(String, String), FileError> {
    let header = Header::peek(text);
    header.check_version(file, VERSION)?;
    match header {
        Header { ticks: Some(ticks), .. } if ticks > MOST_TICKS.into() => Err(FileError::new(
            file,
            format!("it claims {ticks} ticks; the limit is {MOST_TICKS} (24 hours)"),
        )),
        Header { version: Some(_), game: Some(game), rules: Some(rules), ticks: Some(_) } => {
            Ok((game, rules))
        }
        _ => Err(FileError::new(
            file,
            "not a record, or cut short: it must begin with its version, game, rules, seed and ticks",
        )),
    }
}

impl<R: Rules> Run<R> {
    /// The run as a record's text, unless it has outgrown the limits of a record.
    pub fn record(&self) -> Option<String> {
        Some(format!(
            "(\nversion: {VERSION},\ngame: {:?},\nrules: {:?},\nseed: {},\nticks: {},\nchecksum: {},\nseal: {},\n\
             assisted: {},\nconfig: {},\n// (ticks since the command before, seat, command)\ncommands: [\n{}],\n)\n",
            R::GAME,
            R::NAME,
            self.seed,
            self.ticks(),
            self.checksum(),
            self.seal(),
            self.assisted,
            to_ron(&self.config),
            self.log.as_ref()?,
        ))
    }

    /// Plays a record to its end. A cut, edited or newer one is refused, with `file` and the cause.
    pub fn from_record(file: &str, text: &str) -> Result<Self, FileError> {
        names(file, text)?;
        let edited = |cause: String| FileError::new(file, format!("edited or damaged: {cause}"));
        let record: Record<R> = parse_stored(file, text).map_err(|error| FileError {
            cause: format!("cut short or damaged: {}", error.cause),
            ..error
        })?;
        if (record.game.as_str(), record.rules.as_str()) != (R::GAME, R::NAME) {
            return Err(FileError::new(file, format!("a record of {} {}", record.game, record.rules)));
        }
        let mut run =
            Self::replay(record.config, record.seed, record.commands, record.ticks).map_err(edited)?;
        run.assisted = record.assisted;
        if run.checksum() != record.checksum {
            return Err(edited(WRONG_END.into()));
        }
        if run.seal() != record.seal {
            return Err(edited("it does not match its seal".into()));
        }
        Ok(run)
    }

    /// Plays commands from the start until `ticks` have passed, or says what is wrong with them.
    pub(crate) fn replay(
        config: R::Config,
        seed: u64,
        commands: Vec<Entry<R::Command>>,
        ticks: u32,
    ) -> Result<Self, String> {
        let mut run = Self::new(config, seed).map_err(|refusal| refusal.to_string())?;
        let mut events = Vec::new();
        for (index, (delay, seat, command)) in commands.into_iter().enumerate() {
            let due = run.ticks().saturating_add(delay);
            if due > ticks || !run.wait_until(due) {
                return Err(format!("command {} comes after the end", index + 1));
            }
            events.clear();
            run.apply(seat, command, &mut events)
                .map_err(|refusal| format!("command {} is refused: {refusal}", index + 1))?;
        }
        if run.wait_until(ticks) { Ok(run) } else { Err(WRONG_END.into()) }
    }

    /// Ticks until `tick`. Returns false if the run ends sooner.
    fn wait_until(&mut self, tick: u32) -> bool {
        let mut events = Vec::new();
        while self.ticks() < tick && self.rules().outcome().is_none() {
            events.clear();
            self.tick(&mut events);
        }
        self.ticks() == tick
    }

    /// A CRC-32 of all that went into the run. It shows edits that happen to lead to the same final state.
    fn seal(&self) -> u32 {
        let mut seal = crc32fast::Hasher::new();
        seal.update(to_ron(&(self.seed, self.ticks(), self.assisted, &self.config)).as_bytes());
        seal.update(self.log.as_deref().unwrap_or_default().as_bytes());
        seal.finalize()
    }
}
