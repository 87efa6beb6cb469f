//! A client's place in a room. It keeps the connection alive, and gathers the news for a [`Prediction`].

mod call;
mod feed;
mod heard;
mod prediction;

use std::rc::Rc;

use sim::Seat;

use crate::limits::{self, tidy_name};
use crate::message::{GREETINGS, Identity, Intent, Roster, Setup, ToClient, ToRoom, Verdict};
use crate::{Code, Millis, Refusal, wire};
pub use call::{Call, Failure};
use feed::Feed;
pub use prediction::{Prediction, Update};

const PING_GAP: Millis = 1000;
/// A connection that leaves a greeting or a ping unanswered for this long is given up.
const SILENCE: Millis = 6000;
const RETRY_GAP: Millis = 700;
/// How long a client that has been in the room tries to get back. A server may be restarting.
const PERSISTENCE: Millis = 3 * limits::ABSENCE;
/// How many round trips are remembered. The shortest is believed.
const SAMPLES: usize = 4;
/// The most messages that one update reads, so that no server can hold a frame up.
const MESSAGES_AN_UPDATE: usize = 512;

/// The network, as a platform offers it.
pub trait Network {
    /// Starts to open a WebSocket, without waiting.
    fn open(&self, url: &str) -> Box<dyn Socket>;
    /// The time.
    fn now(&self) -> Millis;
    /// Bytes that nobody can guess.
    fn random(&self) -> [u8; 16];
}

/// A queue of messages in each direction. Dropping it closes it, after what was sent has gone.
pub trait Socket {
    /// Queues a message, also before the socket has opened.
    fn send(&mut self, bytes: Vec<u8>);
    /// The next message that has arrived. After the last, the error says why there will be no more.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;
}

/// How a client stands with its server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// It has not been in the room yet.
    Connecting,
    /// It is in the room.
    Open,
    /// It has been cut off since this time, and is trying to get back.
    Lost(Millis),
    /// It has stopped trying, for this reason.
    Ended(String),
}

/// One person's connection to one room.
pub struct Client {
    network: Rc<dyn Network>,
    /// The server's WebSocket address, ending in a slash.
    server: String,
    code: Code,
    /// Whether the first code was taken.
    has_redrawn: bool,
    identity: Identity,
    intent: Intent,
    socket: Option<Box<dyn Socket>>,
    link: Link,
    /// When the greeting or the ping that awaits its answer was sent.
    asked_at: Option<Millis>,
    /// When to ping next or, with no socket, to open one.
    due_at: Millis,
    round_trips: Vec<Millis>,
    roster: Option<Roster>,
    feed: Option<Feed>,
    /// A game that is still being sent.
    arriving: Option<Feed>,
    greetings: Vec<(String, &'static str)>,
}

impl Client {
    /// Starts to connect to a server such as `ws://example.org/`.
    pub fn new(
        network: Rc<dyn Network>,
        server: &str,
        code: Code,
        identity: Identity,
        intent: Intent,
    ) -> Self {
        Self {
            network,
            server: server.to_owned(),
            code,
            has_redrawn: false,
            identity,
            intent,
            socket: None,
            link: Link::Connecting,
            asked_at: None,
            due_at: 0,
            round_trips: Vec::new(),
            roster: None,
            feed: None,
            arriving: None,
            greetings: Vec::new(),
        }
    }

    /// The room's code. A host's changes if the first was taken.
    pub fn code(&self) -> Code {
        self.code
    }

    /// How it stands with the server.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// Who is in the room, once that is known.
    pub fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    /// The game that is on or was last, and the seat that this client has in it.
    pub fn game(&self) -> Option<(&Setup, Option<Seat>)> {
        self.feed.as_ref().map(|feed| (&feed.setup, feed.seat))
    }

    /// How that game ended.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.feed.as_ref()?.verdict.as_ref()
    }

    /// The time left of the countdown to the game's start, or to its starting again.
    pub fn countdown(&self) -> Option<Millis> {
        let feed = self.feed.as_ref().filter(|feed| feed.verdict.is_none())?;
        feed.runs_from?.checked_sub(self.now()).filter(|&left| left > 0)
    }

    /// A seat whose player is away, and how long they have left to return.
    pub fn absent(&self) -> Option<(Seat, Millis)> {
        let (seat, until) = self.feed.as_ref().filter(|feed| feed.verdict.is_none())?.absent?;
        Some((seat, until.saturating_sub(self.now())))
    }

    /// The time that a message takes to the server and back, or 0 until that is known.
    pub fn round_trip(&self) -> Millis {
        self.round_trips.iter().copied().min().unwrap_or(0)
    }

    /// The time by the network's clock.
    pub fn now(&self) -> Millis {
        self.network.now()
    }

    /// The greetings that have come since the last call, each with its sender's name.
    pub fn take_greetings(&mut self) -> Vec<(String, &'static str)> {
        std::mem::take(&mut self.greetings)
    }

    /// Sends a message, if the client is in the room.
    pub fn send(&mut self, message: &ToRoom) {
        if let Some(socket) = self.socket.as_mut().filter(|_| self.link == Link::Open) {
            socket.send(wire::encode(message));
        }
    }

    /// Goes by another name, by entering again. It is for the lobby, where that costs nothing.
    pub fn rename(&mut self, name: &str) {
        name.clone_into(&mut self.identity.name);
        if self.link == Link::Open {
            self.lose("", self.now());
        }
    }

    /// Gives up the seat, and any game in it.
    pub fn leave(&mut self) {
        self.send(&ToRoom::Leave);
        self.end("You have left the room.");
    }

    /// Reads what has arrived, and keeps the connection alive. It is called once a tick.
    pub fn update(&mut self) {
        let now = self.now();
        for _ in 0..MESSAGES_AN_UPDATE {
            match self.socket.as_mut().map(|socket| socket.receive()) {
                Some(Ok(Some(bytes))) => match wire::decode(&bytes, limits::LONG_MESSAGE_BYTES) {
                    Ok(message) => self.receive(message, now),
                    Err(fault) => self.end(fault.of_server()),
                },
                Some(Err(cause)) => self.lose(&cause, now),
                Some(Ok(None)) | None => break,
            }
        }
        match (&self.link, self.asked_at) {
            (Link::Ended(_), _) => {}
            (_, Some(asked)) if now > asked + SILENCE => self.lose("it does not answer", now),
            (_, Some(_)) => {}
            _ if now < self.due_at => {}
            _ if self.socket.is_none() => self.connect(now),
            _ => {
                self.send(&ToRoom::Ping { round_trip: self.round_trip().try_into().unwrap_or(u16::MAX) });
                self.asked_at = Some(now);
            }
        }
    }

    fn connect(&mut self, now: Millis) {
        let mut socket = self.network.open(&format!("{}api/rooms/{}", self.server, self.code));
        socket.send(wire::encode(&ToRoom::Hello(self.identity.clone(), self.intent.clone())));
        (self.socket, self.asked_at) = (Some(socket), Some(now));
    }

    fn lose(&mut self, cause: &str, now: Millis) {
        (self.socket, self.asked_at, self.arriving, self.due_at) = (None, None, None, now + RETRY_GAP);
        match self.link {
            Link::Open => (self.link, self.due_at) = (Link::Lost(now), now),
            Link::Lost(since) if now < since + PERSISTENCE => {}
            _ => self.end(format!("The server cannot be reached: {cause}.")),
        }
    }

    /// Closes the connection for good. The server keeps the seat for a while.
    pub fn end(&mut self, reason: impl ToString) {
        (self.socket, self.link) = (None, Link::Ended(reason.to_string()));
    }

    fn receive(&mut self, message: ToClient, now: Millis) {
        match message {
            ToClient::Refused(refusal) => self.note_refusal(refusal, now),
            ToClient::Roster(mut roster) => {
                roster.players.truncate(limits::RACERS);
                for member in &mut roster.players {
                    member.name = tidy_name(&member.name);
                }
                if self.link == Link::Connecting {
                    // A lobby is not stored, so whoever is back first after the server's restart opens it again.
                    self.intent = Intent::Meet(roster.settings.clone());
                }
                if self.link != Link::Open {
                    (self.link, self.asked_at, self.due_at) = (Link::Open, None, now);
                    if let Some(feed) = &mut self.feed {
                        feed.is_current = false;
                    }
                }
                self.roster = Some(roster);
            }
            ToClient::Pong => {
                let Some(asked) = self.asked_at.take() else { return };
                self.round_trips.insert(0, (now - asked).max(1));
                self.round_trips.truncate(SAMPLES);
                self.due_at = asked + PING_GAP;
            }
            ToClient::Greeting(name, greeting) => {
                if let Some(words) = GREETINGS.get(usize::from(greeting)) {
                    self.greetings.truncate(limits::MEMBERS);
                    self.greetings.push((tidy_name(&name), words));
                }
            }
            ToClient::Game(setup, seat) => {
                // An empty room is no way back into a game.
                self.intent = Intent::Join;
                self.arriving = Some(Feed::new(setup, seat));
            }
            news => {
                let completes_a_game = !matches!(news, ToClient::Commands(..));
                let one_way = self.round_trip() / 2;
                let Some(feed) = self.arriving.as_mut().or(self.feed.as_mut()) else { return };
                if let Err(refusal) = feed.note(news, now, one_way) {
                    self.end(refusal);
                } else if completes_a_game && self.arriving.is_some() {
                    self.feed = self.arriving.take();
                }
            }
        }
    }

    fn note_refusal(&mut self, refusal: Refusal, now: Millis) {
        match (refusal, &mut self.feed) {
            (Refusal::Command(cause), Some(feed)) => feed.note_refused_turn(cause),
            (Refusal::CodeTaken, None) if self.link == Link::Connecting && !self.has_redrawn => {
                // There are 64 million codes, so a second refusal is not chance.
                self.has_redrawn = true;
                self.code = Code::draw(self.network.random());
                self.connect(now);
            }
            (refusal, _) if refusal.is_final() || self.link == Link::Connecting => self.end(refusal),
            (refusal, _) => self.lose(&refusal.to_string(), now),
        }
    }
}
