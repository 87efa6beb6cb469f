//! The campaign's view: a battle, with its stage's name, its gauges and its tally.

mod banners;
mod setup;

use std::cmp::Ordering;

use engine::gfx::{Canvas, Rect, palette};
use engine::input::Input;
use engine::{Context, Ending, Help, Play, Role, Rules, Seat, Summary, Thumbs, Transition, Tune, View};
pub(super) use setup::SetupForm;

use super::art::sky;
use super::battle::{self, BattleView, Title, gauges};
use super::help;
use super::input::{self, PlayerInput};
use super::options::Options;
use super::sound::SOUNDS;
use super::{hud, tables};
use crate::ai::Autopilot;
use crate::rules::battle::Event;
use crate::rules::campaign::{Campaign, Config, STAGES, Stage};
use crate::rules::{Phase, Pilot, table_name};

pub(super) struct CampaignView {
    /// One for each seat. The pointer steers the first.
    players: Vec<PlayerInput>,
    battle: BattleView,
    /// The tally's counted lines, as last heard.
    counted: u32,
}

/// Opens for practice the stage that a campaign has begun, or the one after a stage that it has cleared.
fn open_stages(events: &[Event], play: &Play<CampaignView>, context: &mut Context) {
    let game = play.rules();
    let is_cleared = events.contains(&Event::StageCleared);
    let is_own = play.role() == Role::Live && !play.is_taken_over() && !game.config.one_stage;
    let reached = STAGES.min(game.stage + u32::from(is_cleared));
    if is_own
        && (is_cleared || events.contains(&Event::Started))
        && reached > context.options::<Options>().reached
    {
        context.change_options(|options: &mut Options| options.reached = options.reached.max(reached));
    }
}

/// Draws a lamp for each stage, from the bottom up. A boss's is larger.
fn draw_progress(canvas: &mut Canvas, rail: Rect, now: u32) {
    for stage in 1..=STAGES {
        let side = if Stage::numbered(stage).boss.is_some() { 10 } else { 6 };
        let color = match stage.cmp(&now) {
            Ordering::Less => palette::DARK_AQUA,
            Ordering::Equal => palette::LIGHT_AQUA,
            Ordering::Greater => palette::SLATE,
        };
        let lamp = rail.row((STAGES - stage) as usize, STAGES as usize, 3).centered(side, side);
        canvas.rounded(lamp.inset(-i32::from(stage == now)), side, color);
    }
}

impl View for CampaignView {
    type Rules = Campaign;
    type Bot = Autopilot;

    fn new(play: &Play<Self>, _: &Context) -> Self {
        let players = match play.config().partner {
            None => vec![PlayerInput::new(Seat::FIRST, input::SOLO)],
            Some(_) if play.is_online() => {
                vec![PlayerInput::new(Seat(play.is_person(Seat::SECOND).into()), input::SOLO)]
            }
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
        self.players[0].point(input, &battle::pointer_scale(play.stage()));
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
        if events.iter().any(|event| matches!(event, Event::WaveArrived(_))) {
            let caption = format!("Wave {} of {}", game.wave, game.plan().wave_count());
            self.battle.announce(Title { heading: String::new(), caption, color: palette::CLOUD });
        }
        if banners::counted(game) > self.counted {
            context.play(SOUNDS.get("count"));
        }
        self.counted = banners::counted(game);
        open_stages(events, play, context);
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let (game, field) = (play.rules(), battle::field(play.stage()));
        let battle = &game.battle;
        sky::draw(canvas, context.clock());
        self.battle.draw(canvas, field, battle, game.plan().backdrop, play.advice().copied(), context);
        let rail = gauges::draw_frame(canvas, play.stage().field, field, battle);
        draw_progress(canvas, rail, game.stage);
        let (first_stage, ranked_score) =
            if game.config.one_stage { (1, 0) } else { (game.config.stage, battle.score) };
        let figures = [
            ("Score", battle.score.to_string(), palette::GREEN),
            hud::best(&tables::of("campaign", first_stage), ranked_score, play, context),
            ("Stage", game.stage.to_string(), palette::YELLOW),
            ("Lives", battle.lives.to_string(), palette::AQUA),
        ];
        gauges::draw_panels(canvas, game.plan().name(), &figures, battle, play, context);
        banners::draw(canvas, field, play, context);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        let game = play.rules();
        self.battle.draw_card(canvas, area, &game.battle, game.plan().backdrop, context);
        // While a stage is announced its field is empty, and under reduced motion a card stays at that.
        if game.battle.clock.phase == Phase::Announce {
            let upper = Rect { h: area.h * 5 / 6, ..area };
            canvas.clipped(area, |canvas| setup::draw_foes(canvas, upper, game.plan(), context.clock()));
        }
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        let (game, config) = (play.rules(), play.config());
        let difficulty = config.difficulty.title();
        let mode = if config.one_stage {
            format!("Stage {}", game.stage)
        } else {
            tables::title("campaign", config.stage)
        };
        let pair = if config.partner.is_some() { ", 2 players" } else { "" };
        let summary = Summary::new(banners::headline(game), mode, format!("{} points", game.battle.score))
            .detail(table_name("campaign", config.stage), format!("Stage {}, {difficulty}{pair}", game.stage))
            .fact("Stage", format!("{} · {}", game.stage, game.plan().name()))
            .fact("Difficulty", difficulty);
        battle::add_facts(summary, game.totals())
    }

    fn again(&self, play: &Play<Self>) -> Config {
        let config = *play.config();
        if !play.is_taken_over() {
            return config;
        }
        // The player's own campaign, and not someone else's late stage flown by the autopilot.
        Config {
            difficulty: config.difficulty,
            partner: config.partner.filter(|&pilot| pilot == Pilot::Person),
            ..Config::default()
        }
    }

    fn for_race(config: Config, _: &Context) -> Config {
        Config { pilot: Pilot::Person, ..config }
    }

    fn ghost_area(&self, play: &Play<Self>) -> Rect {
        hud::ghost_area(play.stage())
    }

    fn help(&self, _: &Play<Self>) -> Option<Help> {
        Some(help::CAMPAIGN)
    }

    fn ending(&self, _: &Play<Self>) -> Ending {
        self.players[0].ending()
    }

    fn thumbs(&self, _: &Play<Self>) -> Thumbs {
        if self.players.len() > 1 { input::PAIR_THUMBS } else { input::THUMBS }
    }

    fn holds_time(&self) -> bool {
        self.battle.is_frozen()
    }

    fn music(&self, play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        let game = play.rules();
        if game.battle.clock.is_over() {
            return usual.filter(|_| game.outcome().is_some());
        }
        battle::music(&game.battle, game.plan().backdrop, usual)
    }
}
