//! The `checkers` binary.

#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    engine::cli::attach_console();
    checkers::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
