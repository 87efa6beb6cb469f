//! The fewest key presses that bring a new block over its place, against which wasted ones are counted.

use super::command::Key;
use super::field::{Field, MOST_COLUMNS};
use super::mechanics::Turning;
use super::piece::{Piece, Turn};

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Tap(Key),
    /// Held until the block is at the wall.
    Hold(Key),
    Turn(Turn),
}

impl Press {
    /// The piece after this press, in a field with nothing in it.
    pub fn applied(self, piece: Piece, open: &Field) -> Option<Piece> {
        let moved = match self {
            Self::Tap(key) => piece.moved(key.step(), 0),
            Self::Hold(Key::Left) => Piece { x: 0, ..piece },
            Self::Hold(_) => Piece { x: open.width() - piece.shape().width, ..piece },
            Self::Turn(turn) => piece.turned(turn, open)?.0,
        };
        open.fits(moved).then_some(moved)
    }
}

/// The fewest taps, holds to a wall and turns that line a new block up with `target`, above the stack.
/// `None` for a place that a straight drop does not reach: a tuck or a spin has no one best way.
pub fn shortest_presses(target: Piece, field: &Field, turning: Turning) -> Option<Vec<Press>> {
    const MOVES: [Press; 4] =
        [Press::Tap(Key::Left), Press::Tap(Key::Right), Press::Hold(Key::Left), Press::Hold(Key::Right)];
    let overhead = Piece { y: field.height(), ..target };
    if !field.fits(overhead) || field.landing(overhead) != target {
        return None;
    }
    let open = field.emptied();
    let mut seen = [[false; MOST_COLUMNS]; 4];
    // Each place, with the earlier one and the press that led to it.
    let mut places: Vec<(Piece, Option<(usize, Press)>)> = Vec::with_capacity(4 * MOST_COLUMNS);
    places.push((Piece::above(target.block, &open), None));
    let mut index = 0;
    loop {
        let piece = places.get(index)?.0;
        if (piece.plain().facing, piece.x) == (target.plain().facing, target.x) {
            break;
        }
        for press in MOVES.into_iter().chain(turning.turns().iter().copied().map(Press::Turn)) {
            if let Some(next) = press.applied(piece, &open)
                && !std::mem::replace(&mut seen[next.facing as usize][next.x as usize], true)
            {
                places.push((next, Some((index, press))));
            }
        }
        index += 1;
    }
    let mut presses = Vec::new();
    while let Some((earlier, press)) = places[index].1 {
        presses.insert(0, press);
        index = earlier;
    }
    Some(presses)
}
