//! Space Invaders on an LED panel, as in 1978, and as a campaign.

// The browser build has no tools, so what serves only them is unused there. The native build finds dead code.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod ai;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod lab;
mod rules;
mod view;

pub use view::Invaders;
