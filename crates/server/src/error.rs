//! Why a request is refused.

use crate::storage::Fault;
use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use letrado_lesson::room::RoomError;
use letrado_locales::Messages;
use letrado_rules::Language;
use serde::Serialize;
use std::sync::LazyLock;

/// The server's refusal. The page shows its own message for each kind, and other clients get the
/// English text given here.
#[derive(Debug, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message describes its variant")]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ApiError {
    #[error("the request is malformed: {cause}")]
    Malformed { cause: String },
    #[error("the body is larger than {kilobytes} KB")]
    TooLarge { kilobytes: usize },
    #[error("the body took too long to arrive")]
    TooSlow,
    #[error("this server asks for a key to create a room")]
    KeyNeeded,
    #[error("there is no such room; it may have expired or been deleted")]
    NoRoom,
    #[error("there is no such route")]
    NoRoute,
    #[error("this route does not take that method")]
    WrongMethod,
    #[error("the room has reached its limit of changes")]
    WornOut,
    #[error("the server holds as many rooms as it may")]
    TooManyRooms,
    #[error("there are too many connections")]
    TooManyConnections,
    #[error("too many requests; wait a moment")]
    TooFast,
    #[error("{cause}")]
    Storage { cause: Fault },
    #[serde(untagged)]
    #[error(transparent)]
    Room(#[from] RoomError),
}

/// The body of every refusal. Some kinds have further fields.
#[cfg(feature = "openapi")]
#[derive(utoipa::ToSchema)]
#[expect(dead_code, reason = "it only describes the JSON")]
pub struct Problem {
    /// A stable name, such as `no-room`.
    kind: String,
    /// The cause, in English.
    message: String,
}

impl ApiError {
    pub(crate) fn malformed(cause: impl ToString) -> Self {
        Self::Malformed { cause: cause.to_string().chars().take(300).collect() }
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        let mut body = serde_json::to_value(self).unwrap_or_default();
        body["message"] = self.message().into();
        body
    }

    /// The cause in English. If the game's rules refused something, their message is appended.
    fn message(&self) -> String {
        static ENGLISH: LazyLock<Messages> = LazyLock::new(|| Messages::new(Language::ENGLISH));
        match self {
            Self::Room(RoomError::NoGame { setup }) => {
                format!("{self}. {}", ENGLISH.get(setup))
            }
            Self::Room(RoomError::Refused { refusal }) => {
                format!("{self}. {}", ENGLISH.get(refusal))
            }
            _ => self.to_string(),
        }
    }

    fn status(&self) -> StatusCode {
        use {ApiError::*, RoomError::*};
        match self {
            Malformed { .. } => StatusCode::BAD_REQUEST,
            KeyNeeded | Room(BadToken) => StatusCode::UNAUTHORIZED,
            Room(Forbidden | Removed | Locked) => StatusCode::FORBIDDEN,
            NoRoom | NoRoute | Room(NoPlayer) => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            WornOut
            | Room(NameTaken | RoomFull { .. } | OutOfTurn | Finished | PastDue | Unreadable) => {
                StatusCode::CONFLICT
            }
            TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Room(OutOfRange { .. } | BadName { .. } | BadWord { .. } | BadDue)
            | Room(NoGame { .. } | NoClues | NoPractice | OtherWord | Refused { .. }) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            TooManyRooms | TooManyConnections | TooFast => StatusCode::TOO_MANY_REQUESTS,
            Storage { .. } => StatusCode::SERVICE_UNAVAILABLE,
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

impl From<Fault> for ApiError {
    fn from(cause: Fault) -> Self {
        Self::Storage { cause }
    }
}
