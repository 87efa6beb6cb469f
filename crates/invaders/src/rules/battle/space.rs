//! The field of a battle, and whole-number motion on it.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::Rect;

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 344;
pub const FIELD: Rect = Rect::new(0, 0, WIDTH, HEIGHT);
/// The row of the ships' middles, at which every attack is aimed.
pub const SHIP_Y: i32 = 326;
/// A formation that sinks to this row has broken through, which costs a life.
pub const BREACH_Y: i32 = 308;
/// Parts of a pixel in a [`Point`].
pub const FINE: i32 = 256;
/// A whole turn, in the unit of angles.
pub(super) const TURN: i32 = 1 << 14;

/// Where a battle is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Backdrop {
    /// Above the home planet.
    Orbit,
    /// Among the asteroids.
    Belt,
    /// Inside the invaders' nest.
    Hive,
}

/// A place, or a step in one tick, in 256ths of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn from_pixels(x: i32, y: i32) -> Self {
        Self { x: x * FINE, y: y * FINE }
    }

    pub const fn pixels(self) -> (i32, i32) {
        (self.x.div_euclid(FINE), self.y.div_euclid(FINE))
    }

    /// The rectangle of `size` pixels that has this middle.
    pub const fn rect(self, size: (i32, i32)) -> Rect {
        let (x, y) = self.pixels();
        Rect::around(x, y, size)
    }

    /// The step of length `speed` that leads towards `goal`, or to it if that is nearer.
    pub(super) fn step_towards(self, goal: Self, speed: i32) -> Self {
        let way = goal - self;
        let squared = i64::from(way.x).pow(2) + i64::from(way.y).pow(2);
        if squared <= i64::from(speed).pow(2) {
            return way;
        }
        let length = squared.isqrt();
        let scaled = |part: i32| (i64::from(part) * i64::from(speed) / length) as i32;
        Self { x: scaled(way.x), y: scaled(way.y) }
    }

    /// A step in the same direction, of this length. One of no length goes straight up.
    pub(super) fn with_length(self, length: i32) -> Self {
        let own = (i64::from(self.x).pow(2) + i64::from(self.y).pow(2)).isqrt();
        if own == 0 {
            return Self { x: 0, y: -length };
        }
        let scaled = |part: i32| (i64::from(part) * i64::from(length) / own) as i32;
        Self { x: scaled(self.x), y: scaled(self.y) }
    }

    /// The distance in pixels, up to an eighth too long, which spares a square root.
    pub(super) fn rough_distance(self, other: Self) -> i32 {
        let (across, down) = ((self.x - other.x).abs(), (self.y - other.y).abs());
        (across.max(down) + across.min(down) / 2) / FINE
    }

    /// The point at `angle` on an ellipse with these radii in pixels.
    pub(super) fn on_ellipse(angle: i32, radius_x: i32, radius_y: i32) -> Self {
        Self { x: sine(angle + TURN / 4, radius_x), y: sine(angle, radius_y) }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// `pixels` times the sine of `angle`, in 256ths of a pixel. Bhāskara's formula is within 0.2% of it.
pub(super) fn sine(angle: i32, pixels: i32) -> i32 {
    const HALF: i64 = TURN as i64 / 2;
    let angle = i64::from(angle.rem_euclid(TURN));
    let arch = angle % HALF * (HALF - angle % HALF);
    let size = (16 * arch * i64::from(pixels * FINE) / (5 * HALF * HALF - 4 * arch)) as i32;
    if angle < HALF { size } else { -size }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_within_a_fifth_of_a_percent() {
        for angle in (-TURN..2 * TURN).step_by(97) {
            let exact = (f64::from(angle) / f64::from(TURN) * std::f64::consts::TAU).sin();
            assert!((f64::from(sine(angle, 100)) / f64::from(100 * FINE) - exact).abs() < 0.002);
        }
    }
}
