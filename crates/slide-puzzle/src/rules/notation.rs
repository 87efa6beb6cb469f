//! Writing boards, and moves as text both ways: `1 2 3/4 5 6/7 0 8` and `L2UR3`.

use std::fmt::{self, Debug, Display, Write};

use super::{Board, BoardError, Slide, Way};

impl Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            if cell > 0 {
                formatter.write_char(if cell.is_multiple_of(self.size().width()) { '/' } else { ' ' })?;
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
