//! A game in which the AI plays every seat, and in which the rules must accept all that it sends.

use sim::{Bot, Cache, Searches, Seat};

use crate::ai::AiPlayer;
use crate::rules::{Event, Game, Player};

pub struct AiGame<G> {
    pub rules: G,
    bots: [AiPlayer; 2],
}

impl<G: Game> AiGame<G> {
    pub fn new(config: &G::Config) -> Self {
        Self { rules: G::new(config, 1).unwrap(), bots: [AiPlayer::default(), AiPlayer::default()] }
    }

    /// The player in the first seat.
    pub fn first(&self) -> &Player {
        &self.rules.players()[0]
    }

    /// Lets the AIs act and a tick pass, and returns what happened.
    pub fn tick(&mut self) -> Vec<Event> {
        let (searches, mut events) = (Searches::at_once(Cache::none()), Vec::new());
        for (bot, seat) in self.bots.iter_mut().zip([Seat::FIRST, Seat::SECOND]) {
            let mut commands = Vec::new();
            bot.play(&self.rules, seat, &searches, &mut commands);
            for command in commands {
                self.rules.apply(seat, command, &mut events).unwrap();
            }
        }
        if self.rules.outcome().is_none() {
            self.rules.tick(&mut events);
        }
        events
    }

    /// Plays until the game ends, or `is_done` holds for the first seat.
    pub fn play_until(&mut self, is_done: impl Fn(&Player) -> bool) {
        while self.rules.outcome().is_none() && !is_done(self.first()) {
            self.tick();
        }
    }
}
