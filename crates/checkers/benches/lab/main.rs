//! `cargo xtask bench checkers` and `cargo xtask tune checkers`.

fn main() -> std::process::ExitCode {
    let folder = std::env::args().nth(2).unwrap_or_default();
    engine::cli::exit(checkers::lab::tune(folder.as_ref()))
}
