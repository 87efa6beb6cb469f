//! Showing which keys do what, as the player has bound them.

use crate::Context;
use crate::gfx::{Canvas, Point, Rect, Style, palette};
use crate::input::Action;

/// Some actions, and a word for what they do: `(&[Action::LEFT, Action::RIGHT], "Move")`.
pub type Hint = (&'static [Action], &'static str);

pub(super) const BACK: &[Hint] = &[(&[Action::CANCEL], "Back")];
const LINE: i32 = 15;
/// The space between hints in a line.
const SPACE: i32 = 12;
/// A narrower area gets a hint a line.
const COLUMN_BELOW: i32 = 200;
const STYLE: Style = Style::small(palette::CLOUD).shadowed();

/// Draws key caps with their words, or nothing on a touch screen.
///
/// An area narrower than 200 gets a hint a line, 15 pixels each; a wider one gets centred, wrapped lines.
/// Hints that do not fit are left out, so put the important ones first.
pub fn draw_hints(canvas: &mut Canvas, area: Rect, hints: &[Hint], context: &Context) {
    let is_usable = |(actions, _): &Hint| !actions.iter().any(|&action| context.online().forbids(action));
    let usable: Vec<_> = hints.iter().copied().filter(is_usable).collect();
    Legend::of_keys(&usable, context).draw(canvas, area);
}

/// Draws the line of controls at the foot of a menu: choosing, selecting, and `more`.
pub fn draw_menu_hints(canvas: &mut Canvas, more: &[Hint], context: &Context) {
    if context.screen().is_touch() {
        return;
    }
    let mut legend = Legend::of_keys(&[&[(&[Action::CONFIRM][..], "Select")], more].concat(), context);
    legend.0.insert(0, (["←", "↑", "↓", "→"].map(String::from).into(), "Choose"));
    let footer = context.screen().footer();
    canvas.fill(footer, palette::INK.alpha(170));
    canvas.unspoken(|canvas| legend.draw(canvas, Rect { y: footer.y + 3, h: LINE, ..footer }));
}

/// Some caps, and a word for what they do.
type Named = (Vec<String>, &'static str);

/// The keys or gestures that apply, in the player's own terms.
pub(crate) struct Legend(Vec<Named>);

impl Legend {
    /// The hints whose actions have a key, and none on a touch screen.
    pub fn of_keys(hints: &[Hint], context: &Context) -> Self {
        let named = |&(actions, word): &Hint| -> Named {
            (actions.iter().filter_map(|&action| context.key_name(action)).collect(), word)
        };
        Self(
            hints
                .iter()
                .map(named)
                .filter(|(keys, _)| !keys.is_empty() && !context.screen().is_touch())
                .collect(),
        )
    }

    pub fn of_gestures(gestures: &[(&str, &'static str)]) -> Self {
        Self(gestures.iter().map(|&(gesture, word)| (vec![gesture.to_owned()], word)).collect())
    }

    /// The height that all of it takes at this width.
    pub fn height(&self, width: i32) -> i32 {
        self.lines(width).len() as i32 * LINE
    }

    fn lines(&self, width: i32) -> Vec<&[Named]> {
        let (mut lines, mut rest) = (Vec::new(), &self.0[..]);
        while !rest.is_empty() {
            let fits = |&count: &usize| width >= COLUMN_BELOW && line_width(&rest[..count]) <= width;
            let (line, later) = rest.split_at((1..=rest.len()).take_while(fits).count().max(1));
            lines.push(line);
            rest = later;
        }
        lines
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let is_column = area.w < COLUMN_BELOW;
        let indent = self.0.iter().map(|(keys, _)| caps_width(keys)).max().unwrap_or(0);
        for (y, line) in (area.y..area.bottom() - LINE + 2).step_by(LINE as usize).zip(self.lines(area.w)) {
            let mut x = if is_column { area.x } else { area.center().x - line_width(line) / 2 };
            for (keys, word) in line {
                keys.iter().fold(x, |x, key| draw_cap(canvas, Point::new(x, y), key));
                let least = if is_column { indent.min(area.w - STYLE.width(word)) } else { 0 };
                let left = x + caps_width(keys).max(least);
                let room = area.right() - left;
                canvas.text(&STYLE.shorten(word, room), Rect::new(left, y + 1, room, 11), STYLE);
                x = left + STYLE.width(word) + SPACE;
            }
        }
    }
}

fn caps_width(keys: &[String]) -> i32 {
    keys.iter().map(|key| cap_width(key) + 1).sum::<i32>() + 3
}

fn line_width(line: &[Named]) -> i32 {
    line.iter().map(|(keys, word)| caps_width(keys) + STYLE.width(word) + SPACE).sum::<i32>() - SPACE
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
