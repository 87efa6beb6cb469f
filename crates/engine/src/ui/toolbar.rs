//! Buttons for the pointer alone, each of which stands for an action.

use super::Item;
use super::plate::Look;
use crate::Context;
use crate::gfx::Canvas;
use crate::input::{Action, Event, Input, Phase, Source};

/// Turns clicks and taps on its buttons into presses of their actions.
#[derive(Default)]
pub(crate) struct Toolbar {
    /// The finger (or the mouse) that is down on a button, and that button's action.
    pressed: Option<(Option<u32>, Action)>,
}

impl Toolbar {
    /// The input as it should be passed on: itself, a button's action, or nothing while a button is down.
    pub fn translate(&mut self, buttons: &[Item<Action>], input: &Input) -> Option<Input> {
        let Some(pointer) = input.pointer() else { return Some(input.clone()) };
        let under = buttons
            .iter()
            .find(|button| button.is_enabled && button.area.contains(pointer.at))
            .map(|button| button.id);
        let held = self.pressed.filter(|(finger, _)| *finger == pointer.finger).map(|(_, action)| action);
        match (pointer.phase, under, held) {
            (Phase::Pressed, Some(action), _) => self.pressed = Some((pointer.finger, action)),
            (Phase::Pressed, None, _) | (_, _, None) => {
                self.pressed.take_if(|_| held.is_some());
                return Some(input.clone());
            }
            (Phase::Moved, ..) => {}
            (Phase::Released, _, Some(action)) => {
                self.pressed = None;
                return (under == held).then(|| input.with(Event::Pressed(Source::Screen(action.name))));
            }
        }
        None
    }

    pub fn draw(&self, buttons: &[Item<Action>], canvas: &mut Canvas, context: &Context) {
        for button in buttons {
            let look = if self.pressed.is_some_and(|(_, action)| action == button.id)
                || context.devices().held().sources().contains(&Source::Screen(button.id.name))
            {
                Look::Pressed
            } else if context.pointer().is_some_and(|at| button.area.contains(at)) {
                Look::Focused
            } else {
                Look::Plain
            };
            button.draw(canvas, look, context);
        }
    }
}
