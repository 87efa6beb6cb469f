//! The sets of tables that searches share, and the work towards those that are not ready.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use sim::Cache;

use super::database::Database;
use super::groups::{GROUPS, Grade};
use super::loading::Loading;
use super::pattern::Pattern;
use crate::rules::Size;

/// What reading or writing a piece, or setting a table up, counts as.
const PIECE_NODES: u32 = 10_000;

/// The databases of every size and grade. Work on one is kept when the search that did it is cancelled.
#[derive(Default)]
pub struct Library(Mutex<Vec<(Size, Grade, Arc<Slot>)>>);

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

    fn slot(&self, size: Size, grade: Grade) -> Arc<Slot> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match slots.iter().find(|slot| (slot.0, slot.1) == (size, grade)) {
            Some((_, _, slot)) => Arc::clone(slot),
            None => Arc::clone(&slots.push_mut((size, grade, Arc::default())).2),
        }
    }

    /// A database, if it is ready.
    pub fn get(&self, size: Size, grade: Grade) -> Option<Arc<Database>> {
        self.slot(size, grade).database.get().cloned()
    }

    /// Works towards a database for about `nodes`. The size must be one that has tables.
    pub fn prepare(&self, size: Size, grade: Grade, nodes: u32, cache: &Cache) -> Turn {
        let slot = self.slot(size, grade);
        let mut work = slot.work.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.database.get().is_some() {
            return Turn { nodes, building: None };
        }
        let group = work.ready.len();
        let loading = match work.next.take() {
            Some(loading) => loading.advance(nodes, cache),
            None => Loading::new(size, grade.homes(size, group)),
        };
        let turn = match &loading {
            Loading::Building(builder) => {
                Turn { nodes, building: Some(percent(size, grade, group, builder.percent())) }
            }
            _ => Turn { nodes: PIECE_NODES, building: None },
        };
        match loading {
            Loading::Ready(table) => work.ready.push(table),
            unfinished => work.next = Some(unfinished),
        }
        match std::mem::take(&mut work.ready).try_into() {
            Ok(tables) => {
                slot.database.get_or_init(|| Arc::new(Database::new(size, tables)));
            }
            Err(too_few) => work.ready = too_few,
        }
        turn
    }
}

/// How far a whole database is, when `group` is `group_percent` built.
fn percent(size: Size, grade: Grade, group: usize, group_percent: usize) -> u8 {
    // Each further tile makes a table about ten times as large.
    let weight = |group: usize| 10_u64.pow(grade.homes(size, group).count_ones());
    let done = 100 * (0..group).map(weight).sum::<u64>() + group_percent as u64 * weight(group);
    (done / (0..GROUPS).map(weight).sum::<u64>()) as u8
}
