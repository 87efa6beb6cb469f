//! Studying: a board with a move list, analysis and an editor, the review of a game, and PDN files.

mod analysis;
mod branch;
mod browser;
mod editor;
mod graph;
mod layout;
mod loading;
mod page;
mod review;

use engine::Context;

use crate::pdn::{self, Replay};
use crate::rules::{Line, Side, SideNames};
pub(crate) use browser::browse;
pub(super) use loading::open_file;
pub(super) use page::open;
pub(super) use review::review;

/// A game to study: its moves, and what is known about it.
#[derive(Clone)]
pub(super) struct Sheet {
    pub line: Line,
    /// As PDN names them.
    pub tags: Vec<(String, String)>,
    pub result: &'static str,
    /// Why the moves stop short of those in its file.
    pub fault: Option<String>,
    /// The side from which to show it.
    pub viewer: Side,
}

impl Sheet {
    /// The sheet of moves that nobody has played.
    pub fn of(line: Line) -> Self {
        Self { line, tags: Vec::new(), result: "*", fault: None, viewer: Side::Black }
    }

    fn from_file(Replay { line, tags, result, fault, .. }: Replay) -> Self {
        let fault = fault.map(|fault| format!("Game {}, line {}: {}", fault.game, fault.line, fault.cause));
        Self { line, tags, result, fault, viewer: Side::Black }
    }

    /// Who played a side, or else the side's own name.
    fn player(&self, side: Side, names: SideNames) -> &str {
        let wanted = ["Black", "White"][side.index()];
        let tag =
            self.tags.iter().find(|(name, value)| name.eq_ignore_ascii_case(wanted) && !value.is_empty());
        tag.map_or(names.of(side), |(_, value)| value)
    }

    /// Hands the game to the player as a PDN file.
    pub fn export(&self, context: &mut Context) {
        let tags: Vec<_> = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        // The name depends on the moves, so that one game's file never replaces another's.
        let mark =
            self.line.positions().iter().fold(0, |mark: u64, position| mark.rotate_left(5) ^ position.key());
        context.export(
            &format!("checkers-{:06x}.pdn", mark >> 40),
            pdn::write(&tags, &self.line, self.result).into_bytes(),
        );
    }
}
