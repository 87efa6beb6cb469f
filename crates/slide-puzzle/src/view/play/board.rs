//! The board in play: its glides, sounds, celebrations and marks.

use std::ops::Range;
use std::rc::Rc;

use engine::gfx::{Canvas, Particles, Rect, ease_out, palette, wave};
use engine::{Context, Role};

use super::gestures::Gesture;
use super::{Snapshot, is_blind, speech};
use crate::rules::{Board, Event, MOST_CELLS, Mode, Puzzle, Setup};
use crate::view::SOUNDS;
use crate::view::glides::Glides;
use crate::view::options::Options;
use crate::view::picture::Artwork;
use crate::view::tray::{Face, Finish, SHINE_TICKS, Tray};

/// In 256ths of a pixel a tick.
const SPARK_GRAVITY: i32 = 14;
const SPARK_SPEED: i32 = 700;
/// The sparks for a finished row, and for a solved board.
const ROW_SPARKS: usize = 48;
const SOLVED_SPARKS: usize = 200;
/// How long the missing tile of a picture takes to fade in, after the shine.
const FADE_TICKS: u32 = 50;

pub(super) struct BoardView {
    setup: Setup,
    glides: Glides,
    artwork: Option<Rc<Artwork>>,
    /// For each tile, whether it cannot be told from another by its part of the picture.
    lookalikes: Vec<bool>,
    /// Whether the whole picture covers the tiles.
    pub is_peeking: bool,
    /// Whether every tile of the picture shows its number.
    pub has_numbers: bool,
    /// The most rows from the top that have been finished at once. Each is celebrated only the first time.
    rows_done: usize,
    /// The ticks since a board was last solved.
    since_solved: u32,
    sparks: Particles,
}

impl BoardView {
    pub fn new(setup: Setup, board: &Board, context: &Context) -> Self {
        let artwork = setup.picture.and_then(|picture| Artwork::load(picture, context));
        Self {
            setup,
            glides: Glides::still(*board),
            lookalikes: artwork.as_ref().map(|artwork| artwork.lookalikes(board.size())).unwrap_or_default(),
            artwork,
            is_peeking: false,
            has_numbers: context.options::<Options>().picture_numbers,
            rows_done: board.rows_done(),
            since_solved: u32::MAX,
            sparks: Particles::new(SPARK_GRAVITY),
        }
    }

    pub fn has_picture(&self) -> bool {
        self.artwork.is_some()
    }

    pub fn animate(&mut self, events: &[Event], puzzle: &Puzzle, field: Rect, context: &mut Context) {
        let (board, options) = (puzzle.board(), context.options::<Options>());
        self.has_numbers = options.picture_numbers;
        self.glides.follow(board, options.instant || events.contains(&Event::Dealt));
        self.since_solved = self.since_solved.saturating_add(1);
        self.sparks.tick();
        let Some(last) = events.last() else { return };
        let is_blind = is_blind(self.setup, puzzle);
        let comes_home = matches!(*last, Event::Moved { tile, to, .. } if usize::from(tile) == to + 1);
        context.play(SOUNDS.get(if comes_home && !is_blind { "home" } else { "slide" }));
        let (size, rows) = (board.size(), board.rows_done());
        if events.contains(&Event::Dealt) {
            // The clock runs on, so nothing may hide the new tiles.
            context.play(SOUNDS.get("row"));
            self.rows_done = rows;
        } else if *last == Event::Solved {
            context.play(SOUNDS.get("solved"));
            self.since_solved = if context.reduced_motion() { u32::MAX } else { 0 };
            self.celebrate(0..size.cells() - 1, SOLVED_SPARKS, field, context);
        } else if rows > self.rows_done && !is_blind {
            context.play(SOUNDS.get("row"));
            self.celebrate(self.rows_done * size.width()..rows * size.width(), ROW_SPARKS, field, context);
            self.rows_done = rows;
        }
    }

    /// Throws sparks from some cells. They are kept relative to the field, which moves with the layout.
    fn celebrate(&mut self, cells: Range<usize>, sparks: usize, field: Rect, context: &Context) {
        if context.reduced_motion() {
            return;
        }
        let (tray, each) = (Tray::new(field, self.glides.board().size()), sparks / cells.len().max(1));
        for cell in cells {
            self.sparks.burst(tray.cell(cell).center() - field.corner(), each, SPARK_SPEED, palette::YELLOW);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Snapshot, context: &Context) {
        let (board, options) = (game.puzzle.board(), context.options::<Options>());
        let (tray, finish) = (Tray::new(game.stage.field, board.size()), options.finish(context));
        // An undo may bring back a board of another size, a tick before the picture follows.
        let still = Glides::still(*board);
        let glides = if self.glides.board().size() == board.size() { &self.glides } else { &still };
        if game.is_paused {
            return tray.draw_hidden(canvas, finish.rim);
        }
        let can_move = game.role == Role::Live && !game.is_solving && !board.is_solved();
        let pointed = context.pointer().and_then(|at| tray.cell_at(at));
        let lit = pointed.filter(|&cell| can_move && Gesture::Tap(cell).slide(board, &options).is_some());
        let face = match self.face(game.is_blind() && game.role == Role::Live) {
            // The tutor speaks of tiles by their numbers.
            Face::Picture { artwork, .. } if game.lesson().is_some() => {
                Face::Picture { artwork, numbered: &[true; MOST_CELLS] }
            }
            face => face,
        };
        let step = game.lesson();
        let singled_out = step.as_ref().map_or(&[][..], |step| step.goal.tiles());
        let finish = Finish { face, singled_out, is_text: true, lit, shine: self.shine(), ..finish };
        let finish = Finish { has_layers: finish.has_layers && step.is_none(), ..finish };
        canvas.unspoken(|canvas| tray.draw(canvas, glides, finish));
        speech::describe(canvas, &tray, board, matches!(face, Face::Blank));
        if let Some((_, cell)) = step.and_then(|step| step.target) {
            tray.aim(canvas, cell, palette::YELLOW);
        }
        if let Some(advice) = game.advice {
            tray.mark(canvas, board, advice.way(), palette::LIGHT_GREEN, wave(context.clock(), 40, 2));
        }
        self.draw_whole(canvas, &tray);
        self.sparks.draw(canvas, game.stage.field.corner());
    }

    /// Draws the board alone, for a card.
    pub fn draw_small(&self, canvas: &mut Canvas, area: Rect, puzzle: &Puzzle, context: &Context) {
        let tray = Tray::new(area, self.glides.board().size());
        // A rival who has not moved yet would show a blindfolded player the deal.
        let is_blind = matches!(self.setup.mode, Mode::Blindfold(_)) && !puzzle.board().is_solved();
        let face = match self.face(is_blind) {
            Face::Picture { artwork, .. } => Face::Picture { artwork, numbered: &[] },
            face => face,
        };
        tray.draw(
            canvas,
            &self.glides,
            Finish { face, keeps_numbers: true, shine: self.shine(), ..Finish::chosen(context) },
        );
        self.draw_whole(canvas, &tray);
    }

    fn face(&self, is_blind: bool) -> Face<'_> {
        match &self.artwork {
            _ if is_blind => Face::Blank,
            Some(artwork) if self.has_numbers => Face::Picture { artwork, numbered: &[true; MOST_CELLS] },
            Some(artwork) => Face::Picture { artwork, numbered: &self.lookalikes },
            None => Face::Numbers,
        }
    }

    fn shine(&self) -> Option<u32> {
        Some(self.since_solved).filter(|&age| age < SHINE_TICKS)
    }

    /// The whole picture: while it is peeked at, and as the missing tile fades in at the end.
    fn draw_whole(&self, canvas: &mut Canvas, tray: &Tray) {
        let Some(artwork) = &self.artwork else { return };
        if self.glides.board().is_solved() {
            tray.draw_whole(
                canvas,
                artwork,
                ease_out(self.since_solved.saturating_sub(SHINE_TICKS / 2), FADE_TICKS),
            );
        } else if self.is_peeking {
            tray.draw_whole(canvas, artwork, u8::MAX);
        }
    }
}
