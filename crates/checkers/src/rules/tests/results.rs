//! What a game comes to, and whose commands count when a seat is remote.

use sim::{Outcome, Rules, Seat};

use super::read_move;
use super::{START, game, play, send};
use crate::rules::{Command, Game, Refusal};

#[test]
fn the_released_record_is_a_win_for_the_second_player() {
    let record = include_str!("../../../../launcher/tests/released/records/checkers-american-1.ron");
    let result = sim::judge(&crate::rule_sets(), "record", record).unwrap().result;
    assert_eq!((result.mode.as_str(), result.tally.as_deref()), ("two-players", Some("player-2")));
    assert_eq!(result.outcome, Some(Outcome::Won(Seat::SECOND)));
    let figures =
        ["moves", "captures", "pieces-lost", "pieces-left", "longest-jump", "worst-deficit", "kings"];
    assert_eq!(figures.map(|name| result.figure(name)), [6, 2, 2, 10, 1, 0, 0]);
}

#[test]
fn the_figures_count_jumps_crowns_and_blocked_pieces() {
    let figure = |game: &Game, name| game.result(game.config()).figure(name);
    let mut jumping = game("B:W18,27,21:B15");
    play(&mut jumping, "15x22 21-17 22-25 27-24");
    assert_eq!(["moves", "captures", "worst-deficit"].map(|name| figure(&jumping, name)), [2, 1, 1]);
    let mut blocking = game("B:W5:B1,28");
    play(&mut blocking, "28-32");
    assert_eq!(["kings", "pieces-blocked"].map(|name| figure(&blocking, name)), [1, 1]);
}

#[test]
fn a_remote_seat_speaks_only_for_itself() {
    let mut game = game(START);
    let opening = Command::Move(read_move("11-15").unwrap());
    for command in [opening, Command::Resign, Command::OfferDraw] {
        assert_eq!(game.check_seat(Seat::FIRST, &command), Ok(()));
        for seat in [Seat::SECOND, Seat(2)] {
            assert!(matches!(game.check_seat(seat, &command), Err(Refusal::NotYourTurn(_))));
        }
    }
    send(&mut game, Seat::FIRST, Command::OfferDraw).unwrap();
    for answer in [Command::AcceptDraw, Command::DeclineDraw] {
        assert_eq!(game.check_seat(Seat::FIRST, &answer), Err(Refusal::NoDraw));
        assert_eq!(game.check_seat(Seat::SECOND, &answer), Ok(()));
    }
}
