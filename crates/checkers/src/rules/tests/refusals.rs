//! Each wrong move has its own message, and changes nothing.

use super::{START, attempt, game, play};
use crate::rules::{Notation, SideNames, Variant};

#[test]
fn each_wrong_move_has_its_own_message_and_marks() {
    let jump = "B:W14,22,32:B1,9";
    let cases = [
        (START, "hello", "Cannot read that move. Type one like c3 d4 or 11-15.", ""),
        (START, "c3 i9", "i9 is off the board. Use a1 to h8, or 1 to 32.", ""),
        (START, "11-33", "33 is off the board. Use a1 to h8, or 1 to 32.", ""),
        (START, "c3 c4", "c4 is a light square. Play on the dark ones.", "c4"),
        (START, "d4 e5", "There is no piece on d4.", "d4"),
        (START, "b6 a5", "b6 is your opponent's piece. It is Black's turn.", "b6"),
        (START, "c3 c5", "c3 to c5 is not diagonal.", "c3 c5"),
        ("B:W32:B11", "c3 f6", "f6 is too far. Step one square, or jump a piece.", "c3 f6"),
        (START, "c3 d4 e5", "e5 is too far. Step one square, or jump a piece.", "c3 e5"),
        ("B:W32:B11", "c3 b2", "Only a king may move backwards.", "c3 b2"),
        (START, "b2 c3", "c3 is already taken.", "c3"),
        (START, "b2 d4", "You cannot jump your own piece on c3.", "c3"),
        (START, "c3 e5", "There is nothing to jump on d4.", "d4"),
        (jump, "g1 h2", "Capture is compulsory: Black must jump g3xe5.", "g3 e5 g7"),
        (jump, "g3 e5 d6", "You must finish the jump with the piece on e5.", "e5 g7"),
    ];
    for (fen, typed, message, marks) in cases {
        let mut tried = game(fen);
        let refusal = attempt(&mut tried, typed).unwrap_err();
        let arrows = refusal.alternatives().into_iter().flat_map(|route| route.squares().to_vec());
        let cells = refusal
            .marks(Variant::American)
            .into_iter()
            .chain(arrows.map(|square| Variant::American.cell(square)));
        let marked: Vec<_> = cells.map(|cell| cell.to_string()).collect();
        assert_eq!((refusal.to_string().as_str(), marked.join(" ").as_str()), (message, marks));
        assert_eq!(tried, game(fen));
    }
}

#[test]
fn in_the_middle_of_a_jump_nothing_else_may_move() {
    let mut game = game("B:W14,22,32:B1,9");
    play(&mut game, "9x18");
    for typed in ["1-5", "18-23", "9x18", "32-27"] {
        assert_eq!(
            attempt(&mut game, typed).unwrap_err().to_string(),
            "You must finish the jump with the piece on e5."
        );
    }
}

#[test]
fn the_tournament_look_calls_the_sides_red_and_white() {
    let refusal = attempt(&mut game("W:W18:B15"), "18-14").unwrap_err();
    assert_eq!(refusal.message(Notation::default()), "Capture is compulsory: Red must jump e5xc3.");
    assert_eq!(
        refusal.message(Notation { names: SideNames::Tournament, ..Notation::default() }),
        "Capture is compulsory: White must jump e5xc3."
    );
}

#[test]
fn a_refusal_names_squares_in_the_chosen_notation() {
    let numbers = Notation { by_numbers: true, ..Notation::default() };
    let message = |fen, typed| attempt(&mut game(fen), typed).unwrap_err().message(numbers);
    assert_eq!(message(START, "d4 e5"), "There is no piece on 15.");
    assert_eq!(message("W:W18:B15", "18-14"), "Capture is compulsory: Red must jump 18x11.");
}
