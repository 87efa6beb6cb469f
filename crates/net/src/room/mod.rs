//! A room on a server: who is in it, and the games that they play. It is told what arrives and what time it
//! is, and answers with what to send.

mod game;
mod presence;
mod stored;
mod verdict;

use serde::{Deserialize, Serialize};
use sim::{Rng, Seat};

use crate::message::{self, GREETINGS, Roster, Settings, Setup, ToClient, ToRoom};
use crate::{Form, Millis, Mode, Refusal, Round, limits, wire};
use game::Game;

/// How long a new room waits for its host, who may be in another app, sending the link.
const HOST_ABSENCE: Millis = 10 * limits::ABSENCE;
/// The least time between one member's greetings.
const GREETING_GAP: Millis = 1500;

/// A connection, by any number that the server gives it.
pub type Peer = u64;

/// Somebody whom the server has recognised.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The hash of their secret.
    pub id: String,
    /// What others see.
    pub name: String,
}

/// What the server is to do for a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Send a message.
    Send(Peer, Vec<u8>),
    /// Close a connection, after what was sent to it.
    Close(Peer),
}

struct Member {
    player: Player,
    peer: Option<Peer>,
    /// When their connection last ended.
    left_at: Millis,
    /// Their own configuration, while they are ready.
    ready: Option<String>,
    round_trip: u16,
    wins: u16,
    greets_from: Millis,
}

impl Member {
    fn new(player: Player, now: Millis) -> Self {
        Self { player, peer: None, left_at: now, ready: None, round_trip: 0, wins: 0, greets_from: 0 }
    }
}

/// A room. Its first members play, as many as the game has seats, and the others watch.
pub struct Room {
    mode: Mode,
    settings: Settings,
    members: Vec<Member>,
    /// The game that is on, or the last one.
    game: Option<Game>,
    /// How many games have begun.
    rounds: u32,
    seeds: Rng,
    outputs: Vec<Output>,
    has_unstored_change: bool,
}

impl Room {
    /// An empty room. `entropy` decides the seeds of its games.
    pub fn new(modes: &[Mode], settings: Settings, entropy: u64) -> Result<Self, Refusal> {
        Ok(Self {
            mode: Mode::find(modes, &settings)?,
            settings,
            members: Vec::new(),
            game: None,
            rounds: 0,
            seeds: Rng::new(entropy),
            outputs: Vec::new(),
            has_unstored_change: false,
        })
    }

    /// Whether this player is in the room, even if not connected.
    pub fn has(&self, player: &Player) -> bool {
        self.members.iter().any(|member| member.player.id == player.id)
    }

    /// Lets a player in, or back in. An older connection of theirs is closed.
    pub fn enter(&mut self, peer: Peer, player: Player, now: Millis) -> Result<(), Refusal> {
        let known = self.members.iter().position(|member| member.player.id == player.id);
        let index = known.unwrap_or(self.members.len());
        if known.is_none() {
            if index == limits::MEMBERS {
                return Err(Refusal::RoomFull);
            }
            self.members.push(Member::new(player.clone(), now));
        }
        if let Some(older) = self.members[index].peer.replace(peer) {
            self.send(older, &ToClient::Refused(Refusal::Replaced));
            self.outputs.push(Output::Close(older));
        }
        self.members[index].player = player;
        self.hear_from(index, now);
        self.send_rosters();
        self.send_game(index, now);
        self.update(now);
        Ok(())
    }

    /// Acts on a message's bytes.
    pub fn receive(&mut self, peer: Peer, bytes: &[u8], now: Millis) {
        let Some(index) = self.members.iter().position(|member| member.peer == Some(peer)) else { return };
        self.hear_from(index, now);
        let message = wire::decode(bytes, limits::MESSAGE_BYTES).map_err(wire::Fault::of_client);
        match message.and_then(|message| self.act(index, peer, message, now)) {
            Ok(()) => {}
            Err(refusal @ Refusal::Command(_)) => self.send(peer, &ToClient::Refused(refusal)),
            Err(refusal) => self.refuse(peer, refusal, now),
        }
        self.update(now);
    }

    /// Tells a connection why it is closed, and closes it.
    pub fn refuse(&mut self, peer: Peer, refusal: Refusal, now: Millis) {
        self.send(peer, &ToClient::Refused(refusal));
        self.outputs.push(Output::Close(peer));
        self.disconnect(peer, now);
    }

    /// Notes that a connection has ended. Its player keeps their place for a while.
    pub fn disconnect(&mut self, peer: Peer, now: Millis) {
        let Some(member) = self.members.iter_mut().find(|member| member.peer == Some(peer)) else { return };
        (member.peer, member.left_at, member.ready) = (None, now, None);
        if let Some(game) = &mut self.game
            && let Some(seat) = game.seat_of(&member.player)
        {
            game.note_absence(seat, now);
        }
        self.send_rosters();
        self.update(now);
    }

    /// Lets time pass. It should be called every [`patience`](Self::patience) or sooner.
    pub fn update(&mut self, now: Millis) {
        self.update_game(now);
        let (before, game) = (self.members.len(), self.game.as_ref().filter(|game| game.verdict.is_none()));
        let mut patience = if self.rounds == 0 { HOST_ABSENCE } else { limits::ABSENCE };
        self.members.retain(|member| {
            // Only the first member can be the host.
            let patience = std::mem::replace(&mut patience, limits::ABSENCE);
            let is_awaited = || now < member.left_at + patience;
            member.peer.is_some()
                || is_awaited()
                || game.is_some_and(|game| game.seat_of(&member.player).is_some())
        });
        if self.members.len() < before {
            self.send_rosters();
        }
        let is_ready =
            self.players().len() >= 2 && self.players().iter().all(|member| member.ready.is_some());
        if is_ready && !self.is_playing() {
            self.start(now);
        }
    }

    /// How long the room can go without an [`update`](Self::update).
    pub fn patience(&self) -> Millis {
        if self.is_playing() && self.mode.form != Form::Turns { 200 } else { 1000 }
    }

    /// Whether everybody has gone, and nobody is waited for any longer.
    pub fn is_deserted(&self, now: Millis) -> bool {
        let has_gone = |member: &Member| member.peer.is_none() && now >= member.left_at + limits::ABSENCE;
        self.members.is_empty() || (self.is_playing() && self.members.iter().all(has_gone))
    }

    /// What is to be sent. Anything that [`take_change`](Self::take_change) gives must be stored first.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.verdict.is_none())
    }

    fn players(&self) -> &[Member] {
        &self.members[..self.members.len().min(self.mode.form.seats())]
    }

    fn act(&mut self, index: usize, peer: Peer, message: ToRoom, now: Millis) -> Result<(), Refusal> {
        match message {
            ToRoom::Hello(..) => return Err(Refusal::Malformed),
            ToRoom::Commands { commands, through } => return self.play(index, commands, through, now),
            ToRoom::Ready(_) if self.is_playing() || index >= self.players().len() => {}
            ToRoom::Ready(own) => {
                if let Some(own) = &own {
                    self.mode.check(&self.settings, own)?;
                }
                self.members[index].ready = own;
                self.send_rosters();
            }
            ToRoom::Greet(greeting) if usize::from(greeting) >= GREETINGS.len() => {
                return Err(Refusal::Malformed);
            }
            ToRoom::Greet(_) if now < self.members[index].greets_from => {}
            ToRoom::Greet(greeting) => {
                self.members[index].greets_from = now + GREETING_GAP;
                self.broadcast(&ToClient::Greeting(self.members[index].player.name.clone(), greeting), None);
            }
            ToRoom::Ping { round_trip } => {
                self.members[index].round_trip = round_trip;
                self.send(peer, &ToClient::Pong);
                let news = match &mut self.game {
                    Some(game) if game.verdict.is_none() => ToClient::Clock(game.clock(now)),
                    _ => ToClient::Roster(self.roster(index)),
                };
                self.send(peer, &news);
            }
            ToRoom::Leave => {
                let member = self.members.remove(index);
                if let Some(game) = &mut self.game
                    && let Some(seat) = game.seat_of(&member.player)
                {
                    game.note_leaving(seat);
                }
                self.outputs.push(Output::Close(peer));
                self.has_unstored_change = true;
                self.send_rosters();
            }
        }
        Ok(())
    }

    fn start(&mut self, now: Millis) {
        let players: Vec<Player> = self.players().iter().map(|member| member.player.clone()).collect();
        let wins: Vec<u16> = self.players().iter().map(|member| member.wins).collect();
        let own: Vec<String> = self.members.iter_mut().filter_map(|member| member.ready.take()).collect();
        let seats_each = if self.mode.form == Form::Race { 1 } else { players.len() };
        let (settings, number) = (&self.settings.config, self.rounds);
        let configs = (own.chunks(seats_each).zip(wins.chunks(seats_each)))
            .map(|(own, wins)| (self.mode.arrange)(&Round { settings, own, number, wins }))
            .collect::<Result<Vec<_>, _>>();
        let (seed, names) =
            (self.seeds.bits() >> 32, players.iter().map(|player| player.name.clone()).collect());
        match configs.and_then(|configs| Game::new(self.mode, Setup { seed, configs, names }, players, now)) {
            Ok(game) => {
                (self.game, self.rounds, self.has_unstored_change) = (Some(game), self.rounds + 1, true);
                for index in 0..self.members.len() {
                    self.send_game(index, now);
                }
            }
            Err(refusal) => self.broadcast(&ToClient::Refused(refusal), None),
        }
        self.send_rosters();
    }

    fn roster(&self, receiver: usize) -> Roster {
        let listed = |member: &Member| message::Member {
            name: member.player.name.clone(),
            is_ready: member.ready.is_some(),
            is_here: member.peer.is_some(),
            round_trip: member.round_trip,
            wins: member.wins,
        };
        let (players, watchers) = self.members.split_at(self.players().len());
        Roster {
            settings: self.settings.clone(),
            players: players.iter().map(listed).collect(),
            watchers: watchers.iter().filter(|member| member.peer.is_some()).count() as u8,
            you: (receiver < players.len()).then_some(Seat(receiver as u8)),
        }
    }

    fn send_rosters(&mut self) {
        for index in 0..self.members.len() {
            if let Some(peer) = self.members[index].peer {
                self.send(peer, &ToClient::Roster(self.roster(index)));
            }
        }
    }

    fn send(&mut self, peer: Peer, message: &ToClient) {
        self.outputs.push(Output::Send(peer, wire::encode(message)));
    }

    /// Sends to everybody, but for the member at `except`.
    fn broadcast(&mut self, message: &ToClient, except: Option<usize>) {
        let bytes = wire::encode(message);
        for (index, member) in self.members.iter().enumerate() {
            if let Some(peer) = member.peer.filter(|_| Some(index) != except) {
                self.outputs.push(Output::Send(peer, bytes.clone()));
            }
        }
    }
}
