//! The puzzle as the collection sees it: its first page, tables, goals, help and daily challenge.

use engine::gfx::{Canvas, Color, Photo, Rect, palette};
use engine::input::{Controls, Key};
use engine::ui::{Card, FormPage, Icon};
use engine::{
    Challenge, Context, Day, Entry, Figure, FileError, Game, Goal, Help, Launch, Look, Rng, Scoreboard,
    Table, Transition, Tune, Tutorial,
};

use super::options::OptionsForm;
use super::pages::{Gallery, LevelsPage, ModesForm, SizePage, picture_size};
use super::picture::photos;
use super::play::PuzzleView;
use super::records::{self, clock};
use super::{ACCENT, GAME, backdrop, cards, controls, exchange, help, illustrations, launch, looks, start};
use crate::rules::{self, Board, GOALS, LEVELS, Level, Mode, Picture, Puzzle, Series, Setup, Size};

const DAILY_SIZE: Size = Size::square(4);
/// What each day's challenge is called, from Monday on.
const DAILY_GRADES: [&str; 7] = ["gentle", "easy", "fair", "tricky", "tough", "hard", "full"];
/// What attract mode solves in turn.
const DEMOS: [Setup; 5] = [
    Setup::numbered(Mode::Deal(Size::square(4))),
    Setup { mode: Mode::Deal(Size::square(3)), picture: Some(Picture::Lighthouse) },
    Setup::numbered(Mode::Deal(Size::square(3))),
    Setup { mode: Mode::Deal(Size::square(4)), picture: Some(Picture::Cat) },
    Setup::numbered(Mode::Deal(Size::square(5))),
];

/// The sliding puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlidePuzzle;

fn deal_entry(size: Size, note: &str, scores: &Scoreboard) -> Entry {
    let best = records::best_time(Setup::numbered(Mode::Deal(size)), scores).map(clock);
    let card =
        Card::new(size.to_string(), move |canvas, area, context| cards::deal(canvas, area, size, context));
    Entry::card(card.with_note(note).with_best(best), move |context| start(Mode::Deal(size), context))
        .with_key(Key::Char(char::from(b'0' + size.width() as u8)))
}

impl Game for SlidePuzzle {
    fn name(&self) -> &'static str {
        GAME
    }

    fn title(&self) -> &'static str {
        "Sliding Puzzle"
    }

    fn accent(&self) -> Color {
        ACCENT
    }

    fn modes(&self) -> Vec<engine::Mode> {
        vec![engine::Mode::of::<PuzzleView<Puzzle>>(), engine::Mode::of::<PuzzleView<Series>>()]
    }

    fn rooms(&self) -> engine::Rooms {
        super::online::rooms()
    }

    fn menu(&self, context: &Context) -> Vec<Entry> {
        let (scores, [three, four, five]) = (context.scoreboard(GAME), records::USUAL_SIZES);
        let stars: u32 = Level::all().map(|level| records::stars(level, &scores)).sum();
        let levels = Card::new("Levels", cards::levels)
            .with_note("Start easy")
            .with_best((stars > 0).then(|| format!("{stars} of {}", 3 * LEVELS)))
            .tinted(palette::ORANGE);
        let picture = Setup { mode: Mode::Deal(picture_size(context)), picture: Some(Picture::Cat) };
        let pictures = Card::new("Pictures", cards::pictures)
            .with_note("Or your photo")
            .with_best(records::best_time(picture, &scores).map(clock))
            .tinted(palette::GREEN);
        let modes =
            Card::new("Train & race", cards::train_and_race).with_note("Tutor, relays").tinted(palette::PINK);
        let other = Card::new("Other size", cards::other_size).with_note("Up to 10x10");
        vec![
            deal_entry(three, "Eight tiles. Start here.", &scores).primary(),
            deal_entry(four, "The classic", &scores),
            deal_entry(five, "24 tiles", &scores),
            Entry::card(other, |_| Transition::push(SizePage::new())),
            Entry::card(levels, |_| Transition::push(LevelsPage::default())),
            Entry::card(pictures, |context| FormPage::open(Gallery::default(), context)),
            Entry::card(modes, |context| FormPage::open(ModesForm, context)),
            Entry::new("Options", |context| FormPage::open(OptionsForm, context)).minor(Icon::OPTIONS),
            Entry::scores(),
        ]
    }

    fn demo(&self, turn: u32) -> Launch {
        launch(DEMOS[turn as usize % DEMOS.len()])
    }

    fn help(&self) -> Help {
        help::USUAL
    }

    fn tutorial(&self, _: &Context) -> Option<Tutorial> {
        help::tutorial()
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        backdrop::draw(canvas, context);
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        illustrations::draw_title(canvas, area, context);
    }

    fn music(&self) -> Option<Tune> {
        Some(looks::LANTERN_COURT)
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
        let board = Board::deal(DAILY_SIZE, &mut Rng::new(seed));
        Some((format!("{DAILY_SIZE} against par"), launch(Setup::numbered(Mode::Board(board)))))
    }

    fn graded_daily(&self, day: Day, _: &Context) -> Option<Challenge> {
        let title = format!("{DAILY_SIZE} against par: {}", DAILY_GRADES[day.weekday()]);
        Some(Challenge::new(title, Launch::new::<PuzzleView<Puzzle>>(rules::daily(day))))
    }

    fn goals(&self) -> &'static [Goal] {
        &GOALS
    }

    fn looks(&self) -> &'static [Look] {
        looks::LOOKS
    }

    fn figures(&self, mode: &str) -> Vec<Figure> {
        records::figures(mode)
    }

    fn mode_of_table(&self, table: &str) -> String {
        records::mode_of_table(table)
    }

    fn restore(&self, backup: &engine::Restoring, context: &mut Context) {
        photos::restore(backup, context);
    }

    fn opens_photos(&self) -> bool {
        true
    }

    fn open_photo(&self, photo: &Photo, context: &mut Context) -> Transition {
        let picture = Some(photos::add(photo, context));
        launch(Setup { mode: Mode::Deal(picture_size(context)), picture }).start(context)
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
        is_ours.then(|| Ok(start(Mode::Board(exchange::read_file(name, text)?), context)))
    }
}
