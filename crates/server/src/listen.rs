//! Taking connections until the server is told to stop.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tracing::{info, warn};

use crate::cli::Failure;
use crate::database::Database;
use crate::guard::Address;
use crate::server::Server;
use crate::{announce, http};

/// How long a request's headers may take.
const HEADER_TIME: Duration = Duration::from_secs(10);
/// How long requests have to finish once the server is told to stop.
const STOP_TIME: Duration = Duration::from_secs(3);
const TIDYING_GAP: Duration = Duration::from_secs(600);

pub(crate) async fn serve(
    address: SocketAddr,
    database: Database,
    site: Option<PathBuf>,
    is_behind_proxy: bool,
) -> Result<(), Failure> {
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(std::io::stderr)
        .init();
    // Each connection is an open file, and the usual limit is 1,024 of those.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        warn!(%error, "the limit of open files stays as it is");
    }
    let listener =
        TcpListener::bind(address).await.map_err(|error| format!("cannot listen on {address}: {error}"))?;
    let mut stop = std::pin::pin!(stop_signal()?);
    announce::announce(listener.local_addr()?, site.is_some());
    info!(address = %listener.local_addr()?, protocol = net::wire::VERSION, "started");

    let server = Arc::new(Server::new(database, is_behind_proxy));
    let router = http::router(Arc::clone(&server), site);
    tokio::spawn(tidy(Arc::clone(&server)));
    let (stopping, _) = watch::channel(());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                // A proxy's connections are everybody's.
                let permit = (!is_behind_proxy).then(|| server.guard.connection(Address::of(peer.ip())));
                let (Ok(permit), router, stopping) =
                    (permit.transpose(), router.clone(), stopping.subscribe())
                else {
                    continue;
                };
                tokio::spawn(async move {
                    converse(stream, peer, router, stopping).await;
                    drop(permit);
                });
            }
            Err(error) => {
                warn!(%error, "cannot take a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    stopping.send_replace(());
    let _ = tokio::time::timeout(STOP_TIME, stopping.closed()).await;
    info!("stopped");
    Ok(())
}

/// Answers one connection's requests, until it ends or becomes a WebSocket.
async fn converse(stream: TcpStream, peer: SocketAddr, router: Router, mut stopping: watch::Receiver<()>) {
    // A command must not wait for company.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(64 << 10);
    let mut connection =
        std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}

async fn tidy(server: Arc<Server>) {
    loop {
        server.guard.forget_the_quiet();
        if let Err(error) = server.database.tidy(crate::server::today()).await {
            warn!(%error, "cannot tidy the database");
        }
        tokio::time::sleep(TIDYING_GAP).await;
    }
}

/// Ends at SIGTERM or Ctrl+C, from the moment that it is made.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
