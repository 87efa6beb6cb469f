//! The panel's tactics: the lower row first, the nearest invader first.

use sim::Seat;

use super::{Decision, Playable, Sight};
use crate::rules::panel::{BARREL_ROW, Ball, INVADER_SIZE, Panel, ROW_LENGTH, Wall};
use crate::rules::{Controls, Keys, Phase};

/// The panel's lights.
pub struct Lights {
    wall: Wall,
    cannon: i32,
    ball: Option<Ball>,
}

impl Playable for Panel {
    type Sight = Lights;

    fn sight(&self, _: Seat) -> Option<Lights> {
        let lights = Lights { wall: self.wall, cannon: self.cannon, ball: self.ball };
        (self.clock.phase == Phase::Play).then_some(lights)
    }

    fn controls(&self, seat: Seat) -> Option<&Controls> {
        (seat == Seat::FIRST).then_some(&self.controls)
    }
}

impl Sight for Lights {
    fn decide(&self) -> Decision {
        let mut wall = self.wall;
        if let Some(struck) = self.ball.and_then(|ball| first_above(&wall, ball.x, ball.y)) {
            wall.strengths[struck] -= 1;
        }
        // Between an invader's feet the barrel is safe for one descent more.
        let column_under = |invader| {
            let (left, _) = wall.corner(invader);
            self.cannon.clamp(left + 1, left + INVADER_SIZE - 2)
        };
        let living = (0..wall.strengths.len()).filter(|&invader| wall.strengths[invader] > 0);
        let urgency = |&invader: &usize| (invader < ROW_LENGTH, (column_under(invader) - self.cannon).abs());
        let Some(target) = living.min_by_key(urgency) else { return Decision::default() };
        let aim = column_under(target);
        let way = (aim - self.cannon).signum();
        let blocked = self.wall.light_at(self.cannon + way, BARREL_ROW).is_some();
        let fire = first_above(&wall, self.cannon, BARREL_ROW).is_some();
        Decision::new(Some(aim), Keys::steering(if blocked { 0 } else { way }, fire))
    }
}

/// The invader that a ball would meet on its way up from a cell.
fn first_above(wall: &Wall, x: i32, y: i32) -> Option<usize> {
    (0..=y).rev().find_map(|y| wall.light_at(x, y)).map(|(invader, _)| invader)
}
