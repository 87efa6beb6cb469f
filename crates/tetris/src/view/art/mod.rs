//! What every screen draws with: squares, the well and the backdrop.

mod backdrop;
mod grid;
mod squares;

pub(super) use backdrop::{draw_backdrop, draw_corner};
pub(super) use grid::{Grid, draw_preview};
pub(super) use squares::{Squares, color};
