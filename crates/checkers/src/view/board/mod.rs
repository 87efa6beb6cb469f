//! A board that can be played on, for games and for study: it turns input into moves, shows them being
//! made, and says why one is refused.

mod grid;
mod marks;
mod motion;
mod pile;
mod prompt;
mod selection;
mod speech;

use engine::Context;
use engine::gfx::{Canvas, Color, Point, Rect, palette, wave};
use engine::input::Input;

pub(super) use grid::{Grid, draw_diagram};
pub(super) use marks::{ADVICE, FAULT, VARIATION};
use motion::Motion;
use prompt::Prompt;
pub(super) use prompt::{draw_field, draw_message};
pub(super) use selection::Cursor;
use selection::{Gesture, Selection};
pub(super) use speech::describe_squares;

use super::SOUNDS;
use crate::rules::{Capturing, Event, Game, Refusal, Route, Side, Square, read_move};

/// The height of the typing box and the message, under a board.
pub(super) const PROMPT_HEIGHT: i32 = 32;

/// What is said until the next input.
enum Message {
    Refused(Refusal),
    Remark(String, Color),
}

pub(super) struct Board {
    selection: Selection,
    prompt: Prompt,
    motion: Motion,
    message: Option<Message>,
}

impl Board {
    pub fn new(game: &Game, viewer: Side) -> Self {
        let selection = Selection::new(Cursor::facing(game.variant(), viewer));
        Self { selection, prompt: Prompt::default(), motion: Motion::new(game), message: None }
    }

    /// Shows a state that did not come about by a move.
    pub fn reset(&mut self, game: &Game, context: &Context) {
        self.motion.fade_to(game, context);
        self.selection.let_go();
        self.message = None;
    }

    pub fn cursor(&mut self) -> &mut Cursor {
        &mut self.selection.cursor
    }

    /// The piece that is about to move.
    pub fn chosen(&self, game: &Game) -> Option<Square> {
        self.selection.chosen(game)
    }

    pub fn is_still(&self) -> bool {
        self.motion.is_still()
    }

    /// Whether the input is typing.
    pub fn claims(&self, input: &Input) -> bool {
        self.prompt.claims(input)
    }

    /// Takes the message away if this input is a new one. Every input must get here, hotkeys too.
    pub fn notice(&mut self, input: &Input) {
        self.message.take_if(|_| input.is_any_press() || input.pasted().is_some());
    }

    /// The move, or part of one, that this input asks for and the rules allow.
    pub fn handle(&mut self, input: &Input, game: &Game, grid: Grid, context: &mut Context) -> Option<Route> {
        let is_typing = self.claims(input);
        let (asked, is_carried) = match self.prompt.handle(input, context) {
            Some(text) => (read_move(&text, game.variant()), false),
            None if is_typing => return None,
            None => match self.selection.handle(input, game, grid)? {
                Gesture::Asked { hop, is_carried } => (Ok(hop), is_carried),
                Gesture::Refused(refusal) => (Err(refusal), false),
                Gesture::MovedCursor => return sound("cursor", context),
                Gesture::Lifted => return sound("lift", context),
                Gesture::PutBack => return sound("put", context),
            },
        };
        let allowed = asked.and_then(|route| game.check(route).map(|whole| route.jumping(whole.is_jump())));
        let route = allowed.map_err(|refusal| self.refuse(refusal, context)).ok()?;
        self.motion.is_carried = is_carried;
        self.prompt.clear();
        self.selection.let_go();
        Some(route)
    }

    pub fn refuse(&mut self, refusal: Refusal, context: &mut Context) {
        context.play(SOUNDS.get("refusal"));
        self.message = Some(Message::Refused(refusal));
    }

    pub fn say(&mut self, text: impl Into<String>, color: Color) {
        self.message = Some(Message::Remark(text.into(), color));
    }

    pub fn celebrate(&mut self, grid: Grid) {
        self.motion.celebrate(grid);
    }

    pub fn tick(&mut self, events: &[Event], game: &Game, grid: Grid, context: &mut Context) {
        if events.iter().any(|event| matches!(event, Event::Moved(..))) {
            self.selection.let_go();
            self.message.take_if(|message| matches!(message, Message::Refused(Refusal::NotYourTurn(_))));
        }
        self.motion.tick(events, game, grid, context);
    }

    /// Draws a captor's pile in its tray.
    pub fn draw_pile(&self, canvas: &mut Canvas, tray: Rect, captor: Side, grid: Grid) {
        let lent = u32::from(self.motion.lender() == Some(captor));
        let count = self.motion.piles[captor.index()].saturating_sub(lent);
        pile::draw_pile(canvas, tray, count, grid.look, captor.other());
    }

    /// Draws the typing box, with the message or else with `guidance`.
    pub fn draw_prompt(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        guidance: (&str, Color),
        grid: Grid,
        context: &Context,
    ) {
        let (text, color) = match &self.message {
            Some(Message::Refused(refusal)) => (refusal.message(grid.notation), FAULT),
            Some(Message::Remark(text, color)) => (text.clone(), *color),
            None => (guidance.0.to_owned(), guidance.1),
        };
        canvas.unspoken(|canvas| self.prompt.draw(canvas, area, &text, color, context));
        canvas.announce(&text);
    }

    /// Draws the board and all that is on or above it. Pieces fly over the panels, so those come first.
    pub fn draw(&self, canvas: &mut Canvas, game: &Game, grid: Grid, extras: Extras, context: &Context) {
        let held = self.selection.chosen(game).filter(|_| self.is_still());
        describe_squares(canvas, &game.board(), grid, self.selection.cursor, self.selection.chosen(game));
        speech::announce_move(canvas, game, grid.notation);
        canvas.unspoken(|canvas| grid.draw_board(canvas));
        if let Some(route) = game.jump_begun().or(game.line().moves().last().copied()) {
            grid.mark_trail(canvas, route);
        }
        if let Some(square) = held {
            grid.mark_chosen(canvas, square);
            for landing in game.destinations(square) {
                grid.mark_landing(canvas, landing, wave(context.clock(), 60, 2));
            }
        }
        if game.line().capturing() == Capturing::Compulsory && game.jump_begun().is_none() && self.is_still()
        {
            for jump in game.legal_moves().into_iter().filter(Route::is_jump) {
                grid.mark_jumper(canvas, jump.first());
            }
        }
        self.motion.draw_standing(canvas, grid, held);
        if game.variant().rules().kings_fly && self.is_still() {
            for square in game.jumped_so_far() {
                if let Some(piece) = game.line().end().piece_at(square) {
                    grid.mark_jumped(canvas, piece, square);
                }
            }
        }
        canvas.unspoken(|canvas| grid.draw_numbers(canvas));
        if let Some((square, piece)) = held.and_then(|square| Some((square, game.board().piece_at(square)?)))
        {
            let carried = self.selection.carried().filter(|&(from, _)| from == square);
            let at = carried.map_or(grid.center(square), |(_, at)| at + Point::new(0, 4));
            grid.draw_loose(canvas, piece, at, if carried.is_some() { 8 } else { 4 }, 255);
        }
        self.draw_refusal(canvas, grid);
        if let Some(route) = extras.advice.filter(|_| self.is_still()) {
            grid.mark_route(canvas, route, ADVICE);
        }
        if self.selection.cursor.is_shown {
            grid.mark_cursor(canvas, self.selection.cursor.cell);
        }
        self.motion.draw_flying(canvas, grid, extras.trays);
        self.motion.sparks.draw(canvas, grid.frame().corner());
    }

    /// Draws the board and the moving pieces alone, for a card.
    pub fn draw_small(&self, canvas: &mut Canvas, game: &Game, grid: Grid, trays: Option<[Rect; 2]>) {
        grid.draw_board(canvas);
        if let Some(&route) = game.line().moves().last() {
            grid.mark_trail(canvas, route);
        }
        self.motion.draw_standing(canvas, grid, None);
        self.motion.draw_flying(canvas, grid, trays);
    }

    fn draw_refusal(&self, canvas: &mut Canvas, grid: Grid) {
        let Some(Message::Refused(refusal)) = &self.message else { return };
        for route in refusal.alternatives() {
            grid.mark_route(canvas, route, palette::ORANGE);
        }
        for cell in refusal.marks(grid.variant) {
            grid.mark_fault(canvas, cell);
        }
    }
}

/// What a screen adds to its board.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras {
    /// A move to point out.
    pub advice: Option<Route>,
    /// Where each captor's pile lies.
    pub trays: Option<[Rect; 2]>,
}

/// Sounds a gesture that is not yet a move.
fn sound(name: &'static str, context: &mut Context) -> Option<Route> {
    context.play(SOUNDS.get(name));
    None
}
