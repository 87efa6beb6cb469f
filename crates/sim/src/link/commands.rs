//! A log in the shape that compresses best: its few different commands once, and two lists of small numbers.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use super::LinkError;
use crate::Seat;
use crate::run::MOST_LOG_BYTES;

/// A line of a run's log, such as `(125,0,Fire),`, read without knowing its rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogLine<'a> {
    /// The ticks since the command before.
    pub delay: u32,
    /// Who gave the command.
    pub seat: Seat,
    /// The command, as RON.
    pub command: &'a str,
}

impl<'a> LogLine<'a> {
    /// Reads a line as a run writes it.
    pub fn parse(line: &'a str) -> Option<Self> {
        let (delay, rest) = line.strip_prefix('(')?.strip_suffix("),")?.split_once(',')?;
        let (seat, command) = rest.split_once(',')?;
        Some(Self { delay: delay.parse().ok()?, seat: Seat(seat.parse().ok()?), command })
    }
}

impl Display for LogLine<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({},{},{}),", self.delay, self.seat.0, self.command)
    }
}

#[derive(Default)]
pub struct Packed {
    /// Each different seat and command, as `0,Fire`.
    pub kinds: Vec<String>,
    /// For each line of the log, its index among the kinds.
    pub choices: Vec<u32>,
    /// The ticks before each line. Those of one kind stand together, since a release follows sooner than a press.
    pub delays: Vec<u32>,
}

pub fn pack(log: &str) -> Packed {
    let mut packed = Packed::default();
    let mut indices = BTreeMap::new();
    let mut delays = Vec::new();
    for LogLine { delay, seat, command } in log.lines().filter_map(LogLine::parse) {
        let index = *indices.entry((seat.0, command)).or_insert(packed.kinds.len());
        if index == packed.kinds.len() {
            packed.kinds.push(format!("{},{command}", seat.0));
            delays.push(Vec::new());
        }
        packed.choices.push(index as u32);
        delays[index].push(delay);
    }
    Packed { delays: delays.concat(), ..packed }
}

pub fn unpack(packed: &Packed) -> Result<String, LinkError> {
    // Where the next delay of each kind stands.
    let mut next = vec![0; packed.kinds.len() + 1];
    for &choice in &packed.choices {
        *next[1..].get_mut(choice as usize).ok_or(LinkError::Edited)? += 1;
    }
    for kind in 1..next.len() {
        next[kind] += next[kind - 1];
    }
    let mut log = String::new();
    for &choice in &packed.choices {
        let kind = choice as usize;
        let delay = packed.delays.get(next[kind]).ok_or(LinkError::Edited)?;
        next[kind] += 1;
        let _ = writeln!(log, "({delay},{}),", packed.kinds[kind]);
        if log.len() > MOST_LOG_BYTES {
            return Err(LinkError::TooLong);
        }
    }
    Ok(log)
}
