//! Dealing, gravity, scoring, levels and the end of the Classic game.

use super::*;

fn deal(extended: bool, seed: u64, count: usize) -> String {
    let mut bag = bag::Bag::new(seed, extended);
    (0..count).map(|_| bag.deal(Dealing::Bags).unwrap().letter()).collect()
}

#[test]
fn a_seed_always_deals_the_same_blocks() {
    assert_eq!(deal(false, 1, 21), "SOLTIZJOJTZISLJSOZLTI");
    assert_eq!(deal(true, 1, 18), "COSTLZIJ3SJZ3CTLOI");
}

#[test]
fn every_bag_holds_each_block_of_its_set_once() {
    for (extended, set) in [(false, "IJLOSTZ"), (true, "3CIJLOSTZ")] {
        for bag in deal(extended, 7, set.len() * 50).into_bytes().chunks_mut(set.len()) {
            bag.sort_unstable();
            assert_eq!(bag, set.as_bytes());
        }
    }
}

#[test]
fn the_preview_is_the_next_block() {
    let mut game = TestGame::<Classic>::new(&ClassicConfig::default());
    for _ in 0..8 {
        let previews = game.player().previews().to_vec();
        game.drop();
        assert_eq!(previews, [game.piece().block]);
    }
}

#[test]
fn blocks_enter_flat_side_down_centred_and_in_view() {
    let entered = |block| classic(&[], block).piece().cells_text();
    assert_eq!(entered(Block::I), "3,19 4,19 5,19 6,19");
    assert_eq!(entered(Block::O), "4,18 5,18 4,19 5,19");
    assert_eq!(entered(Block::T), "3,18 4,18 5,18 4,19");
    assert_eq!(entered(Block::S), "3,18 4,18 4,19 5,19");
    assert_eq!(entered(Block::Z), "4,18 5,18 3,19 4,19");
    assert_eq!(entered(Block::J), "3,18 4,18 5,18 3,19");
    assert_eq!(entered(Block::L), "3,18 4,18 5,18 5,19");
    assert_eq!(entered(Block::Straight), "3,19 4,19 5,19");
    assert_eq!(entered(Block::Corner), "4,18 5,18 4,19");
}

#[test]
fn the_gravity_table_follows_the_formula_and_stops_at_level_15() {
    for level in 1..=15 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level - 1);
        assert_eq!(Gravity::at(level as u32).per_row, (seconds * 1000.0).round() as i32 * 60);
    }
    assert_eq!(Gravity::at(900), Gravity::at(15));
}

#[test]
fn a_row_takes_the_levels_time_with_no_rounding_to_ticks() {
    let mut game = classic(&[], Block::I);
    assert_eq!([game.wait(59).piece().y, game.wait(1).piece().y], [19, 18]);
    let mut game = classic_with(ClassicConfig { level: 10, ..ClassicConfig::default() }, &[], Block::I);
    assert_eq!(game.wait(60).piece().y, 19 - (1000_i32 / 64) as i8);
}

#[test]
fn one_to_four_lines_score_100_300_600_and_1000_at_any_level() {
    for (lines, points) in [(1, 100), (2, 300), (3, 600), (4, 1000)] {
        let config = ClassicConfig { level: 7, ..ClassicConfig::default() };
        let mut game = classic_with(config, &vec![ALMOST; lines], Block::I);
        assert_eq!(game.tap(Key::Down, 3).drop_upright_at_the_right().rows.len(), lines);
        assert_eq!((game.player().score(), game.player().lines()), (points, lines as u32));
    }
}

#[test]
fn rows_above_a_clear_come_down_unchanged() {
    let mut game = classic(&["T.........", ALMOST, ".########.", ALMOST], Block::I);
    let numbers: Vec<_> = game.drop_upright_at_the_right().rows.iter().map(|row| row.0).collect();
    assert_eq!(numbers, [0, 2]);
    assert_eq!(well::Picture::from(game.player().well().clone()).rows, [".########I", "T........I"]);
}

#[test]
fn the_level_rises_every_ten_lines() {
    let mut game = TestGame::<Classic>::new(&ClassicConfig { level: 3, ..ClassicConfig::default() });
    for (lines, level) in [(4, 3), (4, 3), (1, 3), (1, 4)] {
        game.rules.player.arrange(&vec![ALMOST; lines], Block::I);
        game.drop_upright_at_the_right();
        assert_eq!((game.player().level(), game.saw(EventKind::LevelUp(4))), (level, level == 4));
    }
}

#[test]
fn the_game_ends_only_when_a_new_block_has_no_room() {
    let mut game = classic(&["...####..."; 20], Block::O);
    assert_eq!((game.piece().y, game.rules.outcome()), (20, None));
    game.tap(Key::Left, 4).drop();
    assert_eq!(game.rules.outcome(), None);
    game.drop();
    assert!(game.saw(EventKind::Lost));
    assert_eq!(game.rules.report().get("over"), Some("true"));
    assert_eq!(game.try_send(Command::Drop), Err(Refusal::Over));
}

#[test]
fn giving_up_ends_the_game() {
    let mut game = classic(&[], Block::T);
    let command = game.rules.give_up().unwrap();
    assert_eq!(game.send(&[command]).rules.outcome(), Some(sim::Outcome::Over));
    assert_eq!(game.rules.report().get("over"), Some("true"));
}

#[test]
fn classic_has_no_hold_and_no_half_turn() {
    for command in [Command::Hold, Command::HalfTurn] {
        assert_eq!(classic(&[], Block::T).try_send(command), Err(Refusal::NotInMode));
    }
}

#[test]
fn a_setting_out_of_range_is_refused_by_name() {
    let usual = ClassicConfig::default();
    let tuned =
        |delay, rate, soft_drop| ClassicConfig { handling: Handling { delay, rate, soft_drop }, ..usual };
    for (config, message) in [
        (ClassicConfig { width: 4, ..usual }, "the width must be from 5 to 20, not 4"),
        (ClassicConfig { height: 41, ..usual }, "the height must be from 10 to 40, not 41"),
        (ClassicConfig { level: 0, ..usual }, "the level must be from 1 to 10, not 0"),
        (tuned(21, 2, 20), "the repeat delay must be from 0 to 20, not 21"),
        (tuned(10, 16, 20), "the repeat rate must be from 0 to 15, not 16"),
        (tuned(10, 2, 61), "the soft-drop speed must be from 0 to 60, not 61"),
    ] {
        assert_eq!(Classic::new(&config, 1).unwrap_err().to_string(), message);
    }
}
