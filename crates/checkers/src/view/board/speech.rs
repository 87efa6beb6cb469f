//! The board for a screen reader.

use std::fmt;

use engine::gfx::Canvas;

use super::{Cursor, Grid};
use crate::rules::{Game, Notation, Position, Square};

/// Names each square and what stands on it.
pub(in crate::view) fn describe_squares(
    canvas: &mut Canvas,
    position: &Position,
    grid: Grid,
    cursor: Cursor,
    chosen: Option<Square>,
) {
    let notation = grid.notation;
    let focus = grid.variant.square(cursor.cell).filter(|_| cursor.is_shown);
    for square in grid.variant.squares() {
        let name = fmt::from_fn(|words| {
            write!(words, "{}, ", notation.square(square))?;
            let Some(piece) = position.piece_at(square) else { return write!(words, "empty") };
            let (side, kind) =
                (notation.side(piece.side).to_lowercase(), if piece.king { "king" } else { "man" });
            write!(words, "{side} {kind}{}", if chosen == Some(square) { ", chosen" } else { "" })
        });
        canvas.describe(grid.area_of(square), name, focus == Some(square));
    }
    if cursor.is_shown && focus.is_none() {
        canvas.describe(grid.area(cursor.cell), format_args!("{}, light square", cursor.cell), true);
    }
}

/// Says the last move, and whose turn it is.
pub(super) fn announce_move(canvas: &mut Canvas, game: &Game, notation: Notation) {
    canvas.announce(fmt::from_fn(|words| {
        let turn = game.line().end().turn();
        if let Some(route) = game.line().moves().last() {
            let squares: Vec<_> = route.squares().iter().map(|&square| notation.square(square)).collect();
            write!(words, "{} played {}", notation.side(turn.other()), squares.join(" to "))?;
            if route.is_jump() {
                write!(words, ", taking {}", route.captures())?;
            }
            write!(words, ". ")?;
        }
        if game.ending().is_none() {
            write!(words, "{} to move", notation.side(turn))?;
        }
        Ok(())
    }));
}
