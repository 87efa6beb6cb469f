//! The server, who the player is to it, and the way there.

mod address;
mod courier;

use std::rc::Rc;

pub(crate) use address::{Address, MOST_ADDRESS_CHARACTERS};
use courier::Courier;
use net::desk::Question;
use net::message::Identity;
use net::{Call, Millis, Network, Socket};

use super::Context;
use crate::input::Action;
use crate::store::online::OnlineFile;
use crate::store::or_unnamed;

pub(crate) struct Online {
    network: Rc<dyn Network>,
    /// The server of the command line, which comes before that of Settings.
    given: Option<Address>,
    /// The server that a page came from, which comes after.
    home: Option<Address>,
    /// Whether this tick waits for a server, so that a script must not hurry past it.
    is_waiting: bool,
    /// Whether the scene on top is a room's.
    is_in_room: bool,
    courier: Courier,
}

impl Default for Online {
    fn default() -> Self {
        Self::new(Rc::new(Unplugged), None)
    }
}

impl Online {
    pub fn new(network: Rc<dyn Network>, home: Option<Address>) -> Self {
        Self { network, given: None, home, is_waiting: false, is_in_room: false, courier: Courier::default() }
    }

    pub fn network(&self) -> Rc<dyn Network> {
        Rc::clone(&self.network)
    }

    pub fn give_server(&mut self, server: Option<Address>) {
        self.given = server;
    }

    pub fn is_in_room(&self) -> bool {
        self.is_in_room
    }

    pub fn set_in_room(&mut self, is_in_room: bool) {
        self.is_in_room = is_in_room;
    }

    /// Whether an action does nothing now, so that no line of controls should name it.
    pub fn forbids(&self, action: Action) -> bool {
        self.is_in_room
            && [Action::PAUSE, Action::HINT, Action::UNDO, Action::REDO, Action::NEW_GAME].contains(&action)
    }

    pub fn note_waiting(&mut self) {
        self.is_waiting = true;
    }

    pub fn take_waiting(&mut self) -> bool {
        std::mem::take(&mut self.is_waiting)
    }
}

impl Context {
    pub(crate) fn online(&self) -> &Online {
        &self.online
    }

    pub(crate) fn online_mut(&mut self) -> &mut Online {
        &mut self.online
    }

    /// The server to use, if there is one to try.
    pub(crate) fn server(&self) -> Option<Address> {
        let chosen = || Address::parse(&self.options::<OnlineFile>().server);
        self.online.given.clone().or_else(chosen).or_else(|| self.online.home.clone())
    }

    /// The secret by which a server knows this device, if it has been there.
    pub(crate) fn secret(&self, server: &Address) -> Option<String> {
        self.options::<OnlineFile>().secrets.get(server.host()).cloned()
    }

    /// The player's name, and their secret, which is made at the first need.
    pub(crate) fn identity(&mut self, server: &Address) -> Identity {
        let secret = self.secret(server).unwrap_or_else(|| {
            let mut secret = format!("{:032x}", u128::from_le_bytes(self.online.network.random()));
            self.change_options(|file: &mut OnlineFile| {
                // Another window may just have made one.
                secret = file.secrets.entry(server.host().to_owned()).or_insert(secret.clone()).clone();
            });
            secret
        });
        Identity { secret, name: or_unnamed(&net::limits::tidy_name(&self.settings().name)) }
    }

    pub(crate) fn ask(&self, server: &Address, question: &Question) -> Call {
        Call::new(self.online.network(), &server.for_sockets(), question)
    }
}

/// The network of a demo, a film or a test: it reaches nothing.
struct Unplugged;

impl Network for Unplugged {
    fn open(&self, _url: &str) -> Box<dyn Socket> {
        Box::new(Self)
    }

    fn now(&self) -> Millis {
        0
    }

    fn random(&self) -> [u8; 16] {
        [0; 16]
    }
}

impl Socket for Unplugged {
    fn send(&mut self, _bytes: Vec<u8>) {}

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Err("there is no network".into())
    }
}
