//! What a room turns down, and with which cause.

use net::message::{Settings, ToClient, ToRoom};
use net::{Online, Output, Player, Refusal, Room, limits, wire};
use sim::internal::to_ron;
use tetris::rules::OnlineVersus;

use crate::party::modes;

/// The time at which a real-time game has run for a second.
const NOW: u64 = 4000;

/// A game between the peers 0 and 1, which 2 watches.
pub fn room<R: Online>(config: &R::Config) -> Room {
    let mut room = Room::new(&modes(), Settings::of::<R>(config), 1).unwrap();
    for peer in 0..3 {
        room.enter(peer, Player { id: peer.to_string(), name: "Ann".into() }, 0).unwrap();
        room.receive(peer, &wire::encode(&ToRoom::Ready(Some(to_ron(config)))), 0);
    }
    room.take_outputs();
    room
}

fn commands(commands: &[(u32, &str)], through: u32) -> Vec<u8> {
    let commands = commands.iter().map(|&(tick, command)| (tick, command.to_owned())).collect();
    wire::encode(&ToRoom::Commands { commands, through })
}

/// The refusal that a message brings, and whether the connection is closed. Nobody else hears its commands.
fn refusal(room: &mut Room, peer: u64, bytes: &[u8]) -> Option<(Refusal, bool)> {
    room.receive(peer, bytes, NOW);
    let outputs = room.take_outputs();
    let sent = outputs.iter().filter_map(|output| match output {
        Output::Send(_, bytes) => Some(wire::decode::<ToClient>(bytes, usize::MAX).unwrap()),
        Output::Close(_) => None,
    });
    let ToClient::Refused(refusal) = sent.clone().find(|message| matches!(message, ToClient::Refused(_)))?
    else {
        return None;
    };
    assert!(sent.clone().all(|message| !matches!(message, ToClient::Commands(..))));
    Some((refusal, outputs.contains(&Output::Close(peer))))
}

#[test]
fn bad_commands_are_refused_with_their_cause() {
    let long = format!("Drop{}", " ".repeat(200));
    for (peer, bytes, cause) in [
        (2, commands(&[(20, "Drop")], 21), Refusal::NotYourSeat),
        (0, commands(&[(9, "Drop")], 21), Refusal::Late),
        (0, commands(&[(15, "Drop"), (14, "Drop")], 21), Refusal::Late),
        (0, commands(&[(1000, "Drop")], 21), Refusal::Early),
        (0, commands(&[], u32::MAX), Refusal::Early),
        (0, commands(&[(20, "Win")], 21), Refusal::Malformed),
        (0, commands(&[(20, &long)], 21), Refusal::TooLarge(limits::COMMAND_BYTES)),
        (0, vec![wire::VERSION; 20_000], Refusal::TooLarge(limits::MESSAGE_BYTES)),
        (0, vec![wire::VERSION, 99], Refusal::Malformed),
        (0, wire::encode(&ToRoom::Greet(6)), Refusal::Malformed),
        (0, vec![wire::VERSION + 1, 0], Refusal::OldServer),
        (0, vec![wire::VERSION - 1, 0], Refusal::OldClient),
    ] {
        let mut room = room::<OnlineVersus>(&Default::default());
        assert_eq!(refusal(&mut room, 0, &commands(&[(5, "Drop")], 10)), None);
        assert_eq!(refusal(&mut room, peer, &bytes), Some((cause, true)));
    }
}

#[test]
fn nobody_moves_or_answers_for_the_other_side_and_either_may_resign() {
    use checkers::rules::{Command, Config, Game};
    let mut room = room::<Game>(&Config::default());
    let opening = <Game as sim::Rules>::new(&Config::default(), 0).unwrap().legal_moves()[0];
    let mut give = |peer, command: Command| refusal(&mut room, peer, &commands(&[(0, &to_ron(&command))], 0));
    assert!(matches!(give(1, Command::Move(opening)), Some((Refusal::Command(_), false))));
    assert_eq!(give(0, Command::OfferDraw), None);
    assert!(matches!(give(0, Command::AcceptDraw), Some((Refusal::Command(_), false))));
    assert_eq!(give(2, Command::Resign), Some((Refusal::NotYourSeat, true)));
    assert_eq!(give(1, Command::Resign), None);
    assert!(room.take_change().unwrap().contains("standings:[(place:1,time:None,has_left:false),(place:2"));
}

#[test]
fn settings_that_cannot_be_played_open_no_room() {
    use slide_puzzle::rules::{Config, Puzzle};
    let open = |settings| Room::new(&modes(), settings, 1).err();
    assert!(matches!(open(Settings::of::<Puzzle>(&Config::Size(99))), Some(Refusal::Settings(_))));
    let usual = Settings::of::<Puzzle>(&Config::Size(4));
    assert!(matches!(open(Settings { config: "(".into(), ..usual.clone() }), Some(Refusal::Settings(_))));
    assert_eq!(open(Settings { rules: "classic-9".into(), ..usual }), Some(Refusal::UnknownMode));
}

#[test]
fn each_side_reads_a_mismatch_as_the_same_side_being_old() {
    let newer = wire::decode::<ToClient>(&[wire::VERSION + 1], 10).unwrap_err();
    assert_eq!((newer.of_server(), newer.of_client()), (Refusal::OldClient, Refusal::OldServer));
}
