//! Joining rules, a view and bots into a session.

use super::by_link::Turn;
use super::session::{Facts, Layout, Session, Status};
use super::{Ending, Event, Help, Launch, MenuPlace, Play, Role, Stage, Summary, Thumbs, View};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Input};
use crate::{Bot, Context, Controller, Pace, Report, Rules, Run, RunResult, Seat, Transition, Tune};
use sim::Position;
use sim::internal::{LinkError, SharedRun};

pub(super) struct Hosted<V: View> {
    pub play: Play<V>,
    pub view: V,
    /// The events that the view was handed last.
    pub heard: Vec<Event<V>>,
    /// Each seat's bot, made when it is first needed and dropped when it is not, which ends its searches.
    bots: Vec<Option<V::Bot>>,
    /// The part of a tick, in percent, that a slowed game is owed.
    owed: u32,
}

impl<V: View> Hosted<V> {
    pub fn new(run: Run<V::Rules>, status: Status, context: &Context) -> Self {
        let mut play = Play::new(run, status);
        if play.role() == Role::Replay {
            play.shown = Some(play.run.moment_at(0));
        }
        play.stage.set(Stage::new(context.screen(), Thumbs::NONE, 0));
        let bots = play.status.seats.iter().map(|_| None).collect();
        Self { view: V::new(&play, context), play, heard: Vec::new(), bots, owed: 0 }
    }

    /// Hands the view the events since its last tick.
    pub fn animate(&mut self, context: &mut Context) {
        self.layout(context);
        self.heard.clear();
        std::mem::swap(&mut self.heard, &mut self.play.events);
        self.view.animate(&self.heard, &self.play, context);
    }

    fn bot<'a>(
        bots: &'a mut [Option<V::Bot>],
        view: &V,
        play: &Play<V>,
        seat: Seat,
    ) -> Option<&'a mut V::Bot> {
        let seed = !play.run.seed() ^ u64::from(seat.0);
        let bot = bots.get_mut(seat.index())?.get_or_insert_with(|| V::bot(play.config(), seat, seed));
        view.brief(bot, play);
        Some(bot)
    }

    /// One tick of the bots and the rules.
    fn advance(&mut self, context: &Context) {
        for seat in (0..self.bots.len() as u8).map(Seat) {
            if self.play.controller(seat) == Some(Controller::Bot)
                && self.play.rules().outcome().is_none()
                && let Some(bot) = Self::bot(&mut self.bots, &self.view, &self.play, seat)
                && self.play.run.let_play(bot, seat, context.searches(), &mut self.play.events)
            {
                self.play.redo.clear();
                let status = &mut self.play.status;
                status.save.note_command(status.is_handed_over || !status.has_people());
            }
        }
        self.play.run.tick(&mut self.play.events);
    }

    /// How many ticks of the rules are due in this one of the screen's.
    fn due(&mut self, context: &Context) -> u32 {
        if self.view.holds_time() || self.play.rules().outcome().is_some() {
            return 0;
        }
        let is_slowable = V::Rules::PACE == Pace::RealTime && self.play.status.has_people();
        let percent = if is_slowable { context.settings().speed() } else { 100 };
        if percent < 100 {
            self.play.run.mark_assisted();
        }
        self.owed += percent;
        let due = self.owed / 100;
        self.owed %= 100;
        due * self.play.speed()
    }

    fn coach(&mut self, context: &Context) {
        let seat = self.view.coached_seat(&self.play);
        let is_wanted =
            self.play.is_coached() && self.play.is_person(seat) && self.play.rules().outcome().is_none();
        let coach = if is_wanted { Self::bot(&mut self.bots, &self.view, &self.play, seat) } else { None };
        self.play.advice = coach.and_then(|coach| coach.advise(self.play.rules(), seat, context.searches()));
        for (bot, seat) in self.bots.iter_mut().zip((0..).map(Seat)) {
            let is_idle = self.play.is_person(seat) && !self.play.is_coached();
            if is_idle || self.play.rules().outcome().is_some() {
                *bot = None;
            }
        }
    }

    fn notice_rewind(&mut self, context: &Context) {
        if std::mem::take(&mut self.play.was_rewound) {
            self.play.events.clear();
            self.play.advice = None;
            self.view.rewound(&self.play, context);
        }
    }
}

impl<V: View> Session for Hosted<V> {
    fn status(&self) -> &Status {
        &self.play.status
    }

    fn status_mut(&mut self) -> &mut Status {
        &mut self.play.status
    }

    fn facts(&self) -> Facts {
        Facts {
            game: V::Rules::GAME,
            rules: V::Rules::NAME,
            pace: V::Rules::PACE,
            seed: self.play.run.seed(),
            ticks: self.play.run.ticks(),
            outcome: self.play.rules().outcome(),
            is_assisted: self.play.is_assisted(),
            has_advice: self.play.advice.is_some(),
            // A game in a room has had the others' commands, at least.
            has_commands: self.play.is_online() || self.play.run.log().is_some_and(|log| !log.is_empty()),
        }
    }

    fn report(&self) -> Report {
        let report = self.play.rules().report();
        match (&self.play.status.ghost, self.race_position()) {
            (Some(ghost), Some(position)) => {
                report.with("ghost", true).with("lead", i128::from(position.done) - i128::from(ghost.done()))
            }
            _ => report,
        }
    }

    fn checksum(&self) -> u32 {
        sim::internal::checksum(&self.play.rules().stored_form())
    }

    fn result(&self) -> RunResult {
        self.play.result()
    }

    fn config(&self) -> String {
        sim::internal::to_ron(self.play.config())
    }

    fn split_area(&self) -> Rect {
        self.view.split_area(&self.play)
    }

    fn summary(&self) -> Summary {
        self.view.summary(&self.play)
    }

    fn ending(&self) -> Ending {
        self.view.ending(&self.play)
    }

    fn help(&self) -> Option<Help> {
        self.view.help(&self.play)
    }

    fn music(&self, usual: Option<Tune>) -> Option<Tune> {
        self.view.music(&self.play, usual)
    }

    fn layout(&self, context: &Context) -> Layout {
        let screen = context.screen();
        let (thumbs, tools) = match self.play.role() {
            Role::Live if screen.is_touch() => (self.view.thumbs(&self.play), self.view.tools(&self.play)),
            Role::Live => (Thumbs::NONE, self.view.tools(&self.play)),
            Role::Replay => (super::transport::transport(screen), Vec::new()),
            Role::Demo => (Thumbs::NONE, Vec::new()),
        };
        let (stage, count) = (Stage::new(screen, thumbs, tools.len()), tools.len());
        self.play.stage.set(stage);
        let tools =
            tools.into_iter().enumerate().map(|(index, tool)| tool.at(stage.tool(index, count))).collect();
        Layout { stage, thumbs, tools }
    }

    fn claims(&self, input: &Input) -> bool {
        self.view.claims(input)
    }

    fn has_dialog(&self) -> bool {
        self.view.has_dialog()
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let transition = self.view.handle(input, &mut self.play, context);
        self.notice_rewind(context);
        transition
    }

    fn tick(&mut self, context: &mut Context) {
        if self.play.role() == Role::Live {
            self.layout(context);
            self.view.steer(&mut self.play, context);
            self.notice_rewind(context);
        }
        for done in 0..self.due(context) {
            if self.play.rules().outcome().is_some() || (done > 0 && !context.time().has_spare()) {
                break;
            }
            self.advance(context);
        }
        self.coach(context);
        self.move_ghost(context);
        self.animate(context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.layout(context);
        self.view.draw(canvas, &self.play, context);
        self.draw_ghost(canvas, context);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        canvas.clipped(area, |canvas| self.view.draw_card(canvas, area, &self.play, context));
    }

    fn draw_miniature(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        self.view.draw_miniature(canvas, area, &self.play, context);
    }

    fn toggle_coach(&mut self) {
        self.play.toggle_coach();
    }

    fn give_up(&mut self, context: &mut Context) {
        if let Some(command) = self.play.rules().give_up() {
            drop(self.play.send(Seat::FIRST, command));
            self.animate(context);
        }
    }

    fn snapshot(&self) -> String {
        super::saves::write_snapshot(&self.play.run, &self.play.status)
    }

    fn log(&self) -> Option<&str> {
        self.play.run.log()
    }

    fn race_position(&self) -> Option<Position> {
        self.play.rules().position()
    }

    fn shared(&self, name: &str) -> SharedRun {
        SharedRun::of(&self.play.run, name)
    }

    fn receive(&mut self, turns: &[Turn], context: &Context) -> Result<(), LinkError> {
        // The view starts from the state before the last command, and so shows that one being made.
        let (earlier, last) = turns.split_at(turns.len().saturating_sub(1));
        self.take_turns(earlier)?;
        self.view = V::new(&self.play, context);
        self.take_turns(last)
    }

    fn record(&self) -> Option<String> {
        self.play.run.record()
    }

    fn again(&self, context: &Context) -> Launch {
        self.view.next_run(&self.play, context)
    }

    fn restart_action(&self) -> Option<Action> {
        self.view.restart_action(&self.play)
    }

    fn menu(&self, place: MenuPlace) -> Vec<Action> {
        self.view.menu(&self.play, place)
    }

    fn choose(&self, action: Action, context: &mut Context) -> Transition {
        self.view.choose(action, &self.play, context)
    }

    fn marks(&self) -> Vec<u32> {
        self.view.marks(&self.play)
    }
}
