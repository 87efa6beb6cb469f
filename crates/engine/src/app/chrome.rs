//! What stands over every scene: the Back and Sound buttons, and notices.

use std::collections::VecDeque;

use crate::Context;
use crate::gfx::{Canvas, Rect, Role, Style, palette};
use crate::input::{Action, Input};
use crate::ui::{Item, Toolbar};

/// A notice stays for this long, and a tick more for each character.
const NOTICE_TICKS: usize = 200;
/// Further notices wait their turn, up to a limit.
const NOTICES_SHOWN: usize = 3;
const MOST_NOTICES: usize = 16;

#[derive(Default)]
pub(super) struct Chrome {
    toolbar: Toolbar,
    /// Each with the ticks that it has left.
    notices: VecDeque<(String, usize)>,
}

impl Chrome {
    fn buttons(context: &Context) -> Vec<Item<Action>> {
        let (icon, label) =
            if context.audio().is_muted() { ("🔇", "Sound off") } else { ("🔊", "Sound on") };
        let [back, _, _, sound] = context.screen().corners();
        let mut buttons = vec![Item::tool(Action::MUTE, icon, label).quiet().at(sound)];
        buttons.extend(
            context.place().has_back().then(|| Item::tool(Action::BACK, "◀", "Back").quiet().at(back)),
        );
        buttons
    }

    /// The input as the scene should get it, if it should.
    pub fn filter(&mut self, input: &Input, context: &Context) -> Option<Input> {
        self.toolbar.translate(&Self::buttons(context), input)
    }

    pub fn notify(&mut self, text: &str) {
        let text: String = text.replace('\n', " ").chars().take(200).collect();
        self.notices.retain(|(known, _)| *known != text);
        self.notices.push_front((text.clone(), NOTICE_TICKS + text.len()));
        self.notices.truncate(MOST_NOTICES);
    }

    pub fn tick(&mut self) {
        for (_, left) in self.notices.iter_mut().take(NOTICES_SHOWN) {
            *left -= 1;
        }
        self.notices.retain(|&(_, left)| left > 0);
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.toolbar.draw(&Self::buttons(context), canvas, context);
        let style = Style::body(palette::LIGHT_YELLOW).centered();
        let top = if context.screen().is_upright() { context.screen().bar_height() } else { 2 };
        let mut column = Rect { y: top, ..canvas.bounds().centered(352, 200) };
        for (text, _) in self.notices.iter().take(NOTICES_SHOWN) {
            let lines = style.wrap(text, column.w - 12).len() as i32;
            let area = column.cut_top(lines * 14 + 9);
            column.cut_top(2);
            canvas.note(Role::Notice, area, text);
            canvas.unspoken(|canvas| {
                canvas.cover(area);
                canvas.rounded(area, 3, palette::DARK_YELLOW);
                canvas.rounded(area.inset(1), 2, palette::NIGHT);
                canvas.paragraph(text, area.inset_by(6, 5), style);
            });
        }
    }
}
