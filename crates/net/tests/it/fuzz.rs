//! Damaged and senseless messages, in both directions. Nothing may panic, hang or grow.

use net::desk::{Answer, Question};
use net::message::{Clock, Identity, Intent, Settings, Setup, Standing, ToClient, ToRoom, Verdict};
use net::{Link, Online, Prediction, Refusal, wire};
use sim::internal::to_ron;
use sim::{Rng, Seat};

use crate::party::{NEAR, Party};
use crate::refusals::room;

fn number(chance: &mut Rng) -> u32 {
    [0, 1, 2, 9, 60, 255, 100_000, u32::MAX - 1, u32::MAX][chance.below(9) as usize]
}

fn damage(mut bytes: Vec<u8>, chance: &mut Rng) -> Vec<u8> {
    for _ in 0..chance.below(3) {
        let place = 1 + chance.below(bytes.len().saturating_sub(1) as u32) as usize;
        match chance.below(4) {
            _ if place >= bytes.len() => {}
            0 => bytes.truncate(place),
            1 => drop(bytes.splice(place..place, [0xff; 5])),
            _ => bytes[place] = chance.bits() as u8,
        }
    }
    bytes
}

fn dated(chance: &mut Rng) -> Vec<(u32, String)> {
    const TEXTS: [&str; 8] =
        ["Drop", "GiveUp", "X(-32768)", "F(true)", "Resign", "AcceptDraw", "Move(\"11-15\")", "\"L9\""];
    (0..chance.below(3)).map(|_| (number(chance), TEXTS[chance.below(8) as usize].to_owned())).collect()
}

fn from_client(config: &str, chance: &mut Rng) -> Vec<u8> {
    let message = match chance.below(12) {
        0 => ToRoom::Hello(Identity { secret: "0".into(), name: "\0".into() }, Intent::Join),
        1..=3 => ToRoom::Ready(Some(config.to_owned())),
        4 => ToRoom::Greet(number(chance) as u8),
        5 => ToRoom::Ping { round_trip: u16::MAX },
        6 => ToRoom::Leave,
        _ => ToRoom::Commands { commands: dated(chance), through: number(chance) },
    };
    damage(wire::encode(&message), chance)
}

fn from_server(config: &str, chance: &mut Rng) -> Vec<u8> {
    let (seat, count) = (Seat(number(chance) as u8), chance.below(4) as usize);
    let standing = Standing { place: number(chance) as u8, time: Some(number(chance)), has_left: true };
    let wait = [0, 1, u64::MAX][chance.below(3) as usize];
    let message = match chance.below(9) {
        0 => {
            let configs = vec![config.to_owned(); 1 + chance.below(2) as usize];
            ToClient::Game(
                Setup { seed: chance.bits(), configs, names: vec!["\n".repeat(99); count] },
                Some(seat),
            )
        }
        1 | 2 => {
            ToClient::Clock(Clock { tick: number(chance), starts_in: Some(wait), absent: Some((seat, wait)) })
        }
        3 => ToClient::Over(Verdict { checksums: vec![0; count], standings: vec![standing; count] }),
        4 => ToClient::Greeting("x".repeat(999), seat.0),
        5 => ToClient::Refused(Refusal::Command("no".into())),
        _ => ToClient::Commands(seat, dated(chance), number(chance)),
    };
    damage(wire::encode(&message), chance)
}

fn fuzz<R: Online>(config: R::Config) {
    let (text, mut ended) = (to_ron(&config), 0);
    for seed in 0..60 {
        let (chance, mut room, mut now) = (&mut Rng::new(seed), room::<R>(&config), 0);
        for _ in 0..60 {
            let peer = u64::from(chance.below(4));
            now += [0, 20, 3000, 70_000][chance.below(4) as usize];
            let _ = room.enter(peer + now, net::Player { id: peer.to_string(), name: "Ann".into() }, now);
            room.receive(peer + now, &from_client(&text, chance), now);
            room.take_change();
            room.take_outputs();
        }

        let mut party = Party::<R>::playing(config.clone(), &[NEAR; 2], seed);
        let guest = &mut party.guests[0];
        for _ in 0..12 {
            guest.device.inject(from_server(&text, chance));
            party.internet.pass(30);
            guest.client.update();
            let Some((setup, seat)) = guest.client.game() else { continue };
            if guest.prediction.as_ref().is_none_or(|prediction| !prediction.is_of(&guest.client)) {
                guest.prediction = Prediction::new(setup, seat).ok();
            }
            guest.prediction.take_if(|prediction| prediction.tick(&mut guest.client).is_err());
            guest.prediction.as_ref().map(Prediction::shown);
        }
        ended += u32::from(matches!(guest.client.link(), Link::Ended(_)));
    }
    assert!(ended > 0, "no message was bad enough to end a connection");
}

#[test]
fn rooms_and_clients_survive_whatever_they_are_sent() {
    fuzz::<tetris::rules::OnlineVersus>(Default::default());
    fuzz::<invaders::rules::campaign::Campaign>(Default::default());
    fuzz::<checkers::rules::Game>(Default::default());
    fuzz::<slide_puzzle::rules::Puzzle>(slide_puzzle::rules::Config::Size(3));
}

#[test]
fn whatever_decodes_is_a_message_that_survives_being_sent_again() {
    fn check<T: serde::Serialize + serde::de::DeserializeOwned + PartialEq>(bytes: &[u8]) -> u32 {
        let Ok(message) = wire::decode::<T>(bytes, 4096) else { return 0 };
        assert!(wire::decode::<T>(&wire::encode(&message), 4096).is_ok_and(|again| again == message));
        1
    }
    let (chance, mut decoded) = (&mut Rng::new(1), 0);
    let settings = Settings { game: "tetris".into(), rules: "race-1".into(), config: "()".into() };
    let question =
        wire::encode(&Question::Match(Identity { secret: "ab".into(), name: "Ann".into() }, settings));
    for round in 0..40_000 {
        let bytes = match round % 4 {
            0 => from_client("()", chance),
            1 => from_server("()", chance),
            2 => damage(question.clone(), chance),
            _ => [wire::VERSION]
                .into_iter()
                .chain((0..chance.below(12)).map(|_| chance.below(8) as u8))
                .collect(),
        };
        decoded += check::<ToRoom>(&bytes)
            + check::<ToClient>(&bytes)
            + check::<Question>(&bytes)
            + check::<Answer>(&bytes);
    }
    assert!(decoded > 10_000);
}
