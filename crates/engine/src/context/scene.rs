//! The contract of a screen.

use super::Context;
use crate::gfx::Canvas;
use crate::input::Input;
use crate::{Report, Tune};

/// One screen. Only the scene on top of the stack is handed input, ticked and drawn.
///
/// The application draws the Back and Sound buttons in the top corners of every scene. Back arrives as
/// [`Action::BACK`](crate::input::Action::BACK).
pub trait Scene: std::any::Any {
    /// Reacts to one thing that the player did.
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition;

    /// Lets a tick pass, after that tick's input.
    fn tick(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Paints every pixel of the canvas.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Whether this input is typing, and so must not act as a hotkey.
    fn is_typing(&self, _input: &Input) -> bool {
        false
    }

    /// Called when the scene reaches the top of the stack, at first and again when uncovered.
    fn shown(&mut self, _context: &mut Context) {}

    /// Called when the scene is removed or the window may be about to close. It stores what would be lost.
    fn suspend(&mut self, _context: &mut Context) {}

    /// The name of the game that this scene and those above it belong to, if it begins one.
    fn game(&self) -> Option<&'static str> {
        None
    }

    /// The tune to play, given the one that the scene would inherit.
    fn music(&self, inherited: Option<Tune>) -> Option<Tune> {
        inherited
    }

    /// The state of the game that the scene shows, for the script step `state`.
    fn report(&self) -> Option<Report> {
        None
    }
}

/// What a scene wants done to the stack.
#[must_use]
#[non_exhaustive]
pub enum Transition {
    /// Nothing.
    Stay,
    /// Open another scene on top.
    Push(Box<dyn Scene>),
    /// Close this scene. Closing the last one ends the program.
    Pop,
    /// Close this scene and open another in its place.
    Replace(Box<dyn Scene>),
}

impl Transition {
    /// Opens `scene` on top.
    pub fn push(scene: impl Scene + 'static) -> Self {
        Self::Push(Box::new(scene))
    }

    /// Turns a push into a replacement, so that leaving the new scene skips this one.
    pub fn replacing(self) -> Self {
        if let Self::Push(scene) = self { Self::Replace(scene) } else { self }
    }
}
