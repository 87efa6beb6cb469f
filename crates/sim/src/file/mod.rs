//! Reading the files that people edit or bring, however their editor saved them.

mod error;
mod header;
mod ron;
mod text;

pub use self::ron::{checksum, parse_ron, parse_stored, to_pretty_ron, to_ron};
pub use error::{FileError, FileErrorKind};
pub use header::Header;
pub use text::decode_text;

/// The text of a file in the workspace's `assets/` folder, embedded at build time.
#[macro_export]
macro_rules! asset {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $path))
    };
}
