//! Words that are written one after another, as in `apples, pears and plums`.

use super::tidy;
use letrado_languages::Headings;

/// The items of a series, which commas, semicolons or middle dots part.
pub fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = text.split([',', ';', '•', '、', '，']).flat_map(|part| part.split(" · "));
    parts.flat_map(last_items).map(tidy::trim).filter(|item| !item.is_empty())
}

/// Whether `text` is three items or more, of which nearly all are single words.
pub fn is_of_single_words(text: &str) -> bool {
    let items = Vec::from_iter(items(tidy::start(text, 300)));
    items.len() > 2 && tidy::nearly_all(items, |item| tidy::word_count(item) == 1)
}

/// The words of a last item such as `pears and plums` or `and plums`. Any other item stays whole.
pub fn last_items(item: &str) -> Vec<&str> {
    let is_and = |word| Headings::all().any(|(_, one)| one.and.split(' ').any(|and| and == word));
    match Vec::from_iter(item.split_whitespace().take(4))[..] {
        [first, and, second] if is_and(and) => vec![first, second],
        [and, last] if is_and(and) => vec![last],
        _ => vec![item],
    }
}
