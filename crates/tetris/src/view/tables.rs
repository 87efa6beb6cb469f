//! The score tables, and the words that they share with the screens.

use engine::{Context, Rules, Table, Unit};

use crate::rules::{Control, Mode, Modern};

/// A mode's table. Versus keeps a tally instead.
pub(super) fn table(mode: Mode) -> Table {
    Table::new(mode.name().to_lowercase(), mode.name(), unit(mode))
}

pub(super) fn unit(mode: Mode) -> Unit {
    if matches!(mode, Mode::Sprint | Mode::Dig) { Unit::Time } else { Unit::Points }
}

/// The best result of a mode, or a dash.
pub(super) fn best(mode: Mode, context: &Context) -> String {
    context.scoreboard(Modern::GAME).best(&table(mode)).map_or("-".into(), |best| unit(mode).format(best))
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

/// The tally under which a person's wins or losses against one strength are counted.
pub(super) fn duel_tally(strength: u8, has_won: bool) -> String {
    format!("versus-{strength}-{}", if has_won { "won" } else { "lost" })
}
