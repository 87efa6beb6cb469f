//! Showing what a run has changed, and the confetti that goes with a feat.

use super::Icon;
use super::draw_meter;
use super::medal::{draw_medal, metal};
use crate::context::{Badge, Highlight};
use crate::gfx::{Canvas, Color, Rect, Style, palette, wave};
use crate::{Context, Rng};

pub(crate) const HIGHLIGHT_HEIGHT: i32 = 34;
/// The ticks between two gleams over a feat.
const GLEAM_TICKS: u32 = 150;
const CONFETTI_TICKS: u32 = 200;
const CONFETTI: [Color; 6] =
    [palette::YELLOW, palette::PINK, palette::AQUA, palette::LIGHT_GREEN, palette::ORANGE, palette::WHITE];

/// Draws a highlight on a plate that is [`HIGHLIGHT_HEIGHT`] high and at least 250 wide.
pub(crate) fn draw_highlight(canvas: &mut Canvas, area: Rect, highlight: &Highlight, context: &Context) {
    let color = match highlight.badge {
        Badge::Record => palette::YELLOW,
        Badge::Earned(medal) => metal(medal)[1],
        Badge::Streak => palette::ORANGE,
        Badge::RatingUp => palette::GREEN,
        Badge::RatingDown => palette::LIGHT_RED,
        Badge::Best | Badge::Next(..) | Badge::Day => palette::STEEL,
    };
    canvas.rounded(area, 4, if highlight.is_feat() { color } else { color.darker(110) });
    let mut face = area.inset(1);
    canvas.rounded(face, 3, palette::NIGHT);
    let glow = if highlight.is_feat() { 84 } else { 36 };
    canvas.gradient(face.inset(1), palette::NIGHT.mix(color, glow), palette::NIGHT.mix(color, glow / 5));
    if highlight.is_feat() && !context.reduced_motion() {
        draw_gleam(canvas, face, context.clock());
    }
    draw_badge(canvas, face.cut_left(38), highlight.badge, color);
    let (body, small) = (Style::body(palette::CLOUD), Style::small(palette::CLOUD));
    let mut words = face.inset_by(1, 1);
    let lines = small.wrap(&highlight.text, words.w);
    let is_long = lines.len() > 1;
    let mut top = words.cut_top(if is_long { 10 } else { 15 });
    if let Badge::Next(medal, percent @ 1..) = highlight.badge {
        draw_meter(canvas, top.cut_right(42).centered(36, 7), percent, metal(medal)[1]);
    }
    let title = if is_long { Style::small(color.lighter(150)) } else { Style::bold(color.lighter(150)) };
    canvas.text(&title.shorten(&highlight.title, top.w), top, title);
    if is_long {
        canvas.text(lines[0], words.cut_top(10), small);
        canvas.text(&small.shorten(&lines[1..].join(" "), words.w), words, small);
    } else {
        canvas.text(&highlight.text, words, body.or_small(&highlight.text, words.w));
    }
}

fn draw_badge(canvas: &mut Canvas, area: Rect, badge: Badge, color: Color) {
    let sign = Style::title(color, 3).centered().shadowed();
    match badge {
        Badge::Record => Icon::TROPHY.draw(canvas, area.center(), 2),
        Badge::Best => Icon::HISTORY.draw(canvas, area.center(), 2),
        Badge::Streak => Icon::FLAME.draw(canvas, area.center(), 2),
        Badge::Day => Icon::CALENDAR.draw(canvas, area.center(), 2),
        Badge::Earned(medal) => draw_medal(canvas, area.inset(1), medal, true),
        Badge::Next(medal, _) => draw_medal(canvas, area.inset(1), medal, false),
        Badge::RatingUp => drop(canvas.lettering("▲", area, sign)),
        Badge::RatingDown => drop(canvas.lettering("▼", area, sign)),
    }
}

/// A slanting band of light that crosses `area` now and then.
pub(crate) fn draw_gleam(canvas: &mut Canvas, area: Rect, ticks: u32) {
    let x = area.x + (ticks % GLEAM_TICKS) as i32 * 7 - 12;
    canvas.clipped(area, |canvas| {
        for row in 0..area.h {
            canvas.fill(Rect::new(x - row / 2, area.y + row, 12, 1), palette::WHITE.alpha(44));
        }
    });
}

/// Paper that flutters down over the whole canvas. Each piece's place follows from its age alone.
#[derive(Default)]
pub(crate) struct Confetti {
    ticks_left: u32,
}

impl Confetti {
    pub fn throw(&mut self) {
        self.ticks_left = CONFETTI_TICKS;
    }

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.ticks_left == 0 {
            return;
        }
        let (bounds, age, mut rng) = (canvas.bounds(), CONFETTI_TICKS - self.ticks_left, Rng::new(0));
        for color in CONFETTI.into_iter().cycle().take(100) {
            let (x, delay, phase) = (rng.between(0, bounds.w), rng.between(0, 60), rng.below(240));
            // The slowest piece has left the canvas when the time is up.
            let y = (age as i32 - delay) * bounds.h / rng.between(85, 135) - 6;
            let turn = wave(age + phase, 18 + phase % 14, 4);
            let piece = Rect::new(x + wave(age + phase, 70, 9), y, 4, 1 + turn.abs());
            canvas.fill(piece, if turn < 0 { color.darker(70) } else { color });
        }
    }
}
