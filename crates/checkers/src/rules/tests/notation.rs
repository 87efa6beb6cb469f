//! Squares, typed moves and FEN.

use super::read_move;
use super::{START, position};
use crate::rules::Variant;
use crate::rules::{FenError, Notation, Position, Refusal, Square};

#[test]
fn squares_are_numbered_from_blacks_double_corner() {
    let names = [1, 2, 3, 4, 5, 11, 15, 29, 32]
        .map(|number| Variant::American.cell(Square::numbered(number).unwrap()).to_string());
    assert_eq!(names, ["g1", "e1", "c1", "a1", "h2", "c3", "d4", "h8", "b8"]);
    for variant in Variant::ALL {
        for square in variant.squares() {
            assert_eq!(variant.square(variant.cell(square)), Some(square));
            assert_eq!(variant.square_of_bit(variant.bit(square)), square);
        }
    }
}

#[test]
fn every_way_of_typing_a_move_means_the_same() {
    for typed in
        ["c3 d4", "C3-D4", "c3d4", "c3 to d4", "11-15", " 11 15 ", "c3 TO d4", "11–15", "c3 - 15", "11x15"]
    {
        assert_eq!(read_move(typed).unwrap().jumping(false).to_string(), "11-15", "{typed}");
    }
    assert_eq!(read_move("c3xe5").unwrap().to_string(), "11x18");
    assert_eq!(Notation::default().route(read_move("9X18x25").unwrap()), "g3xe5xg7");
}

#[test]
fn text_that_is_not_two_or_more_squares_is_unreadable() {
    for typed in ["", "c3", "c3-", "hello", "c3 d4 please", "1115", "-11-15", "é3 d4", &"1-".repeat(30)[..59]]
    {
        assert_eq!(read_move(typed), Err(Refusal::Unreadable), "{typed}");
    }
}

#[test]
fn a_fen_is_written_with_its_squares_ascending() {
    assert_eq!(position(START), Position::START);
    assert_eq!(position("B:B2,1:WK22,21").to_string(), "B:W21,K22:B1,2");
    assert_eq!(position("W:W:BK5").to_string(), "W:W:BK5");
}

#[test]
fn a_fen_reads_the_same_however_it_is_dressed() {
    let forms = [
        "W:WK1-3,21:B9,10.",
        "\u{feff} w:b10,9:w21,k3,k2,k1\r\n",
        "[FEN \"W:WK1,K2,K3,21:B9-10\"]",
        "W : W K1-3, 21, : B 9, 10",
        "W:WK1-3,21:B9,10:H0:F12",
        "W:WKg1,Ke1,KC1,h6:Bg3,e3",
    ];
    for fen in forms {
        assert_eq!(position(fen).to_string(), "W:WK1,K2,K3,21:B9,10", "{fen}");
    }
}

#[test]
fn a_man_on_its_far_row_stays_a_man_and_cannot_move() {
    let stranded = position("W:W1:B12");
    assert_eq!(stranded.to_string(), "W:W1:B12");
    assert!(stranded.has_stranded_man() && !stranded.can_move());
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    let cases = [
        ("", FenError::NoTurn),
        ("W21:B1", FenError::NoTurn),
        ("W::.", FenError::Lists),
        ("B:W21", FenError::Lists),
        ("B:W21:W22:B1", FenError::Lists),
        ("B:W33:B1", FenError::OffBoard(33, 32)),
        ("B:W21:B0", FenError::OffBoard(0, 32)),
        ("B:W21:B5-1", FenError::Item("5-1".into())),
        ("B:WQ21:B1", FenError::Item("Q21".into())),
        ("B:W12:B12", FenError::Crowded("12".into())),
        ("B:Wc4:Ba1", FenError::Light("c4".into())),
        (&"B".repeat(5000), FenError::TooLong),
    ];
    for (fen, error) in cases {
        assert_eq!(fen.parse::<Position>(), Err(error), "{fen}");
    }
}
