//! Showing which keys do what, as the player has bound them.

use crate::Context;
use crate::gfx::{Canvas, Point, Rect, Style, palette};
use crate::input::Action;

/// Some actions, and a word for what they do: `(&[Action::LEFT, Action::RIGHT], "Move")`.
pub type Hint = (&'static [Action], &'static str);

pub(super) const BACK: &[Hint] = &[(&[Action::CANCEL], "Back")];
const LINE: i32 = 15;
const STYLE: Style = Style::small(palette::MIST).shadowed();

/// Draws key caps with their words, or nothing on a touch screen.
///
/// An area narrower than 200 gets a hint a line, 15 pixels each; a wider one gets centred, wrapped lines.
/// Hints that do not fit are left out, so put the important ones first.
pub fn draw_hints(canvas: &mut Canvas, area: Rect, hints: &[Hint], context: &Context) {
    let named = |&(actions, word): &Hint| {
        (actions.iter().filter_map(|&action| context.key_name(action)).collect(), word)
    };
    let is_usable = |(actions, _): &&Hint| !actions.iter().any(|&action| context.online().forbids(action));
    draw_named(canvas, area, hints.iter().filter(is_usable).map(named).collect(), context);
}

/// Draws the line of controls at the foot of a menu: choosing, selecting, and `more`.
pub fn draw_menu_hints(canvas: &mut Canvas, more: &[Hint], context: &Context) {
    let name = |action| context.key_name(action).into_iter().collect();
    let mut hints =
        vec![(["←", "↑", "↓", "→"].map(String::from).into(), "Choose"), (name(Action::CONFIRM), "Select")];
    hints.extend(
        more.iter().map(|&(actions, word)| (actions.iter().flat_map(|&action| name(action)).collect(), word)),
    );
    let footer = context.screen().footer();
    if !context.screen().is_touch() {
        canvas.fill(footer, palette::INK.alpha(170));
    }
    canvas.unspoken(|canvas| draw_named(canvas, Rect { y: footer.y + 3, h: LINE, ..footer }, hints, context));
}

fn draw_named(canvas: &mut Canvas, area: Rect, mut hints: Vec<(Vec<String>, &str)>, context: &Context) {
    hints.retain(|(keys, _)| !keys.is_empty() && !context.screen().is_touch());
    let caps = |keys: &[String]| keys.iter().map(|key| cap_width(key) + 1).sum::<i32>() + 3;
    let width = |(keys, word): &(Vec<String>, &str)| caps(keys) + STYLE.width(word) + 12;
    let is_column = area.w < 200;
    let indent = hints.iter().map(|(keys, _)| caps(keys)).max().unwrap_or(0);
    let mut rest = &hints[..];
    for y in (area.y..area.bottom() - LINE + 2).step_by(LINE as usize) {
        let fits = |&count: &usize| rest[..count].iter().map(width).sum::<i32>() - 12 <= area.w;
        let count = if is_column { 1 } else { (1..=rest.len()).take_while(fits).count().max(1) };
        let Some((line, later)) = rest.split_at_checked(count) else { return };
        let mut x =
            if is_column { area.x } else { area.center().x - line.iter().map(width).sum::<i32>() / 2 + 6 };
        for hint @ (keys, word) in line {
            keys.iter().fold(x, |x, key| draw_cap(canvas, Point::new(x, y), key));
            let lead =
                if is_column { indent.min(area.w - STYLE.width(word)).max(caps(keys)) } else { caps(keys) };
            let room = area.right() - x - lead;
            canvas.text(&STYLE.shorten(word, room), Rect::new(x + lead, y + 1, room, 11), STYLE);
            x += width(hint);
        }
        rest = later;
    }
}

pub(crate) fn cap_width(key: &str) -> i32 {
    (STYLE.width(key) + 6).max(13)
}

/// Returns where the next cap goes.
pub(crate) fn draw_cap(canvas: &mut Canvas, at: Point, key: &str) -> i32 {
    let cap = Rect::new(at.x, at.y, cap_width(key), 13);
    canvas.rounded(cap, 2, palette::DUSK);
    canvas.rounded(Rect { h: 11, ..cap }, 2, palette::SLATE.lighter(14));
    canvas.text(key, Rect { h: 11, ..cap }, Style::small(palette::WHITE).centered());
    cap.right() + 1
}
