//! The position editor.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::{Action, Input};
use engine::ui::{Item, Menu, Screen, draw_panel};

use super::layout::{Areas, Target, place_buttons, route};
use crate::rules::{Cell, Piece, Position, Refusal, Side};
use crate::view::board::{Cursor, Grid, describe_squares, draw_message};
use crate::view::{SOUNDS, art};

/// What can be put on a square.
const BRUSHES: [Option<Piece>; 5] = [
    Some(Piece { side: Side::Black, king: false }),
    Some(Piece { side: Side::Black, king: true }),
    Some(Piece { side: Side::Red, king: false }),
    Some(Piece { side: Side::Red, king: true }),
    None,
];
const ICON_CELL: i32 = 32;
const HELP: &str = "Pick a piece, then the squares for it. A second press takes it off.";

pub(super) struct Editor {
    position: Position,
    viewer: Side,
    brush: Option<Piece>,
    cursor: Cursor,
    menu: Menu,
}

/// How editing ended.
pub(super) enum Edit {
    Done(Position),
    Cancelled,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Board,
    Brush(Option<Piece>),
    Turn,
    Clear,
    Reset,
    Copy,
    Paste,
    Done,
    Cancel,
}

impl Editor {
    pub fn new(position: Position, viewer: Side) -> Self {
        Self {
            position,
            viewer,
            brush: BRUSHES[0],
            cursor: Cursor::facing(position.variant(), viewer),
            menu: Menu::default(),
        }
    }

    /// The board, the room for a word of help, and the items: the board, the brushes, and then the rest.
    fn layout(&self, context: &Context) -> (Grid, Rect, Vec<Item<Id>>) {
        let screen = context.screen();
        let Areas { field, mut first, mut second } = Areas::new(screen, 100);
        let grid = Grid::within(field, self.position.variant(), self.viewer, context);
        let brush = |brush: Option<Piece>| {
            let (sign, label) = if brush.is_some() { ("", "") } else { ("⌫", "Erase") };
            Item::tool(Id::Brush(brush), sign, label).lit(brush == self.brush)
        };
        let turn = Item::tool(Id::Turn, "⇄", "Turn");
        let commands = vec![
            Item::tool(Id::Clear, "□", "Clear"),
            Item::tool(Id::Reset, "↺", "Reset"),
            Item::tool(Id::Copy, "⧉", "Copy FEN"),
            Item::tool(Id::Paste, "📋", "Paste FEN"),
            Item::tool(Id::Cancel, "✗", "Cancel"),
            Item::tool(Id::Done, "✓", "Done").enabled(self.position.total() > 0),
        ];
        let columns = if screen.is_upright() { [6, 3] } else { [2, 2] };
        let mut items = vec![Item::region(Id::Board).at(grid.frame())];
        let brushes = BRUSHES.map(brush).into_iter().chain([turn]).collect();
        items.extend(place_buttons(brushes, columns[0], Screen::FINGER, &mut first));
        items.extend(place_buttons(commands, columns[1], Screen::FINGER, &mut second));
        (grid, first, items)
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Edit> {
        let (grid, _, items) = self.layout(context);
        match input.pasted().map(|text| Position::from_fen(text, grid.variant)) {
            Some(Ok(position)) => self.position = position,
            Some(Err(error)) => context.notify(format!("Not a position: {error}")),
            None if input.pressed(Action::CANCEL) => return Some(Edit::Cancelled),
            None => {}
        }
        match route(input, (&mut self.menu, &items), (&mut self.cursor, grid), context) {
            Target::Board => self.use_board(input, grid, context),
            Target::Item(Id::Brush(brush)) => self.brush = brush,
            Target::Item(Id::Turn) => self.position = self.position.with_turn(self.position.turn().other()),
            Target::Item(Id::Clear) => self.position = Position::empty(grid.variant),
            Target::Item(Id::Reset) => self.position = Position::start(grid.variant),
            Target::Item(Id::Copy) => context.copy(self.position.to_string()),
            Target::Item(Id::Paste) => context.paste(),
            Target::Item(Id::Done) => return Some(Edit::Done(self.position)),
            Target::Item(Id::Cancel) => return Some(Edit::Cancelled),
            Target::Item(Id::Board) | Target::Nobody => {}
        }
        None
    }

    fn use_board(&mut self, input: &Input, grid: Grid, context: &mut Context) {
        if let Some(cell) = input.press_at().and_then(|at| grid.cell_at(at)) {
            self.cursor = Cursor { cell, is_shown: false };
            self.paint(cell, grid, context);
        } else if input.direction().is_some_and(|way| self.cursor.step(way, grid)) {
            context.play(SOUNDS.get("cursor"));
        } else if input.pressed(Action::CONFIRM) && std::mem::replace(&mut self.cursor.is_shown, true) {
            self.paint(self.cursor.cell, grid, context);
        }
    }

    fn paint(&mut self, cell: Cell, grid: Grid, context: &mut Context) {
        let Some(square) = grid.variant.square(cell) else {
            context.play(SOUNDS.get("refusal"));
            return context.notify(Refusal::LightSquare(cell).message(grid.notation));
        };
        let before = self.position;
        self.position.set(square, self.brush);
        if self.position == before {
            self.position.set(square, None);
        }
        context.play(SOUNDS.get(if self.position.piece_at(square).is_some() { "put" } else { "lift" }));
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (grid, help, items) = self.layout(context);
        art::draw_cloth(canvas);
        draw_panel(canvas, help);
        let mut words = help.inset_by(8, 4);
        let turn = format!("{} to move", grid.look.names.of(self.position.turn()));
        canvas.text(&turn, words.cut_top((words.h / 3).min(22)), Style::bold(context.accent()));
        draw_message(canvas, Rect { h: words.h.min(76), ..words }, HELP, palette::MIST);
        self.menu.draw(&items, canvas, context);
        for (brush, item) in BRUSHES.into_iter().flatten().zip(&items[1..]) {
            let (icon, at) = (art::piece(ICON_CELL, brush, grid.look), item.area().center());
            canvas.rounded(Rect::around(at, 38, 38), 19, palette::LIGHT_WOOD.darker(50));
            canvas.sprite(&icon, icon.centered_on(at));
        }
        describe_squares(canvas, &self.position, grid, self.cursor, None);
        canvas.unspoken(|canvas| {
            grid.draw_board(canvas);
            grid.draw_pieces(canvas, &self.position);
        });
        if self.cursor.is_shown {
            grid.mark_cursor(canvas, self.cursor.cell);
        }
    }
}
