//! WebSockets on the desktop. Each has a thread, so that no frame ever waits for the network.

use std::error::Error;
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError};
use std::time::{Duration, Instant};

use net::limits::LONG_MESSAGE_BYTES;
use net::{Millis, Network, Socket};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

const CONNECTING: Duration = Duration::from_secs(5);
/// The longest that a message lies unread in the system's buffer.
const GLANCE: Duration = Duration::from_millis(2);
/// With this many messages unread, the thread stops reading, and the server soon gives up on it.
const WAITING_MESSAGES: usize = 256;

type Connection = WebSocket<MaybeTlsStream<TcpStream>>;
type Arrival = Result<Vec<u8>, String>;

pub(super) struct Sockets {
    started: Instant,
}

impl Sockets {
    pub fn new() -> Self {
        Self { started: Instant::now() }
    }
}

impl Network for Sockets {
    fn open(&self, url: &str) -> Box<dyn Socket> {
        let (outgoing, to_send) = mpsc::channel();
        let (arrivals, incoming) = mpsc::sync_channel(WAITING_MESSAGES);
        let url = url.to_owned();
        // If there is no thread to be had, the queues are dropped, and the socket counts as closed.
        drop(std::thread::Builder::new().spawn(move || {
            if let Err(error) = connect(&url).and_then(|connection| carry(connection, &to_send, &arrivals)) {
                let _ = arrivals.send(Err(cause(&*error)));
            }
        }));
        Box::new(Queues { outgoing, incoming })
    }

    fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    fn random(&self) -> [u8; 16] {
        // The standard library keys its hashers with 128 bits from the system's generator.
        (u128::from(super::entropy()) << 64 | u128::from(super::entropy())).to_le_bytes()
    }
}

struct Queues {
    outgoing: mpsc::Sender<Vec<u8>>,
    incoming: Receiver<Arrival>,
}

impl Socket for Queues {
    fn send(&mut self, bytes: Vec<u8>) {
        let _ = self.outgoing.send(bytes);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.incoming.try_recv() {
            Ok(arrival) => arrival.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err("it closed the connection".into()),
        }
    }
}

fn connect(url: &str) -> Result<Connection, Box<dyn Error>> {
    let request = url.into_client_request()?;
    let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let port = request.uri().port_u16().unwrap_or(if url.starts_with("wss") { 443 } else { 80 });
    let mut stream = Err(ErrorKind::NotFound.into());
    for address in (host, port).to_socket_addrs().map_err(|_| "its name is not known")? {
        stream = stream.or_else(|_: std::io::Error| TcpStream::connect_timeout(&address, CONNECTING));
    }
    let stream = stream?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(CONNECTING))?;
    let limit = Some(LONG_MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let config = config.write_buffer_size(0).max_write_buffer_size(2 * LONG_MESSAGE_BYTES);
    let (mut connection, _) = match tungstenite::client_tls_with_config(request, stream, Some(config), None) {
        Ok(opened) => opened,
        Err(tungstenite::HandshakeError::Failure(error)) => return Err(error.into()),
        Err(tungstenite::HandshakeError::Interrupted(_)) => return Err("it does not answer".into()),
    };
    match connection.get_mut() {
        MaybeTlsStream::Plain(stream) => stream.set_nonblocking(true)?,
        #[cfg(any(target_os = "windows", target_os = "macos"))]
        MaybeTlsStream::NativeTls(stream) => stream.get_ref().set_nonblocking(true)?,
        #[cfg(not(any(target_os = "windows", target_os = "macos")))]
        MaybeTlsStream::Rustls(stream) => stream.get_ref().set_nonblocking(true)?,
        _ => return Err("it uses an unknown kind of encryption".into()),
    }
    Ok(connection)
}

/// Moves messages both ways until either end closes.
fn carry(
    mut connection: Connection,
    to_send: &Receiver<Vec<u8>>,
    arrivals: &SyncSender<Arrival>,
) -> Result<(), Box<dyn Error>> {
    loop {
        let sent = match to_send.recv_timeout(GLANCE) {
            Ok(bytes) => unless_blocked(connection.send(Message::binary(bytes))),
            Err(RecvTimeoutError::Timeout) => unless_blocked(connection.flush()),
            Err(RecvTimeoutError::Disconnected) => return Ok(connection.close(None)?),
        };
        // A server's last words say why it has closed, so they are read before a failure to send is told.
        while let Some(message) = unless_blocked(connection.read())? {
            if let Message::Binary(bytes) = message
                && arrivals.send(Ok(bytes.into())).is_err()
            {
                break;
            }
        }
        sent?;
    }
}

fn unless_blocked<T>(result: tungstenite::Result<T>) -> tungstenite::Result<Option<T>> {
    match result {
        Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        result => result.map(Some),
    }
}

/// A failure, in words that can follow "The server cannot be reached:".
fn cause(error: &(dyn Error + 'static)) -> String {
    use tungstenite::Error::{ConnectionClosed, Http, Io, Protocol};
    match (error.downcast_ref::<std::io::Error>().map(std::io::Error::kind), error.downcast_ref()) {
        (Some(ErrorKind::ConnectionRefused), _) => "nothing listens there".into(),
        (Some(ErrorKind::TimedOut), _) => "it does not answer".into(),
        (_, Some(Http(answer))) => format!("what is there answers {}", answer.status()),
        (_, Some(ConnectionClosed | Protocol(_))) => "it closed the connection".into(),
        (_, Some(Io(error))) => error.to_string(),
        _ => error.to_string(),
    }
}
