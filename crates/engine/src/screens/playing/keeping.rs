//! Keeping the run safe while it is played: saving it, storing its result, and following another window.

use super::{Phase, PlayScene, dialogs};
use crate::play::results::{self, Parting};
use crate::play::saves::{self, Occasion, SaveState, Standing};
use crate::store::saves::save_file;
use crate::{Context, Pace, TICKS_PER_SECOND};

/// A killed process loses no more play than this.
const AUTOSAVE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A turn-based game in which nothing has happened for so long has been left.
const LEFT_ALONE_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;

impl PlayScene {
    fn is_in_progress(&self) -> bool {
        self.entered.is_none() && !self.is_gone
    }

    pub(super) fn save(&mut self, occasion: Occasion, context: &mut Context) {
        self.unsaved_ticks = 0;
        if !self.is_in_progress() {
            return;
        }
        self.saver.save(&mut *self.session, occasion, context);
        if self.saver.take_conflict() && !self.catch_up(context) {
            self.saver.save(&mut *self.session, occasion, context);
        }
    }

    /// Lets a tick pass for the save.
    pub(super) fn autosave(&mut self, context: &mut Context) {
        self.saver.poll(&mut *self.session, context);
        if self.saver.take_conflict() {
            self.catch_up(context);
        }
        self.unsaved_ticks += u32::from(!self.session.status().is_paused);
        if self.unsaved_ticks >= AUTOSAVE_TICKS {
            self.save(Occasion::Autosave, context);
        }
    }

    /// Pauses a turn-based game that was left open, before its time outgrows a record.
    pub(super) fn pause_if_left_alone(&mut self, context: &mut Context) {
        let is_waiting = matches!(self.phase, Phase::Playing)
            && self.is_in_progress()
            && !self.session.status().save.is_changed
            && self.session.facts().pace == Pace::TurnBased;
        self.idle_ticks = if is_waiting && context.time().is_as_played() { self.idle_ticks + 1 } else { 0 };
        if self.idle_ticks >= LEFT_ALONE_TICKS {
            self.enter(Phase::Paused(dialogs::pause(&*self.session, context)), context);
            self.save(Occasion::Pause, context);
        }
    }

    /// Whether the player is about to act on a state that another window has left behind. It is replaced then.
    pub(super) fn is_stale(&mut self, context: &mut Context) -> bool {
        // Between commands the autosave finds that out, and no key waits for the disk.
        let is_idle = !self.session.status().save.is_changed && !self.saver.is_busy();
        is_idle && self.catch_up(context)
    }

    /// Follows what another window has done with this run. Returns whether that changes the screen.
    fn catch_up(&mut self, context: &mut Context) -> bool {
        if !self.is_in_progress() {
            return false;
        }
        let newer = match saves::standing(&*self.session, context) {
            Standing::Current => return false,
            Standing::Missing => {
                self.become_another_run(context);
                return false;
            }
            Standing::Overtaken(file) => saves::open(&file, context),
            Standing::Ended => None,
        };
        if self.session.status().save.is_changed {
            self.become_another_run(context);
            results::enter(&mut *self.session, Parting::Replaced, context);
            context.notify("What you played here meanwhile is kept in Replays.");
        }
        let Some(session) = newer else {
            context.notify("This game has ended in another window.");
            self.is_gone = true;
            return true;
        };
        context.notify("This game went on in another window. This is where it stands now.");
        self.session = session;
        let is_real_time = self.session.facts().pace == Pace::RealTime;
        let phase = if is_real_time {
            Phase::Paused(dialogs::pause(&*self.session, context))
        } else {
            Phase::Playing
        };
        self.enter(phase, context);
        true
    }

    /// Gives the run a new identity, so that it cannot touch what is stored under the old one.
    fn become_another_run(&mut self, context: &mut Context) {
        let game = self.session.facts().game;
        let status = self.session.status_mut();
        context.store().forget_unsaved(&save_file(game, status.tag.run));
        status.tag.run = context.run_identity();
        if let Some(ghost) = &status.ghost {
            ghost.store(status.tag.run, context);
        }
        let has_play = status.save.has_play;
        status.save = SaveState::default();
        status.save.note_command(has_play);
    }

    /// Makes the run a result.
    pub(super) fn part(&mut self, parting: Parting, context: &mut Context) {
        self.saver.wait(&mut *self.session, context);
        self.saver.take_conflict();
        if !matches!(saves::standing(&*self.session, context), Standing::Current) {
            self.become_another_run(context);
        }
        self.entered = Some(results::enter(&mut *self.session, parting, context));
    }
}
