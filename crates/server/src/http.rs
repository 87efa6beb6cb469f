//! The server's addresses.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_LENGTH, X_CONTENT_TYPE_OPTIONS};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use net::message::Identity;
use net::{Code, Refusal, limits};
use serde_json::{Value, json};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::TimeoutLayer;

use crate::guard::Address;
use crate::server::{Server, failed, player_id};
use crate::socket::Socket;
use crate::{desk, rooms};

const REQUEST_TIME: Duration = Duration::from_secs(30);
const NO_SITE: &str = "This Arcade server has rooms and leaderboards, but no site. Give its address to the game, in Settings.\n";

type Shared = State<Arc<Server>>;

pub(crate) fn router(server: Arc<Server>, site: Option<PathBuf>) -> Router {
    let router = Router::new()
        .route("/health", get(health))
        .route("/api/rooms/{code}", get(room))
        .route("/api/desk", get(question))
        .route("/api/quick", get(question))
        .route("/api/records", post(post_record).delete(erase))
        .route("/api/records/{name}", get(record))
        .route("/api/scores/{game}", get(scores));
    let router = match site {
        Some(site) => router.fallback_service(ServeDir::new(site)),
        None => router.route("/", get(async || NO_SITE)),
    };
    router
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_TIME))
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache")))
        .layer(SetResponseHeaderLayer::overriding(
            X_CONTENT_TYPE_OPTIONS,
            HeaderValue::from_static("nosniff"),
        ))
        .with_state(server)
}

/// A refusal, as a status and a line of plain text.
struct Refused(Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0 {
            Refusal::Secret => StatusCode::UNAUTHORIZED,
            Refusal::Banned => StatusCode::FORBIDDEN,
            Refusal::NoSuchRoom | Refusal::NoSuchRecord | Refusal::UnknownMode => StatusCode::NOT_FOUND,
            Refusal::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Refusal::TooMany(_) | Refusal::Busy => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        tracing::info!(status = status.as_u16(), cause = %self.0, "refused");
        (status, format!("{}\n", self.0)).into_response()
    }
}

impl FromRequestParts<Arc<Server>> for Address {
    type Rejection = StatusCode;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Result<Self, StatusCode> {
        // Only the last entry is the proxy's own. The client may have written the others.
        let header =
            request.headers.get_all("x-forwarded-for").iter().next_back().filter(|_| server.is_behind_proxy);
        let forwarded =
            header.and_then(|header| header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        let direct = request.extensions.get::<SocketAddr>().map(SocketAddr::ip);
        forwarded.or(direct).map(Self::of).ok_or(StatusCode::INTERNAL_SERVER_ERROR)
    }
}

async fn health(State(server): Shared) -> (StatusCode, Json<Value>) {
    let is_well = server.database.ping().await.map_err(failed).is_ok();
    let (status, word) =
        if is_well { (StatusCode::OK, "ok") } else { (StatusCode::SERVICE_UNAVAILABLE, "no database") };
    (status, Json(json!({ "status": word, "protocol": net::wire::VERSION, "rooms": server.rooms.count() })))
}

async fn room(
    State(server): Shared,
    Path(code): Path<String>,
    address: Address,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refused> {
    let code = Code::parse(&code).ok_or(Refusal::NoSuchRoom)?;
    Ok(Socket::accept(upgrade, limits::MESSAGE_BYTES, move |socket| {
        rooms::attend(server, socket, code, address)
    }))
}

async fn question(State(server): Shared, address: Address, upgrade: WebSocketUpgrade) -> Response {
    Socket::accept(upgrade, limits::LONG_MESSAGE_BYTES, move |socket| desk::attend(server, socket, address))
}

fn secret(headers: &HeaderMap) -> Result<String, Refusal> {
    let words = headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok()?.split_once(' '));
    let (_, secret) =
        words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or(Refusal::Secret)?;
    player_id(secret.trim()).map(|_| secret.trim().to_owned())
}

#[derive(serde::Deserialize)]
struct Named {
    name: Option<String>,
}

async fn post_record(
    State(server): Shared,
    address: Address,
    Query(Named { name }): Query<Named>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<desk::Posted>), Refused> {
    let too_large = Refusal::TooLarge(limits::RECORD_BYTES);
    let length = headers.get(CONTENT_LENGTH).and_then(|header| header.to_str().ok()?.parse::<u64>().ok());
    let admitted = server.guard.request(address).and_then(|()| secret(&headers)).and_then(|secret| {
        server.guard.post(address)?;
        if length.is_some_and(|length| length > limits::RECORD_BYTES as u64) {
            Err(too_large.clone())
        } else {
            Ok(secret)
        }
    });
    let secret = match admitted {
        Ok(secret) => secret,
        Err(refusal) => {
            tokio::spawn(discard(body));
            return Err(refusal.into());
        }
    };
    let bytes = axum::body::to_bytes(body, limits::RECORD_BYTES).await.map_err(|_| too_large)?;
    let identity = Identity { secret, name: name.unwrap_or_else(|| "Player".into()) };
    Ok((StatusCode::CREATED, Json(desk::post(&server, &identity, sim::decode_text(&bytes)).await?)))
}

/// Reads a refused body for a moment, keeping none of it. Many clients send all before they read an answer,
/// and would see only a broken connection.
async fn discard(mut body: Body) {
    use axum::body::HttpBody;
    let reading = async {
        while let Some(Ok(_)) =
            std::future::poll_fn(|task| std::pin::Pin::new(&mut body).poll_frame(task)).await
        {}
    };
    let _ = tokio::time::timeout(Duration::from_secs(2), reading).await;
}

async fn erase(State(server): Shared, address: Address, headers: HeaderMap) -> Result<StatusCode, Refused> {
    server.guard.request(address)?;
    desk::erase(&server, &secret(&headers)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn record(
    State(server): Shared,
    address: Address,
    Path(name): Path<String>,
) -> Result<String, Refused> {
    server.guard.request(address)?;
    Ok(desk::record(&server, &name).await?)
}

async fn scores(
    State(server): Shared,
    address: Address,
    Path(game): Path<String>,
) -> Result<Json<Value>, Refused> {
    server.guard.request(address)?;
    if !server.judge.knows(&game) {
        return Err(Refusal::UnknownMode.into());
    }
    let (prefix, mut tables) = (format!("{game}/all/"), Vec::new());
    for board in server.database.boards(&prefix).await.map_err(failed)? {
        let scores = server.database.scores(&board, None).await.map_err(failed)?;
        tables.push(
            json!({ "table": board.strip_prefix(&prefix), "players": scores.players, "entries": scores.top }),
        );
    }
    Ok(Json(json!({ "game": game, "tables": tables })))
}
