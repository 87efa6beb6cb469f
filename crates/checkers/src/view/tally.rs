//! The score: games won and drawn. It follows the seats, so it survives a rematch's change of colours.

use engine::{Outcome, Scoreboard, Seat};

use crate::rules::{Config, Player};

/// Who plays whom. Each has its own score.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pairing {
    TwoPlayers,
    Computer,
}

impl Pairing {
    /// The pairing that a game counts for. Puzzles and the computer's own games count for none.
    pub fn of(config: &Config) -> Option<Self> {
        match config.players {
            [Player::Person, Player::Person] => Some(Self::TwoPlayers),
            [Player::Person, Player::Computer(_)] => Some(Self::Computer),
            _ => None,
        }
    }

    /// The stored names of the first seat's wins, the second's, and the draws.
    fn tallies(self) -> [&'static str; 3] {
        match self {
            Self::TwoPlayers => ["player-1", "player-2", "players-drawn"],
            Self::Computer => ["person", "computer", "computer-drawn"],
        }
    }

    /// What the screen calls the same three.
    pub fn labels(self) -> [&'static str; 3] {
        match self {
            Self::TwoPlayers => ["Player 1", "Player 2", "Drawn"],
            Self::Computer => ["You", "Computer", "Drawn"],
        }
    }

    pub fn counts(self, scores: &Scoreboard) -> [u32; 3] {
        self.tallies().map(|name| scores.tally(name))
    }

    /// The tally that an outcome adds to.
    pub fn tally(self, outcome: Outcome) -> &'static str {
        self.tallies()[match outcome {
            Outcome::Won(Seat::FIRST) => 0,
            Outcome::Won(_) => 1,
            _ => 2,
        }]
    }
}

/// The launcher's line: the score of the pairing that has had more games.
pub(super) fn best(scores: &Scoreboard) -> Option<String> {
    let all = [Pairing::Computer, Pairing::TwoPlayers].map(|pairing| pairing.counts(scores));
    let [first, second, drawn] =
        all.into_iter().max_by_key(|counts| counts.map(u64::from).iter().sum::<u64>())?;
    ([first, second, drawn] != [0; 3]).then(|| format!("Won {first}-{second}, drawn {drawn}"))
}
