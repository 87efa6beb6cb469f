//! Hold, modern scoring, and the goal of each solo mode.

use sim::Outcome;

use super::*;
use Command::{Anticlockwise, Clockwise, Hold};

const WON: Option<Outcome> = Some(Outcome::Won(Seat::FIRST));
const DOUBLE_SLOT: [&str; 4] = ["#.........", "...#......", "###...####", "####.#####"];

fn practice(rows: &[&str], block: Block) -> TestGame<Modern> {
    let mut game = modern(Mode::Practice);
    game.rules.player.arrange(rows, block);
    game
}

/// Clears lines with an I, and leaves something behind.
fn clear(game: &mut TestGame<Modern>, lines: usize) -> Lock {
    game.rules.player.arrange(&[vec!["#........."], vec![ALMOST; lines]].concat(), Block::I);
    game.drop_upright_at_the_right()
}

#[test]
fn hold_takes_the_next_block_at_first_then_swaps_and_works_once_a_block() {
    let mut game = modern(Mode::Marathon);
    let (first, previews) = (game.piece().block, game.player().previews().to_vec());
    assert_eq!(previews.len(), 5);
    assert_eq!((game.send(&[Hold]).piece().block, game.player().held()), (previews[0], Some(first)));
    assert_eq!(game.try_send(Hold), Err(Refusal::AlreadyHeld));
    game.drop();
    assert_eq!((game.send(&[Hold]).piece().block, game.player().held()), (first, Some(previews[1])));
}

#[test]
fn a_t_turned_into_three_corners_is_a_spin() {
    let lock = practice(&DOUBLE_SLOT, Block::T).send(&[Clockwise]).land().send(&[Clockwise]).drop();
    assert_eq!((lock.clear.spin, lock.clear.lines, lock.points), (Spin::Full, 2, 1200));
}

#[test]
fn a_t_that_fell_into_three_corners_is_no_spin() {
    let lock = practice(&DOUBLE_SLOT, Block::T).send(&[Clockwise]).drop();
    assert_eq!((lock.clear.spin, lock.clear.lines), (Spin::None, 1));
}

#[test]
fn a_spin_with_one_front_corner_open_is_a_mini() {
    let lock = practice(&[".#########"], Block::T).tap(Key::Left, 3).land().send(&[Clockwise]).drop();
    assert_eq!((lock.clear.spin, lock.clear.lines, lock.points), (Spin::Mini, 1, 200));
}

#[test]
fn the_last_kick_makes_a_full_spin_even_with_a_front_corner_open() {
    for (bottom, lines) in [("########.#", 3), ("#######..#", 2)] {
        let mut game = practice(&["........##", ".........#", "########.#", "#######..#", bottom], Block::T);
        let lock = game.land().tap(Key::Right, 3).send(&[Anticlockwise]).drop();
        assert_eq!((lock.clear.spin, lock.clear.lines), (Spin::Full, lines));
    }
}

#[test]
fn classic_knows_no_spins() {
    let lock = classic(&DOUBLE_SLOT, Block::T).send(&[Clockwise]).land().send(&[Clockwise]).drop();
    assert_eq!((lock.clear.spin, lock.points), (Spin::None, 300));
}

#[test]
fn back_to_back_survives_a_plain_lock_and_ends_with_a_plain_clear() {
    let mut game = modern(Mode::Practice);
    let points = [4, 0, 4, 0, 1, 0, 4].map(|lines| clear(&mut game, lines).points);
    assert_eq!(points, [800, 0, 1200, 0, 100, 0, 800]);
}

#[test]
fn a_combo_grows_with_each_clear_in_a_row() {
    let mut game = modern(Mode::Practice);
    assert_eq!([1, 2, 3, 0, 1].map(|lines| clear(&mut game, lines).points), [100, 350, 600, 0, 100]);
    assert_eq!(game.player().stats().best_combo, 2);
}

#[test]
fn emptying_the_well_is_a_perfect_clear() {
    let lock = practice(&[ALMOST; 4], Block::I).drop_upright_at_the_right();
    assert_eq!((lock.clear.perfect, lock.points), (true, 800 + 2000));
}

#[test]
fn the_level_multiplies_clears_and_drops_score_by_the_row() {
    let mut game = TestGame::<Modern>::new(&ModernConfig { level: 5, ..ModernConfig::default() });
    game.rules.player.arrange(&[], Block::I);
    game.tap(Key::Down, 4).drop();
    assert_eq!(game.player().score(), 4 + 2 * 15);
    assert_eq!(clear(&mut game, 2).points, 5 * 300);
}

#[test]
fn marathon_ends_at_150_lines_and_sprint_at_40() {
    for (mode, lines, level) in [(Mode::Marathon, 150, 15), (Mode::Sprint, 40, 1)] {
        let mut game = modern(mode);
        for _ in 0..lines {
            assert_eq!(game.rules.outcome(), None);
            clear(&mut game, 1);
        }
        assert_eq!((game.rules.outcome(), game.player().level()), (WON, level));
    }
}

#[test]
fn ultra_ends_after_two_minutes() {
    let mut game = modern(Mode::Ultra);
    game.wait(3600).rules.player.arrange(&[], Block::I);
    assert_eq!([game.wait(3599).rules.outcome(), game.wait(1).rules.outcome()], [None, WON]);
}

#[test]
fn dig_shows_ten_rows_each_with_its_hole_somewhere_new_and_keeps_the_rest_back() {
    let game = modern(Mode::Dig);
    let hole = |row: &well::Row| row.iter().position(Option::is_none).unwrap().to_string();
    assert_eq!(game.player().well().rows().iter().map(hole).collect::<String>(), "8970195947");
    assert_eq!((game.player().incoming(), game.player().goal()), (10, Goal::Garbage(20)));
}

#[test]
fn dig_tops_up_what_was_dug_and_ends_with_the_last_row() {
    let mut game = modern(Mode::Dig);
    clear(&mut game, 4);
    clear(&mut game, 0);
    assert!(game.saw(EventKind::Rose(4)));
    for _ in 0..4 {
        assert_eq!(game.rules.outcome(), None);
        clear(&mut game, 4);
    }
    assert_eq!(game.rules.outcome(), WON);
}

#[test]
fn practice_has_no_gravity_but_down_works() {
    let mut game = practice(&[], Block::I);
    assert_eq!(game.wait(1000).piece().y, 19);
    assert_eq!(game.send(&[Command::PressDown]).wait(30).piece().y, 9);
}

#[test]
fn classic_and_versus_are_not_modes_of_this_rule_set() {
    for mode in [Mode::Classic, Mode::Versus] {
        let config = ModernConfig { mode, ..ModernConfig::default() };
        assert_eq!(Modern::new(&config, 1).unwrap_err(), Refusal::WrongMode);
    }
}
