//! Telling a word that is divided into syllables, as `ca-va-lo`, from one that has hyphens of its
//! own, as `guarda-chuva`.

use letrado_languages::{Folder, Thing, everyday};
use letrado_rules::{Language, Theme, Word, fold};
use std::{collections::HashMap, sync::LazyLock};

/// The most letters in a syllable, as in `trans`.
const LONGEST: usize = 5;

/// A language that has a word, and how it spells that word.
type Spelling = (Language, &'static str);

/// The everyday words and those of the glossary, by their letters without any hyphen.
static KNOWN: LazyLock<HashMap<String, Vec<Spelling>>> = LazyLock::new(|| {
    let mut known: HashMap<_, Vec<_>> = HashMap::new();
    for lang in Folder::all().map(|folder| folder.language) {
        let terms = Thing::of_theme(Theme::ANY).into_iter().filter_map(|thing| thing.term(lang));
        let in_terms = terms.flat_map(|term| term.others.iter().copied().chain([&*term.word]));
        let words = everyday(lang).unwrap_or_default().lines().chain(in_terms);
        for word in words.flat_map(|word| word.split(' ')) {
            known.entry(word.to_lowercase().replace('-', "")).or_default().push((lang, word));
        }
    }
    known
});

/// `text` with any word that is divided into syllables put back together. `lang` settles a word
/// that languages hyphenate differently, as `arco-íris` and `arcoíris`.
pub fn joined(text: String, lang: Language) -> String {
    if !text.contains('-') {
        return text;
    }
    let whole = |word: &str| if is_divided(word) { put_together(word, lang) } else { word.into() };
    Vec::from_iter(text.split(' ').map(whole)).join(" ")
}

/// `line` with hyphens between its syllables, if something else parts them, as in `ja - ca - ré`. Such
/// a line could also be a word and its clue. So the syllables must spell a known word, or `is_expected`
/// must say that the list is one of syllables. Where only spaces part them, both must hold.
pub fn with_hyphens(line: &str, is_expected: bool) -> Option<String> {
    let (head, clue) = line.split_at(line.find([':', '=', '\t']).unwrap_or(line.len()));
    if head.len() > 4 * Word::MAX_SIZE || !head.contains([' ', '–']) {
        return None;
    }
    let has_signs = head.contains(['-', '–', '+']);
    let parts = head.split(|c| if has_signs { "-–+".contains(c) } else { c == ' ' });
    let parts = Vec::from_iter(parts.map(str::trim));
    if !parts.iter().all(|part| is_syllable(part)) {
        return None;
    }
    let word = parts.join("-");
    let is_known = !spellings(&word).is_empty();
    let is_sure = if has_signs { is_expected || is_known } else { is_expected && is_known };
    (is_sure && is_divided(&word)).then(|| word + clue)
}

/// Whether a text with hyphens is a known compound, or a word in syllables.
pub fn is_one_word(text: &str) -> bool {
    let word = text.rsplit(' ').next().unwrap_or_default();
    word.len() < 4 * Word::MAX_SIZE
        && word.contains('-')
        && (!spellings(word).is_empty() || is_divided(word))
}

fn spellings(word: &str) -> &'static [Spelling] {
    KNOWN.get(&word.to_lowercase().replace('-', "")).map_or(&[], Vec::as_slice)
}

/// The word without the hyphens between its syllables. A known compound keeps those of its own.
fn put_together(divided: &str, lang: Language) -> String {
    let mut letters = divided.chars().filter(|&c| c != '-');
    match spellings(divided).iter().min_by_key(|&&(other, _)| other != lang) {
        Some((_, known)) => {
            known.chars().filter_map(|c| if c == '-' { Some(c) } else { letters.next() }).collect()
        }
        None => letters.collect(),
    }
}

fn is_divided(word: &str) -> bool {
    let parts = Vec::from_iter(word.split('-'));
    let known = spellings(word);
    let is_spelled_so =
        known.iter().any(|(_, spelling)| spelling.to_lowercase() == word.to_lowercase());
    if parts.len() < 2 || is_spelled_so || !parts.iter().all(|part| is_syllable(part)) {
        return false;
    }
    match parts[..] {
        [_, _] => known.iter().any(|&(lang, _)| !is_compound(&parts, lang)),
        _ if !known.is_empty() => true,
        // Phrases such as `vis-à-vis` start and end alike.
        [first, _, last] if first == last => false,
        // Few compounds have three parts this short, so even an unknown word is divided.
        _ => !Folder::all().any(|folder| is_compound(&parts, folder.language)),
    }
}

/// Whether the parts look like words of `lang`. A syllable may happen to be a short word, but seldom
/// a longer one, and seldom do two.
fn is_compound(parts: &[&str], lang: Language) -> bool {
    let words = parts.iter().filter(|part| spellings(part).iter().any(|&(other, _)| other == lang));
    words.map(|word| word.chars().count()).filter(|&size| size > 2).sum::<usize>() > 3
}

/// Whether `part` is a few Latin letters with one run of vowels among them.
fn is_syllable(part: &str) -> bool {
    let letters = Option::<String>::from_iter(part.chars().map(|c| fold(c, Language::ENGLISH)));
    letters.is_some_and(|letters| {
        let runs = letters.split(|c| !"AEIOUY".contains(c)).filter(|run| !run.is_empty());
        letters.len() <= LONGEST
            && letters.bytes().all(|c| c.is_ascii_alphabetic())
            && runs.count() == 1
    })
}
