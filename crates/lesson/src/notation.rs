//! What the notation around a word says of it: other spellings, as in `colour/color`, and
//! syllables, as in `ca-va-lo`.

use crate::Entry;
use letrado_rules::{Word, one_line};

impl Entry {
    /// Adds the other spellings and the syllables that the word was written with. An ending, as in
    /// `amigo/a`, is no spelling, and neither is a pronunciation.
    pub fn written_as(mut self, notation: &str) -> Self {
        let mut forms = without_pronunciation(notation).split('/').map(without_notes);
        let first = forms.next().unwrap_or_default();
        let is_ending = |form: &str| {
            let size = form.chars().count();
            form.starts_with('-') || (size <= 2 && size < self.word.chars().count())
        };
        let syllables = divide(&self.word, &first).filter(|_| first != self.word);
        let is_other = |form: &String| !is_ending(form) && *form != self.word;
        let mut others = Vec::from_iter(forms);
        if syllables.is_none() && !others.is_empty() {
            others.insert(0, first);
        }
        self.others = others.into_iter().filter(is_other).collect();
        self.syllables = syllables.unwrap_or_default();
        self
    }

    /// The notation that [`Self::written_as`] reads this entry's spellings and syllables from.
    pub(crate) fn notation(&self) -> String {
        let closed = |syllable: &String| match syllable.ends_with([' ', '-']) {
            true => syllable.clone(),
            false => format!("{syllable}-"),
        };
        let divided = self
            .syllables
            .split_last()
            .map(|(last, rest)| rest.iter().map(closed).chain([last.clone()]).collect::<String>());
        [vec![divided.unwrap_or(self.word.clone())], self.others.clone()].concat().join(" / ")
    }
}

/// The syllables of `word`, if `divided` is that word with hyphens between them.
fn divide(word: &str, divided: &str) -> Option<Vec<String>> {
    let (mut rest, mut syllables) = (word, Vec::new());
    for piece in divided.split_inclusive(['-', ' ']) {
        let own = if rest.starts_with(piece) { piece } else { piece.strip_suffix('-')? };
        rest = rest.strip_prefix(own)?;
        syllables.push(own.to_owned());
    }
    rest.is_empty().then_some(syllables)
}

/// Drops what a pair of slashes encloses, and all after it: `dress /dres/` becomes `dress`.
fn without_pronunciation(text: &str) -> &str {
    let opens_one = |(_, rest): &(&str, &str)| !rest.starts_with(' ') && rest.contains('/');
    text.split_once(" /").filter(opens_one).map_or(text, |(before, _)| before)
}

/// Drops whatever is in brackets: `couch (US)` becomes `couch`.
fn without_notes(text: &str) -> String {
    let outside = text.split(['(', ')', '[', ']']).step_by(2);
    one_line(&String::from_iter(outside), 2 * Word::MAX_SIZE)
}
