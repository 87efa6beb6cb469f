//! What a room draws over its game: the connection, a race's standing, and why play stands still.

use net::limits::ABSENCE;
use net::{Client, Form, Link, Millis};

use super::dialogs::ordinal;
use super::playing::Playing;
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::screens::online::brief;
use crate::ui::{draw_board, draw_meter, draw_panel};
use crate::{Context, Seat};

pub(super) fn draw(canvas: &mut Canvas, game: &Playing, client: &Client, context: &Context) {
    let Some((setup, own)) = client.game() else { return };
    let [_, left, ..] = context.screen().corners();
    if game.form() == Form::Race {
        draw_standing(canvas, left, game, &setup.names, own.is_some());
    } else {
        draw_chip(canvas, left);
        match own {
            Some(_) => draw_signal(canvas, left, client.round_trip()),
            None => drop(canvas.text("Watching", left, Style::small(palette::CLOUD).centered())),
        }
    }
    let field = game.session().layout(context).stage.field;
    let name = |seat: Seat| brief(setup.names.get(seat.index()).map_or("", String::as_str), 16);
    let stands_still = game.form().keeps_step();
    if let Link::Lost(since) = client.link() {
        let left = (since + ABSENCE).saturating_sub(client.now());
        draw_wait(canvas, field, "Reconnecting…", left, stands_still, context);
    } else if let Some(left) = client.countdown() {
        draw_countdown(canvas, field, left, context);
    } else if let Some((seat, left)) = client.absent().filter(|(seat, _)| Some(*seat) != own) {
        let is_done = !game.progress(game.shown_seat()).1;
        if game.form() != Form::Race || is_done {
            draw_wait(canvas, field, &format!("Waiting for {}", name(seat)), left, stands_still, context);
        }
    } else if game.form() == Form::Race && own.is_some_and(|seat| !game.progress(seat).1) {
        draw_others(canvas, field, game, &setup.names, context);
    }
}

fn draw_chip(canvas: &mut Canvas, area: Rect) {
    canvas.cover(area);
    draw_panel(canvas, area);
}

/// Draws three bars and a round trip, in an area at least 60 wide.
pub(super) fn draw_signal(canvas: &mut Canvas, area: Rect, round_trip: Millis) {
    let (bars, color) = match round_trip {
        0..120 => (3, palette::GREEN),
        120..250 => (2, palette::YELLOW),
        _ => (1, palette::RED),
    };
    let (text, style) = (format!("{} ms", round_trip.min(9999)), Style::small(palette::CLOUD));
    let mut line = area.centered(14 + style.width(&text), 10);
    let picture = line.cut_left(14);
    for bar in 0..3 {
        let (height, tint) = (3 + 3 * bar, if bar < bars { color } else { palette::SLATE });
        canvas.fill(Rect::new(picture.x + 4 * bar, picture.bottom() - 1 - height, 3, height), tint);
    }
    canvas.text(&text, line, style);
}

/// Draws the shown racer's place, over a bar of how far they have come.
fn draw_standing(canvas: &mut Canvas, area: Rect, game: &Playing, names: &[String], is_racing: bool) {
    let (own, percent) = (game.shown_seat(), |seat: Seat| game.progress(seat).0);
    let place = 1 + (0..names.len() as u8).filter(|&seat| percent(Seat(seat)) > percent(own)).count() as u8;
    let label =
        if is_racing { format!("{} of {}", ordinal(place), names.len()) } else { names[own.index()].clone() };
    draw_chip(canvas, area);
    let mut inside = area.centered(area.w - 8, (area.h - 4).min(24));
    let (style, color) =
        (Style::small(palette::WHITE).centered(), if place == 1 { palette::GREEN } else { palette::ORANGE });
    draw_meter(canvas, inside.cut_bottom(if area.h > 30 { 9 } else { 5 }), percent(own).into(), color);
    canvas.text(&style.shorten(&label, inside.w), inside, style);
}

fn draw_sign(canvas: &mut Canvas, area: Rect, context: &Context) -> Rect {
    canvas.cover(area);
    draw_board(canvas, area, context.accent());
    area.inset(10)
}

fn draw_countdown(canvas: &mut Canvas, field: Rect, left: Millis, context: &Context) {
    let mut inside = draw_sign(canvas, field.centered(120, 96), context);
    canvas.text("Get ready", inside.cut_top(16), Style::bold(palette::CLOUD).centered());
    canvas.text(&left.div_ceil(1000).min(9).to_string(), inside, Style::heading(palette::YELLOW, 7));
}

/// Says who is waited for: in the middle if play stands still, and otherwise out of its way.
fn draw_wait(
    canvas: &mut Canvas,
    mut field: Rect,
    words: &str,
    left: Millis,
    stands_still: bool,
    context: &Context,
) {
    let seconds = left.div_ceil(1000);
    if !stands_still {
        let strip = field.cut_top(22).centered(280, 20);
        draw_chip(canvas, strip);
        canvas.text(&format!("{words} · {seconds}"), strip, Style::small(palette::LIGHT_YELLOW).centered());
        return;
    }
    let mut inside = draw_sign(canvas, field.centered(280, 100), context);
    let style = Style::bold(palette::WHITE).centered();
    canvas.text(&style.shorten(words, inside.w), inside.cut_top(18), style);
    draw_meter(canvas, inside.cut_bottom(8), (left * 100 / ABSENCE) as u32, palette::YELLOW);
    canvas.text(&seconds.to_string(), inside, Style::heading(palette::YELLOW, 5));
}

/// Shows a racer whose run has ended how the others are getting on.
fn draw_others(canvas: &mut Canvas, field: Rect, game: &Playing, names: &[String], context: &Context) {
    let mut inside = draw_sign(canvas, field.centered(260, 42 + 18 * names.len() as i32), context);
    canvas.text("The race goes on", inside.cut_top(20), Style::bold(context.accent().lighter(70)).centered());
    for (seat, name) in (0..).map(Seat).zip(names) {
        let ((percent, is_racing), mut row) = (game.progress(seat), inside.cut_top(18));
        let color = if percent >= 100 {
            palette::GREEN
        } else if is_racing {
            palette::AQUA
        } else {
            palette::STEEL
        };
        draw_meter(canvas, row.cut_right(120).centered(120, 8), percent.into(), color);
        let style = Style::body(palette::WHITE);
        canvas.text(&style.shorten(name, row.w - 4), row, style);
    }
}
