//! Themes: everyday words that belong together.

use crate::{Word, WordList};
use std::collections::BTreeSet;

/// One theme of a language.
///
/// ```
/// # use letrado_rules::Theme;
/// let theme = Theme::all("@animals Animais\ngato\nsapo\n@fruit Frutas\nuva\n").next().unwrap();
/// assert_eq!((theme.id, theme.name, theme.words), ("animals", "Animais", "gato\nsapo\n"));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme<'a> {
    /// The theme's id, which is the same in every language.
    pub id: &'a str,
    /// The theme's name, in the language of its words.
    pub name: &'a str,
    /// The theme's words, with one spelling on each line.
    pub words: &'a str,
}

impl<'a> Theme<'a> {
    /// The id that selects the words of every theme.
    pub const ANY: &'static str = "any";

    /// The themes in the text of [`List::Themes`](crate::List::Themes).
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        text.split('@').filter_map(|section| {
            let (heading, words) = section.split_once('\n')?;
            let (id, name) = heading.split_once(' ')?;
            Some(Self { id, name, words })
        })
    }

    /// The themes that `id` asks for.
    fn chosen(themes: &'a WordList, id: &str) -> impl Iterator<Item = Self> {
        Self::all(themes.text()).filter(move |theme| id == theme.id || id == Self::ANY)
    }
}

/// The words that `id` asks for, each once; `None` if there is no such theme.
pub(crate) fn words(themes: &WordList, id: &str) -> Option<WordList> {
    let mut seen = BTreeSet::new();
    let spellings = Theme::chosen(themes, id).flat_map(|theme| theme.words.lines());
    let mut text = String::new();
    for spelling in spellings.filter(|&spelling| seen.insert(spelling)) {
        text.push_str(spelling);
        text.push('\n');
    }
    (!text.is_empty()).then(|| themes.with_text(text))
}

/// The name of the first theme that `id` asks for and that holds `word`.
pub(crate) fn name_for<'a>(themes: &'a WordList, id: &str, word: &Word) -> Option<&'a str> {
    let holds_it = |theme: &Theme| theme.words.lines().any(|line| line == word.spelling());
    Theme::chosen(themes, id).find(holds_it).map(|theme| theme.name)
}
