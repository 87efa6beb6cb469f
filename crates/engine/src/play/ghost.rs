//! A ghost: an earlier run of the same deal, which plays beside the player's.

use std::cmp::Ordering;

use sim::internal::{LinkError, SharedRun};

use super::{Mode, Playback};
use crate::gfx::counted;
use crate::{Context, FileError, Position, RunResult};
use sim::TableScore;

/// The word after `#` in the link to a race.
pub(crate) const LINK: &str = "challenge";
const MOST_FILE_BYTES: usize = 8 << 20;

pub(crate) struct Ghost {
    /// What it has, once that is checked.
    pub rival: SharedRun,
    /// Without its commands it keeps an even pace, and has no picture.
    playback: Option<Box<dyn Playback>>,
    clock: u32,
}

impl Ghost {
    /// Checks a shared run by playing it, and gives its ghost and its mode.
    pub fn new(mut rival: SharedRun, context: &Context) -> Result<(Self, Mode), LinkError> {
        let mode =
            Mode::named(&rival.deal.game, &rival.deal.rules, context.games()).ok_or(LinkError::Newer)?;
        let playback = (mode.watch_shared)(&rival, &context.for_demo())?;
        rival.deal.name = crate::store::or_unnamed(&rival.deal.name);
        if let Some(playback) = &playback {
            rival = playback.shared(&rival.deal.name);
        }
        Ok((Self { rival, playback, clock: 0 }, mode))
    }

    pub fn name(&self) -> &str {
        &self.rival.deal.name
    }

    pub fn picture(&self) -> Option<&dyn Playback> {
        self.playback.as_deref()
    }

    /// Moves to this time on the race's clock.
    pub fn follow(&mut self, clock: u32, context: &Context) {
        self.clock = clock;
        if let Some(playback) = &mut self.playback {
            playback.follow_clock(clock, &mut context.for_demo());
        }
    }

    /// How much it has done by now.
    pub fn done(&self) -> u64 {
        let deal = &self.rival.deal;
        match self.playback.as_ref().and_then(|playback| playback.race_position()) {
            Some(position) => position.done,
            None if self.clock >= deal.clock => deal.done,
            None => (u128::from(deal.done) * u128::from(self.clock) / u128::from(deal.clock)) as u64,
        }
    }

    /// Whether the player is ahead, and that in words such as "2 lines ahead".
    pub fn lead(&self, player: Position) -> (Ordering, String) {
        lead(player, self.done())
    }

    /// Compares the player's whole run with its own.
    pub fn verdict(&self, player: Position, result: &RunResult) -> Verdict {
        let (own, theirs) = (result.scores.first(), &self.rival.deal);
        let (order, margin) = match (own, &theirs.score) {
            (Some(own), Some(theirs)) => {
                let order = own.value.cmp(&theirs.value);
                let is_more_better = own.unit.beats(1, 0);
                let margin = format!(" by {}", own.unit.gap(own.value.abs_diff(theirs.value)));
                (if is_more_better { order } else { order.reverse() }, margin)
            }
            _ => ((own.is_some(), player.done).cmp(&(theirs.score.is_some(), theirs.done)), String::new()),
        };
        let words = match order {
            Ordering::Greater => format!("You win{margin}"),
            Ordering::Equal => "A dead heat".into(),
            Ordering::Less => format!("You lose{margin}"),
        };
        let figure = |score: Option<&TableScore>, done| match score {
            Some(score) => score.unit.format(score.value),
            None => count(done, player),
        };
        let assisted = if theirs.is_assisted { ", assisted" } else { "" };
        let (own, theirs) = (figure(own, player.done), figure(theirs.score.as_ref(), theirs.done) + assisted);
        Verdict { order, words, own, theirs }
    }

    /// Keeps it beside a run's save.
    pub fn store(&self, run: u64, context: &Context) {
        context.store().write(&file(run), self.rival.code());
    }

    /// The ghost of a saved run, unless its file is lost.
    pub fn load(run: u64, context: &Context) -> Option<Self> {
        let parse = |text: &str| {
            let rival = SharedRun::from_code(text).and_then(|rival| Self::new(rival, context));
            rival.map(|(ghost, _)| ghost).map_err(|error| FileError::new(file(run), error))
        };
        context.store().read(&file(run), MOST_FILE_BYTES, parse)
    }
}

/// How a race came out.
pub(crate) struct Verdict {
    /// Whether the player did better.
    pub order: Ordering,
    pub words: String,
    /// The two results.
    pub own: String,
    pub theirs: String,
}

fn count(amount: u64, position: Position) -> String {
    counted(amount, position.unit)
}

/// Whether the player is ahead of a rival who has done so much, and that in words.
pub(super) fn lead(player: Position, rival: u64) -> (Ordering, String) {
    let (lead, gap) = (player.done.cmp(&rival), player.done.abs_diff(rival));
    let words = match lead {
        Ordering::Greater => format!("{} ahead", count(gap, player)),
        Ordering::Equal => "Neck and neck".into(),
        Ordering::Less => format!("{} behind", count(gap, player)),
    };
    (lead, words)
}

pub(super) fn file(run: u64) -> String {
    format!("logs/{run:016x}.ghost")
}
