//! The page that comes before a campaign: players, difficulty and practice.

use engine::gfx::{Canvas, Point, Rect, Style, palette, wave};
use engine::ui::{Chosen, Form, Icon, Item};
use engine::{Context, Seat, Transition};

use crate::rules::Pilot;
use crate::rules::battle::{Colour, Difficulty, HEIGHT, Kind, WIDTH};
use crate::rules::campaign::{Config, STAGES, Stage};
use crate::view::art::fire::{self, Size};
use crate::view::art::{scenery, sprites};
use crate::view::battle::{self, gauges};
use crate::view::hud::{self, GAP};
use crate::view::input::HINTS;
use crate::view::looks;
use crate::view::options::Options;

const KEYS_HEIGHT: i32 = 40;
const PAIR_KEYS_HEIGHT: i32 = 54;
const ROUTE_HEIGHT: i32 = 24;

pub(in crate::view) struct SetupForm;

#[derive(Clone, Copy)]
pub(in crate::view) enum Id {
    Players,
    Difficulty,
    Practice,
    Start,
}

impl Options {
    fn last_open_stage(&self) -> u32 {
        self.reached.clamp(1, STAGES)
    }

    fn practised_stage(&self) -> Option<u32> {
        (self.practice > 0).then(|| self.practice.min(self.last_open_stage()))
    }

    fn campaign(&self) -> Config {
        Config {
            stage: self.practised_stage().unwrap_or(1),
            one_stage: self.practice > 0,
            difficulty: self.difficulty,
            pilot: Pilot::Person,
            partner: self.two_players.then_some(Pilot::Person),
        }
    }
}

impl Form for SetupForm {
    type Id = Id;

    fn title(&self) -> String {
        "Campaign".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let options = context.options::<Options>();
        let practice = options.practised_stage().map_or("Off".into(), |stage| format!("Stage {stage}"));
        let percent = [33, 66, 100][options.difficulty as usize];
        vec![
            Item::choice(Id::Players, "Players", if options.two_players { "Two" } else { "One" })
                .with_icon(Icon::PEOPLE),
            Item::choice(Id::Difficulty, "Difficulty", options.difficulty.title())
                .with_icon(Icon::FLAME)
                .with_meter(percent),
            Item::choice(Id::Practice, "Practice", practice).with_icon(Icon::LESSON),
        ]
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        if matches!(chosen.id, Id::Start) {
            return crate::view::campaign(context.options::<Options>().campaign()).start(context).replacing();
        }
        context.change_options(|options: &mut Options| match chosen.id {
            Id::Players => options.two_players ^= true,
            Id::Difficulty => options.difficulty = chosen.cycled(options.difficulty, &Difficulty::ALL),
            _ => options.practice = chosen.stepped(options.practice, 0..=options.last_open_stage()),
        });
        Transition::Stay
    }

    fn main_button(&self) -> Option<Item<Id>> {
        Some(Item::button(Id::Start, "Start"))
    }

    fn note(&self, id: &Id, context: &Context) -> Option<String> {
        let options = context.options::<Options>();
        Some(match (id, options.practised_stage()) {
            (Id::Players, _) => "Two players fly together, and share their lives and their score.".into(),
            (Id::Difficulty, _) => {
                let attacks = match options.difficulty {
                    Difficulty::Easy => "Attacks are few and slow, with long warnings.",
                    Difficulty::Normal => "Attacks come at a steady pace.",
                    Difficulty::Hard => "Attacks are many and fast, with short warnings.",
                };
                format!("{} lives. {attacks}", options.difficulty.lives())
            }
            (Id::Practice, _) => {
                let reached = options.last_open_stage();
                format!(
                    "Fly one stage that you have reached ({reached} of {STAGES}). Practice is not ranked."
                )
            }
            (Id::Start, Some(stage)) => format!("{}.", Stage::numbered(stage).hint()),
            (Id::Start, None) => {
                format!("{STAGES} stages and three bosses, from orbit to the heart of the hive.")
            }
        })
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, mut area: Rect, _: Option<&Id>, context: &Context) {
        let config = context.options::<Options>().campaign();
        area = area.centered(area.w.min(WIDTH), area.h.min(HEIGHT));
        if !context.screen().is_touch() {
            let keys = area.cut_bottom(if config.partner.is_some() { PAIR_KEYS_HEIGHT } else { KEYS_HEIGHT });
            area.cut_bottom(GAP);
            match config.partner {
                Some(_) => gauges::draw_pair_keys(canvas, keys, context),
                None => hud::draw_keys(canvas, keys, "Keys, or the pointer and its button", HINTS, context),
            }
        }
        canvas.rounded(area, 4, palette::SLATE);
        canvas.clipped(area.inset(2), |canvas| draw_preview(canvas, area, &config, context));
    }
}

/// The first stage's backdrop and name, with its boss or a rank of invaders over the ships, and the route.
fn draw_preview(canvas: &mut Canvas, mut area: Rect, config: &Config, context: &Context) {
    let (stage, clock) = (Stage::numbered(config.stage), context.clock());
    scenery::draw(canvas, stage.backdrop, area.centered(WIDTH, HEIGHT).corner(), clock);
    draw_route(canvas, area.cut_bottom(ROUTE_HEIGHT), config, context.options::<Options>().last_open_stage());
    let heading = area.cut_top(30).moved(0, 2);
    let is_roomy = area.h >= 130;
    let ships = area.cut_bottom(if is_roomy { 52 } else { 28 }).center();
    draw_foes(canvas, area, stage, clock);
    let places: &[i32] = if config.partner.is_some() { &[-50, 50] } else { &[0] };
    for (&x, seat) in places.iter().zip((0..).map(Seat)) {
        let (center, design) = (ships + Point::new(x, 0), looks::design(context));
        if is_roomy {
            let sprite = sprites::large_ship(design, seat);
            fire::glow(
                canvas,
                center + Point::new(0, 14),
                Size::Medium,
                sprites::ship_color(seat).alpha(200),
            );
            canvas.sprite(sprite, sprite.centered_on(center));
        } else {
            battle::draw_hull(canvas, center, design, seat, u8::MAX, clock);
        }
    }
    canvas.text(stage.name(), heading, Style::heading(palette::YELLOW, 2));
}

/// A stage's boss, or else a rank of invaders.
pub(super) fn draw_foes(canvas: &mut Canvas, area: Rect, stage: &Stage, clock: u32) {
    const RANK: [Kind; 4] = [Kind::Drone, Kind::Gunner, Kind::Diver, Kind::Armoured];
    match stage.boss {
        Some(boss) => battle::draw_portrait(canvas, area.center(), boss, clock),
        None => {
            for (index, (kind, colour)) in RANK.into_iter().zip(Colour::ALL).enumerate() {
                let pose = (clock as usize / 22 + index) % 2 == 1;
                let sprite = if area.h >= 40 && area.w >= 200 {
                    sprites::large_enemy(kind, colour, pose)
                } else {
                    sprites::enemy(kind, colour, pose)
                };
                let post = area.centered(220.min(area.w - 24), area.h).column(index, RANK.len(), 0).center();
                canvas.sprite(sprite, sprite.centered_on(post + Point::new(wave(clock, 300, 12), 0)));
            }
        }
    }
}

/// The twelve stages as a line of stops, lit as far as the player has come. A boss's stop is larger and red.
fn draw_route(canvas: &mut Canvas, area: Rect, config: &Config, reached: u32) {
    canvas.fill(area, palette::INK.alpha(205));
    let stop = |stage: u32| {
        area.inset_by(8, 0).column(stage as usize - 1, STAGES as usize, 0).center() - Point::new(0, 1)
    };
    canvas.line(stop(1), stop(STAGES), 2, palette::DUSK);
    canvas.line(stop(1), stop(reached), 2, palette::AQUA);
    for stage in 1..=STAGES {
        let (side, color) =
            if Stage::numbered(stage).boss.is_some() { (12, palette::RED) } else { (8, palette::AQUA) };
        let lamp = Rect::around(stop(stage), side, side);
        if stage == config.stage {
            canvas.rounded(lamp.inset(-3), side, palette::YELLOW);
        }
        canvas.rounded(lamp.inset(-1), side, palette::INK);
        canvas.rounded(lamp, side, if stage <= reached { color } else { color.darker(170) });
    }
}
