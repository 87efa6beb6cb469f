//! Sparks and debris. They are decoration, with a generator of their own.

use super::{Canvas, Color, Point, Rect};
use crate::Rng;

/// Positions and speeds are in this many parts of a pixel.
const FINE: i32 = 256;
const MOST_PARTICLES: usize = 600;

/// A cloud of short-lived squares.
#[derive(Clone)]
pub struct Particles {
    live: Vec<Particle>,
    gravity: i32,
    rng: Rng,
}

#[derive(Clone)]
struct Particle {
    at: Point,
    speed: Point,
    ticks_left: i32,
    color: Color,
}

impl Particles {
    /// An empty cloud whose particles gain `gravity` 256ths of a pixel a tick downwards, each tick.
    pub fn new(gravity: i32) -> Self {
        Self { live: Vec::new(), gravity, rng: Rng::new(0) }
    }

    /// Throws `count` particles from `at` in all directions, at up to `speed` 256ths of a pixel a tick.
    pub fn burst(&mut self, at: Point, count: usize, speed: i32, color: Color) {
        for _ in 0..count.min(MOST_PARTICLES - self.live.len()) {
            let x = self.rng.between(-speed, speed);
            let reach = (speed * speed - x * x).isqrt();
            self.live.push(Particle {
                at: Point::new(at.x * FINE, at.y * FINE),
                speed: Point::new(x, self.rng.between(-reach, reach)),
                ticks_left: self.rng.between(14, 36),
                color: color.lighter(self.rng.below(140) as u8),
            });
        }
    }

    /// Moves every particle on by a tick.
    pub fn tick(&mut self) {
        self.live.retain_mut(|particle| {
            particle.at = particle.at + particle.speed;
            particle.speed =
                Point::new(particle.speed.x * 31 / 32, particle.speed.y * 31 / 32 + self.gravity);
            particle.ticks_left -= 1;
            particle.ticks_left > 0
        });
    }

    /// Draws the particles, moved by `origin`. Keep them relative to the field, which moves with the layout.
    pub fn draw(&self, canvas: &mut Canvas, origin: Point) {
        for particle in &self.live {
            let side = 1 + particle.ticks_left / 13;
            let center = origin + Point::new(particle.at.x / FINE, particle.at.y / FINE);
            canvas.fill(
                Rect::around(center, side, side),
                particle.color.alpha((particle.ticks_left * 32).min(255) as u8),
            );
        }
    }
}
