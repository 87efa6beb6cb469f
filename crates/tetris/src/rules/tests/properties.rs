//! What holds under any commands, and the checksums that keep old records playing.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Rng, Run};

use super::*;

/// Random commands from random seats, each followed by some ticks.
fn mashing(seed: u64) -> impl Iterator<Item = (Seat, Command, u32)> {
    use Command::*;
    let held = [PressLeft, PressRight, PressDown, ReleaseLeft, ReleaseRight, ReleaseDown];
    let commands = [&held[..], &held, &[Clockwise, Anticlockwise, HalfTurn, Hold, Drop]].concat();
    let mut rng = Rng::new(seed);
    (0..600).map(move |_| {
        let seat = Seat([0, 0, 0, 1, 1, 200][rng.below(6) as usize]);
        (seat, commands[rng.below(commands.len() as u32) as usize], rng.below(8))
    })
}

fn holds_its_invariants<G: Game>(config: &G::Config, seed: u64) {
    let mut rules = G::new(config, seed).unwrap();
    let squares = |player: &Player| player.well().rows().iter().flatten().flatten().count() as i32;
    let mut expected: Vec<_> = rules.players().iter().map(squares).collect();
    let mut events = Vec::new();
    for (index, (seat, command, ticks)) in mashing(seed).enumerate() {
        let before = index.is_multiple_of(20).then(|| ron::to_string(&rules).unwrap());
        if rules.apply(seat, command, &mut events).is_err() {
            assert!(
                events.is_empty() && before.is_none_or(|before| before == ron::to_string(&rules).unwrap())
            );
        }
        for _ in 0..ticks {
            rules.tick(&mut events);
        }
        let width = i32::from(rules.players()[0].field().width());
        for Event { seat, kind } in events.drain(..) {
            expected[seat.index()] += match kind {
                EventKind::Locked(lock) => lock.piece.cells().count() as i32 - width * lock.rows.len() as i32,
                EventKind::Rose(rows) => i32::from(rows) * (width - 1),
                _ => 0,
            };
        }
        for (player, &expected) in rules.players().iter().zip(&expected) {
            assert_eq!(squares(player), expected, "squares come only from locks and garbage");
            let may_overlap = player.mechanics().turning == Turning::Console;
            assert!(may_overlap || player.piece().is_none_or(|piece| player.field().fits(piece)));
            assert!(player.well().rows().iter().all(|row| row.contains(&None)));
        }
    }
    let restored: G = ron::from_str(&ron::to_string(&rules).unwrap()).unwrap();
    assert_eq!(restored.players()[0].well(), rules.players()[0].well());
}

fn any_handling() -> impl Strategy<Value = Handling> {
    (Handling::DELAYS, Handling::RATES, Handling::SOFT_DROPS).prop_map(|(delay, rate, soft_drop)| Handling {
        delay,
        rate,
        soft_drop,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn classic_holds_its_invariants(
        (width, height, level) in (WIDTHS, HEIGHTS, ClassicConfig::LEVELS),
        (extended, handling, seed) in (any::<bool>(), any_handling(), any::<u64>()),
    ) {
        holds_its_invariants::<Classic>(&ClassicConfig { width, height, level, extended, ai: false, handling }, seed);
    }

    #[test]
    fn the_modern_modes_hold_their_invariants(
        (mode, level, handling, seed) in (0..Mode::MODERN.len(), ModernConfig::LEVELS, any_handling(), any::<u64>()),
    ) {
        holds_its_invariants::<Modern>(&ModernConfig { mode: Mode::MODERN[mode], level, ai: false, handling }, seed);
    }

    #[test]
    fn the_rule_sets_with_delays_hold_their_invariants(level in RetroConfig::LEVELS, handling in any_handling(), seed: u64) {
        holds_its_invariants::<Retro>(&RetroConfig { level, ai: false }, seed);
        holds_its_invariants::<Master>(&MasterConfig { ai: false, handling, countdown: true }, seed);
        holds_its_invariants::<Race>(&RaceConfig { handling, countdown: true, rows: level % 9, ..RaceConfig::new(Mode::Sprint20) }, seed);
    }

    #[test]
    fn versus_holds_its_invariants(handling in [any_handling(), any_handling()], seed: u64) {
        holds_its_invariants::<Versus>(&VersusConfig { handling, ..VersusConfig::default() }, seed);
    }
}

#[test]
fn a_stored_well_that_makes_no_sense_is_refused() {
    let read = |width, rows: &[&str]| {
        well::Well::try_from(well::Picture {
            width,
            height: 10,
            rows: rows.iter().map(|&row| row.into()).collect(),
        })
    };
    assert!(read(5, &["T#..."; 20]).is_ok());
    assert!(
        [read(21, &[]), read(5, &["T#.."]), read(5, &["T#..?"]), read(5, &["T#..."; 21])]
            .iter()
            .all(Result::is_err)
    );
}

#[test]
fn released_rule_sets_keep_their_checksums() {
    fn checksum<G: Game>(config: G::Config) -> u32 {
        let (mut run, mut events) = (Run::<G>::new(config, 1).unwrap(), Vec::new());
        for (seat, command, ticks) in mashing(1) {
            let _ = run.apply(seat, command, &mut events);
            for _ in 0..ticks {
                run.tick(&mut events);
            }
        }
        run.checksum()
    }
    let checksums = [
        checksum::<Classic>(ClassicConfig { extended: true, ..ClassicConfig::default() }),
        checksum::<Modern>(ModernConfig { mode: Mode::Dig, ..ModernConfig::default() }),
        checksum::<Versus>(VersusConfig::default()),
    ];
    assert_eq!(checksums, [623_580_278, 81_943_453, 2_027_199_472]);
}
