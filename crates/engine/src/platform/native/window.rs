//! The window.

pub(super) fn run(_: crate::Program, _: super::Start) -> Result<(), super::cli::Failure> {
    Err(super::cli::Failure::Input("no window yet".into()))
}
