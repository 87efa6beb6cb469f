//! Moving through a recorded run in both directions.

use super::hosted::Hosted;
use super::session::{Session, Status};
use super::{Role, Tag, View};
use crate::{Context, Controller, Pace, Rules, Seat, TICKS_PER_SECOND};
use sim::internal::Moment;

/// In a turn-based replay, no wait for a move is longer than this.
const LONGEST_THOUGHT: u32 = 75;

/// A session that shows a record.
pub(crate) trait Playback: Session {
    /// The tick that is shown.
    fn position(&self) -> u32;
    /// Whether nothing more follows.
    fn is_at_end(&self) -> bool;
    /// Jumps to a tick.
    fn seek(&mut self, tick: u32, context: &Context);
    /// Plays `ticks` more, which may be none, and moves the animation forward by one.
    fn play_forward(&mut self, ticks: u32, context: &mut Context);
    /// Goes to where the race's clock shows this time, and moves the animation forward by one.
    fn follow_clock(&mut self, clock: u32, context: &mut Context);
    /// Goes one move forward or back in a turn-based game, and one tick in a real-time one.
    fn step(&mut self, forwards: bool, context: &mut Context);
    /// A live, assisted run from the moment that is shown, with a person in the first seat if none had one.
    fn take_over(&self, context: &mut Context) -> Box<dyn Session>;
}

impl<V: View> Hosted<V> {
    fn show(&mut self, moment: Moment<V::Rules>, context: &Context) {
        self.play.shown = Some(moment);
        self.play.events.clear();
        self.view = V::new(&self.play, context);
    }

    /// Replays commands and ticks until `reached` holds or the run ends.
    fn run_until(&mut self, reached: impl Fn(&Moment<V::Rules>) -> bool) {
        let play = &mut self.play;
        if let Some(moment) = &mut play.shown {
            while !reached(moment) && play.run.advance(moment, &mut play.events) {}
        }
    }
}

impl<V: View> Playback for Hosted<V> {
    fn position(&self) -> u32 {
        self.play.shown.as_ref().map_or(0, |moment| moment.tick)
    }

    fn is_at_end(&self) -> bool {
        let end = self.play.run.now();
        self.play
            .shown
            .as_ref()
            .is_none_or(|moment| moment.tick == end.tick && !moment.precedes_a_command_of(end))
    }

    fn seek(&mut self, tick: u32, context: &Context) {
        self.show(self.play.run.moment_at(tick), context);
    }

    fn play_forward(&mut self, ticks: u32, context: &mut Context) {
        if ticks > 0 && !self.view.holds_time() {
            let thought = self.play.shown.as_ref().and_then(|moment| self.play.run.ticks_to_command(moment));
            let thought = thought.unwrap_or(self.play.run.ticks() - self.position());
            let skipped = if V::Rules::PACE == Pace::TurnBased {
                thought.saturating_sub(LONGEST_THOUGHT).div_ceil(8)
            } else {
                0
            };
            let target = self.position() + ticks + skipped;
            self.run_until(|moment| moment.tick >= target);
        }
        self.animate(context);
    }

    fn follow_clock(&mut self, clock: u32, context: &mut Context) {
        let time = |moment: &Moment<V::Rules>| {
            moment.state.position().and_then(|position| position.clock).unwrap_or(moment.tick)
        };
        let now = self.play.shown.as_ref().map_or(0, time);
        // After an undo or Continue there is nothing to animate on the way.
        if now > clock || (clock - now > TICKS_PER_SECOND && !self.is_at_end()) {
            self.show(self.play.run.first_moment(|moment| time(moment) >= clock), context);
        }
        self.run_until(|moment| time(moment) >= clock);
        self.animate(context);
    }

    fn step(&mut self, forwards: bool, context: &mut Context) {
        let (steps, tick) = (self.play.rules().steps(), self.position());
        match (V::Rules::PACE, forwards) {
            (Pace::TurnBased, true) => self.run_until(|moment| moment.state.steps() > steps),
            (Pace::RealTime, true) => self.run_until(|moment| moment.tick > tick),
            (Pace::TurnBased, false) => {
                self.show(self.play.run.first_moment(|moment| moment.state.steps() + 1 >= steps), context)
            }
            (Pace::RealTime, false) => self.seek(tick.saturating_sub(1), context),
        }
        self.animate(context);
    }

    fn take_over(&self, context: &mut Context) -> Box<dyn Session> {
        let mut run = self.play.run.clone();
        if let Some(moment) = &self.play.shown {
            run.rewind(moment.clone());
        }
        run.mark_assisted();
        // A bot stands in for a player who was elsewhere.
        let mut seats = self.play.status.seats.clone();
        for (seat, controller) in (0..).map(Seat).zip(V::Rules::controllers(run.config())) {
            if controller == Controller::Remote {
                seats.set(seat, Controller::Bot);
            }
        }
        if !seats.has(Controller::Local) {
            seats.set(Seat::FIRST, Controller::Local);
        }
        let tag = Tag { run: context.run_identity(), taken_over: true, ..Tag::default() };
        Box::new(Self::new(run, Status::new(Role::Live, tag, seats), context))
    }
}
