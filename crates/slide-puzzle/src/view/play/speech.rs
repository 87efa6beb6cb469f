//! The board for a screen reader.

use std::fmt;

use engine::gfx::Canvas;

use crate::rules::{Board, Way};
use crate::view::tray::Tray;

/// Where the tile that moves each way stands, seen from the gap.
const NEIGHBOURS: [(Way, &str); 4] =
    [(Way::Down, "above"), (Way::Up, "below"), (Way::Right, "on the left"), (Way::Left, "on the right")];

/// Names each tile, and says where the gap is and what stands round it. Tiles that are face down stay unknown.
pub(super) fn describe(canvas: &mut Canvas, tray: &Tray, board: &Board, is_face_down: bool) {
    let size = board.size();
    let place = |cell| {
        fmt::from_fn(move |words| {
            write!(words, "row {}, column {}", size.row(cell) + 1, size.column(cell) + 1)
        })
    };
    for (cell, &tile) in board.tiles().iter().enumerate() {
        let (area, place) = (tray.cell(cell), place(cell));
        match tile {
            0 => canvas.describe(area, format_args!("Gap, {place}"), false),
            _ if is_face_down => canvas.describe(area, format_args!("Tile, {place}"), false),
            _ => canvas.describe(area, format_args!("{tile}, {place}"), false),
        }
    }
    canvas.announce(fmt::from_fn(|words| {
        write!(words, "Gap at {}", place(board.gap()))?;
        for (way, side) in NEIGHBOURS {
            if let Some(cell) = board.source(way).filter(|_| !is_face_down) {
                write!(words, ", {} {side}", board.tiles()[cell])?;
            }
        }
        Ok(())
    }));
}
