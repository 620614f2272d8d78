//! `--words FILE` or `--theme T`, for the commands that teach with a list.

use super::{
    console::note,
    input,
    voice::{self, phrase, voice},
    word_file::WordFileArgs,
    words::{require_bundled, require_theme},
};
use crate::store::Words;
use crate::wording;
use anyhow::{Context, Result, anyhow, ensure};
use letrado_lesson::{Assignment, Choices, OwnList, RowProblem};
use letrado_locales::msg;
use letrado_rules::Language;

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub struct LessonWords {
    /// Use a theme; see `letrado words themes`
    #[arg(long, value_name = "T", conflicts_with = "words", required_unless_present = "words")]
    theme: Option<String>,

    /// The language of the words [default: pt]
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    /// Translate a theme's words into this language, for their clues [default: the interface's]
    #[arg(long, value_name = "L", conflicts_with = "words")]
    translate: Option<Language>,

    /// The list's name [default: the file's or the theme's]
    #[arg(long)]
    title: Option<String>,

    /// Get the same result every time
    #[arg(long, value_name = "N", hide_short_help = true)]
    seed: Option<u64>,

    #[command(flatten)]
    file: WordFileArgs,
}

impl LessonWords {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or(Language::PORTUGUESE)
    }

    pub fn seed(&self) -> Result<u64> {
        self.seed.map_or_else(getrandom::u64, Ok).map_err(anyhow::Error::msg)
    }

    /// The words that suit `choices`.
    pub fn load(&self, choices: Choices) -> Result<Assignment> {
        let mut list = self.list()?;
        let name = list.title.clone();
        list.title = self.title.clone().unwrap_or(list.title);
        if choices.early_readers {
            self.name_words_without_pictures(&list, choices).context(name.clone())?;
        }
        let worded = |error| anyhow!(wording::outcomes::list_error(&error, voice()));
        list.assign_all(choices).map_err(worded).context(name)
    }

    fn list(&self) -> Result<OwnList> {
        let words = Words { lang: self.language(), own: self.file.read(self.lang)? };
        if let Some(list) =
            self.file.words.as_ref().and_then(|path| words.own_list(&input::title(path)))
        {
            return Ok(list);
        }
        let theme = self.theme.as_deref().unwrap_or_default();
        require_theme(words.lang, theme)?;
        self.translate.map_or(Ok(()), require_bundled)?;
        Ok(Words::course(words.lang, self.translate.unwrap_or_else(voice::language))
            .list("", theme))
    }

    /// Says which of the user's own words early readers do not get. Fails if that is all of them.
    fn name_words_without_pictures(&self, list: &OwnList, choices: Choices) -> Result<()> {
        let check = list.check(choices);
        ensure!(!check.entries.is_empty(), phrase(msg::WorksheetNoPictures));
        let lacks_one = |id: u32| check.problems.contains(&(id, RowProblem::NoPicture));
        let words =
            Vec::from_iter(list.rows.iter().filter(|row| lacks_one(row.id)).map(|row| &row.word));
        if self.theme.is_none() && !words.is_empty() {
            note(phrase(msg::WorksheetUnpictured { words }));
        }
        Ok(())
    }
}
