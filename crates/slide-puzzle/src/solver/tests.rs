//! The solvers, checked by replaying their answers.

use engine::Rng;

use super::*;
use crate::rules::tests::walk;
use crate::rules::{Board, SIZES};

fn solves(board: &Board, moves: &[Way]) -> bool {
    board.after(moves).is_some_and(|end| end.is_solved())
}

fn deals(size: usize, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(size as u64);
    (0..count).map(move |_| Board::deal(size, &mut rng).expect("a valid size"))
}

#[test]
fn row_by_row_solves_every_small_board_and_deals_of_every_size() {
    let small = walk(2).into_keys().chain(walk(3).into_keys());
    for board in small.chain(SIZES.flat_map(|size| deals(size, 300))) {
        assert!(solves(&board, &rows::solve(&board)), "{board}");
    }
}
