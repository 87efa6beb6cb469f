//! Splitting PDN into tags, moves, results, comments, marks and variations.

use super::fault::Cause;
use super::tags::{next_tag_line, setup, skip_spaces, tag_name, tag_value};
use super::{MOST_NESTING, Mark};
use crate::rules::{Route, Square};

/// The ways of writing a result, each with its clean form.
const RESULTS: [(&str, &str); 10] = [
    ("1/2-1/2", "1/2-1/2"),
    ("½-½", "1/2-1/2"),
    ("1-0", "1-0"),
    ("0-1", "0-1"),
    ("2-0", "1-0"),
    ("0-2", "0-1"),
    ("1-1", "1/2-1/2"),
    ("0-0", "0-0"),
    ("1/2", "1/2-1/2"),
    ("½", "1/2-1/2"),
];

pub(super) enum Token<'a> {
    /// A name and its value, still escaped.
    Tag(&'a str, &'a str),
    /// The FEN of a set-up command.
    Setup(&'a str),
    /// A move's text.
    Move(&'a str, Spelling),
    /// A result, in its clean form.
    Result(&'static str),
    /// A move's number, with its full stop.
    Number,
    /// Any other number.
    Figure,
    /// A word that is none of these.
    Prose,
    /// What stands in braces, in square brackets, or after a semicolon.
    Comment(&'a str),
    /// What stands in round brackets.
    Variation(&'a str),
    Mark(Mark),
    /// A comment or a variation that has no end.
    Broken(Cause),
}

/// How a move names its squares.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    Numbers(Route),
    /// By files and ranks, which mean different squares in different kinds of draughts.
    Cells,
    /// It is cut short, or a number is on no board.
    Unreadable,
    /// It is no move, but the FEN of a position that is set up in place of one.
    Setup,
}

/// A place in the text.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub text: &'a str,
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

/// The text after its spaces, and after one line end among them.
fn skip_line_break(text: &str) -> &str {
    let rest = skip_spaces(text);
    rest.strip_prefix('\n').map_or(rest, skip_spaces)
}

/// The text after a dash or a cross between two squares. A line may break on either side of it.
fn skip_joint(text: &str) -> Option<&str> {
    match skip_spaces(text).strip_prefix(is_joint) {
        Some(rest) => Some(skip_line_break(rest)),
        None => skip_line_break(text).strip_prefix(is_joint),
    }
}

/// The clean form of a result as a tag or the moves have it.
pub(super) fn read_result(text: &str) -> Option<&'static str> {
    let plain = || {
        text.chars()
            .filter(|other| !other.is_whitespace())
            .map(|other| if is_dash(other) { '-' } else { other })
    };
    RESULTS.into_iter().find(|(form, _)| plain().eq(form.chars())).map(|(_, clean)| clean)
}

/// The length of the numbers at the start of the text, with the dashes, crosses and strokes between them.
fn chain_length(text: &str) -> usize {
    let is_figure = |character: char| character.is_ascii_digit() || character == '½';
    let mut rest = text.trim_start_matches(is_figure);
    while let Some(next) = skip_joint(rest).or(rest.strip_prefix('/'))
        && next.starts_with(is_figure)
    {
        rest = next.trim_start_matches(is_figure);
    }
    text.len() - rest.len()
}

/// The squares of a chain of two or more numbers, if all are on some board.
fn read_chain(chain: &str) -> Option<Route> {
    let mut squares = chain.split(is_joint).map(|number| Square::numbered(number.trim_ascii().parse().ok()?));
    let mut route = Route::hop(squares.next()??, squares.next()??);
    for square in squares {
        route = route.then(square?)?;
    }
    Some(route)
}

/// The text after the file and rank that it starts with.
fn skip_cell(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'a'..=b'j' | b'A'..=b'J', b'1', b'0', ..] => Some(&text[3..]),
        [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9', ..] => Some(&text[2..]),
        _ => None,
    }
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
            if first.is_ascii_digit() || first == '½' {
                return Some(self.numbers());
            } else if first.is_alphabetic() {
                return Some(self.word());
            } else if let Some((name, after)) = tag_name(rest) {
                let (value, after) = tag_value(after);
                self.go_to(after);
                return Some(Token::Tag(name, value));
            } else if let Some((fen, after)) = setup(rest) {
                self.go_to(after);
                return Some(Token::Setup(fen));
            }
            self.at += first.len_utf8();
            let token = match first {
                '{' => Some(self.comment().map_or_else(Token::Broken, Token::Comment)),
                '.' | '…' | '\u{feff}' => None,
                _ if !in_game => Some(Token::Prose),
                '(' => Some(self.variation().map_or_else(Token::Broken, Token::Variation)),
                _ => self.sign(first),
            };
            if token.is_some() {
                return token;
            }
        }
    }

    /// Reads what belongs to a sign that has just been read.
    fn sign(&mut self, sign: char) -> Option<Token<'a>> {
        let rest = self.rest();
        match sign {
            '*' => {
                // A star on a move marks it as the only one, unless an empty line follows.
                let is_glued = self.text[..self.start].ends_with(|last: char| last.is_ascii_digit());
                let is_mark = is_glued && !skip_spaces(rest).starts_with("\n\n");
                Some(if is_mark { Token::Mark(Mark::ONLY_MOVE) } else { Token::Result("*") })
            }
            '!' | '?' => {
                self.go_to(rest.trim_start_matches(['!', '?']));
                let signs = &self.text[self.start..self.at];
                Mark::of_signs(&signs[..signs.len().min(2)]).map(Token::Mark)
            }
            '$' => {
                self.go_to(rest.trim_start_matches(|digit: char| digit.is_ascii_digit()));
                self.text[self.start + 1..self.at].parse().ok().map(|number| Token::Mark(Mark(number)))
            }
            '%' | ';' => {
                let line = rest.split_once('\n').map_or(rest, |(line, _)| line);
                self.at += line.len();
                Some(Token::Comment(line))
            }
            '[' => {
                // A remark in square brackets. A lone bracket hides nothing.
                let end =
                    rest.find([']', '[', '{', '(', '\n']).filter(|&end| rest[end..].starts_with(']'))?;
                self.at += end + 1;
                Some(Token::Comment(&self.text[self.start..self.at]))
            }
            _ => None,
        }
    }

    /// Reads a move, a result, a move's number or any other number.
    fn numbers(&mut self) -> Token<'a> {
        let chain = &self.rest()[..chain_length(self.rest())];
        self.at += chain.len();
        if chain.bytes().all(|byte| byte.is_ascii_digit()) {
            return match self.rest().chars().next() {
                Some('.') => Token::Number,
                Some(joint) if is_joint(joint) && chain.len() <= 2 => {
                    self.at += joint.len_utf8();
                    Token::Move(&self.text[self.start..self.at], Spelling::Unreadable)
                }
                _ => Token::Figure,
            };
        }
        let route = read_chain(chain).filter(|route| route.first() != route.last() || chain.len() > 3);
        // Of `1-50-1` and `17-10-1`, only the second is likely to be a jump.
        let is_glued =
            |route: &Route| chain.ends_with("0-1") && route.squares().iter().any(|at| at.number() > 32);
        if let Some(route) = route.filter(|route| !is_glued(route)) {
            return Token::Move(chain, Spelling::Numbers(route));
        } else if let Some(result) = read_result(chain).filter(|_| !chain.contains(['x', 'X'])) {
            return Token::Result(result);
        }
        // A result may be glued to the last move, as in `22-181-0`.
        for front in RESULTS[..4].iter().filter_map(|(form, _)| chain.strip_suffix(form)) {
            if let Some(route) = read_chain(front) {
                self.at = self.start + front.len();
                return Token::Move(front, Spelling::Numbers(route));
            }
        }
        let has_year = chain.split(|other: char| !other.is_ascii_digit()).any(|number| number.len() == 4);
        if has_year {
            Token::Prose
        } else {
            Token::Move(chain, route.map_or(Spelling::Unreadable, Spelling::Numbers))
        }
    }

    /// Reads a move by files and ranks, such as `c3-d4` or `c3e5g7`, or else a word.
    fn word(&mut self) -> Token<'a> {
        let (mut rest, mut cells) = (self.rest(), 0);
        while let Some(after) = skip_cell(skip_joint(rest).filter(|_| cells > 0).unwrap_or(rest)) {
            (rest, cells) = (after, cells + 1);
        }
        if cells >= 2 {
            self.go_to(rest);
            return Token::Move(&self.text[self.start..self.at], Spelling::Cells);
        }
        // Russian shorthand such as `cd4` is not read, and must not pass for a comment.
        if let [b'a'..=b'h', b'a'..=b'h', b'1'..=b'8', after @ ..] = &self.text.as_bytes()[self.start..]
            && !after.first().is_some_and(u8::is_ascii_alphanumeric)
        {
            self.at = self.start + 3;
            return Token::Move(&self.text[self.start..self.at], Spelling::Unreadable);
        }
        self.go_to(self.rest().trim_start_matches(char::is_alphabetic));
        Token::Prose
    }

    /// Reads a comment whose brace has been read. A comment may quote tags; but if another opens
    /// after them, or none closes, this one was left open and the tags are the next game's.
    fn comment(&mut self) -> Result<&'a str, Cause> {
        let start = self.at;
        loop {
            let rest = self.rest();
            let brace = rest.find(['{', '}']);
            let inside = &rest[..brace.unwrap_or(rest.len())];
            if rest[inside.len()..].starts_with('}') {
                self.at += inside.len() + 1;
                return Ok(&self.text[start..self.at - 1]);
            } else if let Some(end) = next_tag_line(inside).or(brace.is_none().then_some(rest.len())) {
                self.at += end;
                return Err(Cause::Unclosed("comment"));
            }
            self.at += inside.len() + 1;
        }
    }

    /// Finds the end of a variation whose bracket has been read.
    fn variation(&mut self) -> Result<&'a str, Cause> {
        let (start, mut depth, mut deepest) = (self.at, 1, 1);
        while depth > 0 {
            let rest = self.rest();
            let index = rest.find(['(', ')', '{', '\n']).unwrap_or(rest.len());
            self.at += rest.len().min(index + 1);
            match rest.as_bytes().get(index) {
                Some(b'(') => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
                Some(b')') => depth -= 1,
                Some(b'{') => {
                    self.comment()?;
                }
                Some(_) if tag_name(skip_spaces(self.rest())).is_none() => {}
                _ => break,
            }
        }
        match depth {
            _ if deepest > MOST_NESTING => Err(Cause::TooDeep),
            0 => Ok(&self.text[start..self.at - 1]),
            _ => Err(Cause::Unclosed("variation")),
        }
    }
}
