//! The page of the five solo modes: Hold and Next close to the well, where the eye finds them.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::draw_panel;
use engine::{Context, Role, Unit};

use super::panels::{
    FIGURE, Figure, GAP, draw_figures, draw_hold, draw_keys, draw_next, pieces_a_second, ratio, speed,
};
use super::snapshot::Snapshot;
use super::well;
use crate::rules::{DIG_ROWS, Goal, MARATHON_LINES, Mode, Player, SPRINT_LINES, Status, ULTRA_TICKS};
use crate::view::art::Grid;
use crate::view::tables::best;

const HOLD_HEIGHT: i32 = 58;
const NEXT_HEIGHT: i32 = 222;

pub(super) fn draw(canvas: &mut Canvas, snapshot: &Snapshot, context: &Context) {
    let (player, grid, stage) = (&snapshot.players[0], snapshot.grids(context)[0], snapshot.stage);
    let mut beside = Rect { y: grid.frame().y, h: grid.frame().h, ..stage.field.inset_by(2, 0) };
    let width = grid.frame().x - beside.x - GAP;
    let (mut left, mut right) = (beside.cut_left(width), beside.cut_right(width));
    draw_hold(canvas, left.cut_top(HOLD_HEIGHT), 0, snapshot, context);
    draw_next(canvas, right.cut_top(NEXT_HEIGHT), player, context);
    let counts = [
        ("Lines", player.lines().to_string(), palette::AQUA),
        ("Level", player.level().to_string(), palette::GREEN),
    ];
    draw_figures(canvas, left.cut_bottom(2 * FIGURE + GAP), &counts);
    let pace = [("Pieces/s", pieces_a_second(player), palette::LIGHT_BLUE), goal(player)];
    draw_figures(canvas, right.cut_bottom(2 * FIGURE + GAP), &pace);
    draw_streak(canvas, right, player);

    let mut first = stage.first;
    if context.screen().is_upright() {
        first = first.cut_bottom(first.h.min(FIGURE));
    }
    draw_figures(canvas, first, &headline(snapshot, context));
    draw_keys(canvas, stage.second, 0, snapshot, context);
    well::draw(canvas, grid, 0, snapshot, context);
    if player.piece().is_some() {
        draw_progress(canvas, snapshot.effects[0].jolted(grid), player);
    }
    snapshot.effects[0].callout.draw(canvas, left.inset_by(-2, 8), context.reduced_motion());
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

/// The mode and the score; then the time and the best so far or the watcher's speed, or in Practice the technique.
fn headline(snapshot: &Snapshot, context: &Context) -> Vec<Figure<'static>> {
    let (player, mode) = (&snapshot.players[0], snapshot.mode());
    let stats = player.stats();
    let [third, fourth] = match mode {
        Mode::Practice => {
            [("Keys/piece", ratio(stats.keys, stats.pieces)), ("Wasted", stats.wasted.to_string())]
        }
        _ => [("Time", Unit::Time.format(stats.ticks.into())), ("Best", best(mode, context))],
    };
    vec![
        (if snapshot.control(0).is_ai() { "AI plays" } else { "Mode" }, mode.name().into(), palette::ORANGE),
        ("Score", player.score().to_string(), palette::YELLOW),
        (third.0, third.1, palette::CLOUD),
        speed(snapshot).unwrap_or((fourth.0, fourth.1, palette::MIST)),
    ]
}

fn goal(player: &Player) -> Figure<'static> {
    let (label, value) = match player.goal() {
        Goal::Lines(left) => ("Lines left", left.to_string()),
        Goal::Garbage(left) => ("Rows left", left.to_string()),
        Goal::Ticks(left) => {
            let seconds = left.div_ceil(engine::TICKS_PER_SECOND);
            ("Time left", format!("{}:{:02}", seconds / 60, seconds % 60))
        }
        Goal::Endless => ("Pieces", player.stats().pieces.to_string()),
    };
    (label, value, palette::ORANGE)
}

/// What the next clear would continue.
fn draw_streak(canvas: &mut Canvas, area: Rect, player: &Player) {
    if player.streak().difficult {
        let badge = area.centered(area.w, 18);
        draw_panel(canvas, badge);
        canvas.text("★ B2B ready", badge, Style::small(palette::LIGHT_ORANGE).centered());
    }
}

/// Lights the well's right wall as far as the goal has come, and draws a finishing line over the last lines.
fn draw_progress(canvas: &mut Canvas, grid: Grid, player: &Player) {
    let (left, all) = match player.goal() {
        Goal::Lines(left) if player.mode() == Mode::Sprint => (left, SPRINT_LINES),
        Goal::Lines(left) => (left, MARATHON_LINES),
        Goal::Ticks(left) => (left, ULTRA_TICKS),
        Goal::Garbage(left) => (left, DIG_ROWS),
        Goal::Endless => return,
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
