//! The lists that ship with the program. `cargo xtask words` generates them.

use crate::vocabulary::look_up;
use letrado_rules::{Language, List, Shelf, Word};

/// The languages that have bundled lists.
pub const LANGUAGES: [Language; 2] = [Language::PORTUGUESE, Language::ENGLISH];

macro_rules! data {
    ($($part:literal),+) => { include_str!(concat!("../data/", $($part),+)) };
}

macro_rules! lists {
    ($folder:literal) => {
        [
            (List::Answers, data!($folder, "/answers.txt")),
            (List::Accepted, data!($folder, "/accepted.txt")),
            (List::Everyday, data!($folder, "/everyday.txt")),
            (List::Full, data!($folder, "/full.txt")),
            (List::DailyTermo, data!($folder, "/daily-termo.txt")),
            (List::DailyDueto, data!($folder, "/daily-dueto.txt")),
            (List::DailyQuarteto, data!($folder, "/daily-quarteto.txt")),
            (List::DailyHangman, data!($folder, "/daily-hangman.txt")),
        ]
    };
}

static ENGLISH: [(List, &str); 8] = lists!("en");
static PORTUGUESE: [(List, &str); 8] = lists!("pt");

/// A language's lists and daily schedules, one spelling a line. Most languages have none.
pub fn bundled(language: Language) -> &'static [(List, &'static str)] {
    match language {
        Language::ENGLISH => &ENGLISH,
        Language::PORTUGUESE => &PORTUGUESE,
        _ => &[],
    }
}

/// A shelf with all of a language's bundled lists. Nothing is copied or parsed.
pub fn shelf(language: Language) -> Shelf {
    let mut shelf = Shelf::new(language);
    for &(list, text) in bundled(language) {
        shelf.put(list, text);
    }
    shelf
}

/// A line of word, tab and meaning for each of a language's answers and everyday words.
pub fn meanings(language: Language) -> &'static str {
    match language {
        Language::ENGLISH => data!("en/meanings.tsv"),
        Language::PORTUGUESE => data!("pt/meanings.tsv"),
        _ => "",
    }
}

/// The bundled meaning of `word`, if it has one.
pub fn meaning(word: &Word) -> Option<&'static str> {
    look_up(meanings(word.language()).lines().filter_map(|line| line.split_once('\t')), word)
}

/// The credits and licences of the word data, as one text.
pub fn notices() -> String {
    let notices = [
        ("Word data", data!("notices/README.md")),
        ("SCOWL", data!("notices/scowl.txt")),
        ("WordNet", data!("notices/wordnet.txt")),
        ("VERO", data!("notices/vero.txt")),
        ("wordfreq", data!("notices/wordfreq.txt")),
    ];
    notices.map(|(name, text)| format!("===== {name} =====\n\n{}\n", text.trim_end())).join("\n")
}
