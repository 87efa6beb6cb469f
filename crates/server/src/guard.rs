//! How much one address may ask. `docs/server.md` lists these limits.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use net::Refusal;

/// For each address, and for all together.
const CONNECTIONS: (usize, usize) = (200, 50_000);
const ROOMS: (usize, usize) = (20, 20_000);
/// Each rate is so many a minute, and so many at once.
const REQUESTS: (u32, u32) = (600, 200);
const POSTS: (u32, u32) = (60, 60);
/// Opening a room shows whether its code was free, so it is a guess too.
const OPENINGS: (u32, u32) = (30, 100);
const WRONG_CODES: (u32, u32) = (10, 20);
/// For each connection. A game sends at most one a tick.
const MESSAGES: (u32, u32) = (100 * 60, 600);
/// How long an address that has guessed too often can only return to its own rooms.
const BARRED: Duration = Duration::from_secs(60);

/// Where a client is. An IPv6 network counts as one, since each household has a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl Address {
    pub fn of(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

impl Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub(crate) struct Guard {
    connections: Census,
    sockets: Census,
    rooms: Census,
    requests: DefaultKeyedRateLimiter<Address>,
    posts: DefaultKeyedRateLimiter<Address>,
    openings: DefaultKeyedRateLimiter<Address>,
    wrong_codes: DefaultKeyedRateLimiter<Address>,
    barred_since: Mutex<HashMap<Address, Instant>>,
}

impl Guard {
    pub fn new() -> Self {
        Self {
            connections: Census::default(),
            sockets: Census::default(),
            rooms: Census::default(),
            requests: RateLimiter::keyed(quota(REQUESTS)),
            posts: RateLimiter::keyed(quota(POSTS)),
            openings: RateLimiter::keyed(quota(OPENINGS)),
            wrong_codes: RateLimiter::keyed(quota(WRONG_CODES)),
            barred_since: Mutex::default(),
        }
    }

    /// Counts a connection until it ends or becomes a WebSocket.
    pub fn connection(&self, address: Address) -> Result<Permit, Refusal> {
        self.connections.admit(address, CONNECTIONS, "connections")
    }

    pub fn socket(&self, address: Address) -> Result<Permit, Refusal> {
        self.request(address)?;
        self.sockets.admit(address, CONNECTIONS, "connections")
    }

    pub fn room(&self, address: Address) -> Result<Permit, Refusal> {
        let permit = self.rooms.admit(address, ROOMS, "rooms")?;
        if self.openings.check_key(&address).is_err() {
            lock(&self.barred_since).insert(address, Instant::now());
            return Err(too_many("rooms"));
        }
        Ok(permit)
    }

    pub fn request(&self, address: Address) -> Result<(), Refusal> {
        self.requests.check_key(&address).map_err(|_| too_many("requests"))
    }

    pub fn post(&self, address: Address) -> Result<(), Refusal> {
        self.posts.check_key(&address).map_err(|_| too_many("records"))
    }

    /// Counts a code that named no room, and gives the answer to it.
    pub fn wrong_code(&self, address: Address) -> Refusal {
        if self.wrong_codes.check_key(&address).is_err() {
            lock(&self.barred_since).insert(address, Instant::now());
        }
        self.guess(address).err().unwrap_or(Refusal::NoSuchRoom)
    }

    /// Refuses a right code like a wrong one, for as long as an address is barred.
    pub fn guess(&self, address: Address) -> Result<(), Refusal> {
        match lock(&self.barred_since).get(&address) {
            Some(since) if since.elapsed() < BARRED => Err(too_many("wrong codes")),
            _ => Ok(()),
        }
    }

    /// Frees what is kept of addresses that have asked nothing of late.
    pub fn forget_the_quiet(&self) {
        for limiter in [&self.requests, &self.posts, &self.openings, &self.wrong_codes] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        lock(&self.barred_since).retain(|_, since| since.elapsed() < BARRED);
    }
}

/// The rate of one connection's messages.
pub(crate) struct MessageRate(DefaultDirectRateLimiter);

impl MessageRate {
    pub fn new() -> Self {
        Self(RateLimiter::direct(quota(MESSAGES)))
    }

    pub fn check(&self) -> Result<(), Refusal> {
        self.0.check().map_err(|_| too_many("messages"))
    }
}

fn too_many(what: &str) -> Refusal {
    Refusal::TooMany(what.into())
}

fn quota((a_minute, at_once): (u32, u32)) -> Quota {
    let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(positive(a_minute)).allow_burst(positive(at_once))
}

/// Nothing that these locks guard can be left half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How many of something each address has now, and all have together.
#[derive(Clone, Default)]
struct Census(Arc<Mutex<(HashMap<Address, usize>, usize)>>);

impl Census {
    fn admit(&self, address: Address, (each, all): (usize, usize), what: &str) -> Result<Permit, Refusal> {
        let (counts, total) = &mut *lock(&self.0);
        if *total >= all {
            return Err(Refusal::Busy);
        }
        let count = counts.entry(address).or_default();
        if *count >= each {
            return Err(too_many(what));
        }
        (*count, *total) = (*count + 1, *total + 1);
        Ok(Permit(self.clone(), address))
    }
}

/// One of what a census counts, until it is dropped.
pub(crate) struct Permit(Census, Address);

impl Drop for Permit {
    fn drop(&mut self) {
        let (counts, total) = &mut *lock(&self.0.0);
        *total -= 1;
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        Address::of(text.parse().unwrap())
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_a_mapped_one_is_itself() {
        assert_eq!(address("2001:db8::1"), address("2001:db8::2:3"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
    }

    #[test]
    fn a_room_that_closes_makes_way_for_another() {
        let (guard, one) = (Guard::new(), address("192.0.2.1"));
        let mut permits: Vec<_> = (0..ROOMS.0).map(|_| guard.room(one).unwrap()).collect();
        assert_eq!(guard.room(one).err(), Some(too_many("rooms")));
        assert!(guard.room(address("192.0.2.2")).is_ok());
        permits.pop();
        assert!(guard.room(one).is_ok());
    }

    #[test]
    fn opening_and_closing_rooms_is_no_way_to_try_more_codes() {
        let (guard, one) = (Guard::new(), address("192.0.2.1"));
        assert!((0..OPENINGS.1).all(|_| guard.room(one).is_ok()) && guard.guess(one).is_ok());
        assert!((0..10).any(|_| guard.room(one).is_err()) && guard.guess(one).is_err());
    }
}
