//! Hosting a run. A game supplies rules, a view and a bot; pausing, saving, undo, scores, the coach, replays
//! and attract mode are written here, once.

mod demo;
mod dialogs;
mod film;
mod handle;
mod hosted;
mod launch;
mod reel;
mod results;
pub(crate) mod save;
mod scene;
mod session;
mod stage;
mod summary;
mod thumbs;
mod view;

pub use demo::Demo;
pub(crate) use film::Film;
pub use handle::{Play, Role};
pub use launch::{Launch, Mode};
pub(crate) use reel::Reel;
pub(crate) use scene::PlayScene;
pub(crate) use session::{Session, Tag};
pub use stage::Stage;
pub use summary::Summary;
pub use thumbs::{Thumb, Thumbs};
pub use view::{Advice, Config, Ending, Event, View};
