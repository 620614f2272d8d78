//! Just enough grammar to recognise that two keys are forms of one word.

/// A language's rules for the forms of words. The fields are those of its folder's
/// [grammar](letrado_languages::Grammar), and are described there.
#[derive(Debug)]
pub(crate) struct WordForms {
    plurals: &'static str,
    inflections: &'static str,
    /// Suffixes match one way only: "sunny" gives "sun" away, but "sun" is a fair clue to "sunny".
    suffixes: &'static str,
    function_words: &'static str,
    doubles: bool,
}

impl WordForms {
    /// The grammar of a language that describes none. It has only the commonest plurals of Europe.
    pub const UNKNOWN: Self = Self {
        plurals: "S> X> E> EN> ER> I>O I>E E>A",
        inflections: "",
        suffixes: "",
        function_words: "",
        doubles: false,
    };

    pub fn new(described: &'static letrado_languages::Grammar) -> Self {
        Self {
            plurals: &described.plurals,
            inflections: &described.inflections,
            suffixes: &described.suffixes,
            function_words: &described.function_words,
            doubles: described.doubles,
        }
    }

    pub fn is_function_word(&self, capitals: &str) -> bool {
        self.function_words.split(' ').any(|word| word == capitals)
    }

    /// Whether this part of a phrase carries its meaning. In a language with no list of function
    /// words, any word of two letters is assumed to be a function word.
    pub fn is_main_word(&self, capitals: &str) -> bool {
        let shortest = if self.function_words.is_empty() { 3 } else { 2 };
        letters(capitals) >= shortest && !self.is_function_word(capitals)
    }

    /// Whether the two keys are equal, or are a singular and its plural.
    pub fn same_but_for_number(&self, one: &str, other: &str) -> bool {
        let is_plural = |plural, of: &str| self.singulars(plural).iter().any(|form| form == of);
        is_plural(one, other) || is_plural(other, one)
    }

    /// Whether both are inflections of one word, or `other` is `word` with a suffix.
    pub fn is_form_of(&self, word: &str, other: &str) -> bool {
        let mut sources = self.bases(other, self.inflections);
        sources.extend(self.bases(other, self.suffixes));
        self.bases(word, self.inflections).iter().any(|base| sources.contains(base))
    }

    /// Whether `other` seems to be built on `word`. A shorter word is likelier to turn up inside
    /// another by chance, so the test is stricter for it.
    pub fn is_compound_of(&self, word: &str, other: &str) -> bool {
        self.singulars(other).iter().any(|other| {
            let after = other.strip_prefix(word);
            let before = other.strip_suffix(word);
            match letters(word) {
                0..=2 => false,
                // Two words tend to meet at consonants: sun-flower and hot-dog, but not cat-egory.
                3 => {
                    after.is_some_and(|rest| letters(rest) > 2 && !rest.starts_with(is_vowel))
                        || before.is_some_and(|rest| {
                            letters(rest) > 2
                                && !rest.ends_with(is_vowel)
                                && !word.starts_with(is_vowel)
                        })
                }
                // A prefix needs two letters or more: "ball" is in foot-ball, but "rain" is not in
                // t-rain.
                4 => after.is_some() || before.is_some_and(|rest| letters(rest) > 1),
                _ => other.contains(word),
            }
        })
    }

    /// `word`, and whatever it could be the plural of.
    fn singulars(&self, word: &str) -> Vec<String> {
        let singulars = stems(word, self.plurals).map(|(stem, _, base)| [stem, base].concat());
        let mut forms = vec![word.to_owned()];
        forms.extend(singulars.filter(|singular| letters(singular) > 1));
        forms
    }

    /// The singulars of `word`, and whatever those could come from by one of `endings`.
    fn bases(&self, word: &str, endings: &'static str) -> Vec<String> {
        let singulars = self.singulars(word);
        let mut bases = singulars.clone();
        for singular in &singulars {
            for (stem, ending, base) in stems(singular, endings) {
                if self.doubles && base.is_empty() && ending.starts_with(is_vowel) {
                    bases.extend(undoubled(stem).map(str::to_owned));
                    // "Hated" is not from "hat".
                    if would_double(stem) {
                        continue;
                    }
                }
                if letters(stem) > 1 {
                    bases.push([stem, base].concat());
                }
            }
        }
        bases
    }
}

/// For each of `endings` that `word` has: the rest of the word, the ending, and what it replaced.
fn stems<'a>(word: &'a str, endings: &'a str) -> impl Iterator<Item = (&'a str, &'a str, &'a str)> {
    endings.split(' ').filter_map(move |rule| {
        let (ending, base) = rule.split_once('>')?;
        Some((word.strip_suffix(ending)?, ending, base))
    })
}

/// `stem` with a doubled last letter made single, as RUNN becomes RUN.
fn undoubled(stem: &str) -> Option<&str> {
    let last = stem.chars().next_back()?;
    stem.strip_suffix(last).filter(|rest| rest.ends_with(last) && letters(rest) > 2)
}

/// Whether `stem` is one syllable that ends in a single vowel and a consonant that doubles.
fn would_double(stem: &str) -> bool {
    let mut rest = stem.trim_start_matches(|c| !is_vowel(c)).chars().skip(1);
    rest.next().is_some_and(|c| !is_vowel(c) && c != 'W' && c != 'X') && rest.next().is_none()
}

fn is_vowel(letter: char) -> bool {
    matches!(letter, 'A' | 'E' | 'I' | 'O' | 'U' | 'Y')
}

fn letters(key: &str) -> usize {
    key.chars().count()
}
