//! Grading the move that is tried in place of a mistake.

use std::sync::Arc;

use engine::gfx::Color;
use engine::{Context, Task};

use crate::ai::{Findings, Review, Severity};
use crate::rules::{Game, Notation, Origin};
use crate::view::board::{ADVICE, FAULT};

#[derive(Default)]
pub(super) enum Retry {
    /// No move has been tried yet.
    #[default]
    Waiting,
    Grading(Task<Arc<Findings>>),
    Graded,
}

impl Retry {
    /// The verdict on a retry's first move, once, when it is ready.
    pub fn grade(&mut self, game: &Game, notation: Notation, context: &Context) -> Option<(String, Color)> {
        let ply = game.config().opening.moves().len();
        let tried = *game.line().moves().get(ply).filter(|_| game.config().origin == Origin::Retry)?;
        if matches!(self, Self::Waiting) && game.plies_played() == 1 {
            let searches = context.searches();
            *self = Self::Grading(searches.start(Review::after(ply, &game.line().until(ply + 1), searches)));
        }
        let Self::Grading(task) = self else { return None };
        let findings = task.is_done().then(|| task.best()).flatten()?;
        *self = Self::Graded;
        let tried = notation.route(tried);
        let Some(mistake) = findings.mistakes.first() else {
            return Some((format!("✓ {tried} is a good move. Play on!"), ADVICE));
        };
        let fault = match mistake.severity {
            Severity::Inaccuracy => "is inaccurate",
            Severity::Mistake => "is a mistake",
            Severity::Blunder => "is a blunder",
        };
        Some((format!("✗ {tried} {fault}. Undo, and try another."), FAULT))
    }
}
