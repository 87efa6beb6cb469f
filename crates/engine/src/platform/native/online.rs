//! The flags of online play, and scripts that wait for a server.

use std::time::{Duration, Instant};

use super::cli::Failure;
use super::driver::Driver;
use crate::context::Address;
use crate::screens::online::{host, join, online};
use crate::{Program, TICKS_PER_SECOND};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A script that has fallen further behind the real pace than this does not hurry to catch up.
const MOST_LAG: Duration = Duration::from_millis(100);
const UNTIL_SECONDS: u32 = 90;

/// The flags that lead to a server.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct OnlineFlags {
    /// Use this server instead of the one in Settings
    #[arg(long, global = true, value_name = "URL")]
    server: Option<String>,
    /// Open a room for checkers, versus, campaign, sprint, dig or slide-puzzle
    #[arg(long, global = true, value_name = "MODE", conflicts_with = "join")]
    host: Option<String>,
    /// Join a room by its code or link, or return to the seat that this data folder holds there
    #[arg(long, global = true, value_name = "CODE")]
    join: Option<String>,
}

impl OnlineFlags {
    /// The program, going on to what the flags ask for.
    pub fn apply(self, program: Program) -> Result<Program, Failure> {
        let usage = |flag: &str, text: &str, cause: &str| Failure::Usage(format!("--{flag} {text}: {cause}"));
        let parse = |text: &String| {
            Address::parse(text)
                .ok_or_else(|| usage("server", text, "not an address such as http://127.0.0.1:8080"))
        };
        let server = self.server.as_ref().map(parse).transpose()?;
        let modes: Vec<_> = program.games.iter().flat_map(|game| game.rooms().words()).collect();
        if let Some(mode) = self.host.as_ref().filter(|mode| !modes.contains(&mode.as_str())) {
            return Err(usage("host", mode, &format!("the modes are {}", modes.join(", "))));
        }
        if let Some(room) = self.join.as_ref().filter(|room| Address::parse_room(room).is_none()) {
            return Err(usage("join", room, "neither a room's code, of six letters, nor its link"));
        }
        Ok(program.then(move |context| {
            context.online_mut().give_server(server);
            match (self.host, self.join) {
                (Some(mode), _) if context.server().is_some() => host(&mode, context),
                (Some(_), _) => online(),
                (_, Some(room)) => join(&room, context).unwrap_or_else(|_| online()),
                (None, None) => crate::Transition::Stay,
            }
        }))
    }
}

impl Driver {
    /// Makes a tick that waits for a real server take its real time.
    pub(super) fn keep_pace(&mut self) {
        let is_waiting = self.app.context.online_mut().take_waiting();
        if let Some(due) = self.next_tick.as_mut().filter(|_| is_waiting) {
            let now = Instant::now();
            *due = (*due + TICK).max(now.checked_sub(MOST_LAG).unwrap_or(now));
            std::thread::sleep(due.saturating_duration_since(now));
        }
    }

    /// Lets time pass until the state has the line `wanted`.
    pub(super) fn until(&mut self, wanted: &str) -> Result<(), String> {
        let (key, value) = wanted.split_once('=').ok_or("expected KEY=VALUE, as `state` prints it")?;
        let (key, value, mut found) = (key.trim(), value.trim(), None);
        for _ in 0..UNTIL_SECONDS * TICKS_PER_SECOND {
            found = self.app.report().and_then(|report| report.get(key).map(str::to_owned));
            if found.as_deref() == Some(value) || super::signal::is_stopped() {
                return Ok(());
            }
            self.tick()?;
        }
        let found = found.map_or(format!("the state has no {key}"), |found| format!("{key} is {found}"));
        Err(format!("after {UNTIL_SECONDS} seconds {found}, not {value}"))
    }
}
