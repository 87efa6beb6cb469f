//! Opening a PDN file without holding up a frame.

use engine::gfx::{Canvas, Rect, palette};
use engine::input::{Action, Input};
use engine::ui::{draw_page, draw_panel};
use engine::{Context, FileError, Rules, Scene, Search, Task, Transition};

use super::{Sheet, browse, open};
use crate::pdn::{Reader, Reading};
use crate::rules::{Game, Line};
use crate::view::board::{FAULT, draw_message};
use crate::view::preferences::Preferences;

/// The work that is done at once: about five milliseconds, or a few hundred games.
const FIRST_NODES: u32 = 60_000;

/// Opens a file in the browser, if its name or its first lines say that it is PDN. A text that is
/// only a FEN opens on the study board.
pub(crate) fn open_file(
    name: &str,
    text: &str,
    context: &mut Context,
) -> Option<Result<Transition, FileError>> {
    if let Ok(position) = text.trim().parse() {
        let line = Line::new(position, context.options::<Preferences>().capturing());
        return Some(Ok(open(Sheet::of(line), 0, context)));
    }
    let is_tag = |line: &str| line.trim_start().starts_with('[') && line.contains('"');
    if !name.to_lowercase().ends_with(".pdn") && !text.lines().take(100).any(is_tag) {
        return None;
    }
    let (mut reader, name) = (Reader::new(name, text.to_owned()), name.to_owned());
    reader.advance(FIRST_NODES);
    Some(match reader.best().and_then(|reading| reading.file) {
        Some(file) => file.map(|file| browse(name, file)),
        None => Ok(Transition::push(Loading { name, task: context.searches().start(reader), error: None })),
    })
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
            Some(Ok(file)) => return browse(self.name.clone(), file).replacing(),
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
