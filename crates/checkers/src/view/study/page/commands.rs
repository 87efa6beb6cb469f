//! The study board's buttons, and what each does.

use engine::ui::{Dialog, Icon, Item};
use engine::{Context, Transition};

use super::{Overlay, REPLAY_TICKS, StudyPage};
use crate::pdn::NodeId;
use crate::view::preferences::{Preferences, flip};
use crate::view::setup::Setup;
use crate::view::study::editor::Editor;
use crate::view::study::explorer::explore;
use crate::view::study::notes::NotesPage;
use crate::view::study::{LastNotes, Sheet, review};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Id {
    Board,
    Moves,
    Start,
    Previous,
    Next,
    End,
    Branch,
    Notes,
    Replay,
    Review,
    PlayOn,
    Edit,
    Open,
    More,
    CopyFen,
    PasteFen,
    SavePdn,
    Find,
    Flip,
    Analysis,
    FivePieces,
    MainLine,
    LastNotes,
    Close,
}

impl StudyPage {
    /// The buttons that go through the moves, and the others.
    pub(super) fn buttons(&self) -> [Vec<Item<Id>>; 2] {
        let has_moves = self.place.end != NodeId::ROOT;
        let step = |id, icon, label| Item::tool(id, icon, label).enabled(has_moves);
        let steps = vec![
            step(Id::Start, "⏮", "Start"),
            step(Id::Previous, "◀", "Previous"),
            step(Id::Next, "▶", "Next"),
            step(Id::End, "⏭", "End"),
        ];
        let others = vec![
            Item::tool(Id::Branch, "⑂", "Branch").enabled(self.place.other_branch().is_some()),
            Item::tool(Id::Notes, "💬", "Notes"),
            Item::tool(Id::Replay, "↻", "Replay").enabled(has_moves).lit(self.replay_in.is_some()),
            Item::tool(Id::Review, "🔍", "Review").enabled(has_moves),
            Item::tool(Id::PlayOn, "🎮", "Play on").enabled(self.place.game.ending().is_none()),
            Item::tool(Id::Edit, "✎", "Edit"),
            Item::tool(Id::Open, "📂", "Open PDN"),
            Item::tool(Id::More, "☰", "More"),
        ];
        [steps, others]
    }

    fn more_dialog(&self, context: &Context) -> Dialog<Id> {
        let mut items = vec![
            Item::button(Id::CopyFen, "Copy FEN").with_icon(Icon::SHARE),
            Item::button(Id::PasteFen, "Paste FEN").with_icon(Icon::FOLDER),
            Item::button(Id::SavePdn, "Save PDN").with_icon(Icon::SAVES),
            Item::button(Id::Find, "Find position")
                .with_icon(Icon::EYE)
                .enabled(self.place.sheet.file.is_some()),
            Item::button(Id::Flip, "Flip board").with_icon(Icon::FULLSCREEN),
            Item::button(Id::Analysis, if self.analysis.is_off { "Start analysis" } else { "Stop analysis" })
                .with_icon(Icon::ROBOT),
            Item::button(Id::MainLine, "Back to the game")
                .with_icon(Icon::HOME)
                .enabled(self.place.fork().is_some()),
            Item::button(Id::LastNotes, "Last notes")
                .with_icon(Icon::CLOCK)
                .enabled(!context.options::<LastNotes>().pdn.is_empty()),
        ];
        // A browser's tab cannot be counted on for the memory.
        if !cfg!(target_arch = "wasm32") && self.place.game.variant().is_american() {
            items.push(
                Item::button(Id::FivePieces, "5-piece tables")
                    .with_icon(Icon::LESSON)
                    .lit(context.options::<Preferences>().five_pieces),
            );
        }
        items.push(Item::button(Id::Close, "Close"));
        Dialog::new("Study", "", items)
    }

    /// The node that a button goes to.
    fn destination(&self, id: Id) -> Option<NodeId> {
        let place = &self.place;
        match id {
            Id::Start => Some(NodeId::ROOT),
            Id::Previous if place.game.jump_begun().is_some() => Some(place.node),
            Id::Previous => place.notebook().parent(place.node),
            Id::Next => place.next(),
            Id::End => Some(place.end),
            Id::Branch => place.other_branch(),
            Id::Replay if self.replay_in.is_none() && place.node == place.end => Some(NodeId::ROOT),
            _ => None,
        }
    }

    pub(super) fn choose(&mut self, id: Id, context: &mut Context) -> Transition {
        if let Some(node) = self.destination(id) {
            self.place.go_to(node, context);
        }
        self.replay_in = (id == Id::Replay && self.replay_in.is_none()).then_some(REPLAY_TICKS / 3);
        let (place, line) = (&self.place, self.place.game.line());
        match id {
            Id::Review => return review(place.sheet.clone(), place.end, context),
            Id::PlayOn => return Setup::play_on(line.clone(), context),
            Id::Find => {
                if let Some(file) = &place.sheet.file {
                    return explore(file.clone(), line, context);
                }
            }
            Id::Notes => self.overlay = Some(Overlay::Notes(NotesPage::new(place), place.notebook().clone())),
            Id::Edit => self.overlay = Some(Overlay::Editor(Editor::new(line.end(), place.sheet.viewer))),
            Id::More => self.overlay = Some(Overlay::More(self.more_dialog(context))),
            Id::Open => context.pick_file(),
            Id::CopyFen => context.copy(line.end().to_string()),
            Id::PasteFen => context.paste(),
            Id::SavePdn => {
                place.sheet.export(context);
                self.keep_notes(context);
                self.has_unsaved_notes = false;
            }
            Id::Flip => flip(context),
            Id::Analysis => self.analysis.is_off ^= true,
            Id::FivePieces => self.toggle_five_pieces(context),
            Id::MainLine => {
                if let Some(fork) = place.fork() {
                    self.place.follow(fork, context);
                }
            }
            Id::LastNotes => {
                if let Some(sheet) = Sheet::last(context) {
                    self.turn_to(sheet, context);
                }
            }
            Id::Board
            | Id::Moves
            | Id::Start
            | Id::Previous
            | Id::Next
            | Id::End
            | Id::Branch
            | Id::Replay
            | Id::Close => {}
        }
        Transition::Stay
    }

    fn toggle_five_pieces(&mut self, context: &mut Context) {
        context.change_options(|preferences: &mut Preferences| preferences.five_pieces ^= true);
        if context.options::<Preferences>().five_pieces {
            self.analysis.fetch_large_table(context);
            context.notify("The five-piece tables are built once, in a minute or two, while you study.");
        } else {
            context.notify("The five-piece tables will not be loaded again.");
        }
    }
}
