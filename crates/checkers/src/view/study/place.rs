//! The player's place in a notebook, and the board that shows it.

use engine::{Context, Rules, Seat};

use super::Sheet;
use crate::pdn::{NodeId, Notebook};
use crate::rules::{Command, Config, Event, Game, Refusal, Route};
use crate::view::SOUNDS;
use crate::view::board::{Board, Grid};

pub(super) struct Place {
    pub sheet: Sheet,
    /// The position on the board.
    pub node: NodeId,
    /// The end of the line that is being followed, which passes through `node`.
    pub end: NodeId,
    /// The moves as far as `node`.
    pub game: Game,
    pub board: Board,
    /// What the board has not yet been shown.
    events: Vec<Event>,
}

fn game_at(notebook: &Notebook, node: NodeId) -> Result<Game, Refusal> {
    Game::start(&Config { opening: notebook.line_to(node), ..Config::default() }, 0)
}

impl Place {
    /// The place after `plies` of the line that passes through a node, or at its end.
    pub fn new(sheet: Sheet, through: NodeId, plies: usize) -> Result<Self, Refusal> {
        let end = sheet.notebook.end_after(through);
        let node = sheet.notebook.path(end).get(plies).copied().unwrap_or(end);
        let game = game_at(&sheet.notebook, node)?;
        Ok(Self { board: Board::new(&game, sheet.viewer), sheet, node, end, game, events: Vec::new() })
    }

    pub fn notebook(&self) -> &Notebook {
        &self.sheet.notebook
    }

    /// The node one move later on the line that is being followed.
    pub fn next(&self) -> Option<NodeId> {
        self.notebook().path(self.end).get(self.notebook().path(self.node).len()).copied()
    }

    /// The next of the moves that could stand in place of the last one, or else of those that can follow it.
    pub fn other_branch(&self) -> Option<NodeId> {
        let after = |node: NodeId| {
            let siblings = self.notebook().siblings(node);
            let index = siblings.iter().position(|&other| other == node).filter(|_| siblings.len() > 1)?;
            Some(siblings[(index + 1) % siblings.len()])
        };
        after(self.node).or_else(|| after(self.next()?))
    }

    /// The last node of the main line that the present one comes after, unless it is on the main line itself.
    pub fn fork(&self) -> Option<NodeId> {
        let notebook = self.notebook();
        let leaves_main_line =
            |node: &NodeId| notebook.siblings(*node).first().is_some_and(|first| first != node);
        notebook.parent(notebook.path(self.end).into_iter().find(leaves_main_line)?)
    }

    /// Shows a node: by making its move if that is the next one.
    pub fn go_to(&mut self, node: NodeId, context: &mut Context) {
        let route = self.notebook().route(node).filter(|_| self.notebook().parent(node) == Some(self.node));
        if route
            .is_some_and(|route| self.game.apply(Seat::FIRST, Command::Move(route), &mut self.events).is_ok())
        {
            self.arrive_at(node);
        } else if node != self.node || self.game.jump_begun().is_some() {
            let is_forward = self.notebook().path(node).len() > self.notebook().path(self.node).len();
            context.play(SOUNDS.get(if is_forward { "redo" } else { "undo" }));
            self.show(node, context);
        }
    }

    /// Shows a node at once, and follows its own line from there.
    pub fn follow(&mut self, node: NodeId, context: &Context) {
        self.end = self.notebook().end_after(node);
        self.show(node, context);
    }

    fn show(&mut self, node: NodeId, context: &Context) {
        if let Ok(game) = game_at(self.notebook(), node) {
            self.board.reset(&game, context);
            self.game = game;
            self.events.clear();
            self.arrive_at(node);
        }
    }

    fn arrive_at(&mut self, node: NodeId) {
        self.node = node;
        if !self.notebook().path(self.end).contains(&node) {
            self.end = self.notebook().end_after(node);
        }
    }

    /// Makes a move of the player's own, or a part of one. One that the notebook lacks becomes a variation.
    /// Returns whether the move is new to the notebook.
    pub fn make(&mut self, route: Route, context: &mut Context) -> bool {
        if let Err(refusal) = self.game.apply(Seat::FIRST, Command::Move(route), &mut self.events) {
            self.board.refuse(refusal, context);
            return false;
        }
        let (parent, known) = (self.node, self.sheet.notebook.children(self.node).len());
        let made = self.game.line().moves().last().filter(|_| self.game.jump_begun().is_none());
        if let Some(node) = made.and_then(|&route| self.sheet.notebook.play(self.node, route)) {
            self.arrive_at(node);
        }
        self.sheet.notebook.children(parent).len() > known
    }

    pub fn tick(&mut self, grid: Grid, context: &mut Context) {
        self.board.tick(&std::mem::take(&mut self.events), &self.game, grid, context);
    }
}
