//! Checkers in a room. All that differs between the variants is in the configuration.

use sim::{Day, Seat};

use super::{Capturing, Command, Config, Draughts, Game, Line, Player, RuleSet};
use net::{Form, Online, Round};

impl Online for Game {
    const FORM: Form = Form::Turns;

    /// The host moves first, and the colours change with each game.
    fn arrange(round: &Round<Config>) -> Result<Config, String> {
        let (variant, capturing) = (round.settings.variant(), round.settings.opening.capturing());
        let first = variant.rules().first;
        Ok(Config {
            players: [Player::Remote; 2],
            first_seat: if round.number.is_multiple_of(2) { first } else { first.other() },
            opening: Line::starting(variant).under(capturing),
            clock: round.settings.clock,
            ..Config::default()
        })
    }

    fn describe(settings: &Config) -> String {
        let clock = settings
            .clock
            .map_or("no clock".into(), |clock| format!("{}+{}", clock.seconds / 60, clock.increment));
        let is_optional = settings.opening.capturing() == Capturing::Optional;
        format!(
            "Checkers: {} · {clock}{}",
            settings.variant().rules().title,
            if is_optional { " · free jumps" } else { "" }
        )
    }

    fn forfeit(&self) -> Option<Command> {
        Some(Command::Resign)
    }

    fn shown(predicted: &Self, _: &Self, seat: Seat) -> Self {
        Self { config: Self::shown_config(&predicted.config, seat), ..predicted.clone() }
    }

    fn shown_config(config: &Config, seat: Seat) -> Config {
        let first_seat = config.side_of(seat).unwrap_or(config.first_seat);
        Config { players: [Player::Person, Player::Remote], first_seat, ..config.clone() }
    }
}

impl Online for Draughts {
    const FORM: Form = Game::FORM;

    fn arrange(round: &Round<Config>) -> Result<Config, String> {
        Game::arrange(round)
    }

    fn describe(settings: &Config) -> String {
        Game::describe(settings)
    }

    fn forfeit(&self) -> Option<Command> {
        self.game().forfeit()
    }

    fn shown(predicted: &Self, confirmed: &Self, seat: Seat) -> Self {
        Self(Game::shown(predicted.game(), confirmed.game(), seat))
    }

    fn shown_config(config: &Config, seat: Seat) -> Config {
        Game::shown_config(config, seat)
    }
}

/// Every rule set that a room can play.
pub fn online_modes() -> Vec<net::Mode> {
    vec![net::Mode::of::<Game>(), net::Mode::of::<Draughts>()]
}

/// Whether a record is a try at a day's puzzle.
pub fn is_daily(day: Day, record: &str) -> bool {
    net::config_of::<Game>(record).is_some_and(|config| Some(config) == crate::puzzles::daily(day))
}
