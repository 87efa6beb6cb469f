//! Giving rooms their sockets, their clock and their storage.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use net::message::{Intent, ToClient, ToRoom};
use net::{Code, Millis, Output, Peer, Player, Refusal, Room, wire};
use tokio::sync::mpsc;
use tracing::info;

use crate::guard::{Address, Permit, lock};
use crate::server::{Server, entropy, failed, seconds};
use crate::socket::{Ended, Socket};

/// A client that has this many messages waiting for it is dropped, so that it cannot make memory grow.
const WAITING_MESSAGES: usize = 512;

type Shared = Arc<tokio::sync::Mutex<Open>>;

/// The rooms that are open on this server.
pub(crate) struct Rooms {
    open: Mutex<HashMap<Code, Shared>>,
    started: Instant,
    peers: AtomicU64,
}

/// A room with the queues of its connections. Its lock is held from a message's arrival until that is stored
/// and answered, so nobody hears of what a crash could still take back.
struct Open {
    code: Code,
    room: Room,
    queues: HashMap<Peer, mpsc::Sender<Vec<u8>>>,
    is_closed: bool,
    _permit: Permit,
}

impl Rooms {
    pub fn new() -> Self {
        Self { open: Mutex::default(), started: Instant::now(), peers: AtomicU64::new(0) }
    }

    pub fn count(&self) -> usize {
        lock(&self.open).len()
    }

    fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }
}

impl Open {
    /// Stores what the room must not forget, and then sends what it has to say.
    async fn flush(&mut self, server: &Server) {
        if let Some(text) = self.room.take_change().filter(|_| !self.is_closed)
            && let Err(error) = server.database.store_room(self.code, &text, seconds()).await
        {
            // The clients come back, and find the room as it was last stored.
            failed(error);
            return self.close(server);
        }
        for output in self.room.take_outputs() {
            let (peer, is_kept) = match output {
                Output::Send(peer, bytes) => {
                    (peer, self.queues.get(&peer).is_some_and(|queue| queue.try_send(bytes).is_ok()))
                }
                Output::Close(peer) => (peer, false),
            };
            if !is_kept {
                self.queues.remove(&peer);
            }
        }
    }

    fn close(&mut self, server: &Server) {
        if !std::mem::replace(&mut self.is_closed, true) {
            self.queues.clear();
            lock(&server.rooms.open).remove(&self.code);
            info!(room = %self.code, "room closed");
        }
    }
}

/// Serves one connection to a room, until it ends.
pub(crate) async fn attend(server: Arc<Server>, mut socket: Socket, code: Code, address: Address) {
    let peer = server.rooms.peers.fetch_add(1, Ordering::Relaxed);
    let (queue, mut waiting) = mpsc::channel(WAITING_MESSAGES);
    let entered = async {
        let permit = server.guard.socket(address).map_err(Ended::Refused)?;
        let ToRoom::Hello(identity, intent) = socket.receive_first().await? else {
            return Err(Ended::Refused(Refusal::Malformed));
        };
        let player = server.recognise(&identity).await.map_err(Ended::Refused)?;
        let entered = enter(&server, code, address, player, intent, (peer, queue)).await;
        Ok((entered.map_err(Ended::Refused)?, permit))
    };
    // Boxed, so that a connection does not keep the memory of its greeting.
    let ended = match Box::pin(entered).await {
        Ok((shared, _permit)) => {
            let ended = relay(&server, &shared, peer, &mut socket, &mut waiting).await;
            let mut open = shared.lock().await;
            open.queues.remove(&peer);
            open.room.disconnect(peer, server.rooms.now());
            Box::pin(open.flush(&server)).await;
            ended
        }
        Err(ended) => ended,
    };
    if let Ended::Refused(refusal) = ended {
        info!(room = %code, %address, cause = %refusal, "refused");
        socket.send(wire::encode(&ToClient::Refused(refusal))).await;
    }
    socket.close().await;
}

async fn relay(
    server: &Server,
    shared: &Shared,
    peer: Peer,
    socket: &mut Socket,
    waiting: &mut mpsc::Receiver<Vec<u8>>,
) -> Ended {
    loop {
        tokio::select! {
            biased;
            outgoing = waiting.recv() => {
                let Some(bytes) = outgoing else { return Ended::Closed };
                if !socket.send(bytes).await {
                    return Ended::Closed;
                }
            }
            incoming = socket.receive() => {
                let bytes = match incoming {
                    Ok(bytes) => bytes,
                    Err(ended) => return ended,
                };
                let mut open = shared.lock().await;
                open.room.receive(peer, &bytes, server.rooms.now());
                open.flush(server).await;
            }
        }
    }
}

/// Finds, restores or opens the room, and lets the player in.
async fn enter(
    server: &Arc<Server>,
    code: Code,
    address: Address,
    player: Player,
    intent: Intent,
    (peer, queue): (Peer, mpsc::Sender<Vec<u8>>),
) -> Result<Shared, Refusal> {
    let found = lock(&server.rooms.open).get(&code).cloned();
    let (shared, is_new) = match found {
        Some(shared) => (shared, false),
        None => open(server, code, address, &intent).await?,
    };
    let mut open = shared.lock().await;
    if open.is_closed {
        return Err(Refusal::Busy);
    }
    if !is_new && !open.room.has(&player) {
        server.guard.guess(address)?;
        if matches!(intent, Intent::Host(_)) {
            return Err(Refusal::CodeTaken);
        }
    }
    info!(room = %code, %address, player = player.id, name = player.name, "entered");
    open.room.enter(peer, player, server.rooms.now())?;
    open.queues.insert(peer, queue);
    open.flush(server).await;
    drop(open);
    Ok(shared)
}

/// Opens a room that is not in memory. Also says whether this player is its founder.
async fn open(
    server: &Arc<Server>,
    code: Code,
    address: Address,
    intent: &Intent,
) -> Result<(Shared, bool), Refusal> {
    let stored = server.database.load_room(code).await.map_err(failed)?;
    let room = match (&stored, intent) {
        (Some(text), _) => Room::restore(&server.modes, text, entropy(), server.rooms.now())?,
        (None, Intent::Host(settings) | Intent::Meet(settings)) => {
            Room::new(&server.modes, settings.clone(), entropy())?
        }
        (None, Intent::Join) => return Err(server.guard.wrong_code(address)),
    };
    let mut rooms = lock(&server.rooms.open);
    // Somebody else may have opened it while the database was asked.
    if let Some(shared) = rooms.get(&code) {
        return Ok((Arc::clone(shared), false));
    }
    let open =
        Open { code, room, queues: HashMap::new(), is_closed: false, _permit: server.guard.room(address)? };
    let shared = Arc::new(tokio::sync::Mutex::new(open));
    rooms.insert(code, Arc::clone(&shared));
    tokio::spawn(keep_time(Arc::clone(server), Arc::clone(&shared)));
    info!(room = %code, %address, restored = stored.is_some(), "room opened");
    Ok((shared, stored.is_none()))
}

/// Lets a room's time pass until it is deserted.
async fn keep_time(server: Arc<Server>, shared: Shared) {
    let mut patience = 1000;
    loop {
        tokio::time::sleep(Duration::from_millis(patience)).await;
        let mut open = shared.lock().await;
        let now = server.rooms.now();
        open.room.update(now);
        open.flush(&server).await;
        if open.is_closed || open.room.is_deserted(now) {
            return open.close(&server);
        }
        patience = open.room.patience();
    }
}
