//! The dialogs that stop play.

use crate::Context;
use crate::context::Highlight;
use crate::input::Action;
use crate::play::progress::highlights::highlights;
use crate::play::results::{self, Entered};
use crate::play::{MenuPlace, Session, Summary, daily};
use crate::screens::race;
use crate::store::profile::Comparison;
use crate::ui::{Confirm, Dialog, Hint, Icon, Item};

const MOST_FACTS: usize = 10;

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
    History,
    Share,
    Challenge,
    RaceBest,
    Rename,
    Tool(Action),
    /// One that the view has added.
    Own(Action),
}

pub(super) fn pause(session: &dyn Session, context: &Context) -> Dialog<Choice> {
    let mut items = vec![
        Item::button(Choice::Resume, "Resume").with_icon(Icon::PLAY),
        Item::button(Choice::Restart, "Restart").with_icon(Icon::RESTART),
        Item::button(Choice::Leave, "Save and leave").with_icon(Icon::SAVES),
        Item::button(Choice::Help, "How to play").with_icon(Icon::HELP),
        Item::button(Choice::Settings, "Settings").with_icon(Icon::SETTINGS),
    ];
    if session.status().tag.is_by_link {
        items[1] = Item::button(Choice::Tool(super::corners::SEND), "Send link").with_icon(Icon::SHARE);
    }
    items.extend(own(session, MenuPlace::Pause));
    if context.devices().uses_pad() {
        items.extend(tools(session, context));
    }
    const HINTS: &[Hint] = &[(&[Action::PAUSE], "Resume"), (&[Action::BACK], "Finish")];
    Dialog::new("Paused", "", items).with_hints(if session.status().tag.is_by_link {
        &HINTS[..1]
    } else {
        HINTS
    })
}

/// The menu of a run that has ended on the view's own result.
pub(super) fn afterwards(session: &dyn Session, entered: &Entered, context: &Context) -> Dialog<Choice> {
    let mut items = vec![Item::button(Choice::Resume, "Close").with_icon(Icon::CROSS)];
    items.extend(
        tools(session, context)
            .chain(share(session, context))
            .chain(races(session, context))
            .chain([history(), leave()]),
    );
    let line = standing(session, entered.place.as_ref().map(|(_, place)| *place));
    let headline = session.summary().headline;
    let line = if line == headline { String::new() } else { line };
    Dialog::new(headline, line, items).with_highlights(news(session, Some(entered), context))
}

fn history() -> Item<Choice> {
    Item::button(Choice::History, "History").with_icon(Icon::HISTORY)
}

fn leave() -> Item<Choice> {
    Item::button(Choice::Leave, "Menu").with_icon(Icon::HOME)
}

fn own(session: &dyn Session, place: MenuPlace) -> Vec<Item<Choice>> {
    let button = |action: Action| {
        let button = Item::button(Choice::Own(action), action.label);
        if action == Action::REVIEW { button.with_icon(Icon::EYE) } else { button }
    };
    session.menu(place).into_iter().map(button).collect()
}

fn tools(session: &dyn Session, context: &Context) -> impl Iterator<Item = Item<Choice>> + use<> {
    let tools = session.layout(context).tools.into_iter().filter(|tool| !tool.label.is_empty());
    tools.map(|tool| tool.into_button().map(Choice::Tool))
}

pub(super) fn finish() -> Confirm {
    Confirm::new("Finish?", "Do you want to finish this game?")
}

fn share(session: &dyn Session, context: &Context) -> Option<Item<Choice>> {
    daily::can_share(session, context).then(|| Item::button(Choice::Share, "Share").with_icon(Icon::SHARE))
}

fn races(session: &dyn Session, context: &Context) -> Vec<Item<Choice>> {
    let mut items = Vec::new();
    if race::can_race(session) {
        items.push(Item::button(Choice::Challenge, "Challenge").with_icon(Icon::SHARE));
    }
    if race::best_run(session, context).is_some() {
        items.push(Item::button(Choice::RaceBest, "Race best").with_icon(Icon::PLAY));
    }
    items
}

pub(super) fn result(session: &dyn Session, entered: Option<&Entered>, context: &Context) -> Dialog<Choice> {
    let Summary { headline, facts, again, scores, .. } = results::summary(session, context);
    let mut items = vec![
        Item::button(Choice::Restart, again).with_icon(Icon::RESTART).primary(),
        Item::button(Choice::Replay, "Watch replay").with_icon(Icon::REPLAY),
    ];
    items.extend(own(session, MenuPlace::Result));
    items.extend(share(session, context));
    items.extend(races(session, context));
    items
        .extend((!scores.is_empty()).then(|| Item::button(Choice::Scores, "Scores").with_icon(Icon::SCORES)));
    items.push(history());
    if takes_name(session, entered) && !context.settings().asks_name {
        items.push(Item::button(Choice::Rename, "Change name").with_icon(Icon::PEOPLE));
    }
    items.push(leave());
    let place = entered.and_then(|entered| entered.place.as_ref()).map(|(_, place)| *place);
    let (mut line, mut facts) = (standing(session, place), facts);
    if let (Some(ghost), Some(position)) = (&session.status().ghost, session.race_position()) {
        let verdict = ghost.verdict(position, &session.result());
        line = format!("{}. Challenge sends your run back.", verdict.words);
        facts.splice(..0, [("You".into(), verdict.own), (ghost.name().into(), verdict.theirs)]);
        facts.truncate(MOST_FACTS);
    }
    let dialog = Dialog::new(headline, line, items).with_facts(facts);
    dialog.with_highlights(news(session, entered, context))
}

/// Whether the result has a place in a table that lists names.
pub(super) fn takes_name(session: &dyn Session, entered: Option<&Entered>) -> bool {
    let place = entered.and_then(|entered| entered.place.as_ref());
    place.is_some_and(|(table, _)| table.asks_name && session.status().has_people())
}

/// What the run has changed, the most important first.
pub(super) fn news(session: &dyn Session, entered: Option<&Entered>, context: &Context) -> Vec<Highlight> {
    let mut news = Vec::from_iter(daily::highlight(session, context));
    if let Some((game, entered)) = context.game_named(session.facts().game).zip(entered) {
        news.extend(highlights(&*game, &entered.news, context));
    }
    news
}

/// The line of the name box: the result, its place, and the margin of a personal best.
pub(super) fn standing_to_name(session: &dyn Session, entered: &Entered) -> String {
    let mut line = standing(session, entered.place.as_ref().map(|(_, place)| *place));
    if let Some(Comparison { score, best: Some(best) }) =
        entered.news.scores.iter().find(|score| score.is_record())
    {
        line += &format!(" · best by {}", score.unit.gap(score.value.abs_diff(*best)));
    }
    line
}

/// The result in a line, with its place if it has one.
fn standing(session: &dyn Session, place: Option<usize>) -> String {
    let place = place.map(|place| format!(" · place {place}")).unwrap_or_default();
    let assisted = if session.facts().is_assisted { " · assisted" } else { "" };
    format!("{}{place}{assisted}", session.summary().result)
}
