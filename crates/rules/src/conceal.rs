//! Blanking a word out of its own clue.
//!
//! A dictionary is too large for the page to download, so this goes by spelling alone. A doubtful
//! word is blanked, since one blank too many costs less than giving the secret away.

use crate::{
    Word, alphabet::Alphabet, grammar::WordForms, is_numeral, is_separator, normal_forms::composed,
};
use std::ops::Range;

const BLANK: &str = "___";

impl Word {
    /// The most characters of a clue that any game shows.
    pub const MAX_CLUE: usize = 300;

    /// `text` as a clue to this word: [concealed](Self::conceal), or `None` if that leaves nothing
    /// but blanks and punctuation.
    ///
    /// ```
    /// # use letrado_rules::{Language, Word};
    /// let dog = Word::new("dog", Language::ENGLISH)?;
    /// assert_eq!(dog.clue("Dogs bark").as_deref(), Some("___ bark"));
    /// assert_eq!(dog.clue("Dogs!"), None);
    /// # Ok::<(), letrado_rules::WordError>(())
    /// ```
    pub fn clue(&self, text: &str) -> Option<String> {
        let clue = self.conceal(text);
        clue.contains(|c| says_something(c, self.alphabet)).then_some(clue)
    }

    /// `text` with a blank for whatever would give this word away: the word however it is joined,
    /// split or accented, its inflections, compounds that hold it, and the main words of a phrase.
    pub fn conceal(&self, text: &str) -> String {
        let text: String = composed(text).collect();
        let grammar = &self.alphabet.traits.grammar;
        let targets = targets(self, grammar);
        let tokens = tokens(&text, self);

        let mut concealed = String::new();
        let mut copied = 0;
        for (index, token) in tokens.iter().enumerate() {
            if token.place.start < copied {
                continue;
            }
            let ends = targets.iter().filter_map(|target| target.end_in(&tokens[index..], grammar));
            if let Some(end) = ends.max() {
                concealed.push_str(&text[copied..token.place.start]);
                concealed.push_str(BLANK);
                copied = end;
            }
        }
        concealed + &text[copied..]
    }
}

/// One word of a text.
struct Token {
    /// The token's range of bytes in the text.
    place: Range<usize>,
    /// The token in capitals, with its accents: `NÓ`.
    capitals: String,
    /// The token in capitals, with its accents folded away: `NO`.
    key: String,
}

/// A word or phrase that a clue must not show.
struct Target {
    capitals: String,
    key: String,
}

impl Target {
    /// The byte at which the blank ends, if `tokens` start with something that gives this target
    /// away.
    fn end_in(&self, tokens: &[Token], grammar: &WordForms) -> Option<usize> {
        let first = &tokens[0];
        let mut end = self.is_shown_by(first, grammar).then_some(first.place.end);
        // The target may be written in pieces: "e-mail" for "email".
        let mut joined = first.key.clone();
        for token in &tokens[1..] {
            if !self.key.starts_with(&joined) || self.key == joined {
                break;
            }
            joined.push_str(&token.key);
            if grammar.same_but_for_number(&self.key, &joined) {
                end = Some(token.place.end);
            }
        }
        end
    }

    fn is_shown_by(&self, token: &Token, grammar: &WordForms) -> bool {
        // A function word must match with its accents: the common Portuguese "no" does not give
        // "nó" away.
        if grammar.is_function_word(&token.capitals) {
            return token.capitals == self.capitals;
        }
        grammar.is_form_of(&self.key, &token.key) || grammar.is_compound_of(&self.key, &token.key)
    }
}

/// The whole of `word` without its separators and, if it is a phrase, each of its main words.
fn targets(word: &Word, grammar: &WordForms) -> Vec<Target> {
    let target = |spelling: &str| {
        let letters = tokens(spelling, word);
        Target {
            capitals: letters.iter().map(|token| token.capitals.as_str()).collect(),
            key: letters.iter().map(|token| token.key.as_str()).collect(),
        }
    };
    let mut targets = vec![target(word.spelling())];
    if !word.is_plain() {
        let parts = word.spelling().split(|c| is_separator(c) && !is_digit(c)).map(target);
        targets.extend(parts.filter(|part| grammar.is_main_word(&part.capitals)));
    }
    targets
}

/// The words of `text`. In a script without spaces between words, each letter is a token. Digits
/// count as letters if the secret `word` has any, so that `O2` does not blank every `o`.
fn tokens(text: &str, word: &Word) -> Vec<Token> {
    let (alphabet, has_digits) = (word.alphabet, word.spelling().contains(is_digit));
    let mut tokens: Vec<Token> = Vec::new();
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let touching = tokens.last_mut().filter(|last| last.place.end == at);
        match (alphabet.fold(c).or((has_digits && is_digit(c)).then_some(c)), touching) {
            (None, Some(last)) if alphabet.is_accent(c) => last.place.end = end,
            (None, _) => {}
            (Some(letter), Some(last)) if !is_unspaced(c) && !last.key.ends_with(is_unspaced) => {
                last.place.end = end;
                last.capitals.push(alphabet.capital(c));
                last.key.push_str(&spelled_out(letter));
            }
            (Some(letter), _) => tokens.push(Token {
                place: at..end,
                capitals: alphabet.capital(c).into(),
                key: spelled_out(letter),
            }),
        }
    }
    tokens
}

fn is_digit(c: char) -> bool {
    is_numeral(c) && c != '/'
}

/// Writes ẞ, Œ and Æ as two letters each, because "Strasse" gives "Straße" away.
fn spelled_out(letter: char) -> String {
    match letter {
        'ẞ' => "SS".into(),
        'Œ' => "OE".into(),
        'Æ' => "AE".into(),
        _ => letter.into(),
    }
}

/// Whether `c` is of a script that puts no space after a word, or none before its particles.
fn is_unspaced(c: char) -> bool {
    matches!(c,
        '\u{e00}'..='\u{109f}' // Thai, Lao, Tibetan, Burmese
        | '\u{1780}'..='\u{17ff}' // Khmer
        | '\u{3000}'..='\u{9fff}' // Japanese, Chinese
        | '\u{ac00}'..='\u{d7af}' // Korean
        | '\u{20000}'..='\u{3ffff}' // rarer Chinese
    )
}

/// Whether `c` can carry meaning in a clue. Anything but spaces and punctuation can, since a number
/// or an emoji can be a whole clue.
fn says_something(c: char, alphabet: Alphabet) -> bool {
    let is_punctuation = c.is_ascii_punctuation()
        || matches!(c,
            '¡' | '¿' | '«' | '»' | '·' | '´' | '\u{ad}' | '\u{feff}' | '،' | '؟' | '।'
            | '\u{2000}'..='\u{206f}' // dashes, quotes and the like
            | '\u{3000}'..='\u{303f}' | '\u{ff01}'..='\u{ff65}' // those of East Asia
        );
    c.is_alphanumeric()
        || !(is_punctuation || c.is_whitespace() || c.is_control() || alphabet.is_accent(c))
}
