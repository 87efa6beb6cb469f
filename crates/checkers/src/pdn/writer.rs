//! Writing PDN 3.0.

use std::fmt::Write;

use super::CAPTURING_TAG;
use crate::rules::{Capturing, Line, Position, Side};

/// The longest line of moves.
const WIDTH: usize = 79;
/// Tags that follow from the game itself, and so are never copied.
const DERIVED: [&str; 5] = ["Result", "GameType", "SetUp", "FEN", CAPTURING_TAG];

/// One game, with the given tags first and an empty line after it. `result` is `1-0` if Black won, `0-1`,
/// `1/2-1/2` or `*`; as PDN 3.0 asks, it goes in its tag, and a star ends the moves.
pub fn write(tags: &[(&str, &str)], line: &Line, result: &str) -> String {
    let mut text = String::new();
    let is_derived = |name: &str| DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name));
    for (name, value) in tags.iter().filter(|(name, _)| !is_derived(name)) {
        write_tag(&mut text, name, value);
    }
    write_tag(&mut text, "Result", result);
    write_tag(&mut text, "GameType", "21");
    if line.start() != Position::START {
        write_tag(&mut text, "FEN", &line.start().to_string());
    }
    if line.capturing() == Capturing::Optional {
        write_tag(&mut text, CAPTURING_TAG, "optional");
    }
    text.push('\n');
    write_moves(&mut text, line);
    text + "\n\n"
}

/// PDN 3.0 wants a capital at the start of a tag's name, so one that starts with no letter is left out.
fn write_tag(text: &mut String, name: &str, value: &str) {
    let mut letters = name.chars();
    let Some(first) = letters.next().filter(char::is_ascii_alphabetic) else { return };
    let _ = write!(text, "[{}{} \"", first.to_ascii_uppercase(), letters.as_str());
    for character in value.chars() {
        match character {
            '"' | '\\' => text.extend(['\\', character]),
            _ if character.is_control() => text.push(' '),
            _ => text.push(character),
        }
    }
    text.push_str("\"]\n");
}

fn write_moves(text: &mut String, line: &Line) {
    let numbered = line.moves().iter().enumerate().map(|(ply, route)| match line.positions()[ply].turn() {
        Side::Black => format!("{}. {route}", line.move_number(ply)),
        Side::Red if ply == 0 => format!("1... {route}"),
        Side::Red => route.to_string(),
    });
    let mut row_start = text.len();
    for word in numbered.chain(["*".to_owned()]) {
        if text.len() - row_start + 1 + word.len() > WIDTH {
            text.push('\n');
            row_start = text.len();
        } else if text.len() > row_start {
            text.push(' ');
        }
        text.push_str(&word);
    }
}
