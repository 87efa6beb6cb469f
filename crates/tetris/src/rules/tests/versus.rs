//! Attacks, the meter and the result of a duel.

use sim::Outcome;

use super::*;

fn duel() -> TestGame<Versus> {
    TestGame::new(&VersusConfig { wins: [2, 5], ..VersusConfig::default() })
}

/// Lets a seat clear lines with an I, and leave something behind.
fn clear(game: &mut TestGame<Versus>, seat: Seat, lines: usize) {
    let rows = [vec!["#........."], vec![ALMOST; lines]].concat();
    game.rules.players[seat.index()].arrange(&rows, Block::I);
    let taps = [Command::PressRight, Command::ReleaseRight].repeat(4);
    for command in [&[Command::Clockwise], &taps[..], &[Command::Drop]].concat() {
        game.rules.apply(seat, command, &mut game.events).unwrap();
    }
}

fn meters(game: &TestGame<Versus>) -> [u32; 2] {
    game.rules.players.each_ref().map(Player::incoming)
}

#[test]
fn clears_send_rows_by_the_table() {
    let plain = |lines| Clear { lines, ..Clear::default() };
    assert_eq!([1, 2, 3, 4].map(|lines| plain(lines).attack()), [0, 1, 2, 4]);
    assert_eq!([0, 1, 2, 3].map(|lines| Clear { spin: Spin::Full, ..plain(lines) }.attack()), [0, 2, 4, 6]);
    assert_eq!(Clear { back_to_back: true, ..plain(4) }.attack(), 5);
    assert_eq!(Clear { perfect: true, ..plain(1) }.attack(), 10);
    let combos: Vec<_> = (0..15).map(|combo| Clear { combo, ..plain(1) }.attack()).collect();
    assert_eq!(combos, [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
}

#[test]
fn both_players_get_the_same_blocks_whatever_is_sent() {
    let mut game = duel();
    for (first, second) in [(4, 0), (0, 0), (2, 3)].repeat(8) {
        clear(&mut game, Seat::FIRST, first);
        clear(&mut game, Seat::SECOND, second);
        assert_eq!(game.rules.players[0].previews(), game.rules.players[1].previews());
    }
}

#[test]
fn a_clear_cancels_incoming_rows_and_sends_the_rest() {
    let mut game = duel();
    clear(&mut game, Seat::SECOND, 3);
    assert_eq!(meters(&game), [2, 0]);
    clear(&mut game, Seat::FIRST, 4);
    assert_eq!(meters(&game), [0, 2]);
    assert!(game.saw(EventKind::Cancelled(2)));
}

#[test]
fn incoming_rows_rise_eight_at_most_after_a_lock_that_clears_nothing() {
    let mut game = duel();
    clear(&mut game, Seat::SECOND, 4);
    clear(&mut game, Seat::SECOND, 4);
    clear(&mut game, Seat::FIRST, 1);
    assert_eq!(meters(&game), [9, 0]);
    game.drop();
    assert!(game.saw(EventKind::Rose(8)));
    let rows = game.player().well().rows();
    assert!(rows[..4].iter().all(|row| *row == rows[0]) && rows[4..8].iter().all(|row| *row != rows[0]));
    assert_eq!(meters(&game), [1, 0]);
}

#[test]
fn garbage_that_pushes_the_stack_past_the_ceiling_loses() {
    let mut game = duel();
    clear(&mut game, Seat::SECOND, 4);
    game.rules.players[0].arrange(&["#........."; 28], Block::O);
    game.drop();
    assert_eq!(game.rules.outcome(), Some(Outcome::Won(Seat::SECOND)));
}

#[test]
fn the_survivor_wins_and_the_tally_counts_it() {
    let mut game = duel();
    assert_eq!(game.rules.tally(), [2, 5]);
    game.send(&[Command::GiveUp]);
    assert_eq!((game.rules.outcome(), game.rules.tally()), (Some(Outcome::Won(Seat::SECOND)), [2, 6]));
    assert_eq!(game.rules.apply(Seat::SECOND, Command::Drop, &mut game.events), Err(Refusal::Over));
}

#[test]
fn losing_on_the_same_tick_is_a_draw() {
    let mut game = duel();
    assert_eq!((game.wait(20_000).rules.outcome(), game.rules.tally()), (Some(Outcome::Drawn), [2, 5]));
}

#[test]
fn there_are_five_strengths() {
    let config = VersusConfig { controls: [Control::Person, Control::Ai(6)], ..VersusConfig::default() };
    assert_eq!(<Versus>::new(&config, 1).unwrap_err().to_string(), "the strength must be from 1 to 5, not 6");
}
