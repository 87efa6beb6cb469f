//! Boards and moves that come as text: from the clipboard, or in a dropped file.

use engine::{Context, FileError, Transition};

use super::{SOUNDS, launch};
use crate::rules::{Board, BoardError, Config, Slide, read_slides};

/// The longest text that is read as a board or as moves.
const MOST_BYTES: usize = 64 << 10;

/// The name under which the engine hands over a paste on the first page.
pub(super) const CLIPBOARD: &str = "clipboard";

/// The board in a pasted text. If there is none, the player is told why.
pub(super) fn pasted_board(text: &str, context: &mut Context) -> Option<Board> {
    read_board(text).inspect_err(|(_, cause)| refuse(cause, context)).ok()
}

/// Starts a game on a pasted board, or says what is wrong with it.
pub(super) fn open_pasted(text: &str, context: &mut Context) -> Transition {
    pasted_board(text, context).map_or(Transition::Stay, |board| launch(Config::Board(board)).start(context))
}

/// Tells the player why a paste did nothing.
pub(super) fn refuse(cause: &dyn std::fmt::Display, context: &mut Context) {
    context.notify(format!("Not pasted: {cause}"));
    context.play(SOUNDS.get("blocked"));
}

/// The slides of a text such as `L2UR3`, in either case and however it is spaced, if it is one.
pub(super) fn read_moves(text: &str) -> Option<Vec<Slide>> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let letters: String = text.split(|c: char| c.is_whitespace() || c == ',').collect();
    read_slides(&letters.to_uppercase()).filter(|slides| !slides.is_empty())
}

/// Checks that every slide can be made, so that a paste is played whole or not at all.
pub(super) fn check_moves(mut board: Board, slides: &[Slide]) -> Result<(), String> {
    for (index, slide) in slides.iter().enumerate() {
        let place = index + 1;
        if board.is_solved() {
            return Err(format!("the board is solved before move {place}, {slide}"));
        }
        let after = board.after(&slide.moves().collect::<Vec<_>>()).filter(|_| slide.count > 0);
        board = after.ok_or_else(|| format!("move {place}, {slide}, cannot be made on this board"))?;
    }
    Ok(())
}

/// Whether a file is meant as a board: it begins with a whole number, which no game record or FEN does.
pub(super) fn looks_like_board(text: &str) -> bool {
    let first = lines(text).next().map_or("", |(_, line)| line);
    let rest = first.trim_start_matches(['"', '\'', '[', '(', ' ']);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    after.len() < rest.len() && !after.starts_with(['.', '-', 'x'])
}

/// The board in a file.
pub(super) fn read_file(name: &str, text: &str) -> Result<Board, FileError> {
    if text.len() > MOST_BYTES {
        return Err(FileError::too_large(name, MOST_BYTES));
    }
    read_board(text).map_err(|(line, cause)| FileError::new(name, cause).at_line(line))
}

/// The board in a text: all of it, a row a line or in one line, or else the first of a list of boards.
/// An error comes with its line.
fn read_board(text: &str) -> Result<Board, (usize, BoardError)> {
    if text.len() > MOST_BYTES {
        return Err((1, BoardError::TooLong(MOST_BYTES >> 10)));
    }
    let mut lines: Vec<_> = lines(text).collect();
    if lines.first().is_some_and(|(_, line)| line.trim_end_matches('/').contains('/')) {
        lines.truncate(1);
    }
    let board = lines.iter().map(|&(_, line)| line).collect::<Vec<_>>().join("\n");
    board.parse().map_err(|error| {
        let culprit = match &error {
            BoardError::NotANumber(word) => lines.iter().find(|(_, line)| line.contains(word.as_str())),
            BoardError::UnevenRow { row, .. } => lines.get(row - 1),
            _ => None,
        };
        (culprit.or(lines.first()).map_or(1, |&(number, _)| number), error)
    })
}

/// The lines that are neither blank nor comments, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}
