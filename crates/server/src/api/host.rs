//! What only a host may do.

use super::{
    Shared,
    access::{Body, Creator, Host, Params},
    player::{Name, Round},
};
use crate::{
    error::{ApiError, Problem},
    hub::now,
    limits,
    room::{NewRoom, Plan, report::Report, view::RoomView},
    token,
};
use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Serialize, ToSchema)]
pub struct Created {
    code: String,
    /// The host's token. It is shown only now.
    token: String,
    expires: i64,
}

/// Creates a room. On a server with a key, the key goes in place of a token.
#[utoipa::path(post, path = "/api/rooms", request_body = NewRoom, security((), ("token" = [])),
    responses((status = 201, body = Created), (status = "4XX", body = Problem)))]
pub async fn create(
    State(api): Shared,
    _: Creator,
    Body(request): Body<NewRoom, { limits::LIST_BODY }>,
) -> Result<impl IntoResponse, ApiError> {
    let plan = tokio::task::spawn_blocking(|| Plan::deal(request, token::random()))
        .await
        .map_err(ApiError::malformed)??;
    if api.hub.count().await? >= api.config.rooms as i64 {
        return Err(ApiError::TooManyRooms);
    }
    let (token, expires) =
        (token::new_token(), now().saturating_add(api.config.lifetime.as_millis() as i64));
    let code = api.hub.create(&plan, token::hash(&token), expires).await?;
    tracing::info!(room = code, rounds = plan.rounds.len(), live = plan.live, "room created");
    Ok((StatusCode::CREATED, Json(Created { code, token, expires })))
}

/// Deletes a room with all its data.
#[utoipa::path(delete, path = "/api/rooms/{code}", params(("code" = String, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn delete(State(api): Shared, Host(host): Host) -> Result<StatusCode, ApiError> {
    api.hub.delete(&host.loaded).await?;
    tracing::info!(room = host.loaded.code, "room deleted");
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Update {
    /// Whether new players are kept out.
    locked: Option<bool>,
    /// True ends all play, for good.
    #[serde(default)]
    finished: bool,
}

/// Locks, unlocks or finishes a room.
#[utoipa::path(patch, path = "/api/rooms/{code}", params(("code" = String, Path)), request_body = Update, security(("token" = [])),
    responses((status = 200, body = RoomView), (status = "4XX", body = Problem)))]
pub async fn update(
    State(api): Shared,
    Host(host): Host,
    Body(update): Body<Update>,
) -> Result<Response, ApiError> {
    if let Some(locked) = update.locked {
        api.hub.change(&host.loaded, move |room| room.lock(locked)).await?;
    }
    if update.finished {
        api.hub.change(&host.loaded, |room| room.finish()).await?;
    }
    Ok(host.view())
}

/// Ends a live round for those who are still on it.
#[utoipa::path(post, path = "/api/rooms/{code}/end", params(("code" = String, Path)), request_body = Round, security(("token" = [])),
    responses((status = 200, body = RoomView), (status = "4XX", body = Problem)))]
pub async fn end(
    State(api): Shared,
    Host(host): Host,
    Body(Round { round }): Body<Round>,
) -> Result<Response, ApiError> {
    api.hub.change(&host.loaded, move |room| room.end(round)).await?;
    Ok(host.view())
}

type PlayerPath = Result<Path<(String, usize)>, PathRejection>;

/// Renames a player.
#[utoipa::path(patch, path = "/api/rooms/{code}/players/{player}", params(("code" = String, Path), ("player" = usize, Path)),
    request_body = Name, security(("token" = [])), responses((status = 200, body = RoomView), (status = "4XX", body = Problem)))]
pub async fn rename(
    State(api): Shared,
    Host(host): Host,
    path: PlayerPath,
    Body(Name { name }): Body<Name>,
) -> Result<Response, ApiError> {
    let Path((_, player)) = path.map_err(|_| ApiError::NoPlayer)?;
    api.hub.change(&host.loaded, move |room| room.rename(player, &name)).await?;
    Ok(host.view())
}

/// Removes a player from the room, its standings and its report.
#[utoipa::path(delete, path = "/api/rooms/{code}/players/{player}", params(("code" = String, Path), ("player" = usize, Path)),
    security(("token" = [])), responses((status = 200, body = RoomView), (status = "4XX", body = Problem)))]
pub async fn remove(
    State(api): Shared,
    Host(host): Host,
    path: PlayerPath,
) -> Result<Response, ApiError> {
    let Path((_, player)) = path.map_err(|_| ApiError::NoPlayer)?;
    api.hub.change(&host.loaded, move |room| room.remove(player)).await?;
    Ok(host.view())
}

/// Which words the class missed, and how each pupil did.
#[utoipa::path(get, path = "/api/rooms/{code}/report", params(("code" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Report), (status = "4XX", body = Problem)))]
pub async fn report(Host(host): Host) -> Json<Report> {
    Json(host.loaded.room.read().report())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Spreadsheet {
    /// `pt` for Portuguese headings and semicolons; otherwise English and commas.
    lang: Option<String>,
}

/// The report, for a spreadsheet.
#[utoipa::path(get, path = "/api/rooms/{code}/report.csv", params(("code" = String, Path), Spreadsheet), security(("token" = [])),
    responses((status = 200, body = String, content_type = "text/csv"), (status = "4XX", body = Problem)))]
pub async fn report_csv(
    Host(host): Host,
    Params(Spreadsheet { lang }): Params<Spreadsheet>,
) -> Result<impl IntoResponse, ApiError> {
    let report = host.loaded.room.read().report();
    let csv = report
        .to_csv(lang.is_some_and(|lang| lang.starts_with("pt")))
        .map_err(ApiError::malformed)?;
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], csv))
}
