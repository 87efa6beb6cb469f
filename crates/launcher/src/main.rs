//! The `arcade` binary, which is also the browser build.

#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    engine::cli::attach_console();
    arcade::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    engine::run_in_browser(arcade::program());
}
