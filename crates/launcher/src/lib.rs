//! The launcher: four games behind one window.

mod attract;
mod card;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod launcher;

use std::rc::Rc;

use engine::{Game, Program, Transition};

/// The whole collection, starting at the launcher.
pub fn program() -> Program {
    let games = vec![
        game::<tetris::Tetris>(),
        game::<slide_puzzle::SlidePuzzle>(),
        game::<checkers::Checkers>(),
        game::<invaders::Invaders>(),
    ];
    Program::new("Arcade", games, |_| Transition::push(launcher::Launcher::default())).filling_screen()
}

fn game<G: Game + Default + 'static>() -> Rc<dyn Game> {
    Rc::new(G::default())
}
