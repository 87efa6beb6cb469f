//! Checkers from the outside.

mod by_link;
mod club;
mod games;
mod moving;
mod notebook;
mod opening;
mod study;
mod table;
mod tools;
mod variants;
