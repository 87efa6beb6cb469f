//! The sliding puzzle from outside: its binary and its screens.

mod help;
mod notation;
mod player;
mod playing;
mod results;
mod screens;
mod speed;
mod tools;
