//! The state from which a run continues at once, however long it is.

use serde::{Deserialize, Serialize};
use sim::Seats;
use sim::internal::{Moment, parse_stored, to_ron};

use crate::play::session::Status;
use crate::play::{Role, Tag};
use crate::{FileError, Rules, Run};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Snapshot<R: Rules> {
    tag: Tag,
    seats: Seats,
    #[serde(default)]
    opponent: Option<String>,
    assisted: bool,
    seed: u64,
    config: R::Config,
    now: Moment<R>,
}

pub fn write<R: Rules>(run: &Run<R>, status: &Status) -> String {
    to_ron(&Snapshot {
        tag: status.tag,
        seats: status.seats.clone(),
        opponent: status.opponent.clone(),
        assisted: run.is_assisted(),
        seed: run.seed(),
        config: run.config().clone(),
        now: run.now().abridged(),
    })
}

/// Without its commands the run goes on, but has no replay and no undo.
pub fn read<R: Rules>(
    file: &str,
    text: &str,
    commands: Option<String>,
) -> Result<(Run<R>, Status), FileError> {
    let Snapshot::<R> { tag, seats, opponent, assisted, seed, config, now } = parse_stored(file, text)?;
    let mut run =
        Run::resumed(config, seed, now, commands).map_err(|refusal| FileError::new(file, refusal))?;
    if assisted {
        run.mark_assisted();
    }
    Ok((run, Status { opponent, ..Status::new(Role::Live, tag, seats) }))
}
