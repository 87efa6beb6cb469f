//! A game for one player. The solo rule sets differ only in the player that they set up.

use std::fmt::Debug;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Position, Report, Rules, RunResult, Seat, Unit};

use super::command::{Command, Refusal};
use super::event::Event;
use super::game::Game;
use super::mechanics::Speed;
use super::mode::Goal;
use super::player::{Player, Status};
use super::stored::{StoredPlayer, StoredSolo};

/// The configuration of a solo rule set.
pub trait SoloConfig: Clone + Debug + Serialize + DeserializeOwned + Send + 'static {
    /// The rule set's name in records.
    const RULES: &'static str;

    /// Whether the AI plays.
    fn is_ai(&self) -> bool;

    /// The player at the start of a game.
    fn player(&self, seed: u64) -> Result<Player, Refusal>;

    /// The result, given the one that the mode alone would have.
    fn result(&self, _player: &Player, usual: RunResult) -> RunResult {
        usual
    }
}

/// The solo rule set that a kind of configuration starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solo<C> {
    pub(super) player: Player,
    #[serde(skip)]
    config: PhantomData<C>,
}

impl<C> Solo<C> {
    /// Sets the scene for a test, as [`Player::arrange`] does.
    #[cfg(test)]
    pub fn arrange(&mut self, rows: &[&str], block: super::Block) {
        self.player.arrange(rows, block);
    }
}

impl<C: SoloConfig> Rules for Solo<C> {
    const GAME: &'static str = "tetris";
    const NAME: &'static str = C::RULES;
    const PACE: Pace = Pace::RealTime;

    type Config = C;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &C, seed: u64) -> Result<Self, Refusal> {
        Ok(Self { player: config.player(seed)?, config: PhantomData })
    }

    fn apply(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.player.apply(seat, command, events)
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.player.tick(events);
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.player.status() {
            Status::Playing => None,
            Status::Won => Some(Outcome::Won(Seat::FIRST)),
            Status::Lost => Some(Outcome::Over),
        }
    }

    fn report(&self) -> Report {
        self.player.report()
    }

    fn result(&self, config: &C) -> RunResult {
        let (player, mode) = (&self.player, self.player.mode());
        let result = player.result(self.outcome());
        let usual = match mode.unit() {
            Some(Unit::Time) if player.status() == Status::Won => {
                result.with_score(mode.word(), Unit::Time, player.stats().ticks.into())
            }
            Some(Unit::Points) if player.score() > 0 => {
                result.with_score(mode.word(), Unit::Points, player.score())
            }
            _ => result,
        };
        config.result(player, usual)
    }

    fn position(&self) -> Option<Position> {
        let player = &self.player;
        let position = match player.goal() {
            _ if player.mechanics().speed == Speed::Still => return None,
            Goal::Garbage(_) => Position::new(player.stats().dug, "row"),
            _ if player.mode().unit() == Some(Unit::Time) => Position::new(player.lines(), "line"),
            _ => Position::new(player.score(), "point"),
        };
        // The clock stands still during a countdown, which only one of the two may have had.
        Some(position.on_clock(player.stats().ticks))
    }

    fn stored_form(&self) -> impl Serialize {
        StoredSolo { player: StoredPlayer::of(&self.player) }
    }

    fn controllers(config: &C) -> Vec<Controller> {
        vec![Controller::person_or_bot(!config.is_ai())]
    }

    fn steps(&self) -> u32 {
        self.player.stats().pieces
    }

    fn give_up(&self) -> Option<Command> {
        Some(Command::GiveUp)
    }
}

impl<C: SoloConfig> Game for Solo<C> {
    fn players(&self) -> &[Player] {
        std::slice::from_ref(&self.player)
    }
}
