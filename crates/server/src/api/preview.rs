//! Reading the host's file, with the reader behind `letrado words check`.

use super::{
    Shared,
    access::{self, Creator, Params},
};
use crate::{
    error::{ApiError, Problem},
    limits,
};
use axum::{
    Json,
    extract::{Request, State},
};
use letrado_rules::{Language, Mode, Word};
use letrado_words::{Options, Vocabulary};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Choices {
    /// The language of the words.
    #[param(value_type = Option<String>)]
    lang: Option<Language>,
    /// The column of the words, by header or by number from 1.
    column: Option<String>,
    /// The column of the clues likewise, or `none`.
    clue_column: Option<String>,
    /// The sheet of a workbook, by name or number.
    sheet: Option<String>,
    /// Whether the first row is a header.
    header: Option<bool>,
}

/// `words`, `skipped`, `reading` and `doubts` as the reader gives them, and `grid`.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    #[serde(flatten)]
    #[schema(value_type = Object)]
    vocabulary: Vocabulary,
    /// How many of the words suit a grid.
    grid: usize,
}

/// Reads a word file, which is not stored. On a server with a key, the key goes in place of a token.
#[utoipa::path(post, path = "/api/preview", params(Choices), security((), ("token" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = Preview), (status = "4XX", body = Problem)))]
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
    options.header = choices.header;
    let _upload = api.uploads.acquire().await;
    let bytes = access::bytes(request, limits::FILE_BODY).await?;
    let turn = api.readers.clone().acquire_owned().await;
    let read = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        let vocabulary =
            Vocabulary::read(&bytes, &options).map_err(|file| ApiError::BadFile { file })?;
        if vocabulary.words.len().max(vocabulary.skipped.len()) > limits::WORDS {
            return Err(ApiError::OutOfRange { field: "words", least: 1, most: limits::WORDS });
        }
        let words = vocabulary
            .words
            .iter()
            .filter_map(|entry| Word::new(&entry.word, Language::ENGLISH).ok());
        let grid = words.filter(|word| Mode::Termo.suits(word)).count();
        Ok(Json(Preview { vocabulary, grid }))
    });
    read.await.map_err(ApiError::malformed)?
}
