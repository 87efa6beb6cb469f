//! The review of a game.

use sim::{Cache, Progress, Run, Search, Searches, Seat};

use crate::ai::{AiPlayer, Findings, Review};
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
    // One of the AI's own moves may be marked too, as in its games with no blunder.
    let marked = numbers(&findings);
    assert!([12, 31, 47].iter().all(|number| marked.contains(number)) && marked.len() <= 4, "{marked:?}");
    assert_eq!(findings.judged, 59);
    for mistake in &findings.mistakes {
        assert!(!mistake.better.contains(&mistake.played.plain()));
        assert!(mistake.better.iter().all(|&place| mistake.board.well.field().landing(place) == place));
    }
    assert_eq!(numbers(&review::<Modern>(ModernConfig::default(), 50, &[12, 33])), [12, 33]);
}

#[test]
fn next_to_nothing_is_marked_in_the_ais_own_games() {
    let findings = review::<Modern>(ModernConfig::default(), 80, &[]);
    assert!(findings.mistakes.len() <= 1, "{:?}", numbers(&findings));
    assert_eq!(numbers(&review::<Race>(RaceConfig::new(Mode::Sprint20), 200, &[])), [0; 0]);
}
