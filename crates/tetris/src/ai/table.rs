//! A game in which the AI plays every seat, with no record kept: for measurements and tests.

use engine::Seat;

use super::pilot::Pilot;
use crate::rules::{Command, Event, Game, Player};

/// The rules, with an AI for each seat.
pub(crate) struct Table<G> {
    pub rules: G,
    /// How many commands the rules have refused.
    pub refused: u32,
    pilots: [Pilot; 2],
    commands: Vec<Command>,
    events: Vec<Event>,
}

impl<G: Game> Table<G> {
    /// Seats the AI at a game in any state.
    pub fn new(rules: G) -> Self {
        Self { rules, refused: 0, pilots: Default::default(), commands: Vec::new(), events: Vec::new() }
    }

    /// The player in the first seat.
    pub fn first(&self) -> &Player {
        &self.rules.players()[0]
    }

    /// Lets the AIs act and a tick pass, and returns what happened.
    pub fn tick(&mut self) -> &[Event] {
        self.events.clear();
        for (pilot, seat) in self.pilots.iter_mut().zip([Seat::FIRST, Seat::SECOND]) {
            let Some(player) = self.rules.player(seat) else { break };
            pilot.steer(player, &mut self.commands);
            for command in self.commands.drain(..) {
                self.refused += u32::from(self.rules.apply(seat, command, &mut self.events).is_err());
            }
        }
        if self.rules.outcome().is_none() {
            self.rules.tick(&mut self.events);
        }
        &self.events
    }

    /// Plays until the game ends, or `done` holds for the first seat.
    pub fn play_until(&mut self, done: impl Fn(&Player) -> bool) {
        while self.rules.outcome().is_none() && !done(self.first()) {
            self.tick();
        }
    }
}
