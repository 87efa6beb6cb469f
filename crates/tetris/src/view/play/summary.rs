//! A run's result.

use engine::{RunResult, Summary, Unit};

use super::panels::{pieces_a_second, ratio};
use super::snapshot::Snapshot;
use super::well::end_words;
use crate::rules::{Control, Goal, Mode, Player, Status};
use crate::view::tables::{block_set, played_by, rival};

pub(super) fn summarise(snapshot: &Snapshot, result: &RunResult) -> Summary {
    match snapshot.players {
        [first, second] => {
            of_duel([first, second], [0, 1].map(|seat| snapshot.control(seat)), snapshot.tally)
        }
        players => of_solo(&players[0], snapshot.control(0), result),
    }
}

fn time(player: &Player) -> String {
    Unit::Time.format(player.stats().ticks.into())
}

/// The figures by which a player judges their technique.
fn technique(player: &Player) -> [(&'static str, String); 3] {
    let stats = player.stats();
    [
        ("Pieces a second", pieces_a_second(player)),
        ("Keys a piece", ratio(stats.keys, stats.pieces)),
        ("Wasted presses", stats.wasted.to_string()),
    ]
}

fn of_solo(player: &Player, control: Control, result: &RunResult) -> Summary {
    let (mode, stats, first_level) = (player.mode(), player.stats(), result.figure("first-level"));
    let result = match (mode.unit(), result.score(mode.word()), player.goal()) {
        (Unit::Time, Some(ticks), _) => Unit::Time.format(ticks),
        (Unit::Time, None, Goal::Lines(left) | Goal::Garbage(left)) => format!("{left} to go"),
        _ => format!("{} points", player.score()),
    };
    let mut summary = Summary::new(end_words(player).0, mode.name(), result)
        .fact("Lines", player.lines())
        .fact("Level", player.level())
        .fact("Time", time(player))
        .fact("Pieces", stats.pieces)
        .fact("Tetrises", stats.tetrises);
    if mode.is_modern() {
        summary = summary.fact("T-spins", stats.spins).fact("Best combo", stats.best_combo);
    }
    for (name, value) in technique(player) {
        summary = summary.fact(name, value);
    }
    let who = played_by(control.is_ai());
    let detail = match mode {
        Mode::Classic => {
            let (width, height) = (player.field().width(), player.field().height());
            format!("{width}×{height}, level {first_level}, {}, {who}", block_set(player.is_extended()))
        }
        Mode::Marathon => format!("Level {first_level}, {} lines, {who}", player.lines()),
        _ => format!("{} pieces a second, {who}", pieces_a_second(player)),
    };
    summary.detail(mode.word(), detail)
}

fn of_duel(players: [&Player; 2], controls: [Control; 2], [first_wins, second_wins]: [u16; 2]) -> Summary {
    let names = [0, 1].map(|seat| rival(seat, controls[seat]));
    let winner = players.iter().position(|player| player.status() == Status::Won);
    let headline = winner.map_or("Drawn".into(), |seat| format!("{} wins", names[seat]));
    let (pairing, tally) = (names.join(" against "), format!("Tally {first_wins} – {second_wins}"));
    let [first, second] = [0, 1].map(|seat| {
        let player = players[seat];
        let (sent, lines) = (player.stats().attack.to_string(), player.lines().to_string());
        [("Sides", names[seat].clone()), ("Rows sent", sent), ("Lines", lines)]
            .into_iter()
            .chain(technique(player))
    });
    let mut summary = Summary::new(headline, pairing, tally);
    for ((name, first), (_, second)) in first.zip(second) {
        summary = summary.fact(name, format!("{first} – {second}"));
    }
    summary.fact("Time", time(players[0])).with_rematch()
}
