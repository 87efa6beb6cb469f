//! Boards and moves that come as text: from the clipboard, or in a dropped file.

use engine::{Context, FileError, Transition};

use super::{SOUNDS, start};
use crate::rules::{Board, BoardError, Mode, Size, Slide, Way, read_slides};

/// The longest text that is read as a board or as moves.
const MOST_BYTES: usize = 64 << 10;

/// What begins a line that is no part of a board: a comment, the fence of a chat message, a spreadsheet's note.
const SKIPPED: [&str; 3] = ["#", "```", "sep="];
/// What a spreadsheet writes in a cell that went wrong. It begins like a comment, but its row is part of the board.
const CELL_ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// The name under which the engine hands over a paste on the first page.
pub(super) const CLIPBOARD: &str = "clipboard";

/// What a paste asks for.
pub(super) enum Paste {
    /// A new game on this board.
    Board(Board),
    /// These slides, on the board in play.
    Slides(Vec<Slide>),
}

/// Reads a paste, which may be moves if there is a `board` to make them on. If it is of no use, the player is
/// told why.
pub(super) fn read_paste(text: &str, board: Option<&Board>, context: &mut Context) -> Option<Paste> {
    let paste = match (read_moves(text), board) {
        (Some(slides), Some(board)) => fit_moves(board, slides),
        (Some(_), None) => Err("those are moves: start a game, and paste them there".into()),
        (None, _) => read_board(text).map(Paste::Board).map_err(|(_, cause)| cause.to_string()),
    };
    paste.inspect_err(|cause| refuse(cause, context)).ok()
}

/// Starts a game on a pasted board, or says what is wrong with it.
pub(super) fn open_pasted(text: &str, context: &mut Context) -> Transition {
    match read_paste(text, None, context) {
        Some(Paste::Board(board)) => start(Mode::Board(board), context),
        _ => Transition::Stay,
    }
}

/// Tells the player why a paste did nothing.
fn refuse(cause: &dyn std::fmt::Display, context: &mut Context) {
    context.notify(format!("Not pasted: {cause}"));
    context.play(SOUNDS.get("blocked"));
}

/// The slides of a text such as `L2UR3`, in either case and however it is spaced, if it is one.
fn read_moves(text: &str) -> Option<Vec<Slide>> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let letters: String = text.split(|c: char| c.is_whitespace() || c == ',').collect();
    read_slides(&letters.to_uppercase()).filter(|slides| !slides.is_empty())
}

/// Works out what moves are meant as. Some programs name the way that the gap goes, and some share a board as
/// the scramble that leads to it from the goal.
fn fit_moves(board: &Board, slides: Vec<Slide>) -> Result<Paste, String> {
    let opposite: Vec<_> = slides.iter().map(|&slide| Slide { way: slide.way.opposite(), ..slide }).collect();
    let goal = Board::goal(board.size());
    let scramble = |slides: &[Slide]| goal.after(&single_moves(slides)).filter(|board| !board.is_solved());
    let scrambled = scramble(&slides).or_else(|| scramble(&opposite));
    if board.is_solved() {
        let cause = || format!("the board is solved, and those moves are no scramble of a {}", board.size());
        return scrambled.map(Paste::Board).ok_or_else(cause);
    }
    match (play(*board, &slides), play(*board, &opposite)) {
        (Ok(end), _) if end.is_solved() => Ok(Paste::Slides(slides)),
        (_, Ok(end)) if end.is_solved() => Ok(Paste::Slides(opposite)),
        (Ok(_), _) => Ok(Paste::Slides(slides)),
        (Err(cause), Ok(_)) => {
            Err(format!("{cause}. Do the letters give the gap's way? Here they give the tile's"))
        }
        (Err(cause), _) if scrambled.is_some() => {
            Err(format!("{cause}. If it is a scramble, paste it on a solved board"))
        }
        (Err(cause), _) => Err(cause),
    }
}

fn single_moves(slides: &[Slide]) -> Vec<Way> {
    slides.iter().flat_map(|slide| slide.moves()).collect()
}

/// The board after the slides, if every one can be made. A paste is played whole or not at all.
fn play(mut board: Board, slides: &[Slide]) -> Result<Board, String> {
    for (slide, place) in slides.iter().zip(1..) {
        if board.is_solved() {
            return Err(format!("the board is solved before move {place}, {slide}"));
        }
        let after = board.after(&single_moves(&[*slide])).filter(|_| slide.count > 0);
        board = after.ok_or_else(|| format!("move {place}, {slide}, cannot be made on this board"))?;
    }
    Ok(board)
}

/// Whether a file is meant as a board: it reads as one, or it begins with a whole number, which no game
/// record or FEN does.
pub(super) fn looks_like_board(text: &str) -> bool {
    let first = lines(text).next().map_or("", |(_, line)| line);
    let rest = first.trim_start_matches(['"', '\'', '[', '(', '{', '|', ' ']);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_game_id = first.split_once(':').is_some_and(|(size, _)| size.parse::<Size>().is_ok());
    read_board(text).is_ok()
        || is_game_id
        || (after.len() < rest.len() && !after.starts_with(['.', '-', 'x']))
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
    if lines.first().is_some_and(|(_, line)| line.trim_end_matches('/').contains(['/', ':']))
        || is_list(&lines)
    {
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

/// Whether the lines are boards of nine or more cells each, and not the rows of one.
fn is_list(lines: &[(usize, &str)]) -> bool {
    lines.iter().all(|(_, line)| line.parse::<Board>().is_ok_and(|board| board.size().cells() >= 9))
}

/// The lines that are neither blank nor comments, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_skipped = |line: &str| {
        let begins = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
        line.is_empty() || (begins(&SKIPPED) && !begins(&CELL_ERRORS))
    };
    (1..).zip(text.lines().map(str::trim)).filter(move |(_, line)| !is_skipped(line))
}
