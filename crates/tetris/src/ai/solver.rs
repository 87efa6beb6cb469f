//! Proving a drill's task by search: depth first through every placement of the queue, with hold.

use std::collections::HashSet;

use sim::{Progress, Search};

use super::features::{Position, fingerprint};
use super::reach::for_each_place;
use super::weights::Weights;
use crate::rules::{Block, Board, Column, Field, Piece, Player, Spin, Streak, Task, Verdict};

/// The search gives up after trying the moves of this many positions.
const MOST_POSITIONS: u32 = 1_500_000;
/// Trying the moves of one position costs about this many of a search's nodes.
const NODES_PER_POSITION: u32 = 20;
/// The highest perfect clear that is looked for.
const MOST_CLEAR_LINES: u8 = 6;
/// A perfect clear takes at most this many blocks, with one more for the hold.
pub const MOST_CLEAR_BLOCKS: usize = 10;

/// What a search came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The placements in order, each in the field that those before it leave. There is at least one.
    Found(Vec<(Piece, Spin)>),
    /// Every order and every place was tried.
    Impossible,
    GaveUp,
}

#[derive(Clone)]
struct Node {
    field: Field,
    /// How many blocks of the queue have been taken.
    dealt: usize,
    held: Option<Block>,
    task: Task,
}

/// A move that is still to be tried.
struct Child {
    /// The lowest is tried first.
    rank: i32,
    piece: Piece,
    spin: Spin,
    dealt: usize,
    held: Option<Block>,
}

/// A search in progress.
pub struct Solver {
    start: Board,
    /// Whether the first block may go into the hold.
    can_hold: bool,
    /// The tasks not yet begun, the last first. Any one will do.
    tasks: Vec<Task>,
    /// The line of play so far, each position with its untried moves.
    stack: Vec<(Node, Vec<Child>)>,
    path: Vec<(Piece, Spin)>,
    /// The longest line so far, which is the answer for a combo.
    longest: Vec<(Piece, Spin)>,
    seen: HashSet<u64>,
    positions: u32,
    answer: Option<Answer>,
}

impl Solver {
    /// A search for a way to do a task with a board's blocks.
    pub fn new(board: &Board, task: Task) -> Self {
        Self::any_of(board, vec![task])
    }

    /// A search for the lowest perfect clear that a board's blocks allow.
    pub fn perfect_clear(board: &Board) -> Self {
        let field = *board.well.settled().field();
        let blocks = (board.queue.len() + usize::from(board.held.is_some())).min(MOST_CLEAR_BLOCKS) as u32;
        let is_possible = |&lines: &u8| {
            let cells = empty_cells(&field, lines);
            cells.is_multiple_of(4) && cells / 4 <= blocks
        };
        let heights = (field.stack_height().max(1) as u8..=MOST_CLEAR_LINES).rev();
        Self::any_of(board, heights.filter(is_possible).map(Task::PerfectClear).collect())
    }

    /// A search for the rest of a player's drill, if this is one.
    pub(super) fn for_player(player: &Player) -> Option<Self> {
        let board = if player.has_set_queue() { player.board_with(usize::MAX) } else { player.board() };
        Some(Self { can_hold: player.can_hold(), ..Self::new(&board, player.task()?.clone()) })
    }

    fn any_of(board: &Board, tasks: Vec<Task>) -> Self {
        Self {
            start: Board { well: board.well.settled(), ..board.clone() },
            can_hold: true,
            tasks,
            stack: Vec::new(),
            path: Vec::new(),
            longest: Vec::new(),
            seen: HashSet::new(),
            positions: 0,
            answer: None,
        }
    }

    /// Searches to the end.
    pub fn finish(mut self) -> Answer {
        loop {
            if let Some(answer) = self.answer {
                return answer;
            }
            self.step();
        }
    }

    /// Tries the moves of one more position, or goes back.
    fn step(&mut self) {
        let Some((node, children)) = self.stack.last_mut() else { return self.begin_task() };
        let Some(Child { piece, spin, dealt, held, .. }) = children.pop() else {
            self.stack.pop();
            self.path.pop();
            return;
        };
        let (after, _) = Node { dealt, held, ..node.clone() }.after(piece, spin);
        self.path.push((piece, spin));
        if matches!(after.task, Task::Combo(_)) && self.path.len() > self.longest.len() {
            self.longest.clone_from(&self.path);
        }
        self.expand(after, true);
    }

    fn begin_task(&mut self) {
        let Some(task) = self.tasks.pop() else {
            let longest = std::mem::take(&mut self.longest);
            self.answer = Some(if longest.is_empty() { Answer::Impossible } else { Answer::Found(longest) });
            return;
        };
        self.seen.clear();
        self.expand(
            Node { field: *self.start.well.field(), dealt: 0, held: self.start.held, task },
            self.can_hold,
        );
    }

    fn expand(&mut self, node: Node, can_hold: bool) {
        self.positions += 1;
        if self.positions > MOST_POSITIONS {
            self.answer = Some(Answer::GaveUp);
        }
        let (queue, mut children) = (&self.start.queue, Vec::new());
        let choices = node.choices(queue);
        for (block, dealt, held) in choices.into_iter().take(1 + usize::from(can_hold)).flatten() {
            for_each_place(block, &node.field, &mut |piece, spin| {
                if !node.is_worth_trying(piece) || self.answer.is_some() {
                    return;
                }
                match (Node { dealt, held, ..node.clone() }).after(piece, spin) {
                    (_, Verdict::Done) => {
                        self.answer = Some(Answer::Found([&self.path[..], &[(piece, spin)]].concat()))
                    }
                    (after, Verdict::Open) if after.has_hope(queue) && self.seen.insert(after.key()) => {
                        children.push(Child { rank: after.rank(), piece, spin, dealt, held });
                    }
                    _ => {}
                }
            });
        }
        children.sort_by_key(|child| -child.rank);
        self.stack.push((node, children));
    }
}

impl Search for Solver {
    type Answer = Answer;

    fn advance(&mut self, nodes: u32) -> Progress {
        let end = self.positions + nodes.div_ceil(NODES_PER_POSITION);
        while self.answer.is_none() && self.positions < end {
            self.step();
        }
        if self.answer.is_some() { Progress::Done } else { Progress::Working }
    }

    fn best(&self) -> Option<Answer> {
        self.answer.clone()
    }
}

impl Node {
    /// The falling block and the one that holding brings, each with the blocks dealt and the hold after it.
    fn choices(&self, queue: &[Block]) -> [Option<(Block, usize, Option<Block>)>; 2] {
        let Some(&falling) = queue.get(self.dealt) else {
            return [self.held.map(|held| (held, self.dealt, None)), None];
        };
        let other = match self.held {
            Some(held) => Some((held, self.dealt + 1, Some(falling))),
            None => queue.get(self.dealt + 1).map(|&next| (next, self.dealt + 2, Some(falling))),
        };
        [Some((falling, self.dealt + 1, self.held)), other.filter(|other| other.0 != falling)]
    }

    #[inline]
    fn after(mut self, piece: Piece, spin: Spin) -> (Self, Verdict) {
        let full = self.field.place(piece);
        let clear = Streak::default().lock(full.count_ones() as u8, spin, false);
        let verdict = self.task.judge(piece, full, clear, &self.field);
        (self, verdict)
    }

    /// A quick test that spares building most of the positions that the task would refuse.
    #[inline]
    fn is_worth_trying(&self, piece: Piece) -> bool {
        match self.task {
            Task::Build(_) => self.task.outline().iter().any(|place| place.plain() == piece),
            Task::PerfectClear(lines) => (piece.y + piece.shape().height) as u8 <= lines,
            _ => true,
        }
    }

    /// False only if the task can no longer be done.
    #[inline]
    fn has_hope(&self, queue: &[Block]) -> bool {
        let later = &queue[self.dealt..];
        let blocks = later.len() as u32 + u32::from(self.held.is_some());
        match self.task {
            Task::PerfectClear(lines) => {
                empty_cells(&self.field, lines) <= 4 * blocks && can_be_tiled(&self.field, lines)
            }
            Task::Dig(rows) => blocks > 0 && empty_cells(&self.field, rows) <= 4 * blocks,
            Task::Spin(_) => self.held == Some(Block::T) || later.contains(&Block::T),
            _ => true,
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        // The field and the blocks used decide what is left of a task, but for the rows of a dig.
        let rows = if let Task::Dig(rows) = self.task { rows } else { 0 };
        fingerprint(&self.field, self.held).wrapping_add((self.dealt as u64) << 8 | u64::from(rows))
    }

    #[inline]
    fn rank(&self) -> i32 {
        match self.task {
            Task::PerfectClear(lines) => roughness(&self.field, lines),
            Task::Spin(_) => (-16.0 * Position::new(self.field).worth(Weights::attack())) as i32,
            Task::Dig(rows) => {
                (-16.0 * Position::new(self.field).worth(Weights::survival())) as i32 + 160 * i32::from(rows)
            }
            _ => 0,
        }
    }
}

/// The bottom rows of a column.
#[inline]
fn bottom(rows: u8) -> Column {
    !(Column::MAX >> rows)
}

#[inline]
fn empty_cells(field: &Field, rows: u8) -> u32 {
    field.columns().iter().map(|column| (!column & bottom(rows)).count_ones()).sum()
}

/// No block can ever cross between two columns that share no empty row, so the empty cells on either side of
/// such a wall must make whole blocks.
#[inline]
fn can_be_tiled(field: &Field, rows: u8) -> bool {
    let mut empty = 0;
    for pair in field.columns().windows(2) {
        empty += (!pair[0] & bottom(rows)).count_ones();
        if !(pair[0] | pair[1]) & bottom(rows) == 0 && !empty.is_multiple_of(4) {
            return false;
        }
    }
    true
}

/// The edges between filled and empty cells. Perfect clears are mostly found through the smoothest fields.
#[inline]
fn roughness(field: &Field, rows: u8) -> i32 {
    let (mut edges, mut left) = (0, bottom(rows));
    for &column in field.columns() {
        edges += (left ^ column).count_ones() + 3 * (column << 1 & !column).count_ones();
        left = column;
    }
    (edges + (left ^ bottom(rows)).count_ones()) as i32
}
