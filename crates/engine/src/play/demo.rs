//! A game that plays itself for show.

use std::rc::Rc;

use super::{Role, Session, Tag};
use crate::gfx::{Canvas, Rect};
use crate::{Context, Game};

/// How long the end of a run stays before the next begins.
const REST_TICKS: u32 = 150;
/// A run that its bots never lose gives way to the next after this long.
const LONGEST_TICKS: u32 = 3 * 3600;

/// One run of [`Game::demo`] after another, played by bots. It is silent and stores nothing.
pub struct Demo {
    game: Rc<dyn Game>,
    session: Option<Box<dyn Session>>,
    turn: u32,
    rested: u32,
}

impl Demo {
    /// A game's demonstration, beginning with its run number `turn`.
    pub fn new(game: Rc<dyn Game>, turn: u32, context: &mut Context) -> Self {
        let seed = context.chance_mut().demo_seed() ^ u64::from(turn);
        let session = game.demo(turn).session(seed, Role::Demo, Tag::default(), context).ok();
        Self { game, session, turn, rested: 0 }
    }

    /// Lets a tick pass.
    pub fn tick(&mut self, context: &mut Context) {
        let Some(session) = &mut self.session else { return };
        session.tick(&mut context.for_demo());
        let facts = session.facts();
        self.rested += u32::from(facts.outcome.is_some());
        if self.rested > REST_TICKS || facts.ticks > LONGEST_TICKS {
            *self = Self::new(Rc::clone(&self.game), self.turn.wrapping_add(1), context);
        }
    }

    /// Paints the whole canvas with the game.
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(session) = &self.session {
            session.draw(canvas, context);
        }
    }

    /// Paints the game's small picture.
    pub fn draw_card(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        if let Some(session) = &self.session {
            session.draw_card(canvas, area, context);
        }
    }
}
