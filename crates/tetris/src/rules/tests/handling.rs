//! Held keys, the lock delay, and counting wasted presses.

use super::*;
use Command::{Clockwise, PressDown, PressLeft, PressRight, ReleaseRight};

fn tuned(delay: u8, rate: u8, soft_drop: u8) -> TestGame<Classic> {
    let handling = Handling { delay, rate, soft_drop };
    classic_with(ClassicConfig { handling, ..ClassicConfig::default() }, &[], Block::O)
}

/// The block's column after each of the next ticks.
fn columns(game: &mut TestGame<Classic>, ticks: usize) -> String {
    (0..ticks).map(|_| game.wait(1).piece().x.to_string()).collect()
}

#[test]
fn a_held_direction_moves_at_once_repeats_after_ten_ticks_and_then_every_two() {
    assert_eq!(columns(classic(&[], Block::O).send(&[PressLeft]), 17), "33333333332211000");
}

#[test]
fn the_delay_and_the_rate_can_be_tuned_down_to_instant() {
    assert_eq!(columns(tuned(3, 3, 20).send(&[PressRight]), 10), "5556667778");
    assert_eq!(columns(tuned(3, 0, 20).send(&[PressRight]), 5), "55588");
    assert_eq!(columns(tuned(0, 1, 20).send(&[PressRight]), 4), "5678");
    assert_eq!(columns(tuned(0, 0, 20).send(&[PressRight]), 1), "8");
}

#[test]
fn a_direction_stays_charged_for_the_next_block() {
    let mut game = classic(&[], Block::O);
    game.send(&[PressLeft]).wait(30).drop();
    let entered = game.piece().x;
    assert_eq!(game.wait(3).piece().x, entered - 2);
}

#[test]
fn the_later_direction_wins_and_releasing_it_resumes_the_other() {
    let mut game = classic(&[], Block::O);
    game.send(&[PressLeft]).wait(30).send(&[PressRight]);
    assert_eq!(columns(&mut game, 13), "1111111111223");
    assert_eq!(columns(game.send(&[ReleaseRight]), 5), "22110");
}

#[test]
fn down_shows_at_once_and_speeds_the_fall_twentyfold() {
    let mut game = classic(&[], Block::I);
    assert_eq!(game.send(&[PressDown]).wait(1).piece().y, 18);
    assert_eq!([game.wait(29).piece().y, game.wait(1).piece().y], [9, 8]);
}

#[test]
fn the_soft_drop_can_be_slower_or_instant_and_never_locks_early() {
    assert_eq!(tuned(10, 2, 5).send(&[PressDown]).wait(60).piece().y, 13);
    let mut game = tuned(10, 2, 0);
    assert_eq!(game.send(&[PressDown]).wait(1).piece().y, 0);
    assert_eq!(game.wait(29).rules.steps(), 0);
}

#[test]
fn a_block_locks_half_a_second_after_it_lands() {
    let mut game = classic(&["####......"; 18], Block::I);
    assert!(game.wait(60).saw(EventKind::Landed));
    assert_eq!([game.wait(29).rules.steps(), game.wait(1).rules.steps()], [0, 1]);
}

fn shuffle_about(game: &mut TestGame<Classic>, moves: usize) {
    for key in [Key::Left, Key::Right].into_iter().cycle().take(moves) {
        game.wait(20).tap(key, 1);
    }
}

#[test]
fn moves_restart_the_lock_delay_fifteen_times_and_no_more() {
    let mut game = classic(&[], Block::O);
    shuffle_about(game.land(), 16);
    assert_eq!([game.wait(9).rules.steps(), game.wait(1).rules.steps()], [0, 1]);
}

#[test]
fn a_turn_restarts_the_lock_delay_and_a_blocked_move_does_not() {
    let mut game = classic(&[], Block::O);
    assert_eq!(game.tap(Key::Left, 4).land().wait(20).send(&[Clockwise]).wait(29).rules.steps(), 0);
    assert_eq!(game.tap(Key::Left, 1).wait(1).rules.steps(), 1);
}

#[test]
fn a_new_lowest_row_restores_the_restarts() {
    let mut game = classic(&["#####....."], Block::O);
    shuffle_about(game.land(), 15);
    shuffle_about(game.tap(Key::Right, 3).land(), 15);
    assert_eq!((game.piece().y, game.wait(29).rules.steps()), (0, 0));
}

#[test]
fn a_block_that_has_left_its_support_does_not_lock_in_the_air() {
    let mut game = classic(&["#####....."; 4], Block::O);
    shuffle_about(game.land(), 15);
    assert_eq!(game.wait(29).tap(Key::Right, 2).wait(100).rules.steps(), 0);
}

#[test]
fn presses_beyond_the_shortest_sequence_are_wasted() {
    let wasted = |play: fn(&mut TestGame<Classic>) -> &mut TestGame<Classic>| {
        let mut game = classic(&[], Block::L);
        play(&mut game).drop();
        (game.player().stats().keys, game.player().stats().wasted)
    };
    assert_eq!(wasted(|game| game.send(&[PressLeft]).wait(20)), (2, 0));
    assert_eq!(wasted(|game| game.tap(Key::Left, 3)), (4, 2));
    assert_eq!(wasted(|game| game.send(&[Clockwise; 3])), (4, 2));
    assert_eq!(wasted(|game| game.tap(Key::Left, 1).tap(Key::Right, 1)), (3, 2));
}

#[test]
fn a_tuck_wastes_nothing() {
    let mut game = classic(&["##........", "..........", ".........."], Block::O);
    assert_eq!(game.land().tap(Key::Left, 4).drop().piece.cells_text(), "0,0 1,0 0,1 1,1");
    assert_eq!(game.player().stats().wasted, 0);
}
