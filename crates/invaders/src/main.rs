//! The `invaders` binary.

#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    engine::cli::attach_console();
    invaders::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
