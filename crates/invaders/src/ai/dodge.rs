//! Finding a step that leads towards a goal and still leaves a way past everything that falls.
//!
//! The places that the cannon can reach are the bits of one number, so a tick of the search is a few shifts.

/// How many ticks ahead danger counts.
const HORIZON: usize = 80;
/// The bit of the place where the cannon is. Each bit above it is one stride to the right.
const HERE: i32 = 64;
const PLACES: usize = u128::BITS as usize;
/// Each stride of margin also means leaving this many ticks early.
const EARLY_TICKS: usize = 3;
/// The risk of a tick in danger. One beside it counts the square of how far it is inside the margin.
const HIT_RISK: u32 = 2000;

/// Which places will be unsafe after each of the coming ticks.
pub(super) struct Dodge {
    x: i32,
    stride: i32,
    /// The places between the walls.
    open: u128,
    danger: [u128; HORIZON],
}

impl Dodge {
    /// For a cannon at `x` that moves `stride` pixels a tick within `range`.
    pub fn new(x: i32, stride: i32, range: (i32, i32)) -> Self {
        let mut dodge = Self { x, stride, open: 0, danger: [0; HORIZON] };
        dodge.open = dodge.places(range) | 1 << HERE;
        dodge
    }

    /// The places from `left` to `right`, both included.
    fn places(&self, (left, right): (i32, i32)) -> u128 {
        let first = HERE - (self.x - left).div_euclid(self.stride);
        let beyond = HERE + (right - self.x).div_euclid(self.stride) + 1;
        let from = |bit: i32| u128::MAX.unbounded_shl(bit.max(0).unsigned_abs());
        from(first) & !from(beyond)
    }

    /// Marks a span of x as unsafe from one tick to another, all ends included. The next tick is 1.
    pub fn forbid(&mut self, span: (i32, i32), (first, last): (i32, i32)) {
        let places = self.places(span);
        for tick in first.max(1)..=last.min(HORIZON as i32) {
            self.danger[tick as usize - 1] |= places;
        }
    }

    /// The way to step now: -1, 0 or 1. It keeps up to `margin` strides clear of danger where it can.
    pub fn steer(&self, goal: i32, margin: usize) -> i32 {
        let towards = if (goal - self.x).abs() * 2 > self.stride { (goal - self.x).signum() } else { 0 };
        // When it must give way, it gives way to the side with more room.
        let roomy = if (self.open >> HERE).count_ones() * 2 > self.open.count_ones() { 1 } else { -1 };
        let preferred = if towards == 0 { [0, roomy, -roomy] } else { [towards, 0, -towards] };
        let safe = self.safe_next(margin);
        preferred.into_iter().find(|step| safe >> (HERE + step) & 1 == 1).unwrap_or_else(|| {
            let risks = self.risks(margin);
            preferred.into_iter().min_by_key(|step| risks[(HERE + step) as usize]).unwrap_or(0)
        })
    }

    /// The places that are within `margin` of danger at a tick, in space or in time.
    fn near_danger(&self, tick: usize, margin: usize) -> u128 {
        let soon = &self.danger[tick..HORIZON.min(tick + 1 + margin * EARLY_TICKS)];
        (0..margin).fold(soon.iter().fold(0, |all, places| all | places), |places, _| spread(places))
    }

    /// The places after the next tick from which some path stays `margin` clear of all danger.
    fn safe_next(&self, margin: usize) -> u128 {
        (0..HORIZON)
            .rev()
            .fold(self.open, |later, tick| spread(later) & self.open & !self.near_danger(tick, margin))
    }

    /// For each place after the next tick, the risk of the best path from it. This is for tight spots, where
    /// it keeps to the middle of a gap instead of creeping up to one side.
    fn risks(&self, margin: usize) -> [u32; PLACES] {
        // Beyond a wall is worse than any hit, and still cannot overflow.
        let walls = std::array::from_fn(|place| u32::from(self.open >> place & 1 == 0) << 30);
        (0..HORIZON).rev().fold(walls, |later: [u32; PLACES], tick| {
            let mut risks = walls;
            for (around, risk) in later.windows(3).zip(&mut risks[1..]) {
                *risk = around[0].min(around[1]).min(around[2]).max(*risk);
            }
            for gap in 0..=margin {
                let risk = if gap == 0 { HIT_RISK } else { (margin + 1 - gap).pow(2) as u32 };
                let mut places = self.near_danger(tick, gap) & self.open;
                while places != 0 {
                    risks[places.trailing_zeros() as usize] += risk;
                    places &= places - 1;
                }
            }
            risks
        })
    }
}

/// The places, and those one stride from them.
const fn spread(places: u128) -> u128 {
    places | places << 1 | places >> 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_nothing_falling_it_heads_for_the_goal_and_stops_there() {
        let dodge = Dodge::new(100, 3, (10, 310));
        assert_eq!([40, 99, 101, 300].map(|goal| dodge.steer(goal, 2)), [-1, 0, 0, 1]);
    }

    #[test]
    fn it_leaves_the_goal_at_the_last_moment_that_is_safe() {
        let step = |ticks| {
            let mut dodge = Dodge::new(100, 1, (0, 200));
            dodge.forbid((92, 104), (ticks, ticks + 9));
            dodge.steer(100, 0)
        };
        assert_eq!([step(6), step(5)], [0, 1]);
    }

    #[test]
    fn when_it_is_too_late_it_takes_the_short_way_out() {
        let mut dodge = Dodge::new(100, 1, (0, 200));
        dodge.forbid((96, 130), (1, 60));
        assert_eq!(dodge.steer(200, 2), -1);
    }

    #[test]
    fn it_does_not_flee_into_a_wall() {
        let mut dodge = Dodge::new(12, 1, (10, 200));
        dodge.forbid((10, 30), (19, 25));
        assert_eq!(dodge.steer(10, 0), 1);
    }
}
