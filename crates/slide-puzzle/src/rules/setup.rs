//! What a player can choose to play.

use serde::{Deserialize, Serialize};

use super::{Board, Config, Level, Size};

/// How many boards a marathon has.
pub const MARATHON_BOARDS: usize = 10;

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// One deal.
    Deal(Size),
    /// A board that the player brought.
    Board(Board),
    /// An easy deal of the ladder's level with this number.
    Level(u8),
    /// One deal, with the tutor's help from the start.
    Tutor(Size),
    /// A deal of every square from this size down to 2×2, on one clock.
    Relay(Size),
    /// Ten deals on one clock.
    Marathon(Size),
    /// One deal, whose numbers are hidden from the first move.
    Blindfold(Size),
}

/// What the tiles show in place of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    Cat,
    Lighthouse,
    Balloons,
    Reef,
    Rocket,
    Fox,
    Train,
    Owl,
    Dragon,
    Parrot,
    /// A photo on the player's device, by the checksum of its pixels.
    Photo(u32),
}

/// All that is chosen before a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub picture: Option<Picture>,
}

impl Mode {
    /// The relay that a page offers for a square. One from 2×2 would be a single board, so it starts from 3×3.
    #[cfg(feature = "view")]
    pub(crate) fn relay(square: Size) -> Self {
        Self::Relay(Size::square(square.width().max(3)))
    }

    /// The size of its first board.
    pub fn size(self) -> Size {
        match self {
            Self::Board(board) => board.size(),
            Self::Level(number) => Level::numbered(number).map_or(Size::square(2), |level| level.size),
            Self::Deal(size)
            | Self::Tutor(size)
            | Self::Relay(size)
            | Self::Marathon(size)
            | Self::Blindfold(size) => size,
        }
    }

    /// The ladder's level, if it is one.
    pub fn level(self) -> Option<Level> {
        if let Self::Level(number) = self { Level::numbered(number) } else { None }
    }

    /// How many boards it takes.
    pub fn boards(self) -> usize {
        match self {
            Self::Relay(size) => size.width() - 1,
            Self::Marathon(_) => MARATHON_BOARDS,
            _ => 1,
        }
    }

    /// How many tiles its first so many boards have together.
    pub(super) fn tiles_in(self, boards: usize) -> usize {
        match self {
            Self::Relay(size) => (2..=size.width()).rev().take(boards).map(|side| side * side - 1).sum(),
            _ => boards * (self.size().cells() - 1),
        }
    }
}

impl Setup {
    /// A game with numbered tiles.
    pub const fn numbered(mode: Mode) -> Self {
        Self { mode, picture: None }
    }

    /// The same game in the classic rule set, which has numbered squares only.
    pub fn classic(&self) -> Option<Config> {
        if self.picture.is_some() || !self.mode.size().is_square() {
            return None;
        }
        match self.mode {
            Mode::Deal(size) => Some(Config::Size(size.width() as u8)),
            Mode::Board(board) => Some(Config::Board(board)),
            _ => None,
        }
    }

    /// The stored name of its mode. Games of one name can be compared with each other.
    pub fn name(&self) -> String {
        match (self.mode, self.picture) {
            (Mode::Board(_), _) => "set-board".into(),
            (Mode::Deal(size), None) => size.to_string(),
            (Mode::Deal(size), Some(_)) => format!("picture-{size}"),
            (Mode::Level(_), _) => "levels".into(),
            (Mode::Tutor(_), _) => "tutor".into(),
            (Mode::Relay(size), _) => format!("relay-{size}"),
            (Mode::Marathon(size), _) => format!("marathon-{size}"),
            (Mode::Blindfold(size), _) => format!("blindfold-{size}"),
        }
    }

    /// The stored name of its table of times, if it has one.
    pub fn time_table(&self) -> Option<String> {
        Some(format!("time-{}", self.table_suffix()?))
    }

    /// The stored name of its table of moves, if it has one.
    pub fn moves_table(&self) -> Option<String> {
        match self.mode {
            Mode::Level(number) => Some(format!("level-{number}")),
            _ => Some(format!("moves-{}", self.table_suffix()?)),
        }
    }

    /// A board that was brought may be as easy as one likes, so it is not ranked.
    fn table_suffix(&self) -> Option<String> {
        match (self.mode, self.classic()) {
            (Mode::Board(_) | Mode::Level(_) | Mode::Tutor(_), _) => None,
            (_, Some(Config::Size(side))) => Some(side.to_string()),
            _ => Some(self.name()),
        }
    }
}
