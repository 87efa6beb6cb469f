//! The bounds that clients and servers both know. `docs/server.md` lists them with the server's own.

use sim::TICKS_PER_SECOND;

use crate::{Millis, Refusal};

/// The largest message that a room takes.
pub const MESSAGE_BYTES: usize = 16 << 10;
/// The largest record that a leaderboard takes.
pub const RECORD_BYTES: usize = 2 << 20;
/// The largest message of any kind: a record with its wrapping.
pub const LONG_MESSAGE_BYTES: usize = RECORD_BYTES + MESSAGE_BYTES;
/// The longest ranked run or real-time game, which also bounds the time to replay it.
pub const RUN_TICKS: u32 = 2 * 3600 * TICKS_PER_SECOND;
/// The longest turn-based game.
pub const TURNS_TICKS: u32 = 12 * 3600 * TICKS_PER_SECOND;
/// The most commands of one seat in a real-time game.
pub const COMMANDS: usize = 100_000;
/// The same in a turn-based game, each of which is stored.
pub const TURNS: usize = 1000;
/// The longest command, as text.
pub const COMMAND_BYTES: usize = 128;
/// The most players in a race.
pub const RACERS: usize = 8;
/// The most players and watchers in a room.
pub const MEMBERS: usize = 40;
/// The longest name, in characters.
pub const NAME_LETTERS: usize = 32;

/// How far a player's game may run past the news of another's. It is just under half a second.
pub const LEAD_TICKS: u32 = 29;
/// How far past the server's clock a command may be dated.
pub const AHEAD_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long a seat waits for its player.
pub const ABSENCE: Millis = 60_000;
/// How often a game stands still for one player.
pub const HOLDS: u8 = 2;

/// A name without the space around it, if it is one that can be shown.
pub fn check_name(name: &str) -> Result<&str, Refusal> {
    let name = name.trim();
    let is_plain = !name.chars().any(char::is_control);
    if is_plain && (1..=NAME_LETTERS).contains(&name.chars().count()) { Ok(name) } else { Err(Refusal::Name) }
}

/// Whatever was sent as a name, cut down to one that can be shown.
pub fn tidy_name(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control()).take(NAME_LETTERS).collect()
}
