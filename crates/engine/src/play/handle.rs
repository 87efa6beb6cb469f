//! A view's handle on its run.

use std::cell::Cell;

use super::session::Status;
use super::{Advice, Config, Event, Stage, View};
use crate::{Controller, Rules, Run, RunResult, Seat};
use sim::Rejection;
use sim::internal::{Moment, Undone};

/// Why a run is on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It is being played.
    Live,
    /// It is a record being watched. Show no controls.
    Replay,
    /// Bots play it for show. Show no controls.
    Demo,
}

/// What a view asks of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ViewRequest {
    Restart,
    WatchReplay,
}

/// A run as its view sees it: the state to draw, and the only ways to change it.
pub struct Play<V: View> {
    pub(super) run: Run<V::Rules>,
    /// In a replay, the moment that is shown.
    pub(super) shown: Option<Moment<V::Rules>>,
    pub(super) events: Vec<Event<V>>,
    pub(super) advice: Option<Advice<V>>,
    pub(super) status: Status,
    pub(super) stage: Cell<Stage>,
    pub(super) was_rewound: bool,
    pub(super) redo: Vec<Undone<V::Rules>>,
    pub(super) room: Option<super::online::InRoom<V::Rules>>,
}

impl<V: View> Play<V> {
    pub(super) fn new(run: Run<V::Rules>, status: Status) -> Self {
        Self {
            run,
            shown: None,
            events: Vec::new(),
            advice: None,
            status,
            stage: Cell::default(),
            was_rewound: false,
            redo: Vec::new(),
            room: None,
        }
    }

    /// The state.
    pub fn rules(&self) -> &V::Rules {
        self.shown.as_ref().map_or(self.run.rules(), |moment| &moment.state)
    }

    /// What was chosen before the run began.
    pub fn config(&self) -> &Config<V> {
        self.run.config()
    }

    /// The whole run, although a replay shows only one moment of it.
    pub fn run(&self) -> &Run<V::Rules> {
        &self.run
    }

    /// What the run has come to, in the state that is shown.
    pub fn result(&self) -> RunResult {
        self.rules().result(self.config())
    }

    /// Where to draw.
    pub fn stage(&self) -> Stage {
        self.stage.get()
    }

    /// Why the run is on the screen.
    pub fn role(&self) -> Role {
        self.status.role
    }

    /// Whether the run is part of a [lesson](crate::Tutorial), of which nothing should be stored.
    pub fn is_lesson(&self) -> bool {
        self.status.is_lesson
    }

    /// Whether play is stopped under the pause or the finish dialog.
    pub fn is_paused(&self) -> bool {
        self.status.is_paused
    }

    /// Whether the run has had a hint, an undo, a take-over or a reduced speed.
    pub fn is_assisted(&self) -> bool {
        self.run.is_assisted()
    }

    /// Whether the other seat's moves come by link, and this player's go by the engine's Send link.
    pub fn is_by_link(&self) -> bool {
        self.status.tag.is_by_link
    }

    /// The name of whoever sends those links, once one has come.
    pub fn opponent(&self) -> Option<&str> {
        self.status.opponent.as_deref()
    }

    /// Whether the run is a race against a ghost, which needs room at [`View::ghost_area`].
    pub fn has_ghost(&self) -> bool {
        self.status.ghost.is_some() || self.room.as_ref().is_some_and(|room| room.is_race)
    }

    /// Whether the run began as a replay that the player took over.
    pub fn is_taken_over(&self) -> bool {
        self.status.tag.taken_over
    }

    /// Whether the coach is on, although it may have no advice yet.
    pub fn is_coached(&self) -> bool {
        self.status.is_coached
    }

    /// The coach's advice, while it is on and has any.
    pub fn advice(&self) -> Option<&Advice<V>> {
        self.advice.as_ref()
    }

    /// Whether a person has this seat now, so that input should reach it.
    pub fn is_person(&self, seat: Seat) -> bool {
        !self.status.is_handed_over && self.status.seats.controller(seat) == Some(Controller::Local)
    }

    /// Where a seat's commands come from now, if the game has that seat.
    pub fn controller(&self, seat: Seat) -> Option<Controller> {
        self.status.controller(seat)
    }

    /// Gives the rules a command at once. Its events reach [`View::animate`] in this tick. One for a
    /// remote seat is ignored.
    pub fn send(
        &mut self,
        seat: Seat,
        command: <V::Rules as Rules>::Command,
    ) -> Result<(), <V::Rules as Rules>::Refusal> {
        if self.is_online() {
            return self.send_to_room(seat, command);
        }
        match self.status.seats.send(&mut self.run, Controller::Local, seat, command, &mut self.events) {
            Ok(()) => {
                self.redo.clear();
                self.status.save.note_command(true);
            }
            Err(Rejection::Refused(refusal)) => return Err(refusal),
            Err(_) => {}
        }
        Ok(())
    }

    /// Returns to the moment at which [`Rules::steps`] first reached `steps`, and marks the run as assisted.
    /// Returns false if that would take back no command.
    pub fn undo_to(&mut self, steps: u32) -> bool {
        if self.run.log().is_none() || self.is_by_link() || steps > self.rules().steps() {
            return false;
        }
        let moment = self.run.moment_to_undo_to(steps);
        let takes_back = moment.precedes_a_command_of(self.run.now()) || steps < self.rules().steps();
        if takes_back {
            self.status.save.note_undo(moment.log_bytes());
            self.redo.push(self.run.rewind(moment));
            self.run.mark_assisted();
            self.was_rewound = true;
        }
        takes_back
    }

    /// Whether an undo can be taken back, as it can until the next command.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes the last undo back. Returns false if there is none.
    pub fn redo(&mut self) -> bool {
        let Some(undone) = self.redo.pop() else { return false };
        self.run.restore(undone);
        self.status.save.note_command(true);
        self.was_rewound = true;
        true
    }

    /// Turns the coach on or off, as the Hint button does.
    pub fn toggle_coach(&mut self) {
        self.status.is_coached ^= true;
        if self.status.is_coached {
            self.run.mark_assisted();
        }
    }

    /// Marks the run as assisted, for help that the view gives by itself.
    pub fn mark_assisted(&mut self) {
        self.run.mark_assisted();
    }

    /// Lets the coach play the people's seats, or gives them back. The run is then assisted.
    pub fn hand_over(&mut self, to_coach: bool) {
        self.status.is_handed_over = to_coach;
        if to_coach {
            self.run.mark_assisted();
        }
    }

    /// How many ticks of the rules pass in one of the screen's.
    pub fn speed(&self) -> u32 {
        self.status.speed
    }

    /// Sets that, up to 1,000, for watching bots. A frame runs only as many as it has time for.
    pub fn set_speed(&mut self, speed: u32) {
        self.status.speed = speed.clamp(1, 1000);
    }

    /// Starts a new run of the same configuration in place of this one.
    pub fn restart(&mut self) {
        self.status.request = Some(ViewRequest::Restart);
    }

    /// Opens this run in the replay viewer.
    pub fn watch_replay(&mut self) {
        self.status.request = Some(ViewRequest::WatchReplay);
    }
}
