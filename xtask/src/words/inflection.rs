//! Traces an inflected English word to its base, and names the inflection.

use super::wordnet::{Part, WordNet};

/// The regular endings, and what each replaces.
const ENDINGS: [(Part, &str, &[&str]); 5] = [
    (Part::Noun, "s", &[""]),
    (Part::Verb, "ed", &["e", ""]),
    (Part::Verb, "ing", &["e", ""]),
    (Part::Adjective, "er", &["e", ""]),
    (Part::Adjective, "est", &["e", ""]),
];

/// The endings that set `taken`, `known` and `begun` apart from `took`, `knew` and `began`.
const PARTICIPLES: [&str; 9] = ["en", "wn", "rn", "rne", "done", "gone", "ain", "gun", "unk"];

/// The bases that WordNet's exception lists give.
pub fn irregular(wordnet: &WordNet, form: &str) -> Vec<(String, Part)> {
    let bases = Part::ALL
        .into_iter()
        .flat_map(|part| wordnet.bases(form, part).iter().map(move |base| (base.clone(), part)));
    // The lists give a word as its own base to say that it only looks inflected.
    bases.filter(|(base, _)| base != form).collect()
}

/// The bases that it would have if it were regular. They need not be words.
pub fn regular(form: &str) -> Vec<(String, Part)> {
    let mut bases = Vec::new();
    for (part, ending, replaced) in ENDINGS {
        if let Some(stem) = form.strip_suffix(ending) {
            bases.extend(replaced.iter().map(|end| (format!("{stem}{end}"), part)));
        }
    }
    bases
}

/// What `form` is of its base, such as `plural`.
pub fn name(form: &str, part: Part) -> &'static str {
    match part {
        Part::Noun => "plural",
        Part::Verb if form.ends_with("ing") => "present participle",
        Part::Verb if form.ends_with('s') => "form",
        Part::Verb if PARTICIPLES.iter().any(|end| form.ends_with(end)) => "past participle",
        Part::Verb => "past",
        Part::Adjective | Part::Adverb if form.ends_with("st") => "superlative",
        Part::Adjective | Part::Adverb => "comparative",
    }
}
