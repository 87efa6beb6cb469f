//! What the collection costs: its frames, its start, its memory, its replays and the delay of its sound.

#[cfg(target_os = "linux")]
#[path = "../../../launcher/tests/it/desk.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod desk;
mod files;
mod frames;
mod history;
mod process;
mod replays;
mod saves;
#[cfg(target_os = "linux")]
mod sound;

use std::path::PathBuf;

use crate::job::{Jobs, binary};
use crate::table;

pub const JOBS: Jobs = Jobs {
    benches: &[
        ("frames", frames::measure),
        ("start", process::start),
        ("memory", process::memory),
        ("replays", replays::measure),
        ("saves", saves::measure),
        ("files", files::measure),
        ("history", history::measure),
        #[cfg(target_os = "linux")]
        ("sound", sound::measure),
    ],
    trainings: &[],
};

fn arcade_binary() -> PathBuf {
    binary("arcade")
}

/// Prints a figure beside its target, which is an upper limit.
fn under(work: &str, figure: f64, limit: f64, unit: &str) {
    table::row(work, format!("{figure:.2} {unit}"), format!("under {limit} {unit}"), figure < limit);
}
