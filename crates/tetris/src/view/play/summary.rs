//! A run's result.

use engine::gfx::{counted, decimal};
use engine::{RunResult, Summary, Unit};

use super::drill;
use super::panels::pieces_a_second;
use super::snapshot::Snapshot;
use super::well::end_words;
use crate::rules::{Control, DrillConfig, Goal, Mode, Player, Status};
use crate::view::tables::{block_set, played_by};

pub(super) fn summarise(snapshot: &Snapshot, result: &RunResult) -> Summary {
    match (snapshot.players, snapshot.drill) {
        ([first, second], _) => {
            of_duel([first, second], [0, 1].map(|seat| snapshot.name(seat)), snapshot.tally)
        }
        (players, Some(config)) if snapshot.has_sign() => of_drill(&players[0], config),
        (players, _) => of_solo(&players[0], snapshot.control(0), result),
    }
}

fn of_drill(player: &Player, config: &DrillConfig) -> Summary {
    let (mode, stats, headline) = (player.mode(), player.stats(), end_words(player).0);
    let (result, detail) = match (player.targets(), player.status()) {
        (Some(round), Status::Won) => (time(player), format!("{} missed", round.misses)),
        (Some(round), _) => (format!("{} done", round.done), String::new()),
        _ if mode == Mode::FourWide => (
            format!("{} in a row", counted(stats.clears, "clear")),
            format!("{} pieces a second", pieces_a_second(player)),
        ),
        (_, Status::Won) => (format!("{} in {}", drill::title(config), time(player)), String::new()),
        _ => (drill::title(config), String::new()),
    };
    let mut summary =
        Summary::new(headline, mode.name(), result).fact("Time", time(player)).detail(mode.word(), detail);
    if let Some(round) = player.targets() {
        summary = summary.fact("Misses", round.misses).fact("Weak places", round.weak.len());
    }
    for (name, value) in technique(player) {
        summary = summary.fact(name, value);
    }
    summary
}

fn time(player: &Player) -> String {
    Unit::Time.format(player.stats().ticks.into())
}

/// The figures by which a player judges their technique.
fn technique(player: &Player) -> [(&'static str, String); 3] {
    let stats = player.stats();
    [
        ("Pieces a second", pieces_a_second(player)),
        ("Keys a piece", decimal(stats.keys_a_piece())),
        ("Wasted presses", stats.wasted.to_string()),
    ]
}

fn of_solo(player: &Player, control: Control, result: &RunResult) -> Summary {
    let (mode, stats, first_level) = (player.mode(), player.stats(), result.figure("first-level"));
    // A daily Sprint, and Practice from a set position, are kept apart from their modes.
    let name = match result.mode.as_str() {
        "daily" => "Daily Sprint",
        "position" => "Set position",
        _ => mode.name(),
    };
    let result = match (mode.unit(), player.goal()) {
        (Some(Unit::Time), Goal::Lines(left @ 1..) | Goal::Garbage(left @ 1..)) => format!("{left} to go"),
        (Some(Unit::Time), _) => time(player),
        _ => format!("{} points", player.score()),
    };
    let mut summary = Summary::new(end_words(player).0, name, result)
        .fact("Lines", player.lines())
        .fact("Level", player.level())
        .fact("Time", time(player))
        .fact("Pieces", stats.pieces)
        .fact("Tetrises", stats.tetrises);
    if mode == Mode::Retro {
        summary = summary.fact("Tetris rate", format!("{}%", player.tetris_rate()));
    }
    if player.mechanics().has_spins() {
        summary = summary.fact("T-spins", stats.spins).fact("Best combo", stats.best_combo);
    }
    for (name, value) in technique(player).into_iter().take(2 + usize::from(player.mechanics().has_finesse()))
    {
        summary = summary.fact(name, value);
    }
    let who = played_by(control.is_ai());
    let detail = match mode {
        Mode::Classic => {
            let (width, height) = (player.field().width(), player.field().height());
            format!("{width}×{height}, level {first_level}, {}, {who}", block_set(player.is_extended()))
        }
        Mode::Marathon | Mode::Retro => format!("Level {first_level}, {} lines, {who}", player.lines()),
        Mode::Master => format!("{} lines, {who}", player.lines()),
        _ => format!("{} pieces a second, {who}", pieces_a_second(player)),
    };
    summary.detail(mode.word(), detail)
}

fn of_duel(players: [&Player; 2], names: [String; 2], [first_wins, second_wins]: [u16; 2]) -> Summary {
    let winner = players.iter().position(|player| player.status() == Status::Won);
    let headline = winner.map_or("Drawn".into(), |seat| format!("{} wins", names[seat]));
    let (pairing, tally) = (names.join(" against "), format!("Tally {first_wins} – {second_wins}"));
    let [first, second] = [0, 1].map(|seat| {
        let player = players[seat];
        let (sent, lines) = (player.stats().attack.to_string(), player.lines().to_string());
        [
            ("Sides", names[seat].clone()),
            ("Rows sent", sent),
            ("Attack a minute", (player.stats().attack_a_minute() / 100).to_string()),
            ("Lines", lines),
        ]
        .into_iter()
        .chain(technique(player))
    });
    let mut summary = Summary::new(headline, pairing, tally);
    for ((name, first), (_, second)) in first.zip(second) {
        summary = summary.fact(name, format!("{first} – {second}"));
    }
    summary.fact("Time", time(players[0])).with_rematch()
}
