//! Everything that the player sees and hears. `board` is the board that games and study share, `play` is a
//! game, `study` has analysis, review and PDN files, and `art` bakes the pictures.

mod art;
mod ballots;
mod board;
mod by_link;
mod cards;
mod controls;
mod course;
pub(crate) mod flags;
mod help;
mod looks;
mod move_list;
mod online;
mod pages;
mod play;
mod preferences;
mod puzzles;
mod setup;
mod study;
mod tally;
mod variants;

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::input::Controls;
use engine::{Challenge, Day, Figure, Goal, Ladder, Look, Restoring};
use engine::{
    Context, Entry, FileError, Help, Launch, Mode, Rules, Scoreboard, Sounds, Transition, Tune, Tutorial,
};

use crate::progress;
use crate::rules::{Config, Draughts, Game, Level, Player};
use play::GameView;
use preferences::Preferences;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {setup::two_players, study::browse};

const SOUNDS: Sounds = Sounds::new(engine::asset!("checkers/sounds.ron"));

/// Checkers, as the launcher and the `checkers` binary run it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checkers;

fn launch(config: Config) -> Launch {
    if config.variant().is_american() {
        Launch::new::<GameView<Game>>(config)
    } else {
        Launch::new::<GameView<Draughts>>(config)
    }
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
        vec![Mode::of::<GameView<Game>>(), Mode::of::<GameView<Draughts>>()]
    }

    fn rooms(&self) -> engine::Rooms {
        online::rooms()
    }

    fn menu(&self, context: &Context) -> Vec<Entry> {
        cards::entries(context)
    }

    fn tutorial(&self, _context: &Context) -> Option<Tutorial> {
        Some(play::tutorial())
    }

    fn fills_screen(&self) -> bool {
        true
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

    fn chosen_help(&self, context: &Context) -> Help {
        help::of_rules(context.options::<Preferences>().variant())
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        art::draw_room(canvas, context);
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let preferences = context.options::<Preferences>();
        art::draw_title(canvas, area, looks::look(preferences.variant(), context), context);
    }

    fn music(&self) -> Option<Tune> {
        Some(looks::RAG)
    }

    fn best(&self, scores: &Scoreboard) -> Option<String> {
        tally::best(scores)
    }

    fn controls(&self) -> Vec<Controls> {
        controls::groups()
    }

    fn daily(&self, seed: u64, _context: &Context) -> Option<(String, Launch)> {
        puzzles::daily(seed.checked_rem(crate::puzzles::all().len() as u64)? as usize)
    }

    fn graded_daily(&self, day: Day, _context: &Context) -> Option<Challenge> {
        let (title, launch) = puzzles::daily(crate::puzzles::daily_index(day))?;
        Some(Challenge::new(title, launch))
    }

    fn goals(&self) -> &'static [Goal] {
        &progress::GOALS
    }

    fn looks(&self) -> &'static [Look] {
        &looks::LOOKS
    }

    fn ladders(&self) -> &'static [Ladder] {
        &progress::LADDERS
    }

    fn figures(&self, mode: &str) -> Vec<Figure> {
        let moves = Figure::new("moves", "Moves").fewer_is_better();
        match mode {
            "puzzle" => vec![
                Figure::new("wrong-tries", "Wrong tries").fewer_is_better(),
                Figure::new("captures", "Captures").added_up(),
            ],
            "course" => vec![moves],
            _ => {
                let level = mode.ends_with("computer").then_some(Figure::new("level", "Level"));
                let others = [
                    Figure::new("captures", "Captures").added_up(),
                    Figure::new("pieces-left", "Pieces left"),
                    Figure::new("longest-jump", "Longest jump"),
                    Figure::new("kings", "Kings").added_up(),
                    moves.added_up(),
                ];
                others.into_iter().chain(level).collect()
            }
        }
    }

    fn restore(&self, backup: &Restoring, context: &mut Context) {
        puzzles::restore(backup, context);
        course::restore(backup, context);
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
