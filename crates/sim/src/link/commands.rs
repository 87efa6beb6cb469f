//! A log in the shape that compresses best: its few different commands once, and two lists of small numbers.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::LinkError;
use crate::run::MOST_LOG_BYTES;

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
    for line in log.lines() {
        let Some((delay, kind)) = split(line) else { continue };
        let index = *indices.entry(kind).or_insert(packed.kinds.len());
        if index == packed.kinds.len() {
            packed.kinds.push(kind.to_owned());
            delays.push(Vec::new());
        }
        packed.choices.push(index as u32);
        delays[index].push(delay);
    }
    Packed { delays: delays.concat(), ..packed }
}

/// The delay and the rest of a line such as `(125,0,Fire),`.
fn split(line: &str) -> Option<(u32, &str)> {
    let (delay, kind) = line.strip_prefix('(')?.strip_suffix("),")?.split_once(',')?;
    Some((delay.parse().ok()?, kind))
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
