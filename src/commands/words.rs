//! `letrado words`

use super::{
    check,
    console::say,
    failure::Usage,
    link,
    lists::print_json,
    theme_words::{self, Query},
    voice::phrase,
};
use anyhow::{Context, Result};
use letrado_languages::Folder;
use letrado_locales::msg;
use letrado_rules::{Language, List, Mode, Setup, Theme, Word};
use serde_json::json;
use std::{
    collections::HashSet,
    io::{self, Write},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a bundled list, one spelling a line
    List(ListArgs),
    /// Print the themes that games can draw from
    Themes {
        /// The language of the words
        #[arg(long, value_name = "L", default_value = "pt")]
        lang: Language,

        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show how a word file is understood, and every row that is skipped
    Check(check::Args),
    /// Print a link that plays a word file; the list is in the link itself
    Link(link::Args),
}

#[derive(clap::Args)]
pub struct ListArgs {
    /// The language of the words
    #[arg(long, value_name = "L", default_value = "pt")]
    lang: Language,

    /// Which list [default: answers, or everyday with --theme]
    #[arg(long, value_enum)]
    list: Option<Name>,

    /// Only words of this size; as on a grid, answers other than 5 are the everyday words
    #[arg(long, value_name = "N")]
    length: Option<usize>,

    /// Only the words of this theme, or of `any`
    #[arg(long, value_name = "T", required_if_eq("list", "glossary"))]
    theme: Option<String>,

    /// Only a theme's words up to this level, from 1 for the easiest to 3
    #[arg(long, value_name = "N", requires = "theme", value_parser = clap::value_parser!(u8).range(1..=3))]
    level: Option<u8>,

    /// Give each of a theme's words in this language too
    #[arg(long, value_name = "L", requires = "theme")]
    translate: Option<Language>,

    /// Print a theme's words as JSON, with their articles, levels, pictures and syllables
    #[arg(long, requires = "theme")]
    json: bool,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Name {
    Answers,
    Accepted,
    Familiar,
    Everyday,
    Full,
    /// With --theme: all of the theme's words, phrases too, and not only those that games draw
    Glossary,
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::List(args) => print_list(args),
        Command::Themes { lang, json } => print_themes(*lang, *json),
        Command::Check(args) => check::run(args),
        Command::Link(args) => link::run(args),
    }
}

fn print_list(args: &ListArgs) -> Result<()> {
    require_bundled(args.lang)?;
    let Some(theme) = &args.theme else {
        return Ok(io::stdout().write_all(args.text()?.as_bytes())?);
    };
    require_theme(args.lang, theme)?;
    args.translate.map_or(Ok(()), require_bundled)?;
    let ListArgs { lang, level, translate, .. } = *args;
    let mut words = Query { theme, lang, level, translate }.words();
    if !matches!(args.list, Some(Name::Glossary)) {
        let text = args.text()?;
        let listed = HashSet::<&str>::from_iter(text.lines());
        let themes =
            letrado_words::themes(lang).filter(|one| one.id == theme || theme == Theme::ANY);
        let drawn = HashSet::<&str>::from_iter(themes.flat_map(|one| one.words.lines()));
        words.retain(|one| listed.contains(one.word) && drawn.contains(one.word));
    }
    let size = |word: &str| Word::new(word, lang).ok().map(|word| word.size());
    words.retain(|one| args.length.is_none() || size(one.word) == args.length);
    theme_words::print(&words, args.json)
}

impl ListArgs {
    /// The words of the list that have the wanted length, one on each line.
    fn text(&self) -> Result<String> {
        let shelf = letrado_words::shelf(self.lang);
        let mut setup = Setup::new(Mode::Termo, self.lang);
        setup.length = self.length;
        setup.list = Some(self.list()?);
        let list = shelf.secrets(&setup).with_context(|| phrase(msg::SetupNoList))?;
        let text = match self.list {
            Some(Name::Familiar) => letrado_languages::familiar(self.lang),
            _ => list.text(),
        };
        let Some(length) = self.length else { return Ok(text.into()) };
        let words = letrado_rules::WordList::new(text.to_owned(), self.lang);
        Ok(words.of_size(length).map(|word| format!("{}\n", word.spelling())).collect())
    }

    fn list(&self) -> Result<List, Usage> {
        Ok(match self.list {
            None if self.theme.is_some() => List::Everyday,
            None | Some(Name::Answers) => List::Answers,
            Some(Name::Everyday | Name::Glossary) => List::Everyday,
            Some(Name::Full) => List::Full,
            Some(Name::Accepted | Name::Familiar) => {
                let (least, most) = Setup::DICTIONARY_SIZES.into_inner();
                let unlisted = || Usage(phrase(msg::ArgumentGuessLength { least, most }));
                List::accepted(self.length.unwrap_or(Setup::USUAL_SIZE)).ok_or_else(unlisted)?
            }
        })
    }
}

fn print_themes(lang: Language, as_json: bool) -> Result<()> {
    require_bundled(lang)?;
    let themes = letrado_words::themes(lang).map(|t| (t.id, t.name, t.words.lines().count()));
    if as_json {
        let theme = |(id, name, words)| json!({ "id": id, "name": name, "words": words });
        return print_json(&json!({ "themes": Vec::from_iter(themes.map(theme)) }));
    }
    for (id, name, words) in themes {
        say(format_args!("{id:12} {words:>4}  {name}"))?;
    }
    Ok(())
}

/// Fails with a usage error if `language` has no bundled lists.
pub fn require_bundled(language: Language) -> Result<(), Usage> {
    if letrado_languages::has_words(language) {
        return Ok(());
    }
    let bundled = Folder::all().filter(|folder| letrado_languages::has_words(folder.language));
    let codes = Vec::from_iter(bundled.map(|folder| folder.language.to_string())).join(", ");
    Err(Usage(phrase(msg::ArgumentNotBundled { lang: language, codes })))
}

/// Fails with a usage error if `language` has no such theme.
pub fn require_theme(language: Language, id: &str) -> Result<(), Usage> {
    let themes = letrado_words::themes(language).map(|theme| theme.id);
    let ids: Vec<&str> = themes.chain([Theme::ANY]).collect();
    let unknown = || Usage(phrase(msg::ArgumentNoTheme { text: id, themes: &ids }));
    ids.contains(&id).then_some(()).ok_or_else(unknown)
}
