//! The bytes of every message. Games and servers of different builds meet, so these change only together with
//! `wire::VERSION`.

use std::fmt::Debug;

use net::desk::{Answer, Board, Entry, Period, Question, Scores};
use net::message::{
    Clock, Identity, Intent, Member, Roster, Settings, Setup, Standing, ToClient, ToRoom, Verdict,
};
use net::{Code, Refusal, wire};
use sim::{Seat, Unit};

/// A line of hex digits for each message, and its words.
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/protocol-1.txt");

fn lines<T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + Debug>(messages: &[T]) -> String {
    let line = |message: &T| {
        let bytes = wire::encode(message);
        assert_eq!(wire::decode::<T>(&bytes, usize::MAX).as_ref(), Ok(message));
        format!("{} {message:?}\n", bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
    };
    messages.iter().map(line).collect()
}

fn identity() -> Identity {
    Identity { secret: "0f".into(), name: "Zoë".into() }
}

fn settings() -> Settings {
    Settings { game: "g".into(), rules: "r-1".into(), config: "()".into() }
}

fn to_room() -> Vec<ToRoom> {
    vec![
        ToRoom::Hello(identity(), Intent::Host(settings())),
        ToRoom::Hello(identity(), Intent::Join),
        ToRoom::Hello(identity(), Intent::Meet(settings())),
        ToRoom::Ready(Some("()".into())),
        ToRoom::Commands { commands: vec![(300, "Drop".into())], through: 301 },
        ToRoom::Greet(5),
        ToRoom::Ping { round_trip: 200 },
        ToRoom::Leave,
    ]
}

fn to_client() -> Vec<ToClient> {
    let member = Member { name: "Ann".into(), is_ready: true, is_here: false, round_trip: 200, wins: 3 };
    let standing = Standing { place: 2, time: Some(3600), has_left: true };
    vec![
        ToClient::Refused(Refusal::Busy),
        ToClient::Roster(Roster {
            settings: settings(),
            players: vec![member],
            watchers: 4,
            you: Some(Seat(1)),
        }),
        ToClient::Game(Setup { seed: 7, configs: vec!["()".into()], names: vec!["Ann".into()] }, None),
        ToClient::Commands(Seat(1), vec![(300, "Drop".into())], 301),
        ToClient::Clock(Clock { tick: 9, starts_in: Some(3000), absent: Some((Seat(1), 60_000)) }),
        ToClient::Over(Verdict { checksums: vec![u32::MAX], standings: vec![standing] }),
        ToClient::Greeting("Ann".into(), 5),
        ToClient::Pong,
    ]
}

fn questions() -> Vec<Question> {
    let scores =
        |period| Question::Scores(Board { game: "g".into(), table: "t".into(), period }, Some("0f".into()));
    vec![
        Question::Hello,
        Question::Match(identity(), settings()),
        scores(Period::Today),
        scores(Period::Week),
        scores(Period::AllTime),
        Question::Post(identity(), "()".into()),
        Question::Record("ab".into()),
        Question::Erase("0f".into()),
    ]
}

fn answers() -> Vec<Answer> {
    use Refusal::*;
    let entry = |unit| Entry { place: 2, name: "Ann".into(), unit, value: 300, record: "ab".into() };
    let top = [Unit::Points, Unit::Time, Unit::Moves].map(entry).into();
    let mut answers = vec![
        Answer::Done,
        Answer::Matched(Code::parse("BCDFGH").unwrap()),
        Answer::Scores(Scores { top, own: None, players: 1000 }),
        Answer::Posted(2),
        Answer::Record("()".into()),
    ];
    let plain = [
        OldServer,
        OldClient,
        Malformed,
        Busy,
        Secret,
        Name,
        Banned,
        NoSuchRoom,
        CodeTaken,
        RoomFull,
        Replaced,
        UnknownMode,
        NotYourSeat,
        Late,
        Early,
        TooLong,
        NoSuchRecord,
    ];
    answers.extend(plain.map(Answer::Refused));
    answers.extend([TooMany, Settings, Command, Record].map(|cause| Answer::Refused(cause("why".into()))));
    answers.push(Answer::Refused(TooLarge(300)));
    answers
}

#[test]
fn no_message_changes_within_a_version() {
    let now = [lines(&to_room()), lines(&to_client()), lines(&questions()), lines(&answers())].concat();
    let bytes =
        |text: &str| text.lines().map(|line| line.split(' ').next().map(str::to_owned)).collect::<Vec<_>>();
    let before = std::fs::read_to_string(FIXTURE).unwrap();
    assert!(bytes(&now) == bytes(&before), "the messages are now:\n{now}");
}
