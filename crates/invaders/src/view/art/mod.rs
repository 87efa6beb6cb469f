//! Sprites and backdrops, and the tools that bake them. Each is baked once, when it is first drawn.

pub(super) mod fire;
pub(super) mod scenery;
pub(super) mod shading;
pub(super) mod sky;
pub(super) mod sprites;
