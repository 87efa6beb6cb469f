//! The campaign's view. Each layer of its picture has a module, and all of them draw through a [`Lens`].

mod banners;
mod effects;
mod enemies;
mod gauges;
mod lens;
mod setup;
mod ships;
mod threats;

use effects::Effects;
use engine::gfx::{Canvas, Rect, palette};
use engine::input::Input;
use engine::{Context, Ending, Play, Role, Rules, Seat, Summary, Thumbs, Transition, Tune, View};
pub(super) use gauges::draw_link;
use lens::Lens;
pub(super) use setup::SetupForm;
pub(super) use ships::draw_hull;

use super::art::{scenery, sky};
use super::helm::{self, Dial, Helm};
use super::hud;
use super::options::Options;
use super::sound::{self, SOUNDS};
use crate::ai::Autopilot;
use crate::rules::campaign::{Campaign, Config, Event, HEIGHT, SHIP_RANGE, SHIP_Y, WIDTH};
use crate::rules::{self, Pilot};

/// The rising notes of a chain's first three kills. The fourth wins the prize.
const LINKS: [&str; 3] = ["link-1", "link-2", "link-3"];

pub(super) struct CampaignView {
    /// One for each seat. The pointer steers the first.
    helms: Vec<Helm>,
    effects: Effects,
    /// The lengths of the ships' chains and the tally's counted lines, as last heard.
    chains: [u8; 2],
    counted: u32,
}

fn field(play: &Play<CampaignView>) -> Rect {
    play.stage().field.centered(WIDTH, HEIGHT)
}

fn chains(game: &Campaign) -> [u8; 2] {
    [0, 1].map(|seat| game.ships.get(seat).and_then(|ship| ship.chain).map_or(0, |chain| chain.length))
}

impl CampaignView {
    fn draw_fight(&self, canvas: &mut Canvas, lens: Lens, game: &Campaign, clock: u32) {
        threats::draw_warnings(canvas, lens, game, clock);
        enemies::draw(canvas, lens, game, clock);
        ships::draw(canvas, lens, game, clock);
        self.effects.draw(canvas, lens, game);
        threats::draw_harm(canvas, lens, game, clock);
    }

    /// Sounds what grows without an event of its own.
    fn count_aloud(&mut self, game: &Campaign, context: &mut Context) {
        for (before, now) in self.chains.into_iter().zip(chains(game)) {
            if let Some(name) = LINKS.get(usize::from(now).wrapping_sub(1)).filter(|_| now != before) {
                context.play(SOUNDS.get(name));
            }
        }
        if banners::counted(game) > self.counted {
            context.play(SOUNDS.get("count"));
        }
        (self.chains, self.counted) = (chains(game), banners::counted(game));
    }
}

impl View for CampaignView {
    type Rules = Campaign;
    type Bot = Autopilot;

    fn new(play: &Play<Self>, _: &Context) -> Self {
        let helms = match play.config().partner {
            None => vec![Helm::new(Seat::FIRST, helm::SOLO)],
            Some(_) => vec![Helm::new(Seat::FIRST, helm::FIRST), Helm::new(Seat::SECOND, helm::SECOND)],
        };
        let game = play.rules();
        Self { helms, effects: Effects::new(), chains: chains(game), counted: banners::counted(game) }
    }

    fn bot(_: &Config, _: Seat, _: u64) -> Autopilot {
        Autopilot
    }

    fn people(config: &Config) -> Vec<bool> {
        [config.pilot].into_iter().chain(config.partner).map(|pilot| pilot == Pilot::Person).collect()
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        self.helms[0]
            .point(input, &Dial { origin: field(play).x, scale: 1, range: SHIP_RANGE.0..=SHIP_RANGE.1 });
        self.helms.iter_mut().for_each(|helm| helm.handle(input, play, context));
        Transition::Stay
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        self.helms.iter_mut().for_each(|helm| helm.steer(play, context));
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        let game = play.rules();
        self.effects.tick(events, game, context);
        self.count_aloud(game, context);
        let opens_stages = play.role() == Role::Live && !game.config.one_stage;
        if opens_stages
            && events.contains(&Event::Started)
            && game.stage > context.options::<Options>().reached
        {
            context.change_options(|options: &mut Options| options.reached = options.reached.max(game.stage));
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let (game, field, clock) = (play.rules(), field(play), context.clock());
        let lens = Lens::whole(field.corner() + self.effects.jolt());
        sky::draw(canvas, clock);
        canvas.clipped(field, |canvas| {
            if lens.origin != field.corner() {
                canvas.fill(field, palette::INK);
            }
            scenery::draw(canvas, game.plan().backdrop, lens.origin, clock);
            if let Some(&x) = play.advice() {
                hud::draw_advice(canvas, lens.area(rules::Rect::new(x - 5, 0, 11, SHIP_Y + 12)), context);
            }
            self.effects.draw_sparks(canvas, lens);
            self.draw_fight(canvas, lens, game, clock);
        });
        gauges::draw_frame(canvas, play.stage().field, field, game);
        gauges::draw_panels(canvas, play, context);
        banners::draw(canvas, field, play, context);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        let game = play.rules();
        let lens = Lens::card(area, game.ships.first().map_or(0, |ship| ship.x));
        scenery::draw(canvas, game.plan().backdrop, area.centered(WIDTH, HEIGHT).corner(), context.clock());
        self.draw_fight(canvas, lens, game, context.clock());
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        let (game, config) = (play.rules(), play.config());
        let (totals, difficulty) = (game.totals(), setup::title(config.difficulty));
        let mode = if config.one_stage { format!("Stage {}", game.stage) } else { "Campaign".into() };
        let summary = Summary::new(banners::headline(game), mode, format!("{} points", game.score))
            .fact("Stage", format!("{} · {}", game.stage, game.plan().name()))
            .fact("Difficulty", difficulty)
            .fact("Shot down", totals.kills)
            .fact("Accuracy", format!("{}%", totals.accuracy()))
            .fact("Chains", totals.chains)
            .fact("Time", format!("{}:{:02}", totals.seconds() / 60, totals.seconds() % 60));
        if config.one_stage {
            return summary;
        }
        let pair = if config.partner.is_some() { ", 2 players" } else { "" };
        let detail = format!("Stage {}, {difficulty}{pair}", game.stage);
        summary.score(hud::campaign_table().score(game.score.into(), detail))
    }

    fn ending(&self, _: &Play<Self>) -> Ending {
        self.helms[0].ending()
    }

    fn thumbs(&self, play: &Play<Self>) -> Thumbs {
        if play.config().partner.is_some() { helm::PAIR_THUMBS } else { helm::THUMBS }
    }

    fn holds_time(&self) -> bool {
        self.effects.is_frozen()
    }

    fn music(&self, play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        let game = play.rules();
        match game.boss {
            _ if game.clock.is_over() => usual.filter(|_| game.outcome().is_some()),
            _ if game.wreck.is_some() => None,
            Some(_) => Some(sound::BOSS),
            None => Some(sound::tune_of(game.plan().backdrop)),
        }
    }
}
