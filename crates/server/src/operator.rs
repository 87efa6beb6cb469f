//! What whoever runs the server does from its command line, whether or not it is running.

use crate::cli::{Failure, print};
use crate::database::Database;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print the best entries of all time: table, place, score, record, player and name
    List {
        /// Only this game's, such as tetris
        game: Option<String>,
    },
    /// Print every player: id, entries, whether banned, and name
    Players,
    /// Take a record off every leaderboard. It cannot be posted again
    Remove {
        /// The record, as `list` prints it
        record: String,
    },
    /// Remove a player's entries, and refuse their records and rooms from now on
    Ban {
        /// The player, as `list`, `players` or the log prints them
        player: String,
    },
    /// Let a banned player in again
    Unban {
        /// The player
        player: String,
    },
}

pub(crate) async fn run(command: Command, database: &Database) -> Result<(), Failure> {
    match command {
        Command::List { game } => {
            let prefix = game.map(|game| format!("{game}/")).unwrap_or_default();
            for board in database.boards(&prefix).await?.iter().filter(|board| board.contains("/all/")) {
                let table = board.replace("/all/", "/");
                for (entry, player) in database.top(board).await? {
                    let (place, score) = (entry.place, entry.unit.format(entry.value));
                    print(format_args!(
                        "{table}\t{place}\t{score}\t{}\t{player}\t{}",
                        entry.record, entry.name
                    ));
                }
            }
        }
        Command::Players => {
            for player in database.players().await? {
                let state = if player.is_banned { "banned" } else { "allowed" };
                print(format_args!("{}\t{}\t{state}\t{}", player.id, player.entries, player.name));
            }
        }
        Command::Remove { record } => match database.remove(&record).await? {
            0 => return Err(format!("no entry has the record {record}").into()),
            entries => print(format_args!("entries removed: {entries}")),
        },
        Command::Ban { player } => {
            if player.len() != 32 || !player.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')) {
                return Err(format!("{player} is not a player's id, which is 32 hex digits").into());
            }
            database.ban(&player).await?;
            print(format_args!("banned; entries removed: {}", database.erase(&player).await?));
        }
        Command::Unban { player } if database.unban(&player).await? => print("unbanned"),
        Command::Unban { player } => return Err(format!("{player} is not banned").into()),
    }
    Ok(())
}
