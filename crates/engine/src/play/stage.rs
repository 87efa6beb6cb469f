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
/// The smaller figures hold on a touch screen with two rows of thumb buttons or tools, or in a replay. In a
/// game that [fills the screen](crate::Game::fills_screen) the panels grow with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The playfield's 360×360 pixels.
    pub field: Rect,
    /// The panel to the left of the field, or above it.
    pub first: Rect,
    /// The panel to the right of the field, or below it.
    pub second: Rect,
    /// All that a field may take. Upright, that is everything between the top buttons and those at the foot: at
    /// least 360×486, or 360×535 with one row of buttons. Sideways it is the column between the panels.
    pub room: Rect,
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
            // A tall phone spends some of its height on larger buttons for the thumbs.
            let growth = if screen.is_touch() { (screen.extra.0 / 10).min(14) } else { 0 };
            let thumb_rows = rows[0].max(rows[1]);
            rest.cut_top(screen.bar_height());
            rest.cut_bottom(MARGIN);
            let mut pad =
                rest.cut_bottom(height(thumb_rows) + growth * thumb_rows as i32).inset_by(MARGIN, 0);
            let right =
                pad.cut_right(if thumbs.has_strip() && rows[0] == 1 { 100 } else { (pad.w - 10) / 2 });
            pad.cut_right(10);
            let tools = rest.cut_bottom(height(tool_grid.1)).inset_by(MARGIN, 0);
            let stage = Self { room: rest, thumbs: [pad, right], tools, tool_grid, ..Self::default() };
            stage.stacked(FIELD, FIELD)
        } else {
            let side = (rest.w - FIELD) / 2;
            let mut panels =
                [rest.cut_left(side), rest.cut_right(rest.w - FIELD)].map(|panel| panel.inset_by(MARGIN, 0));
            let thumbs = [0, 1].map(|side| {
                panels[side].cut_top(screen.bar_height());
                panels[side].cut_bottom(MARGIN);
                panels[side].cut_bottom(height(rows[side]))
            });
            let tools = panels[1].cut_bottom(height(tool_grid.1));
            let field = rest.centered(FIELD, FIELD);
            Self { field, first: panels[0], second: panels[1], room: rest, thumbs, tools, tool_grid }
        }
    }

    /// The same with a field of another size, cut down to [`room`](Self::room) if it is larger. Upright, the
    /// panels share the height that it leaves.
    pub fn with_field(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.room.w), height.min(self.room.h));
        let is_upright = self.first.y < self.second.y;
        if is_upright {
            self.stacked(width, height)
        } else {
            Self { field: self.room.centered(width, height), ..self }
        }
    }

    fn stacked(self, width: i32, height: i32) -> Self {
        let mut rest = self.room;
        let spare = rest.h - height;
        let first = rest.cut_top((spare / 2).min(110.max(spare * 2 / 5))).inset_by(MARGIN, 1);
        let field = rest.cut_top(height).centered(width, height);
        Self { field, first, second: rest.inset_by(MARGIN, 1), ..self }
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
