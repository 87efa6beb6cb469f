//! Writing PDN 3.0.

use std::fmt::Write;

use super::kind::game_type;
use super::tokens::read_result;
use super::{CAPTURING_TAG, NodeId, Notebook, Replay};
use crate::rules::{Capturing, Line, Notation, Route, Side};

/// The longest line of moves.
const WIDTH: usize = 79;
/// Tags that follow from the game itself.
const DERIVED: [&str; 5] = ["Result", "GameType", "SetUp", "FEN", CAPTURING_TAG];

/// A game's tags and moves alone, with an empty line after it. As PDN 3.0 asks, the result goes in its tag, a
/// star ends the moves, and a tag's name starts with a capital: one that starts with no letter is left out.
pub fn write(tags: &[(String, String)], line: &Line, result: &'static str) -> String {
    write_plainly(tags, Notebook::new(line), result)
}

/// The same for a game of a file.
pub fn write_moves(game: &Replay) -> String {
    write_plainly(&game.tags, game.notebook_with(&[]), game.result)
}

fn write_plainly(tags: &[(String, String)], mut notebook: Notebook, result: &'static str) -> String {
    let is_copied = |(name, _): &&(String, String)| {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && !DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
    };
    (notebook.tags, notebook.result) = (tags.iter().filter(is_copied).cloned().collect(), result);
    write_notebook(&notebook)
}

/// A game with every tag, comment, mark and variation, and an empty line after it.
pub fn write_notebook(notebook: &Notebook) -> String {
    let mut writer = Writer { notebook, text: String::new(), row_start: 0 };
    for (name, value) in tags(notebook) {
        writer.tag(&name, &value);
    }
    writer.text.push('\n');
    writer.row_start = writer.text.len();
    writer.notes(NodeId::ROOT);
    if let Some(&first) = notebook.children(NodeId::ROOT).first() {
        if notebook.route(first).is_none() {
            // A reader takes the first set-up for the start.
            writer.word(&writer.move_text(NodeId::ROOT));
        }
        // American problems number White's first move `1.`, and some programs read nothing else.
        let start = notebook.position(NodeId::ROOT);
        let is_reply = start.rules().first == Side::Red && start.turn() == Side::Black;
        writer.line(first, usize::from(is_reply), true);
    }
    writer.word("*");
    writer.text + "\n\n"
}

/// The notebook's own tags, with those that follow from the game put right or added.
fn tags(notebook: &Notebook) -> Vec<(String, String)> {
    let (mut tags, start) = (notebook.tags.clone(), notebook.position(NodeId::ROOT));
    let mut set =
        |name: &str, value: String| match tags.iter_mut().find(|tag| tag.0.eq_ignore_ascii_case(name)) {
            Some(tag) => *tag = (name.into(), value),
            None => tags.push((name.into(), value)),
        };
    if read_result(notebook.tag("Result")) != Some(notebook.result) {
        set("Result", notebook.result.into());
    }
    if game_type(notebook.tag("GameType")) != Some(start.rules().game_type) {
        set("GameType", start.rules().game_type.to_string());
    }
    if !start.is_start() || !notebook.tag("FEN").is_empty() {
        set("FEN", start.to_string());
    }
    if notebook.capturing() == Capturing::Optional {
        set(CAPTURING_TAG, "optional".into());
    }
    tags
}

struct Writer<'a> {
    notebook: &'a Notebook,
    text: String,
    /// Where the last line of the text begins.
    row_start: usize,
}

impl Writer<'_> {
    fn tag(&mut self, name: &str, value: &str) {
        let mut letters = name.chars();
        let Some(first) = letters.next() else { return };
        let _ = write!(self.text, "[{}{} \"", first.to_ascii_uppercase(), letters.as_str());
        for character in value.chars() {
            match character {
                '"' | '\\' => self.text.extend(['\\', character]),
                _ if character.is_control() => self.text.push(' '),
                _ => self.text.push(character),
            }
        }
        self.text.push_str("\"]\n");
    }

    /// Adds a word after a space, or on a new line. None starts with a sign that means something there.
    fn word(&mut self, word: &str) {
        if self.text.len() - self.row_start + 1 + word.len() > WIDTH && !word.starts_with(['[', '%']) {
            self.text.push('\n');
            self.row_start = self.text.len();
        } else if self.text.len() > self.row_start {
            self.text.push(' ');
        }
        self.text.push_str(word);
    }

    fn comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            for word in format!("{{{comment}}}").split(' ') {
                self.word(word);
            }
        }
    }

    fn notes(&mut self, node: NodeId) {
        let notes = self.notebook.notes(node);
        self.comment(&notes.comment);
        for aside in &notes.asides {
            self.word(&format!("({aside})"));
        }
    }

    /// Writes the line that starts with a node's move, which has `ply` plies before it. The main line has
    /// no number twice, as in `2. 8-11 {Good} 2... 22-17`, since some programs then lose moves.
    fn line(&mut self, first: NodeId, mut ply: usize, is_main: bool) {
        let (notebook, mut is_interrupted) = (self.notebook, true);
        let nodes = std::iter::successors(Some(first), |&node| notebook.children(node).first().copied());
        for node in nodes {
            let (notes, is_setup) = (notebook.notes(node), notebook.route(node).is_none());
            self.comment(&notes.preface);
            let mut word = match ply % 2 {
                _ if is_setup => String::new(),
                0 => format!("{}. ", ply / 2 + 1),
                _ if is_interrupted => format!("{}... ", ply / 2 + 1),
                _ => String::new(),
            };
            word.push_str(&self.move_text(node));
            for (index, mark) in notes.marks.iter().enumerate() {
                let _ = match mark.signs().filter(|_| index == 0 && !is_setup) {
                    Some(signs) => write!(word, "{signs}"),
                    None => write!(word, " ${}", mark.0),
                };
            }
            self.word(&word);
            self.notes(node);
            let variations = notebook.siblings(node).strip_prefix(&[node]).unwrap_or_default();
            for &variation in variations {
                self.word("(");
                self.line(variation, ply, false);
                self.word(")");
            }
            is_interrupted = is_setup || (!is_main && (notes.has_words() || !variations.is_empty()));
            ply += notebook.plies_of(node);
        }
    }

    /// An American jump has its whole path. The other kinds write only its ends, unless those leave a doubt.
    fn move_text(&self, node: NodeId) -> String {
        let notebook = self.notebook;
        let Some((parent, route)) = notebook.parent(node).zip(notebook.route(node)) else {
            return format!("/FEN \"{}\"/", notebook.position(node));
        };
        let is_alike = |other: &&Route| other.shortened() == route.shortened();
        let is_clear = || {
            notebook.position(parent).distinct_routes(notebook.capturing()).iter().filter(is_alike).count()
                == 1
        };
        let is_shortened = route.captures() > 1 && !notebook.variant().is_american() && is_clear();
        let route = if is_shortened { route.shortened() } else { route };
        // Russian players write a colon, but every reader knows the cross and some know nothing else.
        Notation::of_files(notebook.variant()).route(route).replace(':', "x")
    }
}
