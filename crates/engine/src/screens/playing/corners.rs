//! The two buttons beside Back and Sound. They are Pause and Hint, until a run has no use for those.

use super::{Choice, PlayScene};
use crate::input::{Action, Input};
use crate::play::daily;
use crate::screens::race;
use crate::ui::Item;
use crate::{Context, Ending, Transition};

const CHALLENGE: Action = Action::new("challenge", "Challenge", &[], &[]);
const SHARE: Action = Action::new("share", "Share", &[], &[]);
pub(super) const SEND: Action = Action::new("send-link", "Send link", &[], &[]);

impl PlayScene {
    pub(super) fn has_coach(&self) -> bool {
        let status = self.session.status();
        self.entered.is_none() && status.has_people() && !status.tag.is_by_link
    }

    pub(super) fn corners(&self, context: &Context) -> [Item<Action>; 2] {
        let (session, is_on) = (&*self.session, self.entered.is_none());
        let plain = |action: Action| Item::tool(action, "", action.label);
        let mut left = Item::tool(Action::PAUSE, "⏸", "Pause").enabled(is_on);
        let mut right =
            Item::tool(Action::HINT, "💡", "Hint").enabled(self.has_coach()).lit(session.status().is_coached);
        // A result dialog has these among its buttons.
        let shows_result = !is_on && session.ending() == Ending::Own;
        if shows_result {
            left = Item::tool(Action::PAUSE, "★", "Result");
        }
        if shows_result && race::can_race(session) {
            right = plain(CHALLENGE);
        }
        if shows_result && daily::can_share(session, context) {
            right = Item::tool(SHARE, "⧉", "Share");
        }
        if session.status().tag.is_by_link {
            right = plain(SEND).lit(self.has_unsent_move());
        }
        let [_, left_place, right_place, _] = context.screen().corners();
        [left.quiet().at(left_place), right.quiet().at(right_place)]
    }

    /// Does what an input asks, if it is a press of one of the buttons that stand in for Pause and Hint.
    pub(super) fn use_corner(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        if input.pressed(SEND) {
            return Some(self.offer_link(context));
        }
        let choices = [(CHALLENGE, Choice::Challenge), (SHARE, Choice::Share)];
        let (_, choice) = choices.into_iter().find(|(action, _)| input.pressed(*action))?;
        Some(self.choose(choice, context))
    }
}
