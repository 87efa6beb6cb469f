//! The game in progress: a snapshot to continue from, and the commands that led to it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::session::{Session, Status, seats_of};
use super::{Role, Tag};
use crate::{Context, FileError, Game, Rules, Run};
use sim::internal::{Header, parse_stored, to_ron};
use sim::internal::{Moment, checksum};

const VERSION: u32 = 1;
const MOST_BYTES: usize = 32 << 20;
/// A longer run is saved without its commands: it continues, but has no replay. This keeps Continue
/// within a second, and the saves within a browser's five megabytes.
const MOST_LOG_BYTES: usize = if cfg!(target_arch = "wasm32") { 300 << 10 } else { 8 << 20 };

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Save<'a, R: Rules> {
    version: u32,
    game: Cow<'a, str>,
    rules: Cow<'a, str>,
    /// Of the snapshot and the commands. A snapshot is trusted, so an edited one must not load.
    checksum: u32,
    snapshot: Snapshot<R::Config, R>,
    commands: Option<Cow<'a, str>>,
}

#[derive(Serialize, Deserialize)]
struct Snapshot<Config, State> {
    tag: Tag,
    people: Vec<bool>,
    assisted: bool,
    seed: u64,
    config: Config,
    now: Moment<State>,
}

impl<R: Rules> Save<'_, R> {
    pub fn write(run: &Run<R>, status: &Status, most_log_bytes: usize) -> String {
        let (config, now) = (run.config().clone(), run.now().clone());
        let snapshot = Snapshot {
            tag: status.tag,
            people: status.seats.iter().map(|(_, controller)| controller.is_person()).collect(),
            assisted: run.is_assisted(),
            seed: run.seed(),
            config,
            now,
        };
        let commands = run.log().filter(|log| log.len() <= most_log_bytes).map(Cow::from);
        let mut save = Save {
            version: VERSION,
            game: R::GAME.into(),
            rules: R::NAME.into(),
            checksum: 0,
            snapshot,
            commands,
        };
        save.checksum = save.sum();
        to_ron(&save) + "\n"
    }

    pub fn read(file: &str, text: &str) -> Result<(Run<R>, Status), FileError> {
        let save: Save<R> = parse_stored(file, text)?;
        if save.sum() != save.checksum {
            return Err(FileError::new(file, "it does not match its checksum"));
        }
        let Snapshot { tag, people, assisted, seed, config, now } = save.snapshot;
        let run = Run::resumed(config, seed, now, save.commands.map(Cow::into_owned));
        let mut run = run.map_err(|refusal| FileError::new(file, refusal))?;
        if assisted {
            run.mark_assisted();
        }
        Ok((run, Status::new(Role::Live, tag, seats_of(people))))
    }

    fn sum(&self) -> u32 {
        let Snapshot { tag, ref people, assisted, seed, ref config, ref now } = self.snapshot;
        let now = now.with_state(now.state.stored_form());
        let stored = Snapshot { tag, people: people.clone(), assisted, seed, config, now };
        let mut sum = crc32fast::Hasher::new_with_initial(checksum(&stored));
        sum.update(self.commands.as_deref().unwrap_or_default().as_bytes());
        sum.finalize()
    }
}

/// A game has a save for each kind of run, so that a daily challenge or a glance at a replay never costs the
/// player a long game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    Usual,
    Daily,
    /// A take-over, or a game that only bots play.
    Aside,
}

impl Slot {
    fn of(status: &Status) -> Self {
        match status.tag {
            Tag { daily: Some(_), .. } => Self::Daily,
            Tag { taken_over: false, .. } if status.has_people() => Self::Usual,
            _ => Self::Aside,
        }
    }

    fn file(self, game: &str) -> String {
        match self {
            Self::Usual => format!("{game}/save.ron"),
            Self::Daily => format!("{game}/save-daily.ron"),
            Self::Aside => format!("{game}/save-aside.ron"),
        }
    }
}

/// The game's run that was saved last, if it has one.
pub(crate) fn latest(game: &dyn Game, context: &Context) -> Option<Box<dyn Session>> {
    let saves =
        [Slot::Usual, Slot::Daily, Slot::Aside].into_iter().filter_map(|slot| load(game, slot, context));
    saves.max_by_key(|session| session.status().tag.saved)
}

pub(crate) fn load(game: &dyn Game, slot: Slot, context: &Context) -> Option<Box<dyn Session>> {
    let file = slot.file(game.name());
    context.store().read(&file, MOST_BYTES, |text| {
        let header = Header::peek(text);
        header.check_version(&file, VERSION)?;
        let rules = header.rules.ok_or_else(|| FileError::new(&file, "it names no rule set"))?;
        let mode = game.modes().into_iter().find(|mode| mode.rules == rules);
        let mode = mode.ok_or_else(|| FileError::newer(&file, &format!("rule set {rules}")))?;
        (mode.resume)(&file, text, context)
    })
}

pub(crate) fn store(session: &mut dyn Session, context: &Context) {
    session.status_mut().tag.saved = (context.time().now() * 1e6) as u64;
    let file = Slot::of(session.status()).file(session.facts().game);
    context.store().write_soon(&file, session.save(MOST_LOG_BYTES));
}

/// Removes the save if it is this run's, and not one that another window has written since.
pub(crate) fn discard(session: &dyn Session, context: &Context) {
    let file = Slot::of(session.status()).file(session.facts().game);
    let mark = format!("(run:{},", session.status().tag.run);
    if context.store().read(&file, MOST_BYTES, |text| Ok(text.contains(&mark))) == Some(true) {
        context.store().remove(&file);
    }
}
