//! Pushing views. Each connection sends the latest view whenever it is free to, so a slow one
//! skips views, and queues nothing.

use super::{
    Api, Shared,
    access::{Client, Code, Member, parse},
};
use crate::{error::ApiError, hub::now};
use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use letrado_lesson::room::{RoomView, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::time::Duration;
use tokio::time::{sleep, timeout};

/// How long to wait for the client's first message, and for any message to be sent.
const PATIENCE: Duration = Duration::from_secs(10);
/// After this long with nothing to send, an empty object is sent, so that the page knows that the
/// connection is alive.
const HEARTBEAT: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
struct Hello {
    token: String,
    #[serde(default)]
    projector: bool,
}

#[derive(Serialize)]
struct Push<'a> {
    view: RoomView<'a>,
}

/// A WebSocket of the room's views.
///
/// First send `{"token": "…", "projector": false}`. The token goes in a message because a URL would
/// end up in logs. The server then sends `{"view": RoomView}` at once and on each change that
/// concerns the viewer, `{}` as a heartbeat, and `{"problem": Problem}` before it closes on an
/// error. A player's own moves are answered only over HTTP.
#[cfg_attr(feature = "openapi", utoipa::path(get, path = "/api/rooms/{code}/live", params(("code" = String, Path)),
    responses((status = 101), (status = "4XX", body = crate::error::Problem))))]
pub async fn live(
    State(api): Shared,
    client: Client,
    Code(code): Code,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(ApiError::malformed)?;
    let permit =
        api.sockets.clone().try_acquire_owned().map_err(|_| ApiError::TooManyConnections)?;
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(1024)
        .max_frame_size(1024);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        if let Err(problem) = converse(&api, client, &code, &mut socket).await {
            send(&mut socket, json!({ "problem": problem.to_json() }).to_string()).await;
        }
        _ = timeout(PATIENCE, socket.send(Message::Close(None))).await;
        drop(permit);
    }))
}

async fn converse(
    api: &Api,
    client: Client,
    code: &str,
    socket: &mut WebSocket,
) -> Result<(), ApiError> {
    let Ok(Some(Ok(first))) = timeout(PATIENCE, socket.recv()).await else { return Ok(()) };
    let Hello { token, projector } = parse(&first.into_data())?;
    // The future is boxed, or every open connection would keep the memory for a database call.
    let member =
        Box::pin(Member::admit(api, client, code, &token)).await?.on_projector(projector)?;
    let mut closing = member.loaded.connect(&member.hash);
    let is_player = matches!(member.viewer, Viewer::Player(_));
    let mut changes =
        if is_player { &member.loaded.news } else { &member.loaded.any_change }.subscribe();
    let mut message = view(&member)?;
    while send(socket, message).await {
        message = loop {
            tokio::select! {
                _ = changes.changed() => break view(&member)?,
                _ = &mut closing => return Ok(()),
                () = sleep(HEARTBEAT) => break "{}".to_owned(),
                incoming = socket.recv() => match incoming {
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => api.requests.take(member.hash.clone())?,
                    _ => return Ok(()),
                },
            }
        };
    }
    Ok(())
}

fn view(member: &Member) -> Result<String, ApiError> {
    if member.loaded.is_gone() {
        return Err(ApiError::NoRoom);
    }
    let room = member.loaded.room.read();
    room.viewer(&member.hash)?;
    let push = Push { view: room.view(member.viewer, now()) };
    serde_json::to_string(&push).map_err(ApiError::malformed)
}

async fn send(socket: &mut WebSocket, text: String) -> bool {
    matches!(timeout(PATIENCE, socket.send(Message::text(text))).await, Ok(Ok(())))
}
