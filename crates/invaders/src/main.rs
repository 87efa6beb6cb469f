//! The `invaders` binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    invaders::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
