//! The countdown, the races, Master and the finesse drill.

use sim::Outcome;

use super::*;
use Command::{Clockwise, Hold, PressLeft, ReleaseLeft};

#[test]
fn a_countdown_shows_the_queue_stops_the_clock_and_charges_a_held_direction() {
    let mut game = TestGame::<Race>::new(&RaceConfig { countdown: true, ..RaceConfig::new(Mode::Sprint) });
    assert_eq!((game.player().piece(), game.player().previews()), (None, &Block::from_letters("SOLTI")[..]));
    assert_eq!(game.try_send(Command::Drop), Err(Refusal::NoBlock));
    game.wait(40).send(&[PressLeft]).wait(50);
    assert_eq!((game.piece().block, game.piece().x, game.player().stats().ticks), (Block::S, 3, 0));
    assert_eq!(game.wait(5).piece().x, 0);
    assert!([3, 2, 1, 0].into_iter().all(|count| game.saw(EventKind::Counted(count))));
}

#[test]
fn both_sides_of_a_duel_wait_for_the_countdown() {
    let mut game = TestGame::<Versus<true>>::new(&VersusConfig::default());
    assert!(game.wait(89).rules.players.iter().all(|player| player.piece().is_none()));
    assert!(game.wait(1).rules.players.iter().all(|player| player.piece().is_some()));
}

#[test]
fn each_sprint_has_its_length_and_its_table_and_a_harder_one_has_none() {
    let daily = RaceConfig { level: 3, rows: 2, ..RaceConfig::new(Mode::Sprint) };
    for (config, tetrises, table) in [
        (RaceConfig::new(Mode::Sprint20), 5, Some("sprint-20")),
        (RaceConfig::new(Mode::Sprint100), 25, Some("sprint-100")),
        (daily, 10, None),
    ] {
        let mut game = TestGame::<Race>::new(&config);
        assert_eq!(game.player().field().stack_height() as u8, config.rows);
        while game.rules.outcome().is_none() {
            game.rules.player.arrange(&[ALMOST; 4], Block::I);
            game.drop_upright_at_the_right();
        }
        let result = game.rules.result(&config);
        assert_eq!(
            (result.figure("tetrises"), result.scores.first().map(|score| score.table.as_str())),
            (tetrises, table)
        );
    }
}

fn master(lines: u32, rows: &[&str], block: Block) -> TestGame<Master> {
    let mut game = TestGame::<Master>::new(&MasterConfig::default());
    game.rules.player.lines = lines;
    game.rules.player.arrange(rows, block);
    game
}

#[test]
fn in_master_a_block_is_always_on_the_stack_and_cannot_skip_a_gap() {
    let mut game = master(0, &["#..#######"; 3], Block::O);
    assert_eq!(game.piece().y, 3);
    assert_eq!(game.tap(Key::Left, 4).piece().cells_text(), "1,0 2,0 1,1 2,1");
}

#[test]
fn masters_delays_shrink_with_the_level() {
    for (lines, lock, entry, clear) in [(0, 30, 15, 20), (50, 20, 12, 18), (140, 11, 9, 10)] {
        let mut game = master(lines, &[], Block::O);
        assert_eq!([game.wait(lock - 1).rules.steps(), game.wait(1).rules.steps()], [0, 1]);
        assert_eq!(
            [game.wait(entry - 1).player().piece().is_some(), game.wait(1).player().piece().is_some()],
            [false, true]
        );
        let mut game = master(lines, &["####..####"], Block::O);
        game.drop();
        assert_eq!(u32::from(game.player().wait().unwrap().ticks_left), entry + clear);
    }
}

#[test]
fn a_turn_and_a_hold_pressed_between_blocks_apply_before_the_block_falls() {
    let mut game = master(0, &[], Block::O);
    game.drop();
    let coming = game.player().previews().to_vec();
    game.send(&[Hold, Clockwise]).wait(15);
    assert_eq!(
        (game.player().held(), game.piece().block, game.piece().facing),
        (Some(coming[0]), coming[1], Facing::Right)
    );
}

#[test]
fn a_wasted_press_comes_with_the_shortest_way() {
    let mut game = classic(&[], Block::L);
    assert_eq!(game.tap(Key::Left, 3).drop().fault, Some(vec![Press::Hold(Key::Left)]));
    assert_eq!(classic(&[], Block::L).tap(Key::Left, 1).drop().fault, None);
}

impl TestGame<Drill> {
    fn place_cleanly(&mut self) {
        let target = self.player().targets().unwrap().target;
        for press in shortest_presses(target, self.player().field(), Turning::KicksAndHalf).unwrap() {
            match press {
                Press::Tap(key) => self.tap(key, 1),
                Press::Hold(key) => self.send(&[key.press()]).wait(30).send(&[key.release()]),
                Press::Turn(turn) => self.send(&[turn.into()]),
            };
        }
        self.drop();
    }
}

#[test]
fn the_finesse_drill_repeats_a_target_until_it_is_clean_and_returns_to_it() {
    let config = crate::drills::finesse(Vec::new());
    let mut game = TestGame::<Drill>::new(&config);
    let targets = |game: &TestGame<Drill>| game.player().targets().unwrap().clone();
    let first = targets(&game).target;
    game.send(&[PressLeft, ReleaseLeft]).tap(Key::Right, 1).place_cleanly();
    assert_eq!((targets(&game).target, targets(&game).weak, targets(&game).done), (first, vec![first], 0));
    game.place_cleanly();
    let mut returns = 0;
    while game.rules.outcome().is_none() {
        returns += u32::from(targets(&game).target == first);
        game.place_cleanly();
    }
    assert_eq!(
        (game.rules.outcome(), returns, targets(&game).weak),
        (Some(Outcome::Won(Seat::FIRST)), 1, Vec::new())
    );
    let result = game.rules.result(&config);
    assert_eq!(
        (result.figure("misses"), result.figure("targets"), result.score("finesse").is_some()),
        (1, 20, true)
    );
}
