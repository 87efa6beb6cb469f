//! A game as a chart of its distance from the goal. A perfect game is one straight slope down.

use engine::gfx::{Canvas, Point, Rect, palette};

/// The rows above the chart in which a tick marks each move that lost ground.
const TICK_HEIGHT: i32 = 5;

/// The move, counted from 0, that the chart of a game of `moves` moves shows at a point.
pub(super) fn move_at(area: Rect, moves: usize, point: Point) -> Option<usize> {
    area.contains(point).then(|| share(point.x - area.x, area.w, moves))
}

/// Draws the distances before and after every move, with a cursor on one move if it is given.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, remaining: &[u32], cursor: Option<usize>) {
    canvas.rounded(area.inset(-1), 2, palette::INK);
    let (Some(&highest @ 1..), moves @ 1..) = (remaining.iter().max(), remaining.len().saturating_sub(1))
    else {
        return;
    };
    let has_gaps = area.w as usize / moves >= 4;
    for x in 0..area.w {
        // A column stands for one move of a short game, and for several of a long one.
        let (first, next) = (share(x, area.w, moves), share(x + 1, area.w, moves));
        let shown = first..next.max(first + 1);
        let has_lost = shown.clone().any(|index| remaining[index + 1] > remaining[index]);
        let distance = remaining[first].max(remaining[first + 1]);
        let height = (i64::from(distance) * i64::from(area.h - TICK_HEIGHT - 1) / i64::from(highest)) as i32;
        if has_gaps && next > first {
            continue;
        }
        let (body, edge) =
            if has_lost { (palette::RED, palette::LIGHT_RED) } else { (palette::DARK_AQUA, palette::AQUA) };
        let bar = Rect::new(area.x + x, area.bottom() - height.max(1), 1, height.max(1));
        canvas.fill(bar, body);
        canvas.fill(Rect { h: 1, ..bar }, edge);
        if has_lost {
            canvas.fill(Rect::new(bar.x, area.y + 1, 1, TICK_HEIGHT - 2), edge);
        }
        if cursor.is_some_and(|cursor| shown.contains(&cursor)) {
            canvas.fill(Rect::new(area.x + x, area.y, 1, area.h), palette::WHITE.alpha(110));
        }
    }
}

/// Draws a bar for each value.
pub(super) fn draw_bars(canvas: &mut Canvas, area: Rect, values: &[u32]) {
    canvas.rounded(area.inset(-1), 2, palette::INK);
    let highest = values.iter().copied().max().unwrap_or(0).max(1);
    for (index, &value) in values.iter().enumerate().filter(|&(_, &value)| value > 0) {
        let height = (i64::from(value) * i64::from(area.h - 4) / i64::from(highest)) as i32 + 1;
        let bar = area.inset_by(2, 0).column(index, values.len(), 2).cut_bottom(height);
        canvas.fill(bar, palette::DARK_AQUA);
        canvas.fill(Rect { h: 1, ..bar }, palette::AQUA);
    }
}

/// `part` of `whole`, applied to `count`.
fn share(part: i32, whole: i32, count: usize) -> usize {
    (part as u64 * count as u64 / whole.max(1) as u64) as usize
}
