//! Trophies.
