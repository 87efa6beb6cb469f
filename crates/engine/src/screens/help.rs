//! How to play: a game's lessons and controls on one screen.

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::ui::{GAP, Item, Menu, Screen, draw_hints, draw_page, draw_panel};
use crate::{Context, Help, Lesson, Scene, Transition};

/// Opens the page of the game whose scenes are open.
pub(crate) fn help(context: &Context) -> Transition {
    context.game().map_or(Transition::Stay, |game| {
        Transition::push(HelpPage { help: game.help(), menu: Menu::default() })
    })
}

struct HelpPage {
    help: Help,
    menu: Menu,
}

/// A page's lone Close button, and the rest of its body.
pub(super) fn close_button(screen: Screen) -> ([Item<()>; 1], Rect) {
    let mut body = screen.body();
    let close = body.cut_bottom(screen.button_height()).centered(168, screen.button_height());
    body.cut_bottom(GAP);
    ([Item::button((), "Close").at(close)], body)
}

impl Scene for HelpPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let closed = self.menu.handle(&close_button(context.screen()).0, input, context);
        closed.map_or_else(|| context.back_on(input), |_| Transition::Pop)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let screen = context.screen();
        let (close, mut body) = close_button(screen);
        draw_page(canvas, "How to play", context);
        if !screen.is_touch() && !self.help.hints.is_empty() {
            let keys = body.cut_bottom(if screen.is_upright() { 72 } else { 42 });
            body.cut_bottom(GAP);
            draw_panel(canvas, keys);
            draw_hints(canvas, keys.inset_by(8, 6), self.help.hints, context);
        }
        let count = self.help.lessons.len();
        for (index, lesson) in self.help.lessons.iter().enumerate() {
            let card = if screen.is_upright() {
                body.row(index, count, GAP)
            } else {
                body.column(index, count, GAP)
            };
            draw_lesson(canvas, card, lesson, context);
        }
        self.menu.draw(&close, canvas, context);
    }
}

fn draw_lesson(canvas: &mut Canvas, card: Rect, lesson: &Lesson, context: &Context) {
    draw_panel(canvas, card);
    let mut words = card.inset(6);
    let picture = if context.screen().is_upright() {
        words.cut_left(128)
    } else {
        words.cut_top((words.h - 100).max(100))
    };
    canvas.rounded(picture, 3, palette::INK);
    canvas.clipped(picture, |canvas| (lesson.picture)(canvas, picture, context));
    let mut words = Rect { h: words.h - 4, ..words.inset_by(4, 0).moved(2, 4) };
    canvas.text(lesson.heading, words.cut_top(18), Style::bold(context.accent()));
    canvas.paragraph(lesson.text, words, Style::body(palette::CLOUD));
}
