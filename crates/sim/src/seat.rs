//! The places in a game, and who controls each.

use serde::{Deserialize, Serialize};

use crate::{Rules, Run};

/// A player's place in a game, counted from 0. Its [`Controller`] gives its commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// The only seat of a solo game.
    pub const FIRST: Self = Self(0);
    /// The opponent's or partner's seat.
    pub const SECOND: Self = Self(1);

    /// The seat as an index into per-player data.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a seat's commands come from. Play, replays, take-overs and demos differ only in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Controller {
    /// A person at this device.
    Local,
    /// A [`Bot`](crate::Bot).
    Bot,
    /// A record that is played back.
    Record,
    /// A person at another device.
    Remote,
}

impl Controller {
    /// A person at this device if `is_person`, and otherwise a bot.
    pub const fn person_or_bot(is_person: bool) -> Self {
        if is_person { Self::Local } else { Self::Bot }
    }

    /// Whether it is a person, here or elsewhere.
    pub const fn is_person(self) -> bool {
        matches!(self, Self::Local | Self::Remote)
    }
}

/// Why [`Seats::send`] did not apply a command.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection<Refusal> {
    /// The sender does not control that seat.
    #[error("that seat is not yours")]
    NotYourSeat,
    /// The rules turned it down.
    #[error("{0}")]
    Refused(Refusal),
}

/// The controller of each seat of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seats(Vec<Controller>);

impl Seats {
    /// Seats with these controllers, from the first.
    pub fn new(controllers: Vec<Controller>) -> Self {
        Self(controllers)
    }

    /// Each seat with its controller.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, Controller)> {
        (0..=u8::MAX).map(Seat).zip(self.0.iter().copied())
    }

    /// A seat's controller, if the game has that seat.
    pub fn controller(&self, seat: Seat) -> Option<Controller> {
        self.0.get(seat.index()).copied()
    }

    /// Gives a seat to another controller.
    pub fn set(&mut self, seat: Seat, controller: Controller) {
        if let Some(current) = self.0.get_mut(seat.index()) {
            *current = controller;
        }
    }

    /// Whether any seat has this controller.
    pub fn has(&self, controller: Controller) -> bool {
        self.0.contains(&controller)
    }

    /// Applies a command that `sender` gives for a seat.
    ///
    /// Players who share a device may act for each other, as at a real board. Once a seat is remote, a
    /// command must come from its seat's own controller, and pass [`Rules::check_seat`].
    pub fn send<R: Rules>(
        &self,
        run: &mut Run<R>,
        sender: Controller,
        seat: Seat,
        command: R::Command,
        events: &mut Vec<R::Event>,
    ) -> Result<(), Rejection<R::Refusal>> {
        if self.has(Controller::Remote) || sender == Controller::Remote {
            if self.controller(seat) != Some(sender) {
                return Err(Rejection::NotYourSeat);
            }
            run.rules().check_seat(seat, &command).map_err(Rejection::Refused)?;
        }
        run.apply(seat, command, events).map_err(Rejection::Refused)
    }
}
