//! Pictures that more than one mode uses, and the tools that bake them.

pub(super) mod shading;
pub(super) mod sky;
