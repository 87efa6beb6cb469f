//! Opening a PDN file without holding up a frame.

use engine::gfx::{Canvas, Rect, palette};
use engine::input::{Action, Input};
use engine::ui::{draw_page, draw_panel};
use engine::{Context, FileError, Rules, Scene, Search, Task, Transition};

use super::browser::browse;
use super::{Sheet, open};
use crate::pdn::{Reader, Reading, Replays};
use crate::rules::{Game, Position};
use crate::view::board::{FAULT, draw_message};
use crate::view::flags;
use crate::view::preferences::Preferences;

/// The work that is done at once: about five milliseconds, or a few hundred games.
const FIRST_NODES: u32 = 60_000;
/// This much of a text tells whether it is PDN.
const SNIFFED_BYTES: usize = 16 << 10;

/// Opens a file in the browser, if its name or its first lines say that it is PDN. A text that is
/// only a FEN opens on the study board.
pub(crate) fn open_file(
    name: &str,
    text: &str,
    context: &mut Context,
) -> Option<Result<Transition, FileError>> {
    let preferences = context.options::<Preferences>();
    if let Ok(position) = Position::from_any_fen(text, preferences.variant()) {
        return Some(Ok(open(Sheet::of(&preferences.line_from(position)), 0, context)));
    }
    let is_pdn = name.to_lowercase().ends_with(".pdn") || looks_like_pdn(text);
    is_pdn.then(|| read(name, Reader::new(name, text.to_owned(), flags::variant()), context))
}

/// Whether a text begins with tags, or else with legal moves.
fn looks_like_pdn(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(SNIFFED_BYTES)];
    let is_tag = |line: &str| line.trim_start().starts_with('[') && line.contains('"');
    // One move alone could be anything, unless it has its number.
    let least = if start.trim_start().starts_with("1.") { 1 } else { 2 };
    start.lines().take(100).any(is_tag)
        || Replays::new(start).next().is_some_and(|game| game.plies() >= least)
}

/// Opens the browser once a reader has finished, which for a short file is now.
pub(super) fn read(name: &str, mut reader: Reader, context: &Context) -> Result<Transition, FileError> {
    reader.advance(FIRST_NODES);
    match reader.best().and_then(|reading| reading.file) {
        Some(file) => file.map(browse),
        None => Ok(Transition::push(Loading {
            name: name.to_owned(),
            task: context.searches().start(reader),
            error: None,
        })),
    }
}

/// The progress of a long file.
struct Loading {
    name: String,
    task: Task<Reading>,
    error: Option<FileError>,
}

impl Scene for Loading {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if self.error.is_some() && input.pressed(Action::CONFIRM) {
            Transition::Pop
        } else {
            context.back_on(input)
        }
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        match self.task.best().and_then(|reading| reading.file) {
            Some(Ok(file)) => return browse(file).replacing(),
            other => self.error = other.and_then(Result::err),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, "Games", context);
        let panel = canvas.bounds().centered(330, 100);
        draw_panel(canvas, panel);
        let mut words = panel.inset(12);
        if let Some(error) = &self.error {
            return draw_message(canvas, words, &error.to_string(), FAULT);
        }
        let (bar, percent) = (words.cut_bottom(12), self.task.best().map_or(0, |reading| reading.percent));
        canvas.rounded(bar, 4, palette::INK);
        canvas.rounded(Rect { w: bar.w * i32::from(percent) / 100, ..bar }, 4, context.accent());
        draw_message(canvas, words, &format!("Reading {}… {percent}%", self.name), palette::CLOUD);
    }

    fn game(&self) -> Option<&'static str> {
        Some(Game::GAME)
    }
}
