//! The screens, pictures and sounds. They read the rules and the solver, and answer input with slides.

mod analysis;
mod art;
mod backdrop;
mod chart;
mod controls;
mod exchange;
mod game;
mod gestures;
mod glides;
mod options;
mod panels;
mod pictures;
mod playing;
mod question;
mod records;
mod review;
mod sizes;
mod status;
mod tray;

use engine::gfx::{Color, palette};
use engine::{Launch, Sounds, asset};

pub use game::SlidePuzzle;

use crate::rules::{Config, Way};

const ACCENT: Color = palette::AQUA;
const SOUNDS: Sounds = Sounds::new(asset!("slide-puzzle/sounds.ron"));

/// A game on this deal or board.
pub(crate) fn launch(config: Config) -> Launch {
    Launch::new::<playing::PuzzleView>(config)
}

/// A size as the screen names it: `4x4`.
fn size_name(size: usize) -> String {
    format!("{size}x{size}")
}

/// A way as the screen names it.
fn way_name(way: Way) -> &'static str {
    match way {
        Way::Up => "up",
        Way::Down => "down",
        Way::Left => "left",
        Way::Right => "right",
    }
}

/// A count with its noun: `1 move`, `2 moves`.
fn count_moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}
