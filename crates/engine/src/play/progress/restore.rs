//! Merging a backup into the data folder. It only ever adds, so doing it twice changes nothing more.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::de::DeserializeOwned;

use super::backup::{PHOTOS, belongs, folders};
use super::change_profile;
use crate::gfx::counted;
use crate::play::Lessons;
use crate::play::look::ChosenLooks;
use crate::store::archive::{self, Files};
use crate::store::daily::DailyResults;
use crate::store::history::{Line, Lines, part_of};
use crate::store::saves::{MOST_SAVE_BYTES, SaveFile, log_file, saves_folder};
use crate::store::scores::{Merging, replay_file};
use crate::store::{Settings, parse_versioned};
use crate::{Context, FileError, Game, Options, Scoreboard, decode_text};

/// A backup that is being restored.
pub struct Restoring {
    files: Files,
}

/// What a restore has added.
#[derive(Default)]
pub(crate) struct Restored {
    runs: usize,
    replays: usize,
    saves: usize,
    /// The games of the backup that this program does not have.
    left_out: BTreeSet<String>,
}

/// One game's part of a backup, read and found sound.
struct GameBackup {
    runs: Vec<Line>,
    board: Option<Scoreboard>,
    saves: Vec<SaveFile>,
}

impl Restoring {
    /// Merges the backup's options of type `T`, if it has any, into those of this device. `merge` gets these
    /// and then the backup's. It should keep this device's choices, and the further progress of the two.
    pub fn merge<T: Options>(&self, context: &mut Context, merge: impl FnOnce(&mut T, T)) {
        if let Ok(Some(theirs)) = self.read(T::FILE) {
            context.change_options(|mine| merge(mine, theirs));
        }
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, FileError> {
        self.files.get(name).map(|bytes| parse_versioned(name, &decode_text(bytes))).transpose()
    }

    fn game(&self, game: &str) -> Result<GameBackup, FileError> {
        let (mut lines, mut saves) = (Lines::default(), Vec::new());
        for (name, bytes) in &self.files {
            if part_of(name).is_some_and(|(owner, _)| owner == game) {
                lines.read(name, bytes);
            } else if name.starts_with(&format!("{}/", saves_folder(game))) {
                saves.push(SaveFile::parse(name, &decode_text(bytes))?);
            }
        }
        lines.settle();
        saves.retain(|save| save.game == game);
        Ok(GameBackup { runs: lines.sound, board: self.read(&Scoreboard::file(game))?, saves })
    }

    /// Copies a file of the backup, if it has it.
    fn copy(&self, name: &str, context: &Context) -> Result<bool, FileError> {
        let Some(bytes) = self.files.get(name) else { return Ok(false) };
        context.store().disk().write(name, bytes).map_err(|error| FileError::new(name, error))?;
        Ok(true)
    }
}

/// Restores a backup. One that is damaged or newer is refused before anything changes.
pub(crate) fn restore(file: &str, bytes: &[u8], context: &mut Context) -> Result<Restored, FileError> {
    let backup = Restoring { files: archive::unpack(file, bytes)? };
    let within = |mut error: FileError| {
        (error.cause, error.file, error.line) = (error.to_string(), file.into(), None);
        error
    };
    let games = context.games().to_vec();
    let parts: Result<Vec<_>, _> = games.iter().map(|game| backup.game(game.name())).collect();
    let (parts, daily) =
        (parts.map_err(within)?, backup.read::<DailyResults>(DailyResults::FILE).map_err(within)?);
    let unwritable = |error: &dyn fmt::Display| FileError::new(file, format!("cannot be restored: {error}"));
    context.store().disk().check_writable().map_err(|error| unwritable(&error))?;

    let mut restored = Restored::default();
    for (game, part) in games.iter().zip(parts) {
        restore_game(&**game, part, &backup, &mut restored, context).map_err(|error| unwritable(&error))?;
    }
    if let Some(theirs) = daily {
        context
            .storage()
            .change_for_good(DailyResults::FILE, move |mine: &mut DailyResults| mine.merge(&theirs));
    }
    restore_choices(&backup, context).map_err(|error| unwritable(&error))?;
    for game in &games {
        game.restore(&backup, context);
    }
    if !context.store().is_all_stored() {
        return Err(unwritable(&"not all of it could be stored. Make room, and restore it again"));
    }
    let owners = backup.files.keys().filter_map(|name| Some(part_of(name)?.0.to_owned()));
    restored.left_out = owners.filter(|game| context.game_named(game).is_none()).collect();
    Ok(restored)
}

fn restore_game(
    game: &dyn Game,
    GameBackup { runs, board, saves }: GameBackup,
    backup: &Restoring,
    restored: &mut Restored,
    context: &Context,
) -> Result<(), FileError> {
    let (name, store) = (game.name(), context.store());
    let mine = context.history(name).runs().sound;
    let known: BTreeMap<_, _> = mine.iter().map(|line| (line.head.run, line.head.precedence())).collect();
    let is_news = |line: &&Line| known.get(&line.head.run).is_none_or(|&mine| line.head.precedence() > mine);
    let new: Vec<_> = runs.iter().filter(is_news).cloned().collect();
    restored.runs += new.iter().filter(|line| !known.contains_key(&line.head.run)).count();
    if !new.is_empty() {
        change_profile(name, context, |history, part| {
            history.append(part, &new);
            true
        });
    }

    if let Some(theirs) = board {
        let present = store.list("replays");
        for file in theirs.replays.iter().map(|replay| replay_file(replay.run)) {
            restored.replays += usize::from(!present.contains(&file) && backup.copy(&file, context)?);
        }
        let merging = Merging::new(&game.tables(), &mine, &runs);
        context.storage().change_for_good(&Scoreboard::file(name), move |mine: &mut Scoreboard| {
            mine.merge(&theirs, &merging);
        });
    }

    // A run that has become a result on either side does not return as a game in progress.
    let lengths: BTreeMap<_, _> =
        mine.iter().chain(&runs).map(|line| (line.head.run, line.head.ticks)).collect();
    let _lock = store.disk().lock();
    for save in saves {
        let info = &save.save.info;
        let stored =
            store.text(&save.name(), MOST_SAVE_BYTES)?.and_then(|text| SaveFile::parse("", &text).ok());
        let is_newer = stored.is_none_or(|stored| stored.save.info.revision < info.revision);
        if info.has_play && is_newer && lengths.get(&info.run).is_none_or(|&ticks| ticks < info.ticks) {
            backup.copy(&log_file(info.run), context)?;
            restored.saves += usize::from(backup.copy(&save.name(), context)?);
        }
    }
    Ok(())
}

/// Choices that this device has made stay. The backup's fill the gaps, and its photos are added.
fn restore_choices(backup: &Restoring, context: &mut Context) -> Result<(), FileError> {
    let mut homes = vec![String::new(), PHOTOS.to_owned()];
    homes.extend(context.games().iter().map(|game| game.name().to_owned()));
    let folders = folders(context);
    for name in backup.files.keys().filter(|name| belongs(name, &folders) && belongs(name, &homes)) {
        if !context.store().exists(name) {
            backup.copy(name, context)?;
        }
    }
    context.storage().forget_loaded();
    context.reload_settings();
    backup.merge(context, ChosenLooks::merge);
    backup.merge(context, |mine: &mut Lessons, theirs| mine.done.extend(theirs.done));
    if let Ok(Some(theirs)) = backup.read::<Settings>(Settings::FILE)
        && context.settings().name.is_empty()
    {
        context.change_settings(|settings| settings.name.clone_from(&theirs.name));
    }
    Ok(())
}

impl fmt::Display for Restored {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (runs, replays) = (counted(self.runs, "run"), counted(self.replays, "replay"));
        write!(formatter, "New here: {runs}, {replays} and {}.", counted(self.saves, "saved game"))?;
        if !self.left_out.is_empty() {
            let games: Vec<_> = self.left_out.iter().map(String::as_str).collect();
            write!(formatter, " Restore it in Arcade too, for {}.", games.join(", "))?;
        }
        Ok(())
    }
}
