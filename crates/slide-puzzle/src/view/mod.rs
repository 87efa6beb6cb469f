//! The screens, pictures and sounds. They read the rules and the solver, and answer input with slides.

mod analysis;
mod art;
mod backdrop;
mod cards;
mod chart;
mod controls;
mod exchange;
mod figure_list;
mod game;
mod glides;
mod help;
mod illustrations;
mod looks;
mod online;
mod options;
mod pages;
mod picture;
mod play;
mod racing;
mod records;
mod tray;

use engine::gfx::{Color, palette};
use engine::{Context, Launch, Rules, Sounds, Transition, asset};

pub use game::SlidePuzzle;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use picture::photos::add as add_photo;
use play::PuzzleView;

use crate::rules::{Mode, Puzzle, Series, Setup};

const GAME: &str = Puzzle::GAME;
const ACCENT: Color = palette::AQUA;
const SOUNDS: Sounds = Sounds::new(asset!("slide-puzzle/sounds.ron"));
/// The space between panels.
const GAP: i32 = 3;

/// A game of this setup, in whichever rule set has it.
pub(crate) fn launch(setup: Setup) -> Launch {
    match setup.classic() {
        Some(config) => Launch::new::<PuzzleView<Puzzle>>(config),
        None => Launch::new::<PuzzleView<Series>>(setup),
    }
}

/// Starts a game with numbered tiles.
fn start(mode: Mode, context: &mut Context) -> Transition {
    launch(Setup::numbered(mode)).start(context)
}

/// A count with its noun: `1 move`, `2 moves`.
fn count_moves(count: usize) -> String {
    engine::gfx::counted(count, "move")
}
