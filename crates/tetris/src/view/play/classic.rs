//! The page of the Classic game, for a well of any size.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::draw_panel;

use super::panels::{FIGURE, GAP, draw_figures, draw_keys, draw_next, speed};
use super::snapshot::Snapshot;
use super::well;
use crate::view::tables::{block_set, played_by};

/// The width that is kept free for announcements, however narrow the well.
const CALLOUT_WIDTH: i32 = 148;
const NEXT: (i32, i32) = (84, 66);
const SETUP_HEIGHT: i32 = 52;

struct Layout {
    figures: Rect,
    next: Rect,
    setup: Rect,
    keys: Rect,
}

impl Layout {
    /// The panels stand close to the well sideways, and above and below it upright.
    fn new(snapshot: &Snapshot, well: Rect, is_upright: bool) -> Self {
        let (mut first, mut second) = (snapshot.stage.first, snapshot.stage.second);
        if is_upright {
            let mut top = first.cut_bottom(first.h.min(NEXT.1));
            let next = top.cut_right(NEXT.0 + 20);
            top.cut_right(GAP);
            let figures = second.cut_top(FIGURE + GAP);
            return Self { figures, next, setup: top, keys: second };
        }
        let reach = (well.x - 8 - first.right()).max(0);
        let (figures, mut right) = (first.moved(reach, 0), second.moved(-reach, 0));
        let next = right.cut_top(NEXT.1);
        right.cut_top(GAP);
        let setup = right.cut_top(SETUP_HEIGHT);
        right.cut_top(GAP);
        Self { figures, next, setup, keys: right }
    }
}

pub(super) fn draw(canvas: &mut Canvas, snapshot: &Snapshot, context: &Context) {
    let (player, grid) = (&snapshot.players[0], snapshot.grids(context)[0]);
    let middle = grid.frame().centered(grid.frame().w.max(CALLOUT_WIDTH), grid.frame().h);
    let layout = Layout::new(snapshot, middle, context.screen().is_upright());
    let mut figures = vec![
        ("Score", player.score().to_string(), palette::YELLOW),
        ("Lines", player.lines().to_string(), palette::AQUA),
        ("Level", player.level().to_string(), palette::GREEN),
    ];
    figures.extend(speed(snapshot));
    draw_figures(canvas, layout.figures, &figures);
    draw_next(canvas, layout.next, player, context);
    draw_setup(canvas, layout.setup, snapshot);
    draw_keys(canvas, layout.keys, 0, snapshot, context);
    well::draw(canvas, grid, 0, snapshot, context);
    if player.piece().is_some() {
        snapshot.effects[0].callout.draw(canvas, middle.inset_by(0, middle.h / 4), context.reduced_motion());
    }
}

/// The group, the set of blocks, and who plays.
fn draw_setup(canvas: &mut Canvas, area: Rect, snapshot: &Snapshot) {
    let player = &snapshot.players[0];
    draw_panel(canvas, area);
    let inside = area.inset_by(8, 4);
    let facts = [
        ("Group", snapshot.group),
        ("Game", block_set(player.is_extended())),
        ("Played by", played_by(snapshot.control(0).is_ai())),
    ];
    for (index, (label, value)) in facts.into_iter().enumerate() {
        let (line, style) = (inside.row(index, facts.len(), 0), Style::bold(palette::WHITE).right());
        let label = canvas.text(label, line, Style::small(palette::MIST));
        canvas.text(&style.shorten(value, line.w - label.w - 4), line, style);
    }
}
