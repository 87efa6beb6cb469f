//! The screens that all games share. Each function here opens one.

mod backup;
mod by_link;
mod chart;
mod daily;
mod first_page;
mod help;
mod history;
mod keys;
mod late_keys;
mod lesson;
mod links;
mod name;
pub(crate) mod online;
mod playing;
pub(crate) mod race;
mod replays;
mod run;
mod saves;
mod scores;
mod settings;
mod trophies;
mod viewer;

pub(crate) use backup::{backup, restore_backup};
pub use daily::daily;
pub use first_page::first_page;
pub(crate) use help::help;
pub(crate) use history::history;
pub(crate) use links::open_link;
pub(crate) use name::NameEntry;
pub use online::online;
pub(crate) use playing::PlayScene;
pub use scores::scores;
pub use settings::settings;
pub use trophies::trophies;
pub use viewer::viewer;
pub(crate) use viewer::{review, watch};
