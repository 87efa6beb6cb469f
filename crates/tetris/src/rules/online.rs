//! Tetris in a room: the races, and a Versus in which late news never changes a well's past.
//!
//! Whatever one player does reaches the other's well only after [`TRAVEL_TICKS`], and nobody's game runs that
//! far past the news of the other's. So each player's own well is never a guess.

use net::{Form, Online, Round};
use serde::{Deserialize, Serialize};
use sim::{Controller, Day, Outcome, Pace, Report, Rules, RunResult, Seat};

use super::player::{Player, Status};
use super::{
    Command, Control, Event, EventKind, Game, Goal, Mode, Race, RaceConfig, Refusal, Versus, VersusConfig,
};

/// How long rows, and the news of a loss, take to reach the opponent: half a second.
pub const TRAVEL_TICKS: u32 = 30;
const _: () = assert!(TRAVEL_TICKS > net::limits::LEAD_TICKS);

/// Rows on their way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Attack {
    rows: u8,
    arrives: u32,
}

/// The rule set of Versus online.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OnlineVersus {
    duel: Versus,
    ticks: u32,
    /// By the seat that has sent them, the oldest first. Attacks that cross cancel, so one seat has none.
    travelling: [Vec<Attack>; 2],
    /// The tick on which each seat topped out.
    lost_at: [Option<u32>; 2],
}

impl OnlineVersus {
    /// The games that each seat has won, with this one once it is decided.
    pub fn tally(&self) -> [u16; 2] {
        self.duel.tally()
    }

    /// Sends off what each player's clears have earned, and notes who has topped out.
    fn dispatch(&mut self, events: &mut Vec<Event>) {
        for seat in [0, 1] {
            let player = &mut self.duel.players[seat];
            let (sent, oncoming) = (std::mem::take(&mut player.outgoing), &mut self.travelling[1 - seat]);
            let mut rows = sent;
            for attack in oncoming.iter_mut() {
                let cancelled = rows.min(attack.rows);
                (rows, attack.rows) = (rows - cancelled, attack.rows - cancelled);
            }
            oncoming.retain(|attack| attack.rows > 0);
            if rows < sent {
                events.push(Event { seat: Seat(seat as u8), kind: EventKind::Cancelled(sent - rows) });
            }
            if rows > 0 {
                self.travelling[seat].push(Attack { rows, arrives: self.ticks + TRAVEL_TICKS });
            }
            if player.status() == Status::Lost {
                self.lost_at[seat].get_or_insert(self.ticks);
            }
        }
    }

    /// Lets rows arrive, and a player win who has outlasted the other.
    fn deliver(&mut self, events: &mut Vec<Event>) {
        for seat in [0, 1] {
            let (player, other) = (&mut self.duel.players[seat], 1 - seat);
            for attack in self.travelling[other].extract_if(.., |attack| attack.arrives <= self.ticks) {
                player.garbage.add(attack.rows);
            }
            if let Some(lost_at) = self.lost_at[other]
                && self.ticks >= lost_at + TRAVEL_TICKS
                && self.lost_at[seat].is_none_or(|own| own > lost_at)
            {
                player.status = Status::Won;
                events.push(Event { seat: Seat(seat as u8), kind: EventKind::Won });
            }
        }
    }
}

impl Rules for OnlineVersus {
    const GAME: &'static str = <Versus as Rules>::GAME;
    const NAME: &'static str = "online-versus-1";
    const PACE: Pace = Pace::RealTime;

    type Config = VersusConfig;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &VersusConfig, seed: u64) -> Result<Self, Refusal> {
        Ok(Self {
            duel: Versus::new(config, seed)?,
            ticks: 0,
            travelling: Default::default(),
            lost_at: [None; 2],
        })
    }

    fn apply(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.duel.players.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat)?.apply(seat, command, events)?;
        self.dispatch(events);
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        for player in &mut self.duel.players {
            player.tick(events);
        }
        self.dispatch(events);
        self.ticks += 1;
        self.deliver(events);
    }

    fn outcome(&self) -> Option<Outcome> {
        // Two who have both topped out have drawn only if that was on one tick.
        let is_decided = |outcome: &Outcome| *outcome != Outcome::Drawn || self.lost_at[0] == self.lost_at[1];
        self.duel.outcome().filter(is_decided)
    }

    fn report(&self) -> Report {
        let travelling =
            |seat: usize| self.travelling[seat].iter().map(|attack| u32::from(attack.rows)).sum::<u32>();
        self.duel.report().with("travelling", travelling(1)).with("travelling2", travelling(0))
    }

    fn result(&self, config: &VersusConfig) -> RunResult {
        let mut result = self.duel.result(config);
        (result.mode, result.outcome) = ("online-versus".into(), self.outcome());
        result
    }

    fn stored_form(&self) -> impl Serialize {
        let attacks = |attacks: &Vec<Attack>| {
            attacks.iter().map(|attack| (attack.rows, attack.arrives)).collect::<Vec<_>>()
        };
        (self.duel.stored_form(), self.ticks, self.travelling.each_ref().map(attacks), self.lost_at)
    }

    fn controllers(config: &VersusConfig) -> Vec<Controller> {
        <Versus as Rules>::controllers(config)
    }

    fn give_up(&self) -> Option<Command> {
        Some(Command::GiveUp)
    }
}

impl Game for OnlineVersus {
    fn players(&self) -> &[Player] {
        &self.duel.players
    }
}

impl Online for OnlineVersus {
    const FORM: Form = Form::Duel;

    fn arrange(round: &Round<VersusConfig>) -> Result<VersusConfig, String> {
        let (&[first, second], &[first_wins, second_wins]) = (round.own, round.wins) else {
            return Err("Versus is for two".into());
        };
        let handling = [first.handling[0], second.handling[0]];
        Ok(VersusConfig { controls: [Control::Person; 2], handling, wins: [first_wins, second_wins] })
    }

    fn describe(_: &VersusConfig) -> String {
        "Tetris Versus".into()
    }

    /// The opponent's well is shown as it is known to be, so no block in it is ever taken back either.
    fn shown(predicted: &Self, confirmed: &Self, seat: Seat) -> Self {
        let (mut shown, other) = (predicted.clone(), usize::from(seat == Seat::FIRST));
        shown.duel.players[other] = confirmed.duel.players[other].clone();
        shown.lost_at[other] = confirmed.lost_at[other];
        if seat != Seat::FIRST {
            shown.duel.players.reverse();
            shown.duel.wins.reverse();
            shown.travelling.reverse();
            shown.lost_at.reverse();
            (shown.duel.players[0].setup.seat, shown.duel.players[1].setup.seat) =
                (Seat::FIRST, Seat::SECOND);
        }
        shown
    }

    fn shown_event(event: Event, seat: Seat) -> Event {
        Event { seat: Seat((event.seat != seat).into()), ..event }
    }

    fn is_foreseen(event: &Event, seat: Seat) -> bool {
        event.seat == seat
    }

    /// How much of an attack has crossed another is learnt bit by bit.
    fn is_same_event(first: &Event, second: &Event) -> bool {
        let cancel =
            matches!((&first.kind, &second.kind), (EventKind::Cancelled(_), EventKind::Cancelled(_)));
        first == second || (cancel && first.seat == second.seat)
    }
}

/// What a race in a room can be.
pub const ROOM_RACES: [Mode; 4] = [Mode::Sprint20, Mode::Sprint, Mode::Sprint100, Mode::Dig];

impl Online for Race {
    const FORM: Form = Form::Race;

    fn arrange(round: &Round<RaceConfig>) -> Result<RaceConfig, String> {
        match round.own {
            [own] if ROOM_RACES.contains(&round.settings.mode) => {
                Ok(RaceConfig { handling: own.handling, ..RaceConfig::new(round.settings.mode) })
            }
            _ => Err("only Sprint and Dig can be raced".into()),
        }
    }

    fn describe(settings: &RaceConfig) -> String {
        format!("Tetris race: {}", settings.mode.name())
    }

    fn progress(&self) -> u8 {
        let player = &self.players()[0];
        let (done, left) = match player.goal() {
            Goal::Lines(left) => (player.lines(), left),
            Goal::Garbage(left) => (player.stats().dug, left),
            _ => return 0,
        };
        (100 * done / (done + left).max(1)) as u8
    }
}

/// Every rule set that a room can play.
pub fn online_modes() -> Vec<net::Mode> {
    vec![net::Mode::of::<OnlineVersus>(), net::Mode::of::<Race>()]
}

/// Whether a record is a person's try at a day's challenge.
pub fn is_daily(day: Day, record: &str) -> bool {
    let is_the_days = |config: RaceConfig| {
        config == RaceConfig { handling: config.handling, countdown: config.countdown, ..super::daily(day) }
    };
    net::config_of::<Race>(record).is_some_and(is_the_days)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn duel() -> OnlineVersus {
        OnlineVersus::new(&VersusConfig::default(), 1).unwrap()
    }

    /// Lets a seat attack, and then some ticks pass. Gives the rows on each meter.
    fn attack(game: &mut OnlineVersus, seat: usize, rows: u8, ticks: u32) -> [u32; 2] {
        game.duel.players[seat].outgoing = rows;
        game.dispatch(&mut Vec::new());
        for _ in 0..ticks {
            game.tick(&mut Vec::new());
        }
        game.duel.players.each_ref().map(Player::incoming)
    }

    #[test]
    fn rows_travel_for_half_a_second() {
        let mut game = duel();
        assert_eq!(attack(&mut game, 0, 4, 29), [0, 0]);
        assert_eq!(attack(&mut game, 0, 0, 1), [0, 4]);
    }

    #[test]
    fn attacks_that_cross_cancel() {
        for (answer, meters) in [(1, [0, 3]), (4, [0, 0]), (6, [2, 0])] {
            let mut game = duel();
            attack(&mut game, 0, 4, 20);
            assert_eq!(attack(&mut game, 1, answer, 40), meters);
        }
    }

    #[test]
    fn the_first_to_top_out_loses_although_the_other_follows_before_the_news() {
        for (gap, outcome) in
            [(0, Outcome::Drawn), (1, Outcome::Won(Seat::SECOND)), (29, Outcome::Won(Seat::SECOND))]
        {
            let mut game = duel();
            game.apply(Seat::FIRST, Command::GiveUp, &mut Vec::new()).unwrap();
            attack(&mut game, 0, 0, gap);
            assert_eq!(game.outcome(), None);
            game.apply(Seat::SECOND, Command::GiveUp, &mut Vec::new()).unwrap();
            attack(&mut game, 0, 0, TRAVEL_TICKS - gap);
            assert_eq!(game.outcome(), Some(outcome));
        }
    }
}
