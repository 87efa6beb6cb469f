//! The rules: one value that only commands and ticks change.

use engine::{Outcome, Pace, Report, Rng, Rules, RunResult, Seat, Unit};
use serde::{Deserialize, Serialize};

pub const LANES: i32 = 5;
/// The depth at which a star lands.
pub const FLOOR: i32 = 1000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Sky {
    /// The basket's lane.
    pub basket: i32,
    /// The star's lane.
    pub star: i32,
    /// How far the star has fallen.
    pub depth: i32,
    pub score: u32,
    rng: Rng,
}

/// The one event of the game.
pub struct Caught;

impl Rules for Sky {
    const GAME: &str = "catch";
    const NAME: &str = "sky-1";
    const PACE: Pace = Pace::RealTime;
    type Config = ();
    /// The lane to move the basket to.
    type Command = i32;
    type Event = Caught;
    type Refusal = &'static str;

    fn new(_config: &(), seed: u64) -> Result<Self, &'static str> {
        Ok(Self { basket: LANES / 2, star: 0, depth: 0, score: 0, rng: Rng::new(seed) })
    }

    fn apply(&mut self, _seat: Seat, lane: i32, _events: &mut Vec<Caught>) -> Result<(), &'static str> {
        if self.outcome().is_some() {
            return Err("the game is over");
        }
        if !(0..LANES).contains(&lane) || lane.abs_diff(self.basket) != 1 {
            return Err("the basket cannot go there");
        }
        self.basket = lane;
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Caught>) {
        self.depth += 8 + self.score as i32;
        if self.depth >= FLOOR && self.star == self.basket {
            self.score += 1;
            self.star = self.rng.between(0, LANES - 1);
            self.depth = 0;
            events.push(Caught);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.depth >= FLOOR { Some(Outcome::Over) } else { None }
    }

    fn result(&self, _config: &()) -> RunResult {
        RunResult::new("stars", self.outcome()).with_score("stars", Unit::Points, self.score.into())
    }

    fn report(&self) -> Report {
        Report::default().with("score", self.score).with("basket", self.basket)
    }
}

#[test]
fn the_basket_moves_one_lane_at_a_time() {
    let mut sky = Sky::new(&(), 1).expect("every seed starts a game");
    assert!(sky.apply(Seat::FIRST, 0, &mut Vec::new()).is_err());
    assert!(sky.apply(Seat::FIRST, 1, &mut Vec::new()).is_ok());
    assert_eq!(sky.basket, 1);
}
