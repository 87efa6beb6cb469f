//! Ratings, by Glickman's Glicko-2. No rule depends on one, so they may use floats.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::{Outcome, RunResult, Seat};

/// The deviation of an opponent whose strength was measured, and does not change.
const MEASURED_DEVIATION: f64 = 50.0;
/// Above this deviation a rating is still a guess.
const PROVISIONAL_DEVIATION: f64 = 110.0;

/// A player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rating {
    /// The estimate. A lead of 400 wins ten games to one.
    pub value: f64,
    /// Its standard deviation.
    pub deviation: f64,
    /// How erratic the player is.
    pub volatility: f64,
}

impl Rating {
    /// A rating of which nothing is known yet.
    pub const fn unrated(value: f64) -> Self {
        Self { value, deviation: 350.0, volatility: 0.06 }
    }

    /// The rating after a period with these games. Each is an opponent, and the outcome with the player in
    /// the first seat.
    pub fn after(self, games: &[(Self, Outcome)]) -> Self {
        let glicko =
            |Self { value, deviation, volatility }| Glicko2Rating { rating: value, deviation, volatility };
        let verdict = |outcome| match outcome {
            Outcome::Won(Seat::FIRST) => Outcomes::WIN,
            Outcome::Drawn => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        let games: Vec<_> = games.iter().map(|&(other, outcome)| (glicko(other), verdict(outcome))).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&glicko(self), &games, &Glicko2Config::new());
        Self { value: rating, deviation, volatility }
    }

    /// Whether too few games are known to trust it.
    fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    /// Of some opponents, each with its rating, the one that makes the most even game.
    ///
    /// ```
    /// let levels = [("Easy", 800), ("Fair", 1200), ("Hard", 1700)];
    /// assert_eq!(sim::Rating::unrated(1100.0).fitting(levels), Some("Fair"));
    /// ```
    pub fn fitting<T>(self, opponents: impl IntoIterator<Item = (T, u32)>) -> Option<T> {
        let nearest = opponents.into_iter().min_by_key(|(_, rating)| rating.abs_diff(self.value as u32));
        nearest.map(|(opponent, _)| opponent)
    }
}

/// The whole number, with a question mark while it is provisional.
impl std::fmt::Display for Rating {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:.0}{}", self.value, if self.is_provisional() { "?" } else { "" })
    }
}

/// Something for which players have a rating, such as games against the computer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ladder {
    /// Its stored name, which never changes.
    pub name: &'static str,
    /// Its name on the screen, in at most 18 characters.
    pub title: &'static str,
    /// The rating of a newcomer.
    pub start: u32,
    /// The ratings that it was given by [`against`](Self::against).
    #[doc(hidden)]
    pub opponents: &'static [u32],
    bout: fn(&RunResult) -> Option<Bout>,
}

impl Ladder {
    /// A ladder. `bout` says what a run means for it, if anything. It is asked of unassisted runs with a
    /// person in the first seat, those that were left before their end too. A run that takes its first help
    /// at a point where leaving would be rated is rated as lost.
    pub const fn new(
        name: &'static str,
        title: &'static str,
        start: u32,
        bout: fn(&RunResult) -> Option<Bout>,
    ) -> Self {
        Self { name, title, start, opponents: &[], bout }
    }

    /// The same, naming the ratings from which `bout` takes its opponents. If they are ever measured anew, each
    /// player's rating is counted again from their history, so that it is the same on all their devices.
    pub const fn against(self, opponents: &'static [u32]) -> Self {
        Self { opponents, ..self }
    }

    /// The rated game that a run was, if it was one.
    pub fn bout(&self, result: &RunResult) -> Option<Bout> {
        (self.bout)(result)
    }
}

/// One rated game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bout {
    /// The level or the puzzle that was played.
    pub opponent: Rating,
    /// How it ended, with the player in the first seat.
    pub outcome: Outcome,
    /// The puzzle's number, if only the first try at it is rated.
    pub once: Option<u64>,
}

impl Bout {
    /// A game against an opponent of a measured rating.
    pub fn new(opponent: u32, outcome: Outcome) -> Self {
        let opponent = Rating { deviation: MEASURED_DEVIATION, ..Rating::unrated(opponent.into()) };
        Self { opponent, outcome, once: None }
    }

    /// The same, rated only the first time that this number comes up: a puzzle is known after one try.
    pub fn once(self, number: u64) -> Self {
        Self { once: Some(number), ..self }
    }
}

/// The ratings that best explain some matches, with the first of the players at `first` (the Bradley-Terry
/// model). Each match is two players' indices and the points that each made, a draw counting a half.
///
/// One drawn game is added to each match, so that a clean sweep gives a finite gap.
pub fn place_by_matches(players: usize, matches: &[([usize; 2], [f64; 2])], first: f64) -> Vec<f64> {
    let mut strengths = vec![1.0_f64; players];
    // Zermelo's iteration: each strength becomes the one that expects the points really made.
    for _ in 0..20_000 {
        for player in 0..players {
            let (mut points, mut weight) = (0.0, 0.0);
            for (pair, made) in matches {
                if let Some(side) = pair.iter().position(|&other| other == player) {
                    points += made[side] + 0.5;
                    weight += (made[0] + made[1] + 1.0) / (strengths[pair[0]] + strengths[pair[1]]);
                }
            }
            if weight > 0.0 {
                strengths[player] = points / weight;
            }
        }
    }
    strengths.iter().map(|strength| first + 400.0 * (strength / strengths[0]).log10()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(value: f64, deviation: f64) -> Rating {
        Rating { deviation, ..Rating::unrated(value) }
    }

    /// "Example of the Glicko-2 system" gives 1464.06, 151.52 and 0.05999, from rounded steps.
    #[test]
    fn the_worked_example_of_glickmans_paper_is_reproduced() {
        let after = rating(1500.0, 200.0).after(&[
            (rating(1400.0, 30.0), Outcome::Won(Seat::FIRST)),
            (rating(1550.0, 100.0), Outcome::Won(Seat::SECOND)),
            (rating(1700.0, 300.0), Outcome::Over),
        ]);
        assert!((after.value - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.000_01, "{after:?}");
    }

    #[test]
    fn a_rating_settles_where_the_player_wins_half() {
        let mut player = Rating::unrated(800.0);
        assert_eq!(player.to_string(), "800?");
        for game in 0..200 {
            let bout = Bout::new(1300, Outcome::Won(Seat(game % 2)));
            player = player.after(&[(bout.opponent, bout.outcome)]);
        }
        assert!((player.value - 1300.0).abs() < 20.0 && !player.is_provisional(), "{player:?}");
    }

    #[test]
    fn ten_wins_to_one_are_400_points() {
        let placed = place_by_matches(3, &[([0, 1], [9.5, 99.5]), ([2, 1], [99.5, 9.5])], 600.0);
        assert_eq!(placed.iter().map(|rating| rating.round()).collect::<Vec<_>>(), [600.0, 1000.0, 1400.0]);
    }
}
