//! The controls of a replay.

use super::{Thumb, Thumbs};
use crate::input::{Action, Button, Key};
use crate::ui::Screen;

pub(crate) const PLAY: Action = Action::new("replay.play", "Play or pause", &[Key::Space], &[Button::A]);
pub(crate) const STEP_BACK: Action =
    Action::new("replay.step-back", "Step back", &[Key::Char(',')], &[Button::L1]);
pub(crate) const STEP: Action = Action::new("replay.step", "Step", &[Key::Char('.')], &[Button::R1]);
pub(crate) const TAKE_OVER: Action =
    Action::new("replay.take-over", "Take over", &[Key::Char('T')], &[Button::X]);
pub(crate) const EXPORT: Action = Action::new("replay.export", "Export", &[Key::Char('E')], &[Button::Y]);
pub(crate) const RACE: Action = Action::new("replay.race", "Race it", &[Key::Char('G')], &[Button::R2]);
/// The button that goes round the speeds.
pub(crate) const SPEED: Action = Action::new("replay.speed", "Speed", &[], &[]);

/// The viewer's controls, which take the places of a game's thumb buttons. Without touch, two empty rows
/// above them leave room for the keys.
pub(crate) fn transport(screen: Screen) -> Thumbs {
    const LEFT: &[&[Thumb]] =
        &[&[], &[], &[Thumb::Strip], &[Thumb::Button("", "", PLAY), Thumb::Button("", "", SPEED)]];
    const RIGHT: &[&[Thumb]] = &[
        &[],
        &[],
        &[Thumb::Button("⏮", "Step back", STEP_BACK), Thumb::Button("⏭", "Step", STEP)],
        &[Thumb::Button("🎮", "Take over", TAKE_OVER), Thumb::Button("⇪", "Export", EXPORT)],
    ];
    if screen.is_touch() { Thumbs::new(&LEFT[2..], &RIGHT[2..]) } else { Thumbs::new(LEFT, RIGHT) }
}
