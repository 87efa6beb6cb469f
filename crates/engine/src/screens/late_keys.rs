//! Keeping the keys of a game that has just ended from the screen that follows it.

use crate::Context;
use crate::context::PlayKeys;
use crate::input::{Key, Source};
use crate::play::Session;

/// For a dialog that has opened by itself: holds back the keys that were used in the run, and those that the
/// game has. Enter also confirms, so it counts only where it was used, or may be the second player's.
pub(super) fn hold_back_from_dialog(used: &PlayKeys, session: &dyn Session, context: &mut Context) {
    let mut keys = used.clone();
    let people = session.status().people();
    for controls in context.game().map(|game| game.controls()).unwrap_or_default() {
        for &action in controls.actions {
            let bound = context.settings().bindings.keys(action).iter();
            let bound = bound.filter(|&&key| key != Key::Enter || people > 1);
            keys.sources.extend(bound.map(|&key| Source::Key(key)));
        }
    }
    context.guard_mut().interrupt_play(if people == 0 { PlayKeys::default() } else { keys });
}

/// For a result that the view shows itself: holds back the keys that were used in the run. Those of its tools,
/// such as Undo and Retry, mean the same as before, and are let through.
pub(super) fn hold_back_from_view(used: &PlayKeys, session: &dyn Session, context: &mut Context) {
    let mut keys = used.clone();
    for tool in session.layout(context).tools {
        keys.sources.retain(|&source| !context.settings().bindings.means(source, tool.id));
    }
    context.guard_mut().interrupt_play(keys);
}
