//! The `slide-puzzle` binary.

#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    engine::cli::attach_console();
    slide_puzzle::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
