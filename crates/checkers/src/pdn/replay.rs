//! Checking games by playing their moves.

use super::MOST_GAME_BYTES;
use super::annotations::Annotation;
use super::fault::{Cause, Fault};
use super::kind::{guess_variant, named_variant, start_of};
use super::tags::unescape;
use super::tokens::{Tokens, read_result};
use super::transcript::{Transcript, Written};
use crate::rules::{Line, Position, Route, Side, Variant};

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
    /// The moves up to the end or the fault, from the last position that is set up.
    pub line: Line,
    /// The lines before it, each of which ends where a position is set up in mid-game.
    pub(super) earlier: Vec<Line>,
    /// `1-0` if the first mover won, `0-1`, `1/2-1/2`, `0-0` if both forfeited, or `*` if it is not known.
    pub result: &'static str,
    /// What is wrong with it, if anything.
    pub fault: Option<Fault>,
    /// Whether its tags say which kind of draughts it is.
    pub names_its_rules: bool,
    /// Its comments, marks and variations, each with the moves and set-ups before it.
    pub(super) annotations: Vec<(usize, Annotation)>,
    /// Its text from the fault on.
    pub(super) unread: String,
}

impl Replay {
    /// A tag's value, or nothing if there is no such tag.
    pub fn tag(&self, wanted: &str) -> &str {
        super::tags::value(&self.tags, wanted)
    }

    /// All its lines in order.
    pub(super) fn lines(&self) -> impl Iterator<Item = &Line> {
        self.earlier.iter().chain([&self.line])
    }

    /// How many plies were replayed.
    pub fn plies(&self) -> usize {
        self.lines().map(|line| line.moves().len()).sum()
    }

    /// The last position reached, unless the game has not even a start.
    pub fn last_position(&self) -> Option<Position> {
        let cause = self.fault.as_ref().map(|fault| &fault.cause);
        let has_no_start = matches!(cause, Some(Cause::Fen(_) | Cause::OtherGame(_) | Cause::LargerBoard(_)));
        (!has_no_start).then(|| self.line.end())
    }

    /// The fault, if it is that the game is of a kind that is not played here.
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
    games: usize,
}

/// The games of a text whose lines end in `\n`, one after another.
pub struct Replays<'a> {
    pub(super) text: &'a str,
    /// The rules of the games that do not name their own.
    pub(super) variant: Variant,
    pub(super) place: Bookmark,
    /// A game that starts here or later is left unread.
    pub(super) limit: usize,
}

impl<'a> Replays<'a> {
    /// Starts at the top of a text, and guesses its rules.
    pub fn new(text: &'a str) -> Self {
        Self { text, variant: guess_variant(text), place: Bookmark::default(), limit: usize::MAX }
    }

    /// How many line ends come before a place that is not before the bookmark.
    fn lines_before(&self, at: usize) -> usize {
        self.place.lines
            + self.text.as_bytes()[self.place.at..at].iter().filter(|&&byte| byte == b'\n').count()
    }

    fn replay(&self, game: &Transcript, end: usize) -> Replay {
        let number = self.place.games + 1;
        let (mut earlier, mut annotations) = (Vec::new(), Vec::new());
        let (line, fault) = match start_of(game, self.variant) {
            _ if end - game.start > MOST_GAME_BYTES && game.broken.is_none() => {
                (Line::starting(self.variant), Some((Cause::TooLarge, game.start)))
            }
            Ok(start) => {
                let played = play(start, game);
                (annotations, earlier) = (played.annotations(game), played.earlier);
                (played.line, played.illegal.or(game.broken.clone()))
            }
            Err(fault) => (Line::starting(self.variant), Some(fault)),
        };
        let unread =
            fault.as_ref().map(|&(_, at)| &self.text[at..end]).filter(|text| text.len() <= MOST_GAME_BYTES);
        let tagged = game.tag("Result").and_then(|(value, _)| read_result(value));
        Replay {
            number,
            tags: game.tags.iter().map(|&(name, value, _)| (name.to_owned(), unescape(value))).collect(),
            line,
            earlier,
            result: tagged.filter(|&result| result != "*").or(game.result).unwrap_or("*"),
            fault: fault.map(|(cause, at)| Fault { game: number, line: self.lines_before(at) + 1, cause }),
            names_its_rules: named_variant(game) != Ok(None),
            annotations,
            unread: unread.unwrap_or_default().to_owned(),
        }
    }
}

impl Iterator for Replays<'_> {
    type Item = Replay;

    fn next(&mut self) -> Option<Replay> {
        let mut tokens = Tokens::new(self.text, self.place.at);
        let replay = Transcript::read(&mut tokens, self.limit).map(|game| self.replay(&game, tokens.at));
        let games = self.place.games + usize::from(replay.is_some());
        self.place = Bookmark { at: tokens.at, lines: self.lines_before(tokens.at), games };
        replay
    }
}

/// A game's moves as far as they are legal.
pub(super) struct Played {
    pub line: Line,
    /// As [`Replay::earlier`].
    pub earlier: Vec<Line>,
    /// The move that stopped it, and where that is.
    pub illegal: Option<(Cause, usize)>,
    /// For each ply and set-up, the index of the first of the written moves that it was made of.
    sources: Vec<usize>,
}

impl Played {
    /// The game's annotations up to any illegal move, each with the moves and set-ups before it.
    pub fn annotations(&self, game: &Transcript) -> Vec<(usize, Annotation)> {
        let end = self.illegal.as_ref().map_or(usize::MAX, |&(_, at)| at);
        let notes = game.notes.iter().filter(|note| note.at < end);
        notes
            .map(|note| (self.sources.partition_point(|&first| first < note.moves_before), note.annotation()))
            .collect()
    }
}

/// Plays a game's moves. A short jump that could be several is read every way, until later moves settle it.
pub(super) fn play(start: Line, game: &Transcript) -> Played {
    let (mut readings, mut matches, mut sources) = (vec![start], Vec::new(), Vec::new());
    let (mut next, mut illegal, mut earlier, mut plies) = (0, None, Vec::new(), 0);
    while let Some(written) = game.moves.get(next) {
        if written.is_setup() {
            match Position::from_fen(written.text, readings[0].variant()) {
                Ok(position) => {
                    plies += plies_between(&readings[0].end(), &position);
                    let line = Line::new(position, readings[0].capturing());
                    earlier.push(std::mem::replace(&mut readings, vec![line]).swap_remove(0));
                }
                Err(error) => {
                    illegal = Some((Cause::Setup(error), written.at));
                    break;
                }
            }
            sources.push(next);
            next += 1;
            continue;
        }
        let used = find_matches(&readings, &game.moves[next..], &mut matches);
        if matches.is_empty() {
            let number = earlier.first().unwrap_or(&readings[0]).move_number(plies);
            illegal = Some((illegal_move(number, readings[0].end().turn(), written), written.at));
            break;
        } else if let ([(_, route)], [line]) = (&matches[..], &mut readings[..]) {
            line.push_legal(*route);
        } else {
            readings = branch(readings, &matches);
        }
        sources.push(next);
        (next, plies) = (next + used, plies + 1);
    }
    Played { line: readings.swap_remove(0), earlier, illegal, sources }
}

/// What a move or a set-up counts for in numbering the moves. A set-up that keeps the turn takes one of each side.
pub(super) fn plies_between(before: &Position, after: &Position) -> usize {
    1 + usize::from(before.turn() == after.turn())
}

/// Finds the legal moves that the first written one could be, each with the index of its reading, and returns
/// how many written moves that takes. Whether they have dashes or crosses does not matter.
fn find_matches(readings: &[Line], written: &[Written], matches: &mut Vec<(usize, Route)>) -> usize {
    let variant = readings[0].variant();
    matches.clear();
    let Some(first) = written[0].route(variant) else { return 1 };
    // Some sites write each hop of a jump as a move. No reply can start where the jumper has just landed.
    let (mut joined, mut hops) = (first, 1);
    while let Some(longer) = written.get(hops).and_then(|next| joined.joined(next.route(variant)?)) {
        (joined, hops) = (longer, hops + 1);
    }
    for (wanted, used) in [(joined, hops), (first, 1)] {
        for (index, line) in readings.iter().enumerate() {
            line.end().for_each_route(line.capturing(), |route| {
                if route.is_shortened_to(&wanted) {
                    matches.push((index, route));
                }
            });
        }
        if !matches.is_empty() {
            // A path that is written in full is taken at its word, if later moves allow.
            matches.sort_by_key(|&(index, route)| (index, route != wanted));
            return used;
        }
    }
    1
}

/// The readings after each of the matches, without those that lead to the same position.
fn branch(readings: Vec<Line>, matches: &[(usize, Route)]) -> Vec<Line> {
    let (mut kept, mut ends) = (Vec::new(), Vec::new());
    for &(index, route) in matches {
        let end = readings[index].end().after(route);
        if kept.len() < MOST_READINGS && !ends.contains(&end) {
            kept.push((index, route));
            ends.push(end);
        }
    }
    // A reading is only copied where it forks, or a long game with one doubt would be copied at every move.
    let (mut sources, mut branched): (Vec<_>, _) = (readings.into_iter().map(Some).collect(), Vec::new());
    for (place, &(index, route)) in kept.iter().enumerate() {
        let is_needed_again = kept.get(place + 1).is_some_and(|&(other, _)| other == index);
        if let Some(mut line) = if is_needed_again { sources[index].clone() } else { sources[index].take() } {
            line.push_legal(route);
            branched.push(line);
        }
    }
    branched
}

fn illegal_move(number: usize, side: Side, written: &Written) -> Cause {
    let quoted = written.text.chars().take(QUOTED_CHARACTERS);
    Cause::Illegal {
        number,
        side,
        written: quoted.map(|character| if character.is_whitespace() { ' ' } else { character }).collect(),
    }
}
