//! What all connections share, and who is on the other end of one.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use net::message::Identity;
use net::{Player, Refusal};
use sha2::{Digest, Sha256};
use sim::Day;

use crate::database::Database;
use crate::desk::Matchmaker;
use crate::guard::Guard;
use crate::ranking::Judge;
use crate::rooms::Rooms;

pub(crate) struct Server {
    pub database: Database,
    pub guard: Guard,
    pub rooms: Rooms,
    pub matchmaker: Matchmaker,
    pub judge: Judge,
    pub modes: Vec<net::Mode>,
    pub is_behind_proxy: bool,
}

impl Server {
    pub fn new(database: Database, is_behind_proxy: bool) -> Self {
        Self {
            database,
            guard: Guard::new(),
            rooms: Rooms::new(),
            matchmaker: Matchmaker::default(),
            judge: Judge::new(),
            modes: crate::games::online_modes(),
            is_behind_proxy,
        }
    }

    /// The player behind a secret, unless they are banned.
    pub async fn recognise(&self, identity: &Identity) -> Result<Player, Refusal> {
        let id = player_id(&identity.secret)?;
        let name = net::limits::check_name(&identity.name)?.to_owned();
        if self.database.is_banned(&id).await.map_err(failed)? {
            return Err(Refusal::Banned);
        }
        Ok(Player { id, name })
    }
}

/// All that is kept of a secret. It is long and random, so a quick hash is safe.
pub(crate) fn player_id(secret: &str) -> Result<String, Refusal> {
    let is_hex = secret.bytes().all(|byte| byte.is_ascii_hexdigit());
    if !is_hex || !(32..=256).contains(&secret.len()) {
        return Err(Refusal::Secret);
    }
    Ok(digest(&secret.to_ascii_lowercase()))
}

/// The first half of a text's SHA-256, in hex.
pub(crate) fn digest(text: &str) -> String {
    Sha256::digest(text).iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}

/// Logs a fault of the database. The player is only told to try again.
pub(crate) fn failed(error: sqlx::Error) -> Refusal {
    tracing::error!(%error, "the database failed");
    Refusal::Busy
}

/// A value that nobody can foresee. The standard library keys its hashers from the system's generator.
pub(crate) fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// Seconds since 1970.
pub(crate) fn seconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}

pub(crate) fn today() -> Day {
    Day((seconds() / 86_400) as u32)
}
