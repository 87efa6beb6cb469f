//! The console's rules, a test for each.

use sim::{Outcome, Rng};

use super::*;
use Command::{
    Anticlockwise, Clockwise, PressDown, PressLeft, PressRight, ReleaseDown, ReleaseLeft, ReleaseRight,
};

fn retro(level: u8, rows: &[&str], block: Block) -> TestGame<Retro> {
    let mut game = TestGame::<Retro>::new(&RetroConfig { level, ai: false });
    game.rules.player.arrange(rows, block);
    game
}

impl TestGame<Retro> {
    /// The ticks until something has changed.
    fn ticks_until(&mut self, has_changed: impl Fn(&Player) -> bool) -> u32 {
        (1..2000).find(|_| has_changed(self.wait(1).player())).unwrap()
    }

    fn ticks_to_shift(&mut self) -> u32 {
        let x = self.piece().x;
        self.ticks_until(|player| player.falling().piece.x != x)
    }

    fn ticks_to_fall(&mut self) -> u32 {
        let y = self.piece().y;
        self.ticks_until(|player| player.falling().piece.y != y)
    }

    fn lock(&mut self) -> &mut Self {
        self.ticks_until(|player| player.piece().is_none());
        self
    }

    fn ticks_to_enter(&mut self) -> u32 {
        self.ticks_until(|player| player.piece().is_some())
    }

    /// Stands the I in the rightmost column.
    fn stand_at_the_right(&mut self) -> &mut Self {
        self.send(&[Clockwise]);
        for _ in 0..4 {
            self.tap(Key::Right, 1).wait(1);
        }
        self
    }
}

#[test]
fn a_row_takes_the_levels_frames() {
    let frames = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2];
    for (level, frames) in (0..).zip(frames) {
        let mut game = retro(level, &[], Block::T);
        assert_eq!([game.ticks_to_fall(), game.ticks_to_fall()], [frames; 2]);
    }
    assert_eq!([28, 29, 200].map(console::row_ticks), [2, 1, 1]);
}

#[test]
fn a_frame_shifts_then_turns_then_falls() {
    // The upright I has no room to turn beside the wall until it has shifted, although the turn is pressed first.
    let mut game = retro(19, &[], Block::I);
    game.stand_at_the_right().wait(1);
    let before = game.piece();
    assert_eq!(game.send(&[Clockwise, PressLeft]).piece(), before);
    assert_eq!(game.wait(1).piece(), Piece { facing: Facing::Down, x: 6, y: before.y, block: Block::I });
}

#[test]
fn a_held_direction_repeats_after_16_frames_and_then_every_6_and_right_wins() {
    let mut game = retro(0, &[], Block::O);
    game.send(&[PressLeft]);
    assert_eq!([(); 4].map(|()| game.ticks_to_shift()), [1, 16, 6, 6]);
    assert_eq!(retro(0, &[], Block::O).send(&[PressRight, PressLeft]).wait(1).piece().x, 5);
}

#[test]
fn a_blocked_shift_charges_the_repeat() {
    // The tower blocks the T until it has turned, and then it moves on the very next frame.
    let mut game = retro(0, &["...#......"; 20], Block::T);
    assert_eq!(game.send(&[PressLeft]).wait(2).piece().x, 4);
    assert_eq!(game.send(&[Anticlockwise]).wait(1).piece().x, 5);
    assert_eq!(game.ticks_to_shift(), 1);
}

#[test]
fn the_charge_outlasts_a_block_can_change_direction_between_blocks_and_is_frozen_by_down() {
    let mut game = retro(19, &[], Block::O);
    game.send(&[PressLeft]).lock().send(&[ReleaseLeft, PressRight]).ticks_to_enter();
    let x = game.piece().x;
    assert_eq!(game.wait(1).piece().x, x + 1);
    assert_eq!(game.send(&[PressDown]).wait(10).piece().x, x + 1);
    assert_eq!(game.send(&[ReleaseDown]).ticks_to_shift(), 6);
}

#[test]
fn a_soft_drop_starts_on_the_third_frame_and_needs_a_fresh_press_of_down_alone() {
    let mut game = retro(0, &[], Block::O);
    game.send(&[PressDown]);
    assert_eq!([(); 3].map(|()| game.ticks_to_fall()), [3, 2, 2]);
    game.send(&[PressRight]).wait(1).send(&[ReleaseRight]);
    assert_eq!(game.ticks_to_fall(), 47);
    game.send(&[ReleaseDown, PressDown]).lock().ticks_to_enter();
    assert_eq!(game.ticks_to_fall(), 48);
}

#[test]
fn the_first_block_hangs_for_96_frames_unless_down_is_pressed() {
    let fresh = || TestGame::<Retro>::new(&RetroConfig { level: 19, ai: false });
    assert_eq!(fresh().ticks_to_fall(), 97);
    assert_eq!(fresh().wait(10).send(&[PressDown]).ticks_to_fall(), 2);
}

#[test]
fn blocks_have_the_consoles_facings_round_its_pivot() {
    // As the console has them: right and down from the pivot, which is at column 5 of the top row.
    let facings: [(Block, &[[Cell; 4]]); 7] = [
        (
            Block::T,
            &[
                [(-1, 0), (0, 0), (1, 0), (0, 1)],
                [(0, -1), (-1, 0), (0, 0), (0, 1)],
                [(0, -1), (-1, 0), (0, 0), (1, 0)],
                [(0, -1), (0, 0), (1, 0), (0, 1)],
            ],
        ),
        (
            Block::J,
            &[
                [(-1, 0), (0, 0), (1, 0), (1, 1)],
                [(0, -1), (0, 0), (-1, 1), (0, 1)],
                [(-1, -1), (-1, 0), (0, 0), (1, 0)],
                [(0, -1), (1, -1), (0, 0), (0, 1)],
            ],
        ),
        (
            Block::L,
            &[
                [(-1, 0), (0, 0), (1, 0), (-1, 1)],
                [(-1, -1), (0, -1), (0, 0), (0, 1)],
                [(1, -1), (-1, 0), (0, 0), (1, 0)],
                [(0, -1), (0, 0), (0, 1), (1, 1)],
            ],
        ),
        (Block::Z, &[[(-1, 0), (0, 0), (0, 1), (1, 1)], [(1, -1), (0, 0), (1, 0), (0, 1)]]),
        (Block::S, &[[(0, 0), (1, 0), (-1, 1), (0, 1)], [(0, -1), (0, 0), (1, 0), (1, 1)]]),
        (Block::I, &[[(-2, 0), (-1, 0), (0, 0), (1, 0)], [(0, -2), (0, -1), (0, 0), (0, 1)]]),
        (Block::O, &[[(-1, 0), (0, 0), (-1, 1), (0, 1)]]),
    ];
    for (block, facings) in facings {
        for (command, step) in [(Clockwise, 1), (Anticlockwise, 3)] {
            let mut game = retro(0, &[], block);
            for turns in 0..5 {
                let cells = facings[turns * step % facings.len()].map(|(x, y)| (5 + x, 19 - y));
                assert_eq!(Some(game.piece().plain()), Piece::covering(block, &cells), "{block:?} {turns}");
                game.send(&[command]).wait(1);
            }
        }
    }
}

#[test]
fn clockwise_wins_a_blocked_turn_does_nothing_and_there_is_no_hold_or_hard_drop() {
    assert_eq!(
        retro(0, &[], Block::T).send(&[Clockwise, Anticlockwise]).wait(1).piece().facing,
        Facing::Left
    );
    let mut game = retro(0, &[], Block::I);
    let upright = game.stand_at_the_right().piece();
    assert_eq!(game.send(&[Clockwise]).wait(1).piece(), upright);
    for command in [Command::Hold, Command::Drop, Command::HalfTurn] {
        assert_eq!(game.try_send(command), Err(Refusal::NotInMode));
    }
}

#[test]
fn a_block_locks_on_its_first_blocked_step_and_moving_buys_no_time() {
    let mut game = retro(0, &["####.#####"; 18], Block::O);
    assert_eq!(game.wait(20).tap(Key::Left, 1).wait(27).rules.steps(), 0);
    assert_eq!(game.wait(1).rules.steps(), 1);
}

#[test]
fn the_entry_delay_grows_with_the_pivots_row() {
    for (stack, frames) in
        [(0, 10), (1, 12), (4, 12), (5, 14), (8, 14), (9, 16), (12, 16), (13, 18), (16, 18)]
    {
        let mut game = retro(19, &vec!["....##...."; stack], Block::O);
        assert_eq!(game.lock().rules.report().get("piece"), Some(""));
        assert_eq!(game.ticks_to_enter(), frames, "on {stack} rows");
    }
}

#[test]
fn a_clear_adds_17_to_20_frames_and_ends_on_a_multiple_of_four() {
    let mut delays = Vec::new();
    for offset in 0..4 {
        let mut game = retro(19, &[], Block::O);
        game.wait(offset).rules.player.arrange(&["####..####"], Block::O);
        let locked = game.lock().player().stats().ticks - 1;
        let delay = game.ticks_to_enter() - 10;
        assert_eq!((locked + delay) % 4, 0);
        delays.push(delay);
    }
    delays.sort_unstable();
    assert_eq!(delays, [17, 18, 19, 20]);
}

#[test]
fn lines_score_at_the_level_after_the_clear_up_to_999_999() {
    for (lines, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        assert_eq!(
            retro(9, &vec![ALMOST; lines], Block::I).stand_at_the_right().lock().player().score(),
            10 * points
        );
    }
    for (score, after) in [(0, 2400), (999_000, 999_999)] {
        let mut game = retro(0, &[ALMOST; 4], Block::I);
        (game.rules.player.lines, game.rules.player.score) = (8, score);
        assert_eq!(game.stand_at_the_right().lock().player().score(), after);
    }
}

#[test]
fn the_last_unbroken_soft_drop_scores_a_point_a_row() {
    assert_eq!(retro(0, &[], Block::O).send(&[PressDown]).lock().player().score(), 18);
    let mut game = retro(0, &[], Block::O);
    assert_eq!(game.send(&[PressDown]).wait(21).send(&[ReleaseDown]).wait(1).piece().y, 8);
    assert_eq!(game.send(&[PressDown]).lock().player().score(), 8);
}

#[test]
fn the_game_ends_only_when_a_block_locks_over_the_stack() {
    let tower = ["....#....."; 20];
    assert_eq!(retro(0, &tower, Block::O).wait(47).rules.outcome(), None);
    assert_eq!(retro(0, &tower, Block::O).wait(48).rules.outcome(), Some(Outcome::Over));
    assert_eq!(retro(0, &tower, Block::O).tap(Key::Right, 1).wait(100).rules.outcome(), None);
    let mut above = retro(0, &[".....#...."; 18], Block::I);
    assert_eq!(
        (above.send(&[Clockwise]).lock().rules.outcome(), above.player().field().stack_height()),
        (None, 22)
    );
}

#[test]
fn the_first_level_up_depends_on_the_start_and_the_rest_come_every_ten_lines() {
    for (start, lines) in [(0, 10), (8, 90), (9, 100), (15, 100), (16, 110), (17, 120), (18, 130), (19, 140)]
    {
        let levels = [lines - 1, lines, lines + 9, lines + 10].map(|lines| console::level(start, lines));
        assert_eq!(levels, [start, start + 1, start + 1, start + 2]);
    }
}

#[test]
fn pairs_of_blocks_come_with_the_consoles_odds() {
    const DEALS: u32 = 64_000;
    let mut rng = Rng::new(1);
    for &first in Block::set(false) {
        let mut counts = [0_u32; 7];
        for _ in 0..DEALS {
            counts[console::deal(Some(first), &mut rng) as usize] += 1;
        }
        for (&second, count) in Block::set(false).iter().zip(counts) {
            let pair = format!("{}{}", first.letter(), second.letter());
            let in_64 = match pair.as_str() {
                "OO" | "SS" => 4,
                "TZ" | "JT" | "ZJ" | "LT" | "IS" => 12,
                _ if first == second => 2,
                _ => 10,
            };
            assert!(count.abs_diff(in_64 * DEALS / 64) < 400, "{pair}: {count}");
        }
    }
}
