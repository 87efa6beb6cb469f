//! The four-note march, which quickens as the rack thins.

use serde::{Deserialize, Serialize};

/// For at least so many aliens, the ticks from one note to the next.
const TEMPO: [(usize, u8); 16] = [
    (50, 52),
    (43, 46),
    (36, 39),
    (28, 34),
    (22, 28),
    (17, 24),
    (13, 21),
    (10, 19),
    (8, 16),
    (7, 14),
    (6, 13),
    (5, 12),
    (4, 11),
    (3, 9),
    (2, 7),
    (1, 5),
];

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct March {
    pub(super) note: u8,
    pub(super) wait: u8,
}

impl March {
    /// Lets a tick pass, and gives the note that starts on it, from 0 to 3.
    pub fn advance(&mut self, aliens: usize) -> Option<u8> {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return None;
        }
        self.wait = TEMPO.iter().find(|(least, _)| aliens >= *least)?.1;
        let note = self.note % 4;
        self.note = (note + 1) % 4;
        Some(note)
    }
}
