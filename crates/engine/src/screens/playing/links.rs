//! Handing the player a link: a challenge to their run, or their move in a game by link.

use super::{AfterName, Phase, PlayScene};
use crate::input::Input;
use crate::play::by_link;
use crate::screens::{self, NameEntry};
use crate::{Context, Transition};

impl PlayScene {
    /// A link bears the player's name, so the first one asks for that.
    pub(super) fn offer_link(&mut self, context: &mut Context) -> Transition {
        let settings = context.settings();
        if settings.name.is_empty() && settings.asks_name && self.session.status().has_people() {
            let entry = NameEntry::new("Your name".into(), "Whoever opens the link sees it.".into(), context);
            self.enter(Phase::Naming { entry, then: AfterName::Link }, context);
        } else {
            self.send_link(context);
        }
        Transition::Stay
    }

    pub(super) fn has_unsent_move(&self) -> bool {
        by_link::has_news(&*self.session) && self.session.log().map_or(0, str::len) > self.sent_bytes
    }

    pub(super) fn send_link(&mut self, context: &mut Context) {
        if self.session.status().tag.is_by_link {
            self.sent_bytes = self.session.log().map_or(0, str::len);
            screens::by_link::send(&*self.session, context);
        } else {
            context.share(screens::race::link(&*self.session, context));
        }
    }

    /// A game by link is left after every move, so Back asks nothing. A game that has ended cannot be opened
    /// again, so its last link is handed over on the way.
    pub(super) fn leave_link_game(&mut self, input: &Input, context: &mut Context) -> Transition {
        if self.has_unsent_move() && self.entered.is_some() {
            self.send_link(context);
        } else if self.has_unsent_move() {
            context.notify("Your move is saved, but not sent. Continue, and choose Send link.");
        }
        context.back_on(input)
    }
}
