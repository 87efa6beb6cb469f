//! Tetris from the outside: the real binary and the real application.

mod tools;
