//! The puzzle as the collection sees it: its first page, tables, help and daily challenge.

use engine::gfx::{Canvas, Color, Rect};
use engine::input::{Controls, Key};
use engine::ui::FormPage;
use engine::{
    Context, Entry, FileError, Game, Help, Launch, Mode, Rng, Rules, Scoreboard, Table, Transition, Tune,
    asset,
};

use super::options::OptionsForm;
use super::playing::PuzzleView;
use super::sizes::SizePage;
use super::{ACCENT, backdrop, controls, exchange, launch, pictures, records, size_name};
use crate::rules::{Board, Config, Puzzle};

const DAILY_SIZE: usize = 4;
/// The sizes that attract mode solves in turn.
const DEMO_SIZES: [u8; 3] = [4, 3, 5];

/// The sliding puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlidePuzzle;

impl Game for SlidePuzzle {
    fn name(&self) -> &'static str {
        Puzzle::GAME
    }

    fn title(&self) -> &'static str {
        "Sliding Puzzle"
    }

    fn accent(&self) -> Color {
        ACCENT
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::of::<PuzzleView>()]
    }

    fn menu(&self, _: &Context) -> Vec<Entry> {
        let deal = |size: usize| {
            Entry::new(size_name(size), move |context| launch(Config::Size(size as u8)).start(context))
                .with_key(Key::Char(char::from(b'0' + size as u8)))
        };
        let others = [
            Entry::new("Other size", |_| Transition::push(SizePage::new())),
            Entry::new("Options", |context| FormPage::open(OptionsForm, context)),
            Entry::scores(),
        ];
        records::USUAL_SIZES.map(deal).into_iter().chain(others).collect()
    }

    fn demo(&self, turn: u32) -> Launch {
        launch(Config::Size(DEMO_SIZES[turn as usize % DEMO_SIZES.len()]))
    }

    fn help(&self) -> Help {
        Help::new(pictures::LESSONS, controls::PLAYING_HINTS)
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        backdrop::draw(canvas, context);
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        pictures::draw_title(canvas, area, context);
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::new("slide-puzzle", asset!("slide-puzzle/music.ron")))
    }

    fn tables(&self) -> Vec<Table> {
        records::tables()
    }

    fn best(&self, scores: &Scoreboard) -> Option<String> {
        records::best(scores)
    }

    fn controls(&self) -> Vec<Controls> {
        vec![controls::CONTROLS]
    }

    fn daily(&self, seed: u64, _: &Context) -> Option<(String, Launch)> {
        // It is a set board, so that practising it all day does not fill the tables of fresh deals.
        let board = Board::deal(DAILY_SIZE, &mut Rng::new(seed)).ok()?;
        Some((format!("{} against par", size_name(DAILY_SIZE)), launch(Config::Board(board))))
    }

    fn open_file(
        &self,
        name: &str,
        text: &str,
        context: &mut Context,
    ) -> Option<Result<Transition, FileError>> {
        if name == exchange::CLIPBOARD {
            return Some(Ok(exchange::open_pasted(text, context)));
        }
        let is_ours = context.games().len() == 1 || exchange::looks_like_board(text);
        is_ours.then(|| Ok(launch(Config::Board(exchange::read_file(name, text)?)).start(context)))
    }
}
