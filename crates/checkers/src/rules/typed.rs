//! Reading a move as a player types it.

use super::{Cell, Refusal, Route, Square};

/// Reads `c3 d4`, `C3-D4`, `c3d4`, `c3 to d4`, `11-15`, `c3xe5` or `9x18x25`. Whether the move is legal is
/// for the game to say.
pub fn read_move(text: &str) -> Result<Route, Refusal> {
    let text = text.trim().to_ascii_lowercase();
    let mut rest = text.as_str();
    let mut names = Vec::new();
    // The whole text is split first, so that prose is unreadable and not a square off the board.
    loop {
        let letters = usize::from(rest.starts_with(|first: char| first.is_ascii_lowercase()));
        let digits = rest[letters..].bytes().take_while(u8::is_ascii_digit).count();
        if !(1..=2).contains(&digits) {
            return Err(Refusal::Unreadable);
        }
        let (name, tail) = rest.split_at(letters + digits);
        names.push(name);
        if tail.is_empty() {
            break;
        }
        let tail = tail.trim_start_matches(is_separator);
        rest = tail.strip_prefix("to").unwrap_or(tail).trim_start();
    }
    let squares = names.into_iter().map(read_square).collect::<Result<Vec<_>, _>>()?;
    let [first, second, rest @ ..] = &squares[..] else { return Err(Refusal::Unreadable) };
    rest.iter().copied().try_fold(Route::hop(*first, *second), Route::then).ok_or(Refusal::Unreadable)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | 'x' | '×' | ':' | ',' | '>' | '‐'..='―' | '−')
}

/// Reads one or two digits, with or without a letter before them.
fn read_square(name: &str) -> Result<Square, Refusal> {
    let off_board = || Refusal::OffBoard(name.to_owned());
    if let Ok(number) = name.parse() {
        return Square::numbered(number).ok_or_else(off_board);
    }
    let &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] = name.as_bytes() else { return Err(off_board()) };
    let cell = Cell { file: file - b'a', rank: rank - b'1' };
    cell.square().ok_or(Refusal::LightSquare(cell))
}
