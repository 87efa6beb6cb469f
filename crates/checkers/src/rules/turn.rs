//! How commands and time change a game, and the events that tell of it.

use serde::{Deserialize, Serialize};
use sim::{Seat, TICKS_PER_SECOND};

use super::{Ending, Game, Piece, Player, Refusal, Route, Side, Square};

/// A puzzle waits this long before it replies, and a third more for each piece that was just taken.
const REPLY_TICKS: u32 = 36;

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// A step, or any number of a jump's hops. A jump's middle squares may be left out where that is clear.
    Move(Route),
    /// Gives the game up.
    Resign,
    /// Offers a draw, until the opponent answers or moves.
    OfferDraw,
    /// Accepts the offer.
    AcceptDraw,
    /// Turns the offer down.
    DeclineDraw,
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece made a step, or one hop of a jump.
    Hopped {
        /// The piece, as it was before this hop.
        piece: Piece,
        /// Where it was.
        from: Square,
        /// Where it is.
        to: Square,
        /// The piece that it jumped, which goes to its side's pile.
        captured: Option<(Square, Piece)>,
    },
    /// A man became a king.
    Crowned {
        /// Whose it is.
        side: Side,
        /// Where it stands.
        square: Square,
        /// Whether the crown comes from the opponent's pile, or is a spare.
        from_pile: bool,
    },
    /// This side finished this move, and the turn passed.
    Moved(Side, Route),
    /// A legal try was not the puzzle's solution. The board is unchanged.
    Missed(Route),
    /// This side offered a draw.
    DrawOffered(Side),
    /// This side turned a draw down, by saying so or by moving.
    DrawDeclined(Side),
    /// The game ended.
    Ended(Ending),
}

impl Game {
    pub(super) fn execute(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        let out_of_turn = Refusal::NotYourTurn(self.turn());
        let side = self.acting_side(seat).filter(|&side| self.config.player_of(side) != Player::Puzzle);
        let side = side.ok_or(out_of_turn.clone())?;
        let offer_to_answer = self.draw_offer.filter(|&offerer| offerer != side || self.is_shared());
        match command {
            Command::Move(_) if side != self.turn() => return Err(out_of_turn),
            Command::Move(asked) => {
                let route = self.check(asked)?;
                if self.solution_move().is_some_and(|solution| !solution.starts_with(&route)) {
                    self.misses = self.misses.saturating_add(1);
                    events.push(Event::Missed(route));
                } else {
                    self.advance(route, events);
                }
            }
            Command::Resign => self.end(Ending::Resigned(side), events),
            Command::OfferDraw if self.draw_offer.is_some() || self.config.puzzle.is_some() => {
                return Err(Refusal::NoDraw);
            }
            Command::OfferDraw => {
                self.draw_offer = Some(side);
                events.push(Event::DrawOffered(side));
            }
            Command::AcceptDraw => {
                offer_to_answer.ok_or(Refusal::NoDraw)?;
                self.end(Ending::Agreed, events);
            }
            Command::DeclineDraw => {
                events.push(Event::DrawDeclined(offer_to_answer.ok_or(Refusal::NoDraw)?.other()));
                self.draw_offer = None;
            }
        }
        Ok(())
    }

    /// Takes the turn as far as `route`, which is a legal move or the beginning of one.
    fn advance(&mut self, route: Route, events: &mut Vec<Event>) {
        let (position, side) = (self.line.end(), self.turn());
        let Some(mut piece) = self.board().piece_at(self.begun.map_or(route.first(), |begun| begun.last()))
        else {
            return;
        };
        if self.draw_offer.take_if(|offerer| *offerer != side).is_some() {
            events.push(Event::DrawDeclined(side));
        }
        let (made, from_pile) = (
            self.begun.map_or(0, |begun| begun.hops().len()),
            self.captures()[side.other().index()].pile > 0,
        );
        let is_whole = self.line.push(route).is_ok();
        for (index, (from, to)) in route.hops().enumerate().skip(made) {
            let captured = position.jumped(from, to).and_then(|over| Some((over, position.piece_at(over)?)));
            events.push(Event::Hopped { piece, from, to, captured });
            let may_crown =
                position.rules().crowns_in_passing || (is_whole && index + 1 == route.hops().len());
            if !piece.king && may_crown && position.far_row(side).meets(position.variant().mask(to)) {
                piece.king = true;
                events.push(Event::Crowned { side, square: to, from_pile });
            }
        }
        self.begun = (!is_whole).then_some(route);
        if is_whole {
            self.pass_turn(side, route.jumping(!position.effect(route).captured().is_empty()), events);
        }
    }

    fn pass_turn(&mut self, side: Side, route: Route, events: &mut Vec<Event>) {
        events.push(Event::Moved(side, route));
        if let (Some(ticks), Some(clock)) = (&mut self.time_left, self.config.clock) {
            let increment = clock.increment.saturating_mul(TICKS_PER_SECOND);
            ticks[side.index()] = ticks[side.index()].saturating_add(increment);
        }
        if self.config.puzzle.is_some() {
            self.reply_in = REPLY_TICKS + REPLY_TICKS / 3 * route.captures();
        }
        if let Some(ending) = self.ending_on_the_board() {
            self.end(ending, events);
        } else if self.is_undo_point() {
            self.steps = self.steps.saturating_add(1);
        }
    }

    /// Undo stops only at a person's turn, or the computer would at once play its move again.
    pub(super) fn is_undo_point(&self) -> bool {
        let person_to_move = self.config.player_of(self.turn()) == Player::Person;
        person_to_move || !self.config.players.contains(&Player::Person)
    }

    pub(super) fn ending_on_the_board(&self) -> Option<Ending> {
        if self.config.puzzle.is_some() && self.solution_move().is_none() {
            Some(Ending::Solved(self.turn()))
        } else if !self.line.end().can_move() {
            Some(Ending::NoMove(self.turn()))
        } else if self.line.repetitions() >= 3 {
            Some(Ending::Repetition)
        } else if self.line.counted_plies_left() == Some(0) {
            Some(Ending::HeldOut)
        } else {
            (self.line.quiet_plies_left() == 0).then_some(Ending::FortyMoves)
        }
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.ending = Some(ending);
        self.draw_offer = None;
        self.steps = self.steps.saturating_add(1);
        events.push(Event::Ended(ending));
    }

    pub(super) fn run_clock(&mut self, events: &mut Vec<Event>) {
        let side = self.turn();
        let (Some(ticks), None) = (&mut self.time_left, self.ending) else { return };
        ticks[side.index()] = ticks[side.index()].saturating_sub(1);
        if ticks[side.index()] == 0 {
            self.end(Ending::OutOfTime(side), events);
        }
    }

    pub(super) fn reply_for_puzzle(&mut self, events: &mut Vec<Event>) {
        if self.ending.is_some() || self.config.player_of(self.turn()) != Player::Puzzle {
            return;
        }
        self.reply_in = self.reply_in.saturating_sub(1);
        if let (0, Some(reply)) = (self.reply_in, self.solution_move()) {
            self.advance(reply, events);
        }
    }
}
