//! The `slide-puzzle` binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    slide_puzzle::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
