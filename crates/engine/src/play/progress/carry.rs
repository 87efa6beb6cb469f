//! Carrying into the history the runs that only a scoreboard knows: those from before history was kept.

use std::collections::{BTreeMap, BTreeSet};

use sim::internal::MOST_RECORD_BYTES;
use sim::{Judgement, TableScore};

use crate::play::Tag;
use crate::store::daily::DailyResults;
use crate::store::history::{Details, Head, Line};
use crate::store::or_unnamed;
use crate::store::scores::{Author, Replay, replay_file};
use crate::{Context, Controller, Game, Outcome, RunResult, Seat, Table, Unit};

/// What a scoreboard says of one run.
#[derive(Default)]
struct Traces<'a> {
    by: Option<&'a Author>,
    /// The main one first, each with its table's title and the words beside it.
    scores: Vec<(TableScore, &'a str, &'a str)>,
    replay: Option<&'a Replay>,
}

/// A line for each run that has a score or a replay, and is not among `known`.
pub(super) fn missing_lines(game: &str, known: &[Line], context: &Context) -> Vec<Line> {
    let Some(game) = context.game_named(game) else { return Vec::new() };
    let (board, tables) = (context.scoreboard(game.name()), game.tables());
    let mut runs: BTreeMap<u64, Traces> = BTreeMap::new();
    for Table { name, title, unit, .. } in &tables {
        for entry in board.entries(name) {
            let traces = runs.entry(entry.by.run).or_default();
            traces.by = Some(&entry.by);
            traces.scores.push((TableScore::new(name, *unit, entry.value), title, &entry.detail));
        }
    }
    for replay in &board.replays {
        runs.entry(replay.run).or_default().replay = Some(replay);
    }
    let known: BTreeSet<_> = known.iter().map(|line| line.head.run).collect();
    runs.retain(|run, _| !known.contains(run));
    runs.into_iter().filter_map(|(run, traces)| line(&*game, run, &traces, context)).collect()
}

fn line(game: &dyn Game, run: u64, traces: &Traces, context: &Context) -> Option<Line> {
    let day = traces.by.map(|by| by.day).or(traces.replay.map(|replay| replay.day))?;
    let mut head = Head {
        run,
        // Only the day of its end is known, and the second in which it began.
        time: Tag::first_second(run).clamp(u64::from(day) * 86_400, u64::from(day) * 86_400 + 86_399),
        name: traces.by.map_or_else(|| or_unnamed(&context.settings().name), |by| by.name.clone()),
        assisted: traces.by.is_some_and(|by| by.assisted),
        ai: traces.by.is_some_and(|by| by.ai),
        ticks: traces.replay.map_or(0, |replay| replay.ticks),
        ..Head::default()
    };
    let mut details = Details {
        daily: context.storage().load::<DailyResults>(DailyResults::FILE).day_of(game.name(), run),
        ..Details::default()
    };
    if let Some((score, title, words)) = traces.scores.first() {
        (details.title, details.config) = (title.to_string(), words.to_string());
        details.words = score.unit.words(score.value);
    }
    if let Some((title, words)) = traces.replay.and_then(|replay| replay.caption.split_once(": ")) {
        (details.title, details.words) = (title.into(), words.into());
    }
    let result = match judged(game, run, context) {
        Some(judged) => {
            (head.assisted, head.ai) = (judged.is_assisted, !judged.seats.has(Controller::Local));
            details.second_seat = super::is_second_seat(&judged.seats, &judged.result);
            (details.rules, details.seed, details.config) = (judged.rules.into(), judged.seed, judged.config);
            judged.result
        }
        None => from_scores(game, traces)?,
    };
    if head.ai {
        head.name = "AI".into();
    }
    (head.mode, head.outcome, head.scores) = (result.mode, result.outcome, result.scores);
    // A rule set without a result of its own leaves the scores to its view.
    if head.scores.is_empty() {
        head.scores = traces.scores.iter().map(|(score, ..)| score.clone()).collect();
    }
    details.splits = result.splits;
    Some(Line::new(head, &result.figures, &details))
}

/// All that the run's replay proves, if that is still there and sound.
fn judged(game: &dyn Game, run: u64, context: &Context) -> Option<Judgement> {
    let file = replay_file(run);
    let text = context.store().text(&file, MOST_RECORD_BYTES).ok()??;
    let rule_sets: Vec<_> = game.modes().iter().map(|mode| mode.rule_set).collect();
    sim::judge(&rule_sets, &file, &text).ok()
}

/// A time or a count of moves is only entered for a run that reached its goal.
fn from_scores(game: &dyn Game, traces: &Traces) -> Option<RunResult> {
    let (main, ..) = traces.scores.first()?;
    let outcome = if main.unit == Unit::Points { Outcome::Over } else { Outcome::Won(Seat::FIRST) };
    let mut result = RunResult::new(game.mode_of_table(&main.table), Some(outcome));
    result.scores = traces.scores.iter().map(|(score, ..)| score.clone()).collect();
    Some(result)
}
