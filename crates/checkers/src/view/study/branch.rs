//! The player's place in a studied game, and the branch that their own moves make from it.

use engine::{Context, Rules, Seat};

use super::Sheet;
use crate::rules::{Command, Config, Event, Game, Line, Position, Refusal, Route};
use crate::view::SOUNDS;
use crate::view::board::{Board, FAULT, Grid};

pub(super) struct Branch {
    pub sheet: Sheet,
    /// The sheet's moves as far as the position on the board.
    pub game: Game,
    pub board: Board,
    /// The sheet as it was before the player left its moves, and the ply at which they did.
    original: Option<(Sheet, usize)>,
    /// What the table has not yet been shown.
    events: Vec<Event>,
}

fn game_at(line: &Line, plies: usize) -> Result<Game, Refusal> {
    Game::new(&Config { opening: line.until(plies), ..Config::default() }, 0)
}

impl Branch {
    pub fn new(sheet: Sheet, plies: usize) -> Result<Self, Refusal> {
        let game = game_at(&sheet.line, plies)?;
        Ok(Self { board: Board::new(&game, sheet.viewer), sheet, game, original: None, events: Vec::new() })
    }

    /// The plies that lead to the position on the board.
    pub fn played(&self) -> usize {
        self.game.line().moves().len()
    }

    pub fn has_branched(&self) -> bool {
        self.original.is_some()
    }

    /// Shows the position after `plies` moves: by making the move if it is the next one.
    pub fn seek(&mut self, plies: usize, context: &mut Context) {
        let (plies, played) = (plies.min(self.sheet.line.moves().len()), self.played());
        let next = self.sheet.line.moves().get(played).filter(|_| plies == played + 1);
        let was_made = next.is_some_and(|&route| {
            self.game.apply(Seat::FIRST, Command::Move(route), &mut self.events).is_ok()
        });
        if !was_made && (plies != played || self.game.jump_begun().is_some()) {
            context.play(SOUNDS.get(if plies > played { "redo" } else { "undo" }));
            self.show(plies, context);
        }
    }

    fn show(&mut self, plies: usize, context: &Context) {
        if let Ok(game) = game_at(&self.sheet.line, plies) {
            self.board.reset(&game, context);
            self.game = game;
            self.events.clear();
        }
    }

    /// Makes a move of the player's own. One that the game did not have replaces the rest of the list.
    pub fn make(&mut self, route: Route, context: &mut Context) {
        let played = self.played();
        if let Err(refusal) = self.game.apply(Seat::FIRST, Command::Move(route), &mut self.events) {
            self.board.refuse(refusal, context);
        } else if !self.sheet.line.moves().starts_with(self.game.line().moves()) {
            let (line, result) = (self.game.line().clone(), self.game.pdn_result());
            let branch = Sheet { line, result, fault: None, ..self.sheet.clone() };
            let before = std::mem::replace(&mut self.sheet, branch);
            if self.original.is_none() && (played < before.line.moves().len() || !before.tags.is_empty()) {
                self.original = Some((before, played));
            }
        }
    }

    /// Drops the player's own moves, and goes back to where they began.
    pub fn return_to_game(&mut self, context: &Context) {
        if let Some((sheet, plies)) = self.original.take() {
            self.sheet = sheet;
            self.show(plies, context);
        }
    }

    /// Starts afresh from a position.
    pub fn set_up(&mut self, position: Position, context: &Context) {
        let line = Line::new(position, self.sheet.line.capturing());
        if let Err(refusal) = game_at(&line, 0) {
            return self.board.say(format!("Cannot study that: {refusal}."), FAULT);
        }
        (self.sheet, self.original) = (Sheet { viewer: self.sheet.viewer, ..Sheet::of(line) }, None);
        self.show(0, context);
    }

    pub fn tick(&mut self, grid: Grid, context: &mut Context) {
        self.board.tick(&std::mem::take(&mut self.events), &self.game, grid, context);
    }
}
