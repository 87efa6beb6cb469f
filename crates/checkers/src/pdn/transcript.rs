//! Gathering tokens into games: where one ends and the next begins, and what is only text between them.

use super::annotations::Annotation;
use super::fault::Cause;
use super::tokens::{Spelling, Token, Tokens};
use super::{MOST_GAME_BYTES, MOST_PLIES, Mark};
use crate::rules::{Route, Variant, read_move};

/// Further tags of a game are passed over.
const MOST_TAGS: usize = 200;
/// Text with prose in it, and neither tags nor a result, is a game only if it has this many moves.
const CONVINCING_PLIES: usize = 6;

/// A move as the file has it.
pub(super) struct Written<'a> {
    pub text: &'a str,
    spelling: Spelling,
    /// Where it is in the file.
    pub at: usize,
}

impl Written<'_> {
    /// Its squares, unless they are on no board.
    pub fn route(&self, variant: Variant) -> Option<Route> {
        match self.spelling {
            Spelling::Numbers(route) => Some(route),
            Spelling::Cells => read_move(self.text, variant).ok(),
            Spelling::Unreadable | Spelling::Setup => None,
        }
    }

    /// Whether its text is a position to go on from.
    pub fn is_setup(&self) -> bool {
        self.spelling == Spelling::Setup
    }

    /// Whether none of its numbers is above 32.
    pub fn is_on_small_board(&self) -> bool {
        match self.spelling {
            Spelling::Numbers(route) => route.squares().iter().all(|square| square.number() <= 32),
            spelling => spelling == Spelling::Cells,
        }
    }
}

/// Something among the moves that is not one.
pub(super) struct Note<'a> {
    pub moves_before: usize,
    /// Where it is in the file.
    pub at: usize,
    kind: NoteKind,
    text: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
enum NoteKind {
    Comment,
    Prose,
    Variation,
    Mark(Mark),
}

impl Note<'_> {
    pub fn annotation(&self) -> Annotation {
        match self.kind {
            NoteKind::Comment | NoteKind::Prose => Annotation::Comment(self.text.to_owned()),
            NoteKind::Mark(mark) => Annotation::Mark(mark),
            NoteKind::Variation => Mark::of_signs(self.text)
                .map_or_else(|| Annotation::Variation(self.text.trim().to_owned()), Annotation::Mark),
        }
    }
}

/// One game as it is written, not yet checked.
#[derive(Default)]
pub(super) struct Transcript<'a> {
    /// Where it begins in the file.
    pub start: usize,
    /// Names and escaped values, with where they are in the file. Of a repeated name, the first counts.
    pub tags: Vec<(&'a str, &'a str, usize)>,
    pub moves: Vec<Written<'a>>,
    pub notes: Vec<Note<'a>>,
    /// The result that ends the moves.
    pub result: Option<&'static str>,
    /// What stopped the reading of its moves, and where.
    pub broken: Option<(Cause, usize)>,
    /// How many move numbers it has.
    pub numbers: usize,
    has_prose: bool,
    /// Whether a set-up command has given its start.
    has_setup: bool,
    /// The most line ends between two of its tags.
    tag_spacing: usize,
}

impl<'a> Transcript<'a> {
    /// Reads the next game, unless it starts at `limit` or later.
    pub fn read(tokens: &mut Tokens<'a>, limit: usize) -> Option<Self> {
        loop {
            let mut game = Self::default();
            let more = game.gather(tokens, limit);
            let convincing = game.result.is_some() || !game.has_prose || game.moves.len() >= CONVINCING_PLIES;
            if !game.tags.is_empty() || (!game.moves.is_empty() && convincing) {
                return Some(game);
            } else if !more {
                return None;
            }
        }
    }

    /// Reads the inside of a variation, unless it holds more than moves and their notes.
    pub fn read_variation(text: &'a str) -> Option<Self> {
        let (mut variation, mut tokens) = (Self::default(), Tokens::new(text, 0));
        while let Some(token) = tokens.next(true) {
            match token {
                Token::Tag(..) => return None,
                Token::Result(_) => variation.add(Token::Prose, &tokens),
                _ => variation.add(token, &tokens),
            }
        }
        (variation.broken.is_none() && !variation.moves.is_empty()).then_some(variation)
    }

    /// A tag's escaped value and its place, unless it is missing or empty.
    pub fn tag(&self, wanted: &str) -> Option<(&'a str, usize)> {
        let (_, value, at) = self.tags.iter().find(|(name, ..)| name.eq_ignore_ascii_case(wanted))?;
        (!value.trim().is_empty()).then_some((value, *at))
    }

    /// Takes tokens up to the game's end. Returns false if that is the end of the text, or the limit.
    fn gather(&mut self, tokens: &mut Tokens<'a>, limit: usize) -> bool {
        loop {
            let (before, begun) = (*tokens, !self.tags.is_empty() || !self.moves.is_empty());
            let Some(token) = tokens.next(begun) else { return false };
            if !begun {
                if tokens.start >= limit {
                    tokens.at = tokens.start;
                    return false;
                }
                self.start = tokens.start;
            }
            let is_ours = match token {
                Token::Tag(name, value) => {
                    let gap = if begun { &tokens.text[before.at..tokens.start] } else { "" };
                    self.add_tag((name, value, tokens.start), gap.matches('\n').count())
                }
                Token::Setup(fen) if self.moves.is_empty() && !self.has_setup => {
                    self.has_setup = true;
                    self.tags.retain(|(name, ..)| !name.eq_ignore_ascii_case("FEN"));
                    self.tags.push(("FEN", fen, tokens.start));
                    true
                }
                Token::Prose | Token::Move(_, Spelling::Unreadable) | Token::Result(_) if !begun => {
                    tokens.skip_line();
                    true
                }
                Token::Number | Token::Figure | Token::Broken(_) if !begun => true,
                Token::Result(result) => {
                    self.result = Some(result);
                    self.take_closing_comment(tokens);
                    return true;
                }
                _ => {
                    self.add(token, tokens);
                    true
                }
            };
            if !is_ours {
                *tokens = before;
                return true;
            }
        }
    }

    /// Takes a comment that stands beside the result, as in `1-0 {on time}`.
    fn take_closing_comment(&mut self, tokens: &mut Tokens<'a>) {
        let mut ahead = *tokens;
        if tokens.text[tokens.at..].trim_start_matches(' ').starts_with('{')
            && let Some(comment @ Token::Comment(_)) = ahead.next(true)
        {
            self.add(comment, &ahead);
            *tokens = ahead;
        }
    }

    /// Adds the token that has just been read among the moves.
    fn add(&mut self, token: Token<'a>, tokens: &Tokens<'a>) {
        let (at, moves_before) = (tokens.start, self.moves.len());
        self.has_prose |= matches!(token, Token::Prose);
        self.numbers += usize::from(matches!(token, Token::Number));
        match token {
            _ if self.broken.is_some() => {}
            Token::Broken(cause) => self.broken = Some((cause, at)),
            Token::Move(..) | Token::Setup(_) if moves_before == MOST_PLIES => {
                self.broken = Some((Cause::TooLong, at))
            }
            Token::Move(text, spelling) => self.moves.push(Written { text, spelling, at }),
            Token::Setup(text) => self.moves.push(Written { text, spelling: Spelling::Setup, at }),
            _ if self.notes.first().is_some_and(|first| at - first.at > MOST_GAME_BYTES) => {}
            _ => self.add_note(token, tokens),
        }
    }

    fn add_note(&mut self, token: Token<'a>, tokens: &Tokens<'a>) {
        let (at, moves_before) = (tokens.start, self.moves.len());
        // Words outside braces are kept as one comment, with the figures and signs among them.
        if let Some(last) = self.notes.last_mut()
            && (last.kind, last.moves_before) == (NoteKind::Prose, moves_before)
            && matches!(token, Token::Prose | Token::Figure | Token::Mark(_))
        {
            last.text = &tokens.text[last.at..tokens.at];
            return;
        }
        let (kind, text) = match token {
            Token::Prose => (NoteKind::Prose, &tokens.text[at..tokens.at]),
            Token::Comment(text) => (NoteKind::Comment, text),
            Token::Variation(text) => (NoteKind::Variation, text),
            Token::Mark(mark) => (NoteKind::Mark(mark), ""),
            _ => return,
        };
        self.notes.push(Note { moves_before, at, kind, text });
    }

    /// Adds a tag that comes `line_ends` after the last token, unless it belongs to the next game.
    fn add_tag(&mut self, tag: (&'a str, &'a str, usize), line_ends: usize) -> bool {
        let room = self.tags.len() < MOST_TAGS;
        let earlier = self.tags.iter_mut().find(|(name, ..)| name.eq_ignore_ascii_case(tag.0));
        // A game may have neither moves nor a result. Only a tag repeated after a gap shows where it ends.
        let after_gap = line_ends > self.tag_spacing.max(1);
        if !self.moves.is_empty()
            || self.numbers > 0
            || self.broken.is_some()
            || (earlier.is_some() && after_gap)
        {
            return false;
        }
        match earlier {
            Some(earlier) if earlier.1.trim().is_empty() => *earlier = tag,
            Some(earlier) if earlier.1 == tag.1 || tag.1.trim().is_empty() => {}
            _ if room => self.tags.push(tag),
            _ => {}
        }
        self.tag_spacing = self.tag_spacing.max(line_ends);
        true
    }
}
