//! A *family* is the words that fit one board, held as bit sets. A miss only selects some of those
//! words, so a family is built once and serves every order of play that reaches its board.

use super::pool::{Id, Letter, Places, Pool};
use std::{
    cell::OnceCell,
    collections::{BTreeMap, HashMap},
    rc::Rc,
};

/// Letters of the pool, or columns of a family, one bit each.
pub(super) type Mask = u64;

/// The numbers of the bits that are set.
pub(super) fn bits(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Some of a family's words, one bit each.
#[derive(Clone)]
pub(super) struct Set(Vec<u64>);

impl Set {
    fn of(places: impl Iterator<Item = usize>, size: usize) -> Self {
        let mut set = vec![0; size.div_ceil(64)];
        places.for_each(|place| set[place / 64] |= 1 << (place % 64));
        Self(set)
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// How many words are in both sets.
    pub fn shared_with(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(a, b)| (a & b).count_ones()).sum()
    }

    /// Whether every word of this set that is in `part` is also in `whole`.
    pub fn implies(&self, part: &Self, whole: &Self) -> bool {
        self.0
            .iter()
            .zip(&part.0)
            .zip(&whole.0)
            .all(|((set, part), whole)| set & part & !whole == 0)
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= !b);
        self
    }
}

pub(super) struct Family {
    pub number: u32,
    /// A column for each letter that tells some of the family's words apart.
    pub columns: Vec<Column>,
    /// The letters of `columns`.
    pub letters: Mask,
    all: Set,
}

pub(super) struct Column {
    pub letter: Letter,
    pub holders: Set,
    pub groups: Vec<Group>,
}

/// The words that have a letter in the same places.
pub(super) struct Group {
    pub set: Set,
    /// Whether no two of the words share a letter that is still hidden, so that ruling out each one
    /// costs a life.
    pub is_scattered: bool,
    words: Vec<Id>,
    family: OnceCell<Rc<Family>>,
}

impl Family {
    /// The family's words that have none of the `missed` letters.
    pub fn after(&self, missed: Mask) -> Set {
        let columns = self.columns.iter().filter(|column| missed >> column.letter & 1 == 1);
        columns.fold(self.all.clone(), |set, column| set.without(&column.holders))
    }
}

/// Every family that has been built so far, keyed by its words.
pub(super) struct Families<'a> {
    pool: &'a Pool,
    known: HashMap<Vec<Id>, Rc<Family>>,
}

impl<'a> Families<'a> {
    /// The pool's letters must fit a [`Mask`].
    pub fn new(pool: &'a Pool) -> Self {
        Self { pool, known: HashMap::new() }
    }

    pub fn of_group<'g>(&mut self, group: &'g Group) -> &'g Family {
        group.family.get_or_init(|| self.of(&group.words))
    }

    pub fn of(&mut self, words: &[Id]) -> Rc<Family> {
        if let Some(family) = self.known.get(words) {
            return family.clone();
        }
        let letters = self.telling_letters(words);
        let family = Rc::new(Family {
            number: self.known.len() as u32,
            columns: bits(letters).map(|letter| self.column(words, letter as Letter)).collect(),
            letters,
            all: Set::of(0..words.len(), words.len()),
        });
        self.known.insert(words.to_vec(), family.clone());
        family
    }

    fn column(&self, words: &[Id], letter: Letter) -> Column {
        let mut by_places: BTreeMap<Places, Vec<usize>> = BTreeMap::new();
        for (at, &word) in words.iter().enumerate() {
            by_places.entry(self.pool.places(word, letter)).or_default().push(at);
        }
        by_places.remove(&0);
        let group = |members: &Vec<usize>| {
            let ids = Vec::from_iter(members.iter().map(|&at| words[at]));
            Group {
                set: Set::of(members.iter().copied(), words.len()),
                is_scattered: self.is_scattered(&ids),
                words: ids,
                family: OnceCell::new(),
            }
        };
        Column {
            letter,
            holders: Set::of(by_places.values().flatten().copied(), words.len()),
            groups: by_places.values().map(group).collect(),
        }
    }

    fn letters(&self, word: Id) -> Mask {
        self.pool.letters(word).iter().fold(0, |mask, letter| mask | 1 << letter)
    }

    /// The letters of `words`, except those that every word has in the same places.
    fn telling_letters(&self, words: &[Id]) -> Mask {
        let any = words.iter().fold(0, |mask, &word| mask | self.letters(word));
        let places = |word, letter| self.pool.places(word, letter as Letter);
        let is_shown = |&letter: &usize| {
            words.iter().all(|&word| places(word, letter) == places(words[0], letter))
        };
        bits(self.letters(words[0]))
            .filter(is_shown)
            .fold(any, |mask, letter| mask & !(1 << letter))
    }

    fn is_scattered(&self, words: &[Id]) -> bool {
        let telling = self.telling_letters(words);
        let held = words.iter().map(|&word| (self.letters(word) & telling).count_ones());
        held.sum::<u32>() == telling.count_ones()
    }
}
