//! The fewest key presses that bring a new block over its place, against which wasted ones are counted.

use super::command::Key;
use super::field::{Field, MOST_COLUMNS};
use super::piece::{Piece, Turn};

/// The fewest taps, holds to a wall and turns that line a new block up with `target`, above the stack.
/// `None` for a place that a straight drop does not reach: a tuck or a spin has no one best way.
pub(super) fn fewest_presses(target: Piece, field: &Field, half_turn: bool) -> Option<u32> {
    let overhead = Piece { y: field.height(), ..target };
    if !field.fits(overhead) || field.landing(overhead) != target {
        return None;
    }
    let open = Field::new(field.width() as u8, field.height() as u8)?;
    let mut seen = [[false; MOST_COLUMNS]; 4];
    let mut queue = Vec::with_capacity(4 * MOST_COLUMNS);
    queue.push((Piece::above(target.block, &open), 0));
    for next in 0.. {
        let &(piece, presses) = queue.get(next)?;
        if (piece.plain().facing, piece.x) == (target.plain().facing, target.x) {
            return Some(presses);
        }
        let taps = [Key::Left, Key::Right].map(|key| piece.moved(key.step(), 0));
        let walls = [0, open.width() - piece.shape().width].map(|x| Piece { x, ..piece });
        let turns = Turn::allowed(half_turn).iter().filter_map(|&turn| Some(piece.turned(turn, &open)?.0));
        for piece in taps.into_iter().chain(walls).chain(turns).filter(|&piece| open.fits(piece)) {
            if !std::mem::replace(&mut seen[piece.facing as usize][piece.x as usize], true) {
                queue.push((piece, presses + 1));
            }
        }
    }
    None
}
