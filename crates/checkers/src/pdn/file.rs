//! A whole file for browsing: read a slice at a time into an index, from which any game is replayed.

use std::sync::Arc;

use sim::{FileError, Progress, Search};

use super::replay::Bookmark;
use super::{Fault, MOST_BYTES, MOST_GAMES, NO_GAMES, Replay, Replays, too_many_games};

/// About how many bytes are read in the time of a search's node.
const BYTES_A_NODE: usize = 3;

/// What a list shows of a game. A missing tag is empty.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Its number in the file, from 1.
    pub number: usize,
    /// Who moved first.
    pub black: String,
    /// Who moved second.
    pub white: String,
    /// The `Event` tag.
    pub event: String,
    /// The `Date` tag.
    pub date: String,
    /// `1-0` if Black won, `0-1`, `1/2-1/2` or `*`.
    pub result: &'static str,
    /// How many plies can be replayed.
    pub plies: usize,
    /// Whether it has a fault.
    pub bad: bool,
    place: Bookmark,
}

/// A file's text, and where its games are.
#[derive(Debug)]
pub struct PdnFile {
    text: String,
    games: Vec<Summary>,
    /// For each game, its players in lower case.
    players: Vec<String>,
}

impl PdnFile {
    /// How many games it has; at least one.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The games in order.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// The indices of the games whose players' names contain every word of the query, in any case.
    pub fn find(&self, query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let words: Vec<_> = query.split_whitespace().collect();
        (0..self.count())
            .filter(|&index| words.iter().all(|word| self.players[index].contains(word)))
            .collect()
    }

    /// The game at an index, with all its tags and moves.
    pub fn replay(&self, index: usize) -> Option<Replay> {
        Replays::from(&self.text, self.games.get(index)?.place).next()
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
    text: String,
    place: Bookmark,
    games: Vec<Summary>,
    players: Vec<String>,
    /// The first game's fault, for as long as every game has been of another kind of draughts.
    other_game: Option<Fault>,
    file: Option<Result<Arc<PdnFile>, FileError>>,
}

impl Reader {
    /// Starts on a file's text, as [`sim::decode_text`] gives it. The name is for messages.
    pub fn new(name: impl ToString, text: String) -> Self {
        let name = name.to_string();
        let file = (text.len() > MOST_BYTES).then(|| Err(FileError::too_large(&name, MOST_BYTES)));
        let (games, players) = (Vec::new(), Vec::new());
        Self { name, text, place: Bookmark::default(), games, players, other_game: None, file }
    }

    /// Indexes one more game. Returns false if there is none.
    fn read_game(&mut self) -> bool {
        let mut replays = Replays::from(&self.text, self.place);
        let Some(game) = replays.next() else { return false };
        let [black, white, event, date] =
            ["Black", "White", "Event", "Date"].map(|name| game.tag(name).to_owned());
        if self.games.is_empty() || game.other_game().is_none() {
            self.other_game = game.other_game().cloned();
        }
        self.players.push(format!("{black} {white}").to_lowercase());
        let place = std::mem::replace(&mut self.place, replays.place);
        let (number, result, plies, bad) =
            (game.number, game.result, game.line.moves().len(), game.fault.is_some());
        self.games.push(Summary { number, black, white, event, date, result, plies, bad, place });
        true
    }

    fn finish(&mut self) -> Result<Arc<PdnFile>, FileError> {
        if let Some(fault) = &self.other_game {
            return Err(FileError::new(&self.name, &fault.cause).at_line(fault.line));
        } else if self.games.is_empty() {
            return Err(FileError::new(&self.name, NO_GAMES));
        } else if self.games.len() > MOST_GAMES {
            return Err(FileError::new(&self.name, too_many_games()));
        }
        let (text, games) = (std::mem::take(&mut self.text), std::mem::take(&mut self.games));
        Ok(Arc::new(PdnFile { text, games, players: std::mem::take(&mut self.players) }))
    }
}

impl Search for Reader {
    type Answer = Reading;

    fn advance(&mut self, nodes: u32) -> Progress {
        let goal = self.place.at.saturating_add(BYTES_A_NODE.saturating_mul(nodes as usize));
        while self.file.is_none() && self.place.at <= goal {
            if self.games.len() > MOST_GAMES || !self.read_game() {
                self.file = Some(self.finish());
            }
        }
        if self.file.is_some() { Progress::Done } else { Progress::Working }
    }

    fn best(&self) -> Option<Reading> {
        let read = self.place.at as u64 * 100 / self.text.len().max(1) as u64;
        Some(Reading { percent: if self.file.is_some() { 100 } else { read as u8 }, file: self.file.clone() })
    }
}
