//! Games in progress. Each run has a save of its own, under its identity, so no run can overwrite another.
//!
//! A run stops being a save only by becoming a result, or when the player deletes it.

mod first_format;
mod saver;
mod snapshot;

use std::cmp::Reverse;

pub(super) use first_format::read as read_first_format;
pub(crate) use saver::{Occasion, SaveState, Saver, Standing, standing};
pub(super) use snapshot::{read as read_snapshot, write as write_snapshot};

use super::results::{self, Parting};
use super::{Ghost, Mode, Session, ghost};
use crate::store::saves::{MOST_SAVE_BYTES, SaveFile, log_file, save_file, saves_folder};
use crate::{Context, FileError, Game, Scoreboard, TICKS_PER_SECOND};

/// A save with this much play in it stays beside a newer one of its slot, until the player deletes it.
const LONG_RUN_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

/// The slot of a day's challenge.
pub(crate) fn daily_slot(day: u32) -> String {
    format!("daily-{day}")
}

/// A game's saves, the newest first. Those that have given way to a newer one become results on the way.
pub(crate) fn list(game: &dyn Game, context: &mut Context) -> Vec<SaveFile> {
    first_format::migrate(game, context);
    let mut all = read_all(game, context);
    all.sort_by_key(|file| (Reverse(file.save.info.has_play), Reverse(file.save.info.saved)));
    let mut kept: Vec<SaveFile> = Vec::new();
    for file in all {
        let info = &file.save.info;
        context.time().note_stamp(info.saved);
        let has_successor = kept.iter().any(|newer| newer.save.info.slot == info.slot);
        let gives_way = has_successor && !info.is_open && info.ticks < LONG_RUN_TICKS;
        if !info.has_play && !kept.is_empty() {
            remove(game.name(), info.run, context);
        } else if gives_way && !is_rating_at_stake(&file, context) && replace(&file, context) {
            context.notify(format!("Your earlier game ({}) is kept in Replays.", info.caption));
        } else {
            kept.push(file);
        }
    }
    kept
}

/// The saves of runs that have not ended.
fn read_all(game: &dyn Game, context: &Context) -> Vec<SaveFile> {
    let scores = Scoreboard::file(game.name());
    let board: Scoreboard = context.store().load(&scores);
    let mut files = Vec::new();
    for name in context.store().list(&saves_folder(game.name())) {
        if !name.ends_with(".ron") {
            continue;
        }
        let read = |text: &str| parse(game, &name, text);
        let Some(mut file) = context.store().read(&name, MOST_SAVE_BYTES, read) else { continue };
        // What could not be saved here yields to what another window has saved since.
        if context.store().is_unsaved(&name)
            && let Some(stored) = context.store().read_stored(&name, MOST_SAVE_BYTES, read)
            && stored.save.info.revision >= file.save.info.revision
        {
            context.store().forget_unsaved(&name);
            file = stored;
        }
        let known = SaveState::of(&file.save, context.store().is_unsaved(&name)).known;
        if !board.has_ended(file.save.info.run, known.revision) {
            files.push(file);
        } else if !context.store().is_unsaved(&scores) {
            remove(game.name(), file.save.info.run, context);
        }
    }
    files
}

fn parse(game: &dyn Game, name: &str, text: &str) -> Result<SaveFile, FileError> {
    let file = SaveFile::parse(name, text)?;
    mode_of(game, name, &file.rules)?;
    if file.name() != name {
        return Err(FileError::new(name, format!("it belongs at {}", file.name())));
    }
    Ok(file)
}

fn mode_of(game: &dyn Game, file: &str, rules: &str) -> Result<Mode, FileError> {
    Mode::of_rules(game, rules).ok_or_else(|| FileError::newer(file, &format!("rule set {rules}")))
}

/// The run that a save holds, ready to go on. A save that cannot be used is kept aside.
pub(crate) fn open(file: &SaveFile, context: &Context) -> Option<Box<dyn Session>> {
    let mut session = session(file, file.commands(context.store().disk()), context)?;
    if session.status().tag.is_race {
        session.status_mut().ghost = Ghost::load(file.save.info.run, context);
    }
    Some(session)
}

/// The same without its past, which is quicker: for a picture.
pub(crate) fn preview(file: &SaveFile, context: &Context) -> Option<Box<dyn Session>> {
    session(file, None, &context.for_demo())
}

fn session(file: &SaveFile, commands: Option<String>, context: &Context) -> Option<Box<dyn Session>> {
    let (game, name) = (context.game_named(&file.game)?, file.name());
    let opened = mode_of(&*game, &name, &file.rules)
        .and_then(|mode| (mode.resume)(&name, &file.save.snapshot, commands, context));
    let mut session = opened.map_err(|fault| context.store().set_aside(&name, &fault)).ok()?;
    session.status_mut().save = SaveState::of(&file.save, context.store().is_unsaved(&name));
    Some(session)
}

/// Whether ending a saved run would lose a rated game, which only the player may choose to do.
fn is_rating_at_stake(file: &SaveFile, context: &Context) -> bool {
    preview(file, context).is_some_and(|session| super::progress::is_rating_at_stake(&*session, context))
}

/// Makes a saved run a result. Returns whether that is stored; if not, the save stays.
fn replace(file: &SaveFile, context: &mut Context) -> bool {
    let can_store = |context: &Context| !context.store().is_unsaved(&Scoreboard::file(&file.game));
    can_store(context) && part_with(file, Parting::Replaced, context) && can_store(context)
}

/// Ends a saved run. Returns whether it could be opened.
pub(crate) fn part_with(file: &SaveFile, parting: Parting, context: &mut Context) -> bool {
    let Some(mut session) = open(file, &context.for_demo()) else { return false };
    results::enter(&mut *session, parting, context);
    true
}

/// Removes a run's save, its log and its ghost.
pub(super) fn remove(game: &str, run: u64, context: &Context) {
    context.store().remove(&save_file(game, run));
    context.store().remove(&log_file(run));
    context.store().remove(&ghost::file(run));
}
