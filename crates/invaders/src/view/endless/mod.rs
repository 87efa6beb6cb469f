//! The endless mode's view: a battle, with the ship's upgrades on its frame, and the pick screen.

mod offer;
mod words;

use engine::gfx::{Canvas, Point, Rect, palette};
use engine::input::Input;
use engine::{Context, Ending, Help, Play, Rules, Seat, Summary, Thumbs, Transition, Tune, View};
use offer::OfferScreen;

use super::art::{sky, sprites};
use super::battle::{self, BattleView, Title, banners, gauges};
use super::help;
use super::input::{self, PlayerInput};
use super::{hud, tables};
use crate::ai::Autopilot;
use crate::rules::battle::{Event, Upgrade};
use crate::rules::endless::{Config, Endless, SECTOR_WAVES};
use crate::rules::{Command, Phase, Pilot, table_name};

/// The result has room to name so many upgrades, two to a line.
const NAMED_UPGRADES: usize = 6;

pub(super) struct EndlessView {
    player: PlayerInput,
    battle: BattleView,
    /// The pick screen, while there is an offer.
    offer: Option<OfferScreen>,
}

fn offer_screen(game: &Endless) -> Option<OfferScreen> {
    (game.battle.clock.phase == Phase::Pick).then(|| OfferScreen::new(game))
}

/// The large words that an event brings.
fn title(event: &Event, game: &Endless) -> Option<Title> {
    let (heading, caption, color) = match *event {
        Event::WaveArrived(wave) => (format!("Wave {wave}"), game.wave_name().into(), palette::AQUA),
        Event::WaveCleared { bonus, is_flawless: true } => {
            ("Flawless".into(), format!("+{bonus}"), palette::YELLOW)
        }
        Event::WaveCleared { bonus, .. } => ("Wave clear".into(), format!("+{bonus}"), palette::GREEN),
        Event::GoalReached => ("Challenge met".into(), "Fly on for a higher score".into(), palette::YELLOW),
        _ => return None,
    };
    Some(Title { heading, caption, color })
}

fn headline(game: &Endless) -> &'static str {
    if game.has_met_goal() { "Well flown" } else { "Game Over" }
}

fn draw_banners(canvas: &mut Canvas, field: Rect, play: &Play<EndlessView>, context: &Context) {
    let game = play.rules();
    let battle = &game.battle;
    banners::draw_boss(canvas, field, battle, context);
    match battle.clock.phase {
        Phase::Announce => {
            let boss = format!("{} waits at wave {}", game.boss().name(), game.sector() * SECTOR_WAVES);
            let advice = match game.config.challenge {
                Some(challenge) if !game.has_met_goal() => {
                    format!("Clear {} waves to meet the challenge", challenge.goal)
                }
                _ => boss,
            };
            let caption =
                game.upgrades.last().map_or("Endless".into(), |last| format!("{} aboard", last.name()));
            let lines = [caption.as_str(), &format!("Wave {}", game.wave), &advice];
            banners::draw_announcement(canvas, field, lines, battle, context);
        }
        Phase::GameOver => {
            banners::draw_ending(canvas, field, (headline(game), game.has_met_goal()), battle, play, context);
        }
        _ => {}
    }
}

/// Draws the ship's upgrades up the frame's rail, and an empty socket for the next.
fn draw_upgrades(canvas: &mut Canvas, rail: Rect, upgrades: &[Upgrade]) {
    let pitch = (rail.h / (upgrades.len() as i32 + 1)).min(22);
    let place = |index: usize| Point::new(rail.center().x, rail.bottom() - 8 - pitch * index as i32);
    canvas.rounded(Rect::around(place(upgrades.len()), 8, 8), 4, palette::SLATE);
    for (index, &upgrade) in upgrades.iter().enumerate() {
        let (icon, socket) = (sprites::upgrade(upgrade, false), Rect::around(place(index), 18, 18));
        canvas.rounded(socket, 4, words::family(upgrade.family()).1.darker(90));
        canvas.rounded(socket.inset(1), 3, palette::INK);
        canvas.sprite(icon, icon.centered_on(place(index)));
    }
}

/// Draws a lamp for each wave of the sector along the foot of the frame. The boss's is red.
fn draw_sector(canvas: &mut Canvas, field: Rect, wave: u32) {
    let (row, now) =
        (Rect::new(field.center().x - 60, field.bottom() + 2, 120, 5), (wave - 1) % SECTOR_WAVES);
    for index in 0..SECTOR_WAVES {
        let color = if index + 1 == SECTOR_WAVES { palette::RED } else { palette::AQUA };
        let lamp = row.column(index as usize, SECTOR_WAVES as usize, 3);
        canvas.rounded(lamp, 2, if index <= now { color } else { color.darker(190) });
    }
}

impl View for EndlessView {
    type Rules = Endless;
    type Bot = Autopilot;

    fn new(play: &Play<Self>, _: &Context) -> Self {
        let game = play.rules();
        let player = PlayerInput::new(Seat::FIRST, input::SOLO);
        Self { player, battle: BattleView::new(&game.battle), offer: offer_screen(game) }
    }

    fn bot(_: &Config, _: Seat, _: u64) -> Autopilot {
        Autopilot
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        if let Some(offer) = &mut self.offer {
            if let Some(place) = offer.handle(input, play.stage(), context) {
                self.player.send(play, Command::Pick(place));
            }
        } else {
            self.player.point(input, &battle::pointer_scale(play.stage()));
            self.player.handle(input, play, context);
        }
        Transition::Stay
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        if self.offer.is_none() {
            self.player.steer(play, context);
        }
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        let game = play.rules();
        self.battle.animate(events, &game.battle, context);
        if let Some(title) = events.iter().rev().find_map(|event| title(event, game)) {
            self.battle.announce(title);
        }
        match &mut self.offer {
            // A fast replay may pass from one offer to the next between two frames.
            Some(offer)
                if game.battle.clock.phase == Phase::Pick && !events.contains(&Event::StageCleared) =>
            {
                offer.tick(context)
            }
            _ => self.offer = offer_screen(game),
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        if let Some(offer) = &self.offer {
            return offer.draw(canvas, play, context);
        }
        let (game, field) = (play.rules(), battle::field(play.stage()));
        let (battle, config) = (&game.battle, game.config);
        sky::draw(canvas, context.clock());
        self.battle.draw(canvas, field, battle, game.backdrop(), play.advice().copied(), context);
        let rail = gauges::draw_frame(canvas, play.stage().field, field, battle);
        draw_upgrades(canvas, rail, &game.upgrades);
        draw_sector(canvas, field, game.wave);
        let wave = match config.challenge {
            Some(challenge) if !game.has_met_goal() => format!("{}/{}", game.wave, challenge.goal),
            _ => game.wave.to_string(),
        };
        let figures = [
            ("Score", battle.score.to_string(), palette::GREEN),
            hud::best(&tables::of(config.mode(), config.wave), battle.score, play, context),
            ("Wave", wave, palette::YELLOW),
            ("Lives", battle.lives.to_string(), palette::AQUA),
        ];
        gauges::draw_panels(canvas, game.wave_name(), &figures, battle, play, context);
        draw_banners(canvas, field, play, context);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        let game = play.rules();
        self.battle.draw_card(canvas, area, &game.battle, game.backdrop(), context);
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        let (game, config) = (play.rules(), play.config());
        let result = match config.challenge {
            Some(_) => format!("{} waves, {} points", game.cleared, game.battle.score),
            None => format!("{} points", game.battle.score),
        };
        let mut summary = Summary::new(headline(game), tables::title(config.mode(), config.wave), result)
            .detail(table_name(config.mode(), config.wave), format!("Wave {}", game.wave))
            .fact("Wave", format!("{} · {}", game.wave, game.wave_name()));
        let mut names: Vec<_> = game.upgrades.iter().map(|upgrade| upgrade.name().to_owned()).collect();
        summary = summary.fact("Upgrades", names.len());
        if names.len() > NAMED_UPGRADES {
            let rest = names.split_off(NAMED_UPGRADES - 1);
            names.push(format!("and {} more", rest.len()));
        }
        for pair in names.chunks(2) {
            summary = summary.fact("", pair.join(", "));
        }
        battle::add_facts(summary, game.battle.tally)
    }

    fn again(&self, play: &Play<Self>) -> Config {
        if play.is_taken_over() { Config::default() } else { *play.config() }
    }

    fn for_race(config: Config, _: &Context) -> Config {
        Config { pilot: Pilot::Person, ..config }
    }

    fn ghost_area(&self, play: &Play<Self>) -> Rect {
        match &self.offer {
            Some(offer) => offer.ghost_area(play.stage()),
            None => hud::ghost_area(play.stage()),
        }
    }

    fn help(&self, _: &Play<Self>) -> Option<Help> {
        Some(help::ENDLESS)
    }

    fn ending(&self, _: &Play<Self>) -> Ending {
        self.player.ending()
    }

    fn thumbs(&self, _: &Play<Self>) -> Thumbs {
        if self.offer.is_some() { Thumbs::NONE } else { input::THUMBS }
    }

    fn holds_time(&self) -> bool {
        self.battle.is_frozen()
    }

    fn music(&self, play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        let game = play.rules();
        if game.battle.clock.is_over() {
            return usual.filter(|_| game.outcome().is_some());
        }
        battle::music(&game.battle, game.backdrop(), usual)
    }
}
