//! Easy deals, a known number of moves from home: the ladder's levels and the daily challenge.

use sim::{Day, Rng};

use super::{Board, Config, Size, Way};

/// The width, the height and the par of each level.
#[rustfmt::skip]
const LADDER: [(usize, usize, u32); LEVELS as usize] = [
    (2, 2, 2), (2, 2, 4), (3, 2, 3), (3, 2, 5), (3, 2, 7), (3, 2, 9),
    (3, 3, 4), (3, 3, 5), (3, 3, 6), (3, 3, 8), (3, 3, 10), (3, 3, 12),
    (3, 3, 14), (3, 3, 16), (4, 3, 12), (4, 3, 15), (4, 3, 18), (4, 3, 21),
    (4, 4, 12), (4, 4, 15), (4, 4, 18), (4, 4, 22), (4, 4, 26), (4, 4, 30),
    (5, 5, 18), (5, 5, 22), (5, 5, 26), (5, 5, 30), (5, 5, 35), (5, 5, 40),
];
/// How many levels the ladder has.
pub const LEVELS: u8 = 30;
/// The par of the daily challenge from Monday to Saturday.
const DAILY_PARS: [u32; 6] = [10, 15, 20, 26, 32, 38];
/// Sunday's is a whole deal that needs at least this many moves. The mean deal's Manhattan distance is 37.
const SUNDAY_MANHATTAN: usize = 42;

/// A rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Counted from 1.
    pub number: u8,
    pub size: Size,
    /// The length of the shortest solution of each of its deals.
    pub par: u32,
}

impl Level {
    /// The level with this number, if there is one.
    pub fn numbered(number: u8) -> Option<Self> {
        let &(width, height, par) = LADDER.get(usize::from(number).checked_sub(1)?)?;
        Some(Self { number, size: Size::of(width, height), par })
    }

    /// Every level, the easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS).filter_map(Self::numbered)
    }

    pub fn deal(self, rng: &mut Rng) -> Board {
        easy_deal(self.size, self.par, rng)
    }

    /// The most moves that still earn two stars.
    pub fn two_star_moves(self) -> u32 {
        2 * self.par
    }

    /// The stars for a solution of so many moves: three for par, two for twice that, and otherwise one.
    pub fn stars(self, moves: u32) -> u32 {
        1 + u32::from(moves <= self.two_star_moves()) + u32::from(moves <= self.par)
    }
}

/// A day's challenge. It is a set board, so that practising it all day does not fill the tables of fresh deals.
pub fn daily(day: Day) -> Config {
    Config::Board(daily_deal(day.weekday(), &mut Rng::new(day.seed())))
}

/// The 4×4 board of a daily challenge. `weekday` counts from 0 for Monday.
fn daily_deal(weekday: usize, rng: &mut Rng) -> Board {
    let size = Size::square(4);
    if let Some(&par) = DAILY_PARS.get(weekday) {
        return easy_deal(size, par, rng);
    }
    loop {
        let board = Board::deal(size, rng);
        if board.manhattan() >= SUNDAY_MANHATTAN {
            return board;
        }
    }
}

/// A board whose shortest solution has exactly `moves` moves. It is reached from the goal by moves that each
/// take a tile further from home, so its Manhattan distance proves its par with no search.
fn easy_deal(size: Size, moves: u32, rng: &mut Rng) -> Board {
    walk_away(Board::goal(size), moves, rng).expect("a test deals every level and every day")
}

fn walk_away(board: Board, moves: u32, rng: &mut Rng) -> Option<Board> {
    if moves == 0 {
        return Some(board);
    }
    let mut ways = Way::ALL;
    rng.shuffle(&mut ways);
    for way in ways {
        if let Some(next) = board.after(&[way])
            && next.manhattan() > board.manhattan()
            && let Some(end) = walk_away(next, moves - 1, rng)
        {
            return Some(end);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::walk;

    #[test]
    fn every_level_deals_boards_that_need_exactly_its_par() {
        for level in Level::all() {
            for seed in 0..20 {
                let board = level.deal(&mut Rng::new(seed));
                assert_eq!((board.size(), board.manhattan()), (level.size, level.par as usize));
                if level.size.cells() <= 9 {
                    assert_eq!(walk(level.size).depth(&board), level.par as usize);
                }
            }
        }
    }

    #[test]
    fn par_earns_three_stars_and_twice_par_two() {
        let level = Level::numbered(11).expect("a level");
        assert_eq!([10, 12, 20, 22].map(|moves| level.stars(moves)), [3, 2, 2, 1]);
        assert_eq!([0, 31].map(Level::numbered), [None; 2]);
    }

    #[test]
    fn the_daily_deal_is_further_from_home_on_each_day_of_the_week() {
        for seed in 0..50 {
            let distances: Vec<_> =
                (0..7).map(|day| daily_deal(day, &mut Rng::new(seed)).manhattan()).collect();
            assert!(distances[0] == 10 && distances.is_sorted_by(|a, b| a < b), "{distances:?}");
        }
    }
}
