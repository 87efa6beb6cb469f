//! The first page's picture: the name built of squares, the seven blocks, and the credits in small print.

use engine::Context;
use engine::gfx::{Canvas, Point, Rect, Style, palette, wave};

use super::Credits;
use crate::rules::{Block, Tile};
use crate::view::art::{Skin, Squares, draw_preview};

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
const SMALL: Style = Style::small(palette::MIST).centered();
const LINE: i32 = 12;
/// The members may take this many lines.
const MOST_MEMBER_LINES: usize = 4;

pub(in crate::view) fn draw_title(canvas: &mut Canvas, area: Rect, credits: &Credits, context: &Context) {
    let width = area.w.min(312);
    let (year, group) =
        (SMALL.shorten(&credits.year, 44), SMALL.shorten(&format!("Group {}", credits.group), 70));
    let course =
        SMALL.shorten(&credits.course, width - 16 - SMALL.width(&format!("Tetris · {year} ·  · {group}")));
    let mut lines = vec![format!("Tetris · {year} · {course} · {group}")];
    lines.extend(member_lines(credits, width - 16));
    let print = lines.len() as i32 * LINE + 6;
    let mut rest = area.centered(width, LOGO_HEIGHT + PARADE_HEIGHT + print);
    draw_logo(canvas, rest.cut_top(LOGO_HEIGHT), context.clock());
    let parade = rest.cut_top(PARADE_HEIGHT).moved(0, -3);
    for (index, &block) in Block::set(false).iter().enumerate() {
        let bob = wave(context.clock().wrapping_add(index as u32 * 20), 140, 3);
        draw_preview(
            canvas,
            parade.column(index, 7, 0).moved(0, bob).center(),
            block,
            Squares::new(9, Skin::of(context)),
            true,
        );
    }
    let widest = lines.iter().map(|line| SMALL.width(line)).max().unwrap_or(0);
    canvas.rounded(rest.centered(widest + 14, rest.h), 4, palette::INK.alpha(170));
    rest.cut_top(3);
    for line in lines {
        canvas.text(&line, rest.cut_top(LINE), SMALL);
    }
}

/// The members run together, and in the end cut short with a count.
fn member_lines(credits: &Credits, width: i32) -> Vec<String> {
    let members = &credits.members;
    let mut lines: Vec<String> = Vec::new();
    for (index, name) in members.iter().enumerate() {
        let is_last_line = lines.len() == MOST_MEMBER_LINES;
        let more = format!(" and {} more", members.len() - index);
        let spare = if is_last_line && index + 1 < members.len() { SMALL.width(&more) + 4 } else { 0 };
        match lines.last_mut() {
            Some(line) if SMALL.width(&format!("{line}, {name}")) + spare <= width => {
                *line += &format!(", {name}")
            }
            Some(line) if is_last_line => {
                *line = SMALL.shorten(line, width - SMALL.width(&more) - 1) + &more;
                break;
            }
            _ => lines.push(SMALL.shorten(name, width)),
        }
    }
    lines
}

/// A glint crosses the letters every few seconds.
fn draw_logo(canvas: &mut Canvas, area: Rect, clock: u32) {
    let (squares, pitch) = (Squares::new(SIDE, Skin::default()), 3 * SIDE + LETTER_GAP);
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
