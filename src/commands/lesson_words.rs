//! `--words FILE` or `--theme T`, for the commands that teach with a list.

use super::{word_file::WordFileArgs, words::require_theme};
use crate::{
    store::{Settings, Words},
    wording::Messages,
};
use anyhow::{Context, Result};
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

    /// The language of the instructions [default: that of the words if known, or else your own]
    #[arg(long, value_name = "L")]
    interface: Option<Language>,

    /// The list's name [default: the file's or the theme's]
    #[arg(long)]
    title: Option<String>,

    /// Get the same result every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    file: WordFileArgs,
}

impl LessonWords {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or(Language::PORTUGUESE)
    }

    pub fn interface(&self) -> Language {
        let of_words = self.lang.or(self.theme.as_ref().map(|_| self.language()));
        let of_words = of_words.filter(|&lang| Messages::spoken(lang) == lang);
        Messages::spoken(
            self.interface.or(of_words).unwrap_or_else(|| Settings::default().interface()),
        )
    }

    pub fn seed(&self) -> Result<u64> {
        self.seed.map_or_else(getrandom::u64, Ok).map_err(anyhow::Error::msg)
    }

    pub fn load(&self) -> Result<Assignment> {
        let words = Words { lang: self.language(), own: self.file.read(self.lang)? };
        let theme = self.theme.as_deref().unwrap_or_default();
        let name = match &self.file.words {
            Some(path) => path.file_stem().unwrap_or_default().to_string_lossy(),
            None => {
                require_theme(words.lang, theme)?;
                let mut themes = letrado_words::themes(words.lang);
                themes.find(|known| known.id == theme).map_or("Letrado", |theme| theme.name).into()
            }
        };
        words.list(self.title.as_deref().unwrap_or(&name), theme).with_context(|| name.to_string())
    }
}
