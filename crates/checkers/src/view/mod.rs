//! Everything that the player sees and hears. `board` is the board that games and study share, `play` is a
//! game, `study` has analysis, review and PDN files, and `art` bakes the pictures.

mod art;
mod board;
mod controls;
mod help;
mod move_list;
mod play;
mod preferences;
mod puzzles;
mod setup;
mod study;
mod tally;

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::input::Controls;
use engine::ui::FormPage;
use engine::{Context, Entry, FileError, Help, Launch, Mode, Rules, Scoreboard, Sounds, Transition, Tune};

use crate::rules::{Config, Game, Level, Line, Player, Position};
use play::GameView;
use preferences::{OptionsForm, Preferences};
use setup::Setup;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {setup::two_players, study::browse};

const SOUNDS: Sounds = Sounds::new(engine::asset!("checkers/sounds.ron"));

/// Checkers, as the launcher and the `checkers` binary run it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checkers;

fn launch(config: Config) -> Launch {
    Launch::new::<GameView>(config)
}

impl engine::Game for Checkers {
    fn name(&self) -> &'static str {
        Game::GAME
    }

    fn title(&self) -> &'static str {
        "Checkers"
    }

    fn accent(&self) -> Color {
        palette::ORANGE.mix(palette::LIGHT_ORANGE, 110)
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::of::<GameView>()]
    }

    fn menu(&self, _context: &Context) -> Vec<Entry> {
        vec![
            Entry::new("Two players", |context| setup::two_players(None, context)),
            Entry::new("Computer", Setup::against_computer),
            Entry::new("Puzzles", puzzles::PuzzlePage::open),
            Entry::new("Study", |context| {
                let line = Line::new(Position::START, context.options::<Preferences>().capturing());
                study::open(study::Sheet::of(line), 0, context)
            }),
            Entry::new("Options", |context| FormPage::open(OptionsForm, context)),
        ]
    }

    fn demo(&self, turn: u32) -> Launch {
        // Unequal levels make for captures and kings, and they take turns to start.
        let levels = if turn.is_multiple_of(2) { [5, 3] } else { [3, 5] };
        launch(Config {
            players: levels.map(|level| Player::Computer(Level::nearest(level))),
            ..Config::default()
        })
    }

    fn help(&self) -> Help {
        help::HELP
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        art::draw_room(canvas, context);
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        art::draw_title(canvas, area, context.options::<Preferences>().look(), context);
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::new("checkers", engine::asset!("checkers/music.ron")))
    }

    fn best(&self, scores: &Scoreboard) -> Option<String> {
        tally::best(scores)
    }

    fn controls(&self) -> Vec<Controls> {
        controls::groups()
    }

    fn daily(&self, seed: u64, _context: &Context) -> Option<(String, Launch)> {
        puzzles::daily(seed)
    }

    fn open_file(
        &self,
        name: &str,
        text: &str,
        context: &mut Context,
    ) -> Option<Result<Transition, FileError>> {
        study::open_file(name, text, context)
    }
}
