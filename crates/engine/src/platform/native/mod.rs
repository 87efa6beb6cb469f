//! The desktop's side of the platform, and the application with no window.

pub mod cli;
mod data_tools;
mod desktop;
pub(crate) mod driver;
mod exchange;
mod folder;
mod gamepad;
mod keyboard;
mod listener;
pub(crate) mod meter;
mod network;
mod online;
mod outside;
mod script;
mod signal;
mod sound;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use crate::context::{Context, Host, Online};
use crate::store::disk::Disk;
use crate::{Cache, Searches};
use folder::Folder;

/// What the opening flags ask for.
#[derive(Clone)]
struct Start {
    folder: PathBuf,
    seed: Option<u64>,
    muted: bool,
    fullscreen: bool,
}

impl Start {
    fn host(&self, searches: impl FnOnce(Cache) -> Searches) -> Host {
        let disk: Arc<dyn Disk> = Arc::new(Folder::new(self.folder.clone()));
        Host {
            searches: searches(crate::store::disk::cache_on(Arc::clone(&disk))),
            disk,
            clock: Box::new(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()),
            is_paced: true,
            entropy: entropy(),
            seed: self.seed,
            muted: self.muted,
            fullscreen: self.fullscreen,
            online: Online::new(std::rc::Rc::new(network::Sockets::new()), None),
        }
    }

    /// Writes a file for the player into the data folder, beside any earlier one, and says where it is.
    fn export(&self, name: &str, bytes: &[u8], context: &mut Context) {
        let disk = context.store().disk();
        let name = format!("exports/{}", unused_name(name, &disk.list("exports")));
        let message = match disk.write(&name, bytes) {
            Ok(()) => format!("Saved as {}", self.folder.join(name).display()),
            Err(error) => format!("Cannot save {name}: {error}"),
        };
        context.notify(message);
    }
}

/// `game.pdn`, or else `game-2.pdn` and so on. Some file systems do not tell capitals from small letters.
fn unused_name(name: &str, taken: &[String]) -> String {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (mut unused, mut number) = (name.to_owned(), 1);
    while taken.iter().any(|other| other.eq_ignore_ascii_case(&unused)) {
        number += 1;
        unused = format!("{stem}-{number}{ending}");
    }
    unused
}

/// A value that differs on every call. The standard library seeds its hashers from the system.
fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

/// Writes a line to standard error, which may be closed.
fn log(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{message}");
}
