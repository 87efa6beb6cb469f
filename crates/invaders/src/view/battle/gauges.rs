//! A battle's instruments: the frame round the field, and the panels on either side of it.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Point, Rect, Style};
use engine::ui::draw_panel;
use engine::{Context, Play, Role, Seat, View};

use crate::rules::battle::{Battle, Colour, GREATEST_MULTIPLIER, MULTIPLIER_TICKS, Prize, Ship, Weapon};
use crate::view::art::sprites;
use crate::view::hud::{self, Figure, GAP};
use crate::view::input::PAIR_HINTS;

const GAUGE_HEIGHT: i32 = 54;
const LEGEND_LINE: i32 = 17;

/// Draws the frame between the stage's square and the field, with a lamp on its right rail for each step of
/// the multiplier. Returns the groove in its left rail, which is the mode's to fill.
pub(in crate::view) fn draw_frame(canvas: &mut Canvas, square: Rect, field: Rect, battle: &Battle) -> Rect {
    let rails = [square.x, field.right()].map(|x| Rect { x, w: field.x - square.x, ..square });
    for y in [square.y, field.bottom()] {
        canvas.gradient(Rect { y, h: field.y - square.y, ..square }, SLATE, DUSK);
    }
    for rail in rails {
        canvas.fill(rail, DUSK);
        canvas.outline(rail.inset(1), SLATE);
        canvas.fill(Rect { w: 1, ..rail.inset(1) }, STEEL);
        canvas.rounded(rail.inset_by(4, 30), 4, NIGHT);
        for y in
            [rail.y + 8, rail.y + 14, rail.y + 20, rail.bottom() - 22, rail.bottom() - 16, rail.bottom() - 10]
        {
            canvas.fill(Rect::new(rail.x + 5, y, rail.w - 10, 2), INK);
        }
    }
    canvas.outline(square, INK);
    canvas.outline(field.inset(-1), INK);
    for step in 1..=GREATEST_MULTIPLIER {
        let lamp =
            rails[1].inset_by(6, 34).row((GREATEST_MULTIPLIER - step).into(), GREATEST_MULTIPLIER.into(), 3);
        let color = if step <= battle.multiplier.factor { heat(step) } else { DUSK };
        canvas.rounded(lamp, 2, color.darker(70));
        canvas.fill(Rect { w: 3, ..lamp.inset(1) }, color);
    }
    rails[0].inset_by(6, 34)
}

/// Draws the figures, the multiplier, each ship's chain and, where there is room, the prizes, the keys
/// and the `name` of the stage or wave.
pub(in crate::view) fn draw_panels<V: View>(
    canvas: &mut Canvas,
    name: &str,
    figures: &[Figure],
    battle: &Battle,
    play: &Play<V>,
    context: &Context,
) {
    let (stage, is_upright) = (hud::narrowed(play.stage()), context.screen().is_upright());
    // A ghost takes the room that the figures leave in the first panel.
    let legend_height = if play.has_ghost() { 0 } else { LEGEND_LINE + 10 + GAP };
    let first = hud::beside_field(stage, hud::FIGURE_HEIGHT + GAP + legend_height);
    let spare = Rect { h: first.y - stage.first.y, ..stage.first };
    if spare.h >= 30 && !play.has_ghost() && !play.is_lesson() {
        canvas.lettering(name, spare, Style::heading(YELLOW, 2));
    }
    // A lesson's words stand where the figures would.
    let first = if play.is_lesson() { Rect::default() } else { hud::draw_figures(canvas, first, figures) };
    let first = if play.has_ghost() { Rect::default() } else { first };
    let mut second = stage.second;
    let count = battle.ships.len() + 1;
    let row = second.cut_top(if is_upright { 1 } else { count as i32 } * (GAUGE_HEIGHT + GAP));
    let row = Rect { h: row.h - GAP, ..row };
    let place = |index| if is_upright { row.column(index, count, GAP) } else { row.row(index, count, GAP) };
    draw_multiplier(canvas, place(0), battle);
    for (ship, seat) in battle.ships.iter().zip((0..).map(Seat)) {
        let title = match play.name(seat) {
            Some(_) if play.is_person(seat) => "You".into(),
            Some(name) => Style::small(INK).shorten(name, 44),
            None if count > 2 => format!("Player {}", seat.0 + 1),
            None => "Chain".into(),
        };
        draw_chain(canvas, place(seat.index() + 1), &title, ship, seat);
    }
    let (legend, keys) = if is_upright { (first, second) } else { (second, first) };
    draw_legend(canvas, legend);
    match (play.role(), count) {
        (Role::Live, _) if play.is_online() => hud::draw_solo_controls(canvas, keys, context),
        (Role::Live, 2) => hud::draw_solo_controls(canvas, keys, context),
        (Role::Live, _) => draw_pair_keys(canvas, keys, context),
        _ => {}
    }
}

/// Draws both players' keys, side by side if the area is wide.
pub(in crate::view) fn draw_pair_keys(canvas: &mut Canvas, area: Rect, context: &Context) {
    for (index, hints) in PAIR_HINTS.into_iter().enumerate() {
        let stacked = Rect { h: area.h.min(2 * GAUGE_HEIGHT + GAP), ..area }.row(index, 2, GAP);
        let place = if area.w > 200 { area.column(index, 2, GAP) } else { stacked };
        hud::draw_keys(canvas, place, &format!("Player {} keys", index + 1), hints, context);
    }
}

/// Draws a bar that is `part` of `whole` full.
pub(in crate::view) fn draw_bar(canvas: &mut Canvas, area: Rect, part: u32, whole: u32, color: Color) {
    canvas.fill(area, INK);
    let inside = area.inset(1);
    canvas.fill(inside, DUSK);
    let w = (u64::from(part.min(whole)) * inside.w as u64).div_ceil(whole.max(1).into()) as i32;
    canvas.gradient(Rect { w, ..inside }, color.lighter(110), color.darker(40));
}

/// Draws a colour's mark on a tile of that colour, or an empty socket.
pub(in crate::view) fn draw_link(canvas: &mut Canvas, center: Point, colour: Option<Colour>) {
    let tile = Rect::around(center, 14, 14);
    let [dark, middle, _] = colour.map_or([INK, DUSK, DUSK], sprites::shades);
    canvas.rounded(tile, 3, middle);
    canvas.rounded(tile.inset(1), 2, dark.darker(70));
    for (x, y) in (0..16).map(|index| (index % 4, index / 4)) {
        if colour.is_some_and(|colour| sprites::is_in_mark(colour, x, y)) {
            canvas.fill(Rect::new(tile.x + 3 + 2 * x, tile.y + 3 + 2 * y, 2, 2), WHITE);
        }
    }
}

fn heat(factor: u8) -> Color {
    YELLOW.mix(PINK, factor.saturating_sub(1).saturating_mul(36))
}

fn draw_multiplier(canvas: &mut Canvas, area: Rect, battle: &Battle) {
    draw_panel(canvas, area);
    let (mut inside, factor) = (area.inset_by(8, 5), battle.multiplier.factor);
    canvas.text("Multiplier", inside.cut_top(11), Style::small(MIST).centered());
    let left = if factor > 1 { battle.multiplier.left } else { 0 };
    draw_bar(canvas, inside.cut_bottom(6), left, MULTIPLIER_TICKS, heat(factor));
    canvas.text(&format!("×{factor}"), inside, Style::heading(heat(factor), 3));
}

fn draw_chain(canvas: &mut Canvas, area: Rect, title: &str, ship: &Ship, seat: Seat) {
    draw_panel(canvas, area);
    let mut inside = area.inset_by(8, 5);
    let weapon = match ship.weapon {
        Weapon::Cannon => None,
        Weapon::Wide => Some(sprites::prize(Prize::Wide)),
        Weapon::Laser => Some(sprites::prize(Prize::Laser)),
        Weapon::Bomb => Some(sprites::prize(Prize::Bomb)),
    };
    let heading = inside.cut_top(11);
    canvas.text(title, heading, Style::small(sprites::ship_color(seat)));
    canvas.text(weapon.map_or("Cannon", |prize| prize.0), heading, Style::small(CLOUD).right());
    let color = weapon.map_or(DUSK, |prize| sprites::shades(prize.2)[1]);
    draw_bar(canvas, inside.cut_bottom(6), ship.weapon_left, ship.weapon_ticks(), color);
    let mut links = inside.centered(28 + 17 * i32::from(ship.chain_length()), inside.h);
    for link in 0..ship.chain_length() {
        let colour = ship.chain.filter(|chain| link < chain.length).map(|chain| chain.colour);
        draw_link(canvas, links.cut_left(17).center(), colour);
    }
    canvas.lettering("▶", links.cut_left(12), Style::small(STEEL).centered());
    match ship.chain.map(|chain| sprites::prize(chain.colour.prize()).1) {
        Some(picture) => canvas.sprite(picture, picture.centered_on(links.center())),
        None => drop(canvas.lettering("?", links, Style::bold(STEEL).centered())),
    }
}

/// Which colour wins which prize: a line each, or all in one line of a wide area.
fn draw_legend(canvas: &mut Canvas, room: Rect) {
    let is_wide = room.w > 200;
    let area = Rect { h: if is_wide { 1 } else { 4 } * LEGEND_LINE + 10, ..room };
    if area.h > room.h {
        return;
    }
    draw_panel(canvas, area);
    for (index, colour) in Colour::ALL.into_iter().enumerate() {
        let inside = area.inset_by(6, 5);
        let mut line = if is_wide { inside.column(index, 4, 0) } else { inside.row(index, 4, 0) };
        let (name, picture, _) = sprites::prize(colour.prize());
        draw_link(canvas, line.cut_left(18).center(), Some(colour));
        canvas.sprite(picture, picture.centered_on(line.cut_left(if is_wide { 15 } else { 22 }).center()));
        canvas.text(name, line, Style::small(CLOUD));
    }
}
