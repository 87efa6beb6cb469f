//! `cargo xtask bench tetris [WHAT]` and `cargo xtask tune tetris [WHAT]`.

fn main() -> std::process::ExitCode {
    tetris::lab::main(env!("CARGO_BIN_EXE_tetris"))
}
