//! Boards and moves as text: `1 2 3/4 5 6/7 0 8` and `L2UR3`.

use std::fmt::{self, Debug, Display, Write};
use std::str::FromStr;

use super::{Board, BoardError, Slide, Way};

/// The longest text that is read as a board. The largest board takes under 300 bytes.
const MOST_KILOBYTES: usize = 64;
/// How much of a bad word a message quotes.
const QUOTED_CHARACTERS: usize = 12;

impl Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            if cell > 0 {
                formatter.write_char(if cell.is_multiple_of(self.size()) { '/' } else { ' ' })?;
            }
            write!(formatter, "{tile}")?;
        }
        Ok(())
    }
}

impl Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads tiles in reading order. Rows need not be marked, but marked ones must make a square.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() > MOST_KILOBYTES << 10 {
            return Err(BoardError::TooLong(MOST_KILOBYTES));
        }
        let mut rows = text.split(['/', '\n', '\r']).map(read_row).collect::<Result<Vec<_>, _>>()?;
        rows.retain(|row| !row.is_empty());
        let tiles = rows.concat();
        if tiles.is_empty() {
            return Err(BoardError::Empty);
        }
        let rows_are_marked = rows.len() > 1 && rows.len() < tiles.len();
        match rows.iter().position(|row| row.len() != rows.len()) {
            Some(row) if rows_are_marked => {
                Err(BoardError::UnevenRow { rows: rows.len(), row: row + 1, cells: rows[row].len() })
            }
            _ => Self::new(&tiles),
        }
    }
}

fn read_row(row: &str) -> Result<Vec<u32>, BoardError> {
    // Quotes and brackets come along when a board is copied from a command line, a table or a program.
    let separates = |c: char| c.is_whitespace() || ",;\"'“”‘’[]()\u{feff}\u{200b}".contains(c);
    let read = |word: &str| {
        word.parse().map_err(|_| BoardError::NotANumber(word.chars().take(QUOTED_CHARACTERS).collect()))
    };
    row.split(separates).filter(|word| !word.is_empty()).map(read).collect()
}

impl Board {
    /// The number of single-tile moves in a text such as `L2UR3`, if they solve the board.
    pub fn solution_length(&self, moves: &str) -> Option<usize> {
        let moves: Vec<_> = read_slides(moves)?.into_iter().flat_map(Slide::moves).collect();
        self.after(&moves)?.is_solved().then_some(moves.len())
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl Display for Slide {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_char(self.way.letter())?;
        if self.count == 1 { Ok(()) } else { write!(formatter, "{}", self.count) }
    }
}

/// Single-tile moves as text, with a number for each run of the same move.
pub fn write_moves(moves: &[Way]) -> String {
    let runs = moves.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(u8::MAX.into()));
    runs.map(|run| Slide { way: run[0], count: run.len() as u8 }.to_string()).collect()
}

/// Reads `L2UR3` as one slide for each letter.
pub fn read_slides(mut text: &str) -> Option<Vec<Slide>> {
    let mut slides = Vec::new();
    while !text.is_empty() {
        let (way, rest) =
            Way::ALL.into_iter().find_map(|way| Some((way, text.strip_prefix(way.letter())?)))?;
        let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        slides.push(Slide { way, count: if digits.is_empty() { 1 } else { digits.parse().ok()? } });
        text = rest;
    }
    Some(slides)
}
