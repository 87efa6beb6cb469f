//! The game as the launcher and the shared screens know it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::input::Controls;
use engine::ui::{Card, FormPage, Icon};
use engine::{
    Challenge, Context, Entry, Figure, FileError, Help, Launch, Look, Scoreboard, Table, Transition, Tune,
    Tutorial,
};
use sim::{Day, Goal, Ladder};

use super::art::CardArt;
use super::editor::Editor;
use super::pages::{self, Configure, Credits, Drills, Modes, VersusSetup, mode_card};
use super::play::Playfield;
use super::preferences::{Overrides, Preferences};
use super::tables::{best, figures, table};
use super::{GAME, actions, art, lesson, looks, start};
use crate::fumen;
use crate::rules::{
    self, Classic, ClassicConfig, Control, Drill, GOALS, LADDER, Master, Mode, Modern, ModernConfig, Race,
    Retro, Versus, VersusConfig,
};

const DAILY_TITLE: &str = "Sprint: 40 lines";

/// Tetris: the Classic game, nine solo modes, Versus, drills and an editor.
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

impl engine::Game for Tetris {
    fn name(&self) -> &'static str {
        GAME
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
            Mode::of::<Playfield<Versus<true>>>(),
            Mode::of::<Playfield<rules::OnlineVersus>>(),
            Mode::of::<Playfield<Race>>(),
            Mode::of::<Playfield<Retro>>(),
            Mode::of::<Playfield<Master>>(),
            Mode::of::<Playfield<Drill>>(),
        ]
    }

    fn shown(&self, context: &mut Context) {
        let (credits, fault) = Credits::load(context);
        self.credits.replace(credits);
        if let Some(fault) = fault {
            context.notify(fault);
        }
    }

    fn rooms(&self) -> engine::Rooms {
        super::online::rooms()
    }

    fn menu(&self, context: &Context) -> Vec<Entry> {
        let (for_play, for_page) = (Rc::clone(&self.overrides), Rc::clone(&self.overrides));
        let play =
            mode_card("Play", Mode::Classic).with_note("The Classic game: fill rows, for as long as you can");
        let rating = context.rating(GAME, &LADDER);
        let is_rated = rating != sim::Rating::unrated(LADDER.start.into());
        let versus = mode_card("Versus", Mode::Versus).with_note("AI or a friend");
        let editor = Card::new("Editor", |canvas, area, context| CardArt::EDITOR.draw(canvas, area, context));
        vec![
            Entry::card(play.with_best(best(Mode::Classic, context)), move |context| {
                start::configured(for_play.get(), context).start(context)
            })
            .primary(),
            Entry::card(mode_card("Modes", Mode::Ultra).with_note("Nine ways to play"), |context| {
                FormPage::open(Modes, context)
            }),
            Entry::card(versus.with_best(is_rated.then(|| rating.to_string())), |context| {
                FormPage::open(VersusSetup, context)
            }),
            Entry::card(mode_card("Drills", Mode::Problem).with_note("Get better"), |context| {
                FormPage::open(Drills, context)
            }),
            Entry::card(editor.with_note("Set up a field").tinted(CardArt::EDITOR.tint), |context| {
                Editor::reopen(context)
            }),
            Entry::new("Configure", move |context| FormPage::open(Configure(Rc::clone(&for_page)), context))
                .minor(Icon::OPTIONS),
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
        pages::help(Mode::Classic)
    }

    fn tutorial(&self, context: &Context) -> Option<Tutorial> {
        Some(lesson::tutorial(context))
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        art::draw_backdrop(canvas, context);
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        pages::draw_title(canvas, area, &self.credits.borrow(), context);
    }

    fn music(&self) -> Option<Tune> {
        Some(looks::KOROBEINIKI)
    }

    fn tables(&self) -> Vec<Table> {
        Mode::RANKED.map(table).into()
    }

    fn best(&self, scores: &Scoreboard) -> Option<String> {
        Mode::RANKED.into_iter().find_map(|mode| {
            let name = if mode == Mode::Classic { "Best" } else { mode.name() };
            Some(format!("{name} {}", mode.unit()?.format(scores.best(&table(mode))?)))
        })
    }

    fn controls(&self) -> Vec<Controls> {
        actions::controls()
    }

    fn daily(&self, _seed: u64, context: &Context) -> Option<(String, Launch)> {
        let config = ModernConfig {
            mode: Mode::Sprint,
            handling: Preferences::of(context).classic.handling,
            ..ModernConfig::default()
        };
        Some((DAILY_TITLE.into(), Launch::new::<Playfield<Modern>>(config)))
    }

    fn graded_daily(&self, day: Day, context: &Context) -> Option<Challenge> {
        Some(Challenge::new(DAILY_TITLE, start::race(rules::daily(day), context)))
    }

    fn goals(&self) -> &'static [Goal] {
        &GOALS
    }

    fn looks(&self) -> &'static [Look] {
        &looks::LOOKS
    }

    fn ladders(&self) -> &'static [Ladder] {
        &[LADDER]
    }

    fn figures(&self, mode: &str) -> Vec<Figure> {
        figures(mode)
    }

    fn open_file(&self, name: &str, text: &str, _: &mut Context) -> Option<Result<Transition, FileError>> {
        fumen::is_fumen(text)
            .then(|| fumen::read(text).map(Editor::open_pages).map_err(|error| FileError::new(name, error)))
    }
}
