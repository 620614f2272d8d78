//! The rooms' HTTP interface. Handlers are thin: each checks who is asking, and leaves the decision
//! to the room.

mod access;
#[cfg(feature = "openapi")]
mod description;
mod host;
mod info;
mod player;
mod socket;

use crate::{Config, error::ApiError, hub::Hub, limits::Rate};
use axum::{
    Router,
    extract::{MatchedPath, Request},
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::Response,
    routing::{get, patch, post},
};
use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};
use tokio::sync::Semaphore;

pub use access::Peer;
#[cfg(feature = "openapi")]
pub use description::openapi;
#[cfg(feature = "typescript")]
pub use info::Info;

/// What handlers share.
pub struct Api {
    hub: Arc<Hub>,
    config: Config,
    address: SocketAddr,
    /// Limits the wrong codes, tokens and keys from each address.
    misses: Rate<IpAddr>,
    joins: Rate<IpAddr>,
    /// Limits the rooms created from each address.
    creations: Rate<IpAddr>,
    /// Limits the requests made with each token, which is known by its hash.
    requests: Rate<String>,
    sockets: Arc<Semaphore>,
}

type Shared = axum::extract::State<Arc<Api>>;

const DESCRIPTION: &str = include_str!("openapi.json");

pub fn router(hub: Arc<Hub>, config: Config, address: SocketAddr) -> Router {
    let api = Arc::new(Api {
        hub,
        address,
        misses: Rate::new(300, 2.0),
        joins: Rate::new(6000, 50.0),
        creations: Rate::new(400, 0.2),
        requests: Rate::new(60, 20.0),
        sockets: Arc::new(Semaphore::new(config.connections)),
        config,
    });
    tokio::spawn(sweep(api.clone()));
    let description = ([(header::CONTENT_TYPE, "application/json")], DESCRIPTION);
    Router::new()
        .route("/healthz", get(info::health))
        .route("/r", get(info::short_link))
        .route("/r/{code}", get(info::short_link))
        .route("/api/openapi.json", get(|| async { description }))
        .route("/api/info", get(info::info))
        .route("/api/qr.svg", get(info::qr))
        .route("/api/rooms", post(host::create))
        .route("/api/rooms/{code}", get(player::view).patch(host::update).delete(host::delete))
        .route("/api/rooms/{code}/live", get(socket::live))
        .route("/api/rooms/{code}/players", post(player::join))
        .route("/api/rooms/{code}/players/{player}", patch(host::rename).delete(host::remove))
        .route(
            "/api/rooms/{code}/players/{player}/release",
            post(host::release).delete(host::reserve),
        )
        .route("/api/rooms/{code}/leave", post(player::leave))
        .route("/api/rooms/{code}/begin", post(player::begin))
        .route("/api/rooms/{code}/end", post(host::end))
        .route("/api/rooms/{code}/moves", post(player::play))
        .route("/api/rooms/{code}/report", get(host::report))
        .route("/api/rooms/{code}/report.csv", get(host::report_csv))
        .fallback(|| async { ApiError::NoRoute })
        .method_not_allowed_fallback(|| async { ApiError::WrongMethod })
        .layer(middleware::from_fn(log_and_add_headers))
        .with_state(api)
}

/// Logs the request, and adds the headers that every reply of the API has. The log gets the route's
/// pattern but never the URL or a header, because those may hold untrusted text or secrets.
async fn log_and_add_headers(request: Request, next: Next) -> Response {
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = next.run(request).await;
    let (route, status) = (route.as_ref().map(MatchedPath::as_str), response.status().as_u16());
    tracing::debug!(%method, route, status, "request");
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static("default-src 'none'"));
    response
}

async fn sweep(api: Arc<Api>) {
    loop {
        // A failure was logged where it happened, so it is ignored here.
        _ = api.hub.sweep().await;
        api.misses.sweep();
        api.joins.sweep();
        api.creations.sweep();
        api.requests.sweep();
        tokio::time::sleep(Duration::from_secs(60).min(api.config.lifetime)).await;
    }
}
