//! Joining, looking and playing.

use super::{
    Shared,
    access::{Body, Client, Code, Member, Params},
};
use crate::{
    error::{ApiError, Problem},
    hub::now,
    room::{Viewer, view::RoomView},
    token,
};
use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, ToSchema)]
pub struct Name {
    pub name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Joined {
    /// The room's code, as it is written.
    code: String,
    /// The player's token. It is shown only now.
    token: String,
}

/// Joins a room under a nickname.
#[utoipa::path(post, path = "/api/rooms/{code}/players", params(("code" = String, Path)), request_body = Name,
    responses((status = 201, body = Joined), (status = "4XX", body = Problem)))]
pub async fn join(
    State(api): Shared,
    Client(address): Client,
    Code(code): Code,
    Body(Name { name }): Body<Name>,
) -> Result<impl IntoResponse, ApiError> {
    // An address that has guessed too often learns nothing, even of a right code.
    api.misses.take(address)?;
    api.misses.give_back(address);
    api.joins.take(address)?;
    let found = api.hub.find(&code).await;
    if let Err(ApiError::NoRoom) = found {
        api.misses.take(address)?;
    }
    let (loaded, token) = (found?, token::new_token());
    let hash = token::hash(&token);
    api.hub.change(&loaded, move |room| room.join(&name, &hash)).await?;
    Ok((StatusCode::CREATED, Json(Joined { code: loaded.code.clone(), token })))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Screen {
    /// With the host's token: the view for a screen that the class can see.
    projector: Option<bool>,
}

/// The room, as the holder of the token may see it.
#[utoipa::path(get, path = "/api/rooms/{code}", params(("code" = String, Path), Screen), security(("token" = [])),
    responses((status = 200, body = RoomView), (status = "4XX", body = Problem)))]
pub async fn view(member: Member, Params(screen): Params<Screen>) -> Result<Response, ApiError> {
    Ok(member.on_projector(screen.projector == Some(true))?.view())
}

#[derive(Deserialize, ToSchema)]
pub struct Round {
    /// From 0.
    pub round: usize,
}

/// Begins a round: the host for everyone in a live room, and otherwise each player for themselves.
#[utoipa::path(post, path = "/api/rooms/{code}/begin", params(("code" = String, Path)), request_body = Round, security(("token" = [])),
    responses((status = 200, body = RoomView), (status = "4XX", body = Problem)))]
pub async fn begin(
    State(api): Shared,
    member: Member,
    Body(Round { round }): Body<Round>,
) -> Result<Response, ApiError> {
    let player = if let Viewer::Player(player) = member.viewer { Some(player) } else { None };
    api.hub.change(&member.loaded, move |room| room.begin(player, round, now())).await?;
    Ok(member.view())
}

#[derive(Deserialize, ToSchema)]
pub struct Move {
    round: usize,
    /// How many moves the player has made in the round before this one.
    turn: usize,
    /// A word, or in Hangman a letter.
    input: String,
}

/// Makes a move. The reply comes once it is stored, and the same move sent again counts once.
#[utoipa::path(post, path = "/api/rooms/{code}/moves", params(("code" = String, Path)), request_body = Move, security(("token" = [])),
    responses((status = 200, body = RoomView), (status = "4XX", body = Problem)))]
pub async fn play(
    State(api): Shared,
    member: Member,
    Body(Move { round, turn, input }): Body<Move>,
) -> Result<Response, ApiError> {
    let Viewer::Player(player) = member.viewer else { return Err(ApiError::Forbidden) };
    api.hub
        .change(&member.loaded, move |room| room.play(player, round, turn, &input, now()))
        .await?;
    Ok(member.view())
}
