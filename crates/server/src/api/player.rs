//! The handlers that players use: joining, leaving, viewing the room and playing.

use super::{
    Shared,
    access::{Body, Client, Code, Member, Params},
};
use crate::{error::ApiError, hub::now, token};
use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Name {
    pub name: String,
    /// An optional random token that a joining player makes up. With it, the request can safely be
    /// sent again after a lost reply, and a player who left gets their seat back.
    #[cfg_attr(feature = "openapi", schema(pattern = "^[0-9a-f]{48}$"))]
    token: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Joined {
    /// The room's code in its standard form: in capitals, without spaces or hyphens.
    code: String,
    /// The player's token. Only this reply contains it.
    token: String,
}

/// Joins a room under a nickname.
#[cfg_attr(feature = "openapi", utoipa::path(post, path = "/api/rooms/{code}/players", params(("code" = String, Path)), request_body = Name,
    responses((status = 201, body = Joined), (status = "4XX", body = crate::error::Problem))))]
pub async fn join(
    State(api): Shared,
    Client(address): Client,
    Code(code): Code,
    Body(Name { name, token }): Body<Name>,
) -> Result<impl IntoResponse, ApiError> {
    // An address that has guessed too often is refused before the lookup, so it cannot learn
    // whether this code is right.
    api.misses.take(address)?;
    api.misses.give_back(address);
    api.joins.take(address)?;
    let found = api.hub.find(&code).await;
    if let Err(ApiError::NoRoom) = found {
        api.misses.take(address)?;
    }
    let (loaded, token) = (found?, token.unwrap_or_else(token::new_token));
    if !token::is_token(&token) {
        return Err(ApiError::malformed("`token` must be 48 hexadecimal digits"));
    }
    let hash = token::hash(&token);
    api.hub.change(&loaded, move |room| room.join(&name, &hash, now())).await?;
    Ok((StatusCode::CREATED, Json(Joined { code: loaded.code.clone(), token })))
}

/// Hands the device to someone else. No round waits for the player, who keeps their points.
#[cfg_attr(feature = "openapi", utoipa::path(post, path = "/api/rooms/{code}/leave", params(("code" = String, Path)), security(("token" = [])),
    responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn leave(State(api): Shared, member: Member) -> Result<Response, ApiError> {
    let player = member.player()?;
    api.hub.change(&member.loaded, move |room| room.leave(player)).await?;
    Ok(member.view())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "openapi", into_params(parameter_in = Query))]
pub struct ViewOptions {
    /// Whether to return the view for a screen that the class can see. This needs the host's token.
    projector: Option<bool>,
}

/// The room, as the holder of the token may see it.
#[cfg_attr(feature = "openapi", utoipa::path(get, path = "/api/rooms/{code}", params(("code" = String, Path), ViewOptions), security(("token" = [])),
    responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn view(
    member: Member,
    Params(screen): Params<ViewOptions>,
) -> Result<Response, ApiError> {
    Ok(member.on_projector(screen.projector == Some(true))?.view())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Round {
    /// The round's number, from 0.
    pub round: usize,
}

/// Begins a round: the host for everyone in a live room, and otherwise each player for themselves.
#[cfg_attr(feature = "openapi", utoipa::path(post, path = "/api/rooms/{code}/begin", params(("code" = String, Path)), request_body = Round, security(("token" = [])),
    responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn begin(
    State(api): Shared,
    member: Member,
    Body(Round { round }): Body<Round>,
) -> Result<Response, ApiError> {
    let player = member.player().ok();
    api.hub.change(&member.loaded, move |room| room.begin(player, round, now())).await?;
    Ok(member.view())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Move {
    round: usize,
    /// How many moves the player has made in the round before this one.
    turn: usize,
    /// A word or one of the options, or in Hangman a letter.
    input: String,
}

/// Makes a move. The reply comes once it is stored, and the same move sent again counts once.
#[cfg_attr(feature = "openapi", utoipa::path(post, path = "/api/rooms/{code}/moves", params(("code" = String, Path)), request_body = Move, security(("token" = [])),
    responses((status = 200, body = letrado_lesson::room::RoomView), (status = "4XX", body = crate::error::Problem))))]
pub async fn play(
    State(api): Shared,
    member: Member,
    Body(Move { round, turn, input }): Body<Move>,
) -> Result<Response, ApiError> {
    let player = member.player()?;
    api.hub
        .change(&member.loaded, move |room| room.play(player, round, turn, &input, now()))
        .await?;
    Ok(member.view())
}
