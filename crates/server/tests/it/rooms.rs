//! Rooms, and what one connection or address may do to them.

use checkers::rules::{Config, Game};
use net::desk::{Answer, Question};
use net::message::{Intent, Settings, ToClient, ToRoom};
use net::{Refusal, limits, wire};
use tetris::rules::{Mode, Race, RaceConfig};

use crate::harness::{Line, Server, identity};

fn settings() -> Settings {
    Settings::of::<Game>(&Config::default())
}

fn turn(text: &str) -> ToRoom {
    ToRoom::Commands { commands: vec![(0, text.to_owned())], through: 0 }
}

#[test]
fn bad_connections_are_told_why_while_another_room_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let [mut black, mut red] = server.game::<Game>("BCDFGH", &Config::default());
    let ping = wire::encode(&ToRoom::Ping { round_trip: 0 });
    for (bytes, times, cause) in [
        (vec![wire::VERSION; limits::MESSAGE_BYTES + 1], 1, Refusal::TooLarge(limits::MESSAGE_BYTES)),
        (vec![wire::VERSION, 200], 1, Refusal::Malformed),
        (vec![wire::VERSION + 1], 1, Refusal::OldServer),
        (wire::encode(&turn("Resign")), 1, Refusal::NotYourSeat),
        (ping, 5000, Refusal::TooMany("messages".into())),
    ] {
        let mut line = server.enter("OTHERS", 3, Intent::Host(settings()));
        for _ in 0..times {
            line.send_bytes(bytes.clone());
        }
        assert_eq!(line.refusal(), cause);
        assert_eq!(line.receive::<ToClient>(), None);
    }
    assert_eq!(server.enter("bcdfgh", 3, Intent::Host(settings())).refusal(), Refusal::CodeTaken);
    red.send(&turn("Move(\"22-18\")"));
    assert!(matches!(red.refusal(), Refusal::Command(_)));
    black.send(&turn("Resign"));
    let ToClient::Over(verdict) = red.until(|message| matches!(message, ToClient::Over(_))) else {
        unreachable!()
    };
    assert_eq!(verdict.winner(), Some(sim::Seat::SECOND));
}

#[test]
fn an_address_has_so_many_rooms_and_guesses_and_can_still_return_to_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let first_answer =
        |code: String, player, intent| server.enter(&code, player, intent).receive::<ToClient>().unwrap();
    let hosted: Vec<_> =
        (0..21).map(|room| first_answer(format!("ROOM{room:02}"), 1, Intent::Host(settings()))).collect();
    assert!(matches!(&hosted[19..], [ToClient::Roster(_), ToClient::Refused(Refusal::TooMany(_))]));

    let barred = ToClient::Refused(Refusal::TooMany("wrong codes".into()));
    assert_eq!(first_answer("NOSUCH".into(), 2, Intent::Join), ToClient::Refused(Refusal::NoSuchRoom));
    assert!((0..60).any(|guess| first_answer(format!("NONE{guess:02}"), 2, Intent::Join) == barred));
    assert_eq!(first_answer("ROOM00".into(), 2, Intent::Join), barred);
    assert!(matches!(first_answer("ROOM00".into(), 1, Intent::Join), ToClient::Roster(_)));
}

#[test]
fn quick_match_pairs_two_who_want_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let puzzle = Settings::of::<slide_puzzle::rules::Puzzle>(&slide_puzzle::rules::Config::Size(4));
    let mut lines =
        [(1, settings()), (2, puzzle.clone()), (3, settings()), (4, puzzle)].map(|(player, settings)| {
            let mut line = Line::open(&server.address, "quick");
            line.send(&Question::Match(identity(player), settings));
            line
        });
    let [first, second, third, fourth] = lines.each_mut().map(|line| line.receive::<Answer>().unwrap());
    assert!(matches!(first, Answer::Matched(_)) && first == third && second == fourth && first != second);
}

#[test]
fn a_watcher_who_does_not_read_is_dropped_and_the_players_go_on() {
    const MESSAGES: usize = 550;
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    // A race, since that waits a minute for players whose game does not move.
    let mut players = server.game::<Race>("BCDFGH", &RaceConfig::new(Mode::Sprint));
    let mut watcher = server.enter("BCDFGH", 3, Intent::Join);
    watcher.until(|message| matches!(message, ToClient::Clock(_)));
    // Messages that are as large as a room takes, so that they outgrow the system's own buffers.
    let commands =
        vec![(0, format!("{:128}", sim::internal::to_ron(&tetris::rules::Command::ReleaseLeft))); 120];
    let is_commands =
        |message: &ToClient| matches!(message, ToClient::Commands(_, commands, _) if !commands.is_empty());
    for seat in [0, 1].repeat(MESSAGES) {
        players[seat].send(&ToRoom::Commands { commands: commands.clone(), through: 0 });
        players[1 - seat].until(is_commands);
    }
    let received = std::iter::from_fn(|| watcher.receive()).filter(is_commands).count();
    assert!(received < 2 * MESSAGES, "the server kept all {received} messages");
}
