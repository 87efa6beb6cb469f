//! The daily challenge: what a day asks, noting that it was met, and the line that shares it.

use super::Session;
use crate::context::{Badge, Highlight};
use crate::store::daily::{Attempt, DailyResults, date};
use crate::{Context, Day, Game, Launch};

/// What follows the site's address in the link to a day, before its date.
pub(crate) const LINK: &str = "#daily=";

/// What a game asks of everyone on one day.
#[derive(Clone)]
pub struct Challenge {
    pub(crate) title: String,
    pub(crate) launch: Launch,
}

impl Challenge {
    /// A challenge that is met when the first seat wins. Its title says what to do, in at most 32 characters.
    pub fn new(title: impl Into<String>, launch: Launch) -> Self {
        Self { title: title.into(), launch }
    }
}

pub(crate) fn challenge(game: &dyn Game, day: Day, context: &Context) -> Option<Challenge> {
    if day.is_graded() {
        game.graded_daily(day, context)
    } else {
        game.daily(day.seed(), context).map(|(title, launch)| Challenge::new(title, launch))
    }
}

/// The day and the challenge of a run that is one.
fn challenge_of(session: &dyn Session, context: &Context) -> Option<(Day, Challenge)> {
    let (day, game) = (Day(session.status().tag.daily?), context.game_named(session.facts().game)?);
    Some((day, challenge(&*game, day, context)?))
}

/// Notes a challenge that the run has met, under the day on which it was dealt.
pub(crate) fn enter(session: &dyn Session, context: &Context) {
    let Some((day, _)) = challenge_of(session, context) else { return };
    if session.result().is_won() {
        let (facts, tag) = (session.facts(), session.status().tag);
        let attempt = Attempt { run: tag.run, result: session.summary().result, assisted: facts.is_assisted };
        context.storage().change_for_good(DailyResults::FILE, move |results: &mut DailyResults| {
            results.enter(day.0, facts.game, attempt.clone(), tag.is_late_daily())
        });
    }
}

/// What a result says of the challenge that its run was.
pub(crate) fn highlight(session: &dyn Session, context: &Context) -> Option<Highlight> {
    let (day, challenge) = challenge_of(session, context)?;
    let (badge, text) = match (session.result().is_won(), session.status().tag.is_late_daily()) {
        (true, false) => (Badge::Streak, format!("Done! Streak {}", context.streak())),
        (true, true) => (Badge::Day, "Done! A past day, so it is unranked".into()),
        (false, _) => (Badge::Day, format!("Not yet. {}", challenge.title)),
    };
    Some(Highlight::new(badge, format!("Daily {}", date(day.0)), text))
}

/// Whether the run is a challenge whose day has a result to share.
pub(crate) fn can_share(session: &dyn Session, context: &Context) -> bool {
    let results = || context.storage().load::<DailyResults>(DailyResults::FILE);
    session.status().tag.daily.is_some_and(|day| results().any_attempt(day, session.facts().game).is_some())
}

/// A day's results, and the streak.
pub(crate) fn result_line(day: Day, context: &Context) -> String {
    let results = context.storage().load::<DailyResults>(DailyResults::FILE);
    let mut line = format!("Arcade {}", date(day.0));
    for game in context.games() {
        if let Some(attempt) = results.any_attempt(day.0, game.name()) {
            let late = if results.attempt(day.0, game.name()).is_none() { " (played later)" } else { "" };
            line += &format!(" | {}: {}{late}", game.title(), attempt.words());
        }
    }
    line + &format!(" | streak {}", context.streak())
}

/// The same with the link that opens that day. Where the site's address is not known, that is a bare code.
pub(crate) fn line_with_link(day: Day, context: &Context) -> String {
    format!("{} | {}{LINK}{}", result_line(day, context), context.site(), date(day.0))
}
