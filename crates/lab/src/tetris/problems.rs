//! Making the problems of the drills. Each comes from play or from chance, and is then proved by search.

use sim::{Progress, Rng, Search};
use tetris::ai::beam::{Beam, BeamSettings, for_each_move};
use tetris::ai::features::Position;
use tetris::ai::weights::Weights;
use tetris::ai::{Answer, Solver};
use tetris::drills::Problem;
use tetris::rules::{Block, Board, Facing, Piece, Spin, Task, Well};

/// The blocks of each theme's problems in order: twelve to a grade.
const SPIN_BLOCKS: [(usize, usize); 4] = [(1, 4), (2, 8), (3, 12), (4, 12)];
const CLEAR_BLOCKS: [(usize, usize); 5] = [(2, 4), (3, 8), (4, 12), (5, 8), (6, 4)];
const DIG_BLOCKS: [(usize, usize); 3] = [(2, 12), (3, 12), (4, 12)];
const PER_GRADE: usize = 12;
/// A problem must be solved within this many nodes, so that its solution shows at once.
const MOST_NODES: u32 = 100_000;

type Maker = fn(usize, &mut Rng) -> Option<(Board, Task)>;

/// Makes every problem.
pub(super) fn make_all(seed: u64) -> Vec<Problem> {
    let themes: [(&[(usize, usize)], Maker); 3] =
        [(&SPIN_BLOCKS, spin), (&CLEAR_BLOCKS, perfect_clear), (&DIG_BLOCKS, dig)];
    let (mut rng, mut problems) = (Rng::new(seed), Vec::<Problem>::new());
    for (lengths, make) in themes {
        let lengths = lengths.iter().flat_map(|&(blocks, count)| std::iter::repeat_n(blocks, count));
        for (index, blocks) in lengths.enumerate() {
            let grade = (index / PER_GRADE) as u8;
            loop {
                let Some((mut board, task)) = make(blocks, &mut rng) else { continue };
                if grade > 0 {
                    // Dealing a block early makes the player hold it.
                    let late = 1 + rng.below(blocks as u32 - 1) as usize;
                    board.queue[..=late].rotate_right(1);
                }
                let rows: Vec<_> = board.well.letters().into_iter().rev().collect();
                if problems.iter().all(|other| other.rows != rows) && is_proved(&board, &task) {
                    let queue = board.queue.iter().map(|block| block.letter()).collect();
                    problems.push(Problem { task, grade, queue, rows });
                    break;
                }
            }
        }
    }
    problems
}

/// Whether the task can be done with all of the blocks, and cannot with any one of them left out.
fn is_proved(board: &Board, task: &Task) -> bool {
    let mut solver = Solver::new(board, task.clone());
    let is_solved =
        solver.advance(MOST_NODES) == Progress::Done && matches!(solver.best(), Some(Answer::Found(_)));
    is_solved
        && (0..board.queue.len()).all(|left_out| {
            let mut fewer = board.clone();
            fewer.queue.remove(left_out);
            Solver::new(&fewer, task.clone()).finish() == Answer::Impossible
        })
}

fn bags(count: usize, rng: &mut Rng) -> Vec<Block> {
    let mut queue = Vec::new();
    for bag in 0..count {
        queue.extend(Block::set(false));
        rng.shuffle(&mut queue[7 * bag..]);
    }
    queue
}

/// The board before the last `blocks` of some placements.
fn before_last(blocks: usize, mut well: Well, placed: &[Piece]) -> Option<Board> {
    let (earlier, last) = placed.split_at(placed.len().checked_sub(blocks)?);
    for &piece in earlier {
        well.lock(piece);
    }
    Some(Board { well, queue: last.iter().map(|piece| piece.block).collect(), held: None })
}

/// The moves that lead to a T-spin of two or three lines in a game of the AI's.
fn spin(blocks: usize, rng: &mut Rng) -> Option<(Board, Task)> {
    let settings =
        BeamSettings { weights: Weights::attack(), width: 8, depth: 5, modern: true, is_thorough: false };
    let start = cheese(rng.between(0, 2) as usize, rng);
    let (mut position, mut queue, mut placed) = (Position::new(*start.field()), bags(8, rng), Vec::new());
    let least_placed = rng.between(8, 24) as usize;
    while queue.len() > 6 {
        let mut moves = Vec::new();
        for_each_move(&position, &queue, true, |play| moves.push(play));
        let mut beam = Beam::new(settings, position, queue[..6].to_vec(), moves.iter().copied());
        beam.advance(usize::MAX);
        let play = moves[beam.best()?];
        if play.hold && position.held.replace(queue[0]).is_none() {
            queue.remove(0);
        }
        queue.remove(0);
        placed.push(play.piece);
        let clear = position.play(play.piece, play.spin, settings.weights).0;
        if clear.spin == Spin::Full && clear.lines >= 2 && placed.len() >= least_placed {
            let board = before_last(blocks, start, &placed)?;
            let has_one_t = board.queue.iter().filter(|&&block| block == Block::T).count() == 1;
            return (has_one_t && board.well.field().stack_height() <= 10)
                .then_some((board, Task::Spin(clear.lines)));
        }
    }
    None
}

/// The end of a perfect clear of four lines.
fn perfect_clear(blocks: usize, rng: &mut Rng) -> Option<(Board, Task)> {
    let board = Board { queue: bags(2, rng)[rng.below(4) as usize..][..11].to_vec(), ..Board::default() };
    let Answer::Found(places) = Solver::new(&board, Task::PerfectClear(4)).finish() else { return None };
    let placed: Vec<_> = places.into_iter().map(|(piece, _)| piece).collect();
    let board = before_last(blocks, board.well, &placed)?;
    let filled = board.well.rows().iter().flatten().flatten().count();
    let lines = (filled + 4 * blocks) / 10;
    (lines >= 3 && board.well.rows().len() == lines).then_some((board, Task::PerfectClear(lines as u8)))
}

/// Garbage rows, with a few blocks carelessly laid on them.
fn dig(blocks: usize, rng: &mut Rng) -> Option<(Board, Task)> {
    let mut well = cheese(blocks, rng);
    for &block in &bags(1, rng)[..rng.between(1, 3) as usize] {
        let facing = Facing::ALL[rng.below(4) as usize];
        let x = rng.between(0, (10 - block.shape(facing).width).into()) as i8;
        let piece = well.field().landing(Piece { block, facing, x, y: 20 });
        if piece.y as usize != blocks || !well.lock(piece).is_empty() {
            return None;
        }
    }
    Some((Board { well, queue: bags(1, rng)[..blocks].to_vec(), held: None }, Task::Dig(blocks as u8)))
}

/// A well of garbage rows, each with its hole in another column than the last.
fn cheese(rows: usize, rng: &mut Rng) -> Well {
    let mut hole = rng.below(10);
    let mut letters = Vec::new();
    for _ in 0..rows {
        hole = (hole + 1 + rng.below(9)) % 10;
        letters.push((0..10).map(|x| if x == hole { '.' } else { '#' }).collect::<String>());
    }
    Well::drawn(&letters)
}

/// The text of the problems' file, less its heading.
pub(super) fn to_ron(problems: &[Problem]) -> String {
    let mut text = String::from("[\n");
    for Problem { task, grade, queue, rows } in problems {
        text += &format!("(task: {task:?}, grade: {grade}, queue: {queue:?}, rows: {rows:?}),\n");
    }
    text + "]\n"
}
