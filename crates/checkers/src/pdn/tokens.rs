//! Splitting PDN into tags, moves and results. Comments, variations and annotations are passed over.

use super::MOST_NESTING;
use super::fault::Cause;
use crate::rules::{Route, Square, read_move};

/// Tags that are recognised even without quotes round their values.
const WELL_KNOWN: [&str; 9] =
    ["Event", "Site", "Date", "Round", "Black", "White", "Result", "FEN", "GameType"];

/// The ways of writing a result, each with its clean form. The two-point forms are those of other draughts.
const RESULTS: [(&str, &str); 10] = [
    ("1/2-1/2", "1/2-1/2"),
    ("½-½", "1/2-1/2"),
    ("1-0", "1-0"),
    ("0-1", "0-1"),
    ("2-0", "1-0"),
    ("0-2", "0-1"),
    ("1-1", "1/2-1/2"),
    ("0-0", "*"),
    ("1/2", "1/2-1/2"),
    ("½", "1/2-1/2"),
];

pub(super) enum Token<'a> {
    /// A name and its value, still escaped.
    Tag(&'a str, &'a str),
    /// A move's text, and its squares if they are all on the board.
    Move(&'a str, Option<Route>),
    /// A result, in its clean form.
    Result(&'static str),
    /// A move's number, with its full stop.
    Number,
    /// A word that is none of these.
    Prose,
    /// A comment or a variation that cannot be passed over.
    Broken(Cause),
}

/// A place in the text.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// Where the last token began.
    pub start: usize,
    /// Where the next is looked for.
    pub at: usize,
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

fn is_joint(character: char) -> bool {
    is_dash(character) || matches!(character, 'x' | 'X' | '×' | ':')
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„')
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\u{a0}'])
}

fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// The clean form of a result as a tag or the moves have it.
pub(super) fn read_result(text: &str) -> Option<&'static str> {
    let plain =
        || text.chars().filter(|&other| other != ' ').map(|other| if is_dash(other) { '-' } else { other });
    RESULTS.into_iter().find(|(form, _)| plain().eq(form.chars())).map(|(_, clean)| clean)
}

/// If the text starts like a tag, the tag's name and what follows it.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = skip_spaces(text.strip_prefix('[')?);
    let length = inside.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count();
    let (name, rest) = (&inside[..length], skip_spaces(&inside[length..]));
    (length > 0 && rest.starts_with(is_quote) || WELL_KNOWN.contains(&name)).then_some((name, rest))
}

/// Where in the text a line first begins with a tag.
fn next_tag_line(text: &str) -> Option<usize> {
    let mut line_ends = text.match_indices('\n').map(|(index, _)| index);
    line_ends.find(|index| tag_name(skip_spaces(&text[index + 1..])).is_some())
}

/// Splits what follows a tag's name into its value and the text after the tag. People leave quotes in
/// names unescaped, so only one that a bracket follows ends the value; failing that, the line does.
fn tag_value(text: &str) -> (&str, &str) {
    let quoted = text.strip_prefix(is_quote);
    let (body, mut escaped) = (quoted.unwrap_or(text), false);
    let closes = |character| character == '"' || (is_quote(character) && !text.starts_with('"'));
    let mut line = body.len();
    for (index, character) in body.char_indices() {
        let after = &body[index + character.len_utf8()..];
        match character {
            '\n' => {
                line = index;
                break;
            }
            ']' if quoted.is_none() => return (body[..index].trim(), after),
            _ if closes(character) && !escaped => {
                if let Some(after) = skip_spaces(after).strip_prefix(']') {
                    return (&body[..index], after);
                }
            }
            _ => {}
        }
        escaped = character == '\\' && !escaped;
    }
    (body[..line].trim_end().trim_end_matches(']').trim_end_matches(is_quote), &body[line..])
}

/// The length of the numbers at the start of the text, with the dashes, crosses and strokes between them.
fn chain_length(text: &str) -> usize {
    let is_figure = |character: char| character.is_ascii_digit() || character == '½';
    let mut rest = text.trim_start_matches(is_figure);
    while let Some(next) =
        skip_spaces(rest).strip_prefix(is_joint).map(skip_spaces).or(rest.strip_prefix('/'))
        && next.starts_with(is_figure)
    {
        rest = next.trim_start_matches(is_figure);
    }
    text.len() - rest.len()
}

/// The squares of a chain of two or more numbers, if all are on the board.
fn read_chain(chain: &str) -> Option<Route> {
    let mut squares = chain.split(is_joint).map(|number| Square::numbered(number.trim_ascii().parse().ok()?));
    let start = Route::hop(squares.next()??, squares.next()??);
    squares.try_fold(start, |route, square| route.then(square?))
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, start: at, at }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn go_to(&mut self, rest: &str) {
        self.at = self.text.len() - rest.len();
    }

    /// Passes over the rest of the line, or as much of it as comes before a tag.
    pub fn skip_line(&mut self) {
        let rest = self.rest();
        let mut stops = rest.match_indices(['\n', '[']);
        let stop = stops.find(|&(index, found)| found == "\n" || tag_name(&rest[index..]).is_some());
        self.at += stop.map_or(rest.len(), |(index, _)| index);
    }

    /// The next token. Between games, brackets and signs are only prose.
    pub fn next(&mut self, in_game: bool) -> Option<Token<'a>> {
        loop {
            self.go_to(self.rest().trim_start());
            self.start = self.at;
            let rest = self.rest();
            let first = rest.chars().next()?;
            if let Some((name, after)) = tag_name(rest) {
                let (value, after) = tag_value(after);
                self.go_to(after);
                return Some(Token::Tag(name, value));
            } else if first.is_ascii_digit() || first == '½' {
                match self.numbers() {
                    Some(token) => return Some(token),
                    None => continue,
                }
            } else if first.is_alphabetic() {
                return Some(self.word());
            }
            self.at += first.len_utf8();
            let glued = self.text[..self.start].ends_with(|last: char| last.is_ascii_digit());
            let passed = match first {
                '{' => self.comment(),
                '.' | '…' | '\u{feff}' => Ok(()),
                _ if !in_game => return Some(Token::Prose),
                '(' => self.variation(),
                // A star on a move marks it as the only one, unless an empty line follows.
                '*' if !glued || skip_spaces(self.rest()).starts_with("\n\n") => {
                    return Some(Token::Result("*"));
                }
                _ => {
                    self.sign(first);
                    Ok(())
                }
            };
            if let Err(cause) = passed {
                return Some(Token::Broken(cause));
            }
        }
    }

    /// Passes over what belongs to a sign that has just been read.
    fn sign(&mut self, sign: char) {
        let rest = self.rest();
        match sign {
            '%' | ';' => self.at += first_line(rest).len(),
            '$' => self.go_to(rest.trim_start_matches(|digit: char| digit.is_ascii_digit())),
            '[' => {
                // A remark in square brackets. A lone bracket hides nothing.
                let end = rest.find([']', '[', '{', '(', '\n']).filter(|&end| rest[end..].starts_with(']'));
                self.at += end.unwrap_or(0);
            }
            _ => {}
        }
    }

    /// Reads a move, a result or a move's number. Any other number is nothing.
    fn numbers(&mut self) -> Option<Token<'a>> {
        let chain = &self.rest()[..chain_length(self.rest())];
        self.at += chain.len();
        if chain.bytes().all(|byte| byte.is_ascii_digit()) {
            if self.rest().starts_with(is_joint) {
                self.at += self.rest().chars().next().map_or(0, char::len_utf8);
                return Some(Token::Move(&self.text[self.start..self.at], None));
            }
            return self.rest().starts_with('.').then_some(Token::Number);
        }
        let route = read_chain(chain);
        if route.is_some_and(|route| route.first() != route.last() || chain.len() > 3) {
            return Some(Token::Move(chain, route));
        } else if let Some(result) = read_result(chain).filter(|_| !chain.contains(['x', 'X'])) {
            return Some(Token::Result(result));
        }
        // A result may be glued to the last move, as in `22-181-0`.
        let glued = RESULTS[..4].iter().filter_map(|(form, _)| chain.strip_suffix(form));
        let (chain, route) = glued
            .map(|front| (front, read_chain(front)))
            .find(|(_, route)| route.is_some())
            .unwrap_or((chain, route));
        self.at = self.start + chain.len();
        Some(Token::Move(chain, route))
    }

    /// Reads a move by files and ranks, such as `c3-d4`, or else a word.
    fn word(&mut self) -> Token<'a> {
        let rest = self.rest();
        if matches!(
            rest.as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', b'-' | b'x' | b':', b'a'..=b'h', b'1'..=b'8', ..]
        ) {
            let after = rest.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || is_joint(next));
            self.go_to(after);
            let written = &self.text[self.start..self.at];
            return Token::Move(written, read_move(written).ok());
        }
        self.go_to(rest.trim_start_matches(char::is_alphabetic));
        Token::Prose
    }

    /// Passes over a comment whose brace has been read. A comment may quote tags; but if another opens
    /// after them, or none closes, this one was left open and the tags are the next game's.
    fn comment(&mut self) -> Result<(), Cause> {
        loop {
            let rest = self.rest();
            let brace = rest.find(['{', '}']);
            let inside = &rest[..brace.unwrap_or(rest.len())];
            let closed = rest[inside.len()..].starts_with('}');
            if let Some(end) =
                (!closed).then(|| next_tag_line(inside).or(brace.is_none().then_some(rest.len()))).flatten()
            {
                self.at += end;
                return Err(Cause::Unclosed("comment"));
            }
            self.at += inside.len() + 1;
            if closed {
                return Ok(());
            }
        }
    }

    /// Passes over a variation whose bracket has been read.
    fn variation(&mut self) -> Result<(), Cause> {
        let (mut depth, mut deepest) = (1, 1);
        while depth > 0 {
            let rest = self.rest();
            let index = rest.find(['(', ')', '{', '\n']).unwrap_or(rest.len());
            self.at += rest.len().min(index + 1);
            match rest.as_bytes().get(index) {
                Some(b'(') => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
                Some(b')') => depth -= 1,
                Some(b'{') => self.comment()?,
                Some(_) if tag_name(skip_spaces(self.rest())).is_none() => {}
                _ => break,
            }
        }
        match depth {
            _ if deepest > MOST_NESTING => Err(Cause::TooDeep),
            0 => Ok(()),
            _ => Err(Cause::Unclosed("variation")),
        }
    }
}
