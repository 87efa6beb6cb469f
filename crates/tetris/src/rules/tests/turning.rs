//! The Super Rotation System.

use super::*;
use Command::{Anticlockwise, Clockwise};

/// A turn's offsets as the published tables give them: moves of the box, after the plain turn.
fn offsets(block: Block, from: Facing, turn: Turn) -> String {
    let [plain, others @ ..] = *kicks(block, from, turn);
    let others = others.iter().filter(|&&kick| kick != plain);
    others.map(|(x, y)| format!("({},{})", x - plain.0, y - plain.1)).collect()
}

#[test]
fn kicks_follow_the_published_tables_and_the_reverse_turn_negates_them() {
    use Block::*;
    let common = [
        "(-1,0)(-1,1)(0,-2)(-1,-2)",
        "(1,0)(1,-1)(0,2)(1,2)",
        "(1,0)(1,1)(0,-2)(1,-2)",
        "(-1,0)(-1,-1)(0,2)(-1,2)",
    ];
    let long = [
        "(-2,0)(1,0)(-2,-1)(1,2)",
        "(-1,0)(2,0)(-1,2)(2,-1)",
        "(2,0)(-1,0)(2,1)(-1,-2)",
        "(1,0)(-2,0)(1,-2)(-2,1)",
    ];
    let corner = ["(-1,0)(1,0)", "(0,1)(0,-1)", "(1,0)(-1,0)", "(0,-1)(0,1)"];
    for (blocks, table) in [(&[J, L, S, T, Z, Straight][..], common), (&[I], long), (&[Corner], corner)] {
        for &block in blocks {
            assert_eq!(Facing::ALL.map(|from| offsets(block, from, Turn::Clockwise)), table);
            for from in Facing::ALL {
                let back = kicks(block, Turn::Clockwise.of(from), Turn::Anticlockwise);
                assert_eq!(back.map(|(x, y)| (-x, -y)), *kicks(block, from, Turn::Clockwise));
            }
        }
    }
}

#[test]
fn each_block_turns_about_its_own_centre() {
    let turned = |block| classic(&[], block).send(&[Clockwise]).piece().cells_text();
    assert_eq!(turned(Block::I), "5,17 5,18 5,19 5,20");
    assert_eq!(turned(Block::O), "4,18 5,18 4,19 5,19");
    assert_eq!(turned(Block::T), "4,17 4,18 5,18 4,19");
    assert_eq!(turned(Block::Straight), "4,18 4,19 4,20");
    assert_eq!(turned(Block::Corner), "4,18 4,19 5,19");
}

#[test]
fn four_turns_either_way_change_nothing() {
    for block in Block::ALL {
        for command in [Clockwise, Anticlockwise] {
            let mut game = classic(&[], block);
            assert_eq!(game.piece(), game.send(&[command; 4]).piece());
        }
    }
}

#[test]
fn a_block_kicks_off_a_wall_and_off_the_floor() {
    let mut game = classic(&[], Block::I);
    game.send(&[Clockwise]).tap(Key::Left, 9).send(&[Anticlockwise]);
    assert_eq!(game.piece().cells_text(), "0,19 1,19 2,19 3,19");
    assert_eq!(game.land().send(&[Clockwise]).piece().cells_text(), "3,0 3,1 3,2 3,3");
}

#[test]
fn a_turn_with_no_room_does_nothing() {
    let mut game = classic(&[ALMOST; 8], Block::I);
    let before = game.send(&[Clockwise]).tap(Key::Right, 4).land().piece();
    assert!(!game.saw(EventKind::Blocked));
    assert_eq!(game.send(&[Clockwise]).piece(), before);
    assert!(game.saw(EventKind::Blocked));
}

#[test]
fn a_half_turn_is_two_quarter_turns_and_steps_off_the_floor() {
    let (mut half, mut quarters) = (modern(Mode::Practice), modern(Mode::Practice));
    for block in Block::ALL {
        half.rules.player.arrange(&[], block);
        quarters.rules.player.arrange(&[], block);
        assert_eq!(half.send(&[Command::HalfTurn]).piece(), quarters.send(&[Clockwise; 2]).piece());
    }
    half.rules.player.arrange(&[], Block::T);
    assert_eq!(half.land().send(&[Command::HalfTurn]).piece().cells_text(), "4,0 3,1 4,1 5,1");
}
