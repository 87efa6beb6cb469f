//! Space Invaders on an LED panel, as in 1978, and as a campaign.

mod ai;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod lab;
mod rules;
mod view;

pub use view::Invaders;
