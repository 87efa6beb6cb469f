//! What a battle's events leave behind for a moment: fire, sparks, floating words, shake and freeze.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Particles, Point, Rect, Style, ease_out, wave};
use engine::{Context, Seat};

use super::camera::Camera;
use crate::rules::battle::{Attack, Battle, Event, Impact, Prize, SHIP_Y, WIDTH, Weapon};
use crate::view::art::fire::{self, BLAST_FRAMES, Size};
use crate::view::art::sprites;
use crate::view::sound::SOUNDS;

const FLOAT_TICKS: u32 = 48;
/// How long a prize takes to fly from the last kill of its chain to the ship.
const PRIZE_TICKS: u32 = 26;
const SPARK_TICKS: u32 = 6;
/// A replay at top speed makes more than can be seen, so the oldest give way.
const MOST_EFFECTS: usize = 48;

pub(super) struct Effects {
    live: Vec<Effect>,
    sparks: Particles,
    /// The ticks left of the shake and of the freeze.
    shake: u32,
    freeze: u32,
    last_kill: (i32, i32),
}

struct Effect {
    look: Look,
    at: (i32, i32),
    age: u32,
}

enum Look {
    Blast(Size),
    Glint(Color),
    Words(String, Color),
    Prize(Prize, Seat),
}

impl Look {
    const fn ticks(&self) -> u32 {
        match self {
            Self::Blast(size) => BLAST_FRAMES as u32 * (2 + *size as u32),
            Self::Glint(_) => SPARK_TICKS,
            Self::Words(..) => FLOAT_TICKS,
            Self::Prize(..) => PRIZE_TICKS,
        }
    }
}

impl Effects {
    pub fn new() -> Self {
        Self { live: Vec::new(), sparks: Particles::new(3), shake: 0, freeze: 0, last_kill: (0, 0) }
    }

    pub const fn is_frozen(&self) -> bool {
        self.freeze > 0
    }

    /// How far the field is thrown from its place.
    pub fn jolt(&self) -> Point {
        let reach = self.shake.div_ceil(5).min(5) as i32;
        Point::new(wave(self.shake, 5, reach), wave(self.shake + 1, 7, reach))
    }

    /// Lets a tick pass, and takes in its events.
    pub fn tick(&mut self, events: &[Event], battle: &Battle, context: &mut Context) {
        (self.shake, self.freeze) = (self.shake.saturating_sub(1), self.freeze.saturating_sub(1));
        self.sparks.tick();
        for effect in &mut self.live {
            effect.age += 1;
        }
        self.live.retain(|effect| effect.age < effect.look.ticks());
        let mut heard = Vec::new();
        for event in events {
            self.show(event, battle);
            // A bomb's six kills are one sound, not six times as loud.
            if let Some(name) = sound(event).filter(|name| !heard.contains(name)) {
                heard.push(name);
                context.play(SOUNDS.get(name));
            }
        }
        if let Some(impact) =
            events.iter().filter_map(Event::impact).max().filter(|_| !context.reduced_motion())
        {
            let (shake, freeze) = match impact {
                Impact::Jolt => (9, 0),
                Impact::Heavy => (20, 5),
                Impact::Shattering => (50, 12),
            };
            (self.shake, self.freeze) = (self.shake.max(shake), self.freeze.max(freeze));
        }
        self.live.drain(..self.live.len().saturating_sub(MOST_EFFECTS));
    }

    fn add(&mut self, look: Look, at: (i32, i32)) {
        self.live.push(Effect { look, at, age: 0 });
    }

    fn explode(&mut self, at: (i32, i32), size: Size, color: Color) {
        let (count, speed) = [(18, 760), (44, 1100), (130, 1500)][size as usize];
        self.sparks.burst(Point::new(at.0, at.1), count, speed, color);
        self.add(Look::Blast(size), at);
    }

    fn glint(&mut self, at: (i32, i32), sparks: usize, color: Color) {
        self.sparks.burst(Point::new(at.0, at.1), sparks, 420, color);
        self.add(Look::Glint(color), at);
    }

    fn show(&mut self, event: &Event, battle: &Battle) {
        let ship = |seat: Seat| (battle.ships.get(seat.index()).map_or(0, |ship| ship.x), SHIP_Y);
        match *event {
            Event::Deflected { at } => self.glint(at, 3, LIGHT_AQUA),
            Event::Hurt { at, .. } => self.glint(at, 5, LIGHT_ORANGE),
            Event::Destroyed { enemy, points } => {
                let [_, color, light] = sprites::shades(enemy.colour);
                self.last_kill = enemy.at.pixels();
                let size = if enemy.kind.is_boss_part() && points > 0 { Size::Medium } else { Size::Small };
                self.explode(self.last_kill, size, color);
                if points > 0 {
                    self.add(Look::Words(points.to_string(), light), (self.last_kill.0, enemy.rect().y - 8));
                }
            }
            Event::PrizeWon { seat, prize } => {
                let (name, _, colour) = sprites::prize(prize);
                self.add(Look::Prize(prize, seat), self.last_kill);
                let words = format!("{name} ×{}", battle.multiplier.factor);
                self.add(Look::Words(words, sprites::shades(colour)[2]), (ship(seat).0, SHIP_Y - 20));
            }
            Event::Blast { at } => self.explode(at, Size::Medium, RED),
            Event::ShellBurst { at } | Event::GroundStruck { at } => self.explode(at, Size::Small, ORANGE),
            Event::ShieldBroke(seat) => self.glint(ship(seat), 30, YELLOW),
            Event::ShipReturned(seat) => self.glint(ship(seat), 16, sprites::ship_color(seat)),
            Event::ShipLost { seat, at } => self.explode(at, Size::Medium, sprites::ship_color(seat)),
            Event::Breached { at } => {
                self.explode(at, Size::Large, RED);
                self.add(Look::Words("Line broken".into(), LIGHT_RED), (at.0, at.1 - 40));
            }
            Event::BossPhase(_) => {
                if let Some(core) = battle.enemies.first() {
                    self.glint(core.at.pixels(), 60, WHITE);
                }
            }
            Event::BossFell { at } => self.explode(at, Size::Large, YELLOW),
            Event::WaveArrived(wave) => {
                self.add(Look::Words(format!("Wave {wave}"), CLOUD), (WIDTH / 2, 220))
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: Camera, battle: &Battle) {
        for Effect { look, at, age } in &self.live {
            let (center, left) = (camera.at(*at), look.ticks() - age);
            match look {
                Look::Blast(size) => {
                    fire::blast(canvas, center, *size, *age as usize * BLAST_FRAMES / look.ticks() as usize);
                }
                Look::Glint(color) => fire::glow(canvas, center, Size::Small, color.alpha((left * 42) as u8)),
                Look::Words(words, color) => {
                    let style = Style::small(color.alpha((left * 20).min(255) as u8)).shadowed();
                    let (width, rise) = (style.width(words), i32::from(ease_out(*age, FLOAT_TICKS)) / 16);
                    let inside = camera.at((at.0.max(width / 2 + 2).min(WIDTH - width / 2 - 2), at.1));
                    canvas.lettering(words, Rect::around(inside, width, 10).moved(0, -rise), style);
                }
                Look::Prize(prize, seat) => {
                    let (_, picture, colour) = sprites::prize(*prize);
                    let ship = camera.at((battle.ships.get(seat.index()).map_or(0, |ship| ship.x), SHIP_Y));
                    let place = center.towards(ship, !ease_out(left, PRIZE_TICKS));
                    fire::glow(canvas, place, Size::Medium, sprites::shades(colour)[1].alpha(170));
                    fire::bubble(canvas, place, Size::Small, sprites::shades(colour)[2]);
                    canvas.sprite(picture, picture.centered_on(place));
                }
            }
        }
    }

    /// Draws the sparks, which only the whole field has room for.
    pub fn draw_sparks(&self, canvas: &mut Canvas, camera: Camera) {
        self.sparks.draw(canvas, camera.origin);
    }
}

fn sound(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Started => "start",
        Event::WaveArrived(_) => "wave",
        Event::CourierEntered => "saucer",
        Event::Fired { weapon: Weapon::Cannon, .. } => "fire",
        Event::Fired { weapon: Weapon::Wide, .. } => "wide",
        Event::Fired { weapon: Weapon::Laser, .. } => "laser",
        Event::Fired { weapon: Weapon::Bomb, .. } => "lob",
        Event::Deflected { .. } => "deflect",
        Event::Hurt { .. } => "hit",
        Event::Destroyed { enemy, .. } if enemy.kind.is_boss_part() => "blast",
        Event::Destroyed { .. } => "kill",
        Event::Blast { .. } | Event::ShellBurst { .. } | Event::GroundStruck { .. } => "blast",
        Event::PrizeWon { .. } => "prize",
        Event::WeaponSpent(_) => "spent",
        Event::WoundUp(Attack::Drop) => return None,
        Event::WoundUp(Attack::Beam | Attack::Sweep | Attack::Curtain) => "charge",
        Event::WoundUp(_) => "wind-up",
        Event::Attacked { attack: Attack::Beam | Attack::Sweep, .. } => "beam",
        Event::Attacked { attack: Attack::Dive, .. } => "dive",
        Event::Attacked { attack: Attack::Mortar | Attack::Meteor, .. } => "whistle",
        Event::Attacked { .. } => "drop",
        Event::ShieldBroke(_) => "shield-lost",
        Event::ShipLost { .. } | Event::Breached { .. } => "life-lost",
        Event::ShipReturned(_) => "return",
        Event::BossArrived(_) => "alarm",
        Event::BossPhase(_) => "roar",
        Event::BossFell { .. } => "boss-down",
        Event::StageCleared => "cleared",
        Event::ExtraLife => "extra-life",
        Event::Victory => "victory",
        Event::GameOver => "game-over",
    })
}
