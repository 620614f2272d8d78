//! The whole strategy, from what a search has found.

use super::{
    Instance,
    buckets::Buckets,
    cache::IMPOSSIBLE,
    cell::Cell,
    drive::{Found, HURRIED},
    search::{Position, Search},
    table::MarkTable,
};
use crate::Strategy;
use letrado_rules::score;

impl<C: Cell> Instance<'_, C> {
    /// The strategy that opens with `found`, and its total.
    pub fn tree(
        &self,
        table: &MarkTable<C>,
        root: &Position,
        found: Found,
    ) -> Option<(Strategy, u32)> {
        let widths = if found.exact { &[usize::MAX][..] } else { &HURRIED };
        let mut searches: Vec<_> =
            widths.iter().map(|&width| Search::new(self, width, &|| false)).collect();
        self.grow(table, root, found.word, &mut searches)
    }

    fn grow(
        &self,
        table: &MarkTable<C>,
        position: &Position,
        word: u32,
        searches: &mut [Search<C>],
    ) -> Option<(Strategy, u32)> {
        let mut buckets = Buckets::default();
        buckets.split(table, position.set, word as usize, &mut searches[0].slots);
        let mut strategy =
            Strategy { guess: self.spelling(word).to_owned(), next: Default::default() };
        let mut total = position.set.len() as u32;
        for bucket in &buckets.list {
            let next = self.after(position, word, bucket.of(&buckets.answers));
            let (guess, _) = searches.iter_mut().find_map(|search| {
                let floor = search.bound(table, &next).low;
                search.choose(table, &next, floor, IMPOSSIBLE).ok().flatten()
            })?;
            let (branch, cost) = self.grow(table, &next, guess, searches)?;
            let marks =
                score(self.words[usize::from(next.set[0])].key(), self.words[word as usize].key());
            strategy.next.insert(marks.iter().map(|mark| mark.symbol()).collect(), branch);
            total += cost;
        }
        Some((strategy, total))
    }
}
