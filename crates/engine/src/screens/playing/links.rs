//! Handing the player a link: a challenge to their run, or their move in a game by link.

use super::{AfterName, Phase, PlayScene};
use crate::play::by_link;
use crate::screens::{self, NameEntry};
use crate::store::or_unnamed;
use crate::{Context, Ending, Transition};

impl PlayScene {
    /// A link bears the player's name, so it asks for one if they have given none.
    pub(super) fn offer_link(&mut self, context: &mut Context) -> Transition {
        let settings = context.settings();
        let is_unnamed = or_unnamed(&settings.name) == or_unnamed("");
        if is_unnamed && settings.asks_name && self.session.status().has_people() {
            let entry = NameEntry::new("Your name".into(), "Whoever opens the link sees it.".into(), context);
            self.enter(Phase::Naming { entry, then: AfterName::Link }, context);
        } else {
            self.send_link(context);
        }
        Transition::Stay
    }

    /// Returns to where the link was asked for.
    pub(super) fn close_name_box(&mut self, context: &mut Context) {
        if self.entered.is_some() && self.session.ending() == Ending::Dialog {
            self.show_result(context);
        } else {
            self.enter(Phase::Playing, context);
        }
    }

    pub(super) fn has_unsent_move(&self) -> bool {
        self.session.status().tag.is_by_link
            && by_link::has_news(&*self.session)
            && self.session.log().map_or(0, str::len) > self.sent_bytes
    }

    pub(super) fn send_link(&mut self, context: &mut Context) {
        if self.session.status().tag.is_by_link {
            self.sent_bytes = self.session.log().map_or(0, str::len);
            screens::by_link::send(&*self.session, context);
        } else {
            context.share(screens::race::link(&*self.session, context));
        }
    }

    /// Comes before leaving. A game by link that has ended cannot be opened again, so its last link is handed
    /// over on the way.
    pub(super) fn mind_unsent_move(&mut self, context: &mut Context) {
        if self.has_unsent_move() && self.entered.is_some() {
            self.send_link(context);
        } else if self.has_unsent_move() {
            context.notify("Your move is saved, but not sent. Continue, and choose Send link.");
        }
    }
}
