//! The scene of a room: its lobby, its games, and their results.

mod dialogs;
mod lobby;
mod overlay;
mod playing;

use net::message::{Intent, ToRoom};
use net::{Client, Code, Form, Link, Refusal};

use dialogs::Choice;
use lobby::Lobby;
use playing::Playing;

use super::brief;
use crate::context::Address;
use crate::gfx::Canvas;
use crate::input::{Action, Input};
use crate::play::RoomView;
use crate::screens::{self, NameEntry};
use crate::store::online::OnlineFile;
use crate::ui::{Confirm, Dialog};
use crate::{Context, Report, Scene, Seat, Transition, Tune};

/// How many finished games are remembered, so that none is stored twice.
const REMEMBERED_GAMES: usize = 20;

/// Opens a room's scene, which connects by itself.
pub(super) fn enter(server: Address, code: Code, intent: Intent, context: &mut Context) -> Transition {
    let identity = context.identity(&server);
    let client = Client::new(context.online().network(), &server.for_sockets(), code, identity, intent);
    Transition::push(RoomScene {
        server,
        client,
        view: None,
        game: None,
        is_in_lobby: true,
        lobby: Lobby::default(),
        asked: None,
        players: 0,
    })
}

struct RoomScene {
    server: Address,
    client: Client,
    /// What the room plays, once that is known.
    view: Option<RoomView>,
    /// The game that is on, or was last.
    game: Option<Playing>,
    is_in_lobby: bool,
    lobby: Lobby,
    asked: Option<Asked>,
    /// How many players the lobby had, so that a newcomer is heard.
    players: usize,
}

/// An open dialog. The game goes on under it.
enum Asked {
    Menu(Dialog<Choice>),
    Leave(Confirm),
    Name(NameEntry),
    /// The room can no longer be reached.
    Ended(Dialog<Choice>),
}

impl RoomScene {
    fn ask(&mut self, asked: Option<Asked>, context: &mut Context) {
        self.asked = asked;
        context.devices_mut().held_mut().clear();
        if let Some(game) = &mut self.game {
            game.let_go();
        }
    }

    fn is_ready(&self) -> bool {
        let own = self.client.roster().and_then(|roster| roster.players.get(roster.you?.index()));
        own.is_some_and(|member| member.is_ready)
    }

    /// Whether leaving now would give up a game.
    fn is_at_stake(&self) -> bool {
        let has_seat = self.client.game().is_some_and(|(_, seat)| seat.is_some());
        has_seat && self.game.as_ref().is_some_and(|game| !game.is_settled())
    }

    fn set_ready(&mut self, is_ready: bool, context: &Context) {
        let own = self
            .view
            .as_ref()
            .zip(self.client.roster())
            .and_then(|(view, roster)| (view.own)(&roster.settings.config, context));
        self.client.send(&ToRoom::Ready(own.filter(|_| is_ready)));
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        // The result is still there after its replay or review.
        if !matches!(choice, Choice::Replay | Choice::Review) {
            self.ask(None, context);
        }
        match choice {
            Choice::Ready => self.set_ready(!self.is_ready(), context),
            Choice::Rematch => {
                self.is_in_lobby = true;
                self.set_ready(true, context);
            }
            Choice::Lobby => self.is_in_lobby = true,
            Choice::Replay => return screens::watch(self.game.as_ref().and_then(Playing::record), context),
            Choice::Review => {
                let is_duel = self.game.as_ref().is_some_and(|game| game.form() == Form::Duel);
                let own = self.client.game().and_then(|(_, seat)| seat).filter(|_| is_duel);
                let record = self.game.as_ref().and_then(Playing::record);
                return screens::review(record, own.map(|own| Seat(own.0 ^ 1)), context);
            }
            Choice::Result => {
                let result = self.game.as_ref().and_then(|game| dialogs::result(&self.client, game));
                self.ask(result.map(Asked::Menu), context);
            }
            Choice::Greetings => self.ask(Some(Asked::Menu(dialogs::greetings())), context),
            Choice::Greet(greeting) => self.client.send(&ToRoom::Greet(greeting)),
            Choice::Invite => context.copy(self.server.room_link(self.client.code())),
            Choice::Name => {
                let entry =
                    NameEntry::new("Your name".into(), "The others in the room see it.".into(), context);
                self.ask(Some(Asked::Name(entry)), context);
            }
            Choice::Back if self.is_at_stake() => {
                let question =
                    Confirm::new("Leave?", "The game goes on while you think, and leaving gives it up.");
                self.ask(Some(Asked::Leave(question)), context);
            }
            Choice::Back | Choice::Leave => {
                if self.is_at_stake()
                    && let Some(game) = &mut self.game
                {
                    game.forfeit();
                    self.enter_result(context);
                }
                self.client.leave();
                context.change_options(|file: &mut OnlineFile| file.room = None);
                return Transition::Pop;
            }
            Choice::StepOut => return Transition::Pop,
            Choice::Close => {}
        }
        Transition::Stay
    }

    /// Follows the room into its first news, and into each new game.
    fn follow_room(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let Some(roster) = self.client.roster() else { return Ok(()) };
        if self.players < roster.players.len() && self.players > 0 && self.is_in_lobby {
            context.play_ui("hint");
        }
        self.players = roster.players.len();
        if self.view.is_none() {
            let missing = || {
                Refusal::Settings(
                    "this program does not have the room's game. Join from Arcade itself, or update it."
                        .into(),
                )
            };
            let view = self.view.insert(context.room_view(&roster.settings).ok_or_else(missing)?);
            let (theme, link) = (context.theme_of(view.game), self.server.room_link(self.client.code()));
            context.change_scene(theme, true);
            context.online_mut().set_in_room(true);
            context.change_options(|file: &mut OnlineFile| file.room = Some(link));
        }
        if let (Some(view), Some((setup, seat))) = (&self.view, self.client.game())
            && self.game.as_ref().is_none_or(|game| !game.is_of(&self.client))
        {
            // One who comes between two games has no part in the last.
            self.is_in_lobby = seat.is_none() && self.client.verdict().is_some();
            self.game = Some(Playing::new(view.form, (view.sit)(setup, seat, context)?));
            self.ask(None, context);
        }
        Ok(())
    }

    fn run_game(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let Some(game) = self.game.as_mut().filter(|_| !self.is_in_lobby) else { return Ok(()) };
        let was_settled = game.is_settled();
        let is_result_due = game.tick(&mut self.client, context)?;
        if game.is_settled() && !was_settled {
            self.enter_result(context);
        }
        if is_result_due {
            let _ = self.choose(Choice::Result, context);
        }
        Ok(())
    }

    /// Stores the game, if this player had a seat in it and has not stored it before.
    fn enter_result(&mut self, context: &mut Context) {
        if let (Some(game), Some((setup, Some(_)))) = (&mut self.game, self.client.game())
            && !context.options::<OnlineFile>().entered.contains(&setup.seed)
        {
            game.enter_result(dialogs::standing(&self.client).filter(|_| game.form() != Form::Team), context);
            context.change_options(|file: &mut OnlineFile| {
                file.entered.insert(0, setup.seed);
                file.entered.truncate(REMEMBERED_GAMES);
            });
        }
    }

    fn end(&mut self, reason: &str, context: &mut Context) {
        // A seat that waits elsewhere, or on a server that is down, can be returned to later.
        let is_gone = reason == Refusal::NoSuchRoom.to_string();
        let link = Some(self.server.room_link(self.client.code()));
        if is_gone && context.options::<OnlineFile>().room == link {
            context.change_options(|file: &mut OnlineFile| file.room = None);
        }
        context.play_ui("refuse");
        if let Some(game) = self.game.as_ref().filter(|_| !self.is_in_lobby) {
            game.hold_back_keys(context);
        }
        self.ask(Some(Asked::Ended(dialogs::ended(&brief(reason, 200), self.view.is_some()))), context);
    }

    fn link_word(&self) -> &'static str {
        match (self.client.link(), self.game.as_ref().filter(|_| !self.is_in_lobby)) {
            (_, Some(game)) if game.is_over() => "over",
            (Link::Connecting, _) => "connecting",
            (Link::Lost(_) | Link::Ended(_), _) => "lost",
            (Link::Open, Some(game)) if game.has_begun() => "playing",
            (Link::Open, _) => "lobby",
        }
    }
}

impl Scene for RoomScene {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let choice = match (&mut self.asked, self.game.as_mut().filter(|_| !self.is_in_lobby)) {
            (Some(Asked::Ended(_)), _) if input.pressed(Action::CANCEL) => Some(Choice::StepOut),
            (Some(Asked::Menu(_)), _) if input.pressed(Action::CANCEL) => Some(Choice::Close),
            (Some(Asked::Menu(dialog) | Asked::Ended(dialog)), _) => dialogs::handle(dialog, input, context),
            (Some(Asked::Leave(question)), _) => question
                .handle(input, context)
                .map(|is_yes| if is_yes { Choice::Leave } else { Choice::Close }),
            (Some(Asked::Name(entry)), _) => entry.handle(input, context).map(|name| {
                context.change_settings(|settings| settings.name.clone_from(&name));
                self.client.rename(&context.identity(&self.server).name);
                Choice::Close
            }),
            (None, Some(game)) => match game.handle(input, &self.client, context) {
                Ok(choice) => choice,
                Err(transition) => return transition,
            },
            (None, None) => self.lobby.handle(input, &self.client, context),
        };
        choice.map_or(Transition::Stay, |choice| self.choose(choice, context))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if matches!(self.asked, Some(Asked::Ended(_))) {
            return Transition::Stay;
        }
        context.online_mut().note_waiting();
        self.client.update();
        if let Err(refusal) = self.follow_room(context).and_then(|()| self.run_game(context)) {
            self.client.end(refusal);
        }
        for (name, greeting) in self.client.take_greetings() {
            context.notify(format!("{name}: {greeting}"));
            context.play_ui("hint");
        }
        if let Link::Ended(reason) = self.client.link().clone() {
            self.end(&reason, context);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self.game.as_ref().filter(|_| !self.is_in_lobby) {
            Some(game) => game.draw(canvas, &self.client, self.asked.is_none(), context),
            None => self.lobby.draw(canvas, &self.client, &self.server, self.view.as_ref(), context),
        }
        match &self.asked {
            Some(Asked::Menu(dialog) | Asked::Ended(dialog)) => dialog.draw(canvas, context),
            Some(Asked::Leave(question)) => question.draw(canvas, context),
            Some(Asked::Name(entry)) => entry.draw(canvas, context),
            None => {}
        }
    }

    fn is_typing(&self, input: &Input) -> bool {
        match (&self.asked, self.game.as_ref().filter(|_| !self.is_in_lobby)) {
            (Some(Asked::Name(_)), _) => input.is_keyboard(),
            (None, Some(game)) => game.session().claims(input),
            _ => false,
        }
    }

    fn shown(&mut self, context: &mut Context) {
        context.online_mut().set_in_room(true);
    }

    fn game(&self) -> Option<&'static str> {
        self.view.as_ref().map(|view| view.game)
    }

    fn music(&self, inherited: Option<Tune>) -> Option<Tune> {
        self.game
            .as_ref()
            .filter(|_| !self.is_in_lobby)
            .map_or(inherited, |game| game.session().music(inherited))
    }

    fn report(&self) -> Option<Report> {
        let (game, roster) = (self.game.as_ref().filter(|_| !self.is_in_lobby), self.client.roster());
        let seat = if game.is_some() {
            self.client.game().and_then(|(_, seat)| seat)
        } else {
            roster.and_then(|roster| roster.you)
        };
        let report = game.map(|game| game.session().report()).unwrap_or_default();
        let report = report
            .with("room", self.client.code())
            .with("seat", seat.map_or("none".into(), |seat| seat.0.to_string()))
            .with("link", self.link_word())
            .with("players", roster.map_or(0, |roster| roster.players.len()))
            .with("waiting", self.client.absent().is_some());
        let Some(verdict) = self.client.verdict().filter(|_| game.is_some_and(Playing::is_over)) else {
            return Some(report);
        };
        let place = seat.and_then(|seat| verdict.standings.get(seat.index())).map(|standing| standing.place);
        Some(
            report
                .with("checksum", verdict.checksum())
                .with("place", place.map_or("none".into(), |place| place.to_string())),
        )
    }
}
