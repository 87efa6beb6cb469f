//! What the formula of [`Weights`](super::Weights) gets wrong at one size, as numbers that
//! `cargo xtask tune slide-puzzle` learns from the search's own solutions.
//!
//! There are three tables, end to end: one for a tile in a cell, one for two tiles side by side, and one for
//! the ways that two tiles side by side have to travel. A board and its mirror image in the main diagonal are
//! equally far from the goal, so a pair that stands one above the other is looked up as its image.

use crate::rules::Size;

/// The one size that has corrections. A smaller board is proved anyway, and a larger one needs far more numbers.
const FITTED: Size = Size::square(5);

/// A tile's cell, and its home.
type Place = [usize; 2];

/// Amounts that are added to the untidiness of boards of one square size.
pub struct Corrections {
    size: Size,
    pub values: Vec<i16>,
}

impl Corrections {
    /// What one unit of the stored numbers is worth. Finer ones make the file larger and no solution shorter.
    pub const UNIT: i16 = 16;

    /// Corrections that change nothing.
    pub fn zero(size: Size) -> Self {
        let travels = (2 * size.width() - 1).pow(2);
        Self { size, values: vec![0; 2 * size.cells().pow(2) + travels.pow(2)] }
    }

    /// The fitted corrections for a size, if it has any.
    pub(super) fn for_size(size: Size) -> Option<Self> {
        if size != FITTED {
            return None;
        }
        let mut values = Vec::new();
        for line in sim::asset!("slide-puzzle/beam-5x5.txt").lines().filter(|line| !line.starts_with('#')) {
            for number in line.split_ascii_whitespace() {
                values
                    .push(Self::UNIT * number.parse::<i16>().expect("the embedded corrections are numbers"));
            }
        }
        Some(Self { size, values })
    }

    /// The correction for a tile by itself.
    pub(super) fn alone(&self, place: Place) -> i16 {
        self.values[self.alone_index(place)]
    }

    /// The correction for two tiles in neighbouring cells.
    pub(super) fn pair(&self, one: Place, other: Place) -> i16 {
        self.pair_indices(one.min(other), one.max(other)).iter().map(|&index| self.values[index]).sum()
    }

    /// Names each of the values that a board's untidiness includes.
    pub fn for_each_index(&self, tiles: &[u8], mut visit: impl FnMut(usize)) {
        let width = self.size.width();
        let place = |cell: usize| Some([cell, usize::from(*tiles.get(cell)?).checked_sub(1)?]);
        for first in (0..tiles.len()).filter_map(place) {
            visit(self.alone_index(first));
            let right = place(first[0] + 1).filter(|[cell, _]| cell % width > 0);
            for second in [right, place(first[0] + width)].into_iter().flatten() {
                for index in self.pair_indices(first, second) {
                    visit(index);
                }
            }
        }
    }

    fn image(&self, place: Place) -> Place {
        place.map(|cell| self.size.cell(self.size.column(cell), self.size.row(cell)))
    }

    fn alone_index(&self, place: Place) -> usize {
        let [cell, home] = place.min(self.image(place));
        cell * self.size.cells() + home
    }

    /// `second` stands to the right of `first`, or under it.
    fn pair_indices(&self, mut first: Place, mut second: Place) -> [usize; 2] {
        if second[0] != first[0] + 1 {
            (first, second) = (self.image(first), self.image(second));
        }
        let (size, cells) = (self.size, self.size.cells());
        let (most, spans) = (size.width() - 1, 2 * size.width() - 1);
        let travel = |[cell, home]: Place| {
            (most + size.row(home) - size.row(cell)) * spans + most + size.column(home) - size.column(cell)
        };
        [
            (cells + first[1]) * cells + second[1],
            2 * cells * cells + travel(first) * spans * spans + travel(second),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::beam::{Heuristic, Weights};
    use crate::rules::Way;
    use crate::rules::tests::deals;

    #[test]
    fn a_move_changes_the_untidiness_by_the_corrections_that_the_trainer_counts() {
        let size = FITTED;
        let fitted = Corrections::for_size(size).unwrap();
        assert_eq!(fitted.values.len(), Corrections::zero(size).values.len());
        let sum = |tiles: &[u8]| {
            let mut sum = 0;
            fitted.for_each_index(tiles, |index| sum += i32::from(fitted.values[index]));
            sum
        };
        let (with, without) = (Heuristic::of(size), Heuristic::new(size, &Weights::for_size(size), None));
        for board in deals(size, 100) {
            for (way, step) in Way::ALL.into_iter().zip(with.moves(board.gap())) {
                let Some((step, after)) = step.zip(board.after(&[way])) else { continue };
                let change = with.change(board.tiles(), &step) - without.change(board.tiles(), &step);
                assert_eq!(change, sum(after.tiles()) - sum(board.tiles()), "{board}");
            }
        }
    }
}
