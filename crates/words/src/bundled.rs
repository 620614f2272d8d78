//! The lists that ship with the program. `cargo xtask words` generates them.

use letrado_rules::{Language, List, Shelf};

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
        ]
    };
}

static ENGLISH: [(List, &str); 4] = lists!("en");
static PORTUGUESE: [(List, &str); 4] = lists!("pt");

/// A language's lists, one spelling a line. Most languages have none.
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
