//! The dialogs that stop play.

use crate::Context;
use crate::input::Action;
use crate::play::results::{self, Entered};
use crate::play::{Session, Summary};
use crate::ui::{Confirm, Dialog, Icon, Item};

/// What a button of these dialogs does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Resume,
    Restart,
    Leave,
    Finish,
    Settings,
    Help,
    Replay,
    Scores,
    Tool(Action),
}

pub(super) fn pause(session: &dyn Session, context: &Context) -> Dialog<Choice> {
    let mut items = vec![
        Item::button(Choice::Resume, "Resume").with_icon(Icon::PLAY),
        Item::button(Choice::Restart, "Restart").with_icon(Icon::RESTART),
        Item::button(Choice::Leave, "Save and leave").with_icon(Icon::SAVES),
        Item::button(Choice::Help, "How to play").with_icon(Icon::HELP),
        Item::button(Choice::Settings, "Settings").with_icon(Icon::SETTINGS),
    ];
    if context.devices().uses_pad() {
        items.extend(tools(session, context));
    }
    Dialog::new("Paused", "", items).with_hints(&[(&[Action::PAUSE], "Resume"), (&[Action::BACK], "Finish")])
}

/// The menu of a run that has ended on the view's own result.
pub(super) fn afterwards(session: &dyn Session, context: &Context) -> Dialog<Choice> {
    let mut items = vec![Item::button(Choice::Resume, "Close")];
    items.extend(tools(session, context).chain([Item::button(Choice::Leave, "Menu")]));
    Dialog::new(session.summary().headline, "", items)
}

fn tools(session: &dyn Session, context: &Context) -> impl Iterator<Item = Item<Choice>> + use<> {
    let tools = session.layout(context).tools.into_iter().filter(|tool| !tool.label.is_empty());
    tools.map(|tool| Item::button(Choice::Tool(tool.id), tool.label).enabled(tool.is_enabled))
}

pub(super) fn finish() -> Confirm {
    Confirm::new("Finish?", "Do you want to finish this game?")
}

pub(super) fn result(session: &dyn Session, entered: Option<&Entered>, context: &Context) -> Dialog<Choice> {
    let Summary { headline, facts, again, scores, .. } = results::summary(session, context);
    let mut items = vec![Item::button(Choice::Restart, again), Item::button(Choice::Replay, "Watch replay")];
    items.extend((!scores.is_empty()).then(|| Item::button(Choice::Scores, "Scores")));
    items.push(Item::button(Choice::Leave, "Menu"));
    let place = entered.and_then(|entered| entered.place.as_ref()).map(|(_, place)| *place);
    Dialog::new(headline, standing(session, place), items).with_facts(facts)
}

/// The result in a line, with its place if it has one.
pub(super) fn standing(session: &dyn Session, place: Option<usize>) -> String {
    let place = place.map(|place| format!(" · place {place}")).unwrap_or_default();
    let assisted = if session.facts().is_assisted { " · assisted" } else { "" };
    format!("{}{place}{assisted}", session.summary().result)
}
