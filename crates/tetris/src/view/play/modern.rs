//! The page of the solo modes with hold, and of the drills: Hold and Next close to the well, where the eye
//! finds them.

use engine::gfx::{Canvas, Rect, Style, decimal, palette};
use engine::ui::draw_panel;
use engine::{Context, Role, Unit};

use super::layout::Layout;
use super::panels::{
    FIGURE, Figure, GAP, draw_figures, draw_hold, draw_keys, draw_next, pieces_a_second, speed,
};
use super::snapshot::Snapshot;
use super::{drill, finesse, well};
use crate::rules::{Goal, Mechanics, Mode, Player, ROUND_TARGETS, Status};
use crate::view::art::Grid;
use crate::view::tables::best;

const HOLD_HEIGHT: i32 = 58;
const NEXT_HEIGHT: i32 = 222;
/// Announcements stand beside the well where there is this much room, and otherwise over it.
const CALLOUT_WIDTH: i32 = 84;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, snapshot: &Snapshot, context: &Context) {
    let (player, grid) = (&snapshot.players[0], layout.grids(snapshot, context)[0]);
    let mut beside = Rect { y: grid.frame().y, h: grid.frame().h, ..layout.field.inset_by(2, 0) };
    let width = grid.frame().x - beside.x - GAP;
    let (mut left, mut right) = (beside.cut_left(width), beside.cut_right(width));
    // A drill with few blocks has no use for more places than that.
    let set_blocks = snapshot
        .drill
        .filter(|_| player.has_set_queue())
        .map_or(usize::MAX, |config| config.board.queue.len());
    let places = player.mechanics().previews.min(set_blocks - 1);
    if player.mechanics().has_hold && places > 0 {
        draw_hold(canvas, left.cut_top(HOLD_HEIGHT), 0, snapshot, context);
    }
    if places > 0 {
        let tallest = NEXT_HEIGHT.min(right.h - 2 * (FIGURE + GAP));
        let height = tallest - (Mechanics::MODERN.previews - places) as i32 * (tallest - 18) / 5;
        draw_next(canvas, right.cut_top(height), places, player, context);
    }
    for (side, figures) in [&mut left, &mut right].into_iter().zip(side_figures(snapshot, context)) {
        draw_figures(canvas, side.cut_bottom((figures.len() as i32 * (FIGURE + GAP) - GAP).max(0)), &figures);
    }
    draw_streak(canvas, right, player);

    if !snapshot.has_sign() {
        draw_figures(canvas, layout.first, &headline(snapshot, context));
    } else if snapshot.mode() != Mode::Lesson {
        drill::draw_sign(
            canvas,
            Rect { h: drill::SIGN_HEIGHT.min(layout.first.h - GAP), ..layout.first },
            snapshot,
            context,
        );
    }
    draw_keys(canvas, layout.second, 0, snapshot, context);
    well::draw(canvas, layout, grid, 0, snapshot, context);
    if player.status() == Status::Playing {
        draw_progress(canvas, snapshot.effects[0].jolted(grid), player);
    }
    if width >= CALLOUT_WIDTH && !(snapshot.has_ghost && layout.is_upright) {
        snapshot.effects[0].callout.draw(canvas, left.inset_by(-2, 8), context.reduced_motion());
    } else if player.status() == Status::Playing {
        // Under the place of the shortest way, where that may show.
        let rows = if player.targets().is_some() || finesse::is_coached(snapshot, context) { 6 } else { 3 };
        snapshot.effects[0].callout.draw(
            canvas,
            grid.area.inset_by(0, rows * grid.side() + 4),
            context.reduced_motion(),
        );
    }
    if (player.mode(), player.status(), snapshot.role) == (Mode::Practice, Status::Lost, Role::Live) {
        let note = grid.area.centered(grid.area.w - 8, 34).moved(0, 36);
        draw_panel(canvas, note);
        canvas.paragraph(
            "Undo to go on, or press here for the result.",
            note.inset(6),
            Style::small(palette::CLOUD).centered(),
        );
    }
}

/// The figures at the foot of the well's left and right side.
fn side_figures(snapshot: &Snapshot, context: &Context) -> [Vec<Figure<'static>>; 2] {
    let (player, stats) = (&snapshot.players[0], snapshot.players[0].stats());
    let time = ("Time", Unit::Time.format(stats.ticks.into()), palette::CLOUD);
    let best = ("Best", best(player.mode(), context).unwrap_or("-".into()), palette::MIST);
    let pace = ("Pieces/s", pieces_a_second(player), palette::LIGHT_BLUE);
    if let Some(round) = player.targets() {
        let done = ("Done", format!("{}/{ROUND_TARGETS}", round.done), palette::GREEN);
        return [vec![done, ("Misses", round.misses.to_string(), palette::ORANGE)], vec![time, best]];
    }
    match player.mode() {
        Mode::FourWide => [vec![("Clears", stats.clears.to_string(), palette::GREEN)], vec![best]],
        Mode::Lesson => [Vec::new(), Vec::new()],
        _ if snapshot.is_puzzle() => [vec![("Placed", stats.pieces.to_string(), palette::AQUA)], vec![time]],
        _ => [
            vec![
                ("Lines", player.lines().to_string(), palette::AQUA),
                ("Level", player.level().to_string(), palette::GREEN),
            ],
            vec![pace, goal(player)],
        ],
    }
}

/// The mode and the score; then the time and the best so far or the watcher's speed, or in Practice the technique.
fn headline(snapshot: &Snapshot, context: &Context) -> Vec<Figure<'static>> {
    let (player, mode) = (&snapshot.players[0], snapshot.mode());
    let stats = player.stats();
    let best = best(mode, context).filter(|_| snapshot.is_ranked).unwrap_or("-".into());
    let [third, fourth] = match mode {
        Mode::Practice => {
            [("Keys/piece", decimal(stats.keys_a_piece())), ("Wasted", stats.wasted.to_string())]
        }
        _ => [("Time", Unit::Time.format(stats.ticks.into())), ("Best", best)],
    };
    // The length of a Sprint would not fit on a phone, and shows under "To go".
    let name = if matches!(mode, Mode::Sprint20 | Mode::Sprint100) { Mode::Sprint } else { mode }.name();
    vec![
        (if snapshot.control(0).is_ai() { "AI plays" } else { "Mode" }, name.into(), palette::ORANGE),
        ("Score", player.score().to_string(), palette::YELLOW),
        (third.0, third.1, palette::CLOUD),
        speed(snapshot).unwrap_or((fourth.0, fourth.1, palette::MIST)),
    ]
}

fn goal(player: &Player) -> Figure<'static> {
    let (label, value) = match player.goal() {
        Goal::Lines(left) => ("To go", left.to_string()),
        Goal::Garbage(left) => ("To dig", left.to_string()),
        Goal::Ticks(left) => {
            let seconds = left.div_ceil(engine::TICKS_PER_SECOND);
            ("Left", format!("{}:{:02}", seconds / 60, seconds % 60))
        }
        Goal::Endless => ("Pieces", player.stats().pieces.to_string()),
    };
    (label, value, palette::ORANGE)
}

/// What the next clear would continue.
fn draw_streak(canvas: &mut Canvas, area: Rect, player: &Player) {
    if player.streak().difficult && area.h >= 18 {
        let badge = area.centered(area.w, 18);
        draw_panel(canvas, badge);
        canvas.text(
            if badge.w > 72 { "★ B2B ready" } else { "★ B2B" },
            badge,
            Style::small(palette::LIGHT_ORANGE).centered(),
        );
    }
}

/// Lights the well's right wall as far as the goal has come, and draws a finishing line over the last lines.
fn draw_progress(canvas: &mut Canvas, grid: Grid, player: &Player) {
    let (left, all) = match (player.goal(), player.mode().goal()) {
        (Goal::Lines(left), Goal::Lines(all))
        | (Goal::Ticks(left), Goal::Ticks(all))
        | (Goal::Garbage(left), Goal::Garbage(all)) => (left, all),
        _ => return,
    };
    let done = grid.area.h * all.saturating_sub(left) as i32 / all as i32;
    let bar = Rect::new(grid.area.right() + 1, grid.area.bottom() - done, 4, done);
    canvas.gradient(bar, palette::LIGHT_YELLOW, palette::ORANGE);
    if let Goal::Lines(left @ 1..20) = player.goal() {
        let row = grid.row(left as i8 - 1);
        for x in (row.x + 2..row.right()).step_by(6) {
            canvas.fill(Rect::new(x, row.y - 1, 3, 1), palette::LIGHT_YELLOW.alpha(170));
        }
    }
}
