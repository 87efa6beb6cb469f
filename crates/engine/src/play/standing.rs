//! How the player stands in a game.

use sim::Trophies;

use crate::store::daily::DailyResults;
use crate::{Context, Ladder, Rating};

impl Context {
    /// The player's progress with a game's goals.
    pub fn trophies(&self, _game: &str) -> Trophies {
        Trophies::default()
    }

    /// The player's rating. It is cheap enough for every frame.
    pub fn rating(&self, _game: &str, ladder: &Ladder) -> Rating {
        Rating::unrated(ladder.start.into())
    }

    /// The days in a row with a daily challenge met.
    pub fn streak(&self) -> usize {
        self.storage().load::<DailyResults>(DailyResults::FILE).streak(self.time().today())
    }

    /// Whether the game's challenge of today is met.
    pub fn is_daily_done(&self, game: &str) -> bool {
        self.storage().load::<DailyResults>(DailyResults::FILE).attempt(self.time().today(), game).is_some()
    }
}
