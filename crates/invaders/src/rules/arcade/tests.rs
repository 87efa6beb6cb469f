//! The cabinet's figures, part by part.

use super::*;
use crate::rules::testing::TestRun;

fn playing(level: u32) -> TestRun<Arcade> {
    TestRun::after(ANNOUNCE_TICKS, &Solo { level, ..Solo::default() }, 1)
}

fn rack_of(aliens: usize) -> Rack {
    let mut rack = Rack::new(1);
    rack.aliens.truncate(aliens);
    rack
}

/// Lets ticks pass in which the rack stands still and no bomb lasts.
fn wait_in_peace(test: &mut TestRun<Arcade>, ticks: u32) {
    for _ in 0..ticks {
        test.run.rack.halt = HALT_TICKS;
        test.wait(1);
        test.run.bombs.clear();
    }
}

/// Puts a shot just under a target, and lets it strike.
fn shoot(test: &mut TestRun<Arcade>, target: Rect) {
    test.run.shot = Some(Rect::new(target.middle_x(), target.bottom(), 1, 4));
    wait_in_peace(test, 1);
}

fn bomb_at(x: i32, y: i32) -> Bomb {
    Bomb { kind: BombKind::Aimed, rect: Rect::around(x, y, BOMB_SIZE), steps: 0 }
}

fn pixels(shield: &Shield) -> u32 {
    shield.rows.iter().map(|row| row.count_ones()).sum()
}

#[test]
fn the_rack_is_five_by_eleven_at_a_pitch_of_sixteen_from_x_24() {
    let places: Vec<_> = Rack::new(1).aliens.iter().map(|alien| (alien.x, alien.height)).collect();
    let grid: Vec<_> = (0..55).map(|n| (24 + n % 11 * 16, 120 + n / 11 * 16)).collect();
    assert_eq!(places, grid);
}

#[test]
fn one_alien_moves_two_pixels_on_each_tick() {
    let mut test = playing(1);
    for tick in 0..120 {
        let mut expected = test.run.rack.aliens.clone();
        let mover = &mut expected[tick % 55];
        (mover.x, mover.pose) = (mover.x + 2, !mover.pose);
        test.wait(1);
        assert_eq!(test.run.rack.aliens, expected);
    }
}

#[test]
fn the_last_alien_is_faster_going_right_and_drops_eight_at_x_213_and_9() {
    let mut rack = rack_of(1);
    let mut turns = Vec::new();
    while turns.len() < 2 {
        let before = rack.aliens[0];
        rack.advance();
        let after = rack.aliens[0];
        assert_eq!(after.x - before.x, if rack.heading_right { 3 } else { -2 });
        if after.height != before.height {
            turns.push((before.rect(), before.height - after.height));
        }
    }
    assert!((213..216).contains(&(turns[0].0.right() - 1)) && (8..=9).contains(&turns[1].0.x), "{turns:?}");
    assert_eq!((turns[0].1, turns[1].1), (8, 8));
}

#[test]
fn the_rack_halts_sixteen_ticks_for_a_kill_and_skips_nobody() {
    let mut rack = Rack::new(1);
    for _ in 0..5 {
        rack.advance();
    }
    assert!(rack.kill(rack.aliens[2].rect()).is_some());
    assert_eq!((0..16).filter_map(|_| rack.advance()).count(), 0);
    assert_eq!(rack.advance().map(|index| rack.aliens[index].column), Some(5));
}

#[test]
fn the_rows_are_worth_10_10_20_20_30_from_the_bottom() {
    let mut test = playing(1);
    let gains = [(); 5].map(|()| {
        let (before, target) = (test.run.score, test.run.rack.lowest_in(3).unwrap());
        shoot(&mut test, target.rect());
        test.run.score - before
    });
    assert_eq!(gains, [10, 10, 20, 20, 30]);
}

#[test]
fn waves_start_lower_and_the_tenth_starts_where_the_second_did() {
    let heights: Vec<_> = (1..=18).map(|wave| Rack::new(wave).aliens[0].height).collect();
    assert_eq!(heights, [120, 96, 80, 72, 72, 72, 64, 64, 64, 96, 80, 72, 72, 72, 64, 64, 64, 96]);
}

#[test]
fn an_alien_below_forty_ends_the_game() {
    let mut test = playing(1);
    test.run.rack = rack_of(1);
    while test.run.clock.phase == Phase::Play {
        test.run.bombs.clear();
        test.run.cannon = if test.run.rack.aliens[0].x < 100 { 200 } else { 20 };
        test.wait(1);
    }
    assert_eq!((test.run.rack.aliens[0].height, test.run.lives), (32, 0));
    assert!(test.events.ends_with(&[Event::Landed, Event::GameOver]));
}

#[test]
fn the_cannon_stands_at_height_32_and_moves_a_pixel_a_tick_by_key_or_goal() {
    let mut test = playing(1);
    assert_eq!(HEIGHT - test.run.cannon_rect().bottom(), 32);
    test.send(Command::Right(true));
    assert_eq!(test.watch(3, |run| run.cannon), [25, 26, 27]);
    test.send(Command::Right(false));
    test.send(Command::GoTo(24));
    assert_eq!(test.watch(5, |run| run.cannon), [26, 25, 24, 24, 24]);
    test.send(Command::GoTo(i16::MIN));
    test.wait(12);
    assert_eq!(test.run.cannon, CANNON_RANGE.0);
}

#[test]
fn one_shot_climbs_four_pixels_a_tick_and_each_needs_a_fresh_press() {
    let mut test = playing(1);
    test.run.cannon = 16;
    test.fire();
    let start = test.run.shot.unwrap().y;
    test.send(Command::Fire(true));
    assert_eq!(test.watch(3, |run| start - run.shot.unwrap().y), [4, 8, 12]);
    wait_in_peace(&mut test, 100);
    assert_eq!((test.run.shots, test.run.shot), (1, None));
}

#[test]
fn there_are_three_lives_and_one_more_at_1500() {
    let mut test = playing(1);
    test.run.score = 1480;
    let lives = [(); 3].map(|()| {
        let target = test.run.rack.aliens[0].rect();
        shoot(&mut test, target);
        test.run.lives
    });
    assert_eq!(lives, [3, 4, 4]);
}

#[test]
fn a_bomb_on_the_cannon_takes_a_life_and_the_rack_waits() {
    let mut test = playing(1);
    test.run.bombs = vec![bomb_at(24, 200)];
    test.wait_for(|run| run.clock.phase == Phase::Dying);
    let rack = test.run.rack.clone();
    test.wait_for(|run| run.clock.phase == Phase::Play);
    assert_eq!((test.run.lives, &test.run.rack), (2, &rack));
}

#[test]
fn one_bomb_is_aimed_and_two_visit_every_column_under_its_lowest_alien() {
    let (mut bay, mut rack) = (BombSchedule::new(1), Rack::new(1));
    rack.aliens.remove(4);
    let mut columns = [const { Vec::new() }; 3];
    for _ in 0..33 {
        let kind = bay.next_turn();
        let bomb = bay.release(&rack, 99).unwrap().rect;
        let column = (bomb.x - 24) / 16;
        assert_eq!(bomb.y, rack.lowest_in(column as u8).unwrap().rect().bottom());
        columns[kind as usize].push(column);
    }
    for columns in &mut columns {
        columns.sort_unstable();
    }
    assert_eq!(columns, [vec![4; 11], (0..11).collect(), (0..11).collect()]);
}

#[test]
fn the_seed_sets_where_the_cycling_bombs_start() {
    let first_dart = |seed| {
        let mut bay = BombSchedule::new(seed);
        while bay.next_turn() != BombKind::Dart {}
        (bay.release(&Rack::new(1), 0).unwrap().rect.x - 24) / 16
    };
    assert_eq!([1, 2, 3, 4].map(first_dart), [1, 1, 4, 0]);
}

#[test]
fn bombs_fall_four_pixels_every_third_tick_and_five_from_eight_aliens() {
    for (aliens, stride) in [(9, 4), (8, 5)] {
        let mut test = playing(1);
        (test.run.rack, test.run.bombs) = (rack_of(aliens), vec![bomb_at(220, 53)]);
        let fallen = test.watch(7, |run| run.bombs[0].rect.y - 50);
        assert_eq!(fallen, [1, 1, 1, 2, 2, 2, 3].map(|steps| steps * stride));
    }
}

#[test]
fn a_new_bomb_waits_for_the_steps_that_the_score_sets() {
    let edges =
        [(0, 48), (290, 48), (300, 16), (1090, 16), (1100, 11), (2090, 11), (2100, 8), (3090, 8), (3100, 7)];
    for (score, steps) in edges {
        let mut test = playing(1);
        (test.run.score, test.run.bombs) = (score, vec![bomb_at(220, 10)]);
        test.wait_for(|run| run.bombs.len() == 2);
        assert_eq!(test.run.bombs[0].steps, steps, "at {score} points");
    }
}

#[test]
fn a_shot_and_a_bomb_that_meet_both_burst() {
    for y in 100..116 {
        let mut test = playing(1);
        (test.run.cannon, test.run.bombs) = (16, vec![bomb_at(16, y)]);
        test.fire();
        test.wait_for(|run| run.shot.is_none());
        assert_eq!(test.count(|event| matches!(event, Event::Burst { on: Obstacle::EachOther, .. })), 1);
        assert!(test.run.bombs.iter().all(|bomb| bomb.rect.middle_x() != 16));
    }
}

#[test]
fn four_shields_stand_at_height_48_and_are_new_each_wave() {
    let mut test = playing(1);
    let expected = [32, 77, 122, 167].map(|x| Rect::new(x, 256 - 48 - 16, 22, 16));
    assert_eq!(test.run.shields.map(|shield| shield.rect()), expected);
    test.run.shields[1].rows = [0; 16];
    test.run.rack.aliens.clear();
    test.wait(1);
    assert_eq!((test.run.wave, test.run.cleared, test.run.shields), (2, 1, Shield::all()));
}

#[test]
fn no_shot_passes_through_a_shield_until_it_has_dug_a_way() {
    for x in 32..54 {
        let mut test = playing(1);
        test.run.cannon = x;
        while test.run.shields[0].rows_touching(Rect::new(x, 0, 1, HEIGHT)).next().is_some() {
            let before = pixels(&test.run.shields[0]);
            test.fire();
            wait_in_peace(&mut test, 8);
            assert_eq!(test.run.shot, None);
            assert!((1..=49).contains(&(before - pixels(&test.run.shields[0]))));
        }
    }
}

#[test]
fn one_pixel_of_shield_stops_a_shot_or_a_bomb() {
    for (row, from_above) in (0..16).flat_map(|row| [(row, false), (row, true)]) {
        let mut test = playing(1);
        (test.run.rack, test.run.cannon) = (rack_of(2), 175);
        test.run.shields[3].rows = std::array::from_fn(|y| u32::from(y == row) << 8);
        if from_above {
            test.run.bombs = vec![bomb_at(175, 170)];
        } else {
            test.fire();
        }
        test.wait(30);
        assert_eq!((pixels(&test.run.shields[3]), test.run.shot, test.run.lives), (0, None, 3));
    }
}

#[test]
fn no_shot_passes_through_an_alien() {
    for (x, wait) in (16..208).step_by(3).flat_map(|x| [(x, 0), (x, 23)]) {
        let mut test = playing(2);
        test.wait(wait);
        test.run.cannon = x;
        test.fire();
        while let Some(shot) = test.run.shot {
            assert!(!test.run.rack.aliens.iter().any(|alien| alien.rect().overlaps(shot)));
            test.wait(1);
            let next = test.run.shot.unwrap_or(shot);
            assert!(shot.y - next.y <= shot.h, "a shot's places leave no gap");
        }
    }
}

#[test]
fn aliens_wipe_out_the_shield_that_they_walk_through() {
    let mut test = playing(1);
    test.run.rack = rack_of(1);
    test.run.rack.aliens[0].height = 56;
    test.wait(14);
    assert_eq!(test.run.shields[0].rows[..8], [0; 8]);
}

#[test]
fn the_saucer_comes_every_1536_ticks_while_eight_aliens_live() {
    for (aliens, visits) in [(8, [0, 1, 1, 2]), (7, [0; 4])] {
        let mut test = playing(1);
        test.run.rack = rack_of(aliens);
        let seen = [1535, 1, 1535, 1].map(|ticks| {
            wait_in_peace(&mut test, ticks);
            test.count(|event| *event == Event::SaucerEntered)
        });
        assert_eq!(seen, visits);
    }
}

#[test]
fn the_saucer_comes_from_the_right_after_an_even_number_of_shots_at_two_pixels_every_third_tick() {
    for (shots, expected) in [(4, [200, 200, 198, 198, 198, 196]), (5, [8, 8, 10, 10, 10, 12])] {
        let mut test = playing(1);
        test.run.saucer = Some(Saucer::enter(shots));
        assert_eq!(test.watch(6, |run| run.saucer.unwrap().rect.x), expected);
    }
}

#[test]
fn the_23rd_shot_and_every_15th_after_it_make_the_saucer_worth_300() {
    let mut test = playing(1);
    test.run.cannon = 16;
    let worth = |_| {
        test.run.saucer = Some(Saucer::enter(1));
        let before = test.run.score;
        test.fire();
        wait_in_peace(&mut test, 1);
        let saucer = test.run.saucer.unwrap().rect;
        shoot(&mut test, saucer);
        test.run.score - before
    };
    let points: Vec<_> = (1..=60).map(worth).collect();
    assert_eq!(points[14..29], [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100]);
    let best: Vec<_> = (1..).zip(points).filter(|&(_, points)| points == 300).map(|(shot, _)| shot).collect();
    assert_eq!(best, [8, 23, 38, 53]);
}

#[test]
fn the_march_has_four_notes_and_quickens_as_the_rack_thins() {
    let least = [50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1];
    let ticks = [52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5];
    let mut most = 55;
    for (least, ticks) in least.into_iter().zip(ticks) {
        for aliens in [least, most] {
            let mut march = March::default();
            let notes: Vec<_> =
                (0..=4 * ticks).filter_map(|tick| Some((tick, march.advance(aliens)?))).collect();
            assert_eq!(notes, [(0, 0), (ticks, 1), (2 * ticks, 2), (3 * ticks, 3), (4 * ticks, 0)]);
        }
        most = least - 1;
    }
}
