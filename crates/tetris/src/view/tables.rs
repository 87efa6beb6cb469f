//! The score tables, and the words that they share with the screens.

use engine::{Context, Rules, Table};

use crate::rules::{Control, Mode, Modern};

/// A mode's table. Versus keeps a tally instead.
pub(super) fn table(mode: Mode) -> Table {
    Table::new(mode.word(), mode.name(), mode.unit())
}

/// The best result of a mode, or a dash.
pub(super) fn best(mode: Mode, context: &Context) -> String {
    context.scoreboard(Modern::GAME).best(&table(mode)).map_or("-".into(), |best| mode.unit().format(best))
}

pub(super) fn block_set(is_extended: bool) -> &'static str {
    if is_extended { "Extended" } else { "Normal" }
}

pub(super) fn played_by(is_ai: bool) -> &'static str {
    if is_ai { "AI" } else { "Player" }
}

/// What Versus calls whoever has a seat.
pub(super) fn rival(seat: usize, control: Control) -> String {
    match control {
        Control::Person => format!("Player {}", seat + 1),
        Control::Ai(strength) => format!("AI {strength}"),
    }
}
