//! Drawing in software: colours, geometry, sprites and text on a canvas that tests can read.

mod accents;
mod animation;
mod baked;
mod canvas;
mod color;
mod font;
mod geometry;
mod numbers;
mod outline;
pub mod palette;
mod particles;
mod photo;
mod sprite;
mod text;

pub(crate) use animation::Animation;
pub use baked::Baked;
pub use canvas::Canvas;
pub use color::Color;
pub use geometry::{Point, Rect, ease_out, lerp, wave};
#[doc(hidden)]
pub use numbers::{counted, decimal};
pub(crate) use outline::Role;
pub use particles::Particles;
pub use photo::Photo;
pub use sprite::{Sheet, Sprite};
pub use text::{Label, Style};
