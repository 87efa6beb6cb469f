//! The first page's picture: the name built of squares, the seven blocks, and the credits.

use engine::Context;
use engine::gfx::{Canvas, Point, Rect, Style, palette, wave};
use engine::ui::draw_panel;

use super::Credits;
use crate::rules::{Block, Tile};
use crate::view::art::{Squares, draw_preview};

/// The letters, a row of three bits each from the top, and the block whose colour each has.
const LETTERS: [([u8; 5], Block); 6] = [
    ([7, 2, 2, 2, 2], Block::Z),
    ([7, 4, 6, 4, 7], Block::L),
    ([7, 2, 2, 2, 2], Block::O),
    ([7, 5, 6, 5, 5], Block::S),
    ([7, 2, 2, 2, 7], Block::I),
    ([7, 4, 7, 1, 7], Block::T),
];
const SIDE: i32 = 14;
const LETTER_GAP: i32 = 7;
const LOGO_HEIGHT: i32 = 5 * SIDE + 14;
const PARADE_HEIGHT: i32 = 36;
const HEADING_HEIGHT: i32 = 44;
const PADDING: i32 = 8;

pub(in crate::view) fn draw_title(canvas: &mut Canvas, area: Rect, credits: &Credits, context: &Context) {
    let area = area.centered(area.w.min(312), area.h);
    let (lines, style) =
        member_lines(credits, area.w - 2 * PADDING, area.h - LOGO_HEIGHT - HEADING_HEIGHT - PADDING);
    let panel = HEADING_HEIGHT + lines.len() as i32 * (style.height() + 1) + PADDING;
    let has_parade = LOGO_HEIGHT + PARADE_HEIGHT + panel <= area.h;
    let mut rest = area.centered(area.w, LOGO_HEIGHT + panel + if has_parade { PARADE_HEIGHT } else { 0 });
    draw_logo(canvas, rest.cut_top(LOGO_HEIGHT), context.clock());
    if has_parade {
        let parade = rest.cut_top(PARADE_HEIGHT).moved(0, -3);
        for (index, &block) in Block::set(false).iter().enumerate() {
            let bob = wave(context.clock().wrapping_add(index as u32 * 20), 140, 3);
            draw_preview(
                canvas,
                parade.column(index, 7, 0).moved(0, bob).center(),
                block,
                Squares::new(9, false),
                true,
            );
        }
    }
    draw_panel(canvas, rest);
    let mut words = rest.inset_by(PADDING, 6);
    let (bold, small) = (Style::bold(palette::YELLOW), Style::body(palette::MIST));
    let mut top = words.cut_top(16);
    let group = bold.shorten(&format!("Group {}", credits.group), top.w - 60);
    top.cut_right(canvas.text(&group, top, bold.right()).w + 6);
    canvas.text("Tetris", top, Style::bold(context.accent()));
    let mut line = words.cut_top(16);
    line.cut_right(canvas.text(&small.shorten(&credits.year, 70), line, small.right()).w + 6);
    canvas.text(&small.shorten(&credits.course, line.w), line, small);
    canvas.fill(words.cut_top(6).centered(words.w, 1), palette::SLATE);
    for line in lines {
        canvas.text(&line, words.cut_top(style.height() + 1), style);
    }
}

/// The members: a name a line if that fits, else run together, and in the end cut short with a count.
fn member_lines(credits: &Credits, width: i32, height: i32) -> (Vec<String>, Style) {
    let (large, small) = (Style::body(palette::WHITE).centered(), Style::small(palette::WHITE).centered());
    let room = |style: Style| (height / (style.height() + 1)).max(1) as usize;
    let members = &credits.members;
    if members.len() <= room(large) && members.iter().all(|name| large.width(name) <= width) {
        return (members.clone(), large);
    }
    let mut lines: Vec<String> = Vec::new();
    for (index, name) in members.iter().enumerate() {
        let is_last_line = lines.len() == room(small);
        let more = format!(" and {} more", members.len() - index);
        let spare = if is_last_line && index + 1 < members.len() { small.width(&more) + 4 } else { 0 };
        match lines.last_mut() {
            Some(line) if small.width(&format!("{line}, {name}")) + spare <= width => {
                *line += &format!(", {name}")
            }
            Some(line) if is_last_line => {
                *line = small.shorten(line, width - small.width(&more) - 1) + &more;
                break;
            }
            _ => lines.push(small.shorten(name, width)),
        }
    }
    (lines, small)
}

/// A glint crosses the letters every few seconds.
fn draw_logo(canvas: &mut Canvas, area: Rect, clock: u32) {
    let (squares, pitch) = (Squares::new(SIDE, false), 3 * SIDE + LETTER_GAP);
    let corner = area.centered(LETTERS.len() as i32 * pitch - LETTER_GAP, 5 * SIDE).corner();
    let cells = || {
        (0..).zip(LETTERS).flat_map(move |(letter, (rows, block))| {
            let filled = (0..15).filter(move |cell| rows[cell / 3] >> (2 - cell % 3) & 1 == 1);
            let place = move |cell: i32| Point::new(letter * pitch + cell % 3 * SIDE, cell / 3 * SIDE);
            filled.map(move |cell| (corner + place(cell as i32), block))
        })
    };
    for (at, _) in cells() {
        canvas.fill(Rect::new(at.x - 2, at.y - 2, SIDE + 5, SIDE + 7), palette::INK);
    }
    for (at, block) in cells() {
        canvas.sprite(squares.get(Tile::Block(block)), at);
        let distance = (at.x - corner.x + at.y - corner.y + 60 - (clock % 260) as i32 * 5).abs();
        canvas
            .fill(Rect::new(at.x, at.y, SIDE, SIDE), palette::WHITE.alpha((150 - 4 * distance).max(0) as u8));
    }
}
