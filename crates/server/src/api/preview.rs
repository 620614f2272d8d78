//! Reading the host's file, with the reader behind `letrado words check`.

use super::{
    Shared,
    access::{self, Creator, Params},
};
use crate::{error::ApiError, limits, room::RoomError};
use axum::{
    Json,
    body::HttpBody,
    extract::{Request, State},
};
use letrado_rules::{Language, Mode, Word};
use letrado_words::{Options, Vocabulary};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tokio::time::timeout;

/// A file of up to so many bytes never waits behind others' uploads.
const SMALL_FILE: u64 = 64_000;
/// How long a file waits for a reader.
const WAIT: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::IntoParams))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, into_params(parameter_in = Query))]
pub struct Choices {
    /// The language of the words.
    #[cfg_attr(test, param(value_type = Option<String>, pattern = "^[A-Za-z]{2,3}([-_][\\s\\S]*)?$"))]
    lang: Option<Language>,
    /// The column of the words, by header or by number from 1.
    column: Option<String>,
    /// The column of the clues likewise, or `none`.
    clue_column: Option<String>,
    /// The sheet of a workbook, by name or number.
    sheet: Option<String>,
    /// The encoding of a text file, such as `windows-1251`.
    encoding: Option<String>,
    /// Whether the first row is a header.
    header: Option<bool>,
}

/// `words`, `skipped`, `trimmed`, `reading` and `doubts` as the reader gives them, and `grid`.
#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Preview {
    #[serde(flatten)]
    #[cfg_attr(test, schema(value_type = Object))]
    vocabulary: Vocabulary,
    /// How many of the words suit a grid.
    grid: usize,
}

/// Reads a word file, which is not stored. On a server with a key, the key goes in place of a token.
#[cfg_attr(test, utoipa::path(post, path = "/api/preview", params(Choices), security((), ("token" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = Preview), (status = "4XX", body = crate::error::Problem))))]
pub async fn preview(
    State(api): Shared,
    _: Creator,
    Params(choices): Params<Choices>,
    request: Request,
) -> Result<Json<Preview>, ApiError> {
    let mut options = Options::default();
    options.lang = choices.lang;
    options.column = choices.column;
    options.clue_column = choices.clue_column;
    options.sheet = choices.sheet;
    options.encoding = choices.encoding;
    options.header = choices.header;
    let is_small = request.body().size_hint().upper().is_some_and(|size| size <= SMALL_FILE);
    let _upload =
        (!is_small).then(|| api.uploads.try_acquire()).transpose().or(Err(ApiError::TooFast))?;
    let bytes = access::bytes(request, limits::FILE_BODY).await?;
    let turn =
        timeout(WAIT, api.readers.clone().acquire_owned()).await.or(Err(ApiError::TooFast))?;
    let read = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        let vocabulary =
            Vocabulary::read(&bytes, &options).map_err(|file| ApiError::BadFile { file })?;
        if vocabulary.words.len().max(vocabulary.skipped.len()) > limits::WORDS {
            return Err(
                RoomError::OutOfRange { field: "words", least: 1, most: limits::WORDS }.into()
            );
        }
        let words = vocabulary.words.iter().filter_map(|entry| {
            Word::new(&entry.word, options.lang.unwrap_or(Language::ENGLISH)).ok()
        });
        let grid = words.filter_map(|word| Mode::Termo.fit(word)).count();
        Ok(Json(Preview { vocabulary, grid }))
    });
    read.await.map_err(ApiError::malformed)?
}
