//! What a binary is made of: its games and the scenes that it starts with.

use std::rc::Rc;

use crate::{Context, Game, Transition};

type Opening = Box<dyn FnOnce(&mut Context) -> Transition>;

/// A launcher with its games, or one game alone. A platform runs it.
pub struct Program {
    pub(crate) title: &'static str,
    pub(crate) games: Vec<Rc<dyn Game>>,
    pub(crate) openings: Vec<Opening>,
    pub(crate) fills_screen: bool,
}

impl Program {
    /// A program of several games, whose first scene is what `home` pushes.
    pub fn new(
        title: &'static str,
        games: Vec<Rc<dyn Game>>,
        home: impl FnOnce(&mut Context) -> Transition + 'static,
    ) -> Self {
        Self { title, games, openings: vec![Box::new(home)], fills_screen: false }
    }

    /// A program that starts on one game's first page.
    pub fn of(game: impl Game + 'static) -> Self {
        let game: Rc<dyn Game> = Rc::new(game);
        Self::new(game.title(), vec![Rc::clone(&game)], move |_| crate::screens::first_page(&game))
    }

    /// The same, with scenes of its own that [fill the screen](Game::fills_screen).
    pub fn filling_screen(self) -> Self {
        Self { fills_screen: true, ..self }
    }

    /// The same, going on at once to what `open` pushes, as if the player had chosen it.
    pub fn then(mut self, open: impl FnOnce(&mut Context) -> Transition + 'static) -> Self {
        self.openings.push(Box::new(open));
        self
    }
}
