//! Openings: the deck of three-move ballots of American checkers, and the traditional names.

use std::sync::OnceLock;

use serde::Deserialize;
use sim::Rng;

use crate::rules::{Line, Position, Variant, read_move};

/// A three-move opening.
#[derive(Clone, Debug)]
pub struct Ballot {
    /// Its number, from 1 to 174.
    pub number: u8,
    /// Its nickname, or nothing.
    pub name: String,
    /// Its moves.
    pub line: Line,
    /// Whether it is held to be lost, and so is not in the deck.
    pub is_barred: bool,
}

struct Book {
    ballots: Vec<Ballot>,
    /// Each name, with the position that earns it.
    names: Vec<(String, Position)>,
}

#[derive(Default, Deserialize)]
struct WrittenBook {
    ballots: Vec<WrittenBallot>,
    names: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct WrittenBallot {
    number: u8,
    moves: String,
    #[serde(default)]
    name: String,
    #[serde(default)]
    barred: bool,
}

fn line_of(moves: &str) -> Option<Line> {
    let mut line = Line::default();
    for text in moves.split(' ') {
        line.push(read_move(text, Variant::American).ok()?).ok()?;
    }
    Some(line)
}

fn book() -> &'static Book {
    static BOOK: OnceLock<Book> = OnceLock::new();
    BOOK.get_or_init(|| {
        // The tests see to it that the file parses, and that its moves are legal.
        let written: WrittenBook =
            sim::parse_ron("openings.ron", sim::asset!("checkers/openings.ron")).unwrap_or_default();
        let ballot = |WrittenBallot { number, moves, name, barred }| {
            Some(Ballot { number, name, line: line_of(&moves)?, is_barred: barred })
        };
        let named = |(name, moves): (String, String)| Some((name, line_of(&moves)?.end()));
        Book {
            ballots: written.ballots.into_iter().filter_map(ballot).collect(),
            names: written.names.into_iter().filter_map(named).collect(),
        }
    })
}

/// The 156 ballots that tournaments draw from.
pub fn deck() -> Vec<&'static Ballot> {
    book().ballots.iter().filter(|ballot| !ballot.is_barred).collect()
}

/// The ballot of the deck with a number.
pub fn numbered(number: u8) -> Option<&'static Ballot> {
    deck().into_iter().find(|ballot| ballot.number == number)
}

/// Draws a ballot from the deck, other than the one that ends in `last`.
pub fn draw(rng: &mut Rng, last: Option<Position>) -> Line {
    let mut deck = deck();
    deck.retain(|ballot| Some(ballot.line.end()) != last);
    deck.get(rng.below(deck.len() as u32) as usize).map(|ballot| ballot.line.clone()).unwrap_or_default()
}

/// The ballot that a line began with, in whatever order its moves were made.
pub fn ballot_of(line: &Line) -> Option<&'static Ballot> {
    let position = *line.positions().get(3).filter(|_| line.start() == Position::START)?;
    book().ballots.iter().find(|ballot| ballot.line.end() == position)
}

/// The traditional name of the last named position that a line has passed through.
pub fn traditional_name(line: &Line) -> Option<&'static str> {
    /// No name goes deeper than this.
    const PLIES: usize = 12;
    let name_of =
        |position| book().names.iter().find(|(_, named)| named == position).map(|(name, _)| name.as_str());
    line.positions().iter().take(PLIES).rev().find_map(name_of)
}

/// What the board calls a line's opening: `Ballot 68 White Doctor · Denny`.
pub fn describe(line: &Line) -> Option<String> {
    let ballot = ballot_of(line).map(|ballot| {
        let kind = if ballot.is_barred { "Barred" } else { "Ballot" };
        format!("{kind} {} {}", ballot.number, ballot.name).trim_end().to_owned()
    });
    match (ballot, traditional_name(line)) {
        (Some(ballot), Some(name)) => Some(format!("{ballot} · {name}")),
        (ballot, name) => ballot.or(name.map(String::from)),
    }
}

/// Up to `plies` random moves from the start, for tests and training.
pub fn random_line(variant: Variant, plies: u32, rng: &mut Rng) -> Line {
    let mut line = Line::starting(variant);
    for _ in 0..plies {
        let routes = line.end().routes(line.capturing());
        let Some(&route) = routes.get(rng.below(routes.len() as u32) as usize) else { break };
        line.push_legal(route);
    }
    line
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_deck_has_156_different_openings_of_the_174() {
        assert_eq!((book().ballots.len(), book().names.len()), (174, 36));
        assert_eq!(deck().iter().map(|ballot| ballot.line.end()).collect::<HashSet<_>>().len(), 156);
        assert!(numbered(3).is_none() && numbered(174).is_some());
    }

    #[test]
    fn draws_reach_the_whole_deck_and_never_repeat_the_last() {
        let (mut rng, mut last, mut seen) = (Rng::new(1), None, HashSet::new());
        for _ in 0..3000 {
            let drawn = draw(&mut rng, last);
            assert!(last != Some(drawn.end()) && !ballot_of(&drawn).unwrap().is_barred);
            last = Some(drawn.end());
            seen.insert(drawn.end());
        }
        assert_eq!(seen.len(), 156);
    }

    #[test]
    fn an_opening_is_named_by_its_positions_in_any_order_of_moves() {
        let cases = [
            ("11-15", "Old Faithful"),
            ("10-14 22-18 12-16", "Ballot 68 White Doctor · Denny"),
            ("12-16 22-18 10-14", "Ballot 68 White Doctor · Dundee"),
            ("11-15 23-19 8-11 22-17 4-8 17-13", "Ballot 126 · Old Fourteenth"),
            ("9-14 23-19 10-15", "Barred 48 Rattlesnake · Double Corner"),
        ];
        for (moves, name) in cases {
            assert_eq!(describe(&line_of(moves).unwrap()).as_deref(), Some(name));
        }
        assert_eq!(describe(&Line::default()), None);
    }
}
