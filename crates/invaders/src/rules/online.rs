//! The campaign for two, in a room.

use std::mem::discriminant;

use net::{Form, Online, Round};
use sim::{Day, Seat};

use super::battle::Event;
use super::campaign::{Campaign, Config};
use super::{Pilot, endless};

impl Online for Campaign {
    const FORM: Form = Form::Team;

    fn arrange(round: &Round<Config>) -> Result<Config, String> {
        Ok(Config { pilot: Pilot::Person, partner: Some(Pilot::Person), ..*round.settings })
    }

    fn describe(settings: &Config) -> String {
        let part = match settings {
            Config { one_stage: true, stage, .. } => format!("stage {stage}"),
            Config { stage: 1, .. } => "campaign".into(),
            Config { stage, .. } => format!("from stage {stage}"),
        };
        format!("Invaders: {part} · {}", settings.difficulty.title())
    }

    /// Giving up would be the pair's defeat, so the run that a partner leaves is merely unfinished.
    fn forfeit(&self) -> Option<super::Command> {
        None
    }

    /// A player's shots and hits cannot wait. All else does, since the partner's ship is a guess, and a lost life
    /// or a fanfare could not be taken back.
    fn is_foreseen(event: &Event, own: Seat) -> bool {
        match event {
            Event::Fired { seat, .. } | Event::Charged(seat) => *seat == own,
            Event::Deflected { .. } | Event::Hurt { .. } | Event::Destroyed { .. } | Event::Blast { .. } => {
                true
            }
            _ => false,
        }
    }

    /// A partner's late turn moves a hit by a few pixels, and may change its points.
    fn is_same_event(first: &Event, second: &Event) -> bool {
        match (first, second) {
            (Event::Fired { seat, .. }, Event::Fired { seat: other, .. }) => seat == other,
            (Event::Destroyed { enemy, .. }, Event::Destroyed { enemy: other, .. }) => enemy.id == other.id,
            (Event::Deflected { .. } | Event::Hurt { .. } | Event::Blast { .. }, _) => {
                discriminant(first) == discriminant(second)
            }
            _ => first == second,
        }
    }
}

/// Every rule set that a room can play.
pub fn online_modes() -> Vec<net::Mode> {
    vec![net::Mode::of::<Campaign>()]
}

/// Whether a record is a person's try at a day's challenge.
pub fn is_daily(day: Day, record: &str) -> bool {
    match endless::Config::daily(day) {
        Some(daily) => net::config_of::<endless::Endless>(record) == Some(daily),
        None => net::config_of::<Campaign>(record) == Some(Config::daily(day.seed())),
    }
}
