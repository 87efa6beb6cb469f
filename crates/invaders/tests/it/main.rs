//! Space Invaders, tried from outside.

mod tools;
