//! The browser's own WebSockets, which `web/src/network.js` keeps.

use std::rc::Rc;

use net::{Millis, Network, Socket};

use super::page;
use crate::context::{Address, Online};

/// The page's network, and the server that the page came from.
pub(super) fn online() -> Online {
    let home = page::request("home", &[]).and_then(|home| Address::parse(&String::from_utf8_lossy(&home)));
    Online::new(Rc::new(Sockets), home)
}

struct Sockets;

impl Network for Sockets {
    fn open(&self, url: &str) -> Box<dyn Socket> {
        let number = page::request("socket-open", url.as_bytes()).unwrap_or_default();
        Box::new(Numbered(String::from_utf8_lossy(&number).into_owned()))
    }

    fn now(&self) -> Millis {
        (page::seconds() * 1000.0) as Millis
    }

    fn random(&self) -> [u8; 16] {
        page::request("random", &[]).and_then(|bytes| bytes.try_into().ok()).expect("the page gives 16 bytes")
    }
}

/// A socket, by the page's number for it.
struct Numbered(String);

impl Socket for Numbered {
    fn send(&mut self, bytes: Vec<u8>) {
        page::request(&format!("socket-send {}", self.0), &bytes);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        if let Some(bytes) = page::request(&format!("socket-receive {}", self.0), &[]) {
            return Ok(Some(bytes));
        }
        let cause = page::request(&format!("socket-failure {}", self.0), &[]);
        cause.map_or(Ok(None), |cause| Err(String::from_utf8_lossy(&cause).into_owned()))
    }
}

impl Drop for Numbered {
    fn drop(&mut self) {
        page::request(&format!("socket-close {}", self.0), &[]);
    }
}
