//! The one scene in which every game is played.

mod corners;
mod dialogs;
mod keeping;
mod links;
mod outcome;
mod pacing;
mod start;

use dialogs::Choice;
use outcome::AfterName;
use pacing::Pacing;

use crate::context::PlayKeys;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Event, Input, Key, Source};
use crate::play::results::{self, Entered, Parting};
use crate::play::saves::{Occasion, Saver};
use crate::play::{Ending, Fingers, Layout, Session, Thumb, ViewRequest, daily, progress};
use crate::screens::{self, NameEntry, late_keys};
use crate::ui::{Confirm, Dialog, Item, Toolbar};
use crate::{Context, Pace, Report, Scene, Transition, Tune};

pub(crate) struct PlayScene {
    session: Box<dyn Session>,
    phase: Phase,
    /// The result, once it is stored.
    entered: Option<Entered>,
    /// Whether the run has ended in another window, so that there is nothing left to show.
    is_gone: bool,
    saver: Saver,
    unsaved_ticks: u32,
    /// The ticks since the last input or move.
    idle_ticks: u32,
    /// What the player has played with.
    keys: PlayKeys,
    pacing: Pacing,
    /// The tune that the player has chosen for play.
    tune: Option<Tune>,
    /// Whether the player has been told what the result has changed.
    has_cheered: bool,
    /// In a game by link, how long its log was when the link was last sent, or the scene opened.
    sent_bytes: usize,
    toolbar: Toolbar,
    fingers: Fingers,
}

enum Phase {
    Playing,
    Paused(Dialog<Choice>),
    Finishing(Confirm),
    Naming { entry: NameEntry, then: AfterName },
    Over(Dialog<Choice>),
}

impl PlayScene {
    pub fn new(session: Box<dyn Session>) -> Self {
        Self {
            sent_bytes: session.log().map_or(0, str::len),
            session,
            phase: Phase::Playing,
            entered: None,
            is_gone: false,
            saver: Saver::default(),
            unsaved_ticks: 0,
            idle_ticks: 0,
            keys: PlayKeys::default(),
            pacing: Pacing::default(),
            tune: None,
            has_cheered: false,
            toolbar: Toolbar::default(),
            fingers: Fingers::default(),
        }
    }

    /// A run that is already under way. A real-time one waits for the player.
    pub fn resuming(session: Box<dyn Session>, context: &mut Context) -> Self {
        let mut scene = Self::new(session);
        if scene.session.facts().pace == Pace::RealTime {
            scene.enter(Phase::Paused(dialogs::pause(&*scene.session, context)), context);
        }
        scene
    }

    pub fn session(&mut self) -> &mut dyn Session {
        &mut *self.session
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) {
        self.session.status_mut().is_paused =
            matches!(phase, Phase::Paused(_) | Phase::Finishing(_)) && self.entered.is_none();
        self.phase = phase;
        self.fingers = Fingers::default();
        context.devices_mut().held_mut().clear();
        context.guard_mut().change_screen();
    }

    fn stop(&mut self, phase: Phase, context: &mut Context) {
        context.play_ui("pause");
        self.enter(phase, context);
        self.save(Occasion::Pause, context);
    }

    /// Pause, Hint and the view's tools; and its controls for the thumbs.
    fn controls(&self, context: &Context) -> (Vec<Item<Action>>, Vec<(Thumb, Rect)>) {
        let Layout { stage, thumbs, tools } = self.session.layout(context);
        if self.session.has_dialog() {
            return Default::default();
        }
        (self.corners(context).into_iter().chain(tools).collect(), thumbs.placed(&stage))
    }

    fn play(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (buttons, thumbs) = self.controls(context);
        let Some(input) = self.toolbar.translate(&buttons, input) else {
            return Transition::Stay;
        };
        for input in self.fingers.translate(&thumbs, input, context) {
            let is_at_stake = progress::is_rating_at_stake(&*self.session, context);
            let transition = self.act(&input, context);
            // An undo or a hint is no way out of a rated loss.
            if is_at_stake && self.session.facts().is_assisted {
                self.session.status_mut().tag.is_forfeit = true;
            }
            if !matches!(transition, Transition::Stay) {
                return transition;
            }
        }
        self.follow_up(context)
    }

    fn act(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (facts, is_over) = (self.session.facts(), self.entered.is_some());
        if matches!(input.event, Event::Blurred) && facts.pace == Pace::RealTime && !is_over {
            self.stop(Phase::Paused(dialogs::pause(&*self.session, context)), context);
        } else if matches!(input.event, Event::Blurred) {
            // The player may be on the way to another window, which should find the latest move.
            self.save(Occasion::Pause, context);
            return self.session.handle(input, context);
        } else if let Some(transition) = self.use_corner(input, context) {
            return transition;
        } else if self.session.claims(input) || (is_over && self.session.ending() != Ending::Own) {
            return self.pass(input, context);
        } else if input.pressed(Action::BACK) && self.session.status().tag.is_by_link {
            // A game by link is left after every move, so Back asks nothing.
            self.mind_unsent_move(context);
            return context.back_on(input);
        } else if input.pressed(Action::BACK) && is_over {
            return context.back_on(input);
        } else if input.pressed(Action::BACK) {
            self.stop(Phase::Finishing(dialogs::finish()), context);
        } else if input.pressed(Action::PAUSE) {
            let dialog = match &self.entered {
                Some(entered) => dialogs::afterwards(&*self.session, entered, context),
                None => dialogs::pause(&*self.session, context),
            };
            self.stop(Phase::Paused(dialog), context);
        } else if input.pressed(Action::HINT) && self.has_coach() {
            self.session.toggle_coach();
            context.play_ui(if self.session.status().is_coached { "hint" } else { "back" });
        } else {
            return self.pass(input, context);
        }
        Transition::Stay
    }

    /// Gives an input to the view.
    fn pass(&mut self, input: &Input, context: &mut Context) -> Transition {
        // Escape only ever puts something back, and is how the player leaves the result.
        if self.entered.is_none() && !input.pressed(Action::BACK) {
            self.keys.note(input);
        }
        self.session.handle(input, context)
    }

    /// Stores a result that has come, takes back one that an undo has removed, and grants the view's request.
    fn follow_up(&mut self, context: &mut Context) -> Transition {
        if self.session.facts().outcome.is_none() {
            if let Some(entered) = self.entered.take() {
                entered.withdraw(&*self.session, context);
                self.has_cheered = false;
                context.guard_mut().resume_play();
            }
        } else if self.entered.is_none() {
            self.part(Parting::Finished, context);
            if self.session.ending() == Ending::Own {
                late_keys::hold_back_from_view(&self.keys, &*self.session, context);
            }
        }
        match self.session.status_mut().request.take() {
            Some(ViewRequest::Restart) => self.choose(Choice::Restart, context),
            Some(ViewRequest::WatchReplay) => self.choose(Choice::Replay, context),
            None => Transition::Stay,
        }
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        match choice {
            Choice::Resume => {
                context.play_ui("resume");
                self.enter(Phase::Playing, context);
                Transition::Stay
            }
            Choice::Tool(action) => {
                self.enter(Phase::Playing, context);
                self.play(&context.input(Event::Pressed(Source::Screen(action.name))), context)
            }
            Choice::Own(action) => self.session.choose(action, context),
            Choice::Restart => self.restart(context),
            Choice::Finish => {
                self.session.give_up(context);
                self.part(Parting::Finished, context);
                self.conclude(AfterName::Leave, context)
            }
            Choice::Replay => screens::watch(self.session.record(), context),
            Choice::Scores => self.open_scores(context),
            Choice::History => screens::history(self.session.facts().game, context),
            Choice::Challenge => self.offer_link(context),
            Choice::RaceBest => screens::race::race_best(&*self.session, context).replacing(),
            Choice::Share => self.share(context),
            Choice::Rename => self.ask_name(AfterName::Result, context),
            Choice::Settings => screens::settings(context),
            Choice::Help => {
                screens::help(self.session.help().or(context.game().map(|game| game.help())), context)
            }
            Choice::Leave => {
                self.mind_unsent_move(context);
                Transition::Pop
            }
        }
    }
}

impl Scene for PlayScene {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        self.idle_ticks = 0;
        if self.is_gone || (input.is_any_press() && self.is_stale(context)) {
            return Transition::Stay;
        }
        let release = input.pointer().filter(|pointer| pointer.phase == crate::input::Phase::Released);
        let is_on_pause_button =
            release.is_some_and(|pointer| context.screen().corners()[1].contains(pointer.at));
        let choice = match &mut self.phase {
            Phase::Playing => return self.play(input, context),
            Phase::Paused(_) if input.pressed(Action::PAUSE) || is_on_pause_button => Some(Choice::Resume),
            Phase::Paused(_)
                if input.pressed(Action::BACK)
                    && self.entered.is_none()
                    && !self.session.status().tag.is_by_link =>
            {
                self.stop(Phase::Finishing(dialogs::finish()), context);
                None
            }
            Phase::Finishing(question) => question
                .handle(input, context)
                .map(|is_yes| if is_yes { Choice::Finish } else { Choice::Resume }),
            Phase::Paused(_) if input.pressed(Action::CANCEL) => Some(Choice::Resume),
            Phase::Over(_) if input.pressed(Action::CANCEL) => Some(Choice::Leave),
            Phase::Over(_) if self.session.restart_action().is_some_and(|action| input.pressed(action)) => {
                Some(Choice::Restart)
            }
            // Space drops and fires, and one press too many must not choose for the player.
            Phase::Paused(_) | Phase::Over(_) if input.key() == Some(Key::Space) => None,
            Phase::Paused(dialog) | Phase::Over(dialog) => dialog.handle(input, context),
            Phase::Naming { then: AfterName::Link, .. } if NameEntry::is_cancelled_by(input) => {
                context.play_ui("back");
                self.close_name_box(context);
                None
            }
            Phase::Naming { entry, then } => {
                let Some(name) = entry.handle(input, context) else { return Transition::Stay };
                let then = *then;
                results::rename(&*self.session, &name, context);
                return self.go_on(then, context);
            }
        };
        choice.map_or(Transition::Stay, |choice| self.choose(choice, context))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.is_gone {
            return Transition::Pop;
        }
        if !self.session.status().is_paused {
            self.session.tick(context);
            self.pacing.tick(&*self.session, context);
        }
        let is_playing = matches!(self.phase, Phase::Playing);
        let transition = if is_playing { self.follow_up(context) } else { Transition::Stay };
        self.pause_if_left_alone(context);
        self.autosave(context);
        if self.entered.is_some() && self.session.ending() == Ending::Own {
            self.cheer_over_scene(context);
        }
        match transition {
            Transition::Stay
                if is_playing && self.entered.is_some() && self.session.ending() == Ending::Dialog =>
            {
                let transition = self.conclude(AfterName::Result, context);
                late_keys::hold_back_from_dialog(&self.keys, &*self.session, context);
                transition
            }
            transition => transition,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.session.draw(canvas, context);
        if matches!(self.phase, Phase::Playing | Phase::Paused(_) | Phase::Finishing(_)) {
            let (buttons, thumbs) = self.controls(context);
            self.fingers.draw(&thumbs, canvas, context);
            self.toolbar.draw(&buttons, canvas, context);
            if let Some(day) = self.session.status().tag.daily {
                pacing::draw_daily_tab(canvas, day, context);
            }
        }
        if self.entered.is_none() && matches!(self.phase, Phase::Playing) {
            self.pacing.draw(canvas, self.session.split_area());
        }
        match &self.phase {
            // A view that shows its own result has no dialog to be read out.
            Phase::Playing if self.entered.is_some() => canvas.announce(std::fmt::from_fn(|words| {
                let summary = self.session.summary();
                write!(words, "{}: {}", summary.headline, summary.result)
            })),
            Phase::Playing => {}
            Phase::Paused(dialog) | Phase::Over(dialog) => dialog.draw(canvas, context),
            Phase::Finishing(question) => question.draw(canvas, context),
            Phase::Naming { entry, .. } => entry.draw(canvas, context),
        }
    }

    fn is_typing(&self, input: &Input) -> bool {
        match self.phase {
            Phase::Playing => self.session.claims(input),
            Phase::Naming { .. } => input.is_keyboard(),
            _ => false,
        }
    }

    fn shown(&mut self, context: &mut Context) {
        context.store().check_writable();
        self.tune = context.chosen_tune(self.session.facts().game);
    }

    fn suspend(&mut self, context: &mut Context) {
        self.save(Occasion::Leaving, context);
        // The result's wording may have improved since, as when a par has been found.
        if self.entered.is_some() {
            daily::enter(&*self.session, context);
        }
        if let Phase::Naming { entry, then: AfterName::Result | AfterName::Leave } = &self.phase {
            results::rename(&*self.session, &entry.name(), context);
        }
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.session.facts().game)
    }

    fn music(&self, inherited: Option<Tune>) -> Option<Tune> {
        self.session.music(self.tune.or(inherited))
    }

    fn report(&self) -> Option<Report> {
        Some(self.session.report())
    }
}
