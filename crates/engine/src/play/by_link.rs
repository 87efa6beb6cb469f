//! A game of two that goes back and forth as a link. The link holds all of its commands so far.
//!
//! Each side has a run of its own, in which it has the first seat. The two identities differ in their last bit.

use sim::internal::{LinkError, LogLine, SharedRun, parse_stored};

use super::hosted::Hosted;
use super::{Session, View};
use crate::{Controller, Rules, Seat, TICKS_PER_SECOND};

/// The word after `#` in the link.
pub(crate) const LINK: &str = "move";
/// No game of turns is longer. A link's commands are applied at once, so their number is bounded.
const MOST_COMMANDS: usize = 5000;
/// The time that a replay shows between two commands that came by link.
const PAUSE_TICKS: u32 = TICKS_PER_SECOND / 2;

/// A command of a log, without its time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Turn<'a> {
    /// Whether the player at this device gave it.
    pub is_own: bool,
    pub command: &'a str,
}

/// The commands of a log in which `own` is this player's seat.
pub(crate) fn turns(log: &str, own: Seat) -> Result<Vec<Turn<'_>>, LinkError> {
    let mut turns = Vec::new();
    for line in log.lines() {
        let LogLine { seat, command, .. } = LogLine::parse(line).ok_or(LinkError::Edited)?;
        turns.push(Turn { is_own: seat == own, command });
    }
    if turns.len() > MOST_COMMANDS { Err(LinkError::TooLong) } else { Ok(turns) }
}

/// Whether the last command is this player's, so that the other side has yet to learn of it.
pub(crate) fn has_news(session: &dyn Session) -> bool {
    let last = session.log().and_then(|log| LogLine::parse(log.lines().next_back()?));
    last.is_some_and(|line| line.seat == Seat::FIRST)
}

/// The link that brings the game to the other side, after the site's address.
pub(crate) fn link(site: &str, session: &dyn Session, name: &str) -> String {
    let mut shared = session.shared(name);
    shared.deal.identity = session.status().tag.run ^ 1;
    // How long each side thought is its own affair, and would only lengthen the link.
    let timeless = |line: LogLine| format!("{}\n", LogLine { delay: 0, ..line });
    shared.commands =
        shared.commands.map(|log| log.lines().filter_map(LogLine::parse).map(timeless).collect());
    (shared.deal.ticks, shared.deal.clock) = (0, 0);
    format!("{site}#{LINK}={}", shared.code())
}

/// The configuration of the receiver's run.
pub(super) fn own_config<V: View>(shared: &SharedRun) -> Result<super::Config<V>, LinkError> {
    V::other_side(shared.config::<V::Rules>()?).ok_or(LinkError::Edited)
}

impl<V: View> Hosted<V> {
    /// Applies commands that have come by link, each only if it is its seat's to give.
    pub(super) fn take_turns(&mut self, turns: &[Turn]) -> Result<(), LinkError> {
        let play = &mut self.play;
        for turn in turns {
            // The view shows only the last of many.
            play.events.clear();
            for _ in 0..PAUSE_TICKS {
                play.run.tick(&mut play.events);
            }
            let command: <V::Rules as Rules>::Command =
                parse_stored("", turn.command).map_err(|_| LinkError::Edited)?;
            let (sender, seat) = if turn.is_own {
                (Controller::Local, Seat::FIRST)
            } else {
                (Controller::Remote, Seat::SECOND)
            };
            play.status
                .seats
                .send(&mut play.run, sender, seat, command, &mut play.events)
                .map_err(|_| LinkError::Edited)?;
            play.status.save.note_command(true);
        }
        Ok(())
    }
}
