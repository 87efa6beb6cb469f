//! The contract of an AI player, which is also the coach.

use crate::{Rules, Run, Searches, Seat};

/// An AI for a rule set. It plays a seat, coaches a person and drives attract mode.
///
/// Both methods are called once a tick and must return at once: long thinking goes to [`Searches`]. A bot
/// is never stored. It may meet any state at any time (after an undo, a take-over or a person's own move),
/// and must notice when its plan no longer fits.
pub trait Bot<R: Rules>: 'static {
    /// The AI's choice in a form that the view can mark: a placement, a tile, a move, a column.
    type Advice: Clone;

    /// What the AI would do in this seat now, or `None` while it thinks or has nothing to decide.
    fn advise(&mut self, rules: &R, seat: Seat, searches: &Searches) -> Option<Self::Advice>;

    /// Adds this tick's commands for the seat, at a pace that a person can follow.
    fn play(&mut self, rules: &R, seat: Seat, searches: &Searches, commands: &mut Vec<R::Command>);
}

impl<R: Rules> Run<R> {
    /// Lets a bot give this tick's commands for a seat. Returns whether the rules accepted any.
    pub fn let_play(
        &mut self,
        bot: &mut impl Bot<R>,
        seat: Seat,
        searches: &Searches,
        events: &mut Vec<R::Event>,
    ) -> bool {
        let mut commands = Vec::new();
        if self.rules().outcome().is_none() {
            bot.play(self.rules(), seat, searches, &mut commands);
        }
        let mut has_played = false;
        for command in commands {
            // A refused command changes nothing, for a bot as for a person.
            has_played |= self.apply(seat, command, events).is_ok();
        }
        has_played
    }

    /// Lets bots play the seats, from the first, until the run ends or `is_done` holds. That is asked before
    /// each tick, with the events of the one before.
    pub fn autoplay(
        &mut self,
        bots: &mut [impl Bot<R>],
        searches: &Searches,
        mut is_done: impl FnMut(&R, &[R::Event]) -> bool,
    ) {
        let mut events = Vec::new();
        while !is_done(self.rules(), &events) && self.rules().outcome().is_none() {
            events.clear();
            for (seat, bot) in (0..).map(Seat).zip(bots.iter_mut()) {
                self.let_play(bot, seat, searches, &mut events);
            }
            self.tick(&mut events);
        }
    }
}
