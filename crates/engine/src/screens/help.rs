//! How to play: a game's lessons and controls on one screen.

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::ui::{GAP, Icon, Item, Legend, Menu, Screen, draw_board, draw_page, draw_panel};
use crate::{Context, Help, Lesson, Scene, Transition};

const TEXT: Style = Style::body(palette::CLOUD);
const PICTURE_HEIGHT: i32 = 100;

/// Opens the help of the mode that is being played, or else that of the game whose scenes are open.
pub(crate) fn help(of_mode: Option<Help>, context: &Context) -> Transition {
    let Some(game) = context.game() else { return Transition::Stay };
    let (help, offers_lesson) =
        (of_mode.unwrap_or_else(|| game.chosen_help(context)), game.tutorial(context).is_some());
    Transition::push(HelpPage {
        help,
        offers_lesson: offers_lesson && of_mode.is_none(),
        menu: Menu::default(),
    })
}

struct HelpPage {
    help: Help,
    /// Not over a paused run, which the lesson's Play would bury.
    offers_lesson: bool,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Close,
    Lesson,
}

/// A page's lone Close button, and the rest of its body.
pub(super) fn close_button(screen: Screen) -> ([Item<()>; 1], Rect) {
    let mut body = screen.body();
    let close = body.cut_bottom(screen.button_height()).centered(168, screen.button_height());
    body.cut_bottom(GAP);
    ([Item::button((), "Close").at(close)], body)
}

impl HelpPage {
    fn layout(&self, screen: Screen) -> (Vec<Item<Id>>, Rect) {
        let ([close], body) = close_button(screen);
        if !self.offers_lesson {
            return (vec![close.map(|()| Id::Close)], body);
        }
        let foot = close.area.centered(340, close.area.h);
        let lesson = Item::button(Id::Lesson, "Play the lesson").with_icon(Icon::LESSON).primary();
        (vec![close.map(|()| Id::Close).at(foot.column(1, 2, GAP)), lesson.at(foot.column(0, 2, GAP))], body)
    }

    /// Draws the keys or the gestures at the foot of `body`, and takes their room.
    fn draw_controls(&self, canvas: &mut Canvas, body: &mut Rect, context: &Context) {
        let legend = if context.screen().is_touch() {
            Legend::of_gestures(self.help.gestures)
        } else {
            Legend::of_keys(self.help.hints, context)
        };
        let height = legend.height(body.w - 16).min(if context.screen().is_upright() { 75 } else { 30 });
        if height > 0 {
            let area = body.cut_bottom(height + 10);
            body.cut_bottom(GAP);
            draw_panel(canvas, area);
            legend.draw(canvas, area.inset_by(8, 5).moved(0, 1));
        }
    }
}

impl Scene for HelpPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.handle(&self.layout(context.screen()).0, input, context).map(|chosen| chosen.id) {
            Some(Id::Close) => Transition::Pop,
            Some(Id::Lesson) => super::lesson::lesson(context).replacing(),
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let screen = context.screen();
        let (buttons, mut body) = self.layout(screen);
        draw_page(canvas, "How to play", context);
        self.draw_controls(canvas, &mut body, context);
        let count = self.help.lessons.len();
        let texts: Vec<_> = self.help.lessons.iter().map(|lesson| lesson.words.say(context)).collect();
        let card = |index| {
            if screen.is_upright() { body.row(index, count, GAP) } else { body.column(index, count, GAP) }
        };
        let most_lines = texts.iter().map(|text| TEXT.wrap(text, card(0).w - 20).len()).max().unwrap_or(0);
        for (index, (lesson, text)) in self.help.lessons.iter().zip(&texts).enumerate() {
            draw_lesson(canvas, card(index), (index, lesson, text), 24 + 14 * most_lines as i32, context);
        }
        self.menu.draw(&buttons, canvas, context);
    }
}

/// Draws a numbered card. Sideways, its words get `words_height` and its picture the rest.
fn draw_lesson(
    canvas: &mut Canvas,
    card: Rect,
    (index, lesson, text): (usize, &Lesson, &str),
    words_height: i32,
    context: &Context,
) {
    draw_board(canvas, card, context.accent());
    let (mut words, is_upright) = (card.inset(5), context.screen().is_upright());
    let picture = if is_upright {
        words.cut_left(128)
    } else {
        words.cut_top((words.h - words_height).max(PICTURE_HEIGHT))
    };
    canvas.rounded_gradient(picture, 3, palette::INK, palette::INK.mix(context.accent(), 36));
    canvas.clipped(picture, |canvas| (lesson.picture)(canvas, picture, context));
    let mut words = words.inset_by(5, 0).moved(i32::from(is_upright) * 3, 0);
    if is_upright {
        words = words.centered(words.w, words.h.min(22 + 14 * TEXT.wrap(text, words.w).len() as i32));
    }
    let mut heading = words.cut_top(22);
    let badge = heading.cut_left(15).centered(15, 15);
    canvas.rounded(badge, 7, context.accent());
    canvas.lettering(&(index + 1).to_string(), badge, Style::title(palette::INK, 1).centered());
    heading.cut_left(5);
    canvas.text(lesson.heading, heading, Style::bold(context.accent().lighter(70)));
    canvas.paragraph(text, words, TEXT);
}
