//! Moving, jumping, crowning and the piles.

use sim::{Rules, Run, Seat};

use super::read_move;
use super::{START, attempt, config, game, play, position, send};
use crate::rules::perft;
use crate::rules::{Captures, Capturing, Command, Config, Event, Game, Level, Line, Position, Refusal, Side};

fn moves(fen: &str, capturing: Capturing) -> String {
    let mut routes: Vec<_> = position(fen).routes(capturing).into_iter().map(String::from).collect();
    routes.sort();
    routes.join(" ")
}

#[test]
fn move_counts_from_the_start_are_the_published_ones() {
    // OEIS A133046.
    let counts = [1, 7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931, 3_963_680];
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(|depth| perft(&Position::START, depth)), counts);
}

#[test]
fn men_go_forward_and_kings_one_square_any_way() {
    assert_eq!(moves("B:W32:B15", Capturing::Compulsory), "15-18 15-19");
    assert_eq!(moves("W:W15:B1", Capturing::Compulsory), "15-10 15-11");
    assert_eq!(moves("B:W32:BK15", Capturing::Compulsory), "15-10 15-11 15-18 15-19");
    assert_eq!(moves("B:W10:B15", Capturing::Compulsory), "15-18 15-19");
}

#[test]
fn any_capture_may_be_chosen_and_only_the_house_rule_allows_a_step() {
    assert_eq!(moves("B:W18,19,27:B1,15", Capturing::Compulsory), "15x22 15x24x31");
    assert_eq!(moves("B:W18,19,27:B1,15", Capturing::Optional), "1-5 1-6 15x22 15x24x31");
}

#[test]
fn a_king_may_jump_in_a_loop_either_way_but_no_piece_twice() {
    assert_eq!(moves("B:W14,15,22,23:BK10", Capturing::Compulsory), "10x17x26x19x10 10x19x26x17x10");
    let mut game = game("B:W14,15,22,23,32:BK10");
    assert!(matches!(attempt(&mut game, "10x10"), Err(Refusal::Ambiguous(_))));
    play(&mut game, "10x17 17x26 26x19 19x10");
    assert_eq!(game.board().to_string(), "W:W32:BK10");
}

#[test]
fn crowning_ends_a_jump_sequence() {
    let mut game = game("B:W26,27:B22");
    assert!(matches!(attempt(&mut game, "22x31x24"), Err(Refusal::CrowningEndsTurn(_))));
    play(&mut game, "22x31");
    assert_eq!(game.board().to_string(), "W:W27:BK31");
}

#[test]
fn a_multiple_jump_is_made_by_steps_or_whole_or_by_its_ends() {
    let mut by_steps = game("B:W14,22,32:B1,9");
    play(&mut by_steps, "9x18");
    assert_eq!(by_steps.board().to_string(), "B:W22,32:B1,18");
    assert_eq!(by_steps.captures()[0].captures, 1);
    for typed in ["9x18 18x25", "9x18x25", "9x25", "9x18 9x18x25"] {
        let mut game = game("B:W14,22,32:B1,9");
        play(&mut game, typed);
        assert_eq!(game.board().to_string(), "W:W32:B1,25", "{typed}");
        assert_eq!(game.line().moves(), [read_move("9x18x25").unwrap()]);
    }
}

#[test]
fn each_hop_is_told_once_and_then_the_move() {
    let mut game = game("B:W14,22,32:B1,9");
    assert!(matches!(play(&mut game, "9x18")[..], [Event::Hopped { captured: Some(_), .. }]));
    assert!(matches!(play(&mut game, "9x18x25")[..], [Event::Hopped { .. }, Event::Moved(Side::Black, _)]));
}

#[test]
fn a_crown_comes_from_the_pile_and_the_count_of_captures_stays() {
    let mut game = game("W:W8,18:B15,27");
    play(&mut game, "18x11");
    assert_eq!(game.captures()[1], Captures { captures: 1, pile: 1 });
    assert!(matches!(play(&mut game, "27-31")[1], Event::Crowned { from_pile: true, .. }));
    assert_eq!(game.captures()[1], Captures { captures: 1, pile: 0 });
    assert!(matches!(play(&mut game, "8-3")[1], Event::Crowned { from_pile: false, .. }));
}

#[test]
fn a_captured_king_is_one_capture_and_two_discs() {
    let mut game = game("B:WK18,32:B15");
    play(&mut game, "15x22");
    assert_eq!(game.captures()[0], Captures { captures: 1, pile: 2 });
}

#[test]
fn against_the_computer_each_seat_moves_its_own_side_and_undo_skips_the_reply() {
    let mut game = Game::new(&Config::against_computer(Side::Black, Level::TOP), 0).unwrap();
    let opening = Command::Move(read_move("11-15").unwrap());
    assert_eq!(send(&mut game, Seat::SECOND, opening), Err(Refusal::NotYourTurn(Side::Black)));
    play(&mut game, "11-15");
    assert_eq!(game.undo_target(), Some(0));
    play(&mut game, "23-19");
    assert_eq!((game.steps(), game.undo_target()), (2, Some(0)));
}

#[test]
fn no_step_is_skipped_so_that_a_replay_can_go_back_by_one() {
    let mut game = game(START);
    play(&mut game, "11-15 23-19");
    assert_eq!((game.steps(), game.undo_target()), (2, Some(1)));
    send(&mut game, Seat::FIRST, Command::Resign).unwrap();
    assert_eq!((game.steps(), game.undo_target()), (3, Some(2)));
}

#[test]
fn a_game_can_go_on_from_moves_already_played() {
    let mut played = game(START);
    play(&mut played, "11-15 22-18 15x22 25x18");
    let game = Game::new(&Config { opening: played.line().until(3), ..config(START) }, 0).unwrap();
    assert_eq!((game.turn(), game.plies_played(), game.captures()[0].captures), (Side::Red, 0, 1));
}

#[test]
fn a_stored_line_with_an_illegal_move_is_refused() {
    let stored = ron::to_string(&Line::default()).unwrap().replace("[]", r#"["11-18"]"#);
    assert!(ron::from_str::<Line>(&stored).unwrap_err().to_string().contains("11-18 is not a legal move"));
}

#[test]
fn the_stored_form_of_a_game_never_changes() {
    let mut run = Run::<Game>::new(config("B:W14,22,32:B1,9"), 7).unwrap();
    run.apply(Seat::FIRST, Command::Move(read_move("9x18").unwrap()), &mut Vec::new()).unwrap();
    let line = r#"(capturing:Compulsory,start:"B:W14,22,32:B1,9",moves:[])"#;
    let expected = format!(
        "(config:(players:(Person,Person),first_seat:Black,opening:{line},clock:None,puzzle:None),seed:7,\
         line:{line},begun:Some(\"9x18\"),time_left:None,draw_offer:None,reply_in:0,misses:0,steps:0,ending:None)"
    );
    assert_eq!(ron::to_string(&run.rules().stored_form()).unwrap(), expected);
}
