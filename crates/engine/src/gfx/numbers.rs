//! Numbers as every screen writes them.

use std::fmt::Display;

/// A count with its noun, as `1 block` or `2 blocks`.
pub fn counted<T: Display + PartialEq + From<u8>>(count: T, noun: &str) -> String {
    format!("{count} {noun}{}", if count == T::from(1) { "" } else { "s" })
}

/// A number of hundredths, as `1.25`.
pub fn decimal(hundredths: u64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}
