//! A run's result.

use engine::{Summary, Unit};

use super::panels::{pieces_a_second, ratio};
use super::sight::Sight;
use super::well::last_words;
use crate::rules::{Control, Goal, Mode, Player, Status};
use crate::view::tables::{block_set, duel_tally, played_by, rival, table, unit};

pub(super) fn summarise(sight: &Sight, first_level: u8) -> Summary {
    match sight.players {
        [first, second] => of_duel([first, second], [0, 1].map(|seat| sight.control(seat)), sight.tally),
        players => of_solo(&players[0], sight.control(0), first_level),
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

fn of_solo(player: &Player, control: Control, first_level: u8) -> Summary {
    let (mode, stats) = (player.mode(), player.stats());
    let (result, value) = match (unit(mode), player.goal()) {
        (Unit::Time, _) if player.status() == Status::Won => (time(player), Some(stats.ticks.into())),
        (Unit::Time, Goal::Lines(left) | Goal::Garbage(left)) => (format!("{left} to go"), None),
        _ => (format!("{} points", player.score()), Some(player.score()).filter(|&score| score > 0)),
    };
    let mut summary = Summary::new(last_words(player).0, mode.name(), result)
        .fact("Lines", player.lines())
        .fact("Level", player.level())
        .fact("Time", time(player))
        .fact("Pieces", stats.pieces)
        .fact("Tetrises", stats.tetrises);
    if mode.is_modern() {
        summary = summary.fact("T-spins", stats.spins).fact("Best combo", stats.best_combo);
    }
    summary = technique(player).into_iter().fold(summary, |summary, (name, value)| summary.fact(name, value));
    let who = played_by(control.is_ai());
    let detail = match mode {
        Mode::Classic => {
            let (width, height) = (player.field().width(), player.field().height());
            format!("{width}×{height}, level {first_level}, {}, {who}", block_set(player.is_extended()))
        }
        Mode::Marathon => format!("Level {first_level}, {} lines, {who}", player.lines()),
        _ => format!("{} pieces a second, {who}", pieces_a_second(player)),
    };
    value.into_iter().fold(summary, |summary, value| summary.score(table(mode).score(value, &detail)))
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
    let summary = first
        .zip(second)
        .fold(Summary::new(headline, pairing, tally), |summary, ((name, first), (_, second))| {
            summary.fact(name, format!("{first} – {second}"))
        })
        .fact("Time", time(players[0]))
        .with_rematch();
    match (controls, winner) {
        ([Control::Person, Control::Ai(strength)], Some(seat)) if !players[0].has_given_up() => {
            summary.tally(duel_tally(strength, seat == 0))
        }
        _ => summary,
    }
}
