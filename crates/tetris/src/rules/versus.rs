//! Versus: two players with the same blocks, whose clears send garbage to each other.

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Report, Rules, RunResult, Seat};

use super::command::{Command, Refusal};
use super::event::Event;
use super::field::Field;
use super::game::{Control, Game};
use super::handling::Handling;
use super::mode::Mode;
use super::player::{Player, Setup, Status};
use super::stored::{StoredPlayer, StoredVersus};

/// What is chosen before a duel. Each array is by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct VersusConfig {
    pub controls: [Control; 2],
    pub handling: [Handling; 2],
    /// The games won before this one. A rematch takes [`Versus::tally`].
    pub wins: [u16; 2],
}

/// The Versus rule sets: the first, and with `COUNTDOWN` the one that opens on a countdown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Versus<const COUNTDOWN: bool = false> {
    pub(super) players: [Player; 2],
    pub(super) wins: [u16; 2],
}

impl<const COUNTDOWN: bool> Versus<COUNTDOWN> {
    /// The games that each seat has won, with this one once it is decided.
    pub fn tally(&self) -> [u16; 2] {
        [0, 1].map(|seat| self.wins[seat].saturating_add((self.players[seat].status() == Status::Won).into()))
    }

    /// Delivers what each player has sent, and lets a survivor win.
    fn settle(&mut self, events: &mut Vec<Event>) {
        let [first, second] = &mut self.players;
        first.face(second, events);
        second.face(first, events);
    }
}

impl<const COUNTDOWN: bool> Rules for Versus<COUNTDOWN> {
    const GAME: &'static str = "tetris";
    const NAME: &'static str = if COUNTDOWN { "versus-2" } else { "versus-1" };
    const PACE: Pace = Pace::RealTime;

    type Config = VersusConfig;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &VersusConfig, seed: u64) -> Result<Self, Refusal> {
        let player = |seat: Seat| {
            let (control, handling) = (config.controls[seat.index()], config.handling[seat.index()]);
            let setup = Setup { seat, mode: Mode::Versus, control, handling, level: 1 };
            Ok(Player::new(setup, Field::STANDARD, false, seed)?.started(COUNTDOWN))
        };
        Ok(Self { players: [player(Seat::FIRST)?, player(Seat::SECOND)?], wins: config.wins })
    }

    fn apply(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.players.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat)?.apply(seat, command, events)?;
        self.settle(events);
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        for player in &mut self.players {
            player.tick(events);
        }
        self.settle(events);
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.players.each_ref().map(Player::status) {
            [Status::Won, _] => Some(Outcome::Won(Seat::FIRST)),
            [_, Status::Won] => Some(Outcome::Won(Seat::SECOND)),
            [Status::Lost, Status::Lost] => Some(Outcome::Drawn),
            _ => None,
        }
    }

    fn report(&self) -> Report {
        let [first, second] = &self.players;
        let winner = match self.outcome() {
            Some(Outcome::Won(Seat::FIRST)) => "1",
            Some(Outcome::Won(_)) => "2",
            _ => "none",
        };
        first
            .report()
            .with("sent", first.stats().attack)
            .with("incoming", first.incoming())
            .with("score2", second.score())
            .with("lines2", second.lines())
            .with("piece2", second.piece_text())
            .with("pieces2", second.stats().pieces)
            .with("sent2", second.stats().attack)
            .with("incoming2", second.incoming())
            .with("winner", winner)
    }

    fn result(&self, _: &VersusConfig) -> RunResult {
        let [first, second] = &self.players;
        let result = first.result(self.outcome()).with_figure("opponent-attack", second.stats().attack);
        let (Control::Person, Control::Ai(strength)) = (first.control(), second.control()) else {
            return result;
        };
        let result = result.with_figure("strength", strength);
        match self.outcome() {
            Some(Outcome::Won(seat)) => result.with_tally(duel_tally(strength, seat == Seat::FIRST)),
            _ => result,
        }
    }

    fn stored_form(&self) -> impl Serialize {
        StoredVersus { players: self.players.each_ref().map(StoredPlayer::of), wins: self.wins }
    }

    fn controllers(config: &VersusConfig) -> Vec<Controller> {
        config.controls.iter().map(|control| Controller::person_or_bot(!control.is_ai())).collect()
    }

    fn give_up(&self) -> Option<Command> {
        Some(Command::GiveUp)
    }
}

impl<const COUNTDOWN: bool> Game for Versus<COUNTDOWN> {
    fn players(&self) -> &[Player] {
        &self.players
    }
}

/// The tally under which a person's wins or losses against one strength are counted.
pub fn duel_tally(strength: u8, has_won: bool) -> String {
    format!("versus-{strength}-{}", if has_won { "won" } else { "lost" })
}
