//! The page that comes before a campaign: players, difficulty and practice.

use engine::gfx::{Canvas, Point, Rect, Style, palette};
use engine::ui::{Chosen, Form, Item};
use engine::{Context, Seat, Transition};

use super::gauges;
use crate::rules::Pilot;
use crate::rules::battle::{BossKind, Colour, HEIGHT, Kind, WIDTH};
use crate::rules::campaign::{Config, Difficulty, STAGES, Stage};
use crate::view::art::{scenery, sprites};
use crate::view::battle;
use crate::view::hud::{self, GAP};
use crate::view::input::HINTS;
use crate::view::options::Options;

const KEYS_HEIGHT: i32 = 54;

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
        vec![
            Item::choice(Id::Players, "Players", if options.two_players { "Two" } else { "One" }),
            Item::choice(Id::Difficulty, "Difficulty", options.difficulty.title()),
            Item::choice(Id::Practice, "Practice", practice),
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
        area = area.centered(area.w.min(WIDTH), area.h);
        if !context.screen().is_touch() {
            let keys = area.cut_bottom(KEYS_HEIGHT);
            area.cut_bottom(GAP);
            match config.partner {
                Some(_) => gauges::draw_pair_keys(canvas, keys, context),
                None => hud::draw_keys(canvas, keys, "Keys, or the pointer and its button", HINTS, context),
            }
        }
        canvas.rounded(area, 4, palette::SLATE);
        canvas.clipped(area.inset(2), |canvas| draw_preview(canvas, area, &config, context.clock()));
    }
}

/// The first stage's backdrop and name, with its boss or a rank of drones over the ships.
fn draw_preview(canvas: &mut Canvas, area: Rect, config: &Config, clock: u32) {
    let (stage, middle, pose) = (Stage::numbered(config.stage), area.center(), clock / 22 % 2 == 1);
    scenery::draw(canvas, stage.backdrop, area.centered(WIDTH, HEIGHT).corner(), clock);
    let foes = match stage.boss {
        Some(BossKind::Warden) => vec![(Kind::Warden, Colour::Red)],
        Some(BossKind::Serpent) => vec![(Kind::Serpent, Colour::Green)],
        Some(BossKind::Queen) => vec![(Kind::Queen, Colour::Yellow)],
        None => {
            [Kind::Drone, Kind::Gunner, Kind::Diver, Kind::Armoured].into_iter().zip(Colour::ALL).collect()
        }
    };
    for (index, &(kind, colour)) in foes.iter().enumerate() {
        let sprite = sprites::enemy(kind, colour, pose);
        canvas
            .sprite(sprite, sprite.centered_on(area.centered(140, 0).column(index, foes.len(), 0).center()));
    }
    let places: &[i32] = if config.partner.is_some() { &[-50, 50] } else { &[0] };
    for (x, seat) in places.iter().zip((0..).map(Seat)) {
        battle::draw_hull(canvas, Point::new(middle.x + x, area.bottom() - 22), seat, u8::MAX, clock);
    }
    canvas.text(stage.name(), Rect { h: 34, ..area }, Style::heading(palette::YELLOW, 2));
}
