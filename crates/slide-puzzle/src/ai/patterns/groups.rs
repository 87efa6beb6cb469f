//! How the tiles of each size are divided into groups.

use super::shapes::Cells;
use crate::rules::Size;

/// The groups of each division.
pub(super) const GROUPS: usize = 3;

/// For each size that is at least as wide as high, and each grade, the group of each home cell in reading
/// order. A size that is higher than wide takes the mirror image.
const DIVISIONS: [(Size, [&str; 3]); 5] = [
    (Size::of(4, 4), ["aaab aabb ccbb ccc.", "accc aabb aabb abb.", "aaac aaaa bbbb bbb."]),
    (Size::of(5, 3), ["aabbb aabbc accc.", "aabbb aabbb aacc.", "aaabb aaabb acbb."]),
    (Size::of(4, 3), ["aaab aabb cbb.", "aaab aaab cbb.", "aaab aaab cbb."]),
    (Size::of(6, 2), ["aaabbb aabbc.", "aaabbb aaabc.", "aaaabb aaabc."]),
    (Size::of(5, 2), ["aaabb aabc.", "aaabb aaac.", "aaabb aaac."]),
];

/// A way of dividing the tiles into groups. Larger groups cost more to build and make searches shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Up to five tiles a group.
    Small,
    /// Up to six.
    Large,
    /// Up to seven.
    Huge,
}

/// Whether there are databases for a size. Smaller boards need none.
pub fn has_tables(size: Size) -> bool {
    division(size, Grade::Small).is_some()
}

fn division(size: Size, grade: Grade) -> Option<&'static str> {
    let wide = Size::of(size.width().max(size.height()), size.width().min(size.height()));
    DIVISIONS.iter().find(|(known, _)| *known == wide).map(|(_, grades)| grades[grade as usize])
}

impl Grade {
    /// The home cells of a group's tiles.
    pub(super) fn homes(self, size: Size, group: usize) -> Cells {
        let mut homes = 0;
        for (down, line) in division(size, self).unwrap_or_default().split(' ').enumerate() {
            for (across, letter) in line.bytes().enumerate() {
                let cell = if size.width() >= size.height() {
                    size.cell(down, across)
                } else {
                    size.cell(across, down)
                };
                homes |= Cells::from(letter == b'a' + group as u8) << cell;
            }
        }
        homes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grade_puts_every_tile_in_one_group_of_no_more_than_its_stated_size() {
        for size in Size::all().filter(|&size| has_tables(size)) {
            for (grade, most) in [(Grade::Small, 5), (Grade::Large, 6), (Grade::Huge, 7)] {
                let groups = [0, 1, 2].map(|group| grade.homes(size, group));
                assert!(groups.iter().all(|group| (1..=most).contains(&group.count_ones())), "{size}");
                assert_eq!(groups.iter().sum::<Cells>(), (1 << (size.cells() - 1)) - 1, "{size}");
            }
        }
    }
}
