//! A whole file for browsing: read a slice at a time into an index, from which any game is replayed.

use std::sync::Arc;

use sim::{FileError, Progress, Search};

use super::replay::Bookmark;
use super::{Fault, MOST_BYTES, MOST_GAMES, NO_GAMES, Replay, Replays, guess_variant, too_many_games};
use crate::rules::{Side, SideNames, Variant};

/// About how many bytes are read in the time of a search's node.
pub(super) const BYTES_A_NODE: usize = 3;
/// A title has at most this much of each name.
const MOST_NAME_CHARACTERS: usize = 60;

/// What a list shows of a game.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Its players, the first mover first; or its event, where they have no names.
    pub title: Box<str>,
    /// As [`Replay::result`].
    pub result: &'static str,
    /// Whether it has a fault.
    pub bad: bool,
    /// The values of all its tags, in lower case.
    words: Box<str>,
    pub(super) place: Bookmark,
}

impl Summary {
    fn of(game: &Replay, place: Bookmark) -> Self {
        let short = |text: &str| text.trim().chars().take(MOST_NAME_CHARACTERS).collect::<String>();
        let name = |side: Side| short(game.tag(SideNames::Draughts.of(side)));
        let first = game.line.variant().rules().first;
        let names = [name(first), name(first.other())];
        // Collections of problems fill in the players with their colours.
        let is_blank = |name: &str| {
            ["", "?", "-", "black", "white", "red"].iter().any(|blank| name.eq_ignore_ascii_case(blank))
        };
        let event = short(game.tag("Event"));
        let title = if names.iter().all(|name| is_blank(name)) && !is_blank(&event) {
            event
        } else if names.iter().all(String::is_empty) {
            "?".into()
        } else {
            names.map(|name| if name.is_empty() { "?".into() } else { name }).join(" – ")
        };
        let values: Vec<_> = game.tags.iter().map(|(_, value)| value.as_str()).collect();
        let words = values.join("\n").to_lowercase().into();
        Self { title: title.into(), result: game.result, bad: game.fault.is_some(), words, place }
    }
}

/// A file's text, and where its games are.
#[derive(Debug)]
pub struct PdnFile {
    /// Its name, for messages.
    pub name: String,
    /// The rules of the games that do not name their own.
    pub variant: Variant,
    /// Whether it has any such game.
    pub has_unnamed_rules: bool,
    text: Arc<String>,
    games: Vec<Summary>,
}

impl PdnFile {
    /// The games in order; at least one.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// The indices of the games whose tags contain every word of the query, in any case.
    pub fn find(&self, query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let words: Vec<_> = query.split_whitespace().collect();
        (0..self.games.len())
            .filter(|&index| words.iter().all(|word| self.games[index].words.contains(word)))
            .collect()
    }

    /// The game at an index, with all its tags, moves and notes.
    pub fn replay(&self, index: usize) -> Option<Replay> {
        Replays {
            text: &self.text,
            variant: self.variant,
            place: self.games.get(index)?.place,
            limit: usize::MAX,
        }
        .next()
    }

    /// Starts reading it again, by other rules.
    pub fn reread(&self, variant: Variant) -> Reader {
        Reader::of(self.name.clone(), Arc::clone(&self.text), Some(variant))
    }
}

/// How far the reading of a file has got.
#[derive(Clone, Debug)]
pub struct Reading {
    /// How much of the text has been read.
    pub percent: u8,
    /// At the end: the file, or why there is nothing in it to show.
    pub file: Option<Result<Arc<PdnFile>, FileError>>,
}

/// Reads a file without holding up a frame.
pub struct Reader {
    name: String,
    text: Arc<String>,
    variant: Option<Variant>,
    has_unnamed_rules: bool,
    place: Bookmark,
    games: Vec<Summary>,
    /// The first game's fault, for as long as every game has been of a kind that is not played here.
    other_game: Option<Fault>,
    file: Option<Result<Arc<PdnFile>, FileError>>,
}

impl Reader {
    /// Starts on a file's text, as [`sim::decode_text`] gives it. Games that do not name their rules are read
    /// by `variant`, or else by the rules that fit the first best.
    pub fn new(name: impl ToString, text: String, variant: Option<Variant>) -> Self {
        Self::of(name.to_string(), Arc::new(text), variant)
    }

    fn of(name: String, text: Arc<String>, variant: Option<Variant>) -> Self {
        let file = (text.len() > MOST_BYTES).then(|| Err(FileError::too_large(&name, MOST_BYTES)));
        let (place, games) = (Bookmark::default(), Vec::new());
        Self { name, text, variant, has_unnamed_rules: false, place, games, other_game: None, file }
    }

    /// Does all the work now.
    pub fn finish(mut self) -> Result<Arc<PdnFile>, FileError> {
        loop {
            self.advance(u32::MAX);
            if let Some(file) = self.file {
                return file;
            }
        }
    }

    /// Indexes the games that start before `limit`.
    fn read_games(&mut self, limit: usize) {
        let variant = *self.variant.get_or_insert_with(|| guess_variant(&self.text));
        let mut replays = Replays { text: &self.text, variant, place: self.place, limit };
        while self.games.len() <= MOST_GAMES
            && let Some(game) = replays.next()
        {
            if self.games.is_empty() || game.other_game().is_none() {
                self.other_game = game.other_game().cloned();
            }
            self.has_unnamed_rules |= !game.names_its_rules;
            self.games.push(Summary::of(&game, std::mem::replace(&mut self.place, replays.place)));
        }
        self.place = replays.place;
    }

    fn close(&mut self) -> Result<Arc<PdnFile>, FileError> {
        if let Some(fault) = &self.other_game {
            return Err(FileError::new(&self.name, &fault.cause).at_line(fault.line));
        } else if self.games.is_empty() {
            return Err(FileError::new(&self.name, NO_GAMES));
        } else if self.games.len() > MOST_GAMES {
            return Err(FileError::new(&self.name, too_many_games()));
        }
        Ok(Arc::new(PdnFile {
            name: self.name.clone(),
            variant: self.variant.unwrap_or_default(),
            has_unnamed_rules: self.has_unnamed_rules,
            text: Arc::clone(&self.text),
            games: std::mem::take(&mut self.games),
        }))
    }
}

impl Search for Reader {
    type Answer = Reading;

    fn advance(&mut self, nodes: u32) -> Progress {
        if self.file.is_none() {
            self.read_games(self.place.at.saturating_add(BYTES_A_NODE.saturating_mul(nodes as usize).max(1)));
            if self.place.at == self.text.len() || self.games.len() > MOST_GAMES {
                self.file = Some(self.close());
            }
        }
        if self.file.is_some() { Progress::Done } else { Progress::Working }
    }

    fn best(&self) -> Option<Reading> {
        let read = self.place.at as u64 * 100 / self.text.len().max(1) as u64;
        Some(Reading { percent: if self.file.is_some() { 100 } else { read as u8 }, file: self.file.clone() })
    }
}
