//! Joining a view to a room's prediction.

use net::message::Setup;
use net::{Client, Form, Online, Prediction, Refusal};
use sim::Seats;

use crate::gfx::Canvas;
use crate::input::Input;
use crate::play::hosted::Hosted;
use crate::play::progress::highlights::highlights;
use crate::play::results::{self, Parting};
use crate::play::session::Status;
use crate::play::{Play, Role, Session, Tag, View, ghost, ghost_panel};
use crate::{Context, Controller, Rules, Run, Seat, Transition};

/// What a [`Play`] has while its run is a room's. Its own run then holds only the configuration.
pub(in crate::play) struct InRoom<R: Rules> {
    /// By the seats that the view sees.
    names: Vec<String>,
    /// Whether a rival is shown where a ghost would be.
    pub is_race: bool,
    /// What the view has asked for since the prediction last looked.
    commands: Vec<R::Command>,
}

impl<V: View> Play<V> {
    /// Whether the run is played or watched in a room. There is then no coach, undo, restart or pause.
    pub fn is_online(&self) -> bool {
        self.room.is_some()
    }

    /// In a room, the name of a seat's player.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.room.as_ref()?.names.get(seat.index()).map(String::as_str)
    }

    pub(in crate::play) fn send_to_room(
        &mut self,
        seat: Seat,
        command: <V::Rules as Rules>::Command,
    ) -> Result<(), <V::Rules as Rules>::Refusal> {
        let is_own = self.is_person(seat);
        if let (true, Some(room), Some(shown)) = (is_own, &mut self.room, &mut self.shown) {
            shown.state.check_seat(seat, &command)?;
            // The prediction gives the command again, and its events come from there.
            shown.state.apply(seat, command.clone(), &mut Vec::new())?;
            room.commands.push(command);
        }
        Ok(())
    }
}

/// A room's game with its view, and with their types hidden.
pub(crate) trait Seated {
    fn session(&self) -> &dyn Session;
    /// Whether it is still the game that the client has.
    fn is_of(&self, client: &Client) -> bool;
    fn takes_commands(&self) -> bool;
    /// The seat from which the game is seen.
    fn shown_seat(&self) -> Seat;
    /// How much of a race a seat has done, in percent, and whether its run goes on.
    fn progress(&self, seat: Seat) -> (u8, bool);
    fn agrees_with(&self, checksums: &[u32]) -> bool;
    /// The confirmed run of the seat that is shown.
    fn record(&self) -> Option<String>;
    /// Whether the view has asked for a replay (true) or for another game (false).
    fn take_request(&mut self) -> Option<bool>;

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition;
    fn tick(&mut self, client: &mut Client, context: &mut Context) -> Result<(), Refusal>;
    fn draw(&self, canvas: &mut Canvas, context: &Context);
    /// Lets a watcher see another racer.
    fn follow(&mut self, seat: Seat, context: &Context);
    /// Ends the game for a player who leaves it.
    fn forfeit(&mut self);
    /// Stores the finished game as this player's own, with how they have done in the room if that is known.
    fn enter_result(&mut self, standing: Option<String>, context: &mut Context);
}

struct Sitting<V: View<Rules: Online>> {
    hosted: Hosted<V>,
    prediction: Prediction<V::Rules>,
    names: Vec<String>,
    /// In a race, the best of the others.
    rival: Option<(Seat, Hosted<V>)>,
    /// Whether the view has yet to see the game as it is now.
    is_new: bool,
}

pub(super) fn sit<V: View<Rules: Online>>(
    setup: &Setup,
    seat: Option<Seat>,
    context: &Context,
) -> Result<Box<dyn Seated>, Refusal> {
    let prediction = Prediction::<V::Rules>::new(setup, seat)?;
    let (form, mut seats) = (V::Rules::FORM, vec![Controller::Remote; setup.names.len()]);
    if form == Form::Race {
        seats.truncate(1);
    }
    if let Some(seat) = seat {
        seats[if form == Form::Team { seat.index() } else { 0 }] = Controller::Local;
    }
    let role = if seat.is_some() { Role::Live } else { Role::Demo };
    let run = Run::unrecorded(prediction.shown_config(), setup.seed);
    let run = run.map_err(|refusal: <V::Rules as Rules>::Refusal| Refusal::Settings(refusal.to_string()))?;
    let hosted = Hosted::<V>::new(run, Status::new(role, Tag::default(), Seats::new(seats)), context);
    let mut sitting = Sitting { hosted, prediction, names: setup.names.clone(), rival: None, is_new: true };
    sitting.show_afresh(context);
    Ok(Box::new(sitting))
}

impl<V: View<Rules: Online>> Sitting<V> {
    fn show(&mut self) {
        let play = &mut self.hosted.play;
        let mut moment = play.run.now().with_state(self.prediction.shown());
        moment.tick = self.prediction.now();
        play.shown = Some(moment);
    }

    /// Shows a state that no events have led to.
    fn show_afresh(&mut self, context: &Context) {
        let mut names = self.names.clone();
        if V::Rules::FORM != Form::Team {
            names.swap(0, self.prediction.shown_seat().index());
        }
        self.hosted.play.room =
            Some(InRoom { names, is_race: V::Rules::FORM == Form::Race, commands: Vec::new() });
        self.show();
        self.hosted.view = V::new(&self.hosted.play, context);
    }

    /// Keeps the picture of the best other racer up to date. One who is merely level does not take its place.
    fn follow_rival(&mut self, context: &Context) {
        let (own, shown) = (self.prediction.shown_seat(), self.rival.as_ref().map(|(seat, _)| *seat));
        let others = (0..self.names.len() as u8).map(Seat).filter(|&seat| seat != own);
        let Some(best) = others.max_by_key(|&seat| (self.progress(seat), Some(seat) == shown)) else {
            return;
        };
        let Some(run) = self.prediction.confirmed(best) else { return };
        let (moment, mut silent) = (run.now().clone(), context.for_demo());
        if shown != Some(best) {
            let status = Status::new(Role::Demo, Tag::default(), Seats::new(vec![Controller::Remote]));
            let start = Run::resumed(run.config().clone(), run.seed(), moment.clone(), None).ok();
            self.rival = start.map(|run| (best, Hosted::new(run, status, &silent)));
        }
        if let Some((_, rival)) = &mut self.rival {
            rival.play.shown = Some(moment);
            rival.animate(&mut silent);
        }
    }

    fn pass_commands_on(&mut self) {
        let play = &mut self.hosted.play;
        for command in play.room.iter_mut().flat_map(|room| room.commands.drain(..)) {
            self.prediction.command(command);
        }
        (play.status.is_coached, play.status.is_handed_over, play.status.speed) = (false, false, 1);
    }
}

impl<V: View<Rules: Online>> Seated for Sitting<V> {
    fn session(&self) -> &dyn Session {
        &self.hosted
    }

    fn is_of(&self, client: &Client) -> bool {
        self.prediction.is_of(client)
    }

    fn takes_commands(&self) -> bool {
        self.prediction.takes_commands()
    }

    fn shown_seat(&self) -> Seat {
        self.prediction.shown_seat()
    }

    fn progress(&self, seat: Seat) -> (u8, bool) {
        let rules = self.prediction.confirmed(seat).map(Run::rules);
        rules.map_or((0, false), |rules| (rules.progress(), rules.outcome().is_none()))
    }

    fn agrees_with(&self, checksums: &[u32]) -> bool {
        self.prediction.agrees_with(checksums)
    }

    fn record(&self) -> Option<String> {
        self.prediction.confirmed(self.shown_seat())?.record()
    }

    fn take_request(&mut self) -> Option<bool> {
        self.hosted.play.status.request.take().map(|request| request == crate::play::ViewRequest::WatchReplay)
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let transition = self.hosted.view.handle(input, &mut self.hosted.play, context);
        self.pass_commands_on();
        self.show();
        transition
    }

    fn tick(&mut self, client: &mut Client, context: &mut Context) -> Result<(), Refusal> {
        if self.takes_commands() {
            self.hosted.layout(context);
            self.hosted.view.steer(&mut self.hosted.play, context);
            self.pass_commands_on();
        }
        let update = self.prediction.tick(client)?;
        let before = update.has_jumped.then(|| self.hosted.play.rules().report());
        self.show();
        // After a cut that has changed nothing, a half-made move and the animations go on.
        if std::mem::take(&mut self.is_new)
            || before.is_some_and(|before| before != self.hosted.play.rules().report())
        {
            self.show_afresh(context);
        }
        if let Some(cause) = update.refusal {
            context.notify(cause);
        }
        self.hosted.play.events = update.events;
        self.hosted.animate(context);
        if V::Rules::FORM == Form::Race {
            self.follow_rival(context);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.hosted.draw(canvas, context);
        if let Some((seat, rival)) = &self.rival
            && let (Some(own), Some(theirs)) = (self.hosted.race_position(), rival.race_position())
        {
            let (area, (order, words)) =
                (self.hosted.view.ghost_area(&self.hosted.play), ghost::lead(own, theirs.done));
            ghost_panel::draw(
                canvas,
                area,
                (&self.names[seat.index()], Some(rival)),
                (order, &words),
                context,
            );
        }
    }

    fn follow(&mut self, seat: Seat, context: &Context) {
        self.prediction.follow(seat);
        self.show_afresh(context);
    }

    fn forfeit(&mut self) {
        self.prediction.forfeit();
        self.show();
    }

    fn enter_result(&mut self, standing: Option<String>, context: &mut Context) {
        let Some(confirmed) = self.prediction.confirmed(self.shown_seat()) else { return };
        // The replay is the run that everybody has, and the result is this seat's view of it.
        let own = std::mem::replace(&mut self.hosted.play.run, confirmed.clone());
        self.hosted.play.status.tag.run = context.run_identity();
        self.hosted.play.status.standing = standing;
        let entered = results::enter(&mut self.hosted, Parting::Finished, context);
        self.hosted.play.run = own;
        if let Some(game) = context.game_named(self.hosted.facts().game) {
            let news = highlights(&*game, &entered.news, context);
            context.outbox_mut().highlight(news.into_iter().filter(|news| news.is_news()));
        }
    }
}
