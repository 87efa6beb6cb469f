//! The alpha-beta search below the root.
//!
//! When its allowance of nodes runs out, the search unwinds with `None`. Whatever it had finished is in the
//! transposition table, so searching the same move again soon gets back to where it stopped.

use super::score::{MAN, PROVED, WIN};
use super::transpositions::{Bound, Entry, Transpositions};
use super::{Evaluator, Selectivity, endgame};
use crate::rules::{Bitboard, Capturing, Generator, Move, Position};

/// No line is followed further than this.
const MOST_PLIES: usize = 120;
/// The largest size of a move's history.
const MOST_HISTORY: i32 = 1 << 13;
/// What a refutation adds to a history even at the lowest depth.
const LEAST_REWARD: i32 = 150;
/// An estimate fades by one part in this many for each ply without progress, so the leader seeks some.
const FADE: i32 = 200;
/// What an attack on a piece may cost, where the answers to it are not searched.
const THREAT: i32 = MAN / 4;

/// A position and its place in the search.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    /// Plies from the root.
    pub ply: usize,
    /// Plies since the last capture or move of a man.
    pub quiet: usize,
}

impl Node {
    #[inline]
    pub fn child<G: Generator>(&self, played: Move) -> Self {
        let quiet = if self.position.is_progress(played) { 0 } else { self.quiet + 1 };
        Self { position: G::after(&self.position, played), ply: self.ply + 1, quiet }
    }

    fn lost(&self) -> i32 {
        self.ply as i32 - WIN
    }

    fn is_threatened<G: Generator>(&self) -> bool {
        !G::jumpers(&self.position.with_turn(self.position.turn().other())).is_empty()
    }
}

/// The search's memory and settings.
pub(super) struct Tree {
    pub transpositions: Transpositions,
    pub evaluator: Evaluator,
    pub selectivity: Selectivity,
    pub capturing: Capturing,
    /// Endings of up to this many pieces are looked up.
    pub table_pieces: u32,
    pub nodes: u64,
    /// The count of nodes at which to unwind.
    pub pause_at: u64,
    /// The keys of the game's positions since its last progress, then those of the line being searched.
    path: Vec<u64>,
    /// Where the root is in `path`.
    root: usize,
    /// The moves of every node on the line, each with its priority.
    moves: Vec<(i32, Move)>,
    /// For each side and pair of ends, how often that step has lately refuted something.
    step_history: Vec<i16>,
}

impl Tree {
    pub fn new(evaluator: Evaluator, selectivity: Selectivity, usual_nodes: u64) -> Self {
        Self {
            transpositions: Transpositions::for_nodes(usual_nodes),
            evaluator,
            selectivity,
            capturing: Capturing::Compulsory,
            table_pieces: 0,
            nodes: 0,
            pause_at: 0,
            path: Vec::new(),
            root: 0,
            moves: Vec::new(),
            step_history: vec![0; 2 << 12],
        }
    }

    /// Prepares for a new root, which is the last of the positions since the game's last progress.
    pub fn set_root(&mut self, history: &[Position]) {
        self.transpositions.grow_older();
        self.nodes = 0;
        self.root = history.len().saturating_sub(1);
        self.path.clear();
        self.path.extend(history.iter().map(Position::key));
        self.path.resize(self.root + MOST_PLIES + 1, 0);
    }

    /// The score of a child of the root, for the side to move at the root.
    pub fn try_root_move<G: Generator>(
        &mut self,
        child: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.moves.clear();
        Some(-self.search::<G>(child, depth - 1, -beta, -alpha)?)
    }

    /// The node's score, or a bound on it if that lies outside the window.
    fn search<G: Generator>(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.nodes >= self.pause_at {
            return None;
        }
        if depth <= 0 || node.ply >= MOST_PLIES {
            return Some(self.quiesce::<G>(node, alpha, beta, self.selectivity.answers_threats));
        }
        self.nodes += 1;
        let key = G::key(&node.position);
        // The table is seldom in the processor's cache, so it is read well before it is needed.
        let pair = self.transpositions.pair(key);
        if let Some(score) = self.known_score(node, key) {
            return Some(score);
        }
        self.path[self.root + node.ply] = key;
        let jumpers = G::jumpers(&node.position);
        let first = self.moves.len();
        G::for_each_jump(&node.position, jumpers, |jump| self.moves.push((0, jump)));
        let may_step = jumpers.is_empty() || self.capturing == Capturing::Optional;
        if let (&[(_, forced)], false) = (&self.moves[first..], may_step) {
            // A forced capture costs no depth, so combinations are seen to their end.
            self.moves.truncate(first);
            return Some(-self.search::<G>(&node.child::<G>(forced), depth, -beta, -alpha)?);
        }
        let mut score = pair
            .find(key)
            .filter(|entry| entry.depth() >= depth)
            .and_then(|entry| entry.settles(alpha, beta, node.ply));
        if score.is_none() && jumpers.is_empty() && beta - alpha == 1 && beta.abs() < PROVED - 20 * MAN {
            score = self.prune::<G>(node, key, depth, beta)?;
        }
        if score.is_none() {
            if may_step {
                G::for_each_step(&node.position, |step| self.moves.push((0, step)));
            }
            // Pruning's shallow search may have found a good first move.
            self.prioritise(node, first, self.transpositions.find(key).map_or(0, Entry::best_ends));
            score = Some(self.try_moves::<G>(node, key, first, depth, alpha, beta)?);
        }
        self.moves.truncate(first);
        score
    }

    /// The score of an ending in the tables, a repetition, or a draw for want of progress.
    #[inline]
    fn known_score(&mut self, node: &Node, key: u64) -> Option<i32> {
        if node.position.total() <= self.table_pieces {
            return Some(match endgame::plies_to_end(&node.position) {
                Some(plies) if plies % 2 == 0 => node.lost() + plies as i32,
                Some(plies) => -node.lost() - plies as i32,
                // Among drawn endings, prefer those in which the opponent could still go wrong.
                None => self.evaluator.evaluate(&node.position, key).clamp(-MAN, MAN) / 32,
            });
        }
        if node.quiet < 4 {
            return None;
        }
        let here = (self.root + node.ply).min(self.path.len());
        let earlier = &self.path[here.saturating_sub(node.quiet)..here];
        let expired = node.quiet >= 2 * node.position.rules().quiet_moves && node.position.can_move();
        (expired || earlier.contains(&key)).then_some(0)
    }

    /// A score of at least `beta`, if the node is so good that searching it in full is not worth while.
    fn prune<G: Generator>(&mut self, node: &Node, key: u64, depth: i32, beta: i32) -> Option<Option<i32>> {
        let is_threatened = node.is_threatened::<G>();
        if depth <= 2 {
            let may_stand =
                !(is_threatened && self.selectivity.answers_threats) && G::can_step(&node.position);
            let Some(margin) = self.selectivity.standing_margin.filter(|_| may_stand) else {
                return Some(None);
            };
            let score = self.estimate(node, key) - margin * depth - if is_threatened { THREAT } else { 0 };
            return Some((score >= beta).then_some(score));
        }
        let Some(margin) = self.selectivity.shallow_margin else { return Some(None) };
        if !is_threatened && self.estimate(node, key) < beta {
            return Some(None);
        }
        let margin = margin * (depth.min(30) + 2);
        let score = self.search::<G>(node, depth / 4, beta + margin - 1, beta + margin)?;
        Some((score >= beta + margin).then_some(if score > PROVED { score } else { score - margin }))
    }

    /// The most that the node can be hoped to score, if that is within `alpha`: its estimate and the `best` of
    /// the moves tried are both so low that the rest can be left.
    #[inline]
    fn futile_score<G: Generator>(
        &mut self,
        node: &Node,
        key: u64,
        depth: i32,
        best: i32,
        alpha: i32,
    ) -> Option<i32> {
        let margin = self.selectivity.futile_margin.filter(|_| depth <= 4)? * depth;
        if !(-PROVED..=alpha - margin).contains(&best) || node.is_threatened::<G>() {
            return None;
        }
        Some(best.max(self.estimate(node, key)) + margin).filter(|&score| score <= alpha)
    }

    fn history_slot(node: &Node, played: Move) -> usize {
        node.position.turn().index() << 12 | usize::from(played.ends())
    }

    /// The remembered best move comes first, then the largest captures, then steps by their history.
    fn prioritise(&mut self, node: &Node, first: usize, best_ends: u16) {
        for (priority, played) in &mut self.moves[first..] {
            *priority = match played.captured() {
                _ if played.ends() == best_ends => i32::MAX,
                Bitboard::EMPTY => self.step_history[Self::history_slot(node, *played)].into(),
                captured => (1 + captured.count() as i32) * MOST_HISTORY,
            };
        }
    }

    /// Searches the node's moves, which are on the stack from `first`, and remembers the result.
    fn try_moves<G: Generator>(
        &mut self,
        node: &Node,
        key: u64,
        first: usize,
        depth: i32,
        floor: i32,
        beta: i32,
    ) -> Option<i32> {
        let (end, on_best_line) = (self.moves.len(), beta - floor > 1);
        let (mut alpha, mut best, mut best_ends) = (floor, node.lost(), 0);
        for index in first..end {
            let played = self.bring_forward(index);
            let is_second_step = index == first + 1 && played.captured().is_empty();
            if is_second_step
                && !on_best_line
                && let Some(score) = self.futile_score::<G>(node, key, depth, best, alpha)
            {
                best = score;
                break;
            }
            let child = node.child::<G>(played);
            let mut score = alpha + 1;
            if index > first {
                let reduction = self.reduction(self.moves[index], depth, index - first, on_best_line);
                score = -self.search::<G>(&child, depth - 1 - reduction, -alpha - 1, -alpha)?;
                if score > alpha && reduction > 0 {
                    score = -self.search::<G>(&child, depth - 1, -alpha - 1, -alpha)?;
                }
            }
            if index == first || (score > alpha && score < beta) {
                score = -self.search::<G>(&child, depth - 1, -beta, -alpha)?;
            }
            best = best.max(score);
            if score > alpha || index == first {
                (alpha, best_ends) = (alpha.max(score), played.ends());
            }
            if score >= beta {
                self.reward(node, first, index, depth);
                break;
            }
        }
        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best <= floor => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.transpositions.store(key, depth, node.ply, best, bound, best_ends);
        Some(best)
    }

    /// Swaps the most promising of the moves from `index` on into that place.
    #[inline]
    fn bring_forward(&mut self, index: usize) -> Move {
        let rest = &mut self.moves[index..];
        let (mut chosen, mut highest) = (0, i32::MIN);
        for (place, &(priority, _)) in rest.iter().enumerate() {
            if priority > highest {
                (chosen, highest) = (place, priority);
            }
        }
        rest.swap(0, chosen);
        rest[0].1
    }

    /// How many plies less a move is searched at first, for its history and for being `place` moves from the front.
    #[inline]
    fn reduction(&self, (history, played): (i32, Move), depth: i32, place: usize, on_best_line: bool) -> i32 {
        if !played.captured().is_empty() || depth < 3 || self.selectivity.reduction == 0 {
            return 0;
        }
        let product = (depth.ilog2() * (place + 1).ilog2()) as i32;
        let plies = (product * self.selectivity.reduction + 11) / 16 - i32::from(on_best_line);
        (plies.max(0) - history / (MOST_HISTORY / 2)).clamp(0, depth - 2)
    }

    /// Raises the history of the step at `refuter`, and lowers those of the steps that were tried before it.
    fn reward(&mut self, node: &Node, first: usize, refuter: usize, depth: i32) {
        let size = (depth * depth * 16).min(MOST_HISTORY / 8) + LEAST_REWARD;
        for index in first..=refuter {
            let history = &mut self.step_history[Self::history_slot(node, self.moves[index].1)];
            let change = if index == refuter { size } else { -size };
            *history += (change - i32::from(*history) * size / MOST_HISTORY) as i16;
        }
    }

    /// The capture search: plays out every capture that is due, and estimates the calm position left.
    fn quiesce<G: Generator>(
        &mut self,
        node: &Node,
        mut alpha: i32,
        beta: i32,
        answers_threats: bool,
    ) -> i32 {
        self.nodes += 1;
        let (position, key) = (&node.position, G::key(&node.position));
        if let Some(score) = self.known_score(node, key) {
            return score;
        }
        let (jumpers, first) = (G::jumpers(position), self.moves.len());
        let mut best = node.lost();
        let answering = jumpers.is_empty() && answers_threats && node.is_threatened::<G>();
        if answering {
            G::for_each_step(position, |step| self.moves.push((0, step)));
            self.prioritise(node, first, 0);
        } else {
            if (jumpers.is_empty() || self.capturing == Capturing::Optional) && G::can_step(position) {
                best = self.estimate(node, key);
            }
            G::for_each_jump(position, jumpers, |jump| {
                self.moves.push((jump.captured().count() as i32, jump))
            });
        }
        if let Some(slot) = self.path.get_mut(self.root + node.ply) {
            *slot = key;
        }
        for index in first..self.moves.len() {
            if best >= beta {
                break;
            }
            alpha = alpha.max(best);
            let child = node.child::<G>(self.bring_forward(index));
            best = best.max(-self.quiesce::<G>(&child, -beta, -alpha, answers_threats && !answering));
        }
        self.moves.truncate(first);
        best
    }

    #[inline]
    fn estimate(&mut self, node: &Node, key: u64) -> i32 {
        self.evaluator.evaluate(&node.position, key) * (FADE - node.quiet as i32).max(0) / FADE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Network;
    use crate::rules::{American, Variant};

    #[test]
    fn a_position_that_is_given_up_keeps_its_margin_for_the_moves_not_tried() {
        let selectivity = Selectivity { futile_margin: Some(35), ..Selectivity::NONE };
        let mut tree = Tree::new(Evaluator::new(Network::fitted(Variant::American)), selectivity, 1000);
        let node = Node { position: Position::start(Variant::American), ply: 0, quiet: 0 };
        tree.pause_at = u64::MAX;
        tree.set_root(&[node.position]);
        let bound = tree.search::<American>(&node, 1, 3 * MAN, 3 * MAN + 1).expect("it has no limit");
        assert!(tree.nodes < 7, "some of the seven moves were left");
        assert!((tree.estimate(&node, node.position.key()) + 35..=3 * MAN).contains(&bound), "{bound}");
    }
}
