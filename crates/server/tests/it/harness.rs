//! A server of the test's own, and the plainest of clients.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use net::desk::{Answer, Question};
use net::message::{Identity, Intent, Settings, ToClient, ToRoom};
use net::{Online, Refusal, wire};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sim::{Rng, Run, Seat};
use slide_puzzle::rules::{Config, Puzzle, Slide, Way};
use tungstenite::{Message, WebSocket};

const PROGRAM: &str = env!("CARGO_BIN_EXE_arcade-server");
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn secret(player: u32) -> String {
    format!("{player:032x}")
}

pub fn identity(player: u32) -> Identity {
    Identity { secret: secret(player), name: format!("Player {player}") }
}

/// Runs one of the operator's commands.
pub fn operate(folder: &Path, words: &[&str]) -> Output {
    Command::new(PROGRAM).arg("--data-dir").arg(folder).args(words).output().unwrap()
}

impl Server {
    /// Its log goes to `log` in the folder.
    pub fn start(folder: &Path, flags: &[&str]) -> Self {
        let log = std::fs::File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(["--listen", "127.0.0.1:0", "--data-dir"]).arg(folder).args(flags);
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let log = || std::fs::read_to_string(folder.join("log")).unwrap();
        let address = line
            .trim()
            .strip_prefix("listening on http://")
            .unwrap_or_else(|| panic!("{}", log()))
            .to_owned();
        Self { process, address }
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        request(&self.address, &format!("GET {path}"), "", b"").unwrap()
    }

    pub fn post(&self, player: u32, name: &str, record: &str) -> (u16, String) {
        post(&self.address, player, name, record).unwrap()
    }

    pub fn ask(&self, question: &Question) -> Answer {
        let mut line = Line::open(&self.address, "desk");
        line.send(question);
        line.receive().unwrap()
    }

    pub fn enter(&self, code: &str, player: u32, intent: Intent) -> Line {
        let mut line = Line::open(&self.address, &format!("rooms/{code}"));
        line.send(&ToRoom::Hello(identity(player), intent));
        line
    }

    /// A game that has been announced to its two players.
    pub fn game<R: Online>(&self, code: &str, config: &R::Config) -> [Line; 2] {
        let settings = Settings::of::<R>(config);
        let mut lines = [1, 2].map(|player| {
            let mut line = self.enter(code, player, Intent::Meet(settings.clone()));
            line.until(|message| matches!(message, ToClient::Roster(_)));
            line.send(&ToRoom::Ready(Some(settings.config.clone())));
            line
        });
        for line in &mut lines {
            line.until(|message| matches!(message, ToClient::Clock(_)));
        }
        lines
    }
}

pub fn post(address: &str, player: u32, name: &str, record: &str) -> Option<(u16, String)> {
    let name: String = name.bytes().map(|byte| format!("%{byte:02x}")).collect();
    let headers = format!("Authorization: Bearer {}\r\n", secret(player));
    request(address, &format!("POST /api/records?name={name}"), &headers, record.as_bytes())
}

/// The status and the body, unless the server dies first.
pub fn request(address: &str, line: &str, headers: &str, body: &[u8]) -> Option<(u16, String)> {
    let mut stream = TcpStream::connect(address).ok()?;
    stream.set_read_timeout(Some(PATIENCE)).ok()?;
    let head = format!(
        "{line} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {}\r\n{headers}\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), body].concat()).ok()?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer).ok()?;
    Some((answer.get(9..12)?.parse().ok()?, answer.split_once("\r\n\r\n")?.1.to_owned()))
}

pub struct Line(WebSocket<TcpStream>);

impl Line {
    pub fn open(address: &str, path: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(tungstenite::client(format!("ws://{address}/api/{path}"), stream).unwrap().0)
    }

    pub fn send_bytes(&mut self, bytes: Vec<u8>) {
        let _ = self.0.send(Message::binary(bytes));
    }

    pub fn send(&mut self, message: &impl Serialize) {
        self.send_bytes(wire::encode(message));
    }

    /// The next message, unless the connection ends.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Option<T> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            // The server's pings keep the read from timing out.
            assert!(Instant::now() < deadline, "the server has nothing more to say");
            if let Message::Binary(bytes) = self.0.read().ok()? {
                return Some(wire::decode(&bytes, usize::MAX).unwrap());
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&ToClient) -> bool) -> ToClient {
        std::iter::from_fn(|| self.receive()).find(is_wanted).expect("the message that is waited for")
    }

    #[track_caller]
    pub fn refusal(&mut self) -> Refusal {
        let ToClient::Refused(refusal) = self.until(|message| matches!(message, ToClient::Refused(_))) else {
            unreachable!()
        };
        refusal
    }
}

/// A 2×2 puzzle that is solved `pause` ticks after its first move, and then a tick a move.
pub fn solved(config: Config, seed: u64, pause: u32) -> Run<Puzzle> {
    let (mut run, mut chance) = (Run::<Puzzle>::new(config, seed).unwrap(), Rng::new(0));
    let mut pause = Some(pause);
    while sim::Rules::outcome(run.rules()).is_none() {
        let slide = Slide { way: Way::ALL[chance.below(4) as usize], count: 1 };
        if run.apply(Seat::FIRST, slide, &mut Vec::new()).is_ok() {
            for _ in 0..=pause.take().unwrap_or(0) {
                run.tick(&mut Vec::new());
            }
        }
    }
    run
}

pub fn record(seed: u64, pause: u32) -> String {
    solved(Config::Size(2), seed, pause).record().unwrap()
}
