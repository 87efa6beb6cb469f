//! Where the field, the panels and the buttons of a game stand.

use super::Thumbs;
use crate::gfx::Rect;
use crate::ui::Screen;

const FIELD: i32 = 360;
const GAP: i32 = 2;
const MARGIN: i32 = 3;

/// The parts of the canvas that are a view's: a square field, and a panel on either side of it.
///
/// | | `first` | `second` |
/// |---|---|---|
/// | Sideways | left, 134 wide and 205 to 331 high | right, the same less its tools |
/// | Upright | above, 354 wide and 58 to 110 high | below, 354 wide and at least 58 high |
///
/// The smaller figures hold on a touch screen with two rows of thumb buttons or tools, or in a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The playfield's 360×360 pixels.
    pub field: Rect,
    /// The panel to the left of the field, or above it.
    pub first: Rect,
    /// The panel to the right of the field, or below it.
    pub second: Rect,
    /// The zones of the left and right thumb, or of a replay's controls.
    pub(crate) thumbs: [Rect; 2],
    tools: Rect,
    tool_grid: (usize, usize),
}

impl Stage {
    pub(crate) fn new(screen: Screen, thumbs: Thumbs, tools: usize) -> Self {
        let height = |rows: usize| rows as i32 * (screen.tool_height() + GAP);
        let columns = if screen.is_upright() { tools.max(1) } else { 2 };
        let tool_grid = (columns, tools.div_ceil(columns));
        let rows = thumbs.0.map(<[_]>::len);
        let mut rest = screen.bounds();
        if screen.is_upright() {
            rest.cut_top(screen.bar_height());
            rest.cut_bottom(MARGIN);
            let mut pad = rest.cut_bottom(height(rows[0].max(rows[1]))).inset_by(MARGIN, 0);
            let right = pad.cut_right(if thumbs.has_strip() && rows[0] == 1 { 100 } else { 172 });
            pad.cut_right(10);
            let tools = rest.cut_bottom(height(tool_grid.1)).inset_by(MARGIN, 0);
            let first = rest.cut_top(((rest.h - FIELD) / 2).min(110)).inset_by(MARGIN, 1);
            let field = rest.cut_top(FIELD);
            Self { field, first, second: rest.inset_by(MARGIN, 1), thumbs: [pad, right], tools, tool_grid }
        } else {
            let side = (rest.w - FIELD) / 2;
            let mut panels =
                [rest.cut_left(side), rest.cut_right(side)].map(|panel| panel.inset_by(MARGIN, 0));
            let thumbs = [0, 1].map(|side| {
                panels[side].cut_top(screen.bar_height());
                panels[side].cut_bottom(MARGIN);
                panels[side].cut_bottom(height(rows[side]))
            });
            let tools = panels[1].cut_bottom(height(tool_grid.1));
            Self { field: rest, first: panels[0], second: panels[1], thumbs, tools, tool_grid }
        }
    }

    /// The place of one of `count` tools.
    pub(crate) fn tool(&self, index: usize, count: usize) -> Rect {
        let (columns, rows) = self.tool_grid;
        let row = index / columns;
        cell(self.tools, (row, rows), (index % columns, columns.min(count - row * columns)))
    }
}

/// A button of a zone, by its row and column, each given with their number.
pub(crate) fn cell(mut zone: Rect, (row, rows): (usize, usize), (column, columns): (usize, usize)) -> Rect {
    zone.cut_top(GAP);
    zone.row(row, rows, GAP).column(column, columns, GAP)
}
