//! Where the editor's well and buttons stand.

use engine::Context;
use engine::gfx::Rect;
use engine::ui::{Icon, Item};

use super::{Editor, Target};
use crate::rules::{Block, Tile};
use crate::view::art::{Grid, Skin};

const GAP: i32 = 2;
/// The rows that are shown: a low stack gets large cells for a finger.
const LOW_ROWS: i8 = 14;
const ALL_ROWS: i8 = 23;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Id {
    Well,
    Palette(Option<Tile>),
    Target(Target),
    Page(isize),
    Undo,
    Clear,
    Paste,
    Copy,
    Find,
    Play,
    Close,
}

pub(super) struct Layout {
    pub grid: Grid,
    pub rows: i8,
    pub comment: Rect,
    pub items: Vec<Item<Id>>,
    /// The buttons that the editor draws a picture on.
    pub pictured: Vec<(Id, Rect)>,
}

impl Layout {
    pub fn new(editor: &Editor, context: &Context) -> Self {
        let (screen, sheet) = (context.screen(), editor.sheet());
        let (height, mut rest) = (screen.button_height(), screen.body());
        let tall = height.max(44);
        let (well, palette, columns);
        if screen.is_upright() {
            let mut top = rest.cut_top(rest.h - 2 * height - tall - 66 - 5 * GAP);
            (palette, columns) = (top.cut_right(2 * 49).centered(2 * 49, 5 * 50 - GAP), 2);
            well = top.inset_by(4, 4);
            rest.cut_top(GAP);
        } else {
            rest = rest.centered(rest.w.min(700), rest.h.min(330));
            well =
                rest.cut_left(rest.w - if screen.is_touch() { 444 } else { 400 }).inset_by(2, 2).moved(-2, 2);
            (palette, columns) = (rest.cut_top(tall), 9);
            rest.cut_top(GAP);
        }
        let top = sheet.piece.map_or(0, |piece| piece.y + 4).max(sheet.board.well.field().stack_height());
        // A tall phone shows more rows of the same size.
        let large = Grid::fit(well, (10, LOW_ROWS.into()), Skin::of(context));
        let spare_rows = (well.h - large.frame().h) / large.side();
        let low_rows = (i32::from(LOW_ROWS) + spare_rows).clamp(LOW_ROWS.into(), ALL_ROWS.into()) as i8;
        // The size holds through a stroke, which therefore cannot reach above it.
        let is_low = if editor.stroke.is_some() { top <= low_rows } else { top < low_rows };
        let rows = if is_low { low_rows } else { ALL_ROWS };
        let grid = Grid::fit(well, (10, rows.into()), Skin::of(context));

        let mut pictured = Vec::new();
        let tiles = Block::set(false)
            .iter()
            .map(|&block| Some(Tile::Block(block)))
            .chain([Some(Tile::Garbage), None]);
        for (index, tile) in tiles.enumerate() {
            let row = palette.row(index / columns, 9_usize.div_ceil(columns), GAP);
            pictured.push((
                Id::Palette(tile),
                row.column(index % columns, columns.min(9 - index / columns * columns), GAP),
            ));
        }
        let mut blocks = rest.cut_top(tall);
        pictured.push((Id::Target(Target::Hold), blocks.cut_left(62)));
        blocks.cut_left(GAP);
        pictured.push((Id::Target(Target::Queue), blocks));
        rest.cut_top(GAP);

        let mut items = Vec::new();
        for &(id, area) in &pictured {
            let is_lit = id == Id::Target(editor.target)
                || (editor.target == Target::Brush && id == Id::Palette(editor.brush));
            let is_usable = editor.target == Target::Brush || id != Id::Palette(Some(Tile::Garbage));
            items.push(Item::row(id, "", "").at(area).lit(is_lit).enabled(is_usable));
        }
        let mut foot = rest.cut_bottom(height);
        rest.cut_bottom(GAP);
        let tools = rest.cut_bottom(height);
        rest.cut_bottom(GAP);
        let (sheets, page) = editor.on_show();
        if sheets.len() > 1 {
            items.push(Item::tool(Id::Page(-1), "◀", "Prev").at(rest.cut_left(48)).enabled(page > 0));
            items.push(
                Item::tool(Id::Page(1), "▶", "Next").at(rest.cut_right(48)).enabled(page + 1 < sheets.len()),
            );
            rest = rest.inset_by(GAP, 0);
        }
        let small = [
            Item::tool(Id::Undo, "↺", "Undo").enabled(!editor.undone.is_empty()),
            Item::tool(Id::Clear, "✗", "Clear"),
            Item::tool(Id::Paste, "📋", "Paste"),
            Item::tool(Id::Copy, "⧉", "Copy fumen"),
        ];
        for (index, item) in small.into_iter().enumerate() {
            items.push(item.at(tools.column(index, 4, GAP)));
        }
        let find = foot.cut_left(foot.w / 2);
        foot.cut_left(GAP);
        items.extend([
            Item::button(Id::Find, "Find a perfect clear").at(find),
            Item::button(Id::Play, "Play").with_icon(Icon::PLAY).primary().at(foot.column(0, 2, GAP)),
            Item::button(Id::Close, "Close").at(foot.column(1, 2, GAP)),
        ]);
        // The pointer paints the well directly, so only keys choose it.
        if !screen.is_touch() {
            items.push(Item::region(Id::Well).at(grid.frame()));
        }
        Self { grid, rows, comment: rest, items, pictured }
    }
}
