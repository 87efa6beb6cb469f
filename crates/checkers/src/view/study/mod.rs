//! Studying: a board with a notebook, analysis and an editor, the review of a game, and PDN files.

mod analysis;
mod browser;
mod editor;
mod explorer;
mod graph;
mod layout;
mod loading;
mod notes;
mod page;
mod place;
mod review;
mod text_box;

use std::sync::Arc;

use engine::{Context, Options};
use serde::{Deserialize, Serialize};

use crate::pdn::{self, Notebook, PdnFile, Replays};
use crate::rules::{Line, Notation, Side, SideNames};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use browser::browse;
pub(super) use loading::open_file;
pub(super) use page::open;
pub(super) use review::review;

/// A game to study, and what is known about it.
#[derive(Clone)]
pub(super) struct Sheet {
    pub notebook: Notebook,
    /// Why the moves stop short of those in its file.
    pub fault: Option<String>,
    /// The side from which to show it.
    pub viewer: Side,
    /// The file that it came from.
    pub file: Option<Arc<PdnFile>>,
}

/// The notebook that was last changed, as PDN, so that no note is lost by closing the window.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct LastNotes {
    pdn: String,
}

impl Options for LastNotes {
    const FILE: &'static str = "checkers/notes.ron";
}

impl Sheet {
    /// The sheet of moves that nobody has played.
    pub fn of(line: &Line) -> Self {
        Self { notebook: Notebook::new(line), fault: None, viewer: line.variant().rules().first, file: None }
    }

    fn from_file(file: &Arc<PdnFile>, index: usize) -> Option<Self> {
        let game = file.replay(index)?;
        Some(Self {
            notebook: game.notebook(),
            fault: game.fault.as_ref().map(describe_fault),
            viewer: game.line.variant().rules().first,
            file: Some(Arc::clone(file)),
        })
    }

    /// The notebook that was last [kept](Self::keep).
    fn last(context: &Context) -> Option<Self> {
        let game = Replays::new(&context.options::<LastNotes>().pdn).next()?;
        Some(Self { notebook: game.notebook(), ..Self::of(&game.line) })
    }

    fn keep(&self, context: &mut Context) {
        context.change_options(|last: &mut LastNotes| last.pdn = pdn::write_notebook(&self.notebook));
    }

    /// Who played each side, or else the side's own name; the first mover first.
    fn players(&self, notation: Notation) -> [&str; 2] {
        let first = notation.variant.rules().first;
        [first, first.other()].map(|side| match self.notebook.tag(SideNames::Draughts.of(side)) {
            "" => notation.side(side),
            name => name,
        })
    }

    /// Hands the game to the player as a PDN file, with all its notes.
    pub fn export(&self, context: &mut Context) {
        let text = pdn::write_notebook(&self.notebook);
        // The name follows from all that the file holds, so that different games have different names.
        context
            .export(&format!("checkers-{:06x}.pdn", sim::internal::checksum(&text) >> 8), text.into_bytes());
    }
}

fn describe_fault(fault: &pdn::Fault) -> String {
    format!("Game {}, line {}: {}", fault.game, fault.line, fault.cause)
}
