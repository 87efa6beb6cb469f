//! The instant solver for any size: finish the top row or the left column, whichever is shorter, and repeat.

use std::collections::VecDeque;

use super::route::tidy;
use crate::rules::{Board, MOST_CELLS, Way};

/// The cells in which the last two tiles of a line are turned into place: two along it, three deep.
const NOOK: usize = 6;

/// A solution of any board, about twice as long as the shortest.
pub fn solve(board: &Board) -> Vec<Way> {
    let size = board.size();
    let mut work = Work { board: *board, fixed: [false; MOST_CELLS], moves: Vec::new() };
    let (mut top, mut left) = (0, 0);
    loop {
        let (height, width) = (size.height() - top, size.width() - left);
        if height > 2 && height >= width {
            work.finish_line(width, |along, deep| size.cell(top + deep, left + along));
            top += 1;
        } else if width > 2 {
            work.finish_line(height, |along, deep| size.cell(top + along, left + deep));
            left += 1;
        } else {
            break;
        }
    }
    let last = size.cells() - 1;
    work.turn_home(&[last - size.width() - 1, last - size.width(), last - 1, last]);
    work.lead_gap(|cell| cell == last);
    tidy(work.moves)
}

struct Work {
    board: Board,
    /// The cells that the gap must keep out of.
    fixed: [bool; MOST_CELLS],
    moves: Vec<Way>,
}

impl Work {
    /// Finishes a row or column. `cell` counts along the line, and from it into the unfinished part.
    fn finish_line(&mut self, length: usize, cell: impl Fn(usize, usize) -> usize) {
        for home in (0..length - 1).map(|along| cell(along, 0)) {
            self.lead_tile(home, |cell| cell == home);
            self.fixed[home] = true;
        }
        // The last tile cannot enter its corner without the one before it making way.
        let nook: [usize; NOOK] = std::array::from_fn(|index| cell(length - 2 + index % 2, index / 2));
        self.lead_tile(nook[1], |cell| nook.contains(&cell));
        self.lead_gap_past(self.place_of(nook[1]), |cell| nook.contains(&cell));
        self.turn_home(&nook);
    }

    /// Where the tile that belongs in `home` is now.
    fn place_of(&self, home: usize) -> usize {
        self.board.cell_of(home as u8 + 1)
    }

    fn play(&mut self, way: Way) {
        self.moves.extend(self.board.shift(way).map(|_| way));
    }

    /// Brings the tile that belongs in `home` nearer to it until it has `arrived`.
    fn lead_tile(&mut self, home: usize, arrived: impl Fn(usize) -> bool) {
        let mut place = self.place_of(home);
        while !arrived(place) {
            let (board, span) = (self.board, self.board.span(place, home));
            self.lead_gap_past(place, |cell| board.span(cell, place) == 1 && board.span(cell, home) < span);
            let Some(slide) = self.board.slide_from(place) else { return };
            place = self.board.gap();
            self.play(slide.way);
        }
    }

    fn lead_gap_past(&mut self, place: usize, arrived: impl Fn(usize) -> bool) {
        self.fixed[place] = true;
        self.lead_gap(arrived);
        self.fixed[place] = false;
    }

    fn lead_gap(&mut self, arrived: impl Fn(usize) -> bool) {
        let step = |gap, way: Way| way.source(gap, self.board.size()).filter(|&cell| !self.fixed[cell]);
        for way in shortest::<MOST_CELLS>(self.board.gap(), step, arrived) {
            self.play(way);
        }
    }

    /// Brings home the tiles of the nook's first two cells, by moves within it. They and the gap are there.
    fn turn_home(&mut self, nook: &[usize]) {
        let spot = |cell| nook.iter().position(|&other| other == cell);
        let pack = |[gap, first, second]: [usize; 3]| (gap * NOOK + first) * NOOK + second;
        let unpack = |state| [state / NOOK / NOOK, state / NOOK % NOOK, state % NOOK];
        let step = |state, way: Way| {
            let [gap, first, second] = unpack(state);
            let source = spot(way.source(nook[gap], self.board.size())?)?;
            let moved = |tile| if tile == source { gap } else { tile };
            Some(pack([source, moved(first), moved(second)]))
        };
        let cells = [self.board.gap(), self.place_of(nook[0]), self.place_of(nook[1])];
        let start = pack(cells.map(|cell| spot(cell).unwrap_or_default()));
        for way in shortest::<{ NOOK * NOOK * NOOK }>(start, step, |state| unpack(state)[1..] == [0, 1]) {
            self.play(way);
        }
        self.fixed[nook[0]] = true;
        self.fixed[nook[1]] = true;
    }
}

/// The fewest moves from `start` to a state that has `arrived`, by breadth-first search.
fn shortest<const STATES: usize>(
    start: usize,
    step: impl Fn(usize, Way) -> Option<usize>,
    arrived: impl Fn(usize) -> bool,
) -> Vec<Way> {
    let mut reached_by: [Option<(u8, Way)>; STATES] = [None; STATES];
    let mut queue = VecDeque::with_capacity(STATES);
    queue.push_back(start);
    while let Some(state) = queue.pop_front() {
        if arrived(state) {
            let trail = std::iter::successors(reached_by[state], |&(from, _)| reached_by[usize::from(from)]);
            let mut moves: Vec<Way> = trail.map(|(_, way)| way).collect();
            moves.reverse();
            return moves;
        }
        for way in Way::ALL {
            if let Some(next) = step(state, way).filter(|&next| next != start && reached_by[next].is_none()) {
                reached_by[next] = Some((state as u8, way));
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}
