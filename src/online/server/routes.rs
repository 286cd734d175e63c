//! What the server answers over HTTP.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Json, Router,
    extract::{ConnectInfo, Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use serde_json::json;
use tower_http::services::ServeDir;

use super::{
    Shared,
    caller::{self, Caller},
    conversation,
    referee::Task,
};
use crate::{
    online::{Code, Refusal, protocol},
    words::say,
};

pub fn router(shared: Arc<Shared>) -> Router {
    let routes = Router::new()
        .route("/ws", get(socket))
        .route("/health", get(health))
        .route("/metrics", get(metrics));
    let routes = match &shared.settings.site {
        Some(site) => {
            routes.fallback_service(ServeDir::new(site).precompressed_br().precompressed_gzip())
        }
        None => routes.route("/", get(async || say!("online-no-site"))),
    };
    routes.layer(middleware::from_fn(set_headers)).with_state(shared)
}

async fn socket(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let settings = &shared.settings;
    if !caller::origin_is_allowed(&headers, &settings.origins) {
        return (StatusCode::FORBIDDEN, say!("online-wrong-origin")).into_response();
    }
    let caller = Caller::identify(peer.ip(), &headers, &settings.trusted_proxies);
    let longest = settings.limits.message_bytes.get() as usize;
    upgrade
        // The default of 128 KiB would be 2 GB for 16,000 players.
        .read_buffer_size(512)
        .max_message_size(longest)
        .max_frame_size(longest)
        .on_upgrade(move |socket| conversation::hold(shared, socket, caller))
}

/// Reads a room as a player would, so that it fails when they would. Any page may ask: that is how
/// one tells a server from a static host.
async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let (code, status) = match shared.referee.ask(Code::from_bits(0), Task::Read).await {
        Err(Refusal::Unavailable) => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        _ => (StatusCode::OK, "ok"),
    };
    let body = Json(json!({ "status": status, "protocol": protocol::VERSION }));
    (code, [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], body)
}

async fn metrics(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    shared.metrics.open_rooms.set(shared.hub.open_rooms() as i64);
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], shared.metrics.to_text())
}

/// A release's folder is named after its checksum, so what is in it never changes.
async fn set_headers(request: Request, next: Next) -> Response {
    let in_a_release = request.uri().path().starts_with("/release-");
    let mut response = next.run(request).await;
    let found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if in_a_release && found { "max-age=31536000, immutable" } else { "no-cache" };
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
