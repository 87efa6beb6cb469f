//! Where in the program the player is.

use std::any::Any;
use std::rc::Rc;

use super::Context;
use crate::gfx::{Canvas, Color};

type Paint = dyn Fn(&mut Canvas, &Context);

/// What menus and pages take from the game that they belong to.
#[derive(Clone)]
pub(crate) struct Theme {
    pub game: &'static str,
    pub accent: Color,
    pub backdrop: Rc<Paint>,
    pub fills_screen: bool,
}

#[derive(Clone)]
pub(crate) struct Place {
    /// The program's games. Their type belongs to a higher layer, which alone looks inside.
    games: Rc<dyn Any>,
    theme: Option<Theme>,
    has_back: bool,
    /// Whether the scenes that belong to no game can take any shape.
    home_fills_screen: bool,
}

impl Place {
    pub fn new(games: Rc<dyn Any>) -> Self {
        Self { games, theme: None, has_back: false, home_fills_screen: false }
    }

    pub fn games(&self) -> &dyn Any {
        &*self.games
    }

    /// The theme of the game whose scenes are open.
    pub fn theme(&self) -> Option<&Theme> {
        self.theme.as_ref()
    }

    /// Whether there is a scene under the one on top.
    pub fn has_back(&self) -> bool {
        self.has_back
    }

    /// Whether the scene on top can take any shape.
    pub fn fills_screen(&self) -> bool {
        self.theme.as_ref().map_or(self.home_fills_screen, |theme| theme.fills_screen)
    }

    pub fn let_home_fill_screen(&mut self, fills_screen: bool) {
        self.home_fills_screen = fills_screen;
    }

    pub fn go(&mut self, theme: Option<Theme>, has_back: bool) {
        self.theme = theme;
        self.has_back = has_back;
    }
}
