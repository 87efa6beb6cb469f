//! The one question that is answered Yes or No.

use super::{Dialog, Item};
use crate::Context;
use crate::gfx::Canvas;
use crate::input::{Action, Input, Key};

/// A question with the buttons Yes and No. The keys Y and N answer too, Back means No, and No has the focus.
#[derive(Clone)]
pub struct Confirm(Dialog<bool>);

impl Confirm {
    /// A question, with a sentence under it.
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        let buttons = vec![Item::button(true, "Yes"), Item::button(false, "No")];
        Self(Dialog::new(title, text, buttons).focused_on(1))
    }

    /// Whether the answer is yes, if this input gives one.
    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<bool> {
        let is_yes = match input.key() {
            Some(Key::Char('Y')) if input.is_any_press() => true,
            Some(Key::Char('N')) if input.is_any_press() => false,
            _ if input.pressed(Action::CANCEL) => false,
            _ => self.0.handle(input, context)?,
        };
        context.guard_mut().change_screen();
        Some(is_yes)
    }

    /// Dims the canvas and draws the question in its middle.
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.0.draw(canvas, context);
    }
}
