//! Checking games by playing their moves.

use super::CAPTURING_TAG;
use super::fault::{Cause, Fault};
use super::tokens::{Tokens, read_result};
use super::transcript::{Transcript, Written};
use crate::rules::{Capturing, FenError, Line, Position, Route};

/// The most readings of short jumps that are followed at once.
const MOST_READINGS: usize = 32;
/// How much of an illegal move's text is quoted.
const QUOTED_CHARACTERS: usize = 40;

/// A game of a file, played as far as it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Its number in the file, from 1.
    pub number: usize,
    /// Its tags' names and values, each name once.
    pub tags: Vec<(String, String)>,
    /// The moves up to the end or the fault.
    pub line: Line,
    /// `1-0` if Black won, `0-1`, `1/2-1/2`, or `*` if it is not known.
    pub result: &'static str,
    /// What is wrong with it, if anything.
    pub fault: Option<Fault>,
}

impl Replay {
    /// A tag's value, or nothing if there is no such tag.
    pub fn tag(&self, wanted: &str) -> &str {
        self.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map_or("", |(_, value)| value)
    }

    /// The last position reached, unless the game has not even a start.
    pub fn last_position(&self) -> Option<Position> {
        let cause = self.fault.as_ref().map(|fault| &fault.cause);
        (!matches!(cause, Some(Cause::Fen(_) | Cause::OtherGame(_)))).then(|| self.line.end())
    }

    /// The fault, if it is that the game is of another kind.
    pub fn other_game(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|fault| matches!(fault.cause, Cause::OtherGame(_)))
    }
}

/// A place between two games of a file, from which reading can go on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bookmark {
    pub at: usize,
    /// The lines and games before it.
    lines: usize,
    pub games: usize,
}

/// The games of a text, one after another.
pub struct Replays<'a> {
    text: &'a str,
    pub(super) place: Bookmark,
}

impl<'a> Replays<'a> {
    /// Starts at the top of a text whose lines end in `\n`.
    pub fn new(text: &'a str) -> Self {
        Self::from(text, Bookmark::default())
    }

    pub(super) fn from(text: &'a str, place: Bookmark) -> Self {
        Self { text, place }
    }

    /// How many line ends come before a place that is not before the bookmark.
    fn lines_before(&self, at: usize) -> usize {
        self.place.lines
            + self.text.as_bytes()[self.place.at..at].iter().filter(|&&byte| byte == b'\n').count()
    }
}

impl Iterator for Replays<'_> {
    type Item = Replay;

    fn next(&mut self) -> Option<Replay> {
        let mut tokens = Tokens::new(self.text, self.place.at);
        let game = Transcript::read(self.text, &mut tokens)?;
        let number = self.place.games + 1;
        let (line, fault) = match start_of(&game) {
            Ok(start) => play(start, &game),
            Err(fault) => (Line::default(), Some(fault)),
        };
        let fault = fault.map(|(cause, at)| Fault { game: number, line: self.lines_before(at) + 1, cause });
        let tagged = game.tag("Result").and_then(|(value, _)| read_result(value));
        let result = tagged.filter(|&result| result != "*").or(game.result).unwrap_or("*");
        let tags = game.tags.iter().map(|&(name, value, _)| (name.to_owned(), unescape(value))).collect();
        self.place = Bookmark { at: tokens.at, lines: self.lines_before(tokens.at), games: number };
        Some(Replay { number, tags, line, result, fault })
    }
}

fn unescape(value: &str) -> String {
    let (mut text, mut characters) = (String::with_capacity(value.len()), value.chars().peekable());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && matches!(next, '\\' | '"'));
        text.push(escaped.unwrap_or(character));
    }
    text
}

/// The line that a game's moves start from, or what is wrong and where.
fn start_of(game: &Transcript) -> Result<Line, (Cause, usize)> {
    let game_type = game.tag("GameType");
    if let Some(fault) = game_type.and_then(|(value, at)| Some((Cause::of_game_type(value)?, at))) {
        return Err(fault);
    }
    // One such square could be a slip of the pen.
    if game_type.is_none() && game.moves.iter().filter(|written| is_on_larger_board(written)).count() >= 2 {
        return Err((Cause::larger_board(), game.start));
    } else if game.moves.is_empty() && game.numbers >= 2 {
        return Err((Cause::OtherGame("a game in another notation, such as chess".into()), game.start));
    }
    let start = match game.tag("FEN").map(|(value, at)| (value.parse(), at)) {
        None => Position::START,
        Some((Ok(position), _)) => position,
        Some((Err(FenError::OffBoard(33..=50)), at)) if game_type.is_none() && looks_larger(game) => {
            return Err((Cause::larger_board(), at));
        }
        Some((Err(error), at)) => return Err((Cause::Fen(error), at)),
    };
    let optional = game.tag(CAPTURING_TAG).is_some_and(|(value, _)| value == "optional");
    Ok(Line::new(start, if optional { Capturing::Optional } else { Capturing::Compulsory }))
}

/// How many numbers in a text are squares of a 10×10 board only.
fn larger_squares(text: &str) -> usize {
    let numbers = text.split(|other: char| !other.is_ascii_digit());
    numbers.filter(|number| matches!(number.parse(), Ok(33..=50))).count()
}

fn is_on_larger_board(written: &Written) -> bool {
    written.route.is_none() && larger_squares(written.text) > 0
}

fn looks_larger(game: &Transcript) -> bool {
    game.tag("FEN").is_some_and(|(fen, _)| larger_squares(fen) >= 2 || fen.contains("50"))
}

/// Plays a game's moves. A short jump that could be several is read every way, until later moves settle it.
fn play(start: Line, game: &Transcript) -> (Line, Option<(Cause, usize)>) {
    let (mut readings, mut next, mut matches) = (vec![start], Vec::<Line>::new(), Vec::new());
    let mut fault = game.broken.clone();
    for written in &game.moves {
        matches.clear();
        for (index, line) in readings.iter().enumerate() {
            find_matches(line, written.route, |route| matches.push((index, route)));
        }
        // A path that is written in full is taken at its word, if later moves allow.
        matches.sort_by_key(|&(index, route)| (index, Some(route) != written.route));
        if let ([(0, route)], [line]) = (&matches[..], &mut readings[..]) {
            let _ = line.push(*route);
            continue;
        } else if matches.is_empty() {
            let line = &readings[0];
            let (number, side) = (line.move_number(line.moves().len()), line.end().turn());
            let quoted = written
                .text
                .chars()
                .take(QUOTED_CHARACTERS)
                .map(|other| if other == '\t' { ' ' } else { other });
            fault = Some((Cause::Illegal { number, side, written: quoted.collect() }, written.at));
            break;
        }
        let mut sources: Vec<_> = readings.drain(..).map(Some).collect();
        for (place, &(index, route)) in matches.iter().enumerate() {
            let needed_again = matches.get(place + 1).is_some_and(|&(other, _)| other == index);
            let Some(mut line) = (if needed_again { sources[index].clone() } else { sources[index].take() })
            else {
                continue;
            };
            if line.push(route).is_ok()
                && next.len() < MOST_READINGS
                && next.iter().all(|other| other.end() != line.end())
            {
                next.push(line);
            }
        }
        std::mem::swap(&mut readings, &mut next);
    }
    (readings.swap_remove(0), fault)
}

/// Visits the legal moves that a written one could be. Whether it has dashes or crosses does not matter.
fn find_matches(line: &Line, written: Option<Route>, mut visit: impl FnMut(Route)) {
    let Some(written) = written else { return };
    line.end().for_each_route(line.capturing(), |route| {
        if route.is_shortened_to(&written) {
            visit(route);
        }
    });
}
