//! The names that people give their columns.

use super::{ReadError, cell_rows::Row, tidy};
use letrado_rules::Language;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Names are written here as [`folded`] gives them.
const WORDS: &str = "word words term terms vocabulary vocab front phrase expression palavra \
    palavras termo termos vocabulario vocabulo expressao frente palabra palabras termino mot mots \
    wort worter vokabel vokabeln begriff parola parole слово слова λεξη λεξεισ";
const CLUES: &str = "clue clues hint hints definition definitions meaning meanings translation \
    description back dica dicas pista pistas definicao significado significados traducao descricao \
    verso definicion traduccion indice traduction hinweis tipp bedeutung ubersetzung indizio \
    traduzione подсказка значение перевод σημασια ορισμοσ μεταφραση";
const OTHERS: &str = "id no nr num number numero chapter capitulo unit unidade unidad lesson licao \
    level nivel category categoria topic tema tags notes notas example exemplo ejemplo week semana";
const LANGUAGES: [(&str, &str); 8] = [
    ("en", "english ingles englisch anglais inglese англиискии αγγλικα"),
    ("pt", "portuguese portugues portugiesisch portugais"),
    ("es", "spanish espanol espanhol spanisch espagnol castellano"),
    ("fr", "french frances francais franzosisch"),
    ("de", "german alemao aleman deutsch allemand"),
    ("it", "italian italiano italienisch italien"),
    ("ru", "russian russo ruso russisch русскии"),
    ("el", "greek grego griego griechisch ελληνικα"),
];

/// The words of a heading, in lower case and without accents.
fn folded(name: &str) -> Vec<String> {
    let plain = name.chars().take(80).flat_map(char::to_lowercase).nfd();
    let plain: String = plain.filter(|&c| !is_combining_mark(c)).collect();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word.replace('ς', "σ")).collect()
}

/// Whether `heading` is one of `names`, alone or qualified: `Word`, `English word`, `Dica 1`.
fn is_one_of(names: &str, heading: &str) -> bool {
    let listed = |names: &str, word: &String| names.split(' ').any(|name| name == word);
    let qualifies = |word: &String| {
        tidy::is_numeric(word)
            || listed("s in em en optional opcional secret secreta", word)
            || LANGUAGES.iter().any(|(code, names)| code == word || listed(names, word))
    };
    let words = folded(heading);
    words.iter().any(|word| listed(names, word))
        && words.iter().all(|word| listed(names, word) || qualifies(word))
}

pub fn names_words(heading: &str) -> bool {
    is_one_of(WORDS, heading)
}

pub fn names_clues(heading: &str) -> bool {
    is_one_of(CLUES, heading)
}

/// A chapter, a level and the like.
pub fn names_neither(heading: &str) -> bool {
    heading == "#" || is_one_of(OTHERS, heading)
}

pub fn names_language(heading: &str, language: Language) -> bool {
    LANGUAGES.iter().any(|&(code, names)| code == language.code() && is_one_of(names, heading))
}

/// Whether a lone first line says "these are the words" rather than being one. `termo` and
/// `front` are too likely to be words.
pub fn heads_a_list(heading: &str) -> bool {
    let names = "word words vocabulary wordlist palavra palavras vocabulario palabra palabras \
        worter vokabeln wortliste mots слова λεξεισ";
    let titles = [
        "word list",
        "vocabulary list",
        "spelling list",
        "spelling words",
        "list of words",
        "lista de palavras",
        "lista de palabras",
    ];
    is_one_of(names, heading) || titles.contains(&&*folded(heading).join(" "))
}

/// How many cells of a row are familiar headings.
pub fn known(row: Row) -> usize {
    let language = |cell: &str| LANGUAGES.iter().any(|(_, names)| is_one_of(names, cell));
    let known = |&(_, cell): &(usize, &str)| {
        names_words(cell) || names_clues(cell) || names_neither(cell) || language(cell)
    };
    row.cells().take(super::layout::MAX_COLUMNS).filter(known).count()
}

/// Whether two names are the same but for case and accents.
pub fn same(a: &str, b: &str) -> bool {
    a == b || (!folded(a).is_empty() && folded(a) == folded(b))
}

/// The index that `wanted` picks among `labels`, by one of `names` or by a number from 1.
pub fn choose(
    flag: &'static str,
    wanted: &str,
    names: &[String],
    labels: &[String],
) -> Result<usize, ReadError> {
    let number = wanted.trim().parse().ok().and_then(|n: usize| n.checked_sub(1));
    let by_name = || names.iter().position(|name| same(name, wanted));
    number.filter(|&index| index < labels.len()).or_else(by_name).ok_or_else(|| ReadError::NoSuch {
        flag,
        wanted: tidy::excerpt(wanted),
        choices: (0..labels.len()).map(|index| describe(index, labels)).collect(),
    })
}

/// `2 (espanol)`
pub fn describe(index: usize, labels: &[String]) -> String {
    format!("{} ({})", index + 1, labels[index])
}
