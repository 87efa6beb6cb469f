//! The drills, played by the solver's hands under the real rules.

use sim::{Outcome, Rules, Seat};

use super::*;
use crate::ai::tests::AiGame;
use crate::ai::{Answer, Solver};
use crate::rules::{Block, Command, Drill, Game, Well, drill_tally};

const WON: Option<Outcome> = Some(Outcome::Won(Seat::FIRST));

fn played(config: &DrillConfig) -> Drill {
    let mut game = AiGame::<Drill>::new(config);
    game.play_until(|player| player.stats().ticks > 20_000);
    game.rules
}

#[test]
fn every_opener_is_built_from_every_bag_that_its_drill_deals_and_mirrored_too() {
    for (number, opener) in (0..).zip(Opener::all()) {
        for seed in 0..24 {
            let config = Opener::deal(number, seed % 2 == 1, seed).unwrap();
            let rules = played(&config);
            assert_eq!(rules.outcome(), WON, "{} {:?}", opener.name, config.board.queue);
            let stats = rules.first().stats();
            let expected =
                [(7, [0, 1, 0], 0), (8, [0, 1, 0], 0), (15, [0, 1, 1], 0)].get(usize::from(number)).copied();
            match expected {
                Some(expected) => {
                    assert_eq!((stats.pieces, stats.full_spins, stats.perfect_clears), expected)
                }
                None => assert_eq!((stats.pieces, stats.perfect_clears), (10, 1)),
            }
            assert_eq!(rules.result(&config).tally, Some(drill_tally(Mode::Opener, number)));
        }
    }
}

#[test]
fn a_block_off_the_outline_fails_the_opener() {
    let config = Opener::deal(2, false, 1).unwrap();
    let mut rules = Drill::new(&config, 1).unwrap();
    while rules.apply(Seat::FIRST, Command::Drop, &mut Vec::new()).is_ok() {}
    assert_eq!((rules.outcome(), rules.result(&config).tally), (Some(Outcome::Over), None));
    assert!(rules.steps() <= 2);
}

#[test]
fn the_perfect_clear_opener_has_its_published_chances() {
    let held = Well::drawn(&["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]);
    let placed = Well::drawn(&["ILLL....SS", "ILOO...SST", "IJOO..ZZTT", "IJJJ...ZZT"]);
    let mut solved = [0, 0];
    for code in 0..7_usize.pow(4) {
        let queue: Vec<_> = (0..4).map(|place| Block::ALL[code / 7_usize.pow(place) % 7]).collect();
        if (1..4).any(|index| queue[..index].contains(&queue[index])) {
            continue;
        }
        for (count, (well, held)) in solved.iter_mut().zip([(&held, Some(Block::I)), (&placed, None)]) {
            let board = Board { well: well.clone(), queue: queue.clone(), held };
            *count += u32::from(matches!(Solver::perfect_clear(&board).finish(), Answer::Found(_)));
        }
    }
    assert_eq!(solved, [711, 514]);
}

#[test]
fn a_perfect_clear_from_an_empty_well_can_be_followed_and_an_impossible_one_is_told() {
    let board = Board { queue: Block::from_letters("SOLTIZJOJTZ"), ..Board::default() };
    let Answer::Found(places) = Solver::perfect_clear(&board).finish() else { panic!("no perfect clear") };
    let places: Vec<_> = places.into_iter().map(|(piece, _)| piece).collect();
    assert_eq!(played(&follow(board, &places)).first().stats().perfect_clears, 1);
    let board = Board {
        well: Well::drawn(&["######....", "######...."]),
        queue: Block::from_letters("SZ"),
        held: None,
    };
    assert_eq!(Solver::perfect_clear(&board).finish(), Answer::Impossible);
}

#[test]
fn every_problem_is_solved_again_by_search_with_all_of_its_blocks() {
    assert!(Problem::all().len() >= 100);
    for (number, problem) in (0..).zip(Problem::all()) {
        let rules = played(&Problem::drill(number).unwrap());
        assert_eq!((rules.outcome(), rules.steps() as usize), (WON, problem.queue.len()), "problem {number}");
    }
    for theme in Theme::ALL {
        let grades: Vec<_> =
            Problem::numbers(theme).iter().map(|&number| Problem::all()[usize::from(number)].grade).collect();
        assert!(grades.is_sorted() && (grades[0], grades[grades.len() - 1]) == (0, 2));
    }
}

#[test]
fn a_problem_is_failed_when_its_blocks_run_out_and_the_held_one_comes_last() {
    let board = Board { well: Well::drawn(&[".#########"]), queue: Block::from_letters("OT"), held: None };
    let config =
        DrillConfig { mode: Mode::Problem, board, task: Some(Task::Dig(1)), ..DrillConfig::default() };
    let (mut rules, mut events) = (Drill::new(&config, 1).unwrap(), Vec::new());
    for command in [Command::Hold, Command::Drop] {
        rules.apply(Seat::FIRST, command, &mut events).unwrap();
    }
    assert_eq!((rules.first().falling().piece.block, rules.first().can_hold()), (Block::O, false));
    rules.apply(Seat::FIRST, Command::Drop, &mut events).unwrap();
    assert_eq!(rules.outcome(), Some(Outcome::Over));
}

#[test]
fn four_wide_scores_a_combo_and_its_walls_never_run_out() {
    let config = four_wide();
    let mut game = AiGame::<Drill>::new(&config);
    game.play_until(|player| player.stats().pieces >= 20);
    assert_eq!(game.rules.result(&config).score("four-wide"), Some(20));
    assert!(game.first().well().letters()[15].starts_with("###"));
}

#[test]
fn a_drill_that_makes_no_sense_is_refused() {
    let outside = Piece::upright(Block::I).moved(8, 0);
    for config in [
        DrillConfig { task: Some(Task::Choose(vec![outside])), ..four_wide() },
        DrillConfig { task: Some(Task::Dig(200)), ..Problem::drill(0).unwrap() },
        DrillConfig { task: None, ..four_wide() },
        DrillConfig { board: Problem::all()[0].board(), ..four_wide() },
        DrillConfig { mode: Mode::Sprint, ..practice(Board::default()) },
        finesse(vec![outside]),
    ] {
        assert!(Drill::new(&config, 1).is_err(), "{config:?}");
    }
}
