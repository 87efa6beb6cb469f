//! The names of modes and tables on the screen, and the words for a result.

use engine::{Figure, Scoreboard, Summary, TICKS_PER_SECOND, Table, Unit};

use super::{count_moves, picture};
use crate::ai::Solution;
use crate::rules::{Level, Mode, Picture, SIDES, Setup, Size, Sliding, Time};

/// The sizes that the first page offers.
pub(super) const USUAL_SIZES: [Size; 3] = [Size::square(3), Size::square(4), Size::square(5)];

/// A mode's name. Games of one stored mode have the same.
pub(super) fn mode_title(setup: Setup) -> String {
    match setup.mode {
        Mode::Deal(size) if setup.picture.is_some() => format!("Picture {size}"),
        Mode::Deal(size) => size.to_string(),
        Mode::Board(_) => "Set board".into(),
        Mode::Level(_) => "Levels".into(),
        Mode::Tutor(_) => "Tutor".into(),
        Mode::Relay(size) => format!("Relay {size}"),
        Mode::Marathon(size) => format!("Marathon {size}"),
        Mode::Blindfold(size) => format!("Blindfold {size}"),
    }
}

/// The name of one game.
pub(super) fn game_title(setup: Setup) -> String {
    let size = setup.mode.size();
    match (setup.mode, setup.picture) {
        (_, Some(shown)) => format!("{} {size}", picture::title(shown)),
        (Mode::Deal(_) | Mode::Board(_), _) => format!("{size} puzzle"),
        (Mode::Tutor(_), _) => format!("Tutor {size}"),
        (Mode::Level(number), _) => format!("Level {number}"),
        _ => mode_title(setup),
    }
}

/// The setup whose results stand beside a game. A set board has none of its own, and takes those of its size.
pub(super) fn compared_with(setup: Setup) -> Setup {
    match setup.mode {
        Mode::Board(board) => Setup { mode: Mode::Deal(board.size()), ..setup },
        _ => setup,
    }
}

pub(super) fn times(setup: Setup) -> Option<Table> {
    Some(table(setup, setup.time_table()?, format!("{} time", mode_title(setup)), Unit::Time))
}

pub(super) fn moves(setup: Setup) -> Option<Table> {
    let title =
        if setup.mode.level().is_some() { game_title(setup) } else { format!("{} moves", mode_title(setup)) };
    Some(table(setup, setup.moves_table()?, title, Unit::Moves))
}

fn table(setup: Setup, name: String, title: String, unit: Unit) -> Table {
    let table = Table::new(name, title, unit).anonymous();
    if setup.classic().is_some() { table } else { table.listed_once_filled() }
}

pub(super) fn best_time(setup: Setup, scores: &Scoreboard) -> Option<u64> {
    scores.best(&times(setup)?)
}

pub(super) fn best_moves(setup: Setup, scores: &Scoreboard) -> Option<u64> {
    scores.best(&moves(setup)?)
}

/// The stars that the player's best unassisted solution of a level earned.
pub(super) fn stars(level: Level, scores: &Scoreboard) -> u32 {
    let best = best_moves(Setup::numbered(Mode::Level(level.number)), scores);
    best.map_or(0, |moves| level.stars(u32::try_from(moves).unwrap_or(u32::MAX)))
}

/// Every square, the usual ones first.
fn squares() -> impl Iterator<Item = Size> {
    USUAL_SIZES.into_iter().chain(SIDES.map(Size::square).filter(|size| !USUAL_SIZES.contains(size)))
}

/// Every setup that has tables. The pictures share theirs.
fn ranked_setups() -> Vec<Setup> {
    let mut modes: Vec<Mode> =
        squares().chain(Size::all().filter(|size| !size.is_square())).map(Mode::Deal).collect();
    for race in [Mode::Relay, Mode::Marathon, Mode::Blindfold] {
        modes.extend(squares().map(race));
    }
    modes.extend(Level::all().map(|level| Mode::Level(level.number)));
    let pictures = Size::all().map(|size| Setup { mode: Mode::Deal(size), picture: Some(Picture::Cat) });
    modes.into_iter().map(Setup::numbered).chain(pictures).collect()
}

pub(super) fn tables() -> Vec<Table> {
    ranked_setups().into_iter().flat_map(|setup| [times(setup), moves(setup)]).flatten().collect()
}

/// The mode whose games fill a table.
pub(super) fn mode_of_table(table: &str) -> String {
    match table.split_once('-') {
        Some(("level", _)) => Setup::numbered(Mode::Level(1)).name(),
        Some((_, side)) if side.parse::<u8>().is_ok() => format!("{side}x{side}"),
        Some((_, mode)) => mode.into(),
        None => table.into(),
    }
}

/// What the history of a mode charts, after its scores.
pub(super) fn figures(mode: &str) -> Vec<Figure> {
    let mut figures = vec![
        Figure::new("tile-rate", "Tiles a second").hundredths(),
        Figure::new("boards", "Boards solved").added_up(),
    ];
    if mode == "levels" {
        figures.insert(0, Figure::new("stars", "Stars").added_up());
    }
    if matches!(mode, "levels" | "tutor" | "set-board") {
        figures.push(Figure::new("moves", "Moves").fewer_is_better().added_up());
        figures.push(Figure::new("time", "Time").timed().fewer_is_better());
    }
    figures
}

/// The launcher card's line: the best time at 4×4, or else at the first square that has one, or else the stars.
pub(super) fn best(scores: &Scoreboard) -> Option<String> {
    let line =
        |size| Some(format!("Best {size} {}", clock(best_time(Setup::numbered(Mode::Deal(size)), scores)?)));
    let stars: u32 = Level::all().map(|level| stars(level, scores)).sum();
    line(Size::square(4))
        .or_else(|| squares().find_map(line))
        .or_else(|| (stars > 0).then(|| format!("★ {stars}")))
}

/// A time in at most eight characters: from an hour on it has no hundredths.
pub(super) fn clock(ticks: u64) -> String {
    match ticks / u64::from(TICKS_PER_SECOND) {
        ..3600 => Unit::Time.format(ticks),
        seconds => format!("{}:{:02}:{:02}", (seconds / 3600).min(99), seconds / 60 % 60, seconds % 60),
    }
}

/// An attempt or an average, as racers write it.
pub(super) fn racing_time(time: Time) -> String {
    match time {
        Time::Finished(hundredths @ ..360_000) => {
            format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
        }
        Time::Finished(hundredths) => clock(hundredths / 100 * u64::from(TICKS_PER_SECOND)),
        Time::Unfinished => "DNF".into(),
    }
}

/// The words for a game's result.
pub(super) fn summary(game: &impl Sliding, par: Option<&Solution>) -> Summary {
    let setup = game.setup();
    let (made, time) = (count_moves(game.total_moves() as usize), clock(game.time().into()));
    let which = match setup.mode {
        Mode::Level(number) => format!("level {number}, "),
        Mode::Board(board) => format!("{}, ", board.size()),
        _ => String::new(),
    };
    if game.outcome().is_none() {
        return Summary::new("Not solved", mode_title(setup), format!("{which}stopped after {made}"));
    }
    let against = par.map_or(String::new(), |par| {
        format!(", {} {}", if par.is_optimal() { "par" } else { "best found" }, par.moves.len())
    });
    Summary::new("Solved", mode_title(setup), format!("{which}{made} in {time}{against}"))
        .detail(setup.time_table().unwrap_or_default(), made)
        .detail(setup.moves_table().unwrap_or_default(), time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_leads_back_to_the_mode_that_fills_it() {
        for setup in ranked_setups() {
            for table in [setup.time_table(), setup.moves_table()].into_iter().flatten() {
                assert_eq!(mode_of_table(&table), setup.name());
            }
        }
    }
}
