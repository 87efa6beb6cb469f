//! The ways in which a game ends.

use sim::{Outcome, Rules, Seat};

use super::read_move;
use super::{START, attempt, config, game, play, send, wait};
use crate::rules::Solution;
use crate::rules::{Clock, Command, Config, Ending, Event, Game, Level, Notation, Player, Refusal, Side};

#[test]
fn whoever_has_no_move_on_their_own_turn_loses() {
    let mut taken = game("B:W18:B15");
    play(&mut taken, "15x22");
    assert_eq!(taken.ending().unwrap().headline(Notation::default()), "Black wins");
    assert_eq!((taken.pdn_result(), taken.outcome()), ("1-0", Some(Outcome::Won(Seat::FIRST))));
    assert_eq!(attempt(&mut taken, "22-25"), Err(Refusal::GameOver));
    assert_eq!(game("B:W32:B28").ending(), Some(Ending::NoMove(Side::Black)));
    assert_eq!(game("W:W32:B28").ending(), None);
}

#[test]
fn resigning_loses_for_the_side_to_move_or_for_the_person() {
    let mut shared = game(START);
    play(&mut shared, "11-15");
    send(&mut shared, Seat::FIRST, Command::Resign).unwrap();
    assert_eq!(shared.pdn_result(), "1-0");
    let mut alone = Game::new(&Config::against_computer(Side::Red, Level::TOP), 0).unwrap();
    send(&mut alone, Seat::FIRST, Command::Resign).unwrap();
    assert_eq!((alone.pdn_result(), alone.outcome()), ("1-0", Some(Outcome::Won(Seat::SECOND))));
}

#[test]
fn a_draw_needs_an_offer_and_the_other_sides_consent() {
    let mut game = Game::new(&Config::against_computer(Side::Black, Level::TOP), 0).unwrap();
    assert_eq!(send(&mut game, Seat::SECOND, Command::AcceptDraw), Err(Refusal::NoDraw));
    send(&mut game, Seat::FIRST, Command::OfferDraw).unwrap();
    assert_eq!(send(&mut game, Seat::FIRST, Command::AcceptDraw), Err(Refusal::NoDraw));
    assert_eq!(play(&mut game, "11-15 23-19")[0], Event::DrawDeclined(Side::Red));
    send(&mut game, Seat::FIRST, Command::OfferDraw).unwrap();
    send(&mut game, Seat::SECOND, Command::AcceptDraw).unwrap();
    assert_eq!((game.ending(), game.pdn_result()), (Some(Ending::Agreed), "1/2-1/2"));
}

#[test]
fn the_third_repetition_is_a_draw() {
    let mut game = game("B:WK32:BK1");
    play(&mut game, "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    assert_eq!(game.ending(), None);
    play(&mut game, "28-32");
    assert_eq!(game.ending(), Some(Ending::Repetition));
}

#[test]
fn forty_moves_each_without_progress_are_a_draw() {
    // Rounds of six and of eight moves bring a position back only every 48 plies.
    let (black, red) = ([1, 5, 9, 14, 10, 6], [32, 28, 24, 19, 23, 26, 31, 27]);
    let mut game = game("B:WK32:BK1");
    for turn in 0..40 {
        assert_eq!(game.ending(), None);
        let (black, red) = ([turn, turn + 1].map(|at| black[at % 6]), [turn, turn + 1].map(|at| red[at % 8]));
        play(&mut game, &format!("{}-{} {}-{}", black[0], black[1], red[0], red[1]));
    }
    assert_eq!(game.ending(), Some(Ending::FortyMoves));
}

#[test]
fn a_mans_move_or_a_capture_starts_the_count_of_forty_again() {
    let mut game = game("B:WK32,21:BK1,K10");
    let counts = ["1-5 32-28 10-14", "21-17", "14x21", "28-32"].map(|moves| {
        play(&mut game, moves);
        game.line().quiet_plies()
    });
    assert_eq!(counts, [3, 0, 0, 1]);
}

#[test]
fn a_clock_runs_for_the_side_to_move_and_a_move_adds_to_it() {
    let mut game =
        Game::new(&Config { clock: Some(Clock { seconds: 2, increment: 1 }), ..config(START) }, 0).unwrap();
    wait(&mut game, 100);
    play(&mut game, "11-15");
    wait(&mut game, 119);
    assert_eq!((Side::BOTH.map(|side| game.ticks_left(side)), game.ending()), ([Some(80), Some(1)], None));
    wait(&mut game, 1);
    assert_eq!(game.ending(), Some(Ending::OutOfTime(Side::Red)));
}

fn puzzle(moves: &str) -> Config {
    let moves = moves.split(' ').map(|typed| read_move(typed).unwrap()).collect();
    let (players, puzzle) = ([Player::Person, Player::Puzzle], Some(Solution { number: 1, moves }));
    Config { players, puzzle, ..config("B:W18,23,32:B1,6,10") }
}

#[test]
fn a_puzzle_counts_wrong_tries_and_replies_to_right_ones() {
    let mut game = Game::new(&puzzle("10-14 18x9x2 1-6"), 0).unwrap();
    assert!(matches!(play(&mut game, "1-5")[..], [Event::Missed(_)]));
    assert_eq!((game.misses(), game.plies_played()), (1, 0));
    play(&mut game, "10-14");
    wait(&mut game, 60);
    play(&mut game, "1-6");
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn a_configuration_that_cannot_be_played_is_refused() {
    let bad = [
        config("B:W:B"),
        Config { clock: Some(Clock { seconds: 0, increment: 0 }), ..config(START) },
        Config { clock: Some(Clock { seconds: u32::MAX, increment: 0 }), ..config(START) },
        Config { players: [Player::Puzzle; 2], ..config(START) },
        puzzle("10-14 18x9x2"),
        puzzle("10-17"),
    ];
    for config in bad {
        assert!(matches!(Game::new(&config, 0), Err(Refusal::Other(_))), "{config:?}");
    }
    assert!(ron::from_str::<Level>("9").is_err());
}
