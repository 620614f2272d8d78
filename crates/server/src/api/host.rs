//! What only a host may do.

use super::{
    Shared,
    access::{Body, Creator, Host, Params},
    player::{Name, Round},
};
use crate::{error::ApiError, hub::now, limits, storage::StoredRoom, token};
use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use letrado_lesson::room::{Bundled, NewRoom, Plan, Report, ReportHeadings, RoomError};
use letrado_locales::{Messages, msg};
use letrado_rules::Language;
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Created {
    code: String,
    /// The host's token. Only this reply contains it.
    token: String,
    expires: i64,
    /// The host's words that the activity cannot use, such as phrases on a grid.
    left_out: Vec<String>,
}

/// Creates a room. On a server with a key, the key goes in place of a token.
#[cfg_attr(feature = "openapi", utoipa::path(post, path = "/api/rooms", request_body = NewRoom, security((), ("token" = [])),
    responses((status = 201, body = Created), (status = "4XX", body = crate::error::Problem))))]
pub async fn create(
    State(api): Shared,
    _: Creator,
    Body(request): Body<NewRoom, { limits::LIST_BODY }>,
) -> Result<impl IntoResponse, ApiError> {
    let (created, token) = (now(), token::new_token());
    let expires = created.saturating_add(api.config.lifetime.as_millis() as i64);
    let live = request.live;
    let plan = move || {
        let bundled =
            Bundled { shelf: letrado_words::shelf(request.lang), meaning: letrado_words::meaning };
        Plan::new(&request, &bundled, created..expires, token::random())
    };
    let (plan, left_out) =
        tokio::task::spawn_blocking(plan).await.map_err(ApiError::malformed)??;
    let room = StoredRoom { host_hash: token::hash(&token), expires, plan: plan.to_json() };
    let code = api.hub.create(&room, api.config.rooms).await?;
    tracing::info!(room = code, rounds = plan.rounds(), live, "room created");
    Ok((StatusCode::CREATED, Json(Created { code, token, expires, left_out })))
}

/// Deletes a room with all its data.
#[cfg_attr(feature = "openapi", utoipa::path(delete, path = "/api/rooms/{code}", params(("code" = String, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = crate::error::Problem))))]
pub async fn delete(State(api): Shared, Host(host): Host) -> Result<StatusCode, ApiError> {
    api.hub.delete(&host.loaded).await?;
    tracing::info!(room = host.loaded.code, "room deleted");
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Update {
    /// Whether new players are kept out.
    locked: Option<bool>,
    /// A new due date for homework, in milliseconds since 1970. It opens finished homework again.
    due: Option<i64>,
    /// True ends all play.
    #[serde(default)]
    finished: bool,
}

/// Locks, unlocks, reschedules or finishes a room.
#[cfg_attr(feature = "openapi", utoipa::path(patch, path = "/api/rooms/{code}", params(("code" = String, Path)), request_body = Update, security(("token" = [])),
    responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn update(
    State(api): Shared,
    Host(host): Host,
    Body(update): Body<Update>,
) -> Result<Response, ApiError> {
    if let Some(due) = update.due {
        api.hub.change(&host.loaded, move |room| room.reschedule(due, now())).await?;
    }
    if let Some(locked) = update.locked {
        api.hub.change(&host.loaded, move |room| room.lock(locked)).await?;
    }
    if update.finished {
        api.hub.change(&host.loaded, |room| room.finish()).await?;
    }
    Ok(host.view())
}

/// Ends a live round for those who are still on it.
#[cfg_attr(feature = "openapi", utoipa::path(post, path = "/api/rooms/{code}/end", params(("code" = String, Path)), request_body = Round, security(("token" = [])),
    responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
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
#[cfg_attr(feature = "openapi", utoipa::path(patch, path = "/api/rooms/{code}/players/{player}", params(("code" = String, Path), ("player" = usize, Path)),
    request_body = Name, security(("token" = [])), responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn rename(
    State(api): Shared,
    Host(host): Host,
    path: PlayerPath,
    Body(Name { name, .. }): Body<Name>,
) -> Result<Response, ApiError> {
    let Path((_, player)) = path.map_err(|_| RoomError::NoPlayer)?;
    api.hub.change(&host.loaded, move |room| room.rename(player, &name)).await?;
    Ok(host.view())
}

/// Removes a player from the room, its standings and its report.
#[cfg_attr(feature = "openapi", utoipa::path(delete, path = "/api/rooms/{code}/players/{player}", params(("code" = String, Path), ("player" = usize, Path)),
    security(("token" = [])), responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn remove(
    State(api): Shared,
    Host(host): Host,
    path: PlayerPath,
) -> Result<Response, ApiError> {
    let Path((_, player)) = path.map_err(|_| RoomError::NoPlayer)?;
    api.hub.change(&host.loaded, move |room| room.remove(player)).await?;
    Ok(host.view())
}

/// Lets the next person who joins under a player's name take over that seat, even in a locked room.
#[cfg_attr(feature = "openapi", utoipa::path(post, path = "/api/rooms/{code}/players/{player}/release", params(("code" = String, Path), ("player" = usize, Path)),
    security(("token" = [])), responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn release(
    State(api): Shared,
    Host(host): Host,
    path: PlayerPath,
) -> Result<Response, ApiError> {
    let Path((_, player)) = path.map_err(|_| RoomError::NoPlayer)?;
    api.hub.change(&host.loaded, move |room| room.release(player)).await?;
    Ok(host.view())
}

/// Takes a release back, so that nobody else can take over the seat.
#[cfg_attr(feature = "openapi", utoipa::path(delete, path = "/api/rooms/{code}/players/{player}/release", params(("code" = String, Path), ("player" = usize, Path)),
    security(("token" = [])), responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn reserve(
    State(api): Shared,
    Host(host): Host,
    path: PlayerPath,
) -> Result<Response, ApiError> {
    let Path((_, player)) = path.map_err(|_| RoomError::NoPlayer)?;
    api.hub.change(&host.loaded, move |room| room.reserve(player)).await?;
    Ok(host.view())
}

/// Which words the class missed, and how each pupil did.
#[cfg_attr(feature = "openapi", utoipa::path(get, path = "/api/rooms/{code}/report", params(("code" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Report), (status = "4XX", body = crate::error::Problem))))]
pub async fn report(Host(host): Host) -> Json<Report> {
    Json(host.loaded.room.read().report())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "openapi", into_params(parameter_in = Query))]
pub struct CsvOptions {
    /// The language of the headings, such as `pt`. It also decides the separator, which for `pt` is
    /// a semicolon. The default is English, with commas.
    lang: Option<String>,
}

/// The report, for a spreadsheet.
#[cfg_attr(feature = "openapi", utoipa::path(get, path = "/api/rooms/{code}/report.csv", params(("code" = String, Path), CsvOptions), security(("token" = [])),
    responses((status = 200, body = String, content_type = "text/csv"), (status = "4XX", body = crate::error::Problem))))]
pub async fn report_csv(
    Host(host): Host,
    Params(CsvOptions { lang }): Params<CsvOptions>,
) -> Result<impl IntoResponse, ApiError> {
    let report = host.loaded.room.read().report();
    let language = lang.and_then(|lang| lang.parse().ok()).unwrap_or(Language::ENGLISH);
    let csv = report.to_csv(&headings(&Messages::new(language)));
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], csv))
}

fn headings(messages: &Messages) -> ReportHeadings {
    let columns = [msg::ReportPupil, msg::ReportPoints, msg::ReportWon, msg::ReportPlayed];
    ReportHeadings {
        columns: columns.map(|heading| messages.get(heading)),
        missed: messages.get(msg::ReportMissed),
        separator: messages.get(msg::ReportSeparator).parse().unwrap_or(','),
    }
}
