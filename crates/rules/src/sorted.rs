//! Sorted vectors, for sets and maps that have few keys. A B-tree would do as well, but each type
//! of B-tree adds more than a kilobyte to the page's download.

/// The value of `key` among `pairs`, which are sorted by key. A new key starts with the default.
pub(crate) fn entry<K: Ord, V: Default>(pairs: &mut Vec<(K, V)>, key: K) -> &mut V {
    let place = pairs.partition_point(|(other, _)| *other < key);
    if pairs.get(place).is_none_or(|(other, _)| *other != key) {
        pairs.insert(place, (key, V::default()));
    }
    &mut pairs[place].1
}

/// Each of `letters` once, in order.
pub(crate) fn distinct(letters: impl Iterator<Item = char>) -> Vec<char> {
    let mut found = Vec::new();
    for letter in letters {
        if let Err(place) = found.binary_search(&letter) {
            found.insert(place, letter);
        }
    }
    found
}
