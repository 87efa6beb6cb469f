//! A box over a dimmed scene, with a title, some text and buttons.

use super::GAP;
use super::hints::BACK;
use super::panel::draw_ribbon;
use super::{HIGHLIGHT_HEIGHT, draw_highlight};
use super::{Hint, Item, Menu, Screen, draw_board, draw_menu_hints};
use crate::Context;
use crate::context::Highlight;
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;

const PADDING: i32 = 12;
/// The title's ribbon stands this far above the frame, and takes this much of the room inside.
const RIBBON_RISE: i32 = 8;
const TITLE_HEIGHT: i32 = 14;
const LINE_HEIGHT: i32 = 14;
const MOST_HIGHLIGHTS: usize = 4;
const TEXT: Style = Style::body(palette::CLOUD).centered();
/// A result that fits one line is written large.
const RESULT: Style = Style::heading(palette::WHITE, 2);
const RESULT_HEIGHT: i32 = 20;

/// A question or a result. Its owner keeps it, hands it all input while it is open, and draws it last.
#[derive(Clone)]
pub struct Dialog<Id> {
    title: String,
    text: String,
    facts: Vec<(String, String)>,
    highlights: Vec<Highlight>,
    items: Vec<Item<Id>>,
    menu: Menu,
    hints: &'static [Hint],
    has_had_press: bool,
}

struct Layout<Id> {
    frame: Rect,
    words: Rect,
    facts: Rect,
    fact_columns: usize,
    highlights: Rect,
    items: Vec<Item<Id>>,
}

impl<Id: Clone> Dialog<Id> {
    /// A dialog with the focus on the first button. The buttons need no places.
    pub fn new(title: impl Into<String>, text: impl Into<String>, items: Vec<Item<Id>>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            facts: Vec::new(),
            highlights: Vec::new(),
            items,
            menu: Menu::default(),
            hints: BACK,
            has_had_press: false,
        }
    }

    /// The same, with the focus on the button at this index.
    pub fn focused_on(self, index: usize) -> Self {
        Self { menu: Menu::focused_on(index), ..self }
    }

    /// The same, with a table of names and values under the text.
    pub(crate) fn with_facts(self, facts: Vec<(String, String)>) -> Self {
        Self { facts, ..self }
    }

    /// The same, with as many of these as fit beside the facts, or above them.
    pub(crate) fn with_highlights(self, mut highlights: Vec<Highlight>) -> Self {
        highlights.truncate(MOST_HIGHLIGHTS);
        Self { highlights, ..self }
    }

    /// The same, naming these keys instead of Back.
    pub(crate) fn with_hints(self, hints: &'static [Hint]) -> Self {
        Self { hints, ..self }
    }

    /// The button that this input chooses.
    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Id> {
        // The second half of the double click that opened it is not meant for it.
        if input.press_at().is_some()
            && !std::mem::replace(&mut self.has_had_press, true)
            && context.guard_mut().is_second_click()
        {
            return None;
        }
        let chosen = self.menu.handle(&self.layout(context.screen()).items, input, context)?;
        context.guard_mut().change_screen();
        Some(chosen.id)
    }

    /// Dims the canvas and draws the dialog in its middle.
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { frame, mut words, facts, fact_columns, mut highlights, items } =
            self.layout(context.screen());
        draw_box(canvas, frame, self.hints, context);
        draw_ribbon(
            canvas,
            Rect { y: frame.y - RIBBON_RISE, h: 24, ..frame.inset_by(4, 0) },
            &self.title,
            context.accent(),
        );
        words.cut_top(TITLE_HEIGHT);
        if self.has_large_text(words.w) {
            canvas.text(&self.text, words.cut_top(RESULT_HEIGHT), RESULT);
        } else {
            canvas.paragraph(&self.text, words, TEXT);
        }
        for highlight in
            self.highlights.iter().take(((highlights.h + GAP) / (HIGHLIGHT_HEIGHT + GAP)) as usize)
        {
            draw_highlight(canvas, highlights.cut_top(HIGHLIGHT_HEIGHT), highlight, context);
            highlights.cut_top(GAP);
        }
        for (index, (name, value)) in self.facts.iter().enumerate() {
            let column = facts.inset_by(8, 0).column(index % fact_columns, fact_columns, 24);
            let line =
                Rect { y: facts.y + (index / fact_columns) as i32 * LINE_HEIGHT, h: LINE_HEIGHT, ..column };
            if (index / fact_columns).is_multiple_of(2) {
                canvas.fill(line.inset_by(-5, 0), palette::DUSK.alpha(150));
            }
            canvas.text(name, line, Style::body(palette::MIST));
            canvas.text(value, line, Style::bold(palette::WHITE).right());
        }
        self.menu.draw(&items, canvas, context);
    }

    fn is_result(&self) -> bool {
        !self.highlights.is_empty() || !self.facts.is_empty()
    }

    fn has_large_text(&self, width: i32) -> bool {
        self.is_result() && !self.text.is_empty() && RESULT.width(&self.text) + 4 <= width
    }

    fn layout(&self, screen: Screen) -> Layout<Id> {
        let (count, is_result) = (self.items.len(), self.is_result());
        let is_beside = !screen.is_upright() && !self.highlights.is_empty() && !self.facts.is_empty();
        let is_wide = !screen.is_upright()
            && (self.facts.len() > 6 || count > 8 || (is_result && count > 4) || is_beside);
        let columns = match count {
            5.. if is_result && is_wide => count.div_ceil(2).min(5),
            7.. if is_result => 3,
            9.. if is_wide => 3,
            0 | 1 => 1,
            3 | 5 if is_result => 2,
            3 => 1,
            5 if !screen.is_touch() => 1,
            _ => 2,
        };
        let (width, fact_columns) = match (is_wide, is_result) {
            (true, true) => (492, if is_beside { 1 } else { 2 }),
            (true, false) => (440, 2),
            (false, true) => (340, 1),
            (false, false) => (310, 1),
        };
        let text = if self.has_large_text(width - 2 * PADDING) {
            RESULT_HEIGHT
        } else {
            TEXT.wrap(&self.text, width - 2 * PADDING).len() as i32 * LINE_HEIGHT
        };
        let facts = self.facts.len().div_ceil(fact_columns) as i32 * LINE_HEIGHT;
        let rows = count.div_ceil(columns);
        // Upright, the corner buttons stand in the way of a high frame.
        let top = RIBBON_RISE + if screen.is_upright() { screen.bar_height() } else { 2 };
        let fixed = TITLE_HEIGHT
            + text
            + 12
            + screen.stack_height(rows)
            + 2 * PADDING
            + if is_beside { 0 } else { facts };
        let fitting = (screen.bounds().h - top - 4 - fixed).max(0) / (HIGHLIGHT_HEIGHT + GAP);
        let highlights = fitting.min(self.highlights.len() as i32) * (HIGHLIGHT_HEIGHT + GAP);
        let middle = if is_beside { facts.max(highlights - GAP) } else { facts + highlights };
        let words = TITLE_HEIGHT + text + middle + if text + middle > 0 { 12 } else { 0 };
        let mut frame = screen.bounds().centered(width, words + screen.stack_height(rows) + 2 * PADDING);
        frame.y = frame.y.max(top.min(screen.bounds().h - frame.h - 2));
        let mut buttons = frame.inset(PADDING);
        let words = buttons.cut_top(words);
        let mut facts = Rect { y: words.y + TITLE_HEIGHT + text + GAP, h: middle, ..words };
        let highlights = if is_beside { facts.cut_right(268) } else { facts.cut_top(highlights) };
        // A row that is not full comes first, so that the main buttons are the widest.
        let missing = rows * columns - count;
        let place = |(index, item): (usize, &Item<Id>)| {
            let (row, column, across) = match index + missing {
                cell if cell < columns => (0, index, columns - missing),
                cell => (cell / columns, cell % columns, columns),
            };
            // Under a finger, a result's many buttons have no room for an icon beside the label, but above it.
            let item = if is_result && screen.is_touch() { item.clone().lessened() } else { item.clone() };
            item.at(buttons.row(row, rows, GAP).column(column, across, GAP))
        };
        Layout {
            frame,
            words,
            facts,
            fact_columns,
            highlights,
            items: self.items.iter().enumerate().map(place).collect(),
        }
    }
}

/// Dims the canvas, and draws an empty dialog with its keys at the foot.
pub(crate) fn draw_box(canvas: &mut Canvas, frame: Rect, hints: &[Hint], context: &Context) {
    canvas.fill(canvas.bounds(), palette::INK.alpha(150));
    if !context.screen().is_touch() {
        canvas.cover(context.screen().footer());
        canvas.fill(context.screen().footer(), palette::INK);
        draw_menu_hints(canvas, hints, context);
    }
    canvas.cover(Rect { y: frame.y - RIBBON_RISE, h: frame.h + RIBBON_RISE + 2, ..frame.inset(-2) });
    canvas.rounded_frame(frame.inset(-4).moved(0, 3), 10, 8, palette::INK.alpha(110));
    draw_board(canvas, frame.inset(-2), context.accent());
    canvas.begin_dialog();
}
