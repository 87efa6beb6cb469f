//! What is asked outside a room: one question and one answer, over a WebSocket at `api/desk`.
//!
//! Quick match asks at `api/quick`, so that a proxy sends everyone who waits to one server.

use serde::{Deserialize, Serialize};
use sim::Unit;

use crate::message::{Identity, Settings};
use crate::{Code, Refusal};

/// How many entries of a leaderboard are listed.
pub const TOP: usize = 50;

/// What a client asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Whether a server is there at all.
    Hello,
    /// A room with somebody who wants the same. The answer waits until there is one.
    Match(Identity, Settings),
    /// A leaderboard, with the place of the player who has this secret.
    Scores(Board, Option<String>),
    /// Ranks a record.
    Post(Identity, String),
    /// The record of an [`Entry`].
    Record(String),
    /// Removes all the entries of the player who has this secret.
    Erase(String),
}

/// What a server answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The question was turned down.
    Refused(Refusal),
    /// It is done, and there is nothing to tell.
    Done,
    /// The room in which to meet.
    Matched(Code),
    /// A leaderboard.
    Scores(Scores),
    /// A record is ranked, and its player has this place of all time in its main table.
    Posted(u64),
    /// A record's text.
    Record(String),
}

/// One leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The game's name.
    pub game: String,
    /// The stored name of one of its tables, or [`Board::DAILY`].
    pub table: String,
    /// Which entries count.
    pub period: Period,
}

impl Board {
    /// The table of today's daily challenge, whatever the period.
    pub const DAILY: &str = "daily";
}

/// The time that a leaderboard covers. Days are UTC's, and weeks begin on Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Period {
    Today,
    Week,
    AllTime,
}

/// A leaderboard's best, and one player's place in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// The first [`TOP`] entries.
    pub top: Vec<Entry>,
    /// The asker's entry, wherever it stands.
    pub own: Option<Entry>,
    /// How many players it has.
    pub players: u64,
}

/// A player's best in a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// From 1. Equal scores share one.
    pub place: u64,
    /// The player's name.
    pub name: String,
    /// What the score measures.
    pub unit: Unit,
    /// The score.
    pub value: u64,
    /// The name of its record.
    pub record: String,
}
