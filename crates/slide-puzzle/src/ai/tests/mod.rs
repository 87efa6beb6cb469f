//! The solvers, checked by replaying their answers.

use std::sync::Arc;

use proptest::prelude::*;
use sim::{Bot, Cache, Progress, Rng, Rules, Search, Searches, Seat};

use super::patterns::{Grade, Library};
use super::*;
use crate::rules::tests::{board, given, play, seeded, walk};
use crate::rules::{Board, Config, Puzzle, SIDES, Size, Slide, Way};

mod rectangles;

/// One of the boards that need 80 moves, the most at 4×4.
const ANTIPODE: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

const FOUR: Size = Size::square(4);

fn solves(board: &Board, moves: &[Way]) -> bool {
    board.after(moves).is_some_and(|end| end.is_solved())
}

fn deals(size: usize, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(size as u64);
    (0..count).map(move |_| Board::deal(Size::square(size), &mut rng))
}

fn light_guide() -> Guide {
    let mut guide = Guide::new();
    guide.think_lightly();
    guide
}

#[test]
fn row_by_row_solves_deals_of_every_size() {
    let small = walk(Size::square(2)).boards().chain(deals(3, 5_000));
    for board in small.chain(SIDES.flat_map(|size| deals(size, 300))) {
        assert!(solves(&board, &rows::solve(&board)), "{board}");
    }
}

/// The end of a random walk from the goal.
fn scrambled(size: usize, steps: usize, rng: &mut Rng) -> Board {
    let mut board = Board::goal(Size::square(size));
    for _ in 0..steps {
        board.shift(Way::ALL[rng.below(4) as usize]);
    }
    board
}

fn finish<S: Search>(mut search: S, slice: u32) -> S::Answer {
    while search.advance(slice) == Progress::Working {}
    search.best().expect("a finished search has an answer")
}

fn solve(board: Board, effort: Effort) -> Solution {
    let solution = finish(Solver::new(board, None, Budget::new(effort, &Cache::none())), 10_000);
    assert!(solves(&board, &solution.moves), "{board}");
    solution
}

/// A budget with no tables yet.
fn fresh(effort: Effort, cache: &Cache) -> Budget {
    Budget { effort, library: Arc::new(Library::default()), cache: cache.clone() }
}

fn at_once() -> Searches {
    Searches::at_once(Cache::none())
}

fn review(puzzle: &Puzzle) -> Review {
    finish(Reviewer::new(puzzle, None, &at_once()), 10_000)
}

fn shift(puzzle: &mut Puzzle, way: Way) {
    // A random way may be blocked.
    let _ = puzzle.apply(Seat::FIRST, Slide::one(way), &mut Vec::new());
}

#[test]
fn small_boards_are_solved_in_as_few_moves_as_a_breadth_first_walk_needs() {
    for board in deals(3, 300).chain(walk(Size::square(3)).hardest(1)).chain(walk(Size::square(2)).boards()) {
        let depth = walk(board.size()).depth(&board);
        let solution = solve(board, Effort::Full);
        assert_eq!((solution.moves.len(), solution.is_optimal()), (depth, true), "{board}");
    }
}

#[test]
fn tables_find_the_same_lengths_as_the_manhattan_distance() {
    let library = Library::shared();
    while library.get(FOUR, Grade::Large).is_none() || library.get(FOUR, Grade::Small).is_none() {
        library.prepare(FOUR, Grade::Small, 10_000, &Cache::none());
        library.prepare(FOUR, Grade::Large, 10_000, &Cache::none());
    }
    let mut rng = Rng::new(4);
    for board in (0..120).map(|steps| scrambled(4, steps, &mut rng)) {
        let mut plain = deepening::Deepening::new(deepening::Manhattan, &board, 0);
        let shortest =
            std::iter::repeat_with(|| plain.advance(10_000)).flatten().next().map(|moves| moves.len());
        for effort in [Effort::Frugal, Effort::Full] {
            let solution = solve(board, effort);
            assert_eq!(
                (Some(solution.moves.len()), Some(solution.at_least)),
                (shortest, shortest),
                "{board}"
            );
        }
    }
}

#[test]
fn small_and_large_tables_agree_on_deals() {
    for board in deals(4, 3) {
        let [small, large] = [Effort::Frugal, Effort::Full].map(|effort| solve(board, effort));
        assert!(small.is_optimal() && large.is_optimal());
        assert_eq!(small.moves.len(), large.moves.len(), "{board}");
    }
}

#[test]
fn the_first_slice_of_work_gives_an_answer_at_every_size() {
    for board in SIDES.flat_map(|size| deals(size, 1)) {
        let mut solver = Solver::new(board, None, fresh(Effort::Full, &Cache::none()));
        solver.advance(1);
        assert!(solver.best().is_some_and(|best| solves(&board, &best.moves)), "{board}");
    }
}

#[test]
fn even_a_light_search_is_far_shorter_than_row_by_row_and_claims_no_proof() {
    for board in (5..=10).flat_map(|size| deals(size, 2)) {
        let solution = solve(board, Effort::Light);
        assert!(10 * solution.moves.len() < 8 * rows::solve(&board).len(), "{board}");
        assert!(!solution.is_optimal());
    }
}

#[test]
fn the_learnt_corrections_shorten_a_narrow_search_of_five_by_five_by_several_moves() {
    let weights = beam::Weights::for_size(Size::square(5));
    let plain: usize = deals(5, 20).map(|board| beam::length_with(&weights, &board, 500)).sum();
    let fitted = beam::Heuristic::of(Size::square(5));
    let mut corrected = 0;
    for board in deals(5, 20) {
        let moves = beam::trace(fitted, &board, 500).0;
        assert!(solves(&board, &moves), "{board}");
        corrected += moves.len();
    }
    assert!(corrected + 20 * 4 < plain, "{corrected} against {plain}");
}

#[test]
fn a_large_board_that_is_nearly_solved_is_proved() {
    let mut rng = Rng::new(9);
    assert!((5..=10).all(|size| solve(scrambled(size, 30, &mut rng), Effort::Full).is_optimal()));
}

#[test]
fn the_answer_does_not_depend_on_how_the_work_is_sliced() {
    for board in deals(6, 1) {
        let sliced = |nodes| finish(Solver::new(board, None, fresh(Effort::Light, &Cache::none())), nodes);
        assert_eq!(sliced(1), sliced(1_000_000));
    }
}

#[test]
fn the_hardest_board_gets_a_good_answer_and_no_false_proof() {
    let solver = Solver::new(board(ANTIPODE), None, Budget::new(Effort::Frugal, &Cache::none()));
    let solution = finish(solver.within(1_000_000, 1_000_000), 10_000);
    assert!(solves(&board(ANTIPODE), &solution.moves));
    assert!((80..=90).contains(&solution.moves.len()) && solution.at_least < 80, "{solution:?}");
}

/// Runs a search of the hardest board for a while, and tells whether it built any table.
fn builds_tables(budget: &Budget) -> bool {
    let mut solver = Solver::new(board(ANTIPODE), None, budget.clone());
    let slices = (0..150).map(|_| (solver.advance(10_000), solver.best().and_then(|best| best.building)));
    slices.filter(|(_, building)| building.is_some()).count() > 0
}

#[test]
fn a_light_search_builds_no_tables_and_a_frugal_one_only_the_small() {
    assert!(!builds_tables(&fresh(Effort::Light, &Cache::none())));
    let frugal = fresh(Effort::Frugal, &Cache::none());
    assert!(builds_tables(&frugal));
    assert!(
        frugal.library.get(FOUR, Grade::Small).is_some() && frugal.library.get(FOUR, Grade::Large).is_none()
    );
}

#[test]
fn cached_tables_are_read_and_one_with_a_bad_piece_is_rebuilt() {
    let cache = Cache::in_memory();
    let builds = || builds_tables(&fresh(Effort::Frugal, &cache));
    assert_eq!([builds(), builds()], [true, false]);
    let name = "slide-puzzle-pattern-1-0037-0";
    let whole = cache.load(name).expect("the first piece of the first table");
    cache.store(name, &whole[8..]);
    assert_eq!([builds(), builds()], [true, false]);
    assert_eq!(cache.load(name), Some(whole));
}

#[test]
fn hints_are_optimal_up_to_four_by_four_also_after_the_player_strays() {
    let mut puzzle = Puzzle::new(&Config::Size(4), 2).expect("a valid size");
    let (mut guide, mut rng) = (Guide::new(), Rng::new(1));
    while let Some(hint) = guide.hint(&puzzle, &at_once()) {
        assert!(hint.optimal);
        assert_eq!(puzzle.board().source(hint.way), Some(hint.cell));
        if puzzle.moves().is_multiple_of(8) {
            assert_eq!(hint.remaining, solve(*puzzle.board(), Effort::Full).moves.len());
        }
        shift(&mut puzzle, if rng.below(8) == 0 { Way::ALL[rng.below(4) as usize] } else { hint.way });
    }
    assert!(puzzle.board().is_solved());
}

#[test]
fn a_guide_that_has_learnt_par_does_no_worse() {
    let puzzle = Puzzle::new(&Config::Size(5), 3).expect("a valid size");
    let solver = Solver::new(*puzzle.board(), None, Budget::new(Effort::Full, &Cache::none()));
    let par = finish(solver.within(0, 3_000_000), 10_000);
    let mut guide = light_guide();
    guide.learn(&puzzle, &par);
    let hint = guide.hint(&puzzle, &at_once()).expect("a hint");
    assert!(hint.remaining <= par.moves.len());
}

#[test]
fn the_bot_plays_a_deal_out_in_par() {
    let mut puzzle = Puzzle::new(&Config::Size(3), 1).expect("a valid size");
    let par = Par::start(puzzle.dealt(), &at_once());
    let (mut guide, mut commands) = (light_guide(), Vec::new());
    for _ in 0..400 {
        guide.play(&puzzle, Seat::FIRST, &at_once(), &mut commands);
        for slide in commands.drain(..) {
            shift(&mut puzzle, slide.way);
        }
    }
    assert!(par.is_done() && puzzle.board().is_solved());
    assert_eq!(par.best().map(|par| par.moves.len()), Some(puzzle.moves() as usize));
}

#[test]
fn the_review_gives_the_true_distance_after_every_move() {
    let (depths, mut rng) = (walk(Size::square(3)), Rng::new(5));
    let mut puzzle = Puzzle::new(&Config::Size(3), 5).expect("a valid size");
    for _ in 0..80 {
        shift(&mut puzzle, Way::ALL[rng.below(4) as usize]);
    }
    for way in rows::solve(puzzle.board()) {
        shift(&mut puzzle, way);
    }
    let (review, path) = (review(&puzzle), puzzle.path());
    let truth =
        (0..=path.len()).filter_map(|made| Some(depths.depth(&puzzle.dealt().after(&path[..made])?) as u32));
    assert_eq!(*review.remaining, truth.collect::<Vec<_>>());
    assert!(review.exact);
    assert_eq!(2 * review.losses(), path.len() - depths.depth(puzzle.dealt()));
}

#[test]
fn the_review_names_the_move_that_lost_ground() {
    let mut puzzle = given("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    assert_eq!(*review(&puzzle).remaining, [3]);
    play(&mut puzzle, "LDUL2");
    let review = review(&puzzle);
    assert_eq!((0..9).filter(|&index| review.lost_ground(index)).collect::<Vec<_>>(), [1]);
}

#[test]
fn the_review_of_a_large_board_is_an_estimate_that_adds_up() {
    let mut rng = Rng::new(1);
    let mut puzzle = given(&scrambled(5, 40, &mut rng).to_string());
    for _ in 0..100 {
        shift(&mut puzzle, Way::ALL[rng.below(4) as usize]);
    }
    for way in rows::solve(puzzle.board()) {
        shift(&mut puzzle, way);
    }
    let review = review(&puzzle);
    assert!(!review.exact && review.losses() > 0);
    assert_eq!(review.remaining.len(), puzzle.moves() as usize + 1);
    assert!(review.remaining.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1));
    assert_eq!(review.remaining.iter().position(|&moves| moves == 0), Some(puzzle.moves() as usize));
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn following_hints_ends_in_the_goal_whatever_came_before(
        size in 2u8..=10,
        seed: u64,
        actions in prop::collection::vec(0usize..7, 0..10),
    ) {
        let mut games = vec![Puzzle::new(&Config::Size(size), seed)?];
        let mut guide = light_guide();
        for action in actions {
            let mut puzzle = games[games.len() - 1].clone();
            match (action, guide.hint(&puzzle, &at_once())) {
                (0..4, _) => shift(&mut puzzle, Way::ALL[action]),
                (4, Some(hint)) => shift(&mut puzzle, hint.way),
                (5, _) => puzzle = games[games.len() / 2].clone(),
                _ => puzzle = Puzzle::new(&Config::Size(size), seed ^ games.len() as u64)?,
            }
            games.push(puzzle);
        }
        let (mut puzzle, mut remaining) = (games[games.len() - 1].clone(), usize::MAX);
        while let Some(hint) = guide.hint(&puzzle, &at_once()) {
            prop_assert!(hint.remaining < remaining);
            remaining = hint.remaining;
            shift(&mut puzzle, hint.way);
        }
        prop_assert!(puzzle.board().is_solved());
    }
}
