//! What runs come to, judged from their records alone.

use sim::{Controller, Judgement, Outcome, Rng, Run};

use super::*;
use crate::ai::research::{Network, ResearchBot};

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
    assert_eq!(result.tally.as_deref(), Some("versus-2-lost"));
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
    let times: Vec<_> = result.splits.iter().map(|split| split.value).collect();
    assert_eq!(times, [90, 150, 240, 300]);
}

#[test]
fn a_slow_and_clumsy_sprint_keeps_its_commands_in_a_link() {
    let config = RaceConfig { countdown: true, ..RaceConfig::new(Mode::Sprint) };
    let (mut run, mut rng, mut events) = (Run::<Race>::new(config, 1).unwrap(), Rng::new(1), Vec::new());
    let bot = ResearchBot { network: Network::trained(), foresees: false };
    while run.rules().outcome().is_none() {
        run.tick(&mut events);
        let Some(piece) = run.rules().first().piece() else { continue };
        let place = bot.choose(run.rules().first().field(), piece.block, &[]);
        // It only taps, turns only one way, and now and then goes wrong.
        let key = if (place.x < piece.x) != (rng.below(8) == 0) { Key::Left } else { Key::Right };
        let commands = if piece.plain().facing != place.plain().facing {
            vec![Command::Clockwise]
        } else if piece.x != place.x {
            vec![key.press(), key.release()]
        } else {
            vec![Command::Drop]
        };
        for command in commands {
            let _ = run.apply(Seat::FIRST, command, &mut events);
            for _ in 0..if command == key.press() { rng.between(3, 8) } else { rng.between(4, 40) } {
                run.tick(&mut events);
            }
        }
    }
    assert!(run.result().is_won() && run.ticks() > 3 * 3600, "{:?}", run.result());
    let length = sim::internal::SharedRun::of(&run, "Somebody").code().len();
    assert!(length <= 1900, "{length}");
}
