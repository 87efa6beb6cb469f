//! The picture of a battle. Each layer has a module, and all of them draw through a [`Camera`].

mod camera;
mod effects;
mod enemies;
mod ships;
mod threats;

use camera::Camera;
use effects::Effects;
use engine::Context;
use engine::gfx::{Canvas, Rect, palette};
pub(super) use ships::draw_hull;

use super::art::scenery;
use super::hud;
use super::sound::SOUNDS;
use crate::rules;
use crate::rules::battle::{Battle, Event, HEIGHT, SHIP_Y, WIDTH};
use crate::rules::campaign::Backdrop;

/// The rising notes of a chain's first three kills. The fourth wins the prize.
const LINKS: [&str; 3] = ["link-1", "link-2", "link-3"];

/// What a battle's view remembers from tick to tick.
pub(super) struct BattleView {
    effects: Effects,
    /// The lengths of the ships' chains, as last heard.
    chains: [u8; 2],
}

fn chains(battle: &Battle) -> [u8; 2] {
    [0, 1].map(|seat| battle.ships.get(seat).and_then(|ship| ship.chain).map_or(0, |chain| chain.length))
}

impl BattleView {
    pub fn new(battle: &Battle) -> Self {
        Self { effects: Effects::new(), chains: chains(battle) }
    }

    /// Whether a big hit holds play up just now.
    pub const fn is_frozen(&self) -> bool {
        self.effects.is_frozen()
    }

    pub fn animate(&mut self, events: &[Event], battle: &Battle, context: &mut Context) {
        self.effects.tick(events, battle, context);
        for (before, now) in self.chains.into_iter().zip(chains(battle)) {
            if now != before
                && let Some(name) = LINKS.get(usize::from(now).wrapping_sub(1))
            {
                context.play(SOUNDS.get(name));
            }
        }
        self.chains = chains(battle);
    }

    /// Draws the whole field, with the column that the coach advises.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        field: Rect,
        battle: &Battle,
        backdrop: Backdrop,
        advice: Option<i32>,
        context: &Context,
    ) {
        let camera = Camera::whole(field.corner() + self.effects.jolt());
        canvas.clipped(field, |canvas| {
            if camera.origin != field.corner() {
                canvas.fill(field, palette::INK);
            }
            scenery::draw(canvas, backdrop, camera.origin, context.clock());
            if let Some(x) = advice {
                hud::draw_advice(canvas, camera.area(rules::Rect::new(x - 5, 0, 11, SHIP_Y + 12)), context);
            }
            self.effects.draw_sparks(canvas, camera);
            self.draw_fight(canvas, camera, battle, context.clock());
        });
    }

    /// Draws a small window on the field, which follows the first ship.
    pub fn draw_card(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        battle: &Battle,
        backdrop: Backdrop,
        clock: u32,
    ) {
        let camera = Camera::card(area, battle.ships.first().map_or(0, |ship| ship.x));
        scenery::draw(canvas, backdrop, area.centered(WIDTH, HEIGHT).corner(), clock);
        self.draw_fight(canvas, camera, battle, clock);
    }

    fn draw_fight(&self, canvas: &mut Canvas, camera: Camera, battle: &Battle, clock: u32) {
        threats::draw_warnings(canvas, camera, battle, clock);
        enemies::draw(canvas, camera, battle, clock);
        ships::draw(canvas, camera, battle, clock);
        self.effects.draw(canvas, camera, battle);
        threats::draw_harm(canvas, camera, battle, clock);
    }
}
