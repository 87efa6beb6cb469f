//! Writing a fumen.

use super::{
    COMMENT_BASE, DIGITS, FACINGS, GARBAGE, Grid, MOST_COMMENT_CHARACTERS, Page, Quiz, ROWS, WIDTH,
    block_code, centre_offset,
};

const CELLS: usize = ROWS * WIDTH;

/// The fumen of some pages. It has ten columns and 23 rows, and leaves out what lies beyond them.
pub fn write(pages: &[Page]) -> String {
    let mut digits = Vec::new();
    // The field and the comment that a reader has before each page.
    let (mut grid, mut comment) = (Grid::empty(ROWS), String::new());
    // The digit that counts the pages with an unchanged field, while that goes on.
    let mut unchanged: Option<usize> = None;
    for (index, page) in pages.iter().enumerate() {
        let wanted = Grid::of(&page.well);
        match unchanged.filter(|&count| wanted == grid && digits[count] < 63) {
            Some(count) => digits[count] += 1,
            None => {
                write_changes(&grid, &wanted, &mut digits);
                unchanged = (wanted == grid).then_some(digits.len());
                if unchanged.is_some() {
                    digits.push(0);
                }
            }
        }
        grid = wanted;

        let piece = page.piece.filter(|&piece| grid.holds(piece) && block_code(piece.block).is_some());
        let mut action = 0;
        if let Some(piece) = piece {
            let ((x, y), (right, up)) = (piece.centre(), centre_offset(piece.block, piece.facing));
            let cell = (ROWS - 2 - (y - up) as usize) * WIDTH + (x - right) as usize;
            let facing = FACINGS.iter().position(|&facing| facing == piece.facing).unwrap_or(0);
            action = usize::from(block_code(piece.block).unwrap_or(0)) + 8 * facing + 32 * cell;
        }
        // The first page's third flag asks for the usual colours.
        let has_comment = page.comment != comment;
        let flags = 4 * usize::from(index == 0) + 8 * usize::from(has_comment);
        write_number((action + 32 * CELLS * flags) as u32, 3, &mut digits);
        if has_comment {
            comment.clone_from(&page.comment);
            write_comment(&comment, &mut digits);
        }
        grid.lock(piece);
        if let (Some(quiz), Some(piece)) = (Quiz::read(&comment), piece) {
            comment = quiz.after(piece.block);
        }
    }
    let mut text = String::from("v115@");
    for (index, &digit) in digits.iter().enumerate() {
        // Other writers mark where a line may break, after 42 digits and then every 47.
        if index % 47 == 42 {
            text.push('?');
        }
        text.push(DIGITS[usize::from(digit)].into());
    }
    text
}

fn write_number(number: u32, count: u32, digits: &mut Vec<u8>) {
    digits.extend((0..count).map(|place| (number >> (6 * place) & 63) as u8));
}

fn write_changes(before: &Grid, after: &Grid, digits: &mut Vec<u8>) {
    let cells = before.0.as_flattened().iter().zip(after.0.as_flattened());
    let changes: Vec<u8> = cells.map(|(before, after)| after + GARBAGE - before).collect();
    for run in changes.chunk_by(|a, b| a == b) {
        write_number((usize::from(run[0]) * CELLS + run.len() - 1) as u32, 2, digits);
    }
}

/// Writes as much of a comment as fits, as JavaScript's `escape` would give it.
fn write_comment(comment: &str, digits: &mut Vec<u8>) {
    let mut escaped = String::new();
    for character in comment.chars() {
        let piece = match character {
            _ if character.is_ascii_alphanumeric() || "@*_+-./".contains(character) => character.to_string(),
            ..='\u{ff}' => format!("%{:02X}", u32::from(character)),
            _ => character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("%u{unit:04X}")).collect(),
        };
        if escaped.len() + piece.len() > MOST_COMMENT_CHARACTERS {
            break;
        }
        escaped += &piece;
    }
    write_number(escaped.len() as u32, 2, digits);
    for four in escaped.as_bytes().chunks(4) {
        write_number(
            four.iter().rfold(0, |number, &byte| number * COMMENT_BASE + u32::from(byte - b' ')),
            5,
            digits,
        );
    }
}
