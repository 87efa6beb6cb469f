//! The score on the screen: games won and drawn.

use engine::Scoreboard;

use crate::rules::Pairing;

/// The first seat's wins, the second's, and the draws, each with its label.
pub(super) fn rows(pairing: Pairing, scores: &Scoreboard) -> [(&'static str, u32); 3] {
    let labels = match pairing {
        Pairing::TwoPlayers => ["Player 1", "Player 2", "Drawn"],
        Pairing::Computer => ["You", "Computer", "Drawn"],
    };
    [0, 1, 2].map(|row| (labels[row], scores.tally(pairing.tallies()[row])))
}

/// The launcher's line: the score of the pairing that has had more games.
pub(super) fn best(scores: &Scoreboard) -> Option<String> {
    let all = [Pairing::Computer, Pairing::TwoPlayers].map(|pairing| rows(pairing, scores).map(|row| row.1));
    let [first, second, drawn] =
        all.into_iter().max_by_key(|counts| counts.map(u64::from).iter().sum::<u64>())?;
    ([first, second, drawn] != [0; 3]).then(|| format!("Won {first}-{second}, drawn {drawn}"))
}

/// A card's line: games won and lost, once there are any.
pub(super) fn brief(pairing: Pairing, scores: &Scoreboard) -> Option<String> {
    let [won, lost, _] = rows(pairing, scores).map(|row| row.1);
    (won > 0 || lost > 0).then(|| format!("{won} won, {lost} lost"))
}
