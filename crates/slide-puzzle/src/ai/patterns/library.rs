//! The sets of tables that searches share, and the work towards those that are not ready.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use sim::Cache;

use super::database::{Database, GROUPS};
use super::loading::Loading;
use super::pattern::Pattern;
use super::shapes::{CELLS, Cells};

/// What reading or writing a piece, or setting a table up, counts as.
const PIECE_NODES: u32 = 10_000;

/// A way of dividing the tiles into groups. Larger groups cost more to build and make searches shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Five, five and five tiles.
    Small,
    /// Six, six and three.
    Large,
    /// Seven, seven and one.
    #[cfg(not(target_arch = "wasm32"))]
    Huge,
}

impl Grade {
    const COUNT: usize = 3;

    /// The group of each home cell, in reading order.
    fn picture(self) -> &'static [u8; CELLS] {
        match self {
            Self::Small => b"aaabaabbccbbccc.",
            Self::Large => b"acccaabbaabbabb.",
            #[cfg(not(target_arch = "wasm32"))]
            Self::Huge => b"aaaaaaacbbbbbbb.",
        }
    }

    fn homes(self, group: usize) -> Cells {
        let cells = (0..CELLS).filter(|&cell| self.picture()[cell] == b'a' + group as u8);
        cells.fold(0, |homes, cell| homes | 1 << cell)
    }
}

/// The databases of every grade. Work on one is kept when the search that did it is cancelled.
#[derive(Default)]
pub struct Library([Slot; Grade::COUNT]);

#[derive(Default)]
struct Slot {
    database: OnceLock<Arc<Database>>,
    work: Mutex<Work>,
}

#[derive(Default)]
struct Work {
    ready: Vec<Pattern>,
    next: Option<Loading>,
}

/// What one turn of work on a database came to.
pub struct Turn {
    /// The nodes that it counts as.
    pub nodes: u32,
    /// How far the database is, in percent, if it is being built and not merely read.
    pub building: Option<u8>,
}

impl Library {
    /// The library of the whole process.
    pub fn shared() -> Arc<Self> {
        static SHARED: LazyLock<Arc<Library>> = LazyLock::new(Arc::default);
        Arc::clone(&SHARED)
    }

    /// A database, if it is ready.
    pub fn get(&self, grade: Grade) -> Option<&Arc<Database>> {
        self.0[grade as usize].database.get()
    }

    /// Works towards a database for about `nodes`.
    pub fn prepare(&self, grade: Grade, nodes: u32, cache: &Cache) -> Turn {
        let slot = &self.0[grade as usize];
        let mut work = slot.work.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.database.get().is_some() {
            return Turn { nodes, building: None };
        }
        let loading = match work.next.take() {
            Some(loading) => loading.advance(nodes, cache),
            None => Loading::new(grade.homes(work.ready.len())),
        };
        let turn = match &loading {
            Loading::Building(builder) => {
                Turn { nodes, building: Some(percent(grade, work.ready.len(), builder.percent())) }
            }
            _ => Turn { nodes: PIECE_NODES, building: None },
        };
        match loading {
            Loading::Ready(table) => work.ready.push(table),
            unfinished => work.next = Some(unfinished),
        }
        match std::mem::take(&mut work.ready).try_into() {
            Ok(tables) => {
                slot.database.get_or_init(|| Arc::new(Database::new(tables)));
            }
            Err(too_few) => work.ready = too_few,
        }
        turn
    }
}

/// How far a whole database is, when `group` is `group_percent` built.
fn percent(grade: Grade, group: usize, group_percent: usize) -> u8 {
    // Each further tile makes a table about ten times as large.
    let weight = |group: usize| 10_u64.pow(grade.homes(group).count_ones());
    let done = 100 * (0..group).map(weight).sum::<u64>() + group_percent as u64 * weight(group);
    (done / (0..GROUPS).map(weight).sum::<u64>()) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grade_divides_the_tiles_into_groups_of_its_stated_sizes() {
        for (grade, sizes) in [(Grade::Small, [5, 5, 5]), (Grade::Large, [6, 6, 3]), (Grade::Huge, [7, 7, 1])]
        {
            let groups = [0, 1, 2].map(|group| grade.homes(group));
            assert_eq!(groups.map(Cells::count_ones), sizes);
            assert_eq!(groups[0] | groups[1] | groups[2], 0x7FFF);
        }
    }
}
