//! Whole games: their ends, the score, the options, the computer and the clock.

use checkers::Checkers;
use engine::testing::{check_game, wander};

use crate::table::{Player, START, check_layouts, first_page, game_from, program, two_players};

const LAST_CAPTURE: &str = "B:W15:B11";

#[test]
fn the_game_keeps_the_promises_that_all_games_share() {
    let starts = [
        "click Two players",
        "click Computer; click Play",
        "click Puzzles; key Enter",
        "click Rules; click International; click Close; click Two players",
    ];
    check_game(program, &starts);
}

#[test]
fn random_input_breaks_nothing() {
    wander(program, 1, 3000);
}

#[test]
fn whoever_has_no_move_loses_and_a_sign_says_so() {
    assert_eq!(game_from(LAST_CAPTURE).enter("c3xe5").run("expect Black wins").state("result"), "1-0");
    assert_eq!(game_from("W:W29,30:B21").enter("29-25").run("expect Red wins").state("result"), "0-1");
}

#[test]
fn resigning_asks_first_and_loses() {
    let mut driver = two_players();
    assert_eq!(driver.run("click Resign; click No; key R; key Escape").state("result"), "*");
    assert_eq!(driver.run("click Resign; click Yes; expect Red wins").state("result"), "0-1");
}

#[test]
fn finishing_early_counts_for_nobody() {
    let mut driver = two_players();
    driver.enter("c3 d4").run("key Escape; click Yes; click Two players");
    assert_eq!(["Player 1", "Player 2", "Drawn"].map(|label| driver.beside(label)), ["0"; 3]);
}

#[test]
fn a_draw_needs_the_agreement_of_both() {
    let mut driver = two_players();
    assert_eq!(driver.run("click Draw; click No; expect Red declines").state("result"), "*");
    assert_eq!(driver.run("click Draw; click Yes; expect By agreement").state("result"), "1/2-1/2");
    assert_eq!(driver.beside("Drawn"), "1");
}

#[test]
fn the_third_repetition_is_a_draw() {
    let mut driver = game_from("B:WK32:BK1");
    driver.enter("1-5,32-28,5-1,28-32,1-5,32-28,5-1");
    assert_eq!(driver.state("result"), "*");
    assert_eq!(driver.enter("28-32").run("expect Third repetition").state("result"), "1/2-1/2");
}

#[test]
fn forty_moves_each_without_progress_are_counted_down_to_a_draw() {
    // Rounds of six and of eight moves bring a position back only every 48 plies.
    let (black, red) = ([1, 5, 9, 14, 10, 6], [32, 28, 24, 19, 23, 26, 31, 27]);
    let step = |round: &[u8], turn: usize| {
        format!("{}-{}", round[turn % round.len()], round[(turn + 1) % round.len()])
    };
    let mut driver = game_from("B:WK32:BK1");
    for turn in 0..40 {
        assert_eq!(driver.enter(&step(&black, turn)).state("result"), "*");
        match turn {
            20 => assert!(driver.find("Draw in 20 moves").is_some()),
            39 => assert!(driver.find("Draw in 1 move").is_some()),
            _ => {}
        }
        driver.enter(&step(&red, turn));
    }
    assert_eq!(driver.state("result"), "1/2-1/2");
    check_layouts(driver.run("wait 60"));
}

#[test]
fn a_dialog_puts_the_tools_away() {
    let mut driver = two_players();
    assert_eq!(driver.run("click Resign").find("New game"), None);
    assert!(driver.run("click No").find("New game").is_some());
}

#[test]
fn a_rematch_swaps_colours_and_the_score_follows_the_players() {
    let mut driver = two_players();
    driver.enter("c3 d4").run("click Resign; click Yes");
    assert_eq!([driver.beside("Player 1"), driver.beside("Player 2")], ["1", "0"]);
    assert_eq!(driver.run("click Rematch").state("fen"), START);
    driver.enter("c3 d4").run("click Resign; click Yes; expect Black wins");
    assert_eq!([driver.beside("Player 1"), driver.beside("Player 2")], ["1", "1"]);
    assert_eq!(driver.reopen(program()).run("click Two players").beside("Player 2"), "1");
}

#[test]
fn only_whole_games_count_and_a_new_game_is_a_new_game() {
    let mut driver = game_from(LAST_CAPTURE);
    driver.enter("c3xe5").run("expect Black wins; click New game");
    assert_eq!(
        [driver.state("fen"), driver.beside("Player 1"), driver.beside("Player 2")],
        [START, "0", "0"]
    );
    assert_eq!(game_from(LAST_CAPTURE).run("click New game").state("fen"), START);
    assert_eq!(game_from(LAST_CAPTURE).run("key P; click Restart").state("fen"), LAST_CAPTURE);
}

#[test]
fn undoing_a_resignation_made_while_the_computer_thinks_keeps_the_last_move() {
    let mut driver = first_page();
    driver.run("click Computer; click Play").enter("c3 d4").run("click Resign; click Yes; click Undo");
    assert_eq!([driver.state("result"), driver.state("plies")], ["*", "1"]);
    assert_eq!(driver.run("click Undo").state("plies"), "0");
}

#[test]
fn a_key_that_starts_a_move_cannot_be_bound() {
    let mut driver = first_page();
    driver.run(
        "click Settings; click Controls; key Right; click Resign; key G; expect G starts typing in Checkers",
    );
    first_page().run("click Settings; click Controls; click Left; key A; expect so it will not act there");
}

#[test]
fn the_launchers_result_is_the_score() {
    let mut driver = two_players();
    driver.run("click Resign; click Yes");
    driver.reopen(program().then(|context| {
        let best = engine::Game::best(&Checkers, &context.scoreboard("checkers"));
        context.notify(best.unwrap());
        engine::Transition::Stay
    }));
    driver.run("expect Won 0-1, drawn 0");
}

#[test]
fn undo_and_redo_work_after_the_end_and_take_the_result_with_them() {
    let mut driver = two_players();
    driver.enter("c3 d4").run("click Resign; click Yes; click Undo; expect Red to move");
    assert_eq!([driver.state("plies"), driver.beside("Player 1")], ["1", "0"]);
    driver.run("key Y; expect Black wins");
}

#[test]
fn the_board_answers_again_as_soon_as_the_end_is_undone() {
    let mut driver = game_from("B:W14:B9");
    assert_eq!(driver.tap("g3 e5").run("key U").state("result"), "*");
    assert_eq!(driver.tap("g3 e5").state("result"), "1-0");
}

#[test]
fn undo_takes_back_half_a_jump() {
    assert_eq!(game_from("B:W14,22:B9").tap("g3 e5").run("key U").state("fen"), "B:W14,22:B9");
}

#[test]
fn a_new_game_asks_before_it_drops_one_under_way() {
    let mut driver = two_players();
    assert_ne!(driver.enter("c3 d4").run("key N; key N").state("fen"), START);
    assert_eq!(driver.run("click New game; click Yes").state("fen"), START);
}

#[test]
fn letters_numbers_and_the_flip_follow_the_options() {
    let mut driver = game_from("B:W21,K22:B1,K2");
    let letters = ["h6", "f6", "g1", "e1"].map(|cell| driver.letters(cell).unwrap());
    assert_eq!((letters, driver.find("32")), (["R", "RK", "B", "BK"].map(String::from), None));
    driver
        .run("click More; click Options; click Letters; click Square numbers; click Flip board; click Close");
    assert_eq!(driver.letters("g1"), None);
    let (number, b8) = (driver.find("32").unwrap().center(), driver.center("b8"));
    assert!((number.x - b8.x).abs() < 19 && (number.y - b8.y).abs() < 19);
    assert!(driver.center("a1").y < b8.y);
    assert_eq!(driver.tap("g1 h2").state("fen"), "W:W21,K22:BK2,5");
}

#[test]
fn a_refusal_names_its_square_in_the_chosen_notation() {
    let mut driver = first_page();
    driver.run("click Options; click Square numbers; click Close; click Two players");
    driver.enter("d4 e5").run("expect There is no piece on 15.");
}

#[test]
fn in_the_tournament_look_red_moves_first_against_white() {
    let mut driver = first_page();
    driver.run("click Options; click Tournament look; click Close; click Two players; expect Red to move");
    assert_eq!([driver.letters("a1"), driver.letters("h8")], [Some("R".into()), Some("W".into())]);
    assert_eq!(driver.run("key R; key Y; expect White wins").state("result"), "0-1");
}

#[test]
fn under_the_house_rule_a_capture_may_be_passed_up() {
    let mut driver = first_page();
    driver.run("click Options; click Optional capture; click Close");
    driver.reopen(program()).run("click Two players").enter("c3 d4,f6 e5,a3 b4");
    assert_eq!([driver.state("plies"), driver.state("captures")], ["3", "0,0"]);
}

#[test]
fn the_computer_plays_either_colour_and_undo_takes_back_its_reply_too() {
    let mut driver = first_page();
    driver.set_search_nodes(10_000).run("click Computer; click Play").enter("c3 d4");
    driver.tap("b6").run("expect It is Red's turn; wait 90");
    assert_eq!(driver.state("plies"), "2");
    assert_eq!(driver.run("key U").state("fen"), START);
    driver.run("click Resign; click Yes; click Rematch; wait 90; expect Red to move");
    assert!(driver.center("a1").y < driver.center("h8").y);
    assert_eq!(
        [driver.run("key U").state("plies"), driver.beside("Computer")],
        ["1", "0"],
        "a game with an undo is not counted"
    );
}

#[test]
fn there_are_eight_levels() {
    let mut driver = first_page();
    driver.run("click Computer");
    for level in [4, 5, 6, 7, 8, 1, 2, 3] {
        driver.run(&format!("click Level; expect Level {level} of 8"));
    }
}

#[test]
fn the_question_mark_asks_the_coach() {
    let mut driver = game_from("B:W14,22:B9");
    driver.set_search_nodes(10_000).run("type ?; wait 200; expect The coach plays g3xe5xg7; type ?");
    assert!(!driver.shows("The coach"));
}

#[test]
fn whoever_runs_out_of_time_loses() {
    let mut driver = first_page();
    driver.run("click Options; click Clock; click Close; click Two players; expect 1:00; wait 3500");
    assert_eq!([driver.state("result"), driver.beside("Captures")], ["*", "0"]);
    // The plates name their players with a clock too, as the score does.
    assert_eq!(driver.output("text").matches("Player 1").count(), 2);
    assert_eq!(driver.run("wait 100; expect Black ran out of time").state("result"), "0-1");
}

#[test]
fn a_gamepad_reaches_the_tools() {
    let mut driver = two_players();
    driver.run("key PadX; expect Copy FEN; key PadB; key PadStart; expect Resign; key PadB");
    assert_eq!(driver.enter("c3 d4").run("key PadL2").state("fen"), START);
}

#[test]
fn every_page_and_dialog_fits_all_four_layouts() {
    let pages = [
        "click Computer",
        "click Options; click Square numbers",
        "click Puzzles",
        "click Endings",
        "click Rules",
        "click Rules; click International",
        "click Computer; click Choose an opening",
        "click Study; type c3 d4; key Enter; click Notes",
        "click Rules; click International; click Close; click Two players",
        "click Rules; click International; click Close; click Study",
        "click Study",
        "click Study; click Edit",
        "click Study; click More",
        "click Two players; click More",
        "click Two players; click Draw",
        "click Two players; click Resign; click Yes",
        "click Options; click Square numbers; click Tournament look; click Clock; click Close; click Two players",
    ];
    for steps in pages {
        check_layouts(first_page().run(steps));
    }
}
