//! Why a request is refused.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use letrado_rules::{Refusal, SetupError};
use letrado_words::ReadError;
use serde::Serialize;
use utoipa::ToSchema;

/// The page words each kind from its catalogue; the message is for other clients.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ApiError {
    #[error("the request is malformed: {cause}")]
    Malformed { cause: String },
    #[error("{field} must be from {least} to {most}")]
    OutOfRange { field: &'static str, least: usize, most: usize },
    #[error("the body is larger than {kilobytes} KB")]
    TooLarge { kilobytes: usize },
    #[error("the body took too long to arrive")]
    TooSlow,
    #[error("a nickname has 1 to {most} visible characters")]
    BadName { most: usize },
    #[error("{word:?} is not a word or phrase")]
    BadWord { word: String },
    #[error("the list gives no game: {setup}")]
    NoGame { setup: SetupError },
    #[error("the file cannot be used: {file}")]
    BadFile { file: ReadError },
    #[error("the rules refuse the move: {refusal}")]
    Refused { refusal: Refusal },
    #[error("this server asks for a key to create a room")]
    KeyNeeded,
    #[error("the token is missing or wrong")]
    BadToken,
    #[error("the token does not allow this")]
    Forbidden,
    #[error("the host has removed this player")]
    Removed,
    #[error("the room is locked")]
    Locked,
    #[error("there is no such room; it may have expired or been deleted")]
    NoRoom,
    #[error("there is no such player")]
    NoPlayer,
    #[error("there is no such route")]
    NoRoute,
    #[error("another player has that nickname")]
    NameTaken,
    #[error("the room is full, at {most} players")]
    RoomFull { most: usize },
    #[error("that round or turn is not the one being played")]
    OutOfTurn,
    #[error("the room has finished")]
    Finished,
    #[error("the room has reached its limit of changes")]
    WornOut,
    #[error("the server holds as many rooms as it may")]
    TooManyRooms,
    #[error("there are too many connections")]
    TooManyConnections,
    #[error("too many requests; wait a moment")]
    TooFast,
    #[error("the room was stored by a newer version, or is damaged")]
    Unreadable,
    #[error("the database cannot be reached; send the request again")]
    Storage,
}

/// The body of every refusal. Some kinds have further fields.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the JSON")]
pub struct Problem {
    /// A stable name, such as `no-room`.
    kind: String,
    /// The cause, in English.
    message: String,
}

impl ApiError {
    pub fn malformed(cause: impl ToString) -> Self {
        Self::Malformed { cause: cause.to_string().chars().take(300).collect() }
    }

    pub fn to_json(&self) -> serde_json::Value {
        let mut body = serde_json::to_value(self).unwrap_or_default();
        body["message"] = self.to_string().into();
        body
    }

    fn status(&self) -> StatusCode {
        use ApiError::*;
        match self {
            Malformed { .. } => StatusCode::BAD_REQUEST,
            KeyNeeded | BadToken => StatusCode::UNAUTHORIZED,
            Forbidden | Removed | Locked => StatusCode::FORBIDDEN,
            NoRoom | NoPlayer | NoRoute => StatusCode::NOT_FOUND,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            NameTaken | RoomFull { .. } | OutOfTurn | Finished | WornOut | Unreadable => {
                StatusCode::CONFLICT
            }
            TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            OutOfRange { .. }
            | BadName { .. }
            | BadWord { .. }
            | NoGame { .. }
            | BadFile { .. }
            | Refused { .. } => StatusCode::UNPROCESSABLE_ENTITY,
            TooManyRooms | TooManyConnections | TooFast => StatusCode::TOO_MANY_REQUESTS,
            Storage => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status();
        let wait =
            [StatusCode::TOO_MANY_REQUESTS, StatusCode::SERVICE_UNAVAILABLE].contains(&status);
        (status, wait.then_some([(header::RETRY_AFTER, "2")]), Json(self.to_json())).into_response()
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::Storage
    }
}
