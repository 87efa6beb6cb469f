//! Screens, controls, pictures and sound: a view for each mode, and the pages that lead to them.

mod arcade;
mod art;
mod battle;
mod campaign;
mod cards;
mod endless;
mod help;
mod hud;
mod input;
mod lesson;
mod looks;
mod online;
mod options;
mod panel;
mod sound;
mod tables;
mod title;

use arcade::ArcadeView;
use campaign::{CampaignView, SetupForm};
use endless::EndlessView;
use engine::gfx::{Canvas, Color, Rect, palette};
use engine::input::Controls;
use engine::ui::{FormPage, Icon};
use engine::{
    Challenge, Context, Day, Entry, Figure, Game, Goal, Help, Launch, Look, Mode, Program, Restoring,
    Scoreboard, Table, Tune, Tutorial,
};
use options::{Options, OptionsForm};
use panel::PanelView;

use crate::rules::campaign::{Config, Stage};
use crate::rules::{self, GAME, GOALS, Pilot, Solo};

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

/// An endless run.
pub fn endless(config: rules::endless::Config) -> Launch {
    Launch::new::<EndlessView>(config)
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
        vec![
            Mode::of::<PanelView>(),
            Mode::of::<ArcadeView>(),
            Mode::of::<CampaignView>(),
            Mode::of::<EndlessView>(),
        ]
    }

    fn rooms(&self) -> engine::Rooms {
        online::rooms()
    }

    fn menu(&self, context: &Context) -> Vec<Entry> {
        vec![
            Entry::card(cards::panel(context), |context| panel(Solo::default()).start(context)),
            Entry::card(cards::arcade(context), |context| arcade(Solo::default()).start(context)),
            Entry::card(cards::campaign(context), |context| FormPage::open(SetupForm, context)).primary(),
            Entry::card(cards::endless(context), |context| {
                endless(rules::endless::Config::default()).start(context)
            }),
            Entry::new("Options", |context| FormPage::open(OptionsForm, context)).minor(Icon::OPTIONS),
            Entry::scores(),
        ]
    }

    fn demo(&self, turn: u32) -> Launch {
        let (pilot, stage) = (Pilot::Autopilot, SHOWN_STAGES[turn as usize / 4 % SHOWN_STAGES.len()]);
        match turn % 4 {
            0 => campaign(Config { stage, one_stage: true, pilot, ..Config::default() }),
            1 => arcade(Solo { level: 1, pilot }),
            2 => panel(Solo { level: 3, pilot }),
            _ => endless(rules::endless::Config { wave: 13, pilot, challenge: None }),
        }
    }

    fn help(&self) -> Help {
        help::MODES
    }

    fn tutorial(&self, _: &Context) -> Option<Tutorial> {
        Some(lesson::tutorial())
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        art::sky::draw(canvas, context.clock());
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        title::draw(canvas, area, context);
    }

    fn music(&self) -> Option<Tune> {
        Some(sound::THEME)
    }

    fn tables(&self) -> Vec<Table> {
        tables::all()
    }

    fn figures(&self, mode: &str) -> Vec<Figure> {
        tables::figures(mode)
    }

    fn goals(&self) -> &'static [Goal] {
        &GOALS
    }

    fn looks(&self) -> &'static [Look] {
        looks::LOOKS
    }

    fn best(&self, scores: &Scoreboard) -> Option<String> {
        let best = tables::usual().iter().filter_map(|table| scores.best(table)).max()?;
        Some(format!("Best {best}"))
    }

    fn daily(&self, seed: u64, _: &Context) -> Option<(String, Launch)> {
        let config = Config::daily(seed);
        Some((format!("Stage {}: {}", config.stage, Stage::numbered(config.stage).name()), campaign(config)))
    }

    fn graded_daily(&self, day: Day, context: &Context) -> Option<Challenge> {
        let Some(config) = rules::endless::Config::daily(day) else {
            return self.daily(day.seed(), context).map(|(title, launch)| Challenge::new(title, launch));
        };
        let terms = config.challenge?;
        let title = format!("Endless: {} waves on {}", terms.goal, terms.difficulty.title());
        Some(Challenge::new(title, endless(config)))
    }

    fn restore(&self, backup: &Restoring, context: &mut Context) {
        backup.merge(context, |mine: &mut Options, theirs| mine.reached = mine.reached.max(theirs.reached));
    }

    fn controls(&self) -> Vec<Controls> {
        input::CONTROLS.into()
    }
}
