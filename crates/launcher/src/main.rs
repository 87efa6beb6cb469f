//! The `arcade` binary, which is also the browser build.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    arcade::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    engine::run_in_browser(arcade::program());
}
