//! The puzzle in a room: a race on one deal.

use net::{Form, Online, Round};
use sim::{Day, Rules};

use super::{Board, Config, Mode, Picture, Puzzle, Series, Setup, Sliding};

const ONLY_DEALS: &str = "only a deal, or a relay, a marathon or blindfold on squares, can be raced";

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
        let setup = *round.settings;
        match (setup.mode, setup.picture) {
            (_, Some(Picture::Photo(_))) => Err("a photo stays on its device, so it cannot be raced".into()),
            (Mode::Deal(_), _) => Ok(setup),
            (Mode::Relay(size) | Mode::Marathon(size) | Mode::Blindfold(size), None) if size.is_square() => {
                Ok(setup)
            }
            _ => Err(ONLY_DEALS.into()),
        }
    }

    fn describe(settings: &Setup) -> String {
        let kind = match (settings.mode, settings.picture) {
            (_, Some(picture)) => format!("{picture:?} puzzle"),
            (Mode::Relay(_), _) => "Puzzle relay".into(),
            (Mode::Marathon(_), _) => "Puzzle marathon".into(),
            (Mode::Blindfold(_), _) => "Blindfold puzzle".into(),
            _ => "Puzzle race".into(),
        };
        format!("{kind}: {}×{}", settings.mode.size().width(), settings.mode.size().height())
    }

    fn progress(&self) -> u8 {
        let mode = self.setup().mode;
        match self.position() {
            Some(position) => (100 * position.done / mode.tiles_in(mode.boards()) as u64) as u8,
            // A blindfolded player must not learn how they are doing.
            None => 100 * u8::from(self.outcome().is_some()),
        }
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
