//! The `arcade-server` binary.

fn main() -> std::process::ExitCode {
    arcade_server::cli::main()
}
