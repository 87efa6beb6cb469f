//! Two tiles that must go home together: the end of a row, or a column of the last two rows.
//!
//! Placing the first would shut the second out. So the first is parked in the second's home, the second is
//! brought beside it, and both are turned in. For the end of a 4×4 board's top row:
//!
//! ```text
//! 1 2 . 3      1 2 . 3      1 2 3 4
//! . . . .      . . . 4      . . . .
//!  park         fetch         turn
//! ```

use super::home;
use super::path::{Cells, Places, places, shortest};
use crate::rules::{Board, Size, Way};

/// How far a pair is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The first tile goes to the second's home.
    Park,
    /// The second is shut in behind the parked first, or the shortest way to park would leave it so.
    Untangle,
    /// The second tile goes beside the first.
    Fetch,
    /// Both go home.
    Turn,
}

pub(super) struct Pair {
    tiles: [u8; 2],
    /// The first tile's home, and the second's.
    inner: usize,
    corner: usize,
    /// What to add to a cell for its neighbour in the unfinished part of the board.
    inwards: usize,
    open: Cells,
    /// The open cells near the homes, in which the two can pass each other.
    nearby: Cells,
}

impl Pair {
    pub fn new(tiles: [u8; 2], inwards: usize, open: Cells, size: Size) -> Self {
        let [inner, corner] = tiles.map(home);
        let mut nearby = open;
        for cell in 0..size.cells() {
            if size.row(cell).abs_diff(size.row(corner)).max(size.column(cell).abs_diff(size.column(corner)))
                > 2
            {
                nearby = nearby.without(cell);
            }
        }
        Self { tiles, inner, corner, inwards, open, nearby }
    }

    pub fn stage(&self, board: &Board) -> Stage {
        let stage = self.stage_at(places(board, &self.tiles));
        let parked = || board.after(&self.park(board)).map(|board| places(&board, &self.tiles));
        if stage == Stage::Park && parked().is_some_and(|places| self.is_shut_in(places)) {
            Stage::Untangle
        } else {
            stage
        }
    }

    /// The tile that a stage leads, and the cell to which, if it leads one alone.
    pub fn target(&self, stage: Stage) -> Option<(u8, usize)> {
        match stage {
            Stage::Park => Some((self.tiles[0], self.corner)),
            Stage::Fetch => Some((self.tiles[1], self.corner + self.inwards)),
            Stage::Untangle | Stage::Turn => None,
        }
    }

    /// The moves that bring both tiles home.
    pub fn moves(&self, mut board: Board) -> Vec<Way> {
        let mut moves = Vec::new();
        while !self.is_home(places(&board, &self.tiles)) {
            let (situation, made) = (self.situation(&board), moves.len());
            for way in self.plan(&board) {
                board.shift(way);
                moves.push(way);
                // The next plan starts here, as it would if the tutor were asked about this board.
                if self.situation(&board) != situation {
                    break;
                }
            }
            if moves.len() == made {
                break;
            }
        }
        moves
    }

    /// The stage, and whether the gap and both tiles are near the homes. Each of these has a plan of its own.
    fn situation(&self, board: &Board) -> (Stage, bool) {
        let places = places(board, &self.tiles);
        (self.stage_at(places), places.iter().all(|&cell| self.nearby.has(cell)))
    }

    fn plan(&self, board: &Board) -> Vec<Way> {
        let (tiles, anywhere) = (&self.tiles, |_| true);
        match self.situation(board) {
            (Stage::Turn, _) => {
                let is_turning = |places| self.stage_at(places) == Stage::Turn;
                shortest(board, tiles, self.open, is_turning, |places| self.is_home(places))
            }
            (Stage::Fetch, _) => {
                let is_beside = |[_, second, _]: Places| second == self.corner + self.inwards;
                shortest(board, &tiles[1..], self.open.without(self.corner), anywhere, is_beside)
            }
            (_, true) => {
                let is_ready = |places| matches!(self.stage_at(places), Stage::Fetch | Stage::Turn);
                shortest(board, tiles, self.nearby, anywhere, is_ready)
            }
            (Stage::Untangle, false) => {
                shortest(board, &[], self.open, anywhere, |[gap, ..]| self.nearby.has(gap))
            }
            (Stage::Park, false) => self.park(board),
        }
    }

    /// The shortest way to park the first tile, wherever that leaves the second.
    fn park(&self, board: &Board) -> Vec<Way> {
        shortest(board, &self.tiles[..1], self.open, |_| true, |[_, first, _]| first == self.corner)
    }

    fn stage_at(&self, places: Places) -> Stage {
        let [gap, first, second] = places;
        // The two may also happen to stand in the mirror image, ready to be turned in the other way round.
        let is_turning = |leader, follower, leaders_home, followers_home| {
            follower == followers_home + self.inwards
                && (leader == followers_home || (leader == leaders_home && gap == followers_home))
        };
        if self.is_home(places)
            || is_turning(first, second, self.inner, self.corner)
            || is_turning(second, first, self.corner, self.inner)
        {
            Stage::Turn
        } else if self.is_shut_in(places) {
            Stage::Untangle
        } else if first == self.corner {
            Stage::Fetch
        } else {
            Stage::Park
        }
    }

    /// With the first tile parked, its own home is a dead end.
    fn is_shut_in(&self, [gap, first, second]: Places) -> bool {
        first == self.corner
            && (second == self.inner || (gap == self.inner && second == self.inner + self.inwards))
    }

    fn is_home(&self, [_, first, second]: Places) -> bool {
        first == self.inner && second == self.corner
    }
}
