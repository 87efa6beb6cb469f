//! The edge: the only code that names macroquad, quad-snd, the clock or the file system.

mod keys;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
mod pads;
mod picture;
#[cfg(not(silent))]
mod speaker;
mod viewport;
#[cfg(target_arch = "wasm32")]
pub(crate) mod web;
