//! Tetris from the outside: the real binary and the real application.

mod classic;
mod devices;
mod drills;
mod editor;
mod modes;
mod pages;
mod player;
mod protocol;
mod racing;
mod tools;
