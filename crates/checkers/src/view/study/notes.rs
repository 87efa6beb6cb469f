//! The page on which a move gets its comment and its mark, and its variation is promoted or deleted.

use engine::Context;
use engine::gfx::{Canvas, Rect, palette};
use engine::input::{Action, Input, Key};
use engine::ui::{Confirm, Item, Keyboard, Menu, Stroke, draw_page, draw_panel};

use super::layout::place_buttons;
use super::place::Place;
use super::text_box::TextBox;
use crate::pdn::{Mark, NodeId, Notes};
use crate::view::board::{Grid, draw_diagram, draw_message};

const GAP: i32 = 4;
/// The marks from the best move to the worst.
const MARKS: [Mark; 6] = [Mark(3), Mark(1), Mark(5), Mark::DUBIOUS, Mark::MISTAKE, Mark::BLUNDER];

pub(super) struct NotesPage {
    comment: TextBox,
    menu: Menu,
    keyboard: Option<Keyboard>,
    deleting: Option<Confirm>,
    /// Whether the key that opened the page may still type its own letter.
    pub is_opening: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Comment,
    Mark(Mark),
    Promote,
    Delete,
    Done,
}

struct Layout {
    board: Option<Rect>,
    /// The words that cannot be edited: a variation's preface, and remarks in brackets.
    others: Option<Rect>,
    comment: Rect,
    keyboard: Rect,
    items: Vec<Item<Id>>,
}

fn other_words(notes: &Notes) -> String {
    let mut others = notes.clone();
    others.set_comment("");
    others.words()
}

impl NotesPage {
    pub fn new(place: &Place) -> Self {
        let comment = TextBox::new(place.notebook().notes(place.node).comment());
        Self { comment, menu: Menu::default(), keyboard: None, deleting: None, is_opening: false }
    }

    fn layout(&self, place: &Place, context: &Context) -> Layout {
        let (screen, notes) = (context.screen(), place.notebook().notes(place.node));
        let mut body = screen.body();
        if self.keyboard.is_some() {
            let (width, height) = Keyboard::size(screen);
            let keyboard = body.cut_bottom(height + GAP).cut_bottom(height).centered(width, height);
            return Layout { board: None, others: None, comment: body, keyboard, items: Vec::new() };
        }
        let board = if screen.is_upright() {
            body.cut_top((body.h * 9 / 20).min(body.w))
        } else {
            body.cut_left(body.h.min(body.w * 9 / 20))
        };
        let is_move = place.node != NodeId::ROOT;
        let actions = vec![
            Item::button(Id::Promote, "Promote").enabled(place.notebook().variation_of(place.node).is_some()),
            Item::button(Id::Delete, "Delete").enabled(is_move),
            Item::button(Id::Done, "Done"),
        ];
        let mark = |mark| {
            Item::button(Id::Mark(mark), mark.to_string()).enabled(is_move).lit(notes.marks.contains(&mark))
        };
        let actions = place_buttons(actions, 3, screen.button_height(), &mut body);
        let marks = place_buttons(MARKS.map(mark).into(), MARKS.len(), screen.button_height(), &mut body);
        let others = (!other_words(notes).is_empty()).then(|| body.cut_bottom(body.h * 2 / 5).inset_by(0, 2));
        let comment = body.inset_by(0, 2);
        let items =
            std::iter::once(Item::region(Id::Comment).at(comment)).chain(marks).chain(actions).collect();
        Layout { board: Some(board.inset(6)), others, comment, keyboard: Rect::default(), items }
    }

    /// Changes the notebook as the input asks. Returns whether the page stays open.
    pub fn handle(&mut self, input: &Input, place: &mut Place, context: &mut Context) -> bool {
        self.is_opening &= !input.is_any_press();
        if self.is_opening && input.typed().is_some() {
            return true;
        } else if let Some(question) = &mut self.deleting {
            let Some(is_sure) = question.handle(input, context) else { return true };
            self.deleting = None;
            if is_sure {
                let before = place.sheet.notebook.delete(place.node);
                place.follow(before, context);
            }
            return !is_sure;
        }
        let layout = self.layout(place, context);
        let stays_open = self.edit(input, &layout, place, context);
        place.sheet.notebook.notes_mut(place.node).set_comment(&self.comment.text);
        stays_open
    }

    fn edit(&mut self, input: &Input, layout: &Layout, place: &mut Place, context: &mut Context) -> bool {
        let has_focus = self.menu.focus(&layout.items) == Some(&Id::Comment);
        if let Some(at) = input.press_at().filter(|&at| layout.comment.contains(at)) {
            self.comment.point_at(at, layout.comment);
        }
        if self.comment.handle(input, layout.comment, has_focus) {
            self.menu.focus_on(0);
            return true;
        } else if let Some(keyboard) = &mut self.keyboard {
            match keyboard.handle(layout.keyboard, input, context) {
                Some(Stroke::Letter(letter)) => self.comment.insert(letter),
                Some(Stroke::Erase) => self.comment.erase(),
                None if !input.pressed(Action::CANCEL) => return true,
                _ => self.keyboard = None,
            }
            self.match_case();
            return true;
        }
        let notebook = &mut place.sheet.notebook;
        match self.menu.handle(&layout.items, input, context).map(|chosen| chosen.id) {
            Some(Id::Comment) if input.key() == Some(Key::Enter) => return false,
            Some(Id::Comment) if context.screen().is_touch() || input.pointer().is_none() => {
                self.keyboard = Some(Keyboard::for_name());
                self.match_case();
            }
            Some(Id::Mark(mark)) => {
                let notes = notebook.notes_mut(place.node);
                notes.set_signs(Some(mark).filter(|mark| !notes.marks.contains(mark)));
            }
            Some(Id::Promote) => {
                notebook.promote(place.node);
                self.comment = TextBox::new(notebook.notes(place.node).comment());
                return false;
            }
            Some(Id::Delete) => {
                self.deleting =
                    Some(Confirm::new("Delete?", "This move goes, with all the moves and notes after it."));
            }
            Some(Id::Done) => return false,
            Some(Id::Comment) | None => return !input.pressed(Action::CANCEL),
        }
        true
    }

    fn match_case(&mut self) {
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.set_capital(self.comment.starts_sentence());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, place: &Place, context: &Context) {
        let (layout, notebook) = (self.layout(place, context), place.notebook());
        draw_page(canvas, "Notes", context);
        let grid =
            Grid::within(layout.board.unwrap_or_default(), notebook.variant(), place.sheet.viewer, context);
        let route = notebook.route(place.node);
        if layout.board.is_some() {
            draw_diagram(canvas, &notebook.position(place.node), grid);
            if let Some(route) = route {
                grid.mark_route(canvas, route, palette::YELLOW);
            }
        }
        let purpose = route.map_or("Comment on the position".into(), |route| {
            format!("Comment on {}", grid.notation.route(route))
        });
        let has_focus = self.keyboard.is_some() || self.menu.focus(&layout.items) == Some(&Id::Comment);
        self.comment.draw(canvas, layout.comment, &purpose, has_focus, context);
        if let Some(area) = layout.others {
            draw_panel(canvas, area);
            draw_message(
                canvas,
                area.inset_by(8, 3),
                &other_words(notebook.notes(place.node)),
                palette::MIST,
            );
        }
        self.menu.draw(&layout.items, canvas, context);
        if let Some(keyboard) = &self.keyboard {
            keyboard.draw(canvas, layout.keyboard, context);
        }
        if let Some(question) = &self.deleting {
            question.draw(canvas, context);
        }
    }
}
