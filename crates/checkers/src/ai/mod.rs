//! The computer player, the coach and the analyst: one search, asked different queries.

mod ballot;
mod computer;
pub mod endgame;
mod evaluator;
mod background;
mod levels;
pub mod network;
mod review;
mod score;
mod transpositions;
#[cfg(test)]
mod tests;
mod searcher;
mod tree;

pub use ballot::{Ballot, random_opening};
pub use computer::Computer;
pub use evaluator::Evaluator;
pub use background::BackgroundSearch;
pub use network::Network;
pub use review::{Findings, Mistake, Review, Severity};
pub use score::{MAN, Score, WIN};
pub use searcher::{Query, Searcher, SearchResult};
pub use tree::Selectivity;
