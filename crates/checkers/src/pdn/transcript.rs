//! Gathering tokens into games: where one ends and the next begins, and what is only text between them.

use super::MOST_PLIES;
use super::fault::Cause;
use super::tokens::{Token, Tokens};
use crate::rules::Route;

/// Further tags of a game are passed over.
const MOST_TAGS: usize = 200;
/// Text with prose in it, and neither tags nor a result, is a game only if it has this many moves.
const CONVINCING_PLIES: usize = 6;

/// A move as the file has it.
pub(super) struct Written<'a> {
    pub text: &'a str,
    /// Its squares, if they are all on the board.
    pub route: Option<Route>,
    /// Where it is in the file.
    pub at: usize,
}

/// One game as it is written, not yet checked.
#[derive(Default)]
pub(super) struct Transcript<'a> {
    /// Where it begins in the file.
    pub start: usize,
    /// Names and escaped values, each name once, with where it is in the file.
    pub tags: Vec<(&'a str, &'a str, usize)>,
    pub moves: Vec<Written<'a>>,
    /// The result that ends the moves.
    pub result: Option<&'static str>,
    /// What stopped the reading of its moves, and where.
    pub broken: Option<(Cause, usize)>,
    /// How many move numbers it has.
    pub numbers: usize,
    has_prose: bool,
    /// The most line ends between two of its tags.
    tag_spacing: usize,
}

impl<'a> Transcript<'a> {
    /// Reads the next game.
    pub fn read(text: &'a str, tokens: &mut Tokens<'a>) -> Option<Self> {
        loop {
            let mut game = Self::default();
            let more = game.gather(text, tokens);
            let convincing = game.result.is_some() || !game.has_prose || game.moves.len() >= CONVINCING_PLIES;
            if !game.tags.is_empty() || (!game.moves.is_empty() && convincing) {
                return Some(game);
            } else if !more {
                return None;
            }
        }
    }

    /// A tag's escaped value and its place, unless it is missing or empty.
    pub fn tag(&self, wanted: &str) -> Option<(&'a str, usize)> {
        let (_, value, at) = self.tags.iter().find(|(name, ..)| name.eq_ignore_ascii_case(wanted))?;
        (!value.trim().is_empty()).then_some((value, *at))
    }

    fn has_begun(&self) -> bool {
        !self.tags.is_empty() || !self.moves.is_empty()
    }

    /// Takes tokens up to the game's end. Returns false if that is the end of the text.
    fn gather(&mut self, text: &'a str, tokens: &mut Tokens<'a>) -> bool {
        loop {
            let (before, begun) = (*tokens, self.has_begun());
            let Some(token) = tokens.next(begun) else { return false };
            if !begun {
                self.start = tokens.start;
            }
            match token {
                Token::Tag(name, value) => {
                    let gap = if begun { &text[before.at..tokens.start] } else { "" };
                    if !self.add_tag((name, value, tokens.start), gap.matches('\n').count()) {
                        *tokens = before;
                        return true;
                    }
                }
                Token::Prose | Token::Move(_, None) | Token::Result(_) if !begun => tokens.skip_line(),
                Token::Number | Token::Broken(_) if !begun => {}
                Token::Prose => self.has_prose = true,
                Token::Number => self.numbers += 1,
                Token::Result(result) => {
                    self.result = Some(result);
                    return true;
                }
                _ if self.broken.is_some() => {}
                Token::Broken(cause) => self.broken = Some((cause, tokens.start)),
                Token::Move(..) if self.moves.len() == MOST_PLIES => {
                    self.broken = Some((Cause::TooLong, tokens.start));
                }
                Token::Move(text, route) => self.moves.push(Written { text, route, at: tokens.start }),
            }
        }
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
            None if room => self.tags.push(tag),
            _ => {}
        }
        self.tag_spacing = self.tag_spacing.max(line_ends);
        true
    }
}
