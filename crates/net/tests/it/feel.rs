//! How a game feels over a real distance.

use invaders::rules::campaign::Campaign;
use net::Online;
use net::testing::Quality;
use sim::{Rules, Seat};
use tetris::rules::{Command, Game, OnlineVersus};

use crate::party::{NEAR, Party};

/// A round trip of 200 ms, and up to 40 ms more each way.
const FAR: Quality = Quality { delay: 100, jitter: 40 };

fn nothing_waits<R: Online>(config: R::Config, seed: u64) {
    let mut party = Party::<R>::playing(config, &[FAR; 2], seed);
    for _ in 0..900 {
        let before = [0, 1].map(|guest| party.guests[guest].game().now());
        party.tick();
        for (guest, before) in party.guests.iter_mut().zip(before) {
            assert!(
                guest.game().now() > before && guest.can_act(),
                "tick {before} of seed {seed} had to wait"
            );
        }
    }
}

#[test]
fn at_a_round_trip_of_200_ms_nothing_waits() {
    for seed in 0..5 {
        nothing_waits::<OnlineVersus>(Default::default(), seed);
    }
    nothing_waits::<Campaign>(Default::default(), 0);
}

#[test]
fn an_own_key_shows_at_once_in_either_seat_and_the_other_screen_follows() {
    let mut party = Party::<OnlineVersus>::playing(Default::default(), &[FAR; 2], 1);
    let pieces = |party: &mut Party<OnlineVersus>, guest: usize| {
        let shown = party.guests[guest].game().shown();
        [0, 1].map(|seat| shown.players()[seat].stats().pieces)
    };
    party.guests[1].game().command(Command::Drop);
    assert_eq!([pieces(&mut party, 0), pieces(&mut party, 1)], [[0, 0], [1, 0]]);
    party.wait(1);
    assert_eq!([pieces(&mut party, 0), pieces(&mut party, 1)], [[0, 1], [1, 0]]);
}

#[test]
fn a_rematch_keeps_the_tally_and_a_latecomer_watches() {
    let mut party = Party::<OnlineVersus>::playing(Default::default(), &[NEAR; 2], 1);
    party.guests[0].game().command(Command::GiveUp);
    assert_eq!(party.verdict(5).winner(), Some(Seat::SECOND));
    party.start();
    party.add(NEAR);
    party.wait(1);
    assert_eq!(party.guests[2].client.game().unwrap().1, None);
    assert!(!party.guests[2].can_act());
    assert_eq!([0, 1, 2].map(|guest| party.guests[guest].game().shown().tally()), [[0, 1], [1, 0], [0, 1]]);
    party.guests[0].game().command(Command::GiveUp);
    party.verdict(5);
    let roster = party.guests[2].client.roster().unwrap();
    assert_eq!((roster.players[1].wins, roster.watchers), (2, 1));
}

#[test]
fn a_clock_that_runs_out_is_the_servers_to_call() {
    use checkers::rules::{Clock, Config};
    let config = Config { clock: Some(Clock { seconds: 5, increment: 0 }), ..Config::default() };
    let mut party = Party::<checkers::rules::Game>::playing(config, &[FAR; 2], 1);
    while party.internet.verdicts().is_empty() {
        assert!(party.guests.iter_mut().all(|guest| guest.game().shown().outcome().is_none()));
        party.tick();
    }
    assert_eq!(party.verdict(2).winner(), Some(Seat::SECOND));
}
