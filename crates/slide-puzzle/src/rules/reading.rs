//! Reading a board as people and other programs write one.

use std::str::FromStr;

use super::{Board, BoardError, Size};

/// The longest text that is read as a board. The largest board takes under 300 bytes.
const MOST_KILOBYTES: usize = 64;
/// How much of a bad word a message quotes.
const QUOTED_CHARACTERS: usize = 12;
/// What ends a row.
const ROW_ENDS: [char; 3] = ['/', '\n', '\r'];
/// What ends a row in a text that has none of those, provided that the rows come out even.
const OTHER_ROW_ENDS: [char; 5] = ['|', ';', ']', '}', ')'];
/// What comes along when a board is copied from a command line, a table or a program.
const PUNCTUATION: &str = ",;|\"'“”‘’[](){}\u{feff}\u{200b}";
/// What stands for the gap, besides 0 and the number after the last tile.
const GAP_MARKS: [char; 6] = ['_', 'x', 'X', '.', '-', '*'];

type Rows<'a> = Vec<Vec<&'a str>>;

impl FromStr for Board {
    type Err = BoardError;

    /// Reads tiles in reading order. Marked rows, or a size in front as in `3x2:1,2,3,4,0,5`, give the
    /// board its shape; with neither it is a square.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() > MOST_KILOBYTES << 10 {
            return Err(BoardError::TooLong(MOST_KILOBYTES));
        }
        let (named_size, text) = split_size(text)?;
        let rows = split_digits(split_rows(text));
        let mut tiles = rows.concat().into_iter().map(read_tile).collect::<Result<Vec<_>, _>>()?;
        let size = match named_size {
            Some(size) => size,
            None => size_of(&rows)?,
        };
        // A lone `1 2 3 4` is likelier the first row of a larger board than a 2×2 whose gap is 4.
        if !tiles.contains(&0)
            && (tiles.len() > 4 || rows.len() > 1)
            && let Some(highest) = tiles.iter_mut().find(|tile| **tile as usize == size.cells())
        {
            *highest = 0;
        }
        Self::new(size, &tiles)
    }
}

/// Takes off the size that begins a game ID of Simon Tatham's Fifteen.
fn split_size(text: &str) -> Result<(Option<Size>, &str), BoardError> {
    if let Some((front, tiles)) = text.split_once(':') {
        match front.trim_matches(separates).parse() {
            Ok(size) => return Ok((Some(size), tiles)),
            Err(BoardError::NotASize) => {}
            Err(error) => return Err(error),
        }
    }
    Ok((None, text))
}

fn separates(character: char) -> bool {
    character.is_whitespace() || PUNCTUATION.contains(character)
}

fn split_rows(text: &str) -> Rows<'_> {
    let rows = split_at(text, &ROW_ENDS);
    let others = split_at(text, &OTHER_ROW_ENDS);
    let are_even = others.iter().all(|row| row.len() == others[0].len());
    if rows.len() == 1 && are_even { others } else { rows }
}

fn split_at<'a>(text: &'a str, ends: &[char]) -> Rows<'a> {
    let words = |row: &'a str| row.split(separates).filter(|word| !word.is_empty()).collect::<Vec<_>>();
    text.split(ends).map(words).filter(|row| !row.is_empty()).collect()
}

/// A board of up to ten cells may be written with a character a tile: `867254301`, or `867 254 301`.
fn split_digits(rows: Rows) -> Rows {
    let words = rows.concat();
    let is_tile = |character: char| character.is_ascii_digit() || GAP_MARKS.contains(&character);
    let is_run = |word: &&str| word.len() == words[0].len() && word.chars().all(is_tile);
    let is_too_high =
        |word: &&str| word.len() > 2 || word.parse().is_ok_and(|tile: usize| tile > words.len());
    let cells: usize = words.iter().map(|word| word.len()).sum();
    if (4..=10).contains(&cells)
        && words[0].len() > 1
        && words.iter().all(is_run)
        && words.iter().any(is_too_high)
    {
        words.iter().map(|word| word.split_inclusive(|_| true).collect()).collect()
    } else {
        rows
    }
}

fn read_tile(word: &str) -> Result<u32, BoardError> {
    if word.trim_matches(GAP_MARKS).is_empty() {
        return Ok(0);
    }
    // A spreadsheet may write 8 as 8.0.
    word.strip_suffix(".0")
        .unwrap_or(word)
        .parse()
        .map_err(|_| BoardError::NotANumber(word.chars().take(QUOTED_CHARACTERS).collect()))
}

fn size_of(rows: &Rows) -> Result<Size, BoardError> {
    let cells: usize = rows.iter().map(Vec::len).sum();
    if cells == 0 {
        return Err(BoardError::Empty);
    }
    if rows.len() == 1 || rows.len() == cells {
        let side = cells.isqrt();
        return if side * side == cells { Size::new(side, side) } else { Err(BoardError::NotSquare(cells)) };
    }
    // The odd row is the one that differs from the middle length.
    let mut lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    lengths.sort_unstable();
    let width = lengths[lengths.len() / 2];
    match rows.iter().position(|row| row.len() != width) {
        Some(row) => Err(BoardError::UnevenRow { row: row + 1, cells: rows[row].len(), width }),
        None => Size::new(width, rows.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::board;

    #[test]
    fn a_board_reads_the_same_however_it_is_separated() {
        for text in [
            "1 2 3 4 5 6 7 0 8",
            "1,2,3/4,5,6/7,0,8/",
            "1/2/3/4/5/6/7/0/8",
            "\u{feff}1\t2\t3\r\n\r\n4\t5\t6\r\n7\t0\t8\r\n",
            "“01 02 03 / 04 05 06 / 07 00\u{a0}08”",
            "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]",
        ] {
            assert_eq!(board(text).to_string(), "1 2 3/4 5 6/7 0 8");
        }
    }

    #[test]
    fn a_board_reads_the_same_as_other_programs_and_people_write_it() {
        for text in [
            "867254301",
            "867/254/301",
            "867 254 3_1",
            "3x3:8,6,7,2,5,4,3,0,1",
            "\"3x3:8,6,7,2,5,4,3,0,1\"",
            "8 6 7\n2 5 4\n3 _ 1",
            "8 6 7 2 5 4 3 x 1",
            "8 6 7 2 5 4 3 . 1",
            "8 6 7 2 5 4 3 9 1",
            "867254391",
            "{{8, 6, 7}, {2, 5, 4}, {3, 0, 1}}",
            "8 6 7 | 2 5 4 | 3 0 1",
            "| 8 | 6 | 7 |\n| 2 | 5 | 4 |\n| 3 | 0 | 1 |",
            "8;6;7;2;5;4;3;0;1",
            "8.0,6.0,7.0\n2.0,5.0,4.0\n3.0,0.0,1.0",
        ] {
            assert_eq!(board(text).to_string(), "8 6 7/2 5 4/3 0 1", "{text}");
        }
        assert_eq!(board("01 02/00 03").to_string(), "1 2/0 3");
    }

    #[test]
    fn marked_rows_or_a_named_size_give_a_board_its_shape() {
        for text in [
            "1 2 3/4 0 5",
            "1,2,3\r\n4,0,5",
            "3x2:1,2,3,4,0,5",
            "123/405",
            "[[1, 2, 3], [4, 0, 5]]",
            "1 2 3|4 6 5",
        ] {
            assert_eq!(
                (board(text).size(), board(text).to_string().as_str()),
                (Size::of(3, 2), "1 2 3/4 0 5"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_bad_board_is_told_what_is_wrong() {
        for (text, cause) in [
            ("2 1 3/4 5 6/7 8 0", "unsolvable"),
            ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "unsolvable"),
            ("1 2 3 4 5 0", "not square"),
            ("1 2 3/4 5/7 8 0", "row 2 is ragged, 2 long instead of 3"),
            ("1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15", "solvable only with the gap first"),
            ("4x4:1,2,3,0", "a 4x4 board has 16 cells, not 4"),
            ("11x2:1,2,3,0", "from 2 to 10, not 11"),
            ("867254331", "tile 3 appears twice"),
            ("1 2 3/4 5 5/7 8 0", "tile 5 appears twice"),
            ("1 2/3 5", "tile 5 is out of range"),
            ("1 2 3 4", "tile 4 is out of range"),
            ("1 2/-3 0", "\"-3\" is not a tile number"),
            ("0", "from 2 to 10, not 1"),
            (&"1 ".repeat(121), "from 2 to 10, not 11"),
            (&"1 ".repeat(40_000), "the limit is 64 KB"),
            (" / ", "empty"),
        ] {
            let message = text.parse::<Board>().expect_err(cause).to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
