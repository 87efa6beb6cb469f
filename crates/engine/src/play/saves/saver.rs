//! Saving the run that is being played, and noticing what another window has done to its save.

use std::io;
use std::sync::mpsc::{Receiver, TryRecvError};

use super::daily_slot;
use crate::play::Session;
use crate::store::daily::date;
use crate::store::saves::{
    Known, Logged, MOST_SAVE_BYTES, Save, SaveFile, SaveInfo, Written, block, save_file, write_save,
};
use crate::{Context, Pace, Scoreboard};

/// Commands move from the save to the log once they take this many bytes.
const BLOCK_BYTES: usize = 8 << 10;

/// How a run stands towards its save.
#[derive(Default)]
pub(crate) struct SaveState {
    pub known: Known,
    pub logged: Logged,
    /// Whether the player has given a command, or the bots have where they play alone.
    pub has_play: bool,
    /// Whether the commands have changed since the last save.
    pub is_changed: bool,
    /// The fewest bytes of commands that an undo has left since then.
    undone_to: Option<usize>,
}

impl SaveState {
    /// The state of a run that was just read. A save that is only in memory is a revision ahead of the disk.
    pub(super) fn of(save: &Save, is_unsaved: bool) -> Self {
        let revision = save.info.revision.saturating_sub(is_unsaved.into());
        Self {
            known: Known { revision, is_stored: revision > 0 },
            logged: save.logged,
            has_play: save.info.has_play,
            is_changed: is_unsaved,
            undone_to: None,
        }
    }

    /// Notes that a command was accepted.
    pub fn note_command(&mut self, is_play: bool) {
        self.is_changed = true;
        self.has_play |= is_play;
    }

    /// Notes that only so many bytes of the commands are left.
    pub fn note_undo(&mut self, bytes: usize) {
        self.is_changed = true;
        self.undone_to = Some(self.undone_to.unwrap_or(bytes).min(bytes));
    }

    /// Notes that the run has no files any more.
    pub fn note_removal(&mut self) {
        self.known.is_stored = false;
        self.logged = Logged::default();
    }
}

/// Why a run is saved.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occasion {
    /// Some seconds have passed.
    Autosave,
    /// Play has stopped for the moment.
    Pause,
    /// The scene is closing or being covered, and the program may end.
    Leaving,
}

/// Writes one run's saves, one at a time and off the frame's thread.
#[derive(Default)]
pub(crate) struct Saver {
    pending: Option<Pending>,
    has_conflict: bool,
}

struct Pending {
    result: Receiver<io::Result<Written>>,
    revision: u32,
    logged: Logged,
    was_changed: bool,
    occasion: Occasion,
}

impl Saver {
    pub fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether a save was refused because another window came between. It says so once.
    pub fn take_conflict(&mut self) -> bool {
        std::mem::take(&mut self.has_conflict)
    }

    /// Starts a save. Only [`Occasion::Leaving`] waits until it is stored.
    pub fn save(&mut self, session: &mut dyn Session, occasion: Occasion, context: &Context) {
        if occasion == Occasion::Autosave && self.is_busy() {
            return;
        }
        self.wait(session, context);
        let is_cut = cut_log(session);
        let (is_open, now) = (occasion != Occasion::Leaving, context.time().stamp());
        let mut save = save_of(session, is_open, now);
        let state = &mut session.status_mut().save;
        let (known, was_changed) = (state.known, std::mem::take(&mut state.is_changed));
        save.info.revision += u32::from(was_changed || !known.is_stored);
        // A closing tab cannot wait for its log. And until a save has given up the commands that were undone,
        // no block may override them.
        let mut new_block = String::new();
        if let Some(commands) = &mut save.commands
            && commands.len() >= BLOCK_BYTES
            && occasion == Occasion::Autosave
            && !is_cut
        {
            new_block = block(save.logged.bytes, commands);
            save.logged = save.logged.with(commands);
            commands.clear();
        }
        let (facts, revision, logged) = (session.facts(), save.info.revision, save.logged);
        let result = context.store().in_background(move |disk| {
            write_save(disk, &SaveFile::new(facts.game, facts.rules, save), &new_block, known)
        });
        self.pending = Some(Pending { result, revision, logged, was_changed, occasion });
        // A script has no frames to keep, and must do the same on every machine.
        if occasion == Occasion::Leaving || !context.time().is_paced() {
            self.wait(session, context);
        }
    }

    /// Takes note of a save that has finished meanwhile.
    pub fn poll(&mut self, session: &mut dyn Session, context: &Context) {
        match self.pending.as_ref().map(|pending| pending.result.try_recv()) {
            None | Some(Err(TryRecvError::Empty)) => {}
            Some(result) => self.finish(result.ok(), session, context),
        }
    }

    /// Waits for the save that is under way, if one is.
    pub fn wait(&mut self, session: &mut dyn Session, context: &Context) {
        if let Some(pending) = &self.pending {
            self.finish(pending.result.recv().ok(), session, context);
        }
    }

    fn finish(&mut self, result: Option<io::Result<Written>>, session: &mut dyn Session, context: &Context) {
        let Some(pending) = self.pending.take() else { return };
        let result = result.unwrap_or_else(|| Err(io::Error::other("the system has no thread to give")));
        let (facts, run) = (session.facts(), session.status().tag.run);
        let state = &mut session.status_mut().save;
        if let Ok(Written::Stored) = result {
            state.known = Known { revision: pending.revision, is_stored: true };
            state.logged = pending.logged;
            return context.store().forget_unsaved(&save_file(facts.game, run));
        }
        state.is_changed |= pending.was_changed;
        match result {
            Ok(written) => self.has_conflict = written == Written::Conflict || facts.pace == Pace::RealTime,
            // A copy in memory serves only once play has stopped, and it would have to hold every command.
            Err(error) if pending.occasion == Occasion::Autosave => {
                context.store().warn(&error);
                context.store().forget_unsaved(&save_file(facts.game, run));
            }
            Err(error) => {
                context.store().warn(&error);
                cut_log(session);
                let is_open = pending.occasion != Occasion::Leaving;
                let file = file_of(session, is_open, context.time().stamp());
                context.store().keep_unsaved(&file.name(), Some(file.text()));
            }
        }
    }
}

/// Stops counting on the part of the log file that an undo has taken back. Returns whether there was one.
fn cut_log(session: &mut dyn Session) -> bool {
    let state = &mut session.status_mut().save;
    let Some(bytes) = state.undone_to.take().filter(|&bytes| bytes < state.logged.bytes) else {
        return false;
    };
    let kept = session.log().and_then(|log| log.get(..bytes)).unwrap_or_default();
    session.status_mut().save.logged = Logged::default().with(kept);
    true
}

/// The run as a save of its next revision.
pub(super) fn file_of(session: &dyn Session, is_open: bool, saved: u64) -> SaveFile {
    let mut save = save_of(session, is_open, saved);
    save.info.revision += 1;
    SaveFile::new(session.facts().game, session.facts().rules, save)
}

fn save_of(session: &dyn Session, is_open: bool, saved: u64) -> Save {
    let (status, mode, name) = (session.status(), session.result().mode, session.summary().mode);
    let (slot, caption) = match status.tag.daily {
        Some(day) => (daily_slot(day), format!("Daily {}", date(day))),
        None if status.tag.taken_over => (format!("take-over {mode}"), format!("Take-over: {name}")),
        None if status.tag.is_by_link => {
            let caption =
                status.opponent.as_ref().map_or("By link".into(), |name| format!("By link: {name}"));
            (format!("link {}", status.tag.run), caption)
        }
        None if status.tag.is_race => (format!("race {mode}"), format!("Race: {name}")),
        None if !status.has_people() => (format!("bots {mode}"), format!("AI: {name}")),
        None if status.people() > 1 => (format!("together {mode}"), name),
        None => (mode, name),
    };
    let SaveState { known, logged, has_play, .. } = status.save;
    let (run, ticks) = (status.tag.run, session.facts().ticks);
    Save {
        info: SaveInfo { run, revision: known.revision, slot, caption, ticks, has_play, is_open, saved },
        snapshot: session.snapshot(),
        logged,
        commands: session.log().and_then(|log| log.get(logged.bytes..)).map(str::to_owned),
    }
}

/// How the run in this window compares with what is stored of it.
pub(crate) enum Standing {
    Current,
    /// Another window has played on, to this save.
    Overtaken(Box<SaveFile>),
    /// Another window has finished or deleted it.
    Ended,
    /// Its save has given way to a newer run's, or was lost.
    Missing,
}

pub(crate) fn standing(session: &dyn Session, context: &Context) -> Standing {
    let (facts, run, known) = (session.facts(), session.status().tag.run, session.status().save.known);
    let name = save_file(facts.game, run);
    match context.store().read_stored(&name, MOST_SAVE_BYTES, |text| SaveFile::parse(&name, text)) {
        Some(file) => {
            let is_later = facts.pace == Pace::RealTime && file.save.info.ticks > facts.ticks;
            let is_changed = session.status().save.is_changed;
            if file.save.info.revision != known.revision || (is_later && !is_changed) {
                Standing::Overtaken(Box::new(file))
            } else {
                Standing::Current
            }
        }
        None if !known.is_stored => Standing::Current,
        None if context
            .store()
            .load::<Scoreboard>(&Scoreboard::file(facts.game))
            .has_ended(run, known.revision) =>
        {
            Standing::Ended
        }
        None => Standing::Missing,
    }
}
