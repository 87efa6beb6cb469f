//! Saves in format 1, of which a game had three, each with all of its commands inside.

use serde::{Deserialize, Serialize};
use sim::internal::{Header, Moment, checksum, parse_stored};

use super::{mode_of, saver};
use crate::play::session::{Status, seats_of};
use crate::play::{Role, Tag};
use crate::store::saves::{MOST_SAVE_BYTES, save_file};
use crate::{Context, FileError, Game, Rules, Run, Scoreboard};

const FILES: [&str; 3] = ["save.ron", "save-daily.ron", "save-aside.ron"];

#[derive(Deserialize)]
#[serde(bound = "")]
struct Save<R: Rules> {
    /// Of the snapshot and the commands.
    checksum: u32,
    snapshot: Snapshot<R::Config, R>,
    commands: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Snapshot<Config, State> {
    tag: FirstTag,
    people: Vec<bool>,
    assisted: bool,
    seed: u64,
    config: Config,
    now: Moment<State>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct FirstTag {
    run: u64,
    daily: Option<u32>,
    taken_over: bool,
    saved: u64,
}

/// The run, and when it was saved.
pub fn read<R: Rules>(file: &str, text: &str) -> Result<(Run<R>, Status, u64), FileError> {
    let save: Save<R> = parse_stored(file, text)?;
    let Snapshot { tag, people, assisted, seed, config, now } = save.snapshot;
    let stored_now = now.with_state(now.state.stored_form());
    let stored = Snapshot { tag, people: people.clone(), assisted, seed, config: &config, now: stored_now };
    let mut sum = crc32fast::Hasher::new_with_initial(checksum(&stored));
    drop(stored);
    sum.update(save.commands.as_deref().unwrap_or_default().as_bytes());
    if sum.finalize() != save.checksum {
        return Err(FileError::new(file, "it does not match its checksum"));
    }
    let has_play = now.log_bytes() > 0;
    let mut run =
        Run::resumed(config, seed, now, save.commands).map_err(|refusal| FileError::new(file, refusal))?;
    if assisted {
        run.mark_assisted();
    }
    let mut status = Status::new(Role::Live, Tag::new(tag.run, tag.daily), seats_of(people));
    status.tag.taken_over = tag.taken_over;
    status.save.has_play = has_play;
    Ok((run, status, tag.saved))
}

/// Writes a game's old saves in today's format. Each old file goes once the new one is stored.
pub(super) fn migrate(game: &dyn Game, context: &Context) {
    let store = context.store();
    for name in FILES {
        let name = format!("{}/{name}", game.name());
        let read = |text: &str| {
            let header = Header::peek(text);
            header.check_version(&name, 1)?;
            let rules = header.rules.ok_or_else(|| FileError::new(&name, "it names no rule set"))?;
            (mode_of(game, &name, &rules)?.resume_first_format)(&name, text, &context.for_demo())
        };
        let Some((session, saved)) = store.read(&name, MOST_SAVE_BYTES, read) else { continue };
        let (run, scores) = (session.status().tag.run, Scoreboard::file(game.name()));
        let new_name = save_file(game.name(), run);
        let has_ended = store.load::<Scoreboard>(&scores).has_ended(run, 0);
        if !has_ended && matches!(store.text(&new_name, MOST_SAVE_BYTES), Ok(None)) {
            store.write(&new_name, saver::file_of(&*session, false, saved).text());
        }
        if !store.is_unsaved(if has_ended { &scores } else { &new_name }) {
            store.remove(&name);
        }
    }
}
