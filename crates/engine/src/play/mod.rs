//! Hosting a run. A game supplies rules, a view and a bot; pausing, saving, undo, scores, the coach, replays
//! and attract mode are written here, once.

pub(crate) mod daily;
mod demo;
mod entry;
mod figure;
mod film;
mod game;
mod handle;
mod help;
mod hosted;
mod launch;
mod look;
mod playback;
pub(crate) mod progress;
pub(crate) mod results;
pub(crate) mod saves;
mod session;
mod stage;
mod summary;
mod thumbs;
pub(crate) mod transport;
mod tutorial;
mod view;

pub use daily::Challenge;
pub use demo::Demo;
pub use entry::Entry;
pub(crate) use entry::Weight;
pub use figure::Figure;
pub(crate) use figure::Format;
pub(crate) use film::Film;
pub use game::Game;
pub(crate) use handle::ViewRequest;
pub use handle::{Play, Role};
pub use help::{Help, Lesson};
pub use launch::{Launch, Mode};
pub use look::Look;
pub(crate) use playback::Playback;
pub use progress::{PastRun, Restoring};
pub(crate) use session::{Layout, Session, Tag};
pub use stage::Stage;
pub use summary::Summary;
pub(crate) use thumbs::Fingers;
pub use thumbs::{Thumb, Thumbs};
pub(crate) use tutorial::{Course, Task, Verdict};
pub use tutorial::{Now, Step, Tutorial};
pub use view::{Advice, Config, Ending, Event, View};
