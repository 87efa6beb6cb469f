//! Gathering all that a player has into one file.

use crate::play::saves;
use crate::store::archive::{self, Files, MOST_BACKUP_BYTES};
use crate::store::history;
use crate::store::profile::Profile;
use crate::store::saves::saves_folder;
use crate::{Context, FileError};

/// The ending of a backup's name.
pub(crate) const EXTENSION: &str = "arcade";

pub(super) const PHOTOS: &str = "photos";

/// The folders that a backup holds. Caches are built again, and exports are already the player's own.
pub(super) fn folders(context: &Context) -> Vec<String> {
    let mut folders = ["", history::FOLDER, "replays", "logs", PHOTOS].map(String::from).to_vec();
    for game in context.games() {
        folders.extend([game.name().to_owned(), saves_folder(game.name())]);
    }
    folders
}

/// Whether a file of this name is part of a backup. No name that passes can lead out of the data folder.
pub(super) fn belongs(name: &str, folders: &[String]) -> bool {
    let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
    let is_plain = file.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter));
    let is_stored =
        [".ron", ".log", ".rgba"].iter().any(|ending| file.ends_with(ending)) && !file.starts_with('.');
    let is_derived = name == Profile::file(folder);
    // A backup is handed around, and must not give the secrets away.
    let is_secret = name == <crate::store::online::OnlineFile as crate::Options>::FILE;
    folders.iter().any(|known| known == folder)
        && !name.starts_with('/')
        && is_plain
        && is_stored
        && !is_derived
        && !is_secret
}

/// The backup of the data folder. It fails if a file cannot be read, since it would then not be whole.
pub(crate) fn make(context: &mut Context) -> Result<Vec<u8>, FileError> {
    // What an earlier release stored is first brought into today's form.
    for game in context.games().to_vec() {
        context.history(game.name());
        saves::list(&*game, context);
    }
    let (store, folders, mut files) = (context.store(), folders(context), Files::new());
    store.flush();
    let _lock = store.disk().lock();
    for folder in &folders {
        for name in store.list_all(folder).into_iter().filter(|name| belongs(name, &folders)) {
            let bytes = store.bytes(&name, MOST_BACKUP_BYTES)?;
            files.extend(bytes.map(|bytes| (name, bytes)));
        }
    }
    if files.values().map(Vec::len).sum::<usize>() > MOST_BACKUP_BYTES {
        return Err(FileError::too_large("the data folder", MOST_BACKUP_BYTES));
    }
    Ok(archive::pack(&files))
}

#[cfg(test)]
mod tests {
    use super::belongs;

    #[test]
    fn only_stored_files_within_the_data_folder_belong() {
        let folders = ["", "replays", "tetris"].map(String::from);
        for name in ["settings.ron", "replays/06b2.ron", "tetris/options.ron"] {
            assert!(belongs(name, &folders), "{name}");
        }
        for name in [
            "../x.ron",
            "/x.ron",
            "tetris/../x.ron",
            "..\\x.ron",
            "c:x.ron",
            ".lock",
            "cache/x.ron",
            "x.sh",
            "tetris/profile.ron",
        ] {
            assert!(!belongs(name, &folders), "{name}");
        }
    }
}
