//! The title and the illustrations: small boards that solve themselves over and over.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette, wave};
use engine::ui::draw_panel;

use super::glides::{GLIDE_TICKS, Glides};
use super::options::Options;
use super::tray::{Finish, SHINE_TICKS, Tray};
use super::{ACCENT, backdrop};
use crate::rules::{Board, Size, Slide, Way, read_slides};

const STEP_TICKS: u32 = 36;
/// How many steps long the solved board stays.
const RESTING_STEPS: usize = 3;

/// The last slides of a solution, played in a loop.
pub(super) struct Loop {
    size: Size,
    slides: Vec<Slide>,
}

/// One moment of a [`Loop`].
struct Frame {
    glides: Glides,
    next: Option<Way>,
    shine: Option<u32>,
}

impl Loop {
    pub fn new(size: usize, moves: &str) -> Self {
        Self { size: Size::square(size), slides: read_slides(moves).unwrap_or_default() }
    }

    /// The board with `made` slides made.
    fn board(&self, made: usize) -> Option<Board> {
        let rest = self.slides.iter().skip(made).rev().flat_map(|slide| slide.moves());
        Board::goal(self.size).after(&rest.map(Way::opposite).collect::<Vec<_>>())
    }

    fn frame(&self, clock: u32, is_instant: bool) -> Option<Frame> {
        let count = self.slides.len();
        let ticks = clock % ((count + RESTING_STEPS) as u32 * STEP_TICKS);
        let made = ((ticks / STEP_TICKS) as usize).min(count);
        let age = ticks - made as u32 * STEP_TICKS;
        let before = self.board(made.saturating_sub(1))?;
        Some(Frame {
            glides: Glides::between(&before, self.board(made)?, if is_instant { GLIDE_TICKS } else { age }),
            next: self.slides.get(made).map(|slide| slide.way).filter(|_| made == 0 || age > GLIDE_TICKS),
            shine: (made == count && age < SHINE_TICKS).then_some(age),
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, options: &Options, context: &Context) -> Option<Frame> {
        let frame = self.frame(context.clock(), options.instant)?;
        Tray::new(area, self.size).draw(
            canvas,
            &frame.glides,
            Finish { shine: frame.shine, ..options.finish(context) },
        );
        Some(frame)
    }

    pub fn draw_lesson(&self, canvas: &mut Canvas, area: Rect, is_marked: bool, context: &Context) {
        backdrop::draw_wall(canvas, area);
        let area = area.inset(3);
        let frame = self.draw(canvas, area, &Options::default(), context);
        if let Some(Frame { glides, next: Some(way), .. }) = frame.filter(|_| is_marked) {
            Tray::new(area, self.size).mark(canvas, glides.board(), way, palette::LIGHT_GREEN, 0);
        }
    }
}

/// Draws the first page's title, picture and question.
pub(super) fn draw_title(canvas: &mut Canvas, area: Rect, context: &Context) {
    let side = (area.h - 68).min(250);
    let mut column = area.centered(area.w, side + 68);
    let title = column.cut_top(40).moved(0, wave(context.clock(), 240, 1));
    // An outline keeps the letters clear of the arches behind them.
    for (x, y) in [(-2, 0), (2, 0), (0, -2), (0, 4), (-2, 2), (2, -2), (-2, -2), (4, 2), (3, 4)] {
        canvas.lettering("Sliding Puzzle", title.moved(x, y), Style::title(palette::INK, 3).centered());
    }
    canvas.text("Sliding Puzzle", title, Style::heading(ACCENT, 3));
    let picture = column.cut_top(side).centered(side, side);
    canvas.rounded(picture.inset(-2).moved(3, 4), 4, palette::INK.alpha(130));
    let options = Options { keep_numbers: true, ..Options::default() };
    Loop::new(4, "RDLDRRULURDDLULDRUULLU").draw(canvas, picture, &options, context);
    let question =
        if context.screen().is_touch() { "Choose a size" } else { "Choose a size, or press 3, 4 or 5" };
    let style = Style::body(palette::LIGHT_YELLOW).centered();
    let plate = column.cut_bottom(22).centered(style.width(question) + 24, 22);
    draw_panel(canvas, plate);
    canvas.text(question, plate, style);
}

/// Draws a board as the options make it look and move.
pub(super) fn draw_preview(canvas: &mut Canvas, area: Rect, options: &Options, context: &Context) {
    let moves = if options.whole_lines { "R3D2L2UR2DL3U2" } else { "RRRDDLLURRDLLLUU" };
    Loop::new(4, moves).draw(canvas, area, options, context);
}
