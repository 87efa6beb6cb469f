//! Drawing a three-move opening, as tournaments do, from those that are not lost.

use sim::{Progress, Rng, Search};

use super::{MAN, Query, Searcher};
use crate::rules::Line;

/// The nodes that an opening is searched for.
const NODES: u64 = 200_000;
/// An opening is turned down if the search puts either side further ahead than this. Those that give
/// a piece away score over twice as much, and those that cramp a side fatally a little more.
const PLAYABLE: i32 = MAN * 18 / 100;

/// Up to `plies` random moves from the start.
pub fn random_opening(plies: u32, rng: &mut Rng) -> Line {
    let mut line = Line::default();
    for _ in 0..plies {
        let routes = line.end().routes(line.capturing());
        if routes.get(rng.below(routes.len() as u32) as usize).is_none_or(|&route| line.push(route).is_err())
        {
            break;
        }
    }
    line
}

/// Draws random openings until a search finds one playable. It has no answer before that.
pub struct Ballot {
    rng: Rng,
    searcher: Option<Searcher>,
    drawn: Option<Line>,
    accepted: bool,
}

impl Ballot {
    /// The draw that a seed decides.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), searcher: None, drawn: None, accepted: false }
    }
}

impl Search for Ballot {
    type Answer = Line;

    fn advance(&mut self, nodes: u32) -> Progress {
        let searcher = self.searcher.get_or_insert_with(|| Searcher::new(NODES));
        if self.drawn.is_none() {
            let line = self.drawn.insert(random_opening(3, &mut self.rng));
            searcher.start(&Query::at_end_of(line, NODES));
        }
        if searcher.search(nodes.into()) == Progress::Done {
            self.accepted = searcher.result().score.0.abs() <= PLAYABLE;
            self.drawn.take_if(|_| !self.accepted);
        }
        if self.accepted { Progress::Done } else { Progress::Working }
    }

    fn best(&self) -> Option<Line> {
        self.drawn.clone().filter(|_| self.accepted)
    }
}
