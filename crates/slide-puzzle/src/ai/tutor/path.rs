//! The fewest moves that lead one or two tiles somewhere, whatever happens to the others.

use crate::rules::{Board, Size, Way};

/// The cells of the gap, and of up to two tiles.
pub(super) type Places = [usize; 3];
/// The place of a tile that is not followed.
const NOWHERE: usize = u8::MAX as usize;

/// A set of cells.
#[derive(Clone, Copy)]
pub(super) struct Cells(u128);

impl Cells {
    pub fn all(size: Size) -> Self {
        Self((1 << size.cells()) - 1)
    }

    pub fn without(self, cell: usize) -> Self {
        Self(self.0 & !(1 << cell))
    }

    pub fn has(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }
}

struct Node {
    places: Places,
    /// The index of the node before, and the move from it.
    parent: Option<(usize, Way)>,
}

/// Where the gap and the tiles are.
pub(super) fn places(board: &Board, tiles: &[u8]) -> Places {
    let place = |index: usize| tiles.get(index).map_or(NOWHERE, |&tile| board.cell_of(tile));
    [board.gap(), place(0), place(1)]
}

/// A breadth-first search that keeps the gap in the `open` cells and the tiles in `allowed` places, until they
/// have `arrived`. Of equally short ways it takes the first in the order of [`Way::ALL`], so a search from
/// halfway along finds the rest of the same way.
pub(super) fn shortest(
    board: &Board,
    tiles: &[u8],
    open: Cells,
    allowed: impl Fn(Places) -> bool,
    arrived: impl Fn(Places) -> bool,
) -> Vec<Way> {
    let (size, start) = (board.size(), places(board, tiles));
    let sources: Vec<_> = (0..size.cells())
        .map(|gap| Way::ALL.map(|way| way.source(gap, size).filter(|&cell| open.has(cell))))
        .collect();
    let number =
        |places: Places| places[..=tiles.len()].iter().fold(0, |number, cell| number * size.cells() + cell);
    let mut is_seen = vec![false; size.cells().pow(1 + tiles.len() as u32)];
    is_seen[number(start)] = true;
    let mut nodes = vec![Node { places: start, parent: None }];
    let mut index = 0;
    while let Some(&Node { places: [gap, first, second], .. }) = nodes.get(index) {
        if arrived([gap, first, second]) {
            return moves_to(&nodes, index);
        }
        for (way, source) in Way::ALL.into_iter().zip(sources[gap]) {
            let Some(source) = source else { continue };
            let moved = |cell| if cell == source { gap } else { cell };
            let next = [source, moved(first), moved(second)];
            if allowed(next) && !std::mem::replace(&mut is_seen[number(next)], true) {
                nodes.push(Node { places: next, parent: Some((index, way)) });
            }
        }
        index += 1;
    }
    Vec::new()
}

fn moves_to(nodes: &[Node], mut index: usize) -> Vec<Way> {
    let mut moves = Vec::new();
    while let Some((parent, way)) = nodes[index].parent {
        moves.push(way);
        index = parent;
    }
    moves.reverse();
    moves
}
