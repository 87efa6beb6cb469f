//! The memory in which the largest PDN file is read.

use std::process::Command;

use checkers::pdn::MOST_BYTES;
use engine::cli::Failure;
use sim::internal::MOST_RECORD_BYTES;

use super::speed::thousand_games;
use crate::accounts::{failure, memory_under};
use crate::job::{Options, binary};

pub fn measure(_: &Options) -> Result<(), Failure> {
    let folder = tempfile::tempdir().map_err(failure)?;
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).map_err(failure);
    let checkers = |arguments: &str| {
        let mut command = Command::new(binary("checkers"));
        command.current_dir(folder.path()).args(["--data-dir", "data"]).args(arguments.split(' '));
        command
    };
    // Line ends and letters that have to be converted cost the most.
    let thousand = thousand_games().1.replace('\n', "\r\n").replace("Open", "Öppet");
    write("games.pdn", &thousand.repeat(MOST_BYTES / thousand.len()))?;
    write("look.txt", "expect games\n")?;
    memory_under("A PDN file of 256 MB, checked", &mut checkers("pdn games.pdn"), 30.0)?;
    memory_under("The same, in the game browser", &mut checkers("games.pdn script look.txt"), 450.0)?;
    write("games.pdn", &thousand.repeat(MOST_RECORD_BYTES / thousand.len()))?;
    write("drop.txt", "open games.pdn\nwait 600\nexpect Positions\n")?;
    memory_under("One of 64 MB, dropped on the window", &mut checkers("script drop.txt"), 250.0)
}
