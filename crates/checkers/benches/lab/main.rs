//! `cargo xtask bench checkers` and `cargo xtask tune checkers`.

fn main() -> std::process::ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    engine::cli::exit(checkers::lab::run(&arguments, env!("CARGO_BIN_EXE_checkers").as_ref()))
}
