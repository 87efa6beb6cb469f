//! The score tables, and the figures that the history charts.

use engine::{Figure, Table, Unit};

use crate::rules::table_name;

/// Each mode's stored name and its title, in the order of the Scores page.
const MODES: [(&str, &str); 4] =
    [("panel", "LED Panel"), ("arcade", "Arcade"), ("campaign", "Campaign"), ("endless", "Endless")];
const DAILY: (&str, &str) = ("endless-daily", "Daily Endless");

/// What the screen calls a mode that starts at `first_level`.
pub(super) fn title(mode: &str, first_level: u32) -> String {
    let (_, title) = MODES.into_iter().find(|&(name, _)| name == mode).unwrap_or(DAILY);
    if first_level > 1 { format!("{title}, late start") } else { title.into() }
}

/// The table of a mode that starts at `first_level`.
pub(super) fn of(mode: &str, first_level: u32) -> Table {
    Table::new(table_name(mode, first_level), title(mode, first_level), Unit::Points)
}

/// The tables of the four modes.
pub(super) fn usual() -> [Table; 4] {
    MODES.map(|(mode, _)| of(mode, 1))
}

pub(super) fn all() -> Vec<Table> {
    let late = MODES.map(|(mode, _)| of(mode, 2));
    let rare = [of(DAILY.0, 1)].into_iter().chain(late).map(Table::listed_once_filled);
    usual().into_iter().chain(rare).collect()
}

pub(super) fn figures(mode: &str) -> Vec<Figure> {
    let accuracy = Figure::new("accuracy", "Accuracy").percent();
    let kills = Figure::new("kills", "Shot down").added_up();
    let chains = Figure::new("chains", "Chains").added_up();
    let cleared = |title| Figure::new("cleared", title).added_up();
    match mode.split('-').next() {
        Some("panel") => vec![cleared("Levels cleared"), Figure::new("hits", "Hits").added_up(), accuracy],
        Some("arcade") => {
            vec![cleared("Waves cleared"), kills, Figure::new("saucers", "Saucers").added_up(), accuracy]
        }
        Some("campaign") => vec![cleared("Stages cleared"), kills, chains, accuracy],
        Some("endless") => {
            vec![cleared("Waves cleared"), Figure::new("bosses", "Bosses").added_up(), kills, chains]
        }
        _ => vec![
            Figure::new("score", "Score"),
            Figure::new("lives_lost", "Lives lost").fewer_is_better(),
            chains,
            accuracy,
        ],
    }
}
