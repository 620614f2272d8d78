//! The bullets and numbers that start the items of a list.

use super::{headings::is_plural, languages::is_article, tidy, weights::share};
use letrado_languages::Headings;

/// Whether `c` is an emoji, or a part of one.
pub fn is_emoji(c: char) -> bool {
    matches!(c, '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
        || matches!(c, '\u{fe0f}' | '\u{200d}' | '\u{20e3}')
}

fn is_bullet(c: char) -> bool {
    matches!(
        c,
        '•' | '·' | '‣' | '*' | '–' | '—' | '→' | '⇒' | '\u{f0b7}' | '\u{25a0}'..='\u{25ff}'
    ) || matches!(c, '\u{2460}'..='\u{24ff}')
        || is_emoji(c)
}

/// A line without a marker that cannot be anything else: `- gato`, `12. gato`, `(3) gato`,
/// `b) gato`, `A. cat`, `✅ gato`, `1️⃣ gato`.
pub fn unlisted(text: &str) -> &str {
    let text = tidy::trim(text);
    let keycap = || Some(after_digits(text)?).filter(|rest| rest.starts_with(is_emoji));
    let bullet = || {
        let rest = keycap().or(Some(text).filter(|text| text.starts_with(is_bullet)))?;
        Some(rest.trim_start_matches(is_bullet))
    };
    let dash = || {
        let rest = text.strip_prefix(['-', '+'])?;
        rest.chars().next().is_none_or(char::is_whitespace).then_some(rest)
    };
    let number = || {
        let rest = tidy::trim(after_digits(text.trim_start_matches(['(', '[']))?);
        let rest = rest.strip_prefix(['.', ')', ']', '、', '．'])?;
        after_digits(rest).is_none().then(|| rest.trim_start_matches([')', '-', '.']))
    };
    let letter = || {
        let label = text.trim_start_matches('(');
        let roman = label.trim_start_matches(['I', 'V', 'X', 'i', 'v', 'x']);
        let single = label.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let rest = if roman.len() < single.len() { roman } else { single };
        rest.strip_prefix(')')
            .or_else(|| rest.strip_prefix('.').filter(|rest| rest.starts_with([' ', '\t'])))
    };
    bullet().or_else(dash).or_else(number).or_else(letter).map_or(text, tidy::trim)
}

fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|r| r.len() < text.len())
}

/// The number and the rest of a line such as `12 gato`, `3-gato` or `1º gato`. Such a number may
/// also be part of the entry, as in `7 de setembro`.
pub fn loose_number(text: &str) -> Option<(u32, &str)> {
    let rest = after_digits(text)?;
    let number = text[..text.len() - rest.len()].parse().ok()?;
    let is_sign = |c: char| c.is_whitespace() || "-–—:.)º°ª".contains(c);
    let item = rest.trim_start_matches(is_sign);
    (item.len() < rest.len() && !item.is_empty()).then_some((number, item))
}

/// Whether `word` is the name of `number`, which is then its clue and not its place in a list.
pub fn is_name_of(number: u32, word: &str) -> bool {
    let word = tidy::start(word, 20).to_lowercase();
    let name = |all: &'static Headings| all.numbers.split(' ').nth(number.checked_sub(1)? as usize);
    Headings::all().any(|(_, headings)| name(headings) == Some(&word))
}

/// Whether the numbers that start these lines only count them: most are one more than the last.
pub fn are_counted<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let lines = Vec::from_iter(lines);
    let numbered = Vec::from_iter(lines.iter().copied().filter_map(loose_number));
    let have_signs = tidy::most(lines.iter().filter_map(|line| after_digits(line)), |rest| {
        rest.trim_start().starts_with(['-', '–', '—', ':', '.', ')'])
    });
    let are_named = numbered.iter().filter(|&&(number, item)| is_name_of(number, item)).count() > 1;
    let counts = |pair: &[(u32, &str)]| pair[1].0.checked_sub(pair[0].0) == Some(1);
    tidy::share(numbered.windows(2), counts) >= share::MOST
        && !are_named
        && (have_signs || !are_of_entries(&numbered))
}

/// Whether the words after the numbers show that these belong to the entries: `2 de maio` among other
/// dates, `2º andar` after `1º andar`, or `2 litros` after `1 metro`.
fn are_of_entries(numbered: &[(u32, &str)]) -> bool {
    let first_word = |item: &str| item.split(' ').next().unwrap_or_default().to_lowercase();
    // Nouns share their articles and verbs their `to`. `de` is an article too, but only in Dutch.
    let is_shared = |word: &str| (is_article(word) && word != "de") || word == "to";
    let repeats = |pair: &[(u32, &str)]| {
        first_word(pair[0].1) == first_word(pair[1].1) && !is_shared(&first_word(pair[0].1))
    };
    let agrees = |&(number, item): &(u32, &str)| is_plural(&first_word(item)) == (number > 1);
    tidy::share(numbered.windows(2), repeats) >= share::SOME
        || (numbered.first().is_some_and(|&(number, _)| number == 1) && numbered.iter().all(agrees))
}

/// The places within a numbered line where another numbered item starts, as in `1. cat  4. dog`.
pub fn inner_items(line: &str) -> impl Iterator<Item = usize> {
    let number = |text: &str| {
        let (number, item) = loose_number(tidy::start(text, 40))?;
        let marker = &text[..item.as_ptr().addr() - text.as_ptr().addr()];
        marker.contains(['.', ')', '-', '–']).then_some(number)
    };
    let mut last = number(line);
    let starts = line.match_indices([' ', '\t']).map(|(at, _)| at + 1);
    starts.filter(move |&at| {
        let next = last.and_then(|last| {
            number(&line[at..]).filter(|&next| next > last || line[..at].ends_with('\t'))
        });
        last = next.or(last);
        next.is_some()
    })
}
