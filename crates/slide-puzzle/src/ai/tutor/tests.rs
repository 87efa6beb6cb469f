//! The tutor, checked by playing its moves and by holding its words against the board.

use sim::Rng;

use super::*;
use crate::rules::tests::{board, deals, walk};

const SHAPES: [(usize, usize); 10] =
    [(2, 2), (2, 5), (5, 2), (3, 4), (4, 3), (4, 4), (3, 7), (5, 5), (10, 2), (6, 6)];

/// Plays the tutor's solution, and returns its length. A finished row may open only where no solution can spare it.
fn check_solution(mut board: Board) -> usize {
    let (start, moves) = (board, solve(&board));
    for &way in &moves {
        let kept = board.rows_done() - usize::from(must_reopen(&board));
        assert!(board.shift(way).is_some() && board.rows_done() >= kept, "{start}");
    }
    assert!(board.is_solved(), "{start}");
    moves.len()
}

/// Checks what a step's sentences claim against what the tutor's `moves` do from there.
fn check_words(board: &Board, moves: &[Way]) {
    let step = step(board).expect("an unsolved board has a step");
    let (size, after) = (board.size(), board.after(&moves[..1]).expect("a legal move"));
    let sentence = step.sentence();
    let words: Vec<&str> =
        sentence.trim_end_matches('.').split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let tile: u8 = words[1].parse().expect("a tile");
    assert_eq!((after.cell_of(tile), words[2]), (board.gap(), moves[0].name()), "{board}: {sentence}");
    let to_target = |board: &Board| step.target.map(|(led, cell)| (led, size.span(board.cell_of(led), cell)));
    let is_true = match words[3..] {
        ["into", ..] => after.is_home(board.gap()),
        ["onto", ..] => to_target(&after) == Some((tile, 0)),
        ["towards", ..] => to_target(&after) < to_target(board),
        ["to", "bring", "the", "gap", side, .., named] => {
            gap_gets_there(*board, moves, side, named.parse().expect("a tile"))
        }
        _ => words[3..] == ["to", "make", "room"],
    };
    assert!(is_true, "{board}: {sentence}");
    assert!(step.goal.tiles().iter().any(|&tile| !board.is_home(home(tile))), "{board}");
    if let (Some(Stage::Fetch), &[first, second]) = (step.stage, step.goal.tiles()) {
        assert_eq!(
            [board.cell_of(first), after.cell_of(first)],
            [home(second); 2],
            "{board}: {}",
            step.method()
        );
    }
}

/// Whether the gap is on that side of the tile when the tile next moves.
fn gap_gets_there(mut board: Board, moves: &[Way], side: &str, tile: u8) -> bool {
    let (cell, width) = (board.cell_of(tile), board.size().width());
    let wanted = match side {
        "above" => cell - width,
        "below" => cell + width,
        "left" => cell - 1,
        _ => cell + 1,
    };
    moves.iter().any(|&way| board.shift(way) == Some(tile)) && board.cell_of(tile) == wanted
}

#[test]
fn every_three_by_three_board_is_solved_with_true_words_and_no_finished_row_disturbed() {
    for board in walk(Size::square(3)).boards().filter(|board| !board.is_solved()) {
        check_solution(board);
        check_words(&board, &Goal::of(&board).expect("a goal").moves(&board));
    }
}

#[test]
fn a_thousand_deals_of_ten_shapes_are_solved_with_no_finished_row_disturbed() {
    for (width, height) in SHAPES {
        for board in deals(Size::of(width, height), 1000) {
            check_solution(board);
        }
    }
}

#[test]
fn step_by_step_the_tutor_makes_the_moves_of_its_whole_solution_and_its_words_are_true() {
    let small = SHAPES.into_iter().flat_map(|(width, height)| deals(Size::of(width, height), 8));
    for mut board in
        small.chain(Size::all().filter(|size| size.width() == 10).flat_map(|size| deals(size, 1)))
    {
        check_solution(board);
        let moves = solve(&board);
        for made in 0..moves.len() {
            check_words(&board, &moves[made..]);
            board.shift(moves[made]);
        }
        assert_eq!(step(&board), None);
    }
}

#[test]
fn the_tutor_carries_on_from_wrong_moves() {
    let mut rng = Rng::new(3);
    for mut board in SHAPES.into_iter().flat_map(|(width, height)| deals(Size::of(width, height), 3)) {
        let mut mistakes = 20;
        while let Some(step) = step(&board) {
            let is_wrong = mistakes > 0 && rng.below(4) == 0;
            mistakes -= i32::from(is_wrong);
            board.shift(if is_wrong { Way::ALL[rng.below(4) as usize] } else { step.way });
        }
        assert!(board.is_solved());
    }
}

#[test]
fn a_last_row_that_only_needs_sliding_leaves_the_row_above_alone() {
    assert_eq!(solve(&board("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15")), [Way::Left; 3]);
}

#[test]
fn a_last_row_in_the_wrong_order_is_the_only_reason_to_open_a_row_and_the_tutor_says_so() {
    let step = step(&board("1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0")).expect("a step");
    assert_eq!(step.method(), "The last row cannot be sorted alone, so row 3 must open again.");
    for board in walk(Size::of(4, 2)).boards() {
        check_solution(board);
    }
}

#[test]
fn the_end_of_a_row_is_parked_fetched_and_turned() {
    let mut board = board("1 2 5 9/6 7 3 8/0 10 11 12/13 14 4 15");
    let mut methods = Vec::new();
    while let Some(step) = step(&board).filter(|step| step.heading() == "Finish row 1") {
        methods.push(step.method());
        board.shift(step.way);
    }
    methods.dedup();
    assert_eq!(
        methods,
        [
            "A row's last two go in together. Park 3 where 4 belongs.",
            "Leave 3 parked, and lead 4 under it.",
            "Now turn 3 and 4 home together."
        ]
    );
}

#[test]
fn the_tutor_takes_no_more_than_110_moves_for_the_mean_four_by_four() {
    let total: usize = deals(Size::square(4), 1000).map(check_solution).sum();
    assert!(total <= 110_000, "{total}");
}
