//! The page of Classic, for a well of any size, and of Retro.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::draw_panel;

use super::layout::{Layout, NEXT_WIDTH};
use super::panels::{FIGURE, GAP, draw_figures, draw_keys, draw_next, speed};
use super::snapshot::Snapshot;
use super::well;
use crate::rules::Mode;
use crate::view::tables::{best, block_set, played_by};

/// The width that is kept free for announcements, however narrow the well.
const CALLOUT_WIDTH: i32 = 148;
const NEXT_HEIGHT: i32 = 66;
const SETUP_HEIGHT: i32 = 52;

struct Panels {
    figures: Rect,
    next: Rect,
    setup: Rect,
    keys: Rect,
}

impl Panels {
    /// The panels stand close to the well sideways, and above and below it upright.
    fn new(layout: &Layout, well: Rect) -> Self {
        let (mut first, mut second) = (layout.first, layout.second);
        if layout.is_upright {
            let mut top = first.cut_bottom(first.h.min(NEXT_HEIGHT));
            let next = top.cut_right(NEXT_WIDTH);
            top.cut_right(GAP);
            let figures = second.cut_top(FIGURE + GAP);
            return Self { figures, next, setup: top, keys: second };
        }
        let reach = (well.x - 8 - first.right()).max(0);
        let (figures, mut right) = (first.moved(reach, 0), second.moved(-reach, 0));
        let next = right.cut_top(NEXT_HEIGHT);
        right.cut_top(GAP);
        let setup = right.cut_top(SETUP_HEIGHT);
        right.cut_top(GAP);
        Self { figures, next, setup, keys: right }
    }
}

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, snapshot: &Snapshot, context: &Context) {
    let (player, grid) = (&snapshot.players[0], layout.grids(snapshot, context)[0]);
    let middle = grid.frame().centered(grid.frame().w.max(CALLOUT_WIDTH), grid.frame().h);
    let panels = Panels::new(layout, middle);
    let mut figures = vec![
        ("Score", player.score().to_string(), palette::YELLOW),
        ("Lines", player.lines().to_string(), palette::AQUA),
        ("Level", player.level().to_string(), palette::GREEN),
    ];
    figures.extend(speed(snapshot).or_else(|| Some(("Best", best(player.mode(), context)?, palette::MIST))));
    draw_figures(canvas, panels.figures, &figures);
    draw_next(canvas, panels.next, 1, player, context);
    draw_setup(canvas, panels.setup, snapshot);
    draw_keys(canvas, panels.keys, 0, snapshot, context);
    well::draw(canvas, layout, grid, 0, snapshot, context);
    if snapshot.effects[0].curtain().is_none() {
        snapshot.effects[0].callout.draw(canvas, middle.inset_by(0, middle.h / 4), context.reduced_motion());
    }
}

/// What kind of game it is, and who plays.
fn draw_setup(canvas: &mut Canvas, area: Rect, snapshot: &Snapshot) {
    let player = &snapshot.players[0];
    draw_panel(canvas, area);
    let inside = area.inset_by(8, 4);
    let (who, tetris_rate) = (played_by(snapshot.control(0).is_ai()), format!("{}%", player.tetris_rate()));
    let facts = match player.mode() {
        Mode::Retro => [("Mode", "Retro"), ("Tetris rate", &tetris_rate), ("Played by", who)],
        _ => [("Group", snapshot.group), ("Game", block_set(player.is_extended())), ("Played by", who)],
    };
    for (index, (label, value)) in facts.into_iter().enumerate() {
        let (line, style) = (inside.row(index, facts.len(), 0), Style::bold(palette::WHITE).right());
        let label = canvas.text(label, line, Style::small(palette::MIST));
        canvas.text(&style.shorten(value, line.w - label.w - 4), line, style);
    }
}
