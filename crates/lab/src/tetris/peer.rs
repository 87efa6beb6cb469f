//! Our bot by the Tetris Bot Protocol under the independent referee: alone, and against `--peer`.

use std::path::Path;
use std::process::Command;

use engine::cli::Failure;

use crate::job::{self, Options};
use crate::table;

pub(super) fn protocol(options: &Options) -> Result<(), Failure> {
    let Some(script) = job::shared("referees/versus.py") else {
        table::figure("The bot protocol by the referee", "skipped, as there is no ../shared");
        return Ok(());
    };
    let ours = format!("{:?} tbp", job::binary("tetris"));
    let (figure, is_met) = referee(&script, &["--at-least", "0.9", &ours])?;
    table::row("Alone, at 20 ms", figure, "0.9", is_met);
    if let Some(peer) = &options.peer {
        table::figure("The peer alone, at 20 ms", referee(&script, &[peer])?.0);
        let (figure, is_met) = referee(&script, &["--games", "200", "--at-least", "0.6", &ours, peer])?;
        table::row("200 duels against the peer", figure, "0.6", is_met);
    }
    Ok(())
}

/// What the referee says, and whether it is content.
fn referee(script: &Path, arguments: &[&str]) -> Result<(String, bool), Failure> {
    let output = Command::new("python3").arg(script).args(arguments).output();
    let output = output.map_err(|error| Failure::Input(format!("python3: {error}")))?;
    Ok((
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim().to_owned(),
        output.status.success(),
    ))
}
