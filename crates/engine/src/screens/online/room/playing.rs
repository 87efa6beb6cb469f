//! A room's game on the screen.

use net::{Client, Form, Link, Refusal};

use super::dialogs::Choice;
use super::overlay;
use crate::context::PlayKeys;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Input};
use crate::play::{Fingers, Layout, Seated, Session, Thumb};
use crate::screens::late_keys;
use crate::ui::{Item, Toolbar};
use crate::{Context, Seat, TICKS_PER_SECOND, Transition};

/// How long the end of a game is shown before its result covers it.
const ENDING_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

pub(super) struct Playing {
    form: Form,
    seated: Box<dyn Seated>,
    /// The ticks since the game ended, once it has.
    ended: Option<u32>,
    /// Whether the player has been able to act since the connection was last opened.
    has_run: bool,
    /// The second of the countdown that was last heard.
    counted: Option<u64>,
    /// What the player has played with.
    keys: PlayKeys,
    toolbar: Toolbar,
    fingers: Fingers,
}

impl Playing {
    pub fn new(form: Form, seated: Box<dyn Seated>) -> Self {
        let (toolbar, fingers) = (Toolbar::default(), Fingers::default());
        Self {
            form,
            seated,
            ended: None,
            has_run: false,
            counted: None,
            keys: PlayKeys::default(),
            toolbar,
            fingers,
        }
    }

    pub fn form(&self) -> Form {
        self.form
    }

    pub fn session(&self) -> &dyn Session {
        self.seated.session()
    }

    pub fn is_of(&self, client: &Client) -> bool {
        self.seated.is_of(client)
    }

    pub fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    pub fn shown_seat(&self) -> Seat {
        self.seated.shown_seat()
    }

    /// How much of a race a seat has done, in percent, and whether its run goes on.
    pub fn progress(&self, seat: Seat) -> (u8, bool) {
        self.seated.progress(seat)
    }

    pub fn record(&self) -> Option<String> {
        self.seated.record()
    }

    /// Whether nothing more can happen to the run that is shown. A racer's ends before the race does.
    pub fn is_settled(&self) -> bool {
        self.is_over() || (self.form == Form::Race && !self.progress(self.shown_seat()).1)
    }

    pub fn forfeit(&mut self) {
        self.seated.forfeit();
    }

    pub fn enter_result(&mut self, standing: Option<String>, context: &mut Context) {
        self.seated.enter_result(standing, context);
    }

    /// Forgets the fingers that were down, since a dialog takes them.
    pub fn let_go(&mut self) {
        self.fingers = Fingers::default();
    }

    /// Keeps the game's keys from a dialog that is about to open by itself.
    pub fn hold_back_keys(&self, context: &mut Context) {
        late_keys::hold_back_from_dialog(&self.keys, self.session(), context);
    }

    /// Whether the game has begun for this player. It has not while a countdown holds their keys back.
    pub fn has_begun(&self) -> bool {
        self.has_run
    }

    fn is_watched(&self) -> bool {
        !self.session().status().has_people()
    }

    /// The buttons in the corners and the view's tools; and its controls for the thumbs.
    fn controls(&self, context: &Context) -> (Vec<Item<Action>>, Vec<(Thumb, Rect)>) {
        let Layout { stage, thumbs, mut tools } = self.session().layout(context);
        if self.session().has_dialog() {
            return Default::default();
        }
        let [_, left, right, _] = context.screen().corners();
        if self.is_over() {
            tools.push(Item::tool(Action::PAUSE, "★", "Result").at(left).lit(true));
        }
        if self.can_greet() {
            tools.push(Item::tool(Action::HINT, "", "Say").at(right));
        } else if self.is_watched() {
            tools.push(Item::tool(Action::HINT, "⏭", "Next").at(right));
        }
        (tools, thumbs.placed(&stage))
    }

    /// Whether a dialog can be opened without costing the game.
    pub fn can_greet(&self) -> bool {
        self.is_over() || self.form == Form::Turns || (self.is_watched() && self.form != Form::Race)
    }

    /// Gives what the room is to do about an input, or as an error the scene that the view has opened.
    pub fn handle(
        &mut self,
        input: &Input,
        client: &Client,
        context: &mut Context,
    ) -> Result<Option<Choice>, Transition> {
        let (buttons, thumbs) = self.controls(context);
        let Some(input) = self.toolbar.translate(&buttons, input) else { return Ok(None) };
        for input in self.fingers.translate(&thumbs, input, context) {
            let (is_back, is_pause) = (input.pressed(Action::BACK), input.pressed(Action::PAUSE));
            if self.session().claims(&input) {
                self.pass(&input, context)?;
            } else if self.is_over() && is_pause {
                return Ok(Some(Choice::Result));
            } else if is_back {
                return Ok(Some(Choice::Back));
            } else if is_pause {
                context.notify("An online game cannot be paused");
            } else if input.pressed(Action::HINT) && self.can_greet() {
                return Ok(Some(Choice::Greetings));
            } else if self.is_watched() {
                self.follow(&input, client, context);
            } else {
                self.pass(&input, context)?;
            }
        }
        let request = self.seated.take_request().filter(|_| self.is_over());
        Ok(request.map(|is_replay| if is_replay { Choice::Replay } else { Choice::Rematch }))
    }

    fn pass(&mut self, input: &Input, context: &mut Context) -> Result<(), Transition> {
        // Only a game of turns has anything to do with its view afterwards.
        if !self.seated.takes_commands() && self.form != Form::Turns {
            return Ok(());
        }
        if !self.is_over() {
            self.keys.note(input);
        }
        match self.seated.handle(input, context) {
            Transition::Stay => {}
            opened @ Transition::Push(_) if self.is_over() => return Err(opened),
            _ => context.notify("Not during an online game"),
        }
        Ok(())
    }

    fn follow(&mut self, input: &Input, client: &Client, context: &Context) {
        let racers =
            client.game().filter(|_| self.form == Form::Race).map_or(1, |(setup, _)| setup.names.len());
        let is_next = input.pressed(Action::HINT) || input.pressed(Action::RIGHT);
        if racers > 1 && (is_next || input.pressed(Action::LEFT)) {
            let step = if is_next { 1 } else { racers - 1 };
            self.seated.follow(Seat(((self.shown_seat().index() + step) % racers) as u8), context);
        }
    }

    /// Lets a tick pass. Returns whether the result is now due.
    pub fn tick(&mut self, client: &mut Client, context: &mut Context) -> Result<bool, Refusal> {
        self.seated.tick(client, context)?;
        let can_act = self.seated.takes_commands() || (self.is_watched() && client.countdown().is_none());
        self.has_run = (self.has_run || can_act || self.session().facts().outcome.is_some())
            && *client.link() == Link::Open;
        let second = client.countdown().map(|left| left.div_ceil(1000));
        self.has_run &= second.is_none();
        if std::mem::replace(&mut self.counted, second) != second {
            context.play_ui(if second.is_some() { "change" } else { "resume" });
        }
        let Some(verdict) = client.verdict() else { return Ok(false) };
        if self.ended.is_none() && !self.seated.agrees_with(&verdict.checksums) {
            return Err(Refusal::Settings(
                "the server's game came out differently. One of the two needs an update.".into(),
            ));
        }
        let ticks = self.ended.map_or(0, |ticks| ticks.saturating_add(1));
        self.ended = Some(ticks);
        if ticks == 0 && self.form == Form::Turns {
            late_keys::hold_back_from_view(&self.keys, self.session(), context);
        } else if ticks == ENDING_TICKS {
            self.hold_back_keys(context);
        }
        Ok(ticks == ENDING_TICKS)
    }

    pub fn draw(&self, canvas: &mut Canvas, client: &Client, is_on_top: bool, context: &Context) {
        self.seated.draw(canvas, context);
        if !is_on_top || self.session().has_dialog() {
            return;
        }
        let (buttons, thumbs) = self.controls(context);
        self.fingers.draw(&thumbs, canvas, context);
        self.toolbar.draw(&buttons, canvas, context);
        if !self.is_over() {
            overlay::draw(canvas, self, client, context);
        }
    }
}
