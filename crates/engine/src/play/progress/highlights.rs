//! Putting into words what a run has changed.

use std::cmp::Reverse;

use crate::context::{Badge, Highlight};
use crate::store::profile::{Comparison, News};
use crate::ui::metal_name;
use crate::{Context, Game, Goal, Unit};

/// The highlights of a run, the greatest first.
pub(crate) fn highlights(game: &dyn Game, news: &News, context: &Context) -> Vec<Highlight> {
    let records = news.scores.iter().filter(|comparison| comparison.is_record());
    let mut highlights: Vec<_> = records.map(standing).collect();
    let has_record = !highlights.is_empty();
    let mut goals = news.goals.clone();
    goals.sort_by_key(|goal| Reverse(goal.medal));
    if let [first, others @ ..] = &goals[..]
        && others.len() > 1
    {
        let titles: Vec<_> = others.iter().map(|goal| goal.title).collect();
        let more = Highlight::new(
            Badge::Earned(others[0].medal),
            format!("{} more goals", others.len()),
            titles.join(", "),
        );
        highlights.extend([earned(game, first), more]);
    } else {
        highlights.extend(goals.iter().map(|goal| earned(game, goal)));
    }
    for (ladder, before, after) in &news.ratings {
        let change = after.value.round() - before.value.round();
        let badge = if change < 0.0 { Badge::RatingDown } else { Badge::RatingUp };
        let text = if news.is_forfeit {
            "It took help, so it counts as lost".into()
        } else {
            format!("{}, after this game", ladder.title)
        };
        highlights.push(Highlight::new(badge, format!("Rating {after} ({change:+.0})"), text));
    }
    if !has_record {
        highlights.extend(news.scores.first().map(standing));
    }
    let trophies = &context.profile(game.name()).trophies;
    if let Some(goal) = trophies.next(game.goals()).filter(|_| news.goals.is_empty() && news.is_counted) {
        let badge = Badge::Next(goal.medal, trophies.percent(goal));
        highlights.push(Highlight::new(badge, format!("Next: {}", goal.title), goal.text));
    }
    highlights
}

/// How a score stands to the best until then.
fn standing(comparison: &Comparison) -> Highlight {
    let (unit, value) = (comparison.score.unit, comparison.score.value);
    let Some(best) = comparison.best else {
        return Highlight::new(Badge::Best, "Your first result", format!("Now beat {}", unit.words(value)));
    };
    let gap = unit.gap(value.abs_diff(best));
    let (better, worse) = match unit {
        Unit::Time => ("faster", "slower"),
        Unit::Moves => ("fewer", "more"),
        _ => ("more", "short"),
    };
    let best_words = unit.format(best);
    if comparison.is_record() {
        Highlight::new(Badge::Record, "Personal best!", format!("{gap} {better} than {best_words}"))
    } else {
        let text =
            if value == best { "You have equalled it".into() } else { format!("This was {gap} {worse}") };
        Highlight::new(Badge::Best, format!("Your best is {best_words}"), text)
    }
}

fn earned(game: &dyn Game, goal: &Goal) -> Highlight {
    let look = game.looks().iter().find(|look| look.goal == Some(goal.name));
    let text = look.map_or(goal.text.into(), |look| format!("Unlocked in Trophies: {}", look.name));
    Highlight::new(Badge::Earned(goal.medal), format!("{}: {}", metal_name(goal.medal), goal.title), text)
}
