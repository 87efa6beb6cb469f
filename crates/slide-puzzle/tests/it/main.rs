//! The sliding puzzle from outside: its binary and its screens.

mod tools;
