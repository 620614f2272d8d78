//! About the server: its health, and how phones reach it.

use super::{
    Shared,
    access::{Client, Code, Params},
};
use crate::{error::ApiError, token};
use axum::{
    Json,
    extract::State,
    http::header,
    response::{IntoResponse, Redirect},
};
use letrado_lesson::room::RoomError;
use qrcode::{QrCode, render::svg};
use serde::{Deserialize, Serialize};

/// What a host's page needs to know of the server.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Info {
    /// Whether a key is needed to create a room.
    key_needed: bool,
    /// The address that the operator gave for players, if any.
    public_url: Option<String>,
    /// The server's addresses on its networks, likeliest first. They are sent only to a browser on
    /// the same computer, because the `localhost` address that it uses would not work on a phone.
    addresses: Vec<String>,
    /// How long a room lasts, in milliseconds.
    lifetime: u64,
}

/// What a host's page needs to know.
#[cfg_attr(feature = "openapi", utoipa::path(get, path = "/api/info", responses((status = 200, body = Info))))]
pub async fn info(State(api): Shared, Client(client): Client) -> Json<Info> {
    let local = client.is_loopback() || client.is_unspecified();
    let addresses = if local { crate::port::network_urls(api.address) } else { Vec::new() };
    Json(Info {
        key_needed: api.config.key.is_some(),
        public_url: api.config.public_url.clone(),
        addresses,
        lifetime: api.config.lifetime.as_millis() as u64,
    })
}

/// Whether rooms can be made and played.
#[cfg_attr(feature = "openapi", utoipa::path(get, path = "/healthz", responses((status = 200, body = String), (status = 503, body = crate::error::Problem))))]
pub async fn health(State(api): Shared) -> Result<&'static str, ApiError> {
    api.hub.health().await?;
    Ok("ok\n")
}

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "openapi", into_params(parameter_in = Query))]
pub struct Link {
    /// An address of at most 200 bytes.
    #[cfg_attr(feature = "openapi", param(max_length = 200))]
    url: String,
}

/// An address as a QR code.
#[cfg_attr(feature = "openapi", utoipa::path(get, path = "/api/qr.svg", params(Link),
    responses((status = 200, body = String, content_type = "image/svg+xml"), (status = "4XX", body = crate::error::Problem))))]
pub async fn qr(Params(Link { url }): Params<Link>) -> Result<impl IntoResponse, ApiError> {
    if url.len() > 200 {
        return Err(RoomError::OutOfRange { field: "url", least: 1, most: 200 }.into());
    }
    let image = QrCode::new(url).map_err(ApiError::malformed)?.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image))
}

/// Redirects `/r` and `/r/CODE`, which are short enough to write on a board, to the pupil's page.
/// The redirect is relative, so that it also works under a proxy's sub-path.
pub async fn short_link(Code(code): Code) -> Redirect {
    match token::read_code(&code) {
        Some(code) => Redirect::to(&format!("../room.html#{code}")),
        None => Redirect::to(if code.is_empty() { "room.html" } else { "../room.html" }),
    }
}
