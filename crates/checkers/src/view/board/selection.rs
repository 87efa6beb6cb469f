//! Choosing a move on the board: by two clicks, by a drag, or with the cursor.

use engine::gfx::Point;
use engine::input::{Action, Input, Phase, Pointer};

use super::Grid;
use crate::rules::{Cell, Game, Player, Refusal, Route, Side, Square, Variant};
use crate::view::controls::PUT_BACK;

/// A press that moves no further than this many pixels is a click.
const SLACK: i32 = 4;

/// What an input came to.
pub(super) enum Gesture {
    MovedCursor,
    Lifted,
    PutBack,
    /// A hop to ask the rules for, and whether the piece has been carried there already.
    Asked {
        hop: Route,
        is_carried: bool,
    },
    Refused(Refusal),
}

/// The cursor of the keys and the gamepad. It hides until they are used.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub cell: Cell,
    pub is_shown: bool,
}

impl Cursor {
    /// A hidden cursor on the front row of a side's men.
    pub fn facing(variant: Variant, side: Side) -> Self {
        let middle = variant.size() / 2;
        let place = if side == variant.rules().first { middle - 2 } else { middle + 1 };
        Self { cell: Cell { file: place, rank: place }, is_shown: false }
    }

    /// Takes a step across the screen. Returns false at the edge.
    pub fn step(&mut self, way: Point, grid: Grid) -> bool {
        self.is_shown = true;
        grid.neighbour(self.cell, way).map(|cell| self.cell = cell).is_some()
    }
}

/// A piece under a pressed pointer.
#[derive(Clone, Copy)]
struct Drag {
    from: Square,
    pressed_at: Point,
    /// Where it is, once the press has become a drag.
    carried_to: Option<Point>,
    was_chosen: bool,
}

pub(super) struct Selection {
    pub cursor: Cursor,
    chosen: Option<Square>,
    drag: Option<Drag>,
}

impl Selection {
    pub fn new(cursor: Cursor) -> Self {
        Self { cursor, chosen: None, drag: None }
    }

    /// The piece that is about to move. In the middle of a jump there is no choice.
    pub fn chosen(&self, game: &Game) -> Option<Square> {
        game.jump_begun().map(|begun| begun.last()).or(self.chosen).filter(|_| game.ending().is_none())
    }

    /// The square of the piece that is being dragged, and where it is.
    pub fn carried(&self) -> Option<(Square, Point)> {
        self.drag.and_then(|drag| Some((drag.from, drag.carried_to?)))
    }

    pub fn let_go(&mut self) {
        (self.chosen, self.drag) = (None, None);
    }

    pub fn handle(&mut self, input: &Input, game: &Game, grid: Grid) -> Option<Gesture> {
        // A pause can swallow the release that would have ended a drag.
        self.drag.take_if(|_| input.is_any_press());
        if let Some(pointer) = input.pointer() {
            self.point(pointer, game, grid)
        } else if let Some(way) = input.direction() {
            self.cursor.step(way, grid).then_some(Gesture::MovedCursor)
        } else if input.pressed(PUT_BACK) {
            self.chosen.take().map(|_| Gesture::PutBack)
        } else if !input.pressed(Action::CONFIRM) {
            None
        } else if !std::mem::replace(&mut self.cursor.is_shown, true) {
            Some(Gesture::MovedCursor)
        } else if self.chosen.take_if(|chosen| grid.variant.cell(*chosen) == self.cursor.cell).is_some() {
            Some(Gesture::PutBack)
        } else {
            Some(self.choose(self.cursor.cell, game).unwrap_or_else(Gesture::Refused))
        }
    }

    fn point(&mut self, Pointer { phase, at, .. }: Pointer, game: &Game, grid: Grid) -> Option<Gesture> {
        match phase {
            Phase::Pressed => {
                let (cell, before) = (grid.cell_at(at)?, self.chosen);
                self.cursor = Cursor { cell, is_shown: false };
                let gesture = self.choose(cell, game).unwrap_or_else(Gesture::Refused);
                self.drag =
                    grid.variant.square(cell).filter(|_| matches!(gesture, Gesture::Lifted)).map(|from| {
                        Drag { from, pressed_at: at, carried_to: None, was_chosen: before == Some(from) }
                    });
                Some(gesture)
            }
            Phase::Moved => {
                let drag = self.drag.as_mut()?;
                let moved = at - drag.pressed_at;
                if drag.carried_to.is_some() || moved.x.abs().max(moved.y.abs()) > SLACK {
                    drag.carried_to = Some(at);
                }
                None
            }
            Phase::Released => {
                let drag = self.drag.take()?;
                match grid.cell_at(at).filter(|&cell| cell != grid.variant.cell(drag.from)) {
                    Some(cell) => Some(grid.variant.square(cell).map_or(
                        Gesture::Refused(Refusal::LightSquare(cell)),
                        |to| Gesture::Asked { hop: Route::hop(drag.from, to), is_carried: true },
                    )),
                    None => self.chosen.take_if(|_| drag.was_chosen).map(|_| Gesture::PutBack),
                }
            }
        }
    }

    /// Lifts the piece on a cell, or else sends the chosen piece there.
    fn choose(&mut self, cell: Cell, game: &Game) -> Result<Gesture, Refusal> {
        if game.ending().is_none() && game.config().player_of(game.turn()) != Player::Person {
            return Err(Refusal::NotYourTurn(game.turn()));
        }
        let square = game.variant().square(cell).ok_or(Refusal::LightSquare(cell))?;
        match (game.pick(square), self.chosen(game)) {
            (Ok(_), _) => {
                self.chosen = Some(square);
                Ok(Gesture::Lifted)
            }
            (Err(_), Some(from)) => Ok(Gesture::Asked { hop: Route::hop(from, square), is_carried: false }),
            (Err(refusal), None) => Err(refusal),
        }
    }
}
