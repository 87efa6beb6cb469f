//! The study board: stepping through a notebook, and trying other moves, with the analyst looking on.

mod commands;
mod drawing;

use engine::gfx::Canvas;
use engine::input::{Action, Input};
use engine::ui::{Confirm, Dialog, Menu};
use engine::{Context, Report, Rules, Scene, Transition};

use super::analysis::Analysis;
use super::editor::{Edit, Editor};
use super::layout::{Target, route};
use super::notes::NotesPage;
use super::place::Place;
use super::{Sheet, open_file};
use crate::pdn::{NodeId, Notebook};
use crate::rules::{Game, Position, read_move};
use crate::view::board::FAULT;
use crate::view::controls::{BRANCH, FIRST, LAST, NEXT, NOTES, PREVIOUS};
use crate::view::preferences::Preferences;
use commands::Id;
use drawing::Layout;

/// The time that a move gets while the game replays itself.
const REPLAY_TICKS: u32 = 60;
/// The move list comes after the board among the items.
const MOVES_ITEM: usize = 1;

/// Opens a game at the position after `plies` of its main line, or at its end.
pub(crate) fn open(sheet: Sheet, plies: usize, context: &mut Context) -> Transition {
    open_line(sheet, NodeId::ROOT, plies, context)
}

/// The same for the line that passes through a node.
pub(crate) fn open_line(sheet: Sheet, through: NodeId, plies: usize, context: &mut Context) -> Transition {
    let page = Place::new(sheet, through, plies).map(|place| StudyPage {
        // The arrow keys step through a game that has moves, and go over the board of one that has none.
        menu: Menu::focused_on(if place.next().is_some() || plies > 0 { MOVES_ITEM } else { 0 }),
        place,
        analysis: Analysis::default(),
        replay_in: None,
        overlay: None,
        has_unsaved_notes: false,
        has_new_moves: false,
    });
    context.or_notify(page.map(Transition::push))
}

struct StudyPage {
    place: Place,
    menu: Menu,
    analysis: Analysis,
    /// While the game replays itself, the ticks until the next move.
    replay_in: Option<u32>,
    overlay: Option<Overlay>,
    /// Whether the player has written anything that is in no PDN file yet.
    has_unsaved_notes: bool,
    /// Whether they have added a move. That is kept like a note, but no question stands in the way of trying one.
    has_new_moves: bool,
}

/// What has the input in place of the board.
enum Overlay {
    More(Dialog<Id>),
    Editor(Editor),
    /// With the notebook as it was before.
    Notes(NotesPage, Notebook),
    Leaving(Confirm),
}

impl StudyPage {
    /// Turns to another sheet. Notes on the old one can still be had as the last notes.
    fn turn_to(&mut self, sheet: Sheet, context: &mut Context) {
        match Place::new(sheet, NodeId::ROOT, 0) {
            Ok(place) => {
                self.keep_notes(context);
                (self.place, self.has_unsaved_notes, self.has_new_moves) = (place, false, false);
            }
            Err(refusal) => self.place.board.say(format!("Cannot study that: {refusal}."), FAULT),
        }
    }

    fn set_up(&mut self, position: Position, context: &mut Context) {
        let mut sheet = Sheet::of(&context.options::<Preferences>().line_from(position));
        if position.variant() == self.place.game.variant() {
            (sheet.viewer, sheet.file) = (self.place.sheet.viewer, self.place.sheet.file.clone());
        }
        self.turn_to(sheet, context);
    }

    fn keep_notes(&self, context: &mut Context) {
        if self.has_unsaved_notes || self.has_new_moves || matches!(self.overlay, Some(Overlay::Notes(..))) {
            self.place.sheet.keep(context);
        }
    }

    fn handle_overlay(&mut self, mut overlay: Overlay, input: &Input, context: &mut Context) -> Transition {
        match &mut overlay {
            Overlay::More(dialog) => {
                if let Some(id) =
                    dialog.handle(input, context).or(input.pressed(Action::CANCEL).then_some(Id::Close))
                {
                    return self.choose(id, context);
                }
            }
            Overlay::Editor(editor) => {
                if let Some(edit) = editor.handle(input, context) {
                    if let Edit::Done(position) = edit {
                        self.set_up(position, context);
                    }
                    return Transition::Stay;
                }
            }
            Overlay::Notes(page, before) => {
                if !page.handle(input, &mut self.place, context) {
                    self.has_unsaved_notes |= !before.has_same_tree(self.place.notebook());
                    self.keep_notes(context);
                    return Transition::Stay;
                }
            }
            Overlay::Leaving(question) => {
                if let Some(saves) = question.handle(input, context) {
                    if saves {
                        self.place.sheet.export(context);
                    }
                    return Transition::Pop;
                }
            }
        }
        self.overlay = Some(overlay);
        Transition::Stay
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Transition {
        match Position::from_any_fen(text, self.place.game.variant()) {
            Ok(position) => self.set_up(position, context),
            Err(error) => match open_file("clipboard", text, context) {
                Some(opened) => return context.or_notify(opened),
                None => self.place.board.say(format!("Not a position: {error}."), FAULT),
            },
        }
        Transition::Stay
    }

    /// The step through the moves that a key, a gamepad's button or the wheel asks for.
    fn step(&self, input: &Input, layout: &Layout) -> Option<Id> {
        let is_on_list = self.menu.focus(&layout.items) == Some(&Id::Moves);
        let way = input.direction().filter(|_| is_on_list).map_or(input.scrolled().signum(), |way| way.x);
        let asked = [
            (Id::Previous, way < 0 || input.repeated(PREVIOUS)),
            (Id::Next, way > 0 || input.repeated(NEXT)),
            (Id::Start, input.pressed(FIRST)),
            (Id::End, input.pressed(LAST)),
            (Id::Replay, is_on_list && input.pressed(Action::CONFIRM)),
            (Id::Notes, input.pressed(NOTES)),
            (Id::Branch, input.pressed(BRANCH)),
        ];
        asked.into_iter().find(|&(_, is_asked)| is_asked).map(|(id, _)| id)
    }

    /// Acts on an input that is not typing, unless it is for the board.
    fn handle_controls(
        &mut self,
        input: &Input,
        layout: &Layout,
        context: &mut Context,
    ) -> Option<Transition> {
        if let Some(id) = self.step(input, layout) {
            let transition = self.choose(id, context);
            if let Some(Overlay::Notes(page, _)) = &mut self.overlay {
                page.is_opening = input.is_keyboard();
            }
            return Some(transition);
        } else if input.pressed(Action::CANCEL) && self.has_unsaved_notes {
            self.overlay =
                Some(Overlay::Leaving(Confirm::new("Save PDN?", "Your notes are in no file yet.")));
            return Some(Transition::Stay);
        } else if input.pressed(Action::CANCEL) {
            return Some(context.back_on(input));
        } else if let Some(node) = input.press_at().and_then(|at| self.move_list(layout.moves).node_at(at)) {
            self.replay_in = None;
            self.place.go_to(node, context);
        }
        match route(input, (&mut self.menu, &layout.items), (self.place.board.cursor(), layout.grid), context)
        {
            Target::Item(id) => {
                // After a click on a step, the arrow keys go on stepping.
                if input.pointer().is_some()
                    && matches!(id, Id::Start | Id::Previous | Id::Next | Id::End | Id::Branch)
                {
                    self.menu.focus_on(MOVES_ITEM);
                }
                Some(self.choose(id, context))
            }
            Target::Nobody => Some(Transition::Stay),
            Target::Board => None,
        }
    }
}

impl Scene for StudyPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(overlay) = self.overlay.take() {
            return self.handle_overlay(overlay, input, context);
        }
        let layout = self.layout(context);
        self.place.board.notice(input);
        if let Some(text) = input.pasted().filter(|text| read_move(text, layout.grid.variant).is_err()) {
            return self.paste(text, context);
        } else if !self.place.board.claims(input)
            && input.pasted().is_none()
            && let Some(transition) = self.handle_controls(input, &layout, context)
        {
            return transition;
        }
        if let Some(route) = self.place.board.handle(input, &self.place.game, layout.grid, context) {
            self.replay_in = None;
            self.has_new_moves |= self.place.make(route, context);
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.replay_in = match self.replay_in {
            Some(0) => {
                if let Some(next) = self.place.next() {
                    self.place.go_to(next, context);
                }
                self.place.next().map(|_| REPLAY_TICKS)
            }
            other => other.map(|ticks| ticks - 1),
        };
        self.analysis.tick(self.place.game.line(), context);
        self.place.tick(self.layout(context).grid, context);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match &self.overlay {
            Some(Overlay::Editor(editor)) => editor.draw(canvas, context),
            Some(Overlay::Notes(page, _)) => page.draw(canvas, &self.place, context),
            Some(Overlay::More(dialog)) => {
                self.draw_board_and_panels(canvas, context);
                dialog.draw(canvas, context);
            }
            Some(Overlay::Leaving(question)) => {
                self.draw_board_and_panels(canvas, context);
                question.draw(canvas, context);
            }
            None => self.draw_board_and_panels(canvas, context),
        }
    }

    fn is_typing(&self, input: &Input) -> bool {
        match self.overlay {
            Some(Overlay::Notes(..)) => input.is_keyboard(),
            Some(_) => false,
            None => self.place.board.claims(input),
        }
    }

    fn suspend(&mut self, context: &mut Context) {
        // A covered page must not take search time from a game.
        self.analysis.stop();
        self.keep_notes(context);
    }

    fn game(&self) -> Option<&'static str> {
        Some(Game::GAME)
    }

    fn report(&self) -> Option<Report> {
        Some(self.place.game.report())
    }
}
