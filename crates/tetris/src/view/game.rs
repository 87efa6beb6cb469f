//! The game as the launcher and the shared screens know it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::input::Controls;
use engine::ui::FormPage;
use engine::{Context, Entry, Help, Launch, Rules, Scoreboard, Table, Tune, asset};

use super::pages::{self, Configure, Credits, Modes, VersusSetup};
use super::play::Playfield;
use super::preferences::{Overrides, Preferences};
use super::tables::table;
use super::{actions, art};
use crate::rules::{Classic, ClassicConfig, Control, Mode, Modern, ModernConfig, Versus, VersusConfig};

/// Tetris: the Classic game, five solo modes and Versus.
#[derive(Default)]
pub struct Tetris {
    /// Shared with the Configure page, where choosing a value ends its flag.
    overrides: Rc<Cell<Overrides>>,
    /// Read whenever the first page comes up.
    credits: RefCell<Credits>,
}

impl Tetris {
    /// The game with the opening flags over its saved configuration.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn with(overrides: Overrides) -> Self {
        Self { overrides: Rc::new(Cell::new(overrides)), ..Self::default() }
    }
}

fn tabled_modes() -> impl Iterator<Item = Mode> {
    std::iter::once(Mode::Classic).chain(Mode::MODERN)
}

impl engine::Game for Tetris {
    fn name(&self) -> &'static str {
        Classic::GAME
    }

    fn title(&self) -> &'static str {
        "Tetris"
    }

    fn accent(&self) -> Color {
        palette::PINK
    }

    fn modes(&self) -> Vec<engine::Mode> {
        use engine::Mode;
        vec![
            Mode::of::<Playfield<Classic>>(),
            Mode::of::<Playfield<Modern>>(),
            Mode::of::<Playfield<Versus>>(),
        ]
    }

    fn shown(&self, context: &mut Context) {
        let (credits, fault) = Credits::load(context);
        self.credits.replace(credits);
        if let Some(fault) = fault {
            context.notify(fault);
        }
    }

    fn menu(&self, _: &Context) -> Vec<Entry> {
        let (for_play, for_page) = (Rc::clone(&self.overrides), Rc::clone(&self.overrides));
        vec![
            Entry::new("Play", move |context| {
                let config = for_play.get().apply(Preferences::of(context).classic);
                Launch::new::<Playfield<Classic>>(config).start(context)
            }),
            Entry::new("Modes", |context| FormPage::open(Modes, context)),
            Entry::new("Versus", |context| FormPage::open(VersusSetup, context)),
            Entry::new("Configure", move |context| FormPage::open(Configure(Rc::clone(&for_page)), context)),
            Entry::scores(),
        ]
    }

    fn demo(&self, turn: u32) -> Launch {
        // Four games share the launcher's frame, so these are the styles that think least in a tick.
        let classic =
            |level, extended| ClassicConfig { level, extended, ai: true, ..ClassicConfig::default() };
        let duel = VersusConfig { controls: [Control::Ai(3), Control::Ai(2)], ..VersusConfig::default() };
        match turn % 3 {
            0 => Launch::new::<Playfield<Classic>>(classic(5, false)),
            1 => Launch::new::<Playfield<Versus>>(duel),
            _ => Launch::new::<Playfield<Classic>>(classic(8, true)),
        }
    }

    fn help(&self) -> Help {
        pages::HELP
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        art::draw_backdrop(canvas, context);
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        pages::draw_title(canvas, area, &self.credits.borrow(), context);
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::new("korobeiniki", asset!("tetris/music.ron")))
    }

    fn tables(&self) -> Vec<Table> {
        tabled_modes().map(table).collect()
    }

    fn best(&self, scores: &Scoreboard) -> Option<String> {
        tabled_modes().find_map(|mode| {
            let name = if mode == Mode::Classic { "Best" } else { mode.name() };
            Some(format!("{name} {}", mode.unit().format(scores.best(&table(mode))?)))
        })
    }

    fn controls(&self) -> Vec<Controls> {
        actions::controls()
    }

    fn daily(&self, _seed: u64, context: &Context) -> Option<(String, Launch)> {
        let config = ModernConfig { ai: false, ..Preferences::of(context).modern(Mode::Sprint) };
        Some(("Sprint: 40 lines".into(), Launch::new::<Playfield<Modern>>(config)))
    }
}
