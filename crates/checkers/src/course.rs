//! The course: endings and shots that every club player knows, each to be won against the best defence.

use crate::rules::{Capturing, Config, Level, Line, Origin, Position};

/// A position that the side to move can win.
pub struct Exercise {
    /// Its name.
    pub title: &'static str,
    /// The idea, in at most 70 characters.
    pub advice: &'static str,
    fen: &'static str,
}

const fn exercise(title: &'static str, fen: &'static str, advice: &'static str) -> Exercise {
    Exercise { title, advice, fen }
}

/// The exercises, easiest first.
pub const EXERCISES: [Exercise; 10] = [
    exercise("The opposition", "B:WK29:BK10", "Face the king across one square, and drive it to the edge."),
    exercise("Two for one", "B:W14,16:B2,6", "Give one man to line up two."),
    exercise("The breeches", "B:WK15,K22:BK2,K14", "Step between two kings. Only one can get away."),
    exercise("The fork", "B:W14,15:B1,K22", "Get behind two men, and attack both at once."),
    exercise(
        "The double corner",
        "B:WK32:BK14,K15",
        "Enter the corner with one king, and meet it outside with the other.",
    ),
    exercise(
        "One holds two",
        "B:W13,21:BK10,12",
        "One king can hold two men at the side, until they must move.",
    ),
    exercise("Three for one", "B:WK15,16,K22,K23:BK24,K28,K32", "Give one king, and jump round the board."),
    exercise(
        "In and out",
        "B:W12,19,27,29:B1,2,3,7",
        "A man that is crowned must stop, which gives you a free move.",
    ),
    exercise(
        "Three against two",
        "B:WK1,K32:BK14,K15,K18",
        "Line up your kings, and force an exchange of one for one.",
    ),
    exercise(
        "First Position",
        "B:WK27,12:BK18,K23",
        "Drive the king from the double corner, until the man must move.",
    ),
];

impl Exercise {
    /// Where it starts.
    pub fn position(&self) -> Position {
        // The tests see to it that every FEN parses, and can be won.
        self.fen.parse().unwrap_or_default()
    }
}

/// The game of the exercise with a number from 1.
pub fn config(number: u8) -> Option<Config> {
    let position = EXERCISES.get(usize::from(number).checked_sub(1)?)?.position();
    let (opening, origin) = (Line::new(position, Capturing::Compulsory), Origin::Course(number));
    Some(Config { opening, origin, ..Config::against_computer(position.turn(), Level::TOP) })
}

/// A game's exercise, if it is one.
pub fn exercise_of(config: &Config) -> Option<&'static Exercise> {
    let Origin::Course(number) = config.origin else { return None };
    EXERCISES.get(usize::from(number).checked_sub(1)?)
}
