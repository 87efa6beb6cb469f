//! The `checkers` binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    checkers::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
