//! Drawing the editor.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Action;
use engine::ui::{Words, draw_page, draw_panel};

use super::layout::{Id, Layout};
use super::{Editor, Target};
use crate::rules::Tile;
use crate::view::art::{Skin, Squares, draw_preview};

const PAINTING: Words = Words::new(
    "Paint with the mouse, or move to the well and press {}. Type letters such as TIO to add to the queue.",
    &[Action::CONFIRM],
    "Pick a colour and paint in the well. Tap Queue or Hold to set the blocks.",
)
.by_pad("Pick a colour, move to the well and press {}. Choose Queue or Hold to set the blocks.");
const STEERING: Words = Words::new(
    "The arrows move the cursor, {} paints, and {} leaves the well.",
    &[Action::CONFIRM, Action::CANCEL],
    "",
);

pub(super) fn draw(editor: &Editor, canvas: &mut Canvas, context: &Context) {
    let (layout, sheet) = (Layout::new(editor, context), editor.sheet());
    let grid = layout.grid;
    draw_page(canvas, "Editor", context);
    let is_focused = editor.menu.focus(&layout.items) == Some(&Id::Well);
    grid.draw_walls(canvas, if is_focused { context.accent() } else { palette::AQUA });
    grid.draw_well(canvas, &sheet.board.well);
    if let Some(piece) = sheet.piece {
        canvas.clipped(grid.area, |canvas| {
            grid.draw_piece(canvas, piece);
            grid.trace(canvas, piece, 2, palette::WHITE);
        });
    }
    if let Some(cell) = editor.cursor.or_else(|| grid.cell_at(context.pointer()?)) {
        canvas.outline(grid.cell(cell), palette::WHITE);
        canvas.outline(grid.cell(cell).inset(1), palette::INK);
    }
    editor.menu.draw(&layout.items, canvas, context);
    for &(id, area) in &layout.pictured {
        draw_picture(editor, id, canvas, area, context);
    }
    draw_comment(editor, canvas, layout.comment, context);
}

/// The name and the picture of a button of the palette, the hold or the queue.
fn draw_picture(editor: &Editor, id: Id, canvas: &mut Canvas, area: Rect, context: &Context) {
    let (board, skin, mut inside) = (&editor.sheet().board, Skin::of(context), area.inset(3));
    let name = match id {
        Id::Palette(Some(Tile::Block(block))) => block.letter().to_string(),
        Id::Palette(Some(Tile::Garbage)) => "Grey".into(),
        Id::Palette(None) => "Erase".into(),
        Id::Target(Target::Hold) => "Hold".into(),
        _ => "Queue".into(),
    };
    canvas.text(&name, inside.cut_top(12), Style::small(palette::CLOUD).centered());
    match id {
        Id::Palette(Some(Tile::Block(block))) => {
            draw_preview(canvas, inside.center(), block, Squares::new(9, skin), true)
        }
        Id::Palette(Some(tile)) => {
            canvas.sprite(Squares::new(16, skin).get(tile), inside.centered(16, 16).corner())
        }
        Id::Palette(None) => {
            _ = canvas.lettering("⌫", inside, Style::title(palette::LIGHT_RED, 2).centered())
        }
        Id::Target(Target::Hold) => {
            if let Some(block) = board.held {
                draw_preview(canvas, inside.center(), block, Squares::new(9, skin), true);
            }
        }
        _ if board.queue.is_empty() => {
            _ = canvas.text("Random bags", inside, Style::body(palette::STEEL).centered())
        }
        _ => {
            // Eleven fit, which is all that a perfect clear can use.
            let squares = Squares::new((inside.w / 11 - 2) / 4, skin);
            let shown = if board.queue.len() > 11 { 10 } else { 11 };
            for (index, &block) in board.queue.iter().take(shown).enumerate() {
                draw_preview(canvas, inside.column(index, 11, 0).center(), block, squares, true);
            }
            if board.queue.len() > shown {
                canvas.text(
                    &format!("+{}", board.queue.len() - shown),
                    inside.column(10, 11, 0),
                    Style::small(palette::MIST).centered(),
                );
            }
        }
    }
}

fn draw_comment(editor: &Editor, canvas: &mut Canvas, area: Rect, context: &Context) {
    let ((sheets, page), words) = (editor.on_show(), &editor.sheet().words);
    let (text, color) = match (editor.message, editor.target) {
        _ if editor.search.is_some() => ("Searching…".into(), palette::YELLOW),
        (Some(message), _) => (message.into(), palette::LIGHT_ORANGE),
        _ if editor.solution.is_some() => (words.clone(), palette::LIGHT_GREEN),
        _ if editor.cursor.is_some() => (STEERING.say(context), palette::MIST),
        (_, Target::Queue) => {
            ("Pick blocks to add them to the queue. Erase takes the last one away.".into(), palette::MIST)
        }
        (_, Target::Hold) => ("Pick the block for the hold, or Erase for none.".into(), palette::MIST),
        _ if words.is_empty() && sheets.len() == 1 => (PAINTING.say(context), palette::MIST),
        _ => (words.clone(), palette::WHITE),
    };
    draw_panel(canvas, area);
    let mut inside = area.inset_by(8, 4);
    if sheets.len() > 1 && editor.solution.is_none() {
        canvas.text(
            &format!("Page {} of {}", page + 1, sheets.len()),
            inside.cut_top(14),
            Style::bold(palette::YELLOW).centered(),
        );
    }
    let style = Style::body(color).centered();
    let (lines, room) = (style.wrap(&text, inside.w), (inside.h / 14).max(1) as usize);
    let mut block = inside.centered(inside.w, 14 * lines.len().min(room) as i32);
    for (index, line) in lines.iter().take(room).enumerate() {
        let is_cut = index + 1 == room && lines.len() > room;
        let line = if is_cut {
            style.shorten(&format!("{line} {}", lines[room]), inside.w)
        } else {
            line.to_string()
        };
        canvas.text(&line, block.cut_top(14), style);
    }
}
