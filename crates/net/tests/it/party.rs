//! Some clients in one room.

use std::rc::Rc;

use net::message::{Identity, Intent, Settings, ToRoom, Verdict};
use net::testing::{Device, Internet, Quality};
use net::{Client, Code, Link, Millis, Mode, Online, Prediction};
use sim::internal::to_ron;

pub fn modes() -> Vec<Mode> {
    [tetris::online_modes(), slide_puzzle::online_modes(), checkers::online_modes(), invaders::online_modes()]
        .concat()
}

pub struct Guest<R: Online> {
    pub device: Rc<Device>,
    pub client: Client,
    pub prediction: Option<Prediction<R>>,
    /// Every event that a view would have heard, with the tick that was shown.
    pub heard: Vec<(u32, R::Event)>,
    /// Every command that went through [`give`](Self::give), with the same.
    pub given: Vec<(u32, R::Command)>,
    pub reloads: u32,
    pub refusals: Vec<String>,
    /// Until when it gets no frames.
    pub hidden_until: Millis,
    pub is_ready: bool,
    number: usize,
}

pub struct Party<R: Online> {
    pub internet: Internet,
    pub guests: Vec<Guest<R>>,
    config: R::Config,
    ticks: u64,
}

fn client(device: &Rc<Device>, number: usize, intent: Intent) -> Client {
    let identity = Identity { secret: format!("{number:032x}"), name: format!("Guest {number}") };
    Client::new(device.clone(), "ws://test/", Code::parse("BCDFGH").unwrap(), identity, intent)
}

impl<R: Online> Guest<R> {
    pub fn game(&mut self) -> &mut Prediction<R> {
        self.prediction.as_mut().unwrap()
    }

    pub fn give(&mut self, command: R::Command) {
        let now = self.game().now();
        self.given.push((now, command.clone()));
        self.game().command(command);
    }

    /// Starts afresh with only the secret, as a reloaded page or a second window does. Gives the old client.
    pub fn reload(&mut self) -> Client {
        (self.prediction, self.reloads) = (None, self.reloads + 1);
        std::mem::replace(&mut self.client, client(&self.device, self.number, Intent::Join))
    }

    pub fn can_act(&self) -> bool {
        self.hidden_until <= self.client.now()
            && self.prediction.as_ref().is_some_and(Prediction::takes_commands)
    }

    fn tick(&mut self, config: &R::Config) {
        if self.client.now() < self.hidden_until {
            return;
        }
        self.client.update();
        let own = self.client.roster().and_then(|roster| roster.players.get(roster.you?.index()));
        if self.is_ready && own.is_some_and(|own| !own.is_ready) && self.client.now().is_multiple_of(100) {
            self.client.send(&ToRoom::Ready(Some(to_ron(config))));
        }
        let Some((setup, seat)) = self.client.game() else { return };
        if self.prediction.as_ref().is_none_or(|prediction| !prediction.is_of(&self.client)) {
            (self.prediction, self.is_ready) = (Some(Prediction::new(setup, seat).unwrap()), false);
        }
        let prediction = self.prediction.as_mut().unwrap();
        let update = prediction.tick(&mut self.client).unwrap();
        self.heard.extend(update.events.into_iter().map(|event| (prediction.now(), event)));
        self.refusals.extend(update.refusal);
    }
}

impl<R: Online> Party<R> {
    pub fn in_lobby(config: R::Config, players: &[Quality], seed: u64) -> Self {
        let mut party = Self { internet: Internet::new(modes(), seed), guests: Vec::new(), config, ticks: 0 };
        for &quality in players {
            party.add(quality);
        }
        party
    }

    /// A game that has just begun for all of `players`.
    pub fn playing(config: R::Config, players: &[Quality], seed: u64) -> Self {
        let mut party = Self::in_lobby(config, players, seed);
        party.start();
        party
    }

    /// Lets all get ready, and waits for the game.
    pub fn start(&mut self) {
        for guest in &mut self.guests {
            guest.is_ready = true;
        }
        self.until(20, |party| party.guests.iter().all(|guest| !guest.is_ready && guest.can_act()));
    }

    pub fn add(&mut self, quality: Quality) {
        let (device, number) = (self.internet.device(quality), self.guests.len());
        let intent = if number == 0 { Intent::Host(Settings::of::<R>(&self.config)) } else { Intent::Join };
        let client = client(&device, number, intent);
        let (heard, refusals) = (Vec::new(), Vec::new());
        self.guests.push(Guest {
            device,
            client,
            prediction: None,
            heard,
            given: Vec::new(),
            reloads: 0,
            refusals,
            hidden_until: 0,
            is_ready: false,
            number,
        });
        self.until(5, |party| *party.guests[number].client.link() == Link::Open);
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.internet.pass(self.ticks * 1000 / 60 - (self.ticks - 1) * 1000 / 60);
        for guest in &mut self.guests {
            guest.tick(&self.config);
        }
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..60 * seconds {
            self.tick();
        }
    }

    #[track_caller]
    pub fn until(&mut self, seconds: u32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..60 * seconds {
            if holds(self) {
                return;
            }
            self.tick();
        }
        let links: Vec<_> = self.guests.iter().map(|guest| guest.client.link()).collect();
        panic!("not so after {seconds} seconds; the links are {links:?}");
    }

    pub fn is_over(&self) -> bool {
        self.guests
            .iter()
            .all(|guest| guest.client.verdict().is_some() && guest.hidden_until <= guest.client.now())
    }

    /// Waits for the end, and checks that everybody has the server's.
    #[track_caller]
    pub fn verdict(&mut self, seconds: u32) -> Verdict {
        self.until(seconds, Self::is_over);
        self.tick();
        let verdict = self.internet.verdicts().pop().unwrap();
        for guest in &mut self.guests {
            assert_eq!(guest.client.verdict(), Some(&verdict));
            assert!(guest.game().agrees_with(&verdict.checksums), "guest {} has another game", guest.number);
        }
        verdict
    }
}

pub const NEAR: Quality = Quality { delay: 20, jitter: 5 };
