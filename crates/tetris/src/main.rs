//! The `tetris` binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    tetris::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
