//! The title and the illustrations: small boards that solve themselves over and over.

use engine::gfx::{Canvas, Rect, Style, palette, wave};
use engine::ui::draw_panel;
use engine::{Context, Lesson};

use super::glides::{GLIDE_TICKS, Glides};
use super::options::Options;
use super::tray::{Look, SHINE_TICKS, Tray};
use super::{ACCENT, backdrop, chart};
use crate::rules::{Board, Slide, Way, read_slides};

const STEP_TICKS: u32 = 36;
/// How many steps long the solved board stays.
const RESTING_STEPS: usize = 3;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new(
        "Slide",
        "Click, tap or swipe a tile beside the gap. An arrow key slides the tile that can move that way.",
        |canvas, area, context| Loop::new(3, "DRULDRULLU").draw_lesson(canvas, area, true, context),
    ),
    Lesson::new(
        "Put them in order",
        "Count up from the top left, with the gap last. Finish the top row first. Solved tiles turn red.",
        |canvas, area, context| Loop::new(3, "LULU").draw_lesson(canvas, area, false, context),
    ),
    Lesson::new(
        "Match par",
        "Par is the shortest solution known. Review shows where you lost ground; Hint and Solve help.",
        |canvas, area, _| {
            let remaining = [12, 11, 10, 9, 10, 11, 10, 9, 8, 7, 6, 5, 6, 5, 4, 3, 2, 1, 0];
            chart::draw(canvas, area.inset(8), &remaining, None);
        },
    ),
];

/// The last slides of a solution, played in a loop.
struct Loop {
    size: usize,
    slides: Vec<Slide>,
}

/// One moment of a [`Loop`].
struct Frame {
    glides: Glides,
    next: Option<Way>,
    shine: Option<u32>,
}

impl Loop {
    fn new(size: usize, moves: &str) -> Self {
        Self { size, slides: read_slides(moves).unwrap_or_default() }
    }

    /// The board with `made` slides made.
    fn board(&self, made: usize) -> Option<Board> {
        let rest = self.slides.iter().skip(made).rev().flat_map(|slide| slide.moves());
        Board::goal(self.size).ok()?.after(&rest.map(Way::opposite).collect::<Vec<_>>())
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
        Tray::new(area, self.size).draw(canvas, &frame.glides, Look { shine: frame.shine, ..options.look() });
        Some(frame)
    }

    fn draw_lesson(&self, canvas: &mut Canvas, area: Rect, is_marked: bool, context: &Context) {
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
    let side = (area.h - 78).min(220);
    let mut column = area.centered(area.w, side + 78);
    let title = column.cut_top(44).moved(0, wave(context.clock(), 240, 1));
    // An outline keeps the letters clear of the arches behind them.
    for (x, y) in [(-2, 0), (2, 0), (0, -2), (0, 4), (-2, 2), (2, -2), (-2, -2), (4, 2), (3, 4)] {
        canvas.lettering("Sliding Puzzle", title.moved(x, y), Style::title(palette::INK, 3).centered());
    }
    canvas.text("Sliding Puzzle", title, Style::heading(ACCENT, 3));
    let picture = column.cut_top(side).centered(side, side);
    canvas.rounded(picture.inset(-2).moved(3, 4), 4, palette::INK.alpha(130));
    Loop::new(4, "RDLDRRULURDDLULDRUULLU").draw(canvas, picture, &Options::default(), context);
    let question =
        if context.screen().is_touch() { "Choose a size" } else { "Choose a size, or press 3, 4 or 5" };
    let style = Style::body(palette::LIGHT_YELLOW).centered();
    let plate = column.cut_bottom(24).centered(style.width(question) + 24, 24);
    draw_panel(canvas, plate);
    canvas.text(question, plate, style);
}

/// Draws a board as the options make it look and move.
pub(super) fn draw_preview(canvas: &mut Canvas, area: Rect, options: &Options, context: &Context) {
    let moves = if options.whole_lines { "R3D2L2UR2DL3U2" } else { "RRRDDLLURRDLLLUU" };
    Loop::new(4, moves).draw(canvas, area, options, context);
}
