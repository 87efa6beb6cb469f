//! The one table in which every job prints its figures: the work, the figure and its target.

use std::fmt::Display;

/// Begins a group of rows.
pub fn heading(text: impl Display) {
    println!("\n{text}");
}

/// A figure that has no target.
pub fn figure(work: impl Display, figure: impl Display) {
    println!("{:<58} {figure}", work.to_string());
}

/// A figure beside its target.
pub fn row(work: impl Display, value: impl Display, target: impl Display, is_met: bool) {
    let verdict = if is_met { "" } else { "  MISSED" };
    figure(work, format_args!("{:<30} target: {target}{verdict}", value.to_string()));
}
