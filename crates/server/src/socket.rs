//! A client's WebSocket, with the bounds that all of them have.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use net::{Refusal, wire};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};

use crate::guard::MessageRate;

/// How long the first message, or the sending of any, may take.
const PATIENCE: Duration = Duration::from_secs(20);
/// A connection that is silent for this long is pinged, and one that is silent for twice as long is dead.
const QUIET: Duration = Duration::from_secs(10);
/// How long a client has to read its last message.
const FAREWELL: Duration = Duration::from_secs(1);
/// What each connection keeps for reading. Ten thousand of them wait at little cost.
const BUFFER_BYTES: usize = 1024;

/// Why no more is read from a socket.
pub(crate) enum Ended {
    Closed,
    Refused(Refusal),
}

pub(crate) struct Socket {
    inner: WebSocket,
    limit: usize,
    rate: MessageRate,
    quiet: Interval,
    /// How many of those intervals have ended since the client was last heard.
    silences: u8,
}

impl Socket {
    /// Accepts a WebSocket whose messages have at most `limit` bytes.
    pub fn accept<Talk: Future<Output = ()> + Send + 'static>(
        upgrade: WebSocketUpgrade,
        limit: usize,
        talk: impl FnOnce(Self) -> Talk + Send + 'static,
    ) -> Response {
        let upgrade = upgrade.read_buffer_size(BUFFER_BYTES).write_buffer_size(0);
        upgrade.max_message_size(limit).max_frame_size(limit).on_upgrade(move |inner| {
            let mut quiet = interval_at(Instant::now() + QUIET, QUIET);
            quiet.set_missed_tick_behavior(MissedTickBehavior::Delay);
            talk(Self { inner, limit, rate: MessageRate::new(), quiet, silences: 0 })
        })
    }

    /// The next message's bytes. Nothing is lost if this is dropped before it ends.
    pub async fn receive(&mut self) -> Result<axum::body::Bytes, Ended> {
        loop {
            let message = tokio::select! {
                biased;
                message = self.inner.recv() => message.ok_or(Ended::Closed)?,
                _ = self.quiet.tick() => {
                    self.silences += 1;
                    // A browser answers a ping even while its tab is hidden.
                    if self.silences > 2 || (self.silences == 2 && !self.put(Message::Ping(Vec::new().into())).await) {
                        return Err(Ended::Closed);
                    }
                    continue;
                }
            };
            self.silences = 0;
            self.rate.check().map_err(Ended::Refused)?;
            match message {
                Ok(Message::Binary(bytes)) => return Ok(bytes),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Text(_)) => return Err(Ended::Refused(Refusal::Malformed)),
                Ok(Message::Close(_)) => return Err(Ended::Closed),
                Err(error) => {
                    let error = error.into_inner();
                    let is_too_large = matches!(error.downcast_ref(), Some(tungstenite::Error::Capacity(_)));
                    return Err(if is_too_large {
                        Ended::Refused(Refusal::TooLarge(self.limit))
                    } else {
                        Ended::Closed
                    });
                }
            }
        }
    }

    /// The message that a connection opens with.
    pub async fn receive_first<T: DeserializeOwned>(&mut self) -> Result<T, Ended> {
        let bytes = timeout(PATIENCE, self.receive()).await.map_err(|_| Ended::Closed)??;
        wire::decode(&bytes, self.limit).map_err(|fault| Ended::Refused(fault.of_client()))
    }

    /// Sends a message. Returns false if the client is gone, or has stopped reading.
    pub async fn send(&mut self, bytes: Vec<u8>) -> bool {
        self.put(Message::Binary(bytes.into())).await
    }

    /// Closes the socket, so that what was sent still arrives although the client has said more.
    pub async fn close(mut self) {
        let _ = timeout(FAREWELL, async {
            let _ = self.inner.send(Message::Close(None)).await;
            loop {
                match self.inner.recv().await {
                    Some(Ok(Message::Close(_))) => break,
                    Some(Ok(_)) => {}
                    // After a fault nothing more can be read, and closing at once would reset the connection.
                    Some(Err(_)) | None => std::future::pending().await,
                }
            }
        })
        .await;
    }

    async fn put(&mut self, message: Message) -> bool {
        matches!(timeout(PATIENCE, self.inner.send(message)).await, Ok(Ok(())))
    }
}
