//! The campaign's view: a battle, with its stage's name, its gauges and its tally.

mod banners;
mod gauges;
mod setup;

use engine::gfx::{Canvas, Rect};
use engine::input::Input;
use engine::{Context, Ending, Play, Role, Rules, Seat, Summary, Thumbs, Transition, Tune, View};
pub(super) use gauges::draw_link;
pub(super) use setup::SetupForm;

use super::art::sky;
use super::battle::BattleView;
use super::input::{self, PlayerInput, PointerScale};
use super::options::Options;
use super::sound::{self, SOUNDS};
use crate::ai::Autopilot;
use crate::rules::battle::{Event, HEIGHT, SHIP_RANGE, WIDTH};
use crate::rules::campaign::{Campaign, Config};

pub(super) struct CampaignView {
    /// One for each seat. The pointer steers the first.
    players: Vec<PlayerInput>,
    battle: BattleView,
    /// The tally's counted lines, as last heard.
    counted: u32,
}

fn field(play: &Play<CampaignView>) -> Rect {
    play.stage().field.centered(WIDTH, HEIGHT)
}

impl View for CampaignView {
    type Rules = Campaign;
    type Bot = Autopilot;

    fn new(play: &Play<Self>, _: &Context) -> Self {
        let players = match play.config().partner {
            None => vec![PlayerInput::new(Seat::FIRST, input::SOLO)],
            Some(_) => vec![
                PlayerInput::new(Seat::FIRST, input::FIRST),
                PlayerInput::new(Seat::SECOND, input::SECOND),
            ],
        };
        let game = play.rules();
        Self { players, battle: BattleView::new(&game.battle), counted: banners::counted(game) }
    }

    fn bot(_: &Config, _: Seat, _: u64) -> Autopilot {
        Autopilot
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        self.players[0].point(
            input,
            &PointerScale { origin: field(play).x, scale: 1, range: SHIP_RANGE.0..=SHIP_RANGE.1 },
        );
        for player in &mut self.players {
            player.handle(input, play, context);
        }
        Transition::Stay
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        for player in &mut self.players {
            player.steer(play, context);
        }
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        let game = play.rules();
        self.battle.animate(events, &game.battle, context);
        if banners::counted(game) > self.counted {
            context.play(SOUNDS.get("count"));
        }
        self.counted = banners::counted(game);
        let opens_stages = play.role() == Role::Live && !game.config.one_stage;
        if opens_stages
            && events.contains(&Event::Started)
            && game.stage > context.options::<Options>().reached
        {
            context.change_options(|options: &mut Options| options.reached = options.reached.max(game.stage));
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let (game, field) = (play.rules(), field(play));
        sky::draw(canvas, context.clock());
        self.battle.draw(canvas, field, &game.battle, game.plan().backdrop, play.advice().copied(), context);
        gauges::draw_frame(canvas, play.stage().field, field, game);
        gauges::draw_panels(canvas, play, context);
        banners::draw(canvas, field, play, context);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        let game = play.rules();
        self.battle.draw_card(canvas, area, &game.battle, game.plan().backdrop, context.clock());
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        let (game, config) = (play.rules(), play.config());
        let (totals, difficulty) = (game.totals(), config.difficulty.title());
        let mode = if config.one_stage { format!("Stage {}", game.stage) } else { "Campaign".into() };
        let summary = Summary::new(banners::headline(game), mode, format!("{} points", game.battle.score))
            .fact("Stage", format!("{} · {}", game.stage, game.plan().name()))
            .fact("Difficulty", difficulty)
            .fact("Shot down", totals.kills)
            .fact("Accuracy", format!("{}%", totals.accuracy()))
            .fact("Chains", totals.chains)
            .fact("Time", format!("{}:{:02}", totals.seconds() / 60, totals.seconds() % 60));
        let pair = if config.partner.is_some() { ", 2 players" } else { "" };
        let detail = format!("Stage {}, {difficulty}{pair}", game.stage);
        summary.detail("campaign", detail)
    }

    fn ending(&self, _: &Play<Self>) -> Ending {
        self.players[0].ending()
    }

    fn thumbs(&self, play: &Play<Self>) -> Thumbs {
        if play.config().partner.is_some() { input::PAIR_THUMBS } else { input::THUMBS }
    }

    fn holds_time(&self) -> bool {
        self.battle.is_frozen()
    }

    fn music(&self, play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        let game = play.rules();
        match game.battle.boss {
            _ if game.battle.clock.is_over() => usual.filter(|_| game.outcome().is_some()),
            _ if game.battle.wreck.is_some() => None,
            Some(_) => Some(sound::BOSS),
            None => Some(sound::tune_of(game.plan().backdrop)),
        }
    }
}
