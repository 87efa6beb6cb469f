//! Building a table: a breadth-first search from the goal, over all the orders of a shape at once.

use super::pattern::Pattern;
use super::shapes::members;

/// How many words are scanned, or bits moved, in the time of one node of a search.
const WORK_PER_NODE: usize = 40;

/// A table on its way to being full.
pub(super) struct Builder {
    table: Pattern,
    /// The placements whose distance is known.
    reached: Vec<u64>,
    /// The placements last reached. A shape's distances are all odd or all even, so the shapes of the
    /// distance being found and those of the one before it share this without meeting.
    front: Vec<u64>,
    /// Whether a shape has any placement in `front`.
    is_live: Vec<bool>,
    /// How many of a shape's orders are not yet reached.
    missing: Vec<u16>,
    distance: u8,
    next_shape: usize,
    found: usize,
    found_before: usize,
}

impl Builder {
    /// Starts from the solved board.
    pub fn new(mut table: Pattern) -> Self {
        let (shapes, home) = (table.shapes.all.len(), table.home_shape());
        table.bits = vec![0; table.words()];
        let mut builder = Self {
            reached: vec![0; table.words()],
            front: vec![0; table.words()],
            is_live: vec![false; shapes],
            missing: vec![table.shapes.orders as u16; shapes],
            distance: 1,
            next_shape: 0,
            found: 1,
            found_before: 1,
            table,
        };
        builder.reached[home * builder.table.stride] = 1;
        builder.front[home * builder.table.stride] = 1;
        builder.is_live[home] = true;
        builder.missing[home] -= 1;
        builder
    }

    /// The share of the placements that are reached, in percent.
    pub fn percent(&self) -> usize {
        self.found / (self.missing.len() * self.table.shapes.orders).div_ceil(100)
    }

    /// Works for about `nodes`. Returns whether the table is full.
    pub fn advance(&mut self, nodes: u32) -> bool {
        let (mut work, mut arrivals) = (0, vec![0; self.table.stride]);
        while work < nodes as usize * WORK_PER_NODE {
            if self.next_shape == self.missing.len() {
                if self.found == self.found_before {
                    return true;
                }
                (self.next_shape, self.distance, self.found_before) = (0, self.distance + 1, self.found);
            }
            work += 2;
            if self.table.shapes.colour(self.table.shapes.all[self.next_shape].0 ^ self.table.homes)
                == self.distance % 2
            {
                work += self.reach(self.next_shape, &mut arrivals);
            }
            self.next_shape += 1;
        }
        false
    }

    /// Finds the shape's placements at the present distance. Returns the work that it took.
    fn reach(&mut self, shape: usize, arrivals: &mut [u64]) -> usize {
        self.is_live[shape] = false;
        if self.missing[shape] == 0 {
            return 0;
        }
        let work = self.gather(shape, arrivals);
        let words = shape * self.table.stride..(shape + 1) * self.table.stride;
        let mut found = 0;
        for (word, arrivals) in words.zip(arrivals) {
            let new = std::mem::take(arrivals) & !self.reached[word];
            self.front[word] = new;
            self.reached[word] |= new;
            self.table.bits[word] |= if self.distance & 2 == 0 { 0 } else { new };
            found += new.count_ones() as u16;
        }
        self.is_live[shape] = found > 0;
        self.missing[shape] -= found;
        self.found += usize::from(found);
        work + 2 * self.table.stride
    }

    /// Marks the orders in which the front arrives at `shape`. Returns the work that it took.
    fn gather(&self, shape: usize, arrivals: &mut [u64]) -> usize {
        let (shapes, mut work) = (self.table.shapes, 0);
        for step in shapes.steps(shape) {
            work += 8;
            if !self.is_live[step.shape] {
                continue;
            }
            let front = &self.front[step.shape * arrivals.len()..][..arrivals.len()];
            work += front.len();
            if step.keeps_order() {
                for (arrivals, front) in arrivals.iter_mut().zip(front) {
                    *arrivals |= front;
                }
                continue;
            }
            for (&word, turn) in front.iter().zip(shapes.turn(&step.back()).chunks(64)) {
                for order in members(word).map(|bit| turn[bit]) {
                    arrivals[usize::from(order / 64)] |= 1 << (order % 64);
                    work += 1;
                }
            }
        }
        work
    }

    /// The table, once it is full.
    pub fn finish(self) -> Pattern {
        self.table
    }
}
