//! The commands that work on the data folder with no window: the history, challenges, backup and restore.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::rc::Rc;

use super::Start;
use super::cli::{Failure, Flags, print, read_text};
use super::folder::read_path;
use crate::play::progress::{backup, csv, restore};
use crate::screens::race;
use crate::store::archive::MOST_BACKUP_BYTES;
use crate::{Context, FileError, Mode, Program, Searches};
use sim::internal::MOST_RECORD_BYTES;

impl Flags {
    /// Prints every run of the program's games as CSV, the oldest first. Damaged lines are named on standard error.
    pub fn print_history(&self, program: Program) -> Result<(), Failure> {
        self.with_context(program, |context| {
            let histories: Vec<_> = context
                .games()
                .iter()
                .map(|game| (game.name(), context.history(game.name()).runs()))
                .collect();
            let mut runs = Vec::new();
            for (game, lines) in &histories {
                runs.extend(lines.sound.iter().map(|line| (*game, line)));
                for (file, line) in &lines.damaged {
                    super::log(format!("{file}:{line}: damaged, and left out"));
                }
            }
            runs.sort_by_key(|(_, line)| line.head.time);
            csv::write(&runs, BufWriter::new(io::stdout().lock())).map_err(|error| match error.kind() {
                io::ErrorKind::BrokenPipe => Failure::OutputClosed,
                _ => Failure::Input(format!("standard output: {error}")),
            })
        })
    }

    /// Prints the link that challenges others to a record, under the name and the site of the settings.
    pub fn print_challenge(&self, program: Program, path: &Path) -> Result<(), Failure> {
        let (file, text) = (path.to_string_lossy(), read_text(path, MOST_RECORD_BYTES)?);
        let link = self.with_context(program, |context| {
            let (_, mode) = Mode::for_record(&file, &text, context.games())?;
            let playback = (mode.watch)(&file, &text, context)?;
            if !race::can_race(&*playback) {
                return Err(FileError::new(&file, "only a solo run can be raced"));
            }
            Ok(race::link(&*playback, context))
        })?;
        print(format_args!("{link}\n"))
    }

    /// Writes a backup of the data folder. If that fails, an earlier file of the same name stands.
    pub fn write_backup(&self, program: Program, path: &Path) -> Result<(), Failure> {
        let bytes = self.with_context(program, backup::make)?;
        let write = || -> io::Result<()> {
            // A device or a pipe is written to, and never replaced.
            if path.exists() && !path.is_file() {
                return std::fs::write(path, &bytes);
            }
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
            let mut file = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
            file.write_all(&bytes)?;
            file.as_file().sync_data()?;
            file.persist(path)?;
            Ok(())
        };
        Ok(write().map_err(|error| FileError::new(path.display(), error))?)
    }

    /// Merges a backup into the data folder, and prints what was new.
    pub fn restore_backup(&self, program: Program, path: &Path) -> Result<(), Failure> {
        let file = path.display().to_string();
        let bytes = read_path(path, MOST_BACKUP_BYTES)
            .map_err(|error| FileError::unreadable(&file, &error, MOST_BACKUP_BYTES))?;
        let restored = self.with_context(program, |context| restore::restore(&file, &bytes, context))?;
        print(format_args!("{restored}\n"))
    }

    /// Does some work on the data folder, and then reports what the player would have been told.
    fn with_context<T>(&self, program: Program, work: impl FnOnce(&mut Context) -> T) -> T {
        let start = Start { folder: self.folder(), seed: None, muted: true, fullscreen: false };
        let mut context =
            Context::new(start.host(|cache| Searches::sliced(cache, true)), Rc::new(program.games));
        let result = work(&mut context);
        for notice in context.store().take_notices() {
            super::log(notice);
        }
        result
    }
}
