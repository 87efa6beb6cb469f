//! Playing and coaching under the real rules.

use sim::{Bot, Cache, Outcome, Rules, Searches, Seat};

use super::*;
use crate::ai::{Advice, AiPlayer};
use crate::rules::*;

fn advice<G: Game>(coach: &mut AiPlayer, rules: &G) -> Advice {
    let searches = Searches::at_once(Cache::none());
    (0..15).find_map(|_| coach.advise(rules, Seat::FIRST, &searches)).expect("advice within 15 ticks")
}

#[test]
fn the_ai_passes_level_15_at_every_size_with_either_set() {
    for (width, height) in [(5, 10), (5, 40), (8, 20), (10, 10), (10, 20), (20, 10), (20, 40)] {
        for extended in [false, true] {
            let mut game = AiGame::<Classic>::new(&ClassicConfig {
                width,
                height,
                extended,
                level: 10,
                ..Default::default()
            });
            game.play_until(|player| player.lines() >= 100);
            assert_eq!(game.rules.outcome(), None, "{width}×{height}");
        }
    }
}

#[test]
fn the_ai_visibly_moves_turns_and_speeds_the_block() {
    let (mut game, mut seen) = (AiGame::<Classic>::new(&ClassicConfig::default()), Vec::new());
    for _ in 0..600 {
        let before = game.first().falling().piece;
        let events = game.tick();
        let has_locked = events.iter().any(|event| matches!(event.kind, EventKind::Locked(_)));
        seen.extend(events.iter().map(|event| event.kind.clone()));
        let after = game.first().falling().piece;
        assert!(has_locked || (after.x - before.x).abs() <= 2 && before.y - after.y <= 2);
    }
    for kind in [EventKind::Shifted, EventKind::Turned { spin: false }, EventKind::SoftDropped] {
        assert!(seen.contains(&kind));
    }
    assert!(!seen.contains(&EventKind::Blocked) && game.first().lines() > 0);
}

#[test]
fn plans_hold_to_the_tick_with_any_handling_and_gravity() {
    use crate::ai::{planner::Planner, style::Style};
    let mut rng = Rng::new(3);
    for _ in 0..150 {
        let handling =
            Handling { delay: rng.below(3) as u8, rate: rng.below(3) as u8, soft_drop: rng.below(30) as u8 };
        let config = ModernConfig { level: rng.between(1, 15) as u8, handling, ..Default::default() };
        let (mut rules, mut events) = (Modern::new(&config, rng.bits()).unwrap(), Vec::new());
        // Careless drops leave overhangs, so that plans have tucks and spins in them.
        for _ in 0..6 {
            let key = [Key::Left, Key::Right][rng.below(2) as usize];
            for command in
                [[key.press(), key.release()].repeat(rng.below(5) as usize), vec![Command::Drop]].concat()
            {
                rules.apply(Seat::FIRST, command, &mut events).unwrap();
            }
        }
        let player = &rules.players()[0];
        let mut planner = Planner::begin(player, Style { width: 2, ..Style::of(player) }, &[]);
        while !planner.advance() {}
        for step in planner.plan().into_iter().rev() {
            while rules.players()[0].stats().ticks < step.tick {
                rules.tick(&mut events);
            }
            if step.command == Command::Drop {
                assert_eq!(*rules.players()[0].falling(), step.expected);
                assert_eq!(rules.players()[0].shadow(), planner.advice().map(|advice| advice.piece));
            }
            rules.apply(Seat::FIRST, step.command, &mut events).unwrap();
        }
        assert_eq!(rules.steps(), 7);
    }
}

#[test]
fn the_ai_takes_over_a_game_with_keys_down_and_recovers_from_meddling() {
    let mut game = AiGame::<Classic>::new(&ClassicConfig::default());
    for command in [Command::PressLeft, Command::PressDown, Command::Clockwise].repeat(10) {
        let _ = game.rules.apply(Seat::FIRST, command, &mut Vec::new());
        for _ in 0..37 {
            game.tick();
        }
    }
    game.play_until(|player| player.lines() >= 20);
    assert_eq!(game.rules.outcome(), None);
    assert!(game.first().field().stack_height() < 6);
}

#[test]
fn the_ai_reaches_the_goal_of_sprint_dig_and_a_marathon_at_top_speed() {
    for mode in [Mode::Sprint, Mode::Dig, Mode::Marathon] {
        let mut game = AiGame::<Modern>::new(&ModernConfig { mode, level: 15, ..Default::default() });
        game.play_until(|_| false);
        assert_eq!(game.rules.outcome(), Some(Outcome::Won(Seat::FIRST)), "{mode:?}");
    }
}

#[test]
fn the_ai_plays_retro_at_ten_presses_a_second_and_finishes_master() {
    let mut game = AiGame::<Retro>::new(&RetroConfig { level: 18, ai: true });
    let (mut keys, mut last_press) = (0, None);
    while game.first().lines() < 140 && game.rules.outcome().is_none() {
        game.tick();
        let stats = game.first().stats();
        if stats.keys > keys {
            assert!(stats.keys == keys + 1 && last_press.is_none_or(|tick| stats.ticks - tick >= 6));
            (keys, last_press) = (stats.keys, Some(stats.ticks));
        }
    }
    assert_eq!((game.rules.outcome(), game.first().level()), (None, 20));
    let mut game = AiGame::<Master>::new(&MasterConfig { countdown: true, ..MasterConfig::default() });
    game.play_until(|_| false);
    assert_eq!(game.rules.outcome(), Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn in_versus_the_ai_attacks_with_spins() {
    let mut game = AiGame::<Solo<Unopposed>>::new(&Unopposed);
    game.play_until(|player| player.stats().pieces >= 100);
    let stats = game.first().stats();
    assert!(stats.attack >= 60 && stats.spins >= 5, "{stats:?}");
}

#[test]
fn left_in_peace_the_protocols_bot_builds_a_long_combo_and_under_fire_it_does_not() {
    use crate::ai::{Ponderer, features::Position};
    let longest_combo = |blocks_between_garbage: usize| {
        let (mut rng, mut queue) = (Rng::new(1), Vec::new());
        for bag in 0..20 {
            queue.extend(Block::set(false));
            rng.shuffle(&mut queue[7 * bag..]);
        }
        let (mut ponderer, mut position, mut longest) =
            (Ponderer::default(), Position::new(Field::STANDARD), 0);
        for placed in 0..130 {
            if placed % blocks_between_garbage == 0 {
                position.field.raise(0);
                ponderer.start(position, queue.clone());
            }
            let play = ponderer.suggest().unwrap()[0];
            ponderer.play(play.piece, play.spin).unwrap();
            position.play_from(&mut queue, (play.piece, play.spin)).unwrap();
            longest = position.streak.clears.max(longest);
        }
        longest
    };
    let (in_peace, under_fire) = (longest_combo(1000), longest_combo(30));
    assert!(in_peace >= 12 && under_fire < 8, "{in_peace}, {under_fire}");
}

#[test]
fn a_strength_beats_the_one_two_below() {
    for strength in 3..=5 {
        let controls = [Control::Ai(strength - 2), Control::Ai(strength)];
        let mut game = AiGame::<Versus>::new(&VersusConfig { controls, ..Default::default() });
        game.play_until(|_| false);
        assert_eq!(game.rules.outcome(), Some(Outcome::Won(Seat::SECOND)));
    }
}

#[test]
fn advice_stays_put_while_it_can_be_followed_and_changes_when_it_cannot() {
    let mut rules = Classic::new(&ClassicConfig::default(), 1).unwrap();
    rules.arrange(
        &["####.####.", "####.####.", "####.####.", ".###.####.", "#########.", "#########."],
        Block::I,
    );
    let (mut coach, mut events) = (AiPlayer::default(), Vec::new());
    let first = advice(&mut coach, &rules);
    let mut send = |rules: &mut Classic, commands: &[Command]| {
        for &command in commands {
            rules.apply(Seat::FIRST, command, &mut events).unwrap();
        }
    };
    send(&mut rules, &[Command::Anticlockwise, Command::PressDown, Command::ReleaseDown]);
    assert_eq!((advice(&mut coach, &rules), first.piece.x), (first, 9));
    send(&mut rules, &[Command::PressDown, Command::ReleaseDown].repeat(20));
    assert_eq!(advice(&mut coach, &rules).piece.cells_text(), "4,2 4,3 4,4 4,5");
}

#[test]
fn the_coach_says_when_to_hold_and_keeps_its_word_afterwards() {
    let mut game = AiGame::<Modern>::new(&ModernConfig { mode: Mode::Practice, ..Default::default() });
    let mut coach = AiPlayer::default();
    for pieces in 1..20 {
        let before = advice(&mut coach, &game.rules);
        if before.hold {
            game.rules.apply(Seat::FIRST, Command::Hold, &mut Vec::new()).unwrap();
            assert_eq!(game.first().falling().piece.block, before.piece.block);
            return assert_eq!(advice(&mut coach, &game.rules), Advice { hold: false, ..before });
        }
        game.play_until(|player| player.stats().pieces >= pieces);
    }
    panic!("the coach never held");
}

#[test]
fn every_deal_of_four_wide_can_clear_its_first_row() {
    for seed in 0..100 {
        let drill = <crate::rules::Drill as sim::Rules>::new(&crate::drills::four_wide(), seed).unwrap();
        let (board, mut can_clear) = (drill.first().board(), false);
        for &block in &board.queue[..2] {
            crate::ai::for_each_place(block, board.well.field(), &mut |piece, _| {
                can_clear |= board.well.field().clone().place(piece) != 0;
            });
        }
        assert!(can_clear, "{seed}: {:?}", board.queue);
    }
}
