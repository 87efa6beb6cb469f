//! The review of a game.

use sim::{Cache, Progress, Rules, Run, Search, Searches, Seat};

use crate::ai::{AiPlayer, Findings, Mistake, Review};
use crate::rules::*;

/// The commands that leave the most empty cells under the falling block.
fn blunder<G: Game>(rules: &G) -> Vec<Command> {
    let covered = |commands: &Vec<Command>| {
        let mut rules = rules.clone();
        for &command in commands {
            rules.apply(Seat::FIRST, command, &mut Vec::new()).unwrap();
        }
        rules
            .first()
            .field()
            .columns()
            .iter()
            .map(|column| (column.wrapping_neg() & !column).count_ones())
            .sum::<u32>()
    };
    let ways = (0..40).map(|way| {
        let key = [Key::Left, Key::Right][way % 2];
        [
            vec![Command::Clockwise; way / 10],
            [key.press(), key.release()].repeat(way / 2 % 5),
            vec![Command::Drop],
        ]
        .concat()
    });
    ways.max_by_key(covered).unwrap()
}

/// Reviews a game of the AI's, with a blunder planted at each block of these numbers.
fn review<G: Game>(config: G::Config, pieces: u32, blunders: &[u32]) -> Findings {
    let (mut run, searches) = (Run::<G>::new(config, 5).unwrap(), Searches::at_once(Cache::none()));
    for &number in blunders.iter().chain([&pieces]) {
        run.autoplay(&mut [AiPlayer::default()], &searches, |rules, _| {
            rules.first().stats().pieces + 1 >= number
        });
        if number < pieces {
            for command in blunder(run.rules()) {
                run.apply(Seat::FIRST, command, &mut Vec::new()).unwrap();
            }
        }
    }
    let mut review = Review::new(run);
    while review.advance(10_000) == Progress::Working {}
    review.best().unwrap()
}

fn numbers(findings: &Findings) -> Vec<u32> {
    findings.mistakes.iter().map(|mistake| mistake.number).collect()
}

#[test]
fn planted_blunders_are_found_with_a_better_place() {
    let findings = review::<Classic>(ClassicConfig::default(), 60, &[12, 31, 47]);
    assert_eq!(numbers(&findings), [12, 31, 47]);
    assert_eq!(findings.judged, 59);
    for mistake in &findings.mistakes {
        assert!(!mistake.better.contains(&mistake.played.plain()));
        assert!(mistake.better.iter().all(|&place| mistake.board.well.field().landing(place) == place));
    }
    assert_eq!(numbers(&review::<Modern>(ModernConfig::default(), 50, &[12, 33])), [12, 33]);
}

#[test]
fn a_retry_of_a_retro_block_enters_and_turns_as_the_consoles_do() {
    let board = Board { queue: vec![Block::T, Block::O], ..Board::default() };
    let place = Piece::upright(Block::T);
    let mistake = Mistake {
        seat: None,
        number: 1,
        tick: 0,
        mode: Mode::Retro,
        board,
        played: place,
        better: vec![place],
        cost: 20.0,
    };
    let mut retry = Drill::new(&crate::drills::retry(&mistake), 1).unwrap();
    assert_eq!(retry.first().falling().piece.facing, Facing::Down);
    let shift = [Command::PressLeft, Command::ReleaseLeft].repeat(6);
    for command in [vec![Command::Anticlockwise], shift, vec![Command::Clockwise]].concat() {
        retry.apply(Seat::FIRST, command, &mut Vec::new()).unwrap();
    }
    // With kicks it would have come off the wall.
    assert_eq!(retry.first().falling().piece.facing, Facing::Right);
}

#[test]
fn next_to_nothing_is_marked_in_the_ais_own_games() {
    let findings = review::<Modern>(ModernConfig::default(), 80, &[]);
    assert!(findings.mistakes.len() <= 1, "{:?}", numbers(&findings));
    assert_eq!(numbers(&review::<Race>(RaceConfig::new(Mode::Sprint20), 200, &[])), [0; 0]);
}
