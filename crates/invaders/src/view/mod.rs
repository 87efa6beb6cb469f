//! Screens, controls, pictures and sound: a view for each mode, and the pages that lead to them.

mod arcade;
mod art;
mod battle;
mod campaign;
mod hud;
mod input;
mod options;
mod panel;
mod pictures;
mod sound;

use arcade::ArcadeView;
use campaign::{CampaignView, SetupForm};
use engine::gfx::{Canvas, Color, Rect, palette};
use engine::input::Controls;
use engine::ui::FormPage;
use engine::{Context, Entry, Game, Help, Launch, Mode, Program, Rng, Scoreboard, Table, Tune};
use options::OptionsForm;
use panel::PanelView;

use crate::rules::campaign::{Config, STAGES, Stage};
use crate::rules::{GAME, Pilot, Solo};

/// The stages that attract mode shows in turn: one of each backdrop, and the bosses.
const SHOWN_STAGES: [u32; 6] = [3, 8, 9, 4, 6, 12];

/// Space Invaders, for a launcher or a [`Program`] of its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Invaders;

/// A run on the LED panel.
pub fn panel(config: Solo) -> Launch {
    Launch::new::<PanelView>(config)
}

/// A run in the cabinet.
pub fn arcade(config: Solo) -> Launch {
    Launch::new::<ArcadeView>(config)
}

/// A run of the campaign.
pub fn campaign(config: Config) -> Launch {
    Launch::new::<CampaignView>(config)
}

/// The game as a program that goes straight into a run.
pub fn opening(launch: Launch) -> Program {
    Program::of(Invaders).then(move |context| launch.start(context))
}

impl Game for Invaders {
    fn name(&self) -> &'static str {
        GAME
    }

    fn title(&self) -> &'static str {
        "Space Invaders"
    }

    fn accent(&self) -> Color {
        palette::GREEN
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::of::<PanelView>(), Mode::of::<ArcadeView>(), Mode::of::<CampaignView>()]
    }

    fn menu(&self, _: &Context) -> Vec<Entry> {
        vec![
            Entry::new("LED Panel", |context| panel(Solo::default()).start(context)),
            Entry::new("Arcade", |context| arcade(Solo::default()).start(context)),
            Entry::new("Campaign", |context| FormPage::open(SetupForm, context)),
            Entry::new("Options", |context| FormPage::open(OptionsForm, context)),
            Entry::scores(),
        ]
    }

    fn demo(&self, turn: u32) -> Launch {
        let (pilot, stage) = (Pilot::Autopilot, SHOWN_STAGES[turn as usize / 3 % SHOWN_STAGES.len()]);
        match turn % 3 {
            0 => campaign(Config { stage, one_stage: true, pilot, ..Config::default() }),
            1 => arcade(Solo { level: 1, pilot }),
            _ => panel(Solo { level: 3, pilot }),
        }
    }

    fn help(&self) -> Help {
        Help::new(pictures::LESSONS, input::HINTS)
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        art::sky::draw(canvas, context.clock());
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        pictures::draw_title(canvas, area, context.clock());
    }

    fn music(&self) -> Option<Tune> {
        Some(sound::THEME)
    }

    fn tables(&self) -> Vec<Table> {
        vec![hud::panel_table(), hud::arcade_table(), hud::campaign_table()]
    }

    fn best(&self, scores: &Scoreboard) -> Option<String> {
        let best = self.tables().iter().filter_map(|table| scores.best(table)).max()?;
        Some(format!("Best {best}"))
    }

    fn daily(&self, seed: u64, _: &Context) -> Option<(String, Launch)> {
        let stage = 1 + Rng::new(seed).below(STAGES);
        let launch = campaign(Config { stage, one_stage: true, ..Config::default() });
        Some((format!("Stage {stage}: {}", Stage::numbered(stage).name()), launch))
    }

    fn controls(&self) -> Vec<Controls> {
        input::CONTROLS.into()
    }
}
