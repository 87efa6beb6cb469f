//! The computer player, the coach and the analyst: one search, asked different questions.

#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports, reason = "the tools are native only"))]

mod ballot;
mod computer;
pub(crate) mod endgame;
mod evaluator;
mod inquiry;
mod levels;
pub(crate) mod network;
mod review;
mod score;
mod table;
#[cfg(test)]
mod tests;
mod thinker;
mod tree;

pub(crate) use ballot::{Ballot, random_opening};
pub(crate) use computer::Computer;
pub(crate) use evaluator::Evaluator;
pub(crate) use inquiry::Inquiry;
pub(crate) use network::Network;
pub(crate) use review::{Findings, Mistake, Review, Severity};
pub(crate) use score::{MAN, Score, WIN};
pub(crate) use thinker::{Question, Thinker, Verdict};
pub(crate) use tree::Selectivity;
