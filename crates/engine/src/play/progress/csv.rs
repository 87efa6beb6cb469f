//! The history as a table for spreadsheets.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::store::daily::date;
use crate::store::history::Line;
use crate::{Outcome, Seat, TICKS_PER_SECOND, Unit};

/// A column for each figure follows these.
const COLUMNS: [&str; 18] = [
    "date",
    "utc",
    "game",
    "mode",
    "name",
    "outcome",
    "assisted",
    "ai",
    "ranked",
    "daily",
    "seconds",
    "score",
    "unit",
    "result",
    "rules",
    "seed",
    "configuration",
    "run",
];

/// Writes a header, and a row for each run with the name of its game.
pub(crate) fn write(runs: &[(&str, &Line)], output: impl Write) -> io::Result<()> {
    let names: BTreeSet<_> = runs.iter().flat_map(|(_, line)| line.figures().into_keys()).collect();
    let heading = |name: &String| {
        if COLUMNS.contains(&name.as_str()) { format!("figure_{name}") } else { as_text(name) }
    };
    let mut table = csv::Writer::from_writer(output);
    table
        .write_record(COLUMNS.map(String::from).into_iter().chain(names.iter().map(heading)))
        .map_err(cause)?;
    for (game, line) in runs {
        let figures = line.figures();
        let figures = names.iter().map(|name| figures.get(name).map(u64::to_string).unwrap_or_default());
        table.write_record(row(game, line).into_iter().chain(figures)).map_err(cause)?;
    }
    table.flush()
}

/// The system's own error, by which a closed pipe is known.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

fn row(game: &str, line: &Line) -> [String; COLUMNS.len()] {
    let (head, details) = (&line.head, line.details());
    let seconds = |ticks: u64| format!("{:.2}", ticks as f64 / f64::from(TICKS_PER_SECOND));
    let outcome = match head.outcome {
        None => "abandoned",
        Some(Outcome::Won(Seat::FIRST)) => "won",
        Some(Outcome::Won(_)) => "lost",
        Some(Outcome::Drawn) => "drawn",
        Some(_) => "over",
    };
    let (score, unit) = match head.scores.first() {
        Some(score) if score.unit == Unit::Time => (seconds(score.value), "seconds"),
        Some(score) => (score.value.to_string(), if score.unit == Unit::Moves { "moves" } else { "points" }),
        None => (String::new(), ""),
    };
    [
        date(head.day()),
        format!("{:02}:{:02}:{:02}", head.time / 3600 % 24, head.time / 60 % 60, head.time % 60),
        game.to_owned(),
        as_text(&head.mode),
        as_text(&head.name),
        outcome.to_owned(),
        head.assisted.to_string(),
        head.ai.to_string(),
        (head.is_ranked() && !head.scores.is_empty()).to_string(),
        details.daily.map(date).unwrap_or_default(),
        if head.ticks == 0 { String::new() } else { seconds(head.ticks.into()) },
        score,
        unit.to_owned(),
        as_text(&details.words),
        as_text(&details.rules),
        if details.rules.is_empty() { String::new() } else { details.seed.to_string() },
        as_text(&details.config),
        format!("run-{:016x}", head.run),
    ]
}

/// A cell that no spreadsheet takes for a formula. Some split cells at semicolons or tabs whatever the
/// quotes, so a formula's sign gets its apostrophe after those too.
fn as_text(text: &str) -> String {
    let (mut cell, mut is_at_start) = (String::new(), true);
    for character in text.chars() {
        if is_at_start && "=+-@＝＋－＠".contains(character) {
            cell.push('\'');
        }
        cell.push(if character.is_control() { ' ' } else { character });
        is_at_start = character == ';' || (is_at_start && (character.is_whitespace() || character == '"'));
    }
    cell
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn no_text_becomes_a_formula() {
        let texts = ["=1+1", "+x", "-x", "@x", "\t=x", "a;=1", "\"=x", "Jean-Luc", "a=b"];
        assert_eq!(
            texts.map(as_text),
            ["'=1+1", "'+x", "'-x", "'@x", " '=x", "a;'=1", "\"'=x", "Jean-Luc", "a=b"]
        );
    }
}
