//! The pieces as they are seen: a little behind the rules, while moves play out one after another.

use std::collections::VecDeque;

use engine::Context;
use engine::gfx::{Canvas, Particles, Point, Rect, ease_out, palette, wave};

use super::Grid;
use super::pile::{draw_chip, pile_slot};
use crate::rules::{Event, Game, Piece, Position, Side, Square};
use crate::view::SOUNDS;

const STEP_TICKS: u32 = 9;
const JUMP_TICKS: u32 = 12;
const CROWN_TICKS: u32 = 27;
const FLIGHT_TICKS: u32 = 22;
const FADE_TICKS: u32 = 9;

/// A piece or none for each square, by its number. Unlike a position, it can hold a man about to be crowned.
type Pieces = [Option<Piece>; Square::MOST];

/// A captured piece on its way to the pile.
struct Flight {
    piece: Piece,
    from: Square,
    age: u32,
}

pub(super) struct Motion {
    pieces: Pieces,
    /// The discs in each captor's pile.
    pub piles: [u32; 2],
    /// The hops and crownings still to be shown. The first has been going for `age` ticks.
    queue: VecDeque<Event>,
    age: u32,
    /// Whether the first hop's piece was dragged to its square, and so need not travel.
    pub is_carried: bool,
    flights: Vec<Flight>,
    /// What an undo or a seek replaced, and the ticks since.
    fading: Option<(Pieces, u32)>,
    /// Relative to the board's frame.
    pub sparks: Particles,
}

fn pieces(position: &Position) -> Pieces {
    let mut squares = position.variant().squares();
    std::array::from_fn(|_| position.piece_at(squares.next()?))
}

fn length(event: &Event) -> u32 {
    match event {
        Event::Hopped { captured: None, .. } => STEP_TICKS,
        Event::Hopped { .. } => JUMP_TICKS,
        _ => CROWN_TICKS,
    }
}

/// How far, from 0 to 255, a movement that starts and ends gently has come after `age` of `length` ticks.
fn glide(age: u32, length: u32) -> u8 {
    let age = age.min(length);
    (255 * age * age * (3 * length - 2 * age) / length.pow(3)) as u8
}

impl Motion {
    pub fn new(game: &Game) -> Self {
        Self {
            pieces: pieces(&game.board()),
            piles: game.captures().map(|captures| captures.pile),
            queue: VecDeque::new(),
            age: 0,
            is_carried: false,
            flights: Vec::new(),
            fading: None,
            sparks: Particles::new(9),
        }
    }

    /// Fades to a state that did not come about by a move.
    pub fn fade_to(&mut self, game: &Game, context: &Context) {
        *self = Self { fading: (!context.reduced_motion()).then_some((self.pieces, 0)), ..Self::new(game) };
    }

    /// Whether every piece is where the rules have it.
    pub fn is_still(&self) -> bool {
        self.queue.is_empty()
    }

    /// Queues what has happened, and moves on by a tick.
    pub fn tick(&mut self, events: &[Event], game: &Game, grid: Grid, context: &mut Context) {
        let mut news =
            events.iter().filter(|event| matches!(event, Event::Hopped { .. } | Event::Crowned { .. }));
        if let Some(&first) = news.next() {
            // A quick player is never kept waiting for the last move's animation.
            while let Some(event) = self.queue.pop_front() {
                self.complete(event, grid, context);
            }
            (self.age, self.fading) = (0, None);
            self.queue.extend(std::iter::once(first).chain(news.copied()));
        }
        self.advance(grid, context);
        self.sparks.tick();
        self.fading = self.fading.map(|(before, age)| (before, age + 1)).filter(|&(_, age)| age < FADE_TICKS);
        for flight in &mut self.flights {
            flight.age += 1;
        }
        for Flight { piece, .. } in self.flights.extract_if(.., |flight| flight.age >= FLIGHT_TICKS) {
            self.piles[piece.side.other().index()] += 1 + u32::from(piece.king);
            context.play(SOUNDS.get("stack"));
        }
        if self.queue.is_empty() && self.flights.is_empty() {
            (self.pieces, self.piles) =
                (pieces(&game.board()), game.captures().map(|captures| captures.pile));
            self.is_carried = false;
        }
    }

    fn advance(&mut self, grid: Grid, context: &mut Context) {
        let Some(&event) = self.queue.front() else { return };
        if self.age == 0 {
            context.play(SOUNDS.get(match event {
                Event::Hopped { captured: None, .. } => "step",
                Event::Hopped { .. } => "capture",
                _ => "crown",
            }));
        }
        self.age += 1;
        if self.age >= length(&event) || context.reduced_motion() || std::mem::take(&mut self.is_carried) {
            self.queue.pop_front();
            self.age = 0;
            self.complete(event, grid, context);
        }
    }

    fn complete(&mut self, event: Event, grid: Grid, context: &Context) {
        let is_lively = !context.reduced_motion();
        let mut burst = |square, count, color| {
            let at = grid.center(square) - grid.frame().corner();
            self.sparks.burst(at, if is_lively { count } else { 0 }, 12 * grid.cell, color);
        };
        match event {
            Event::Hopped { piece, from, to, captured } => {
                (self.pieces[from.index()], self.pieces[to.index()]) = (None, Some(piece));
                if let Some((from, piece)) = captured {
                    self.pieces[from.index()] = None;
                    self.flights.push(Flight { piece, from, age: if is_lively { 0 } else { FLIGHT_TICKS } });
                    burst(from, 16, grid.look.tint(piece.side).lighter(60));
                }
            }
            Event::Crowned { side, square, from_pile } => {
                self.pieces[square.index()] = Some(Piece { side, king: true });
                let pile = &mut self.piles[side.other().index()];
                *pile = pile.saturating_sub(from_pile.into());
                burst(square, 36, palette::YELLOW);
            }
            _ => {}
        }
    }

    /// Throws confetti over the board.
    pub fn celebrate(&mut self, grid: Grid) {
        let colors = [palette::YELLOW, palette::RED, palette::AQUA, palette::GREEN, palette::PINK];
        for (place, color) in (1..).zip(colors) {
            let side = grid.frame().w;
            self.sparks.burst(Point::new(place * side / 6, side / 4), 30, 900, color);
        }
    }

    /// The side whose pile has given up the crown that is in the air.
    pub fn lender(&self) -> Option<Side> {
        match self.queue.front() {
            Some(Event::Crowned { side, from_pile: true, .. }) => Some(side.other()),
            _ => None,
        }
    }

    /// Draws the pieces that stand on the board, but for the one that the player holds.
    pub fn draw_standing(&self, canvas: &mut Canvas, grid: Grid, held: Option<Square>) {
        let hopping = match self.queue.front() {
            Some(&Event::Hopped { from, .. }) => Some(from),
            _ => None,
        };
        for square in grid.variant.squares().filter(|&square| ![held, hopping].contains(&Some(square))) {
            let now = self.pieces[square.index()];
            match self.fading.filter(|(before, _)| before[square.index()] != now) {
                None => {
                    if let Some(piece) = now {
                        grid.draw_piece(canvas, piece, square);
                    }
                }
                Some((before, age)) => {
                    let part = ease_out(age, FADE_TICKS);
                    for (piece, alpha) in [(before[square.index()], 255 - part), (now, part)] {
                        let Some(piece) = piece else { continue };
                        grid.draw_loose(
                            canvas,
                            piece,
                            grid.center(square),
                            i32::from(255 - alpha) / 40,
                            alpha,
                        );
                    }
                }
            }
        }
    }

    /// Draws what is in the air. `trays` are where the captors' piles lie, if they are shown.
    pub fn draw_flying(&self, canvas: &mut Canvas, grid: Grid, trays: Option<[Rect; 2]>) {
        let slot = |captor: Side, below_top: u32| {
            trays.map(|trays| {
                pile_slot(trays[captor.index()], self.piles[captor.index()].saturating_sub(below_top))
            })
        };
        for &Flight { piece, from, age } in &self.flights {
            let (from, part) = (grid.center(from), ease_out(age, FLIGHT_TICKS));
            let at = slot(piece.side.other(), 0).map_or(from, |slot| from.towards(slot, part));
            let lift = wave(age, 2 * FLIGHT_TICKS, grid.cell / 2);
            match trays {
                Some(_) if part > 215 => draw_chip(canvas, at - Point::new(0, lift), grid.look, piece.side),
                Some(_) => grid.draw_loose(canvas, piece, at, lift, 255),
                None => grid.draw_loose(canvas, piece, at, age as i32, 255 - part),
            }
        }
        match self.queue.front() {
            Some(event @ &Event::Hopped { piece, from, to, captured }) => {
                let ticks = length(event);
                let (part, height) = match captured {
                    Some(_) => ((self.age * 255 / ticks) as u8, grid.cell * 3 / 5),
                    None => (ease_out(self.age, ticks), grid.cell / 10),
                };
                let at = grid.center(from).towards(grid.center(to), part);
                grid.draw_loose(canvas, piece, at, wave(self.age, 2 * ticks, height), 255);
            }
            Some(&Event::Crowned { side, square, from_pile }) => {
                let (top, part) = (grid.center(square) - Point::new(0, 4), glide(self.age, CROWN_TICKS));
                let disc = Piece { side, king: false };
                match slot(side.other(), 1).filter(|_| from_pile) {
                    Some(slot) => {
                        let lift = wave(self.age, 2 * CROWN_TICKS, grid.cell * 2 / 3);
                        grid.draw_loose(canvas, disc, slot.towards(top, part), lift, 255);
                    }
                    None => grid.draw_loose(canvas, disc, top, i32::from(255 - part) / 6, part),
                }
            }
            _ => {}
        }
    }
}
