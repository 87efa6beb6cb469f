//! What every screen draws with: squares, the well, the backdrop, and the pictures of cards.

mod backdrop;
mod cards;
mod grid;
mod robots;
mod squares;

pub(super) use backdrop::{Sky, draw_backdrop, draw_corner};
pub(super) use cards::{CardArt, card_art, draw_stack};
pub(super) use grid::{Grid, draw_preview};
pub(super) use robots::{draw_robot, robot_tint};
pub(super) use squares::{Material, Skin, Squares, color};
