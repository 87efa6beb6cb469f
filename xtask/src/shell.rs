//! The workspace: its folders, and running programs in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The packages that have a binary of the same name.
pub const PACKAGES: [&str; 5] = ["arcade", "tetris", "slide-puzzle", "checkers", "invaders"];

/// What a chore returns: any failure ends it with a message.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The workspace's root folder.
pub fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}

/// The cargo that started this chore, in the workspace's root.
pub fn cargo() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root());
    command
}

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result {
    let status = command.status().map_err(|error| format!("cannot start {command:?}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

/// Runs a command to its end, and returns what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let done = command
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("cannot start {command:?}: {error}"))?;
    if done.status.success() {
        Ok(String::from_utf8(done.stdout)?)
    } else {
        Err(format!("{command:?} failed").into())
    }
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Whether Rust's libraries for a target are installed.
pub fn has_target(name: &str) -> Result<bool> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let libraries = output(rustc.current_dir(root()).args(["--print", "target-libdir", "--target", name]))?;
    Ok(Path::new(libraries.trim()).is_dir())
}

/// Builds the five binaries for release, and returns the path of each with its name.
pub fn binaries() -> Result<Vec<(&'static str, PathBuf)>> {
    run(cargo()
        .args(["build", "--locked", "--release"])
        .args(PACKAGES.iter().flat_map(|package| ["-p", package])))?;
    Ok(PACKAGES
        .map(|name| (name, target().join("release").join(format!("{name}{}", std::env::consts::EXE_SUFFIX))))
        .into())
}

/// Makes a folder exist with nothing in it.
pub fn empty(folder: &Path) -> Result {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// The names in a folder, in order.
pub fn files_in(folder: &Path) -> Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}
