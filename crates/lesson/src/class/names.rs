//! Comparing and sorting pupils' names.

use letrado_rules::{Language, fold};
use similar::{Algorithm, capture_diff_slices, get_diff_ratio};

/// A name in capitals and without accents, as a pupil might type it in a hurry.
pub fn plain_name(name: &str) -> String {
    let seen = name.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}'));
    seen.map(|c| fold(c, Language::ENGLISH).unwrap_or(c)).collect()
}

/// A key for sorting names. It ignores case and accents, and pads numbers so that `Aluno 6` comes
/// before `Aluno 10`.
pub fn name_order(name: &str) -> String {
    let chars = Vec::from_iter(plain_name(name).chars());
    let runs = chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: &[char]| match run[0].is_ascii_digit() {
        true => format!("{:0>24}", String::from_iter(run)),
        false => String::from_iter(run),
    };
    runs.map(padded).collect()
}

/// Whether `typed` could be short for the `full` name, as `Ana S.` is for `Ana Maria Souza`, or the
/// other way round.
pub fn could_mean(typed: &str, full: &str) -> bool {
    is_short_for(typed, full) || is_short_for(full, typed)
}

/// Whether `typed` has nearly the letters of `name`, as `Tiago Mello` has those of `Thiago Melo`.
pub fn is_misspelling(typed: &str, name: &str) -> bool {
    let [typed, name] = [typed, name].map(|name| Vec::from_iter(plain_name(name).chars()));
    let changes = capture_diff_slices(Algorithm::Myers, &typed, &name);
    get_diff_ratio(&changes, typed.len(), name.len()) >= 0.85
}

fn is_short_for(short: &str, long: &str) -> bool {
    let (short, long) = (plain_name(short), plain_name(long));
    let begins = |long: &str, short: &str| match short.starts_with(char::is_numeric) {
        true => long == short,
        false => long.starts_with(short),
    };
    let mut rest = parts(&long);
    parts(&short).next().is_some() && parts(&short).all(|part| rest.any(|long| begins(long, part)))
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty())
}
