//! What runs come to, judged from their records alone.

use sim::{Controller, Judgement, Outcome};

use super::*;

fn released(rules: &str) -> Judgement {
    let file =
        format!("{}/../launcher/tests/released/records/tetris-{rules}.ron", env!("CARGO_MANIFEST_DIR"));
    sim::judge(&crate::rule_sets(), &file, &std::fs::read_to_string(&file).unwrap()).unwrap()
}

#[test]
fn the_released_classic_record_scores_in_its_table() {
    let Judgement { result, seats, .. } = released("classic-1");
    assert_eq!(
        (result.mode.as_str(), result.outcome, result.score("classic")),
        ("classic", None, Some(4300))
    );
    let figures = ["lines", "level", "first-level", "pieces", "ticks"].map(|name| result.figure(name));
    assert_eq!(figures, [40, 13, 9, 109, 1768]);
    assert_eq!(seats.controller(Seat::FIRST), Some(Controller::Bot));
}

#[test]
fn the_released_dig_record_is_unfinished_and_has_no_time() {
    let result = released("modern-1").result;
    assert_eq!((result.mode.as_str(), result.outcome), ("dig", Some(Outcome::Over)));
    assert_eq!((result.scores.len(), result.figure("keys"), result.figure("wasted")), (0, 12, 2));
}

#[test]
fn the_released_duel_is_won_by_the_ai() {
    let Judgement { result, seats, .. } = released("versus-1");
    assert_eq!((result.mode.as_str(), result.outcome), ("versus", Some(Outcome::Won(Seat::SECOND))));
    assert_eq!([result.figure("strength"), result.figure("opponent-attack")], [2, 5]);
    assert_eq!(seats.controller(Seat::SECOND), Some(Controller::Bot));
}

#[test]
fn a_finished_sprint_scores_its_time_and_has_a_split_every_ten_lines() {
    let mut game = modern(Mode::Sprint);
    for _ in 0..10 {
        game.wait(30).rules.player.arrange(&[ALMOST; 4], Block::I);
        game.drop_upright_at_the_right();
    }
    let result = game.rules.result(&ModernConfig::default());
    assert_eq!(result.score("sprint"), Some(300));
    let figures = ["tetrises", "perfect-clears", "best-back-to-back"].map(|name| result.figure(name));
    assert_eq!(figures, [10, 10, 9]);
    let times: Vec<_> = game.player().stats().splits.iter().map(|split| split.0).collect();
    assert_eq!(times, [90, 150, 240, 300]);
}
