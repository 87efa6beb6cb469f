//! The rule set of every kind of draughts but the American, whose own rule set was released first.

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Report, Rules, RunResult, Seat};

use super::stored::StoredGame;
use super::{Command, Config, Event, Game, Notation, Refusal};

/// A rule set whose state is a [`Game`]. The computer and the screens are written once, for any of these.
pub trait RuleSet: Rules<Config = Config, Command = Command, Event = Event, Refusal = Refusal> {
    /// The game.
    fn game(&self) -> &Game;
}

impl RuleSet for Game {
    fn game(&self) -> &Game {
        self
    }
}

/// A game of International, Russian, Brazilian or pool draughts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Draughts(pub(super) Game);

impl RuleSet for Draughts {
    fn game(&self) -> &Game {
        &self.0
    }
}

impl Draughts {
    /// A refusal displays with the names of an American board, so these games word their own.
    fn worded(&self, refusal: Refusal) -> Refusal {
        Refusal::Other(refusal.message(Notation::of_files(self.0.variant())))
    }
}

impl Rules for Draughts {
    const GAME: &'static str = Game::GAME;
    const NAME: &'static str = "draughts-1";
    const PACE: Pace = Game::PACE;

    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &Config, seed: u64) -> Result<Self, Refusal> {
        if config.variant().is_american() {
            return Err(Refusal::Other(format!("American checkers has the rule set {}", Game::NAME)));
        }
        Game::start(config, seed).map(Self)
    }

    fn apply(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.0.apply(seat, command, events).map_err(|refusal| self.worded(refusal))
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.0.tick(events);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn report(&self) -> Report {
        self.0.report()
    }

    fn result(&self, config: &Config) -> RunResult {
        self.0.result(config)
    }

    fn stored_form(&self) -> impl Serialize {
        (self.0.variant(), StoredGame::of(&self.0))
    }

    fn controllers(config: &Config) -> Vec<Controller> {
        Game::controllers(config)
    }

    fn check_seat(&self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        self.0.check_seat(seat, command).map_err(|refusal| self.worded(refusal))
    }

    fn steps(&self) -> u32 {
        self.0.steps()
    }
}
