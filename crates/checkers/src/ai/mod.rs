//! The computer player, the coach and the analyst: one search, asked different queries.

mod background;
mod bank;
mod computer;
pub mod endgame;
mod evaluator;
mod levels;
pub mod network;
mod review;
mod score;
mod searcher;
mod selectivity;
#[cfg(test)]
mod tests;
mod transpositions;
mod tree;

pub use background::BackgroundSearch;
pub use computer::Computer;
pub use evaluator::Evaluator;
pub use network::Network;
pub use review::{Findings, Mistake, Review, Severity};
pub use score::{MAN, Score, WIN};
pub use searcher::{Query, SearchResult, Searcher};
pub use selectivity::Selectivity;
