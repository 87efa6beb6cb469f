//! One tick of play in the cabinet: who moves in which order, and what hits what.
//!
//! A shot or a bomb is at least as long as its step and is tried after every move, so it passes through nothing.

use super::*;

impl Arcade {
    pub(super) fn fight(&mut self, events: &mut Vec<Event>) {
        self.wave_ticks = self.wave_ticks.saturating_add(1);
        self.move_cannon();
        if let Some(note) = self.march.advance(self.rack.aliens.len()) {
            events.push(Event::March(note));
        }
        if self.move_rack(events) {
            events.push(Event::Landed);
            return self.lose_lives(self.lives, events);
        }
        self.move_saucer(events);
        self.move_shot(events);
        if self.rack.aliens.is_empty() {
            // The last alien's burst is seen out in peace.
            self.bombs.clear();
            if self.rack.halt == 0 {
                self.next_wave(events);
            }
            return;
        }
        self.take_bomb_turn(events);
        if self.bombs.iter().any(|bomb| bomb.rect.overlaps(self.cannon_rect())) {
            events.push(Event::CannonHit);
            self.lose_lives(1, events);
        }
    }

    /// Returns whether an alien has landed.
    fn move_rack(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(alien) = self.rack.advance().map(|index| self.rack.aliens[index]) else { return false };
        for shield in self.shields.iter_mut().filter(|shield| shield.rect().overlaps(alien.rect())) {
            shield.erase(alien.rect());
        }
        if alien.height < LOWEST_HEIGHT {
            return true;
        }
        if self.shot.is_some_and(|shot| shot.overlaps(alien.rect())) {
            self.try_shot(events);
        }
        false
    }

    fn move_saucer(&mut self, events: &mut Vec<Event>) {
        if let Some(saucer) = self.saucer {
            self.saucer = saucer.advanced();
            if self.saucer.is_none() {
                events.push(Event::SaucerLeft);
            }
        } else if self.wave_ticks.is_multiple_of(SAUCER_TICKS) && self.rack.aliens.len() >= SAUCER_ESCORT {
            self.saucer = Some(Saucer::enter(self.wave_shots));
            events.push(Event::SaucerEntered);
        }
    }

    fn move_shot(&mut self, events: &mut Vec<Event>) {
        if self.shot.is_none() && self.controls.pressed_fire() {
            self.shot = Some(shot_from(self.cannon));
            self.shots = self.shots.saturating_add(1);
            self.wave_shots = self.wave_shots.saturating_add(1);
            events.push(Event::Fired);
        }
        if let Some(shot) = &mut self.shot {
            shot.y -= SHOT_SPEED;
            self.try_shot(events);
        }
    }

    /// Ends the shot on whatever it overlaps.
    fn try_shot(&mut self, events: &mut Vec<Event>) {
        let Some(shot) = self.shot.take() else { return };
        let burst = |y, on| Event::Burst { x: shot.x, y, on };
        if let Some(y) = self.shields.iter().find_map(|shield| shield.rows_touching(shot).next_back()) {
            for shield in &mut self.shields {
                shield.blast(shot.x, y, &SHOT_CRATER);
            }
            events.push(burst(y, Obstacle::Shield));
        } else if let Some(index) = self.bombs.iter().position(|bomb| bomb.rect.overlaps(shot)) {
            self.bombs.remove(index);
            events.push(burst(shot.y, Obstacle::EachOther));
        } else if let Some(alien) = self.rack.kill(shot) {
            events.push(Event::AlienKilled(alien));
            self.add_points(alien.species().points(), events);
        } else if let Some(saucer) = self.saucer.take_if(|saucer| saucer.rect.overlaps(shot)) {
            let points = Saucer::points(self.wave_shots);
            self.saucers += 1;
            self.best_saucer = self.best_saucer.max(points);
            events.push(Event::SaucerKilled { rect: saucer.rect, points });
            self.add_points(points, events);
        } else if shot.y <= CEILING_Y {
            events.push(burst(CEILING_Y, Obstacle::Ceiling));
        } else {
            self.shot = Some(shot);
        }
    }

    fn take_bomb_turn(&mut self, events: &mut Vec<Event>) {
        let kind = self.bay.next_turn();
        let bomb = if let Some(index) = self.bombs.iter().position(|bomb| bomb.kind == kind) {
            let mut bomb = self.bombs.remove(index);
            bomb.rect.y += bomb_stride(self.rack.aliens.len());
            bomb.steps = bomb.steps.saturating_add(1);
            bomb
        } else {
            let reloaded = self.bombs.iter().all(|bomb| bomb.steps >= reload_steps(self.score));
            let Some(bomb) = reloaded.then(|| self.bay.release(&self.rack, self.cannon)).flatten() else {
                return;
            };
            events.push(Event::BombDropped(kind));
            bomb
        };
        match self.obstacle_of(bomb.rect) {
            Some((y, on)) => events.push(Event::Burst { x: bomb.rect.middle_x(), y, on }),
            None => self.bombs.push(bomb),
        }
    }

    /// Bursts a bomb on whatever it overlaps, the cannon apart, and gives the row and the obstacle.
    fn obstacle_of(&mut self, bomb: Rect) -> Option<(i32, Obstacle)> {
        if let Some(y) = self.shields.iter().find_map(|shield| shield.rows_touching(bomb).next()) {
            for shield in &mut self.shields {
                shield.blast(bomb.middle_x(), y, &BOMB_CRATER);
            }
            Some((y, Obstacle::Shield))
        } else if let Some(shot) = self.shot.take_if(|shot| shot.overlaps(bomb)) {
            Some((shot.y, Obstacle::EachOther))
        } else if self.rack.aliens.iter().any(|alien| alien.rect().overlaps(bomb)) {
            Some((bomb.middle_y(), Obstacle::Alien))
        } else {
            (bomb.bottom() > GROUND_Y).then_some((GROUND_Y, Obstacle::Ground))
        }
    }
}
