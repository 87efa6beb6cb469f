//! What a search may spend, and where it finds its tables.

use std::sync::Arc;

use sim::{Cache, Searches};

use super::is_provable;
use super::patterns::{self, Grade, Library};
use crate::rules::Size;

/// How much time and memory a search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Some hundredths of a second and no tables, for attract mode.
    Light,
    /// Small tables only, for a phone whose player has not asked for help.
    Frugal,
    /// What a game can spare.
    Full,
    /// For a tool with a time limit: wide beams, and no table that takes seconds to build.
    #[cfg(not(target_arch = "wasm32"))]
    Timed,
    /// For a tool without one: the largest tables, and as long as a proof takes.
    #[cfg(not(target_arch = "wasm32"))]
    Utmost,
}

/// The limits of an [`Effort`]. Ten million nodes are about a second.
pub(super) struct Limits {
    /// The tables that may be built, in the order in which they are.
    pub grades: &'static [Grade],
    /// The nodes for a proof.
    pub proof: u64,
    /// The nodes for beam searches, and the bytes for one of them.
    pub beam: u64,
    pub beam_memory: usize,
}

impl Effort {
    /// The effort of a search that the player has not asked for.
    pub(super) fn unasked(searches: &Searches) -> Self {
        if searches.is_frugal() { Self::Frugal } else { Self::Full }
    }

    pub(super) fn limits(self, size: Size) -> Limits {
        let (grades, proof, beam, megabytes): (&[Grade], _, _, _) = match self {
            Self::Light => (&[], 100_000, 300_000, 1),
            Self::Frugal => (&[Grade::Small], 600_000_000, 6_000_000, 6),
            Self::Full => (&[Grade::Small, Grade::Large], 1_200_000_000, 20_000_000, 8),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Timed => (&[Grade::Small, Grade::Large], u64::MAX, 10_000_000, 120),
            #[cfg(not(target_arch = "wasm32"))]
            // It ends only with a proof, so it has no use for the answers on the way.
            Self::Utmost if patterns::has_tables(size) => (&[Grade::Huge], u64::MAX, 0, 0),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Utmost => (&[], u64::MAX, 10_000_000, 40),
        };
        Limits {
            grades: if patterns::has_tables(size) { grades } else { &[] },
            // At the other sizes only a board that is nearly solved can be proved, and that is quick.
            proof: if is_provable(size) { proof } else { proof.min(1_000_000) },
            beam,
            beam_memory: megabytes << 20,
        }
    }
}

/// An effort, with the tables that it may draw on.
#[derive(Clone)]
pub struct Budget {
    pub effort: Effort,
    pub library: Arc<Library>,
    pub cache: Cache,
}

impl Budget {
    /// A budget that shares its tables with the whole process.
    pub fn new(effort: Effort, cache: &Cache) -> Self {
        Self { effort, library: Library::shared(), cache: cache.clone() }
    }
}
