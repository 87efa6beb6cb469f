//! The transposition table: what earlier parts of a search found out about a position.

use super::score::PROVED;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

/// One finding in a word. From the top: 24 bits of the key, the age (3), the depth (7), the bound (2), the
/// best move's ends (12) and the score (16).
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

impl Entry {
    /// The [`ends`](crate::rules::Move::ends) of the best move, or of none.
    pub fn best_ends(self) -> u16 {
        (self.0 >> 16) as u16 & 0xFFF
    }

    pub fn depth(self) -> i32 {
        (self.0 >> 30) as i32 & 0x7F
    }

    fn age(self) -> u64 {
        self.0 >> 37 & 7
    }

    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key) >> 40 == 0
    }

    /// The score, if it makes searching the window at this ply needless.
    pub fn settles(self, alpha: i32, beta: i32, ply: usize) -> Option<i32> {
        let score = nearer(i32::from(self.0 as i16), -(ply as i32));
        let bound = self.0 >> 28 & 3;
        let high = bound & Bound::AtLeast as u64 != 0 && score >= beta;
        let low = bound & Bound::AtMost as u64 != 0 && score <= alpha;
        (high || low || bound == Bound::Exact as u64).then_some(score)
    }
}

/// The two entries where a key's would be.
#[derive(Clone, Copy)]
pub(super) struct Pair([u64; 2]);

impl Pair {
    #[inline]
    pub fn find(self, key: u64) -> Option<Entry> {
        self.0.into_iter().map(Entry).find(|entry| entry.is_for(key))
    }
}

/// A proved score, as seen from `plies` nearer to the end. The table counts from the position itself.
fn nearer(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVED { score + score.signum() * plies } else { score }
}

/// Pairs of entries: the first keeps the deeper or newer finding, and the second takes whatever is left.
pub(super) struct Transpositions {
    pairs: Vec<[u64; 2]>,
    age: u64,
}

impl Transpositions {
    /// A table that suits searches of about this many nodes, at most 8 MB.
    pub fn for_nodes(nodes: u64) -> Self {
        Self { pairs: vec![[0; 2]; (nodes / 2).clamp(1 << 12, 1 << 19).next_power_of_two() as usize], age: 0 }
    }

    /// Lets the findings of earlier searches give way.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.pairs.len() - 1)
    }

    #[inline]
    pub fn pair(&self, key: u64) -> Pair {
        Pair(self.pairs[self.slot(key)])
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<Entry> {
        self.pair(key).find(key)
    }

    #[inline]
    pub fn store(&mut self, key: u64, depth: i32, ply: usize, score: i32, bound: Bound, best_ends: u16) {
        let slot = self.slot(key);
        let pair = &mut self.pairs[slot];
        let entry = key >> 40 << 40
            | self.age << 37
            | (depth as u64 & 0x7F) << 30
            | (bound as u64) << 28
            | u64::from(best_ends) << 16
            | u64::from(nearer(score, ply as i32) as u16);
        let kept = Entry(pair[0]);
        if kept.is_for(key) {
            pair[0] = entry;
        } else if kept.age() != self.age || depth >= kept.depth() {
            *pair = [entry, kept.0];
        } else {
            pair[1] = entry;
        }
    }
}
