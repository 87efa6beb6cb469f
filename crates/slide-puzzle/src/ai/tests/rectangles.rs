//! The solvers on boards that are not square.

use super::*;
use crate::rules::tests::{SMALL_SIZES, check_uniform, deals};

#[test]
fn row_by_row_solves_deals_of_every_rectangle() {
    for board in Size::all().flat_map(|size| deals(size, 30)) {
        assert!(solves(&board, &rows::solve(&board)), "{board}");
    }
}

/// Checks deals and the hardest boards against a walk of every board.
fn check_par(size: Size, count: usize) {
    for board in deals(size, count).chain(walk(size).hardest(0)) {
        let solution = solve(board, Effort::Full);
        assert_eq!(
            (solution.moves.len(), solution.is_optimal()),
            (walk(size).depth(&board), true),
            "{board}"
        );
    }
}

#[test]
fn the_par_of_a_small_rectangle_is_its_depth_in_a_breadth_first_walk() {
    for size in SMALL_SIZES {
        check_par(size, 100);
    }
}

#[test]
fn two_by_five_deals_are_uniform_and_their_par_is_their_depth() {
    let size = Size::of(2, 5);
    check_par(size, 300);
    check_uniform(size, 1);
}

#[test]
fn a_board_and_its_mirror_image_are_proved_to_have_one_par_up_to_twelve_cells_and_at_three_by_five() {
    for wide in [Size::of(5, 2), Size::of(6, 2), Size::of(4, 3), Size::of(5, 3)] {
        let tall = Size::of(wide.height(), wide.width());
        let image = |cell| tall.cell(wide.column(cell), wide.row(cell));
        for board in deals(wide, 2) {
            let mut tiles = vec![0; tall.cells()];
            for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
                tiles[image(cell)] = image(usize::from(tile) - 1) as u32 + 1;
            }
            let mirrored = Board::new(tall, &tiles).expect("a solvable board");
            let (large, small) = (solve(board, Effort::Full), solve(mirrored, Effort::Frugal));
            assert!(large.is_optimal() && small.is_optimal(), "{board}");
            assert_eq!(large.moves.len(), small.moves.len(), "{board}");
        }
    }
}

#[test]
fn a_light_search_shortens_the_first_answer_of_a_large_rectangle() {
    for (width, height) in [(2, 10), (10, 2), (3, 8), (7, 4), (9, 10)] {
        for board in deals(Size::of(width, height), 1) {
            assert!(10 * solve(board, Effort::Light).moves.len() < 9 * rows::solve(&board).len(), "{board}");
        }
    }
}
