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

use super::{handler, log::log, proxy, queue::Operation, state::ServerState};
use crate::{
    network::{Code, Refusal, protocol},
    words::say,
};

pub fn router(state: Arc<ServerState>) -> Router {
    let routes = Router::new()
        .route("/ws", get(socket))
        .route("/health", get(health))
        .route("/metrics", get(metrics));
    let routes = match &state.settings.site {
        Some(site) => {
            routes.fallback_service(ServeDir::new(site).precompressed_br().precompressed_gzip())
        }
        None => routes.route("/", get(async || say!("online-no-site"))),
    };
    routes.layer(middleware::from_fn(set_caching)).with_state(state)
}

/// A page cannot read the status of a refused upgrade, so one from the wrong site gets a socket
/// that only says so.
async fn socket(
    State(state): State<Arc<ServerState>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let settings = &state.settings;
    let client = proxy::origin_is_allowed(peer.ip(), &headers, settings)
        .then(|| proxy::client_address(peer.ip(), &headers, settings))
        .ok_or(Refusal::WrongOrigin);
    if client.is_err() && state.quotas.origin_warnings.check().is_ok() {
        let origin = &headers[header::ORIGIN];
        log(format_args!(
            "warning: refused a page from {origin:?}. If that is this server, its proxy must pass \
             on the Host header. If it is another site, --origin allows it."
        ));
    }
    let site = headers.get(header::ORIGIN).and_then(|origin| origin.to_str().ok());
    let site =
        site.filter(|site| site.starts_with("https://") && site.len() < 300).map(str::to_owned);
    let longest = settings.limits.message_bytes.get() as usize;
    upgrade
        // The default of 128 KiB would be 2 GB for 16,000 players.
        .read_buffer_size(512)
        .max_message_size(longest)
        .max_frame_size(longest)
        .on_upgrade(move |socket| handler::handle(state, socket, client, site))
}

/// Reads and commits as a move does, so that it fails when a move would. Any page may ask: that is
/// how one tells a server from a static host.
async fn health(State(state): State<Arc<ServerState>>) -> impl IntoResponse {
    let (code, status) = match state.queue.run(Code::from_bits(0), Operation::TestWrite).await {
        Ok(()) => (StatusCode::OK, json!("ok")),
        Err(reason) => (StatusCode::SERVICE_UNAVAILABLE, json!(reason)),
    };
    let body = Json(json!({ "status": status, "protocol": protocol::VERSION }));
    (code, [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], body)
}

async fn metrics(State(state): State<Arc<ServerState>>) -> impl IntoResponse {
    state.metrics.open_rooms.set(state.open_rooms.count() as i64);
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], state.metrics.to_text())
}

/// A release's folder is named after its checksum, so what is in it never changes. The few small
/// files outside it are sent every time: dates cannot tell that a site was rolled back.
async fn set_caching(mut request: Request, next: Next) -> Response {
    let in_a_release = request.uri().path().starts_with("/release-");
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = next.run(request).await;
    let lasts = in_a_release && response.status().is_success();
    let headers = response.headers_mut();
    headers.remove(header::LAST_MODIFIED);
    for (name, value) in [
        (header::CACHE_CONTROL, if lasts { "max-age=31536000, immutable" } else { "no-cache" }),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}
