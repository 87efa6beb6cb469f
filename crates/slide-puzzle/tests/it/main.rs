//! The sliding puzzle from outside: its binary and its screens.

mod help;
mod learning;
mod notation;
mod pictures;
mod player;
mod playing;
mod racing;
mod results;
mod screens;
mod speed;
mod tools;
