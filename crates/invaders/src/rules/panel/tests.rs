//! The panel's rules, to the tick.

use super::*;
use crate::rules::testing::TestRun;

fn playing(level: u32) -> TestRun<Panel> {
    TestRun::after(ANNOUNCE_TICKS, &Solo { level, ..Solo::default() }, 1)
}

fn strengths(panel: &Panel) -> String {
    panel.report().get("strengths").unwrap().to_owned()
}

fn dealt(level: u32, seed: u64) -> String {
    strengths(&Panel::new(&Solo { level, ..Solo::default() }, seed).unwrap())
}

#[test]
fn the_first_four_levels_are_designed() {
    let levels = ["1111111100000000", "1212121221212121", "1234512345123451", "5454545423232323"];
    assert_eq!([1, 2, 3, 4].map(|level| dealt(level, 7)), levels);
}

#[test]
fn a_seed_always_deals_the_same_random_level() {
    assert_eq!([dealt(5, 1), dealt(5, 2)], ["6616257411731312", "6453463647455774"]);
}

#[test]
fn each_random_level_differs_from_the_last() {
    let mut test = playing(5);
    let first = test.run.wall;
    test.run.wall.strengths = [0; 16];
    test.wait(1);
    assert_eq!(test.run.level, 6);
    assert_ne!(test.run.wall, first);
    assert!(test.run.wall.strengths.iter().all(|strength| (1..=7).contains(strength)));
}

#[test]
fn an_invader_has_dark_upper_corners_two_feet_and_two_eyes() {
    let wall = playing(1).run.wall;
    let light =
        |x, y| wall.light_at(x, y).map_or('.', |(_, light)| if light == Light::Eye { 'o' } else { '#' });
    let picture: Vec<String> = (0..5).map(|y| (4..8).map(|x| light(x, y)).collect()).collect();
    assert_eq!(picture, [".##.", "#oo#", "####", "#..#", "...."]);
}

#[test]
fn an_announcement_lasts_a_second_and_three_quarters_and_nothing_is_fired_in_it() {
    let mut test = TestRun::<Panel>::after(0, &Solo::default(), 1);
    test.fire();
    assert_eq!(test.wait_for(|run| run.clock.phase == Phase::Play), 104);
    test.wait(5);
    assert_eq!(test.events, [Event::Started]);
}

#[test]
fn the_rows_sink_a_cell_every_three_seconds_firing_or_not() {
    for firing in [false, true] {
        let mut test = playing(4);
        test.send(Command::Fire(firing));
        assert_eq!([1, 2, 3].map(|top| test.wait_for(|run| run.wall.top == top)), [180; 3]);
    }
}

#[test]
fn the_pointer_is_the_barrels_column_and_the_cannon_rests_with_it() {
    let mut test = playing(1);
    for (asked, column) in [(0, 0), (31, 31), (7, 7), (-4, 0), (900, 31)] {
        test.send(Command::GoTo(asked));
        assert_eq!(test.run.cannon, column);
        assert_eq!(test.watch(30, |run| run.cannon), [column; 30]);
    }
    assert_eq!(test.run.cannon_cells().collect::<Vec<_>>(), [(31, 14), (30, 15), (31, 15)]);
}

#[test]
fn an_arrow_moves_a_column_at_once_and_after_ten_ticks_one_every_three() {
    let mut test = playing(1);
    test.send(Command::Right(true));
    let expected = [[17; 10].as_slice(), &[18; 3], &[19; 3], &[20]].concat();
    assert_eq!(test.watch(17, |run| run.cannon), expected);
    test.send(Command::Right(false));
    assert_eq!(test.watch(20, |run| run.cannon), [20; 20]);
}

#[test]
fn of_two_held_arrows_the_later_wins() {
    let mut test = playing(1);
    test.send(Command::Right(true));
    test.wait(5);
    test.send(Command::Left(true));
    test.wait(11);
    assert_eq!(test.run.cannon, 15);
}

#[test]
fn the_ball_keeps_its_column_and_climbs_a_cell_every_two_ticks_until_it_leaves_the_top() {
    let mut test = playing(1);
    test.run.wall.strengths[4] = 0;
    test.fire();
    assert_eq!(test.run.report().get("ball"), Some("16,13"));
    test.send(Command::GoTo(3));
    let path: Vec<_> = (1..=28).map(|tick| (tick < 28).then_some((16, 13 - tick / 2))).collect();
    assert_eq!(test.watch(28, |run| run.ball.map(|ball| (ball.x, ball.y))), path);
    assert_eq!(test.events, [Event::Fired, Event::Missed]);
}

#[test]
fn a_press_in_flight_does_nothing() {
    let mut test = playing(1);
    test.fire();
    test.wait(4);
    test.fire();
    test.wait(60);
    assert_eq!((test.run.shots, test.run.ball), (1, None));
}

#[test]
fn a_tap_shorter_than_a_tick_fires() {
    let mut test = playing(1);
    test.send(Command::Fire(true));
    test.send(Command::Fire(false));
    test.wait(1);
    assert_eq!(test.events, [Event::Fired]);
}

#[test]
fn with_the_button_held_the_next_ball_leaves_at_once() {
    let mut test = playing(4);
    test.send(Command::Fire(true));
    assert_eq!(test.watch(100, |run| run.ball.is_some()), [true; 100]);
    assert_eq!(test.run.shots, test.run.hits() + 1);
}

#[test]
fn a_hit_takes_one_strength_and_scores_ten() {
    let mut test = playing(4);
    for expected in ["5454545423231323", "5454545423230323", "5454445423230323"] {
        test.fire();
        test.wait_for(|run| run.ball.is_none());
        assert_eq!(strengths(&test.run), expected);
    }
    assert_eq!(test.run.score, 30);
}

#[test]
fn a_ball_hits_exactly_once_whenever_the_row_steps_down() {
    for column in 16..20 {
        for wait in DESCENT_TICKS - 30..=DESCENT_TICKS {
            let mut test = playing(4);
            test.send(Command::GoTo(column));
            test.wait(wait);
            test.fire();
            test.wait(30);
            assert_eq!(strengths(&test.run), "5454545423231323", "column {column}, tick {wait}");
        }
    }
}

#[test]
fn the_level_ends_with_the_last_invader_and_no_ball_carries_over() {
    let mut test = playing(1);
    test.run.wall.strengths = [0; 16];
    test.run.wall.strengths[4] = 1;
    test.send(Command::Fire(true));
    test.wait_for(|run| run.score == 10);
    let Panel { level, cleared, ball, clock, .. } = test.run;
    assert_eq!((level, cleared, ball, clock), (2, 1, None, Clock::start(Phase::Announce)));
}

#[test]
fn a_life_is_lost_to_a_foot_on_the_barrel_or_to_the_bottom_row() {
    for (column, descents) in [(16, 11), (17, 12)] {
        let mut test = playing(1);
        test.send(Command::GoTo(column));
        assert_eq!(test.wait_for(|run| run.lives == 2), descents * DESCENT_TICKS);
    }
}

#[test]
fn a_death_restores_the_level_as_it_was_dealt() {
    let mut test = playing(9);
    let dealt = test.run.wall;
    test.send(Command::Fire(true));
    test.wait_for(|run| run.lives == 2);
    assert!(test.run.score > 0);
    assert_eq!((test.run.wall, test.run.ball, test.run.clock.phase), (dealt, None, Phase::Announce));
}

#[test]
fn game_over_stands_for_two_seconds_and_then_commands_are_refused() {
    let mut test = playing(2);
    test.wait_for(|run| run.lives == 0);
    assert_eq!(test.run.report().get("over"), Some("true"));
    assert_eq!(test.wait_for(|run| run.outcome().is_some()), 120);
    assert_eq!(test.run.apply(Seat::FIRST, Command::Fire(true), &mut Vec::new()), Err(Refusal::Over));
}

#[test]
fn level_zero_and_a_second_seat_are_refused() {
    let refusal = Panel::new(&Solo { level: 0, ..Solo::default() }, 1).unwrap_err();
    assert_eq!(refusal.to_string(), "there is no level 0: choose one from 1 to 9999");
    let refusal = playing(1).run.apply(Seat::SECOND, Command::Fire(true), &mut Vec::new());
    assert_eq!(refusal, Err(Refusal::NoSuchSeat));
}
