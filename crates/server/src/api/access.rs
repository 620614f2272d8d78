//! Who is asking, and what they sent.

use super::Api;
use crate::{
    error::ApiError,
    hub::{Loaded, now},
    token,
};
use axum::{
    Json,
    body::HttpBody,
    extract::{FromRequest, FromRequestParts, Query, RawPathParams, Request},
    http::{HeaderMap, header, request::Parts},
    response::{IntoResponse, Response},
};
use letrado_lesson::room::{RoomError, Viewer};
use serde::de::DeserializeOwned;
use std::{
    future::poll_fn,
    net::{IpAddr, Ipv6Addr},
    pin::Pin,
    sync::Arc,
    time::Duration,
};

const BODY_TIME: Duration = Duration::from_secs(30);
/// The most bytes that are read and discarded from a body that is too large.
const DRAINED: usize = 50_000_000;

/// The address at the other end of the connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// The address that limits are counted against.
#[derive(Clone, Copy)]
pub struct Client(pub IpAddr);

impl FromRequestParts<Arc<Api>> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, ApiError> {
        // Only the last entry was added by the proxy. The client could have forged the earlier
        // ones.
        let forwarded = || {
            let header = parts.headers.get_all("x-forwarded-for").iter().next_back()?;
            header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let address = api.config.behind_proxy.then(forwarded).flatten();
        let address: Option<IpAddr> = address.or(parts.extensions.get::<Peer>().map(|peer| peer.0));
        Ok(Self(match address.unwrap_or(Ipv6Addr::UNSPECIFIED.into()).to_canonical() {
            // One household has a whole /64 of IPv6 addresses, so they all count as one client.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

/// The room code in the path.
pub struct Code(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Code {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let params =
            RawPathParams::from_request_parts(parts, state).await.map_err(ApiError::malformed)?;
        Ok(Self(params.iter().next().map(|(_, code)| code.to_owned()).unwrap_or_default()))
    }
}

/// Someone who holds a token for the room that the path names.
pub struct Member {
    pub loaded: Arc<Loaded>,
    pub viewer: Viewer,
    pub hash: String,
}

impl FromRequestParts<Arc<Api>> for Member {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, ApiError> {
        let client = Client::from_request_parts(parts, api).await?;
        let Code(code) = Code::from_request_parts(parts, api).await?;
        Self::admit(api, client, &code, bearer(&parts.headers)).await
    }
}

impl Member {
    /// Finds the room, and who holds `token` in it. A correct token is admitted even from an
    /// address that has guessed too often, so that one pupil's guessing cannot stop the others'
    /// game.
    pub async fn admit(
        api: &Api,
        Client(address): Client,
        code: &str,
        token: &str,
    ) -> Result<Self, ApiError> {
        let hash = token::hash(token);
        let found = api.hub.find(code).await.and_then(|loaded| {
            let viewer = loaded.room.read().viewer(&hash)?;
            Ok((loaded, viewer))
        });
        if let Err(ApiError::NoRoom | ApiError::Room(RoomError::BadToken)) = found {
            api.misses.take(address)?;
        }
        let (loaded, viewer) = found?;
        api.requests.take(hash.clone())?;
        Ok(Self { loaded, viewer, hash })
    }

    /// The room as this member may now see it.
    pub fn view(&self) -> Response {
        Json(self.loaded.room.read().view(self.viewer, now())).into_response()
    }

    /// The member's number as a player. The host is refused.
    pub fn player(&self) -> Result<usize, RoomError> {
        if let Viewer::Player(player) = self.viewer {
            Ok(player)
        } else {
            Err(RoomError::Forbidden)
        }
    }

    /// If `projector` is set, switches to the view for a screen that the class can see. Only the
    /// host may ask for that.
    pub fn on_projector(mut self, projector: bool) -> Result<Self, ApiError> {
        match self.viewer {
            Viewer::Host if projector => self.viewer = Viewer::Projector,
            _ if projector => return Err(RoomError::Forbidden.into()),
            _ => {}
        }
        Ok(self)
    }
}

/// The host of the room in the path.
pub struct Host(pub Member);

impl FromRequestParts<Arc<Api>> for Host {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, ApiError> {
        let member = Member::from_request_parts(parts, api).await?;
        if member.viewer == Viewer::Host {
            Ok(Self(member))
        } else {
            Err(RoomError::Forbidden.into())
        }
    }
}

/// Someone who may create a room: anyone, unless the server has a key.
pub struct Creator;

impl FromRequestParts<Arc<Api>> for Creator {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, ApiError> {
        let Client(address) = Client::from_request_parts(parts, api).await?;
        if let Some(key) = &api.config.key {
            api.misses.take(address)?;
            if token::hash(key) != token::hash(bearer(&parts.headers)) {
                return Err(ApiError::KeyNeeded);
            }
            api.misses.give_back(address);
        }
        api.creations.take(address).map(|()| Self)
    }
}

fn bearer(headers: &HeaderMap) -> &str {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    value.and_then(|value| value.strip_prefix("Bearer ")).unwrap_or_default()
}

/// The query string.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Query::try_from_uri(&parts.uri)
            .map(|Query(params)| Self(params))
            .map_err(ApiError::malformed)
    }
}

/// A JSON body of at most `LIMIT` bytes.
pub struct Body<T, const LIMIT: usize = { crate::limits::SMALL_BODY }>(pub T);

impl<T: DeserializeOwned, S: Send + Sync, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        // Requiring this type blocks requests from other sites' pages. A browser would first ask
        // for CORS permission, which this server never gives.
        let kind = request.headers().get(header::CONTENT_TYPE).map(|kind| kind.as_bytes());
        if !kind.is_some_and(|kind| kind.starts_with(b"application/json")) {
            return Err(ApiError::malformed("the content type must be application/json"));
        }
        parse(&bytes(request, LIMIT).await?).map(Self)
    }
}

/// Parses a JSON object. The error for an invalid value names its field, because serde's own
/// message would speak of Rust types.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    let mut object: serde_json::Map<_, _> =
        serde_json::from_slice(bytes).map_err(ApiError::malformed)?;
    // JSON Schema counts 2.0 as an integer, so the API must accept it as one.
    for value in object.values_mut().filter(|value| value.is_f64()) {
        if let Some(number) = value.as_f64().filter(|number| number.fract() == 0.0) {
            *value = (number as i64).into();
        }
    }
    serde_path_to_error::deserialize(serde_json::Value::Object(object)).map_err(|error| match error
        .inner()
        .to_string()
        .starts_with("invalid")
    {
        true => ApiError::malformed(format!("`{}` cannot have that value", error.path())),
        false => ApiError::malformed(error),
    })
}

/// Reads a body of at most `limit` bytes. The rest of a larger body is read and discarded, because
/// a browser that is cut off while it is still sending never sees the refusal.
async fn bytes(request: Request, limit: usize) -> Result<Vec<u8>, ApiError> {
    let (mut body, mut kept, mut size) = (request.into_body(), Vec::new(), 0_usize);
    let read = async {
        while let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
            let data = frame.map_err(ApiError::malformed)?.into_data().unwrap_or_default();
            size += data.len();
            match size {
                _ if size <= limit => kept.extend_from_slice(&data),
                ..=DRAINED => {}
                _ => break,
            }
        }
        Ok(())
    };
    let read = tokio::time::timeout(BODY_TIME, read).await.unwrap_or(Err(ApiError::TooSlow));
    if size > limit {
        Err(ApiError::TooLarge { kilobytes: limit / 1000 })
    } else {
        read.map(|()| kept)
    }
}
