//! What follows the end of a run: the name, the celebration, the result, and the next run.

use super::{Phase, PlayScene, dialogs};
use crate::context::{Badge, Highlight};
use crate::play::daily;
use crate::play::results::{self, Parting};
use crate::screens::{self, NameEntry};
use crate::{Context, Day, Ending, Transition};

/// What comes once the player's name is known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AfterName {
    Result,
    Leave,
    Link,
}

impl PlayScene {
    /// Asks for a name if the result has earned that, and then shows the result or leaves.
    pub(super) fn conclude(&mut self, then: AfterName, context: &mut Context) -> Transition {
        let takes_name = dialogs::takes_name(&*self.session, self.entered.as_ref());
        if !self.cheer(context) && takes_name {
            context.play_ui("record");
        }
        if takes_name && context.settings().asks_name {
            self.ask_name(then, context)
        } else {
            self.go_on(then, context)
        }
    }

    pub(super) fn ask_name(&mut self, then: AfterName, context: &mut Context) -> Transition {
        if let Some(entered) = &self.entered {
            let result = dialogs::standing_to_name(&*self.session, entered);
            let entry = NameEntry::new(self.session.summary().headline, result, context);
            self.enter(Phase::Naming { entry, then }, context);
        }
        Transition::Stay
    }

    pub(super) fn go_on(&mut self, then: AfterName, context: &mut Context) -> Transition {
        if then == AfterName::Link {
            self.close_name_box(context);
            self.send_link(context);
            return Transition::Stay;
        }
        self.show_result(context);
        if then == AfterName::Result {
            return Transition::Stay;
        }
        self.show_news(context);
        Transition::Pop
    }

    pub(super) fn show_result(&mut self, context: &mut Context) {
        self.enter(Phase::Over(dialogs::result(&*self.session, self.entered.as_ref(), context)), context);
    }

    /// Celebrates a personal best or a goal, once. Returns whether it has done so now.
    fn cheer(&mut self, context: &mut Context) -> bool {
        let is_first = !std::mem::replace(&mut self.has_cheered, true);
        let is_feat = is_first
            && dialogs::news(&*self.session, self.entered.as_ref(), context)
                .iter()
                .any(|news| news.is_feat());
        if is_feat {
            context.play_ui("record");
            context.outbox_mut().celebrate();
        }
        is_feat
    }

    /// Tells the player what the run has changed, where no result dialog will.
    pub(super) fn cheer_over_scene(&mut self, context: &mut Context) {
        if !self.has_cheered {
            self.cheer(context);
            self.show_news(context);
        }
    }

    fn show_news(&self, context: &mut Context) {
        let news = dialogs::news(&*self.session, self.entered.as_ref(), context);
        context.outbox_mut().highlight(news.into_iter().filter(|news| news.is_news()));
    }

    pub(super) fn open_scores(&self, context: &Context) -> Transition {
        let placed = self.entered.as_ref().and_then(|entered| entered.place.as_ref()).map(|(table, _)| table);
        let scores = results::summary(&*self.session, context).scores;
        screens::scores(placed.or(scores.first().map(|score| &score.table)), context)
    }

    pub(super) fn share(&self, context: &mut Context) -> Transition {
        if let Some(day) = self.session.status().tag.daily {
            context.share(daily::line_with_link(Day(day), context));
        }
        Transition::Stay
    }

    pub(super) fn restart(&mut self, context: &mut Context) -> Transition {
        // Where a view shows its own result, its button for another game means a new deal.
        let wants_new_deal = self.entered.is_some() && self.session.ending() == Ending::Own;
        if self.entered.is_none() {
            self.part(Parting::Restarted, context);
            // Nothing is to come between the player and the next try but a goal, or a rating.
            if self
                .entered
                .as_ref()
                .is_some_and(|entered| !entered.news.goals.is_empty() || !entered.news.ratings.is_empty())
            {
                self.show_news(context);
            }
        }
        if let Some(ghost) = self.session.status().ghost.as_ref().filter(|_| !wants_new_deal) {
            return screens::race::start(ghost.rival.clone(), context).replacing();
        }
        if self.session.status().tag.is_by_link {
            return self.session.again(context).start_by_link(context).replacing();
        }
        let (tag, facts, today) = (self.session.status().tag, self.session.facts(), context.today());
        let has_day_passed = tag.daily.is_some_and(|day| day < today.0) && !tag.is_late_daily();
        if let Some(game) = context.game_named(facts.game).filter(|_| has_day_passed) {
            let title = "A new day has begun";
            context.outbox_mut().highlight([Highlight::new(Badge::Day, title, "This is today's challenge")]);
            return screens::daily::start(&*game, today, context).replacing();
        }
        let seed = if tag.daily.is_some() { facts.seed } else { context.seed() };
        self.session.again(context).start_from(seed, tag.daily, context).replacing()
    }
}
