//! What a battle's events leave behind for a moment: fire, sparks, floating words, shake and freeze.

use engine::Seat;
use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Particles, Point, Rect, Style, ease_out, wave};

use super::camera::Camera;
use crate::rules::battle::{Battle, Event, Impact, NOVA_RADIUS, Prize, SHIP_Y, WIDTH};
use crate::view::art::fire::{self, BLAST_FRAMES, Size};
use crate::view::art::shading::hash;
use crate::view::art::sprites;

const FLOAT_TICKS: u32 = 48;
/// How long a prize takes to fly from the last kill of its chain to the ship.
const PRIZE_TICKS: u32 = 26;
const SPARK_TICKS: u32 = 6;
const ARC_TICKS: u32 = 12;
const NOVA_TICKS: u32 = 22;
const TITLE_TICKS: u32 = 80;
/// A replay at top speed makes more than can be seen, so the oldest give way.
const MOST_EFFECTS: usize = 48;

pub(super) struct Effects {
    live: Vec<Effect>,
    sparks: Particles,
    /// The ticks left of the shake and of the freeze.
    shake: u32,
    freeze: u32,
    last_kill: (i32, i32),
    /// Large words over the field, with their age. Newer ones take their place.
    title: Option<(Title, u32)>,
}

/// A heading with a line under it.
pub(in crate::view) struct Title {
    pub heading: String,
    pub caption: String,
    pub color: Color,
}

struct Effect {
    picture: Picture,
    at: (i32, i32),
    age: u32,
}

enum Picture {
    Blast(Size),
    Glint(Color),
    Words(String, Color),
    Prize(Prize, Seat),
    /// Lightning, and where it ends.
    Arc((i32, i32)),
    Nova,
}

impl Picture {
    const fn ticks(&self) -> u32 {
        match self {
            Self::Blast(size) => BLAST_FRAMES as u32 * (2 + *size as u32),
            Self::Glint(_) => SPARK_TICKS,
            Self::Words(..) => FLOAT_TICKS,
            Self::Prize(..) => PRIZE_TICKS,
            Self::Arc(_) => ARC_TICKS,
            Self::Nova => NOVA_TICKS,
        }
    }
}

impl Effects {
    pub fn new() -> Self {
        Self {
            live: Vec::new(),
            sparks: Particles::new(3),
            shake: 0,
            freeze: 0,
            last_kill: (0, 0),
            title: None,
        }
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
    pub fn tick(&mut self, events: &[Event], battle: &Battle, reduced_motion: bool) {
        (self.shake, self.freeze) = (self.shake.saturating_sub(1), self.freeze.saturating_sub(1));
        self.sparks.tick();
        self.title =
            self.title.take().map(|(title, age)| (title, age + 1)).filter(|(_, age)| *age < TITLE_TICKS);
        for effect in &mut self.live {
            effect.age += 1;
        }
        self.live.retain(|effect| effect.age < effect.picture.ticks());
        for event in events {
            self.show(event, battle);
        }
        if let Some(impact) = events.iter().filter_map(Event::impact).max().filter(|_| !reduced_motion) {
            let (shake, freeze) = match impact {
                Impact::Jolt => (9, 0),
                Impact::Heavy => (20, 5),
                Impact::Shattering => (50, 12),
            };
            (self.shake, self.freeze) = (self.shake.max(shake), self.freeze.max(freeze));
        }
        self.live.drain(..self.live.len().saturating_sub(MOST_EFFECTS));
    }

    pub fn announce(&mut self, title: Title) {
        self.title = Some((title, 0));
    }

    fn add(&mut self, picture: Picture, at: (i32, i32)) {
        self.live.push(Effect { picture, at, age: 0 });
    }

    fn explode(&mut self, at: (i32, i32), size: Size, color: Color) {
        let (count, speed) = [(18, 760), (44, 1100), (130, 1500)][size as usize];
        self.sparks.burst(Point::new(at.0, at.1), count, speed, color);
        self.add(Picture::Blast(size), at);
    }

    fn glint(&mut self, at: (i32, i32), sparks: usize, color: Color) {
        self.sparks.burst(Point::new(at.0, at.1), sparks, 420, color);
        self.add(Picture::Glint(color), at);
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
                    self.add(
                        Picture::Words(points.to_string(), light),
                        (self.last_kill.0, enemy.rect().y - 8),
                    );
                }
            }
            Event::PrizeWon { seat, prize } => {
                let (name, _, colour) = sprites::prize(prize);
                self.add(Picture::Prize(prize, seat), self.last_kill);
                let words = format!("{name} ×{}", battle.multiplier.factor);
                self.add(Picture::Words(words, sprites::shades(colour)[2]), (ship(seat).0, SHIP_Y - 20));
            }
            Event::Blast { at } => self.explode(at, Size::Medium, RED),
            Event::ShellBurst { at } | Event::GroundStruck { at } => self.explode(at, Size::Small, ORANGE),
            Event::ShieldBroke(seat) => self.glint(ship(seat), 30, YELLOW),
            Event::ShipReturned(seat) => self.glint(ship(seat), 16, sprites::ship_color(seat)),
            Event::ShipLost { seat, at } => self.explode(at, Size::Medium, sprites::ship_color(seat)),
            Event::Breached { at } => {
                self.explode(at, Size::Large, RED);
                self.add(Picture::Words("Line broken".into(), LIGHT_RED), (at.0, at.1 - 40));
            }
            Event::BossPhase(_) => {
                if let Some(core) = battle.enemies.first() {
                    self.glint(core.at.pixels(), 60, WHITE);
                }
            }
            Event::BossFell { at } => self.explode(at, Size::Large, YELLOW),
            Event::Arced { from, to } => self.add(Picture::Arc(to), from),
            Event::Intercepted { at } => self.glint(at, 6, LIGHT_PINK),
            Event::Nova { at } => self.add(Picture::Nova, at),
            Event::ShieldGrew(seat) => self.glint(ship(seat), 12, YELLOW),
            Event::NearMiss(seat) => {
                let words = format!("Close! ×{}", battle.multiplier.factor);
                self.add(Picture::Words(words, LIGHT_GREEN), (ship(seat).0, SHIP_Y - 20));
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: Camera, battle: &Battle) {
        for Effect { picture, at, age } in &self.live {
            let (center, left) = (camera.at(*at), picture.ticks() - age);
            match picture {
                Picture::Blast(size) => {
                    fire::blast(
                        canvas,
                        center,
                        *size,
                        *age as usize * BLAST_FRAMES / picture.ticks() as usize,
                    );
                }
                Picture::Glint(color) => {
                    fire::glow(canvas, center, Size::Small, color.alpha((left * 42) as u8))
                }
                Picture::Words(words, color) => {
                    let style = Style::small(color.alpha((left * 20).min(255) as u8)).shadowed();
                    let (width, rise) = (style.width(words), i32::from(ease_out(*age, FLOAT_TICKS)) / 16);
                    let inside = camera.at((at.0.max(width / 2 + 2).min(WIDTH - width / 2 - 2), at.1));
                    canvas.lettering(words, Rect::around(inside, width, 10).moved(0, -rise), style);
                }
                Picture::Prize(prize, seat) => {
                    let (_, icon, colour) = sprites::prize(*prize);
                    let ship = camera.at((battle.ships.get(seat.index()).map_or(0, |ship| ship.x), SHIP_Y));
                    let place = center.towards(ship, !ease_out(left, PRIZE_TICKS));
                    fire::glow(canvas, place, Size::Medium, sprites::shades(colour)[1].alpha(170));
                    fire::bubble(canvas, place, Size::Small, sprites::shades(colour)[2]);
                    canvas.sprite(icon, icon.centered_on(place));
                }
                Picture::Arc(to) => draw_arc(canvas, center, camera.at(*to), *age),
                Picture::Nova => draw_nova(canvas, center, *age),
            }
        }
    }

    /// Draws the title, under the formations and over the ships. It never hides an attack, being under them all.
    pub fn draw_title(&self, canvas: &mut Canvas, camera: Camera) {
        let Some((Title { heading, caption, color }, age)) = &self.title else { return };
        let opacity = ((age + 1).min(TITLE_TICKS - age) * 20).min(255) as u8;
        let mut place = Rect::around(camera.at((WIDTH / 2, 232)), WIDTH, 36);
        canvas.lettering(heading, place.cut_top(20), Style::heading(color.alpha(opacity), 2));
        canvas.lettering(caption, place, Style::bold(WHITE.alpha(opacity)).shadowed().centered());
    }

    /// Draws the sparks, which only the whole field has room for.
    pub fn draw_sparks(&self, canvas: &mut Canvas, camera: Camera) {
        self.sparks.draw(canvas, camera.origin);
    }
}

/// A jagged line that takes another shape every few ticks.
fn draw_arc(canvas: &mut Canvas, from: Point, to: Point, age: u32) {
    const BENDS: i32 = 5;
    let mut start = from;
    for bend in 1..=BENDS {
        let stray = |axis| if bend == BENDS { 0 } else { hash(bend + from.x, axis, age / 3) as i32 % 9 - 4 };
        let end = from.towards(to, (bend * 255 / BENDS) as u8) + Point::new(stray(0), stray(1));
        canvas.line(start, end, 3, PURPLE.alpha(90));
        canvas.line(start, end, 1, if age < ARC_TICKS / 2 { WHITE } else { LIGHT_PURPLE });
        start = end;
    }
}

/// Rings that spread from the ship.
fn draw_nova(canvas: &mut Canvas, center: Point, age: u32) {
    let front = NOVA_RADIUS * i32::from(ease_out(age, NOVA_TICKS)) / 255;
    let opacity = ((NOVA_TICKS - age) * 24).min(255) as u8;
    for (radius, side, color) in
        [(front, 3, WHITE), (front * 7 / 8, 2, LIGHT_GREEN), (front * 3 / 4, 1, GREEN)]
    {
        for x in -radius..=radius {
            let y = (radius * radius - x * x).isqrt();
            canvas.fill(Rect::around(center + Point::new(x, -y), 1, side), color.alpha(opacity));
        }
    }
}
