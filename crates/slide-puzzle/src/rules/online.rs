//! The puzzle in a room: a race on one deal.

use net::{Form, Online, Round};
use sim::Day;

use super::{Board, Config, Mode, Puzzle, Series, Setup};

const ONLY_DEALS: &str = "only a dealt board with numbers can be raced";

/// The share of the tiles that are home.
fn percent_home(board: &Board) -> u8 {
    (100 * board.tiles_home() / (board.size().cells() - 1)) as u8
}

impl Online for Puzzle {
    const FORM: Form = Form::Race;

    fn arrange(round: &Round<Config>) -> Result<Config, String> {
        match round.settings {
            Config::Size(_) => Ok(round.settings.clone()),
            Config::Board(_) => Err(ONLY_DEALS.into()),
        }
    }

    fn describe(settings: &Config) -> String {
        match settings {
            Config::Size(side) => format!("Puzzle race: {side}×{side}"),
            Config::Board(_) => String::new(),
        }
    }

    fn progress(&self) -> u8 {
        percent_home(self.board())
    }
}

impl Online for Series {
    const FORM: Form = Form::Race;

    fn arrange(round: &Round<Setup>) -> Result<Setup, String> {
        match round.settings {
            Setup { mode: Mode::Deal(_), picture: None } => Ok(*round.settings),
            _ => Err(ONLY_DEALS.into()),
        }
    }

    fn describe(settings: &Setup) -> String {
        format!("Puzzle race: {}×{}", settings.mode.size().width(), settings.mode.size().height())
    }

    fn progress(&self) -> u8 {
        percent_home(super::Sliding::puzzle(self).board())
    }
}

/// Every rule set that a room can play.
pub fn online_modes() -> Vec<net::Mode> {
    vec![net::Mode::of::<Puzzle>(), net::Mode::of::<Series>()]
}

/// Whether a record is a try at a day's challenge.
pub fn is_daily(day: Day, record: &str) -> bool {
    net::config_of::<Puzzle>(record).is_some_and(|config| config == super::daily(day))
}
