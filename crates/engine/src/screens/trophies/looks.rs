//! The looks in the trophy room.

use crate::gfx::{Canvas, Point, Rect, Style, palette, wave};
use crate::ui::Icon;
use crate::{Context, Game, Look};

fn is_chosen(game: &dyn Game, look: &Look, context: &Context) -> bool {
    context.look(game.name(), look.kind) == look.name
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, game: &dyn Game, look: &Look, context: &Context) {
    let (is_open, is_chosen) = (context.is_unlocked(game.name(), look), is_chosen(game, look, context));
    let mut picture = area.inset(3);
    let mut words = picture.cut_bottom(27);
    canvas.gradient(picture, palette::INK, context.accent().darker(190));
    canvas.clipped(picture, |canvas| match look.tune {
        Some(_) => draw_tune(canvas, picture, if is_chosen { context.clock() } else { 0 }, context),
        None => (look.picture)(canvas, picture, context),
    });
    if !is_open {
        canvas.fill(picture, palette::INK.alpha(165));
        Icon::LOCK.draw(canvas, picture.center(), 2);
    } else if is_chosen {
        canvas.rounded_gradient(words, 2, context.accent().darker(110), context.accent().darker(170));
        Icon::TICK.draw(canvas, Point::new(picture.right() - 9, picture.y + 9), 1);
    }
    let name = Style::bold(if is_open { palette::WHITE } else { palette::MIST })
        .centered()
        .or_small(look.name, words.w);
    canvas.text(look.name, words.cut_top(16), name);
    canvas.text(look.kind, words.moved(0, -1), Style::small(palette::CLOUD).centered());
}

/// Bars that dance, as on a stereo.
fn draw_tune(canvas: &mut Canvas, area: Rect, ticks: u32, context: &Context) {
    const BARS: usize = 9;
    let (mut room, color) = (area.inset_by(6, 0), context.accent());
    room.cut_bottom(4);
    for index in 0..BARS {
        let height = room.h / 2 + wave(ticks + 17 * index as u32, 34 + 5 * (index as u32 % 4), room.h / 3);
        canvas.gradient(room.column(index, BARS, 2).cut_bottom(height), color.lighter(60), color.darker(130));
    }
    Icon::MUSIC.draw(canvas, area.center(), 2);
}

pub(super) fn caption(game: &dyn Game, look: &Look, context: &Context) -> (String, String) {
    match game.goals().iter().find(|goal| look.goal == Some(goal.name)) {
        Some(goal) if !context.is_unlocked(game.name(), look) => {
            (format!("Locked: earn {}", goal.title), goal.text.into())
        }
        _ if is_chosen(game, look, context) => {
            ("In use".into(), "A look never changes how a game plays.".into())
        }
        _ => ("Unlocked".into(), "Choose it, and it is yours in every mode.".into()),
    }
}
