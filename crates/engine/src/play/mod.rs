//! Hosting a run. A game supplies rules, a view and a bot; pausing, saving, undo, scores, the coach, replays
//! and attract mode are written here, once.

mod challenge;
mod demo;
mod figure;
mod film;
mod game;
mod handle;
mod hosted;
mod launch;
mod look;
mod playback;
pub(crate) mod results;
pub(crate) mod saves;
mod session;
mod stage;
mod standing;
mod summary;
mod thumbs;
pub(crate) mod transport;
mod view;

pub use challenge::Challenge;
pub use demo::Demo;
pub use figure::Figure;
pub(crate) use film::Film;
pub use game::{Entry, Game, Help, Lesson};
pub(crate) use handle::ViewRequest;
pub use handle::{Play, Role};
pub use launch::{Launch, Mode};
pub use look::Look;
pub(crate) use playback::Playback;
pub(crate) use session::{Layout, Session, Tag};
pub use stage::Stage;
pub use summary::Summary;
pub(crate) use thumbs::Fingers;
pub use thumbs::{Thumb, Thumbs};
pub use view::{Advice, Config, Ending, Event, View};
