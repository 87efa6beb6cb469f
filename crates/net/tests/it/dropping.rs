//! Cuts, reloads, hidden tabs and a killed server.

use checkers::rules::{Clock, Config, Game as Checkers};
use net::Link;
use sim::{Outcome, Rules, Seat};
use tetris::rules::{Command, Game, Mode, OnlineVersus, Race, RaceConfig};

use crate::party::{NEAR, Party};

fn versus() -> Party<OnlineVersus> {
    Party::playing(Default::default(), &[NEAR; 2], 1)
}

fn can_all_act<R: net::Online>(party: &Party<R>) -> bool {
    party.guests.iter().all(|guest| guest.can_act() && *guest.client.link() == Link::Open)
}

#[test]
fn a_shared_game_stands_still_for_a_player_who_is_cut_off_and_keeps_their_blocks() {
    let mut party = versus();
    party.guests[1].device.cut(55_000, 0);
    party.guests[1].game().command(Command::Drop);
    party.wait(50);
    let (seat, left) = party.guests[0].client.absent().unwrap();
    assert!(seat == Seat::SECOND && (9000..=11_000).contains(&left), "{left}");
    assert!(party.guests[0].game().now() < 60 && !party.guests[0].can_act());
    party.until(10, can_all_act);
    party.wait(1);
    assert_eq!(party.guests[0].game().shown().players()[1].stats().pieces, 1);
}

#[test]
fn after_a_minute_the_one_who_stayed_wins_and_the_record_says_so() {
    let mut party = versus();
    party.guests[0].device.cut(65_000, 0);
    party.wait(59);
    assert!(party.internet.verdicts().is_empty());
    let verdict = party.verdict(10);
    assert!(verdict.winner() == Some(Seat::SECOND) && verdict.standings[0].has_left);
    let run = party.guests[1].game().confirmed(Seat::SECOND).unwrap();
    assert_eq!(run.rules().outcome(), Some(Outcome::Won(Seat::SECOND)));
}

#[test]
fn a_reload_and_a_hidden_tab_cost_nothing_but_a_third_drop_loses() {
    let mut party = versus();
    party.guests[1].reload();
    party.wait(1);
    party.until(10, can_all_act);
    party.guests[1].hidden_until = party.guests[1].client.now() + 40_000;
    party.wait(39);
    assert_eq!(party.guests[0].client.absent().unwrap().0, Seat::SECOND);
    party.wait(2);
    party.until(10, can_all_act);
    assert!(party.internet.verdicts().is_empty());
    party.guests[1].device.cut(500, 0);
    assert_eq!(party.verdict(5).winner(), Some(Seat::FIRST));
}

#[test]
fn a_race_goes_on_without_one_who_has_dropped_out() {
    let mut party = Party::<Race>::playing(RaceConfig::new(Mode::Sprint), &[NEAR; 3], 1);
    party.guests[1].hidden_until = party.guests[1].client.now() + 30_000;
    party.wait(31);
    assert!(party.guests[0].game().now() >= 1850 && party.guests[1].game().now() <= 70);
    assert!(can_all_act(&party));
    party.guests[2].client.leave();
    party.guests.pop();
    party.guests[0].game().command(Command::GiveUp);
    let places: Vec<_> = party.verdict(5).standings.iter().map(|standing| standing.place).collect();
    assert_eq!(places, [2, 1, 3]);
}

#[test]
fn nobody_waits_for_a_racer_who_has_finished() {
    let mut party = Party::<Race>::playing(RaceConfig::new(Mode::Sprint), &[NEAR; 3], 1);
    party.guests[1].game().command(Command::GiveUp);
    party.wait(1);
    party.guests[1].device.cut(5000, 0);
    party.wait(2);
    assert_eq!(party.guests[0].client.absent(), None);
}

#[test]
fn a_lobby_outlives_its_server_whoever_is_back_first() {
    for last in 0..2 {
        let mut party = Party::<OnlineVersus>::in_lobby(Default::default(), &[NEAR; 2], 1);
        party.internet.restart();
        party.guests[last].device.cut(3000, 0);
        party.wait(5);
        party.start();
        assert!(can_all_act(&party));
    }
}

#[test]
fn checkers_outlives_its_server_and_its_clock_waits() {
    let config = Config { clock: Some(Clock { seconds: 30, increment: 0 }), ..Config::default() };
    let mut party = Party::<Checkers>::playing(config, &[NEAR; 2], 1);
    for ply in 0..8 {
        let game = party.guests[ply % 2].game();
        game.command(checkers::rules::Command::Move(game.shown().legal_moves()[0]));
        // The server dies before, and after, it has had the move.
        for _ in 0..ply {
            party.tick();
        }
        party.internet.restart();
        party.guests[0].device.cut(40_000, 0);
        party.wait(42);
        assert!(party.guests.iter_mut().all(|guest| guest.game().shown().plies_played() == ply + 1));
    }
    assert!(
        party.internet.verdicts().is_empty() && party.guests.iter().all(|guest| guest.refusals.is_empty())
    );
}

#[test]
fn a_second_window_takes_the_seat_and_the_first_does_not_take_it_back() {
    let mut party = versus();
    let mut first = party.guests[1].reload();
    party.wait(2);
    first.update();
    assert_eq!(*first.link(), Link::Ended(net::Refusal::Replaced.to_string()));
    assert_eq!(party.guests[1].client.game().unwrap().1, Some(Seat::SECOND));
    party.until(10, can_all_act);
}

#[test]
fn a_move_is_heard_once_although_the_clock_jumps_before_its_answer() {
    let mut party = Party::<Checkers>::playing(Config::default(), &[NEAR; 2], 1);
    party.guests[0].hidden_until = party.guests[0].client.now() + 5000;
    // The tab asks for the clock as soon as it is shown, and the move follows.
    party.until(6, |party| party.guests[0].can_act());
    let route = party.guests[0].game().shown().legal_moves()[0];
    party.guests[0].give(checkers::rules::Command::Move(route));
    party.wait(1);
    let is_move = |(_, event): &&(u32, _)| matches!(event, checkers::rules::Event::Moved(..));
    assert!(party.guests.iter().all(|guest| guest.heard.iter().filter(is_move).count() == 1));
}
