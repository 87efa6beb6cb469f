//! Falling blocks, with an AI that plays and coaches.

#![allow(dead_code, unused_imports)]

mod rules;
