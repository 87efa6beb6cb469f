//! Tetris from the outside: the real binary and the real application.

mod classic;
mod devices;
mod modes;
mod pages;
mod player;
mod tools;
