//! Checkers from the outside.

mod games;
mod moving;
mod opening;
mod study;
mod table;
mod tools;
