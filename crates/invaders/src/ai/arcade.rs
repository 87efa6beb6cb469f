//! The arcade mode's tactics: play the rack's march forward, and take the low alien that can be hit soonest.

use sim::Seat;

use super::dodge::Dodge;
use super::{Decision, Playable, Sight};
use crate::rules::arcade::*;
use crate::rules::{Controls, Keys, Phase, Rect};

/// How far the march is played forward: time to cross most of the field, and for a shot to fly.
const FORESIGHT: usize = 200;
/// The lowest alien of each column, and then the saucer.
const TRACKS: usize = RACK_COLUMNS as usize + 1;
const SAUCER_TRACK: usize = TRACKS - 1;
/// Ticks that it would wait to hit an alien that is one pixel lower.
const TICKS_A_PIXEL: i32 = 2;
/// Ticks that it takes to dig through one row of a shield.
const TICKS_A_ROW: i32 = 3;
/// The saucer is worth a detour only while the rack's underside is above this row.
const LEISURE_Y: i32 = HEIGHT - 88;
/// The pixels by which it likes to miss a bomb.
const MARGIN: usize = 2;

/// The cabinet's screen.
pub struct Screen {
    rack: Rack,
    saucer: Option<Saucer>,
    shields: [Shield; 4],
    /// Each with the ticks until it moves, which its steady beat gives away.
    bombs: Vec<(Rect, i32)>,
    shot: Option<Rect>,
    cannon: i32,
    holds_fire: bool,
}

impl Playable for Arcade {
    type Sight = Screen;

    fn sight(&self, _: Seat) -> Option<Screen> {
        (self.clock.phase == Phase::Play).then(|| Screen {
            rack: self.rack.clone(),
            saucer: self.saucer,
            shields: self.shields,
            bombs: self.bombs.iter().map(|bomb| (bomb.rect, self.ticks_until_turn(bomb.kind))).collect(),
            shot: self.shot,
            cannon: self.cannon,
            holds_fire: self.controls.keys.fire,
        })
    }

    fn controls(&self, seat: Seat) -> Option<&Controls> {
        (seat == Seat::FIRST).then_some(&self.controls)
    }
}

/// Where the targets will be on each tick from the first on which the cannon can fire.
struct Forecast {
    /// Ticks until the shot in flight is spent.
    delay: i32,
    frames: Vec<[Option<Rect>; TRACKS]>,
}

/// A way to hit one target.
struct Opening {
    cost: i32,
    x: i32,
    /// Whether the cannon is there after its next step.
    now: bool,
}

impl Sight for Screen {
    fn decide(&self) -> Decision {
        let forecast = self.forecast();
        let openings = (0..TRACKS).filter_map(|track| self.opening(&forecast, track));
        let best = openings.min_by_key(|opening| opening.cost);
        let step = self.dodge().steer(best.as_ref().map_or(WIDTH / 2, |opening| opening.x), MARGIN);
        let x = self.cannon + step;
        let planned = best.as_ref().is_some_and(|opening| opening.now && opening.x == x);
        let in_passing = || self.cover(x) == 0 && forecast.hit_from(x).is_some();
        // A shot in passing must not still be in flight when the planned one is due.
        let has_time = best.as_ref().is_none_or(|opening| {
            forecast.hit_from(x).is_some_and(|flight| flight <= (opening.x - x).abs() + i32::from(HALT_TICKS))
        });
        let fire = self.shot.is_none() && !self.holds_fire && (planned || (has_time && in_passing()));
        Decision::new(best.map(|opening| opening.x), Keys::steering(step, fire))
    }
}

impl Screen {
    fn forecast(&self) -> Forecast {
        let (mut rack, mut saucer, mut delay) = (self.rack.clone(), self.saucer, 0);
        let mut flying = self.shot;
        while let Some(mut shot) = flying {
            rack.advance();
            saucer = saucer.and_then(Saucer::advanced);
            shot.y -= SHOT_SPEED;
            let spent = self.shields.iter().any(|shield| shield.rows_touching(shot).next().is_some())
                || rack.kill(shot).is_some()
                || saucer.take_if(|saucer| saucer.rect.overlaps(shot)).is_some();
            flying = (!spent && shot.y > CEILING_Y).then_some(shot);
            delay += 1;
        }
        let lowest: [_; SAUCER_TRACK] = std::array::from_fn(|column| rack.lowest_in(column as u8));
        let mut frame = std::array::from_fn(|track| Some((*lowest.get(track)?)?.rect()));
        saucer =
            saucer.filter(|_| rack.aliens.first().is_some_and(|alien| alien.rect().bottom() <= LEISURE_Y));
        let next_frame = || {
            if let Some(alien) = rack.advance().map(|index| rack.aliens[index]) {
                let track = usize::from(alien.column);
                if lowest.get(track).copied().flatten().is_some_and(|lowest| lowest.row == alien.row) {
                    frame[track] = Some(alien.rect());
                }
            }
            saucer = saucer.and_then(Saucer::advanced);
            frame[SAUCER_TRACK] = saucer.map(|saucer| saucer.rect);
            frame
        };
        Forecast { delay, frames: std::iter::repeat_with(next_frame).take(FORESIGHT).collect() }
    }

    /// The cheapest of the first few ways to hit a track's target.
    fn opening(&self, forecast: &Forecast, track: usize) -> Option<Opening> {
        const CHOICES: usize = 12;
        let openings = (0..FORESIGHT).filter_map(|wait| {
            let flight = flight_to(forecast.frames[wait][track]?);
            let target = forecast.frames.get(wait + flight as usize)?[track]?;
            let reach = forecast.delay + wait as i32 + 1;
            let left = (target.x + 1).max(self.cannon - reach).max(CANNON_RANGE.0);
            let right = (target.right() - 2).min(self.cannon + reach).min(CANNON_RANGE.1);
            let price = |x: i32| (self.cover(x), (x - self.cannon).abs());
            let x = (left..=right).min_by_key(|&x| price(x))?;
            let depth = if track == SAUCER_TRACK { LEISURE_Y } else { target.bottom() };
            let cost = reach + self.cover(x) * TICKS_A_ROW - depth * TICKS_A_PIXEL;
            Some(Opening { cost, x, now: reach == 1 })
        });
        let mut best: Option<Opening> = None;
        for opening in openings.take(CHOICES) {
            let is_clear = self.cover(opening.x) == 0;
            best = best.filter(|best| best.cost <= opening.cost).or(Some(opening));
            if is_clear {
                break;
            }
        }
        best
    }

    /// The rows of shield above `x`.
    fn cover(&self, x: i32) -> i32 {
        let column = Rect::new(x, 0, 1, HEIGHT);
        self.shields.iter().map(|shield| shield.rows_touching(column).count() as i32).sum()
    }

    /// Shields count for nothing here, because the next shot or bomb may open them.
    fn dodge(&self) -> Dodge {
        let mut dodge = Dodge::new(self.cannon, 1, CANNON_RANGE);
        let (hull, reach) = (cannon_at(self.cannon), CANNON_SIZE.0 / 2);
        // The next kill may speed the bombs up.
        let aliens = self.rack.aliens.len();
        let (slow, fast) = (bomb_stride(aliens), bomb_stride(aliens.saturating_sub(1)));
        for &(rect, turn) in &self.bombs {
            let due = |steps: i32| turn + (steps - 1) * BOMB_STEP_TICKS;
            let first = due((hull.y - rect.bottom()).div_euclid(fast) + 1);
            let last = due((hull.bottom() - rect.y + slow - 1).div_euclid(slow)) - 1;
            dodge.forbid((rect.x - reach, rect.right() - 1 + reach), (first, last));
        }
        dodge
    }
}

impl Forecast {
    /// The ticks after which a shot fired from `x` on the next tick hits, if it does.
    fn hit_from(&self, x: i32) -> Option<i32> {
        let start = shot_from(x);
        let heights = (1..).map(|ticks| (ticks, Rect { y: start.y - ticks * SHOT_SPEED, ..start }));
        let mut flight = heights.take_while(|(_, shot)| shot.y > CEILING_Y).zip(&self.frames);
        let hit = flight.find(|((_, shot), frame)| frame.iter().flatten().any(|rect| rect.overlaps(*shot)));
        hit.map(|((ticks, _), _)| ticks)
    }
}

/// The ticks after the one of firing until a shot reaches `target`'s underside.
fn flight_to(target: Rect) -> i32 {
    ((shot_from(0).y - target.bottom()) / SHOT_SPEED).max(0)
}
