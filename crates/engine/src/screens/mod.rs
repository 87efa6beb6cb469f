//! The screens that all games share. Each function here opens one.

mod daily;
mod first_page;
mod help;
mod keys;
mod lesson;
mod name;
mod playing;
mod replays;
mod saves;
mod scores;
mod settings;
mod viewer;

pub use daily::daily;
pub use first_page::first_page;
pub(crate) use help::help;
pub(crate) use name::NameEntry;
pub(crate) use playing::PlayScene;
pub use scores::scores;
pub use settings::settings;
pub use viewer::viewer;
pub(crate) use viewer::watch;
