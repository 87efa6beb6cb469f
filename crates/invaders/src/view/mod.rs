//! Screens, controls, pictures and sound: a view for each mode, and the pages that lead to them.

mod art;
mod helm;
mod hud;
mod options;
mod panel;
mod sound;

use engine::gfx::{Canvas, Color, palette};
use engine::input::Controls;
use engine::ui::FormPage;
use engine::{Context, Entry, Game, Help, Launch, Mode, Table, Tune};
use options::OptionsForm;
use panel::PanelView;

use crate::rules::{GAME, Pilot, Solo};

/// Space Invaders, for a launcher or a [`Program`](engine::Program) of its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Invaders;

/// A run on the LED panel.
pub(crate) fn panel(config: Solo) -> Launch {
    Launch::new::<PanelView>(config)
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
        vec![Mode::of::<PanelView>()]
    }

    fn menu(&self, _: &Context) -> Vec<Entry> {
        vec![
            Entry::new("LED Panel", |context| panel(Solo::default()).start(context)),
            Entry::new("Options", |context| FormPage::open(OptionsForm, context)),
            Entry::scores(),
        ]
    }

    fn demo(&self, _turn: u32) -> Launch {
        panel(Solo { level: 3, pilot: Pilot::Autopilot })
    }

    fn help(&self) -> Help {
        Help::new(&[], helm::HINTS)
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        art::sky::draw(canvas, context.clock());
    }

    fn music(&self) -> Option<Tune> {
        Some(sound::THEME)
    }

    fn tables(&self) -> Vec<Table> {
        vec![hud::panel_table(), hud::arcade_table(), hud::campaign_table()]
    }

    fn controls(&self) -> Vec<Controls> {
        helm::CONTROLS.into()
    }
}
