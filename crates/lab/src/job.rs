//! A benchmark or a training, and what it is given.

use std::path::{Path, PathBuf};

use engine::cli::Failure;

/// A benchmark or a training, with its name on the command line.
pub type Job = (&'static str, fn(&Options) -> Result<(), Failure>);

/// The jobs of one package.
pub struct Jobs {
    pub benches: &'static [Job],
    pub trainings: &'static [Job],
}

/// The flags that a job may read.
#[derive(clap::Args)]
pub struct Options {
    /// A peer that was built elsewhere, as a command
    #[arg(long, value_name = "COMMAND")]
    pub peer: Option<String>,
}

/// The path of one of the collection's binaries, which `cargo xtask` builds beside this one.
pub fn binary(name: &str) -> PathBuf {
    let own = std::env::current_exe().unwrap_or_default();
    own.with_file_name(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// A path in the workspace, such as `assets/tetris/weights-attack.ron`.
pub fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A path in the optional folder of public data, referees and peers, if it is there.
pub fn shared(path: &str) -> Option<PathBuf> {
    Some(in_workspace("../shared").join(path)).filter(|path| path.exists())
}
