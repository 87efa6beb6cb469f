//! The picture of a battle. Each layer has a module, and all of them draw through a [`Camera`].

pub(super) mod banners;
mod camera;
mod effects;
mod enemies;
pub(super) mod gauges;
mod ships;
mod shots;
mod sounds;
mod threats;

use camera::Camera;
use effects::Effects;
pub(super) use effects::Title;
pub(super) use enemies::draw_portrait;
use engine::gfx::{Canvas, Rect, palette};
use engine::{Context, Stage, Summary, Tune};
pub(super) use ships::draw_hull;
pub(super) use threats::draw_aim;

use super::art::scenery;
use super::input::PointerScale;
use super::sound::{self, SOUNDS};
use super::{hud, looks};
use crate::rules;
use crate::rules::battle::Backdrop;
use crate::rules::battle::{
    BOSS_PHASES, BREACH_Y, Battle, Enemy, Event, Flight, HEIGHT, SHIP_RANGE, SHIP_Y, Tally, WIDTH,
};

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
        self.animate_silently(events, battle, context);
        sounds::play(events, context);
        for (before, now) in self.chains.into_iter().zip(chains(battle)) {
            if now != before
                && let Some(name) = LINKS.get(usize::from(now).wrapping_sub(1))
            {
                context.play(SOUNDS.get(name));
            }
        }
        self.chains = chains(battle);
    }

    pub fn animate_silently(&mut self, events: &[Event], battle: &Battle, context: &Context) {
        self.effects.tick(events, battle, context.reduced_motion());
    }

    /// Shows large words over the field for a moment.
    pub fn announce(&mut self, title: Title) {
        self.effects.announce(title);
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
            self.effects.draw_title(canvas, camera);
            self.draw_fight(canvas, camera, battle, context);
        });
    }

    /// Draws a small window on the field, which follows the first ship.
    pub fn draw_card(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        battle: &Battle,
        backdrop: Backdrop,
        context: &Context,
    ) {
        let camera = Camera::card(area, battle.ships.first().map_or(0, |ship| ship.x));
        scenery::draw(canvas, backdrop, area.centered(WIDTH, HEIGHT).corner(), context.clock());
        self.draw_fight(canvas, camera, battle, context);
    }

    /// Draws a small window on the middle of the field, with no backdrop.
    pub fn draw_showcase(&self, canvas: &mut Canvas, area: Rect, battle: &Battle, context: &Context) {
        canvas.clipped(area, |canvas| self.draw_fight(canvas, Camera::showcase(area), battle, context));
    }

    fn draw_fight(&self, canvas: &mut Canvas, camera: Camera, battle: &Battle, context: &Context) {
        let clock = context.clock();
        threats::draw_warnings(canvas, camera, battle, clock);
        enemies::draw(canvas, camera, battle, clock);
        shots::draw(canvas, camera, battle);
        ships::draw(canvas, camera, battle, looks::design(context), clock);
        self.effects.draw(canvas, camera, battle);
        threats::draw_harm(canvas, camera, battle, clock);
    }
}

/// The tune of a battle that is not over. `chosen` is the game's theme, unless the player has chosen another.
pub(super) fn music(battle: &Battle, backdrop: Backdrop, chosen: Option<Tune>) -> Option<Tune> {
    let tune = match (battle.wreck, battle.boss) {
        (Some(_), _) => return None,
        (None, Some(_)) => sound::BOSS,
        (None, None) if chosen == Some(sound::THEME) => sound::tune_of(backdrop),
        (None, None) => chosen?,
    };
    Some(tune.urgent(is_in_danger(battle)))
}

/// Whether it is the last life or a boss's last phase, or a formation is about to break through.
fn is_in_danger(battle: &Battle) -> bool {
    let is_low = |enemy: &Enemy| enemy.flight == Flight::AtPost && enemy.rect().bottom() > BREACH_Y - 60;
    battle.lives == 1
        || match battle.boss {
            Some(boss) => boss.phase + 1 == BOSS_PHASES,
            None => battle.enemies.iter().any(is_low),
        }
}

/// Where the field is on the canvas.
pub(super) fn field(stage: Stage) -> Rect {
    stage.field.centered(WIDTH, HEIGHT)
}

pub(super) fn pointer_scale(stage: Stage) -> PointerScale {
    PointerScale { origin: field(stage).x, half_pixels: 2, range: SHIP_RANGE.0..=SHIP_RANGE.1 }
}

/// Adds a whole run's tally to its summary.
pub(super) fn add_facts(summary: Summary, totals: Tally) -> Summary {
    summary
        .fact("Shot down", totals.kills)
        .fact("Accuracy", format!("{}%", totals.accuracy()))
        .fact("Chains", totals.chains)
        .fact("Time", format!("{}:{:02}", totals.seconds() / 60, totals.seconds() % 60))
}
