//! Where and when everything on the field, announced or in flight, will cross the ships' row.

use super::Field;
use crate::ai::dodge::Dodge;
use crate::rules::Rect;
use crate::rules::battle::*;

/// Ticks by which a forecast may be out: a little for what flies, and more for a source that still moves.
const FLIGHT_SLACK: i32 = 1;
const WIND_UP_SLACK: i32 = 5;
/// Ticks for which a boss's part stays near the ground after it has struck it.
const REBOUND_TICKS: i32 = 10;

struct Threats<'a> {
    field: &'a Field,
    dodge: Dodge,
}

impl Field {
    pub(super) fn dodge(&self) -> Dodge {
        let walls = (SHIP_RANGE.0 + self.error, SHIP_RANGE.1 + self.error);
        let mut threats = Threats { field: self, dodge: Dodge::new(self.ship.x, self.ship.speed(), walls) };
        for missile in &self.missiles {
            threats.add_missile(missile, 0, FLIGHT_SLACK);
        }
        for enemy in &self.enemies {
            threats.add_enemy(enemy, 0, FLIGHT_SLACK);
        }
        for wind_up in &self.wind_ups {
            threats.add_wind_up(wind_up);
        }
        for burn in &self.burns {
            let drift = self.source(burn.source).map_or(0, |enemy| enemy.step.x) * burn.left as i32 / FINE;
            let swept = Rect { x: burn.rect.x + drift.min(0), w: burn.rect.w + drift.abs(), ..burn.rect };
            threats.forbid(swept, (0, burn.left as i32));
        }
        threats.dodge
    }

    fn source(&self, id: Option<u16>) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| Some(enemy.id) == id)
    }
}

impl Threats<'_> {
    /// Keeps the hull out of `area`'s columns between two ticks, counted from when the field was seen.
    fn forbid(&mut self, area: Rect, (first, last): (i32, i32)) {
        let (reach, age) = (HULL_SIZE.0 / 2, self.field.age);
        let first = (first - age).max(self.field.ship.grace as i32);
        self.dodge.forbid((area.x - reach, area.right() + reach), (first, last - age));
    }

    /// The columns that a falling body covers while it is level with the hull, and those ticks.
    fn crossing(at: Point, step: Point, size: (i32, i32)) -> Option<(Rect, (i32, i32))> {
        let reach = (size.1 + HULL_SIZE.1) / 2 + 1;
        let ticks_to = |y: i32| (y * FINE - at.y).checked_div(step.y.max(0));
        let ticks = (ticks_to(SHIP_Y - reach)?.max(0), ticks_to(SHIP_Y + reach)? + 1);
        let x = |ticks: i32| (at.x + step.x * ticks) / FINE;
        let (left, width) = (x(ticks.0).min(x(ticks.1)), (x(ticks.0) - x(ticks.1)).abs());
        Some((Rect::new(left - size.0 / 2, 0, width + size.0, HEIGHT), ticks))
    }

    fn add_missile(&mut self, missile: &Missile, delay: i32, slack: i32) {
        let Some((area, (first, last))) = Self::crossing(missile.at, missile.step, missile.kind.size())
        else {
            return;
        };
        self.forbid(area, (delay + first - slack, delay + last + slack));
        if let Some(blaze) = missile.landing() {
            self.forbid(blaze, (delay + first - slack, delay + last + slack + BLAZE_TICKS as i32));
        }
    }

    fn add_enemy(&mut self, enemy: &Enemy, delay: i32, slack: i32) {
        let (rect, size) = (enemy.rect(), enemy.kind.stats().size);
        let widened = |area: Rect, by: i32| Rect { x: area.x - by, w: area.w + 2 * by, ..area };
        if !matches!(enemy.flight, Flight::Diving | Flight::Loose) {
            if rect.bottom() >= self.field.ship.hull().y {
                self.forbid(widened(rect, SHIP_SPEED), (0, REBOUND_TICKS));
            }
            return;
        }
        let Some((area, (first, last))) = Self::crossing(enemy.at, enemy.step, size) else { return };
        let rebound = if enemy.kind.is_boss_part() { REBOUND_TICKS } else { 0 };
        let ticks = (delay + first - slack, delay + last + slack + rebound);
        self.forbid(widened(area, rebound), ticks);
        if enemy.kind == Kind::Mite {
            // Its mirror images in the two walls say where it is after a bounce.
            self.forbid(Rect { x: size.0 - area.right(), ..area }, ticks);
            self.forbid(Rect { x: 2 * WIDTH - size.0 - area.right(), ..area }, ticks);
        }
    }

    fn add_wind_up(&mut self, wind_up: &WindUp) {
        let (delay, tempo) = (wind_up.left as i32, self.field.tempo);
        let source = self.field.source(wind_up.source);
        let drift = source.map_or(0, |enemy| enemy.step.x * delay);
        let due = WindUp { from: Point { x: wind_up.from.x + drift, ..wind_up.from }, ..*wind_up };
        for missile in due.missiles(tempo) {
            self.add_missile(&missile, delay, WIND_UP_SLACK);
        }
        match (wind_up.attack, source, wind_up.warnings().next()) {
            (Attack::Dive, Some(enemy), _) => {
                let diver = Enemy { flight: Flight::Diving, step: wind_up.step(tempo), ..*enemy };
                self.add_enemy(&diver, delay, FLIGHT_SLACK);
            }
            (Attack::Beam | Attack::Sweep, _, Some(Warning::Lane(lane))) => {
                self.forbid(lane, (delay - FLIGHT_SLACK, delay + wind_up.beam_ticks(tempo) as i32));
            }
            _ => {}
        }
    }
}
