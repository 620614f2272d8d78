//! `--words FILE` or `--theme T`, for the commands that teach with a list.

use super::{input, voice::voice, word_file::WordFileArgs, words::require_theme};
use crate::store::Words;
use crate::wording;
use anyhow::{Context, Result, anyhow};
use letrado_lesson::Assignment;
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

    pub fn load(&self) -> Result<Assignment> {
        let words = Words { lang: self.language(), own: self.file.read(self.lang)? };
        let theme = self.theme.as_deref().unwrap_or_default();
        let name = match &self.file.words {
            Some(path) => input::title(path),
            None => {
                require_theme(words.lang, theme)?;
                let mut themes = letrado_words::themes(words.lang);
                themes.find(|known| known.id == theme).map_or("Letrado", |theme| theme.name).into()
            }
        };
        let list = words.list(self.title.as_deref().unwrap_or(&name), theme);
        list.map_err(|error| anyhow!(wording::outcomes::list_error(&error, voice()))).context(name)
    }
}
