//! Many clients at once.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use futures_util::future::{try_join, try_join_all};
use futures_util::{SinkExt, StreamExt};
use net::message::{Identity, Intent, Settings, ToClient, ToRoom};
use net::wire;
use sim::internal::to_ron;
use sim::{Rules, Seat};
use tetris::rules::{OnlineVersus, VersusConfig};
use tokio::net::TcpStream;
use tokio::task::unconstrained;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::hands::{BLOCK_TICKS, place};
use super::process::{CLIENTS_CORE, Listener, pin_thread, small_buffers};
use super::{Fallible, milliseconds};
use crate::table::{figure, heading, row};

const ROOMS: u32 = 500;
/// The rooms start one after another over this time, and all are measured while all play.
const STARTING: Duration = Duration::from_secs(15);
const MEASURED: Duration = Duration::from_secs(10);
const GAME_SECONDS: u32 = 31;
/// The longest that any part may take.
const PATIENCE: Duration = Duration::from_secs(120);

type Socket = WebSocketStream<TcpStream>;

async fn connect(listener: &Listener, room: u32) -> Fallible<Socket> {
    let mut request = format!("ws://{}/api/rooms/R{room:05}", listener.address).into_client_request()?;
    request.headers_mut().insert("x-forwarded-for", format!("127.1.{}.{}", room / 256, room % 256).parse()?);
    let stream = TcpStream::connect(&listener.address).await?;
    stream.set_nodelay(true)?;
    Ok(tokio_tungstenite::client_async_with_config(request, stream, small_buffers()).await?.0)
}

async fn until<T>(socket: &mut Socket, wanted: impl Fn(ToClient) -> Option<T>) -> Fallible<T> {
    loop {
        match wire::decode(&socket.next().await.ok_or("the server has closed")??.into_data(), usize::MAX) {
            Ok(ToClient::Refused(refusal)) => return Err(refusal.into()),
            Ok(message) => {
                if let Some(found) = wanted(message) {
                    return Ok(found);
                }
            }
            Err(_) => {}
        }
    }
}

async fn enter(server: &Listener, room: u32, seat: u32, settings: &Settings) -> Fallible<Socket> {
    let mut socket = connect(server, room).await?;
    let identity = Identity { secret: format!("{:032x}", 2 * room + seat), name: "Player".into() };
    socket
        .send(Message::binary(wire::encode(&ToRoom::Hello(identity, Intent::Meet(settings.clone())))))
        .await?;
    until(&mut socket, |message| matches!(message, ToClient::Roster(_)).then_some(())).await?;
    Ok(socket)
}

pub async fn waiting() -> Fallible {
    heading("Connections that wait");
    let (server, mut sockets) = (Listener::server()?, Vec::new());
    let settings = Settings::of::<checkers::rules::Game>(&Default::default());
    for first in (0..10_000).step_by(50) {
        let batch = (first..first + 50).map(|client| enter(&server, client / 2, client % 2, &settings));
        sockets.extend(timeout(PATIENCE, try_join_all(batch)).await??);
    }
    let megabytes = server.megabytes()?;
    if server.open_files()? < sockets.len() {
        return Err("the first connections fell silent before the last were made".into());
    }
    row("10,000 connections in checkers rooms", format!("{megabytes} MB"), "under 500 MB", megabytes < 500);
    Ok(())
}

/// A message with its tick, and whether it has a command.
type Planned = (u32, Vec<u8>, bool);

/// All that a player sends, as the real client does. Both play alike, so that their attacks cancel.
fn plan(seed: u64) -> Fallible<Vec<Planned>> {
    let mut game = OnlineVersus::new(&VersusConfig::default(), seed)?;
    let (mut planned, mut block, mut sent) = (Vec::new(), VecDeque::new(), 0);
    for tick in 0..GAME_SECONDS * 60 {
        if tick % BLOCK_TICKS == 0 {
            block = place(&game).into();
        }
        let command = block.pop_front();
        for (seat, command) in [Seat::FIRST, Seat::SECOND].into_iter().flat_map(|seat| Some((seat, command?)))
        {
            let _ = game.apply(seat, command, &mut Vec::new());
        }
        game.tick(&mut Vec::new());
        if command.is_some() || tick + 1 - sent >= 3 {
            let commands = command.iter().map(|command| (tick, to_ron(command))).collect();
            sent = tick + 1;
            planned.push((
                tick,
                wire::encode(&ToRoom::Commands { commands, through: sent }),
                command.is_some(),
            ));
        }
        if tick % 60 == 0 {
            planned.push((tick, wire::encode(&ToRoom::Ping { round_trip: 1 }), false));
        }
    }
    if game.outcome().is_some() {
        Err(format!("the players top out on the seed {seed}").into())
    } else {
        Ok(planned)
    }
}

/// What is counted while all rooms play.
#[derive(Default)]
struct Tally {
    is_open: Cell<bool>,
    is_done: Cell<bool>,
    messages: Cell<u64>,
    /// With the headers of WebSocket frames, both ways.
    bytes: Cell<usize>,
    delays: RefCell<Vec<Duration>>,
}

type Stamps = RefCell<VecDeque<Instant>>;

/// Sends a plan at its pace, and times the opponent's commands as they come.
async fn play(
    mut socket: Socket,
    plan: &[Planned],
    start: Instant,
    [own, theirs]: [&Stamps; 2],
    tally: &Tally,
) -> Fallible {
    let count = |bytes: usize, messages: u64| {
        if tally.is_open.get() {
            tally.bytes.set(tally.bytes.get() + bytes);
            tally.messages.set(tally.messages.get() + messages);
        }
    };
    for (tick, bytes, has_command) in plan {
        let mut due = std::pin::pin!(sleep_until(start + Duration::from_secs(u64::from(*tick)) / 60));
        loop {
            let message = tokio::select! {
                biased;
                message = socket.next() => message,
                () = &mut due => break,
            };
            let Some(Ok(message)) =
                message.filter(|message| message.as_ref().is_ok_and(|message| !message.is_close()))
            else {
                return if tally.is_done.get() { Ok(()) } else { Err("a connection was closed".into()) };
            };
            let bytes = message.into_data();
            count(bytes.len() + 2, 0);
            let is_served = match wire::decode(&bytes, usize::MAX) {
                Ok(ToClient::Commands(_, commands, _)) => !commands.is_empty(),
                Ok(ToClient::Over(_)) if !tally.is_done.get() => return Err("a game ended early".into()),
                _ => false,
            };
            if is_served && let Some(sent) = theirs.borrow_mut().pop_front().filter(|_| tally.is_open.get()) {
                tally.delays.borrow_mut().push(sent.elapsed());
            }
        }
        own.borrow_mut().extend(has_command.then(Instant::now));
        count(bytes.len() + 6, 1);
        if socket.send(Message::binary(bytes.clone())).await.is_err() {
            break;
        }
    }
    Ok(())
}

async fn duel(listener: &Listener, room: u32, relayed: Option<&[Planned]>, tally: &Tally) -> Fallible {
    let (settings, mut sockets, mut seed) =
        (Settings::of::<OnlineVersus>(&VersusConfig::default()), Vec::new(), 0);
    for seat in 0..2 {
        let (mut socket, first) = match relayed {
            Some(_) => (connect(listener, room).await?, room.to_le_bytes().to_vec()),
            None => (
                enter(listener, room, seat, &settings).await?,
                wire::encode(&ToRoom::Ready(Some(settings.config.clone()))),
            ),
        };
        socket.send(Message::binary(first)).await?;
        sockets.push(socket);
    }
    for socket in sockets.iter_mut().filter(|_| relayed.is_none()) {
        seed = until(
            socket,
            |message| if let ToClient::Game(setup, _) = message { Some(setup.seed) } else { None },
        )
        .await?;
    }
    let start = Instant::now() + Duration::from_secs(3);
    let Ok(plan) = relayed.map_or_else(|| plan(seed), |plan| Ok(plan.to_vec())) else {
        // A rare deal is too much for these players, and they take another room.
        drop(sockets);
        return Box::pin(duel(listener, room + ROOMS, relayed, tally)).await;
    };
    let (stamps, [first, second]) =
        ([Stamps::default(), Stamps::default()], sockets.try_into().map_err(|_| "two sockets")?);
    let players = (
        play(first, &plan, start, [&stamps[0], &stamps[1]], tally),
        play(second, &plan, start, [&stamps[1], &stamps[0]], tally),
    );
    try_join(players.0, players.1).await.map(drop)
}

/// Plays all the rooms, and gives what was counted with the messages that a processor second took in.
async fn measure(listener: &Listener, relayed: Option<&[Planned]>) -> Fallible<(Tally, f64)> {
    let tally = Tally::default();
    let window = async {
        sleep(STARTING + Duration::from_secs(5)).await;
        let before = listener.seconds()?;
        tally.is_open.set(true);
        sleep(MEASURED).await;
        tally.is_open.set(false);
        tally.is_done.set(true);
        Ok(tally.messages.get() as f64 / (listener.seconds()? - before))
    };
    let start_late = async |room| {
        sleep(STARTING * room / ROOMS).await;
        duel(listener, room, relayed, &tally).await
    };
    let rooms = try_join_all((0..ROOMS).map(&start_late));
    // All the clients are one task, whose budget of work would otherwise put most of them off.
    let (_, rate) = timeout(PATIENCE, unconstrained(try_join(rooms, window))).await??;
    Ok((tally, rate))
}

pub async fn versus() -> Fallible {
    heading("1,000 players in Versus, at three blocks a second");
    pin_thread(CLIENTS_CORE)?;
    let server = Listener::server()?;
    let (tally, rate) = measure(&server, None).await?;
    let (mut delays, megabytes) = (tally.delays.take(), server.megabytes()?);
    drop(server);
    delays.sort();
    let slowest = *delays.get(delays.len() * 99 / 100).ok_or("no command arrived")?;
    figure("Commands that reached an opponent", delays.len());
    figure("From command to opponent, the median", milliseconds(delays[delays.len() / 2]));
    row(
        "From command to opponent, the 99th percentile",
        milliseconds(slowest),
        "20 ms",
        slowest.as_millis() < 20,
    );
    row("The server's memory", format!("{megabytes} MB"), "under 300 MB", megabytes < 300);
    let traffic = tally.bytes.get() as u64 / MEASURED.as_secs() / u64::from(2 * ROOMS);
    row("A player's traffic, both ways", format!("{traffic} bytes a second"), "under 3,000", traffic < 3000);
    let (_, bare) = measure(&Listener::relay()?, Some(&plan(1)?)).await?;
    figure("Messages a processor second, in a bare relay", format!("{bare:.0}"));
    row(
        "Messages a processor second",
        format!("{rate:.0} ({:.0}%)", 100.0 * rate / bare),
        "half or more",
        2.0 * rate >= bare,
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_players_last_the_whole_game() {
        assert_eq!((0..20).find(|&seed| super::plan(seed).is_err()), None);
    }
}
