//! A word search. No word of the list, and no blocked one, can be read in any direction, except
//! inside a word that was placed.

use super::{
    GridWord, Layout, MOST_CELLS, Placed, Worksheet,
    grid::{ACROSS, DOWN, Grid, Spot, along},
};
use letrado_rules::{Language, Random, Word, fold};
use std::{cmp::Reverse, collections::HashSet};

/// The smallest grid's side.
const FEWEST_CELLS: usize = 8;
/// The share of a grid that its words may take, in percent.
const FULLNESS: usize = 55;
/// The directions of words. Easy uses the first two, medium the first four, and hard all eight.
const STEPS: [Spot; 8] = [ACROSS, DOWN, [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]];

struct Search<'a> {
    grid: Grid,
    placed: Vec<Placed>,
    /// The words that must not appear by accident, each spelled both forwards and backwards,
    /// and without its accents.
    watched: &'a HashSet<Vec<char>>,
    lang: Language,
}

pub(super) fn lay_out(
    words: &[GridWord],
    sheet: &Worksheet,
    blocked: &str,
    random: &mut Random,
) -> Layout {
    let Worksheet { list, choices, lettering, .. } = sheet;
    let lang = list.lang;
    let blocked =
        blocked.lines().filter_map(|line| lettering.letters(&Word::new(line, lang).ok()?));
    let watched = words.iter().map(|word| word.letters.clone()).chain(blocked);
    let watched = watched.map(|word| Vec::from_iter(word.into_iter().map(|c| plain(c, lang))));
    let watched = watched.flat_map(|word| [word.iter().rev().copied().collect(), word]).collect();
    let steps = &STEPS[..2 << choices.level as usize];
    let mut words = Vec::from_iter(words);
    words.sort_by_key(|word| Reverse(word.letters.len()));
    // The filler is drawn from the words' letters as well as the keyboard's, so that the words do
    // not stand out.
    let mut filler = Vec::from_iter(words.iter().flat_map(|word| word.letters.iter().copied()));
    let longest = words.first().map_or(0, |word| word.letters.len());
    let side =
        ((filler.len() * 100 / FULLNESS).isqrt() + 1).max(longest).clamp(FEWEST_CELLS, MOST_CELLS);
    // The keys of a syllabic script include signs that cannot fill a cell alone.
    filler.extend(list.shelf().keyboard(&[]).concat().chars().filter(|_| !lettering.is_syllabic));

    let mut attempt = |side| {
        let mut search =
            Search { grid: Grid::new(side), placed: Vec::new(), watched: &watched, lang };
        for (turn, word) in words.iter().enumerate() {
            search.place(word, steps, turn, random);
        }
        (search, side)
    };
    let mut best = attempt(side);
    for side in (side + 1..=side + 3).map(|side| side.min(MOST_CELLS)) {
        if best.0.placed.len() < words.len() {
            best = std::cmp::max_by_key(attempt(side), best, |(search, _)| search.placed.len());
        }
    }
    let (mut search, side) = best;
    search.fill(&filler, random);
    (search.grid.rows([0, 0], [side as isize - 1; 2]), search.placed)
}

/// A cell's letter without its accent.
fn plain(letter: char, lang: Language) -> char {
    if letter.is_ascii() { letter } else { fold(letter, lang).unwrap_or(letter) }
}

impl Search<'_> {
    /// Places a word, if it fits anywhere. Each word tries a different direction first, so that the
    /// puzzle uses all the directions of its level.
    fn place(&mut self, word: &GridWord, steps: &[Spot], turn: usize, random: &mut Random) {
        let mut starts = Vec::from_iter(self.grid.spots());
        random.shuffle(&mut starts);
        for &step in steps.iter().cycle().skip(turn).take(steps.len()) {
            if starts.iter().any(|&start| self.try_at(word, start, step)) {
                return;
            }
        }
    }

    fn try_at(&mut self, word: &GridWord, start: Spot, step: Spot) -> bool {
        let spots = || (0..word.letters.len() as isize).map(|n| along(start, step, n));
        let fits = |(spot, &letter): (Spot, &char)| {
            self.grid.contains(spot) && self.grid.get(spot).is_none_or(|there| there == letter)
        };
        // Words may cross, but a second shared letter would hide one inside another.
        let shared = spots().filter(|&spot| self.grid.get(spot).is_some());
        if !spots().zip(&word.letters).all(fits) || shared.count() > 1 {
            return false;
        }
        let before = self.grid.clone();
        self.grid.write(&word.letters, start, step);
        self.placed.push(word.placed(start, step));
        let is_clean = spots().all(|spot| self.is_clean_at(spot));
        if !is_clean {
            self.grid = before;
            self.placed.pop();
        }
        is_clean
    }

    fn fill(&mut self, filler: &[char], random: &mut Random) {
        for spot in self.grid.spots() {
            if self.grid.get(spot).is_some() {
                continue;
            }
            let first = random.below(filler.len());
            // No word holds a star, so something fits even in an alphabet of one letter.
            for &letter in filler[first..].iter().chain(&filler[..first]).chain(&['*']) {
                self.grid.set(spot, letter);
                if self.is_clean_at(spot) {
                    break;
                }
            }
        }
    }

    /// Whether `spot` is free of `watched` words, other than those inside a placed word.
    fn is_clean_at(&self, spot: Spot) -> bool {
        STEPS[..4].iter().all(|&step| {
            let run =
                |sign: isize| (1..).map_while(move |n| self.grid.get(along(spot, step, sign * n)));
            let mut line = Vec::from_iter(run(-1));
            let middle = line.len();
            line.reverse();
            line.extend(self.grid.get(spot).into_iter().chain(run(1)));
            line.iter_mut().for_each(|letter| *letter = plain(*letter, self.lang));
            let at = |index: usize| along(spot, step, index as isize - middle as isize);
            let is_stray = |from: usize, to: usize| {
                from < to
                    && self.watched.contains(&line[from..=to])
                    && !self.is_in_a_word(at(from), at(to))
            };
            !(0..=middle).any(|from| (middle..line.len()).any(|to| is_stray(from, to)))
        })
    }

    fn is_in_a_word(&self, first: Spot, last: Spot) -> bool {
        let holds = |word: &Placed, [row, column]: Spot| {
            word.cells().any(|cell| cell == (row as usize, column as usize))
        };
        self.placed.iter().any(|word| holds(word, first) && holds(word, last))
    }
}
