//! Finding the word to play in a textbook's notation, such as `whisk (verb)`, `perezoso/a` or
//! `die Gabel, -n`. That word is called the cell's *first form*.

use super::{
    languages::{Script, is_article},
    markers::is_emoji,
    tidy,
    weights::length,
};
use letrado_languages::Headings;
use std::{collections::HashSet, sync::LazyLock};

/// How many bytes of a cell are looked at, which is far more than a word may take.
const REACH: usize = 600;

/// Abbreviations that follow a word, such as `adj` or `m`. One that is listed with a dot needs the
/// dot, because it could be an ordinary word without it.
static ABBREVIATIONS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    Headings::all().flat_map(|(_, headings)| headings.abbreviations.split_whitespace()).collect()
});
/// The names of grammatical classes, such as `noun` and `feminine`.
static CLASSES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let classes = Headings::all().flat_map(|(_, headings)| headings.classes.split(' '));
    classes.flat_map(tidy::folded_words).collect()
});

/// The word or sentence that a cell offers first. `cell` has been through [`tidy::word`].
pub fn first_form(cell: &str) -> String {
    if cell.chars().all(char::is_alphabetic) {
        return cell.into();
    }
    let text = without_decoration(&without_brackets(tidy::start(cell, REACH)));
    let text = first_alternatives(text);
    let text = without_abbreviations(before_other_forms(without_abbreviations(&text)));
    // A single word is not a sentence, so it loses its full stop.
    match text.strip_suffix('.') {
        Some(word) if !word.contains([' ', '.']) => word.into(),
        _ => text.into(),
    }
}

/// Whether the text `after` a word is an ending, a label or a form of the word, and so not a clue.
pub fn is_other_form(word: &str, after: &str) -> bool {
    let after = tidy::trim(after);
    is_ending(after) || is_label(after) || shows(after, word)
}

/// Whether `text` is only a grammatical label, such as `noun`, `adj.`, `m pl` or `der`.
pub fn is_label(text: &str) -> bool {
    let is_one = |word: &String| {
        let is_abbreviation =
            ABBREVIATIONS.contains(&**word) || ABBREVIATIONS.contains(&*format!("{word}."));
        is_abbreviation || CLASSES.contains(word) || is_article(word)
    };
    let words = tidy::folded_words(text);
    !words.is_empty() && words.iter().all(is_one)
}

/// Whether `text` holds the main word of `word`, or a form of it.
pub fn shows(text: &str, word: &str) -> bool {
    let main_words = tidy::folded_words(word).into_iter().filter(|word| !is_article(word));
    let Some(main) = main_words.max_by_key(|word| word.chars().count()) else { return false };
    let length = main.chars().count();
    let stem: String = main.chars().take(length.saturating_sub(2).max(4)).collect();
    let is_unspaced = Script::of_text(&main) == Some(Script::Han);
    tidy::folded_words(text).iter().any(|other| match length {
        _ if is_unspaced => other.contains(&main),
        ..3 => *other == main,
        _ => other.starts_with(&stem),
    })
}

/// Whether `text` is short, and ends in a word that starts as `word` does, as most forms of a verb do.
/// The `ge` of a German participle is passed over.
pub fn could_be_a_form(text: &str, word: &str) -> bool {
    let [form, word] = [text, word].map(|text| tidy::folded_words(text).pop().unwrap_or_default());
    let initial = word.chars().next();
    let starts_alike = |form: &str| form.chars().next() == initial;
    tidy::word_count(text) <= length::ENTRY
        && (starts_alike(&form) || form.strip_prefix("ge").is_some_and(starts_alike))
}

pub fn closing_bracket(opening: char) -> Option<char> {
    let (_, closing) = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('（', '）'), ('【', '】')]
        .into_iter()
        .find(|&(other, _)| other == opening)?;
    Some(closing)
}

/// Whether `text` looks like a word's ending, such as `-n`, `¨e` or `a`.
fn is_ending(text: &str) -> bool {
    text.starts_with(['-', '¨', '–', '~']) || (text.chars().count() <= 2 && text.is_ascii())
}

/// Removes brackets and what they hold. A bracket that is never closed removes the rest of the
/// text.
fn without_brackets(text: &str) -> String {
    let mut open = Vec::new();
    let mut kept = String::new();
    for c in text.chars() {
        if open.last() == Some(&c) {
            open.pop();
        } else if let Some(closing) = closing_bracket(c) {
            open.push(closing);
        } else if open.is_empty() {
            kept.push(c);
        }
    }
    kept
}

/// Takes out emphasis, emoji, blanks, the bar of `auf|stehen`, and the spaces that all this leaves.
fn without_decoration(text: &str) -> String {
    let text = text.replace(|c| is_emoji(c) || c == '|', "").replace(['_', '～', '〜'], " ");
    let words = text.split_whitespace().map(|word| word.trim_matches(['*', '`']));
    let mut kept = String::new();
    for word in
        words.filter(|word| !word.is_empty()).skip_while(|word| matches!(*word, "." | ")" | ":"))
    {
        let is_attached = kept.is_empty() || matches!(word, "," | ".");
        kept.extend([if is_attached { "" } else { " " }, word]);
    }
    kept
}

/// Keeps the first of the alternatives that slashes separate: `el/la amigo/-a` becomes `el amigo`. A
/// slash after a verb's prefix only marks where the verb comes apart, as in `an/rufen`.
fn first_alternatives(mut text: String) -> String {
    while let Some((before, after)) = text.split_once('/')
        && !is_part_of_the_entry(before, after)
    {
        let is_spaced = before.ends_with(' ') || after.starts_with(' ');
        let (before, after) = (before.trim_end(), after.trim_start());
        let end = after.find([' ', '/', ',', '.', '!', '?']).unwrap_or(after.len());
        let (other, rest) = after.split_at(end);
        text = if is_separable_verb(before, other) {
            [before, after].concat()
        } else if offers_one_word(before, other, rest, is_spaced) {
            [before, rest].concat()
        } else {
            let closing = after.trim_end_matches(['!', '?']).len();
            let is_open = !before.ends_with(['!', '?', '.']);
            [before, if is_open { &after[closing..] } else { "" }].concat()
        };
    }
    text
}

/// Whether a slash joins two abbreviations or numbers, as in `km/h`, `e/ou` and `24/7`.
fn is_part_of_the_entry(before: &str, after: &str) -> bool {
    let is_tiny = |word: &str| (1..=2).contains(&word.chars().count());
    (is_tiny(before) && is_tiny(after) && !(is_article(before) && is_article(after)))
        || tidy::is_within_a_number(before, after)
}

fn is_separable_verb(before: &str, verb: &str) -> bool {
    let is_prefix = |word: &str| {
        Headings::all().any(|(_, one)| one.prefixes.split_whitespace().any(|known| known == word))
    };
    let is_infinitive = verb.len() > 2 && verb.ends_with('n') && tidy::is_lower(verb);
    is_infinitive
        && !is_article(verb)
        && !is_prefix(verb)
        && before.rsplit(' ').take(1).any(is_prefix)
}

/// Whether `other` is an alternative to only the last word of `before`, so that `rest` belongs to
/// both alternatives.
fn offers_one_word(before: &str, other: &str, rest: &str, is_spaced: bool) -> bool {
    let first = before.split(' ').next().unwrap_or_default();
    let last = before.rsplit(' ').next().unwrap_or_default();
    let next = rest.split_whitespace().next().unwrap_or_default();
    let is_short = |word: &str| word.chars().count() <= 4;
    if is_article(last) && is_article(other) {
        return true;
    }
    let starts_again =
        other.eq_ignore_ascii_case(first) || (is_article(first) && is_article(other));
    if is_spaced || (starts_again && !next.is_empty()) {
        return false;
    }
    let is_alike = is_ending(other) || (is_short(last) && is_short(other));
    rest.starts_with('/') || next.is_empty() || is_alike || is_article(next)
}

/// Cuts before a plural, a synonym or a remark. A sentence keeps its commas.
fn before_other_forms(text: &str) -> &str {
    let script = text.chars().find(|c| c.is_alphabetic()).map(Script::of);
    let starts_remark = |rest: &str| {
        let is_other_script = |c: char| c.is_alphabetic() && Some(Script::of(c)) != script;
        rest.starts_with(['-', '–', '—', '¨', '+', '~', '&']) && !rest.starts_with("& ")
            || (rest.starts_with("..") && !rest.starts_with("..."))
            || rest.starts_with(is_other_script)
    };
    let remark =
        text.match_indices(' ').map(|(at, _)| at).find(|at| starts_remark(&text[at + 1..]));
    let text = &text[..remark.unwrap_or(text.len())];
    let text = text.split(['=', '→', '≠', '*']).next().unwrap_or_default();
    match text.split_once([',', ';', ':', '，', '、', '；']) {
        Some((first, rest)) if tidy::is_within_a_number(first, rest) => text,
        Some((first, rest))
            if !is_sentence(text) || is_inflection(first, rest) && !is_exclaimed(text) =>
        {
            first
        }
        _ => text,
    }
    .trim_end()
}

/// Whether `after` is an inflection of `word`, as `-n` or `die Töpfe` could be after `der Topf`.
fn is_inflection(word: &str, after: &str) -> bool {
    let is_one_word = after.split_whitespace().filter(|word| !is_article(word)).count() <= 1;
    is_other_form(word, after) && (is_one_word || is_ending(after.trim_start()))
}

fn is_sentence(text: &str) -> bool {
    let is_capitalised = text.starts_with(char::is_uppercase);
    is_exclaimed(text)
        || (is_capitalised
            && (text.ends_with('.') || text.split(' ').count() > 2 && !is_series(text)))
}

/// Whether `text` is single words between commas or semicolons, such as `Go, went, gone`.
fn is_series(text: &str) -> bool {
    text.split([',', ';']).all(|part| part.split_whitespace().count() == 1)
}

fn is_exclaimed(text: &str) -> bool {
    text.starts_with(['¿', '¡']) || text.ends_with(['!', '?', '。', '！', '？'])
}

/// Removes the abbreviations that end `abandon v.`, `casa f` or `chat n.m.`.
fn without_abbreviations(mut text: &str) -> &str {
    let could_be_sentence = text.starts_with(char::is_uppercase) && text.split(' ').count() > 2;
    let is_abbreviation = |word: &str| {
        let is_bare = |part: &str| ABBREVIATIONS.contains(part);
        let is_dotted = |part: &str| {
            is_bare(part.trim_end_matches('.')) || (is_bare(part) && !could_be_sentence)
        };
        word.trim_end_matches(',').split_inclusive('.').all(is_dotted)
    };
    while let Some((before, last)) = text.rsplit_once(' ')
        && is_abbreviation(last)
    {
        text = before.trim_end_matches([',', ' ']);
    }
    text
}
